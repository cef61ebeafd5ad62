//! `--audit`: after the lists are checked, finds the files that they lack.
//!
//! A listed file that is not there may have moved, so its result waits until the folders are walked.

use std::io;
use std::path::{Path, PathBuf};

use super::gone::Gone;
use super::report::{Report, Verdict};
use super::rules::Claim;
use super::tally::Tally;
use crate::algorithm::Algorithm;
use crate::hashing::{self, Digest, Hashing, Request};
use crate::identity::Identity;
use crate::input::Input;
use crate::listed::Listed;
use crate::name::Quoted;
use crate::output::{self, Output};
use crate::walk::{Found, Walk};

/// What the check of the lists has shown.
pub(super) struct Audit {
    present: Listed,
    /// An error here is the temporary file's.
    gone: io::Result<Gone>,
    lists: Vec<Identity>,
    changed: u64,
    /// Some list was not read to its end, so any file might be in it.
    is_incomplete: bool,
}

impl Audit {
    pub(super) fn new() -> Self {
        let (present, gone) = (Listed::new(), Ok(Gone::new()));
        Self { present, gone, lists: Vec::new(), changed: 0, is_incomplete: false }
    }

    pub(super) fn note_list(&mut self, list: &Input) {
        self.lists.extend(list.identity());
    }

    pub(super) fn note_present(&mut self, path: &Path) {
        self.present.insert(path);
    }

    pub(super) fn note_gone(&mut self, claim: &Claim) {
        if let Ok(Err(error)) = self.gone.as_mut().map(|gone| gone.add(claim)) {
            self.gone = Err(error);
        }
    }

    pub(super) fn note_tally(&mut self, tally: &Tally) {
        self.changed += tally.mismatched;
        self.is_incomplete |= tally.is_abandoned;
    }

    /// Says whether the folders hold no other files, and no listed one is missing.
    pub(super) fn run(
        self,
        report: Report,
        hashing: &Hashing,
        output: &mut Output,
    ) -> io::Result<bool> {
        let Self { present, gone, lists, changed, is_incomplete } = self;
        let (functions, gone) = match gone.and_then(|mut gone| Ok((gone.seal()?, gone))) {
            Ok(sealed) => sealed,
            Err(error) => return report_temporary_file(&error, output).map(|()| false),
        };
        let mut search =
            Search { report, hashing, functions, gone, new: 0, moved: 0, has_error: is_incomplete };
        if is_incomplete {
            output.say("no new files were looked for, since a list could not be read")?;
        } else {
            search.walk(&present, &lists, output)?;
        }

        let Search { gone, new, moved, has_error, .. } = search;
        let mut missing = 0_u64;
        for name in gone.into_missing() {
            match name {
                Ok(name) => report.missing(&name, "No such file or directory".into(), output)?,
                Err(error) => return report_temporary_file(&error, output).map(|()| false),
            }
            missing += u64::from(!report.options.ignore_missing);
        }
        let is_same = [changed, missing, new, moved] == [0; 4];
        if !is_same {
            let counts = format!("{changed} changed, {missing} missing, {new} new, {moved} moved");
            report.warn(format_args!("audit: {counts}"), output)?;
        }
        Ok(is_same && !has_error)
    }
}

/// Something in a folder that no list has.
enum Step {
    /// It may have moved, so it is hashed.
    Compare(Request),
    Other(PathBuf, Found),
}

impl hashing::Step for Step {
    fn request(&self) -> Option<&Request> {
        match self {
            Self::Compare(request) => Some(request),
            Self::Other(..) => None,
        }
    }
}

struct Search<'a> {
    report: Report<'a>,
    hashing: &'a Hashing<'a>,
    functions: Vec<(Algorithm, u64)>,
    gone: Gone,
    new: u64,
    moved: u64,
    has_error: bool,
}

impl Search<'_> {
    fn walk(
        &mut self,
        present: &Listed,
        lists: &[Identity],
        output: &mut Output,
    ) -> io::Result<()> {
        let (options, hashing, first) =
            (self.report.options, self.hashing, self.functions.first().copied());
        let is_ours = |path: &Path| {
            let is_among =
                |at| lists.iter().chain(hashing.output_file()).any(|file| file.is(path, &at));
            path.metadata().is_ok_and(is_among)
        };
        let steps = (options.audit.iter())
            .flat_map(|root| {
                let walk = Walk::new(root.clone(), &options.exclude, Some(present));
                if hashing.has_several_threads() { walk.surveyed() } else { walk }
            })
            .filter(|(path, found)| !matches!(found, Found::File) || !is_ours(path))
            .map(|(path, found)| match (found, first) {
                (Found::File, Some((algorithm, length))) => {
                    Step::Compare(Request { path, algorithm, length })
                }
                (found, _) => Step::Other(path, found),
            });
        hashing.run(steps, output, |step, ahead, output| self.take(step, ahead, output))
    }

    fn take(&mut self, step: Step, ahead: Option<Digest>, output: &mut Output) -> io::Result<()> {
        let (path, old_name) = match step {
            Step::Compare(Request { path, .. }) => {
                let old_name = self.old_name(&path, ahead, output)?;
                (path, old_name)
            }
            Step::Other(path, Found::File) => (path, None),
            Step::Other(path, Found::Other(what)) => {
                return self
                    .report
                    .warn(format_args!("{}: skipped: {what}", Quoted(&path)), output);
            }
            Step::Other(path, Found::Unreadable(error)) => {
                self.has_error = true;
                let cause = output::cause(&error);
                return self.report.verdict(&path, Verdict::Unreadable(&cause), output);
            }
        };
        let (count, verdict) = match &old_name {
            Some(old_name) => (&mut self.moved, Verdict::MovedFrom(old_name)),
            None => (&mut self.new, Verdict::New),
        };
        *count += 1;
        self.report.verdict(&path, verdict, output)
    }

    /// The name that is gone, and under which this file's content is listed.
    fn old_name(
        &mut self,
        path: &Path,
        mut ahead: Option<Digest>,
        output: &mut Output,
    ) -> io::Result<Option<PathBuf>> {
        for &(algorithm, length) in &self.functions {
            let alone =
                || self.hashing.hash_alone(&Request { path: path.into(), algorithm, length });
            match ahead
                .take()
                .map_or_else(alone, Ok)
                .map(|digest| self.gone.find(&digest.into_vec()))
            {
                Ok(Ok(None)) => continue,
                Ok(Ok(found)) => return Ok(found),
                Ok(Err(error)) => report_temporary_file(&error, output)?,
                Err(error) => output.report(path, output::cause(&error))?,
            }
            break;
        }
        Ok(None)
    }
}

fn report_temporary_file(error: &io::Error, output: &mut Output) -> io::Result<()> {
    output.say(format_args!("the temporary file of missing names: {}", output::cause(error)))
}

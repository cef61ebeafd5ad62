//! `--check`: verifies the files that lists name.

mod audit;
mod gone;
mod hint;
mod report;
mod rules;
mod tally;

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use self::audit::Audit;
use self::hint::Hint;
use self::report::{Report, Verdict};
use self::rules::Claim;
use self::tally::Tally;
use crate::hashing::{self, Digest, Hashing, Request};
use crate::input::Input;
use crate::name::{self, Quoted};
use crate::options::Options;
use crate::output::{self, Output};
use crate::parameters::Parameters;
use crate::{arguments, spelling, streams};
use k12_list::{Checksum, Entry, List, Malformed};

/// Says whether every list was sound and every file matched.
pub(crate) fn run(
    options: &Options,
    parameters: &Parameters,
    hashing: &Hashing,
    output: &mut Output,
) -> io::Result<bool> {
    let report = Report { options };
    let mut audit = (!options.audit.is_empty()).then(Audit::new);
    let (mut lists, mut all_match) = (0_u64, true);
    let all_named = arguments::for_each_block(options, output, |paths, output| {
        for list in &paths {
            let (tally, hint, audit) = (Tally::default(), Hint::default(), audit.as_mut());
            let mut checker = Checker { report, parameters, hashing, list, tally, hint, audit };
            checker.check_list(output)?;
            checker.summarize(output)?;
            all_match &= checker.tally.is_success();
            lists += 1;
        }
        Ok(())
    })?;
    if lists == 0 || !all_named {
        return if all_named { output.say("no list was named") } else { Ok(()) }.map(|()| false);
    }
    if let Some(audit) = audit {
        all_match &= audit.run(report, hashing, output)?;
    }
    Ok(all_match)
}

/// What to do about a line, which the number names.
enum Step {
    Verify(Claim),
    Malformed(u64, Malformed),
    Refused(u64, String, Option<PathBuf>),
    NotAList(u64, &'static str),
    Signed,
    RecordedError(u64, Vec<u8>, String),
}

impl hashing::Step for Step {
    fn request(&self) -> Option<&Request> {
        match self {
            Self::Verify(claim) => Some(&claim.request),
            _ => None,
        }
    }
}

struct Checker<'a> {
    report: Report<'a>,
    parameters: &'a Parameters,
    hashing: &'a Hashing<'a>,
    list: &'a Path,
    tally: Tally,
    hint: Hint,
    audit: Option<&'a mut Audit>,
}

impl Checker<'_> {
    fn check_list(&mut self, output: &mut Output) -> io::Result<()> {
        let Self { report: Report { options }, parameters, hashing, list: path, .. } = *self;
        let accept = |line, checksum: Checksum| match rules::accept(&checksum, options, parameters)
        {
            Ok(algorithm) => Claim::new(checksum, algorithm)
                .map_or_else(|cause| Step::Refused(line, cause.into(), None), Step::Verify),
            Err(cause) => Step::Refused(line, cause, name::from_bytes(checksum.name)),
        };
        let plan = |(line, entry)| match entry {
            Entry::Checksum(checksum) => accept(line, checksum),
            Entry::Lone(digest) => match namesake(path, options) {
                Some(name) => accept(line, Checksum { tag: None, digest, name }),
                None => Step::Malformed(line, Malformed::NoName),
            },
            Entry::Malformed(cause) => Step::Malformed(line, cause),
            Entry::NotAList(cause) => Step::NotAList(line, cause),
            Entry::RecordedError { name, cause } => Step::RecordedError(line, name, cause),
            Entry::Signed => Step::Signed,
        };

        let input = match Input::open(&options.outside_directory(path)) {
            Ok(input) => input,
            Err(error) => return self.abandon(&error, output),
        };
        if let Some(audit) = &mut self.audit {
            audit.note_list(&input);
        }
        let confirm_unchanged = input.watch();
        let mut list = List::new(&input, options.ending());
        match input.preview(|file| k12_list::has_signed_message(file)) {
            Ok(Some(true)) => list.expect_signed_message(),
            Ok(_) => {}
            Err(error) => return self.abandon(&error, output),
        }
        let outcome = loop {
            match list.next_entries() {
                Ok(Some(entries)) => {
                    let steps = entries.into_iter().map(plan);
                    hashing
                        .run(steps, output, |step, ahead, output| self.take(step, ahead, output))?;
                }
                // A list that was rewritten meanwhile may have lost lines that we had not yet read.
                Ok(None) => break confirm_unchanged(),
                Err(error) => break Err(error),
            }
        };
        outcome.or_else(|error| self.abandon(&error, output))
    }

    fn abandon(&mut self, error: &io::Error, output: &mut Output) -> io::Result<()> {
        self.tally.is_abandoned = true;
        self.report.unusable_list(self.list, None, &output::cause(error), output)
    }

    fn take(&mut self, step: Step, ahead: Option<Digest>, output: &mut Output) -> io::Result<()> {
        let Self { report, list, .. } = *self;
        match step {
            Step::Verify(claim) => self.verify(&claim, ahead, output),
            Step::Malformed(line, cause) => {
                self.tally.malformed += 1;
                report.bad_line(
                    list,
                    line,
                    "malformed",
                    &format!("malformed line: {cause}"),
                    output,
                )
            }
            Step::Refused(line, cause, path) => {
                self.tally.refused += 1;
                if let Some((audit, path)) = self.audit.as_mut().zip(path) {
                    audit.note_present(&path);
                }
                report.bad_line(list, line, "refused", &cause, output)
            }
            Step::NotAList(line, cause) => {
                self.tally.is_abandoned = true;
                let cause = format!("not a checksum list: {cause}");
                report.unusable_list(list, Some(line), &cause, output)
            }
            Step::RecordedError(line, name, cause) => {
                let name = PathBuf::from(&*String::from_utf8_lossy(&name));
                let (list, name) = (Quoted(list), Quoted(&name));
                report.warn(format_args!("{list}:{line}: the list records an error for {name}, and no digest: {cause}"), output)
            }
            Step::Signed => {
                let notice = "the PGP signature is not checked: use gpg --verify";
                report.warn(format_args!("{}: {notice}", Quoted(list)), output)
            }
        }
    }

    fn verify(
        &mut self,
        claim: &Claim,
        ahead: Option<Digest>,
        output: &mut Output,
    ) -> io::Result<()> {
        let (report, name) = (self.report, claim.name());
        self.tally.leaves_directory |= report.options.directory.is_some() && name.has_root();
        let digest = ahead.map_or_else(|| self.hashing.hash_alone(&claim.request), Ok);
        let is_gone = digest.as_ref().is_err_and(|error| error.kind() == ErrorKind::NotFound);
        match &mut self.audit {
            Some(audit) if is_gone => {
                self.tally.missing += 1;
                audit.note_gone(claim);
                return Ok(());
            }
            Some(audit) => audit.note_present(&claim.request.path),
            None => {}
        }
        match digest.map(|digest| digest.matches(&claim.digest)) {
            Ok(true) => {
                self.tally.matched += 1;
                report.verdict(name, Verdict::Ok, output)
            }
            Ok(false) => {
                self.tally.mismatched += 1;
                self.hint.note_mismatch(claim, report.options, self.parameters, self.hashing);
                report.verdict(name, Verdict::Failed, output)
            }
            Err(error) if is_gone => {
                match report.options.ignore_missing {
                    true => self.tally.missing += 1,
                    false => self.tally.unreadable += 1,
                }
                report.missing(name, output::cause(&error), output)
            }
            Err(error) => {
                self.tally.unreadable += 1;
                report.verdict(name, Verdict::Unreadable(&output::cause(&error)), output)
            }
        }
    }

    fn summarize(&mut self, output: &mut Output) -> io::Result<()> {
        let (report, list) = (self.report, Quoted(self.list));
        if let Some(audit) = &mut self.audit {
            audit.note_tally(&self.tally);
        }
        // An audit goes on to say what became of each missing file.
        let is_deferred =
            self.audit.is_some() && self.tally.missing > 0 && !report.options.ignore_missing;
        if let Some(cause) = self.tally.emptiness().filter(|_| !is_deferred) {
            report.unusable_list(self.list, None, cause, output)?;
        }
        if self.tally.leaves_directory {
            let warning = "it has absolute names, and those are not taken from -C's folder";
            report.warn(format_args!("{list}: {warning}"), output)?;
        }
        self.tally.warnings().try_for_each(|warning| report.warn(warning, output))?;
        match self.hint.text(self.tally.matched > 0) {
            Some(hint) => report.warn(format_args!("{list}: {hint}"), output),
            None => Ok(()),
        }
    }
}

/// The file that a list with only a digest stands for: `f` for `f.k12`, if it is there.
fn namesake(list: &Path, options: &Options) -> Option<Vec<u8>> {
    list.extension()?;
    let path = match options.directory {
        Some(_) => PathBuf::from(list.file_stem()?),
        None => list.with_extension(""),
    };
    let is_there = path.exists() || spelling::respell(&path).is_some();
    (is_there && !streams::is_dash(&path)).then(|| name::to_bytes(&path).into())
}

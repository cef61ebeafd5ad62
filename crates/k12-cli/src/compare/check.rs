//! Hashes the files that a list names, and compares each with its line.

use std::cell::LazyCell;
use std::fs::File;
use std::io::{self, Read};
use std::mem;
use std::path::{Path, PathBuf};

use k12_list::{Checksum, Entry};
use subtle::ConstantTimeEq;

use super::hint::{Hint, NO_LINE_MATCHED, NO_MATCH};
use super::list_file::{self, Reading};
use super::listed::Target;
use super::{Checker, Listed, OnFinding};
use crate::files::{Accept, Link, Unfit, directory, name, shows_no_file, spelling};
use crate::hashing::{Digest, Done, Function, Request, Step};
use crate::report::{self, Failure, Finding, Flaw, Quoted, Tally, Verdict};

const IS_OUTSIDE: &str = "is outside -C's folder: absolute names, and those with .., would check the \
    originals and not the copy";

/// What a line says about a file.
pub(super) struct Claim {
    pub(super) name: PathBuf,
    pub(super) function: Function,
    pub(super) digest: Vec<u8>,
}

/// What has come of a line.
pub(super) enum Outcome {
    File(Claim, Verdict),
    /// It has the number of its line, unless it concerns the whole list.
    Flaw(Option<u64>, Flaw),
}

/// What we keep of a line while its file is being hashed, besides the [`Request`].
struct Pending {
    /// The name in the list, if the disk spells it differently.
    listed_as: Option<PathBuf>,
    digest: Vec<u8>,
    is_tagged: bool,
}

impl Checker<'_> {
    /// Checks a list as it is read. A link that is listed as a file is followed, and a listed pipe is
    /// read. Memory stays constant, unless the disk spells some listed name differently.
    pub(crate) fn check(self, list: &Path, on_finding: OnFinding) -> Result<Tally, Failure> {
        let (reading, input, start) = match list_file::open(list, self.rules.ending) {
            Ok(opened) => opened,
            Err(error) => return end_list(list, Tally::default(), Err(error), on_finding),
        };
        // A listed name may be on the disk in another spelling, such as `a/b` for `a\b`. That file must
        // not stand in for it if another line has the very name `a/b`. To know that we need all the
        // list's names, so the first such case reads the list a second time. A list from a pipe cannot
        // be read again, and then the other spelling is accepted.
        let all_names = LazyCell::new(|| {
            let mut listed = Listed::without_folders();
            let learn = |file: &File| reading.learn_names(file, self, &mut listed);
            let _ = start.map(|start| input.peek(start, learn));
            listed
        });
        let target = |name: &Path| {
            if spelling::respell(name).is_none() {
                return Target::File(None, Accept::Anything);
            }
            match all_names.target(name) {
                Target::File(respelled, _) => Target::File(respelled, Accept::Anything),
                other => other,
            }
        };
        let confirm_unchanged = input.watch();
        let (tally, read) = self.check_lines(
            &reading,
            input.without_additions(),
            target,
            |outcome| match outcome {
                Outcome::File(claim, verdict) => on_finding(Finding::File(&claim.name, verdict)),
                Outcome::Flaw(line, flaw) => on_finding(Finding::List(list, line, flaw)),
            },
        )?;
        // A list that was rewritten meanwhile may have lost lines that we had not yet read.
        end_list(list, tally, read.and_then(|()| confirm_unchanged()), on_finding)
    }

    /// Checks one file, as an untagged line would. A mismatch may come with a guess at its cause.
    pub(crate) fn check_file(self, path: &Path, digest: Vec<u8>) -> (Verdict, Option<String>) {
        let (function, length) = (self.rules.function, digest.len() as u64);
        let request = Request { path: path.into(), accept: Accept::Anything, function, length };
        let (found, mut hint) = (self.scheduler.hash(&request), Hint::default());
        let pending = Pending { listed_as: None, digest, is_tagged: false };
        let (_, verdict) = self.judge(request, pending, found, &mut hint);
        (verdict, hint.text(Some(NO_MATCH)))
    }

    /// Passes each line's outcome to `take`, whose error ends the run. Otherwise it gives the counts,
    /// and the error that kept the list from being read to its end, if there was one.
    pub(super) fn check_lines(
        self,
        list: &Reading,
        bytes: impl Read,
        target: impl Fn(&Path) -> Target,
        mut take: impl FnMut(Outcome) -> Result<(), Failure>,
    ) -> Result<(Tally, io::Result<()>), Failure> {
        let (mut tally, mut hint, mut read) = (Tally::default(), Hint::default(), Ok(()));
        for block in list
            .blocks_to_check(bytes)
            .map_while(|block| block.map_err(|error| read = Err(error)).ok())
        {
            let steps =
                block.into_iter().map(|(line, entry)| self.plan(list, line, entry, &target));
            self.scheduler.hash_all(steps, |done| {
                let outcome = match done {
                    Done::Hashed(request, pending, digest) => {
                        let (claim, verdict) = self.judge(request, pending, digest, &mut hint);
                        Outcome::File(claim, verdict)
                    }
                    Done::Note(outcome) => outcome,
                };
                count(&outcome, &mut tally);
                take(outcome)
            })?;
        }
        tally.hint = hint.text((tally.matched == 0).then_some(NO_LINE_MATCHED));
        Ok((tally, read))
    }

    fn plan(
        self,
        list: &Reading,
        line: u64,
        entry: Entry,
        target: impl Fn(&Path) -> Target,
    ) -> Step<Pending, Outcome> {
        let flawed = |flaw| Step::Note(Outcome::Flaw(Some(line), flaw));
        let checksum = match list.checksum(entry) {
            Ok(checksum) => checksum,
            Err(flaw @ Flaw::UncheckedSignature) => return Step::Note(Outcome::Flaw(None, flaw)),
            Err(flaw) => return flawed(flaw),
        };
        let function = match self.rules.function_for(&checksum, &self.scheduler.parameters) {
            Ok(function) => function,
            Err(cause) => return flawed(Flaw::Refused(cause)),
        };
        let Checksum { tag, digest, name, details } = checksum;
        let Some(mut name) = name::from_bytes(name) else {
            return flawed(Flaw::Refused("the name is not UTF-8, which Windows needs".into()));
        };
        let verdict = match (target(&name), details.link) {
            (Target::File(respelled, _), _)
                if directory::is_left_by_name(respelled.as_ref().unwrap_or(&name)) =>
            {
                return flawed(Flaw::Refused(format!("{} {IS_OUTSIDE}", Quoted(&name))));
            }
            (Target::File(respelled, _), Some(link)) => {
                self.judge_link(respelled.as_ref().unwrap_or(&name), &link, function, &digest)
            }
            (Target::File(respelled, accept), None) => {
                let listed_as = respelled.map(|on_disk| mem::replace(&mut name, on_disk));
                let request = Request { path: name, accept, function, length: digest.len() as u64 };
                return Step::Hash(
                    request,
                    Pending { listed_as, digest, is_tagged: tag.is_some() },
                );
            }
            (Target::Missing, _) => Verdict::missing(),
            (Target::BehindLink, _) => Verdict::Replaced(Unfit::BehindLink),
        };
        Step::Note(Outcome::File(Claim { name, function, digest }, verdict))
    }

    fn judge_link(self, path: &Path, target: &[u8], function: Function, digest: &[u8]) -> Verdict {
        let found = self.scheduler.parameters.hash_link(function, target, digest.len() as u64);
        match Link::read(path) {
            Ok(Some(link)) if link.target == target && found.ct_eq(digest).into() => Verdict::Ok,
            Ok(None) if self.rules.looks_for_moves && path.is_dir() => Verdict::missing(),
            Ok(_) => Verdict::Failed,
            Err(error) => self.judge_unread(error),
        }
    }

    /// To an audit a file is gone even if a folder has its name now, since it may have moved there.
    fn judge_unread(self, error: io::Error) -> Verdict {
        if self.rules.looks_for_moves && shows_no_file(&error) {
            Verdict::Missing(error)
        } else {
            Verdict::not_read(error)
        }
    }

    fn judge(
        self,
        request: Request,
        pending: Pending,
        found: io::Result<Digest>,
        hint: &mut Hint,
    ) -> (Claim, Verdict) {
        let Pending { listed_as, digest, is_tagged } = pending;
        let verdict = match found.map(|found| found.matches(&digest)) {
            Ok(true) => Verdict::Ok,
            Ok(false) => Verdict::Failed,
            Err(error) => match Unfit::of(&error) {
                None | Some(Unfit::Output) => self.judge_unread(error),
                Some(unfit) => Verdict::Replaced(unfit),
            },
        };
        if matches!(verdict, Verdict::Failed) && !is_tagged && self.rules.wants_hint {
            hint.note_mismatch(&request, &digest, self);
        }
        let name = listed_as.unwrap_or(request.path);
        (Claim { name, function: request.function, digest }, verdict)
    }
}

fn count(outcome: &Outcome, tally: &mut Tally) {
    match outcome {
        Outcome::File(_, Verdict::Ok) => tally.matched += 1,
        Outcome::File(_, Verdict::Failed) => tally.mismatched += 1,
        Outcome::File(_, Verdict::Replaced(_)) => tally.replaced += 1,
        Outcome::File(_, Verdict::Missing(_)) => tally.missing += 1,
        Outcome::File(..) => tally.unreadable += 1,
        Outcome::Flaw(_, Flaw::Malformed(_)) => tally.malformed += 1,
        Outcome::Flaw(_, Flaw::Refused(_)) => tally.refused += 1,
        Outcome::Flaw(_, Flaw::Unusable(_)) => tally.is_abandoned = true,
        Outcome::Flaw(_, Flaw::UncheckedSignature | Flaw::RecordedError(..)) => {}
    }
}

/// Ends a list. If it could not be read, that is reported and noted in its tally.
pub(super) fn end_list(
    list: &Path,
    mut tally: Tally,
    read: io::Result<()>,
    on_finding: OnFinding,
) -> Result<Tally, Failure> {
    if let Err(error) = read {
        tally.is_abandoned = true;
        on_finding(Finding::List(list, None, Flaw::Unusable(report::cause(&error))))?;
    }
    Ok(tally)
}

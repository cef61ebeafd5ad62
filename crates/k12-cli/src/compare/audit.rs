//! Compares lists with folders, and gives one verdict for each name that either has.
//!
//! 1. All lists are read for their names alone, since a line's verdict may depend on a later line.
//! 2. Each list is read again, and its files are checked. A file that is gone may have moved, and a
//!    name that is listed twice may fail the second time, so those verdicts wait.
//! 3. The folders are walked for files that no list has. Each has moved there, or is new.

use std::fs::Metadata;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::check::{self, Claim, Outcome};
use super::list_file::{self, Reading};
use super::moves::{self, Moves};
use super::{Checker, Listed, OnFinding};
use crate::files::{
    Accept, Exclusions, Identity, Input, KeyMap, Link, ListFiles, Spool, Unfit, directory, stdin,
};
use crate::hashing::{Done, Step};
use crate::report::{Failure, Finding, Tally, Verdict};

pub(crate) struct Audit<'a> {
    checker: Checker<'a>,
    pub(crate) listed: Listed,
    lists: Vec<Identity>,
    /// The worst verdict so far on each name that is listed twice, after its place in the order.
    repeated: KeyMap<(usize, Claim, Verdict)>,
    moves: Moves,
    /// Some list is from `--update`, which lists links too. So a link that it lacks is new.
    lists_links: bool,
}

/// A list between its two readings. It is closed, since there may be thousands.
pub(crate) struct LearnedList(pub(crate) PathBuf, io::Result<(Reading, Bytes)>);

enum Bytes {
    /// They are in a file that must still be in this state.
    InFile(Box<Option<Metadata>>),
    /// They came from a pipe.
    Copied(Spool),
}

impl<'a> Audit<'a> {
    pub(crate) fn new(checker: Checker<'a>, folders: &[PathBuf], allows_links: bool) -> Self {
        let listed = Listed::new(folders, allows_links);
        Self {
            checker,
            listed,
            lists: Vec::new(),
            repeated: KeyMap::default(),
            moves: Moves::new(),
            lists_links: false,
        }
    }

    /// The first step. An error is kept for the second, so that it is reported in its turn.
    pub(crate) fn learn(&mut self, list: PathBuf) -> LearnedList {
        let opened = list_file::open(&list, self.checker.rules.ending);
        let learned = opened.and_then(|(reading, input, start)| {
            self.lists.extend(Identity::of(input.file()));
            let path = directory::from_start(&list);
            if start.is_some() && stdin::can_be_reopened(&path) {
                let files = ListFiles::of(&path);
                if reading.learn_names(&input, self.checker, &mut self.listed)? {
                    self.lists_links = true;
                    self.listed.leave_out(&files.all());
                } else {
                    self.listed.leave_out(&files.transient());
                }
                return Ok((reading, Bytes::InFile(input.metadata.into())));
            }
            let (mut copy, confirm_unchanged) = (Spool::new(), input.watch());
            self.lists_links |=
                reading.learn_names(Copying(&input, &mut copy), self.checker, &mut self.listed)?;
            confirm_unchanged().map(|()| (reading, Bytes::Copied(copy)))
        });
        LearnedList(list, learned)
    }

    /// The second step.
    pub(crate) fn check(
        &mut self,
        list: LearnedList,
        on_finding: OnFinding,
    ) -> Result<Tally, Failure> {
        let LearnedList(name, learned) = list;
        let (tally, read) = match learned {
            Ok((reading, Bytes::Copied(mut copy))) => match copy.read_from(0) {
                Ok(bytes) => self.check_lines(&reading, bytes, on_finding)?,
                Err(error) => (Tally::default(), Err(error)),
            },
            Ok((reading, Bytes::InFile(metadata))) => {
                match Input::open(&directory::from_start(&name), Accept::Stored) {
                    Ok(mut input) => {
                        input.metadata = *metadata;
                        let confirm_unchanged = input.watch();
                        let (tally, read) =
                            self.check_lines(&reading, input.without_additions(), on_finding)?;
                        (tally, read.and_then(|()| confirm_unchanged()))
                    }
                    Err(error) => (Tally::default(), Err(error)),
                }
            }
            Err(error) => (Tally::default(), Err(error)),
        };
        check::end_list(&name, tally, read, on_finding)
    }

    fn check_lines(
        &mut self,
        list: &Reading,
        bytes: impl Read,
        on_finding: OnFinding,
    ) -> Result<(Tally, io::Result<()>), Failure> {
        let Self { checker, listed, repeated, moves, .. } = self;
        let take = |outcome| match outcome {
            Outcome::Flaw(line, flaw) => on_finding(Finding::List(&list.name, line, flaw)),
            Outcome::File(claim, verdict) => {
                let Some(key) = listed.repeated_key(&claim.name) else {
                    return settle(&claim, verdict, moves, on_finding);
                };
                match repeated.get(&key) {
                    Some(&(order, _, Verdict::Ok)) => {
                        _ = repeated.insert(key, (order, claim, verdict));
                    }
                    Some(_) => {}
                    None => _ = repeated.insert(key, (repeated.len(), claim, verdict)),
                }
                Ok(())
            }
        };
        checker.check_lines(list, bytes, |name| listed.target(name), take)
    }

    /// The third step, which ends with the names that are missing.
    pub(crate) fn finish(
        self,
        folders: &[PathBuf],
        exclusions: &Exclusions,
        on_finding: OnFinding,
    ) -> Result<(), Failure> {
        let Self {
            checker: Checker { scheduler, .. },
            listed,
            lists,
            repeated,
            mut moves,
            lists_links,
        } = self;
        let mut repeated: Vec<_> = repeated.into_values().collect();
        repeated.sort_unstable_by_key(|&(order, ..)| order);
        for (_, claim, verdict) in repeated {
            settle(&claim, verdict, &mut moves, on_finding)?;
        }

        let is_ours = |path: &Path| {
            Identity::at(path).is_some_and(|file| file.is_output() || lists.contains(&file))
        };
        let request_for = moves.start_pairing();
        let steps = (listed.walk_unlisted(folders, exclusions, scheduler))
            .filter(|(_, path, is_file)| is_file.is_err() || !is_ours(path))
            .map(|(_, path, is_file)| match (is_file, request_for(&path)) {
                (Ok(()), Some(request)) => Step::Hash(request, ()),
                (Ok(()), None) => Step::Note((path, Verdict::New(None))),
                (Err(error), _) => Step::Note((path, unless_unfit(error, Verdict::Unreadable))),
            });
        scheduler.hash_all(steps, |done| match done {
            Done::Note((path, Verdict::Skipped(Unfit::Link))) if lists_links => {
                match Link::read(&path) {
                    Ok(Some(link)) => moves.pair_link(&path, &link, scheduler, on_finding),
                    other => on_finding(Finding::File(&path, Verdict::New(other.err()))),
                }
            }
            Done::Note((path, verdict)) => on_finding(Finding::File(&path, verdict)),
            Done::Hashed(request, (), Ok(digest)) => {
                moves.pair(request, digest, scheduler, on_finding)
            }
            Done::Hashed(request, (), Err(error)) => {
                let verdict = unless_unfit(error, |error| Verdict::New(Some(error)));
                on_finding(Finding::File(&request.path, verdict))
            }
        })?;
        moves.finish(on_finding)
    }
}

/// Gives a listed name its verdict, unless its file is gone and may yet be found elsewhere.
fn settle(
    claim: &Claim,
    verdict: Verdict,
    moves: &mut Moves,
    on_finding: OnFinding,
) -> Result<(), Failure> {
    match verdict {
        Verdict::Missing(_) => moves.add_gone(claim).map_err(moves::failed),
        _ => on_finding(Finding::File(&claim.name, verdict)),
    }
}

pub(super) fn unless_unfit(
    error: io::Error,
    verdict: impl FnOnce(io::Error) -> Verdict,
) -> Verdict {
    Unfit::of(&error).map_or_else(|| verdict(error), Verdict::Skipped)
}

/// Keeps a copy of all that is read through it.
struct Copying<'a>(&'a Input, &'a mut Spool);

impl Read for Copying<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.0.read(buffer)?;
        self.1.write(&buffer[..len]).map(|()| len)
    }
}

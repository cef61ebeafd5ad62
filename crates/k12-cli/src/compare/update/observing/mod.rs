//! The disk in, and a [`Sight`] of each file out. Nothing here gives a verdict on a content.

mod accepted;
mod hard_links;
mod probe;
mod scope;

use std::path::PathBuf;
use std::time::SystemTime;

use self::accepted::AcceptedFiles;
use self::hard_links::HardLinks;
use self::probe::Probe;
use self::scope::Scope;
use super::observations::{Reach, Sight, State};
use super::settings::Settings;
use super::storage::{Id, Line, List};
use crate::compare::Listed;
use crate::compare::audit::unless_unfit;
use crate::compare::listed::Target;
use crate::files::{Unfit, name, spelling, streams};
use crate::hashing::{Done, Scheduler, Step};
use crate::report::{Failure, Verdict};

pub(super) enum Observation<'a> {
    Sight(Sight<'a>),
    /// A file or folder cannot be read, or is of a kind that is skipped.
    Trouble(PathBuf, Verdict),
}

/// Takes each observation in its turn. An error ends the run.
type Recorder<'a> = &'a mut dyn FnMut(Observation) -> Result<(), Failure>;

pub(super) struct Observer<'a> {
    settings: &'a Settings,
    list: &'a List,
    listed: &'a Listed,
    probe: Probe<'a>,
    scope: Scope<'a>,
    accepted: AcceptedFiles<'a>,
    hard_links: HardLinks,
    pub(super) unread: Unread,
}

/// The listed files that this update has no reason to read.
#[derive(Clone, Copy, Default)]
pub(crate) struct Unread {
    pub(crate) count: u64,
    pub(crate) has_excluded: bool,
}

impl<'a> Observer<'a> {
    pub(super) fn new(
        settings: &'a Settings,
        list: &'a List,
        listed: &'a Listed,
        scheduler: &'a Scheduler,
    ) -> Self {
        let (function, length) = (list.form.function, list.form.longest as u64);
        Self {
            settings,
            list,
            listed,
            probe: Probe { scheduler, function, length, start: SystemTime::now() },
            scope: Scope::new(settings, list, listed),
            accepted: AcceptedFiles::new(&settings.accepted_files, &list.start, listed),
            hard_links: HardLinks::default(),
            unread: Unread::default(),
        }
    }

    /// Looks at the file of each line.
    pub(super) fn read_listed(&mut self, record: Recorder) -> Result<(), Failure> {
        let (lines, probe) = (&self.list.lines, self.probe);
        let steps = lines.ids().map(|id| self.prepare(id));
        probe.scheduler.hash_all(steps, |done| {
            let (request, (id, reach, is_accepted), hashed) = match done {
                Done::Note(sight) => return record(Observation::Sight(sight)),
                Done::Hashed(request, note, hashed) => (request, note, hashed),
            };
            let (line, found) = (lines.get(id), probe.finish(&request, hashed));
            let (state, file) = match found {
                Ok(Some(ref file)) => compare(line, file),
                Ok(None) => (State::Gone(reach), None),
                Err(error) => {
                    let verdict = unless_unfit(error, Verdict::Unreadable);
                    record(Observation::Trouble(line.path(), verdict))?;
                    (State::Unknown, None)
                }
            };
            let line = Some((id, state));
            record(Observation::Sight(Sight { line, file, is_accepted, linked_to: None }))
        })?;
        self.hard_links.sort();
        Ok(())
    }

    /// Walks the folders for the files that have no line.
    pub(super) fn read_unlisted(&mut self, record: Recorder) -> Result<(), Failure> {
        let Self { settings, listed, probe, scope, accepted, hard_links, .. } = self;
        let walk = listed.walk_unlisted(&settings.folders, &settings.exclusions, probe.scheduler);
        let steps = walk.map(|(root, path, is_file)| match is_file {
            Err(error) if Unfit::of(&error) != Some(Unfit::Link) => Step::Note((root, path, error)),
            _ => Step::Hash(probe.request(path), root),
        });
        probe.scheduler.hash_all(steps, |done| {
            let (root, path, found) = match done {
                Done::Note((root, path, error)) => (root, path, Err(error)),
                Done::Hashed(request, root, hashed) => {
                    let found = probe.finish(&request, hashed);
                    (root, request.path, found)
                }
            };
            let (is_accepted, linked_to) = (accepted.has(&path), hard_links.line_of(&path));
            let name = scope.name_for(root, path);
            match found {
                Ok(Some(file)) => {
                    let name = name::to_bytes(&name);
                    let file = Some(Line::of(&file).named(&name));
                    record(Observation::Sight(Sight { line: None, file, is_accepted, linked_to }))
                }
                Ok(None) => Ok(()),
                Err(error) => {
                    record(Observation::Trouble(name, unless_unfit(error, Verdict::Unreadable)))
                }
            }
        })
    }

    /// The names of `--accept-file` that are neither listed nor under the folders.
    pub(super) fn unknown_files(&self) -> Vec<PathBuf> {
        self.accepted.never_met()
    }

    /// Asks for the line's file to be read, or else says what is known without that.
    fn prepare(&mut self, id: Id) -> Step<(Id, Reach, bool), Sight<'static>> {
        let line = self.list.lines.get(id);
        let note = |state, is_accepted| {
            Step::Note(Sight { line: Some((id, state)), is_accepted, ..Sight::default() })
        };
        // A name that this system cannot represent may be valid on another, and `-` means standard
        // input. Neither can be looked up, so the line is kept and is not reported as missing.
        let Some(name) = name::from_bytes(line.name()).filter(|name| !streams::is_dash(name))
        else {
            return note(State::Unknown, false);
        };
        let path = self.list.start.path(name);
        let is_accepted = self.accepted.has(&path);
        let (path, may_be_there) = self.find(path);
        let reach = if is_accepted { Reach::Inside } else { self.scope.reach(&path) };
        if self.is_displaced(id) {
            return note(State::Displaced(reach), is_accepted);
        } else if !may_be_there {
            return note(State::Gone(reach), is_accepted);
        }

        let is_skipped = reach != Reach::Inside;
        if is_skipped || (self.settings.is_quick && !is_accepted) {
            let metadata = path.symlink_metadata();
            let state = probe::state_unread(line, &metadata).unwrap_or(State::Gone(reach));
            if state == State::Sound {
                self.hard_links.add(id, &metadata);
            }
            if is_skipped || state == State::Sound {
                self.unread.count += u64::from(!state.is_gone());
                self.unread.has_excluded |= reach == Reach::Excluded;
                return note(state, false);
            }
        }
        Step::Hash(self.probe.request(path), (id, reach, is_accepted))
    }

    /// Gives the path as the disk spells it, and whether a file of this name may be there.
    fn find(&self, path: PathBuf) -> (PathBuf, bool) {
        match self.listed.target(&path) {
            Target::File(Some(respelled), _) => (respelled, true),
            // With its backslashes the name may be too long to open, which is no sign of a file.
            Target::File(None, _) => {
                let is_absent = spelling::where_it_would_be(&path).is_some();
                (path, !is_absent)
            }
            Target::Missing | Target::BehindLink => (path, false),
        }
    }

    /// The lines are in order, so those of one name are next to each other.
    fn is_displaced(&self, id: Id) -> bool {
        let (lines, line) = (&self.list.lines, self.list.lines.get(id));
        let has_its_name = |other: &Line| other.has_name_of(line);
        let before = (0..id).rev().map(|id| lines.get(id)).take_while(has_its_name);
        let after = (id..lines.len()).map(|id| lines.get(id)).take_while(has_its_name);
        line.is_missing && before.chain(after).any(|other| !other.is_missing)
    }
}

/// Gives the line's state, and the file if the line does not say all of it.
fn compare<'a>(line: Line<'a>, file: &'a k12_list::Checksum) -> (State, Option<Line<'a>>) {
    let file = Line { folder: line.folder, rest_of_name: line.rest_of_name, ..Line::of(file) };
    if !line.has_content_of(file) {
        return (State::Changed, Some(file));
    }
    let is_retimed = line.time.is_some() && !line.has_time_of(file);
    let state = if is_retimed { State::Retimed { was_read: true } } else { State::Sound };
    // `has_content_of` has already matched the digests in constant time. A digest may be a MAC, and
    // `==` on whole lines would not be constant-time, so only the other fields are compared.
    let rest = |line: Line| (line.digest.len(), line.size, line.time, line.damage.is_some());
    let is_stale = line.is_missing || rest(line.refreshed_by(file)) != rest(line);
    (state, is_stale.then_some(file))
}

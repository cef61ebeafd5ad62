//! A list and folders in; one verdict for each difference, and the list as it should be, out.
//!
//! 1. [`load`] reads the list into a [`Table`].
//! 2. [`Updater::check_listed`] reads the listed files.
//! 3. [`Updater::find_unlisted`] walks the folders for files that the list lacks.
//! 4. [`Updater::conclude`] gives the verdicts that depend on the whole picture.
//!
//! The table may be saved at any moment of the second and third steps, and the run then killed. So
//! they give up no digest, and enter only what no later file could change the meaning of.

mod conclude;
mod consent;
mod departed;
mod held;
mod load;
mod probe;
mod renames;
mod scope;
mod stamps;
mod table;
mod times;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};
use std::time::SystemTime;

use k12_list::{Checksum, Stamp};
use subtle::ConstantTimeEq;

pub(crate) use self::conclude::Remarks;
use self::consent::AcceptedFiles;
pub(crate) use self::consent::Consent;
use self::departed::{Departed, Likeness};
use self::held::Held;
pub(crate) use self::load::{Lengths, Loaded, MAX_DIGEST_LEN, load};
use self::probe::Probe;
use self::scope::{Reach, Scope};
pub(crate) use self::table::Table;
use super::audit::unless_unfit;
use super::listed::Target;
use super::{Checker, Listed, Sink};
use crate::files::{Exclusions, Unfit, name, spelling, streams};
use crate::hashing::{Done, Step};
use crate::report::{Failure, Finding, Verdict};

pub(crate) struct Settings {
    pub(crate) folders: Vec<PathBuf>,
    pub(crate) exclusions: Exclusions,
    pub(crate) consent: Consent,
    /// A file with its listed size and time is not read.
    pub(crate) is_quick: bool,
}

pub(crate) struct Updater<'a> {
    settings: &'a Settings,
    listed: &'a Listed,
    probe: Probe<'a>,
    scope: Scope<'a>,
    accepted: AcceptedFiles<'a>,
    findings: Findings<'a>,
}

/// What has been learned so far.
struct Findings<'a> {
    table: &'a Mutex<Table>,
    departed: Departed,
    /// Files with other content that seem to be rewritten or are accepted, each with its line.
    changed: Held<u32>,
    /// Unlisted files with the content of a gone name, each with its line once it has one.
    moved: Held<Option<u32>>,
    /// Unlisted files that may be listed ones, damaged.
    suspects: Held<()>,
    /// For each folder, whether some listed file has been found in it.
    has_listed_file: Vec<bool>,
    /// Some unlisted file or folder could not be read, and a missing file may be there.
    has_blind_spot: bool,
}

/// What is known of a listed name without reading its file.
enum Unread {
    /// It is there, in this folder or outside them all.
    Present(Option<usize>),
    /// It is not to be read, and has another size or time. The listed file may have moved to make room.
    Changed(usize, Box<Checksum>),
    Gone(usize, Box<Checksum>, Reach),
}

impl<'a> Updater<'a> {
    pub(crate) fn new(
        settings: &'a Settings,
        Checker { rules, scheduler }: Checker<'a>,
        listed: &'a Listed,
        table: &'a Mutex<Table>,
        Lengths { shortest, longest }: Lengths,
    ) -> Self {
        let (function, start) = (rules.function, SystemTime::now());
        let findings = Findings {
            table,
            departed: Departed::new(lock(table).len(), shortest),
            changed: Held::new(),
            moved: Held::new(),
            suspects: Held::new(),
            has_listed_file: vec![false; settings.folders.len()],
            has_blind_spot: false,
        };
        Self {
            settings,
            listed,
            probe: Probe { scheduler, function, length: longest as u64, start },
            scope: Scope::new(&settings.folders, &settings.exclusions, listed),
            accepted: AcceptedFiles::new(&settings.consent.to_files, listed),
            findings,
        }
    }

    pub(crate) fn check_listed(&mut self, sink: Sink) -> Result<(), Failure> {
        let Self { settings, listed, probe, scope, accepted, findings } = self;
        let (table, count) = (findings.table, lock(findings.table).len());
        let steps = (0..count).filter_map(|id| {
            let line = lock(table).get(id);
            // A name that no file here can have may be one of another system's.
            let name =
                name::from_bytes(line.name.clone()).filter(|name| !streams::is_dash(name))?;
            let is_accepted = accepted.has(&name);
            let (path, may_be_there) = match listed.target(&name) {
                Target::File(Some(respelled), _) => (respelled, true),
                // With its backslashes the name may be too long to open, which is no sign of a file.
                Target::File(None, _) if spelling::where_it_would_be(&name).is_some() => {
                    (name, false)
                }
                Target::File(None, _) => (name, true),
                Target::Missing | Target::BehindLink => (name, false),
            };
            let reach = scope.reach(&path);
            let root = if let Reach::Inside(root) = reach { Some(root) } else { None };
            Some(Step::Note(match reach {
                _ if !may_be_there => Unread::Gone(id, line.into(), reach),
                Reach::Excluded | Reach::Outside if !is_accepted => {
                    if seems_unchanged(&line, &path) {
                        Unread::Present(None)
                    } else if probe::is_gone(&path) {
                        Unread::Gone(id, line.into(), reach)
                    } else {
                        Unread::Changed(id, line.into())
                    }
                }
                _ if settings.is_quick && !is_accepted && seems_unchanged(&line, &path) => {
                    Unread::Present(root)
                }
                _ => return Some(Step::Hash(probe.request(path), (id, line, root, is_accepted))),
            }))
        });
        probe.scheduler.hash_all(steps, |done| {
            match done {
                Done::Note(Unread::Present(root)) => findings.note_listed_file(root),
                Done::Note(Unread::Changed(id, line)) => {
                    findings.note_listed_file(None);
                    findings.departed.add_changed(id, &line);
                }
                Done::Note(Unread::Gone(id, line, reach)) => {
                    findings.departed.add_gone(id, &line);
                    if reach == Reach::Outside {
                        lock(table).note_gone_elsewhere(id);
                    }
                }
                Done::Hashed(request, (id, line, root, is_accepted), hashed) => {
                    let Some(file) = probe.line(line.name.clone(), &request, hashed).transpose()
                    else {
                        findings.departed.add_gone(id, &line);
                        return Ok(());
                    };
                    findings.note_listed_file(root);
                    match file {
                        Ok(file) => findings.judge_listed(id, line, file, is_accepted, sink)?,
                        Err(error) => {
                            let verdict = unless_unfit(error, Verdict::Unreadable);
                            sink(Finding::File(&path_of(&line), verdict))?;
                        }
                    }
                }
            }
            Ok(())
        })?;
        findings.departed.sort();
        lock(table).watch_for_renames(|id| findings.departed.is_free(id));
        Ok(())
    }

    pub(crate) fn find_unlisted(&mut self, sink: Sink) -> Result<(), Failure> {
        let Self { settings, listed, probe, scope, accepted, findings } = self;
        let walk = listed.walk_unlisted(&settings.folders, &settings.exclusions, probe.scheduler);
        let steps = walk.map(|(root, path, is_file)| match is_file {
            Err(error) if Unfit::of(&error) != Some(Unfit::Link) => Step::Note((path, error)),
            _ => Step::Hash(probe.request(path), root),
        });
        probe.scheduler.hash_all(steps, |done| {
            let (path, error) = match done {
                Done::Note(trouble) => trouble,
                Done::Hashed(request, root, hashed) => {
                    let path = scope.name_for(root, request.path.clone());
                    accepted.note_met(&path);
                    match probe.line(name::to_bytes(&path).into(), &request, hashed) {
                        Ok(Some(file)) => return findings.judge_unlisted(&file, root, sink),
                        Ok(None) => return Ok(()),
                        Err(error) => (path, error),
                    }
                }
            };
            findings.has_blind_spot |= Unfit::of(&error).is_none();
            sink(Finding::File(&path, unless_unfit(error, Verdict::Unreadable)))
        })
    }

    /// Whether the list has files, and none of them is in its place or any other.
    pub(crate) fn is_everything_gone(&self) -> bool {
        !lock(self.findings.table).has_found_file
    }

    /// Whether the list had no file, and the walk has found none.
    pub(crate) fn has_no_file(&self) -> bool {
        lock(self.findings.table).len() == 0
    }
}

impl Findings<'_> {
    fn note_listed_file(&mut self, root: Option<usize>) {
        root.into_iter().for_each(|root| self.has_listed_file[root] = true);
        lock(self.table).has_found_file = true;
    }

    fn judge_listed(
        &mut self,
        id: usize,
        line: Checksum,
        file: Checksum,
        is_accepted: bool,
        sink: Sink,
    ) -> Result<(), Failure> {
        if has_same_content(&line, &file) {
            // It may have been touched, or repaired. The damaged file may then have moved to make room.
            self.departed.add_damage(id, &line);
            let file = refreshed(&line, file);
            if line != file {
                lock(self.table).set(id, &file);
            }
            return Ok(());
        }
        self.departed.add_changed(id, &line);
        if is_accepted || seems_rewritten(&line, &file) {
            return self.changed.add(&file, id as u32);
        }
        lock(self.table).set(id, &marked_corrupt(line, &file));
        sink(Finding::File(&path_of(&file), Verdict::Corrupt(None)))
    }

    fn judge_unlisted(&mut self, file: &Checksum, root: usize, sink: Sink) -> Result<(), Failure> {
        // No file can have a better claim to the line, and the line keeps all its clues.
        if let Some(id) = self.departed.take(file, Likeness::BaseNameAndTime) {
            self.note_listed_file(Some(root));
            let old = follow(id, file, &mut lock(self.table));
            return sink(Finding::File(&path_of(file), Verdict::MovedFrom(old)));
        }
        if self.departed.damaged_original(file, &lock(self.table)).is_some() {
            self.note_listed_file(Some(root));
            return self.suspects.add(file, ());
        } else if self.departed.vouches_for(file) {
            self.note_listed_file(Some(root));
        } else if self.departed.possible_original(file, &lock(self.table)).is_some() {
            return self.suspects.add(file, ());
        }
        if self.departed.has_gone_content(file) {
            return self.moved.add(file, None);
        }
        lock(self.table).push(file);
        sink(Finding::File(&path_of(file), Verdict::New(None)))
    }
}

fn lock(table: &Mutex<Table>) -> MutexGuard<'_, Table> {
    table.lock().expect("a panic has left the table half changed")
}

fn path_of(line: &Checksum) -> PathBuf {
    name::from_bytes_lossy(&line.name)
}

/// It compares in constant time, since the digest may be a MAC.
fn has_same_content(line: &Checksum, file: &Checksum) -> bool {
    line.details.link == file.details.link
        && bool::from(file.digest[..line.digest.len()].ct_eq(&line.digest))
}

fn is_empty(Checksum { details, .. }: &Checksum) -> bool {
    details.link.is_none() && details.stamp.is_some_and(|stamp| stamp.size == 0)
}

/// For a file whose content is not its line's. Once it has been found corrupt, no new time excuses it.
fn is_edit(line: &Checksum, file: &Checksum) -> bool {
    line.details.damage.is_none() && seems_rewritten(line, file)
}

/// Rot does not change a file's time. A line with no time can only show that a file has become a link.
fn seems_rewritten(line: &Checksum, file: &Checksum) -> bool {
    match line.details.stamp.zip(file.details.stamp) {
        Some((listed, found)) => !times::is_same(listed.time, found.time),
        None => line.details.link.is_some() != file.details.link.is_some(),
    }
}

/// A file that is known to be corrupt is always read, to see whether it has been repaired.
fn seems_unchanged(Checksum { details, .. }: &Checksum, path: &Path) -> bool {
    let found = path.symlink_metadata().ok().filter(|found| match details.link {
        Some(_) => found.is_symlink(),
        None => found.is_file(),
    });
    let is_same = |(listed, found): (Stamp, Stamp)| {
        listed.size == found.size && times::is_same(listed.time, found.time)
    };
    details.damage.is_none()
        && !details.is_missing
        && details.stamp.zip(found.as_ref().and_then(Stamp::of)).is_some_and(is_same)
}

/// The line keeps what it says of the sound file, and takes the name of the damaged one.
fn marked_corrupt(mut line: Checksum, file: &Checksum) -> Checksum {
    line.name.clone_from(&file.name);
    line.details.damage = Some(file.digest.clone());
    line.details.is_missing = false;
    line
}

/// The line for a sound file. If its time is the listed one, rounded by a copy, the line keeps the exact
/// time. Otherwise rot in the original would afterwards pass for an edit.
fn refreshed(line: &Checksum, mut file: Checksum) -> Checksum {
    if let (Some(listed), Some(found)) = (line.details.stamp, &mut file.details.stamp)
        && times::is_same(listed.time, found.time)
    {
        found.time = listed.time;
    }
    file
}

/// Gives the line to a file that has moved, and returns its old name.
fn follow(id: usize, file: &Checksum, table: &mut Table) -> PathBuf {
    let line = table.get(id);
    table.set(id, &refreshed(&line, file.clone()));
    let old = path_of(&line);
    table.note_move(&old, &path_of(file));
    old
}

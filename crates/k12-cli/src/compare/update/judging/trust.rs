//! Where a new time is a sign of an edit, and where it tells nothing.
//!
//! `cp -r`, `git clone` or a change of time zone gives every file a new time, rotten or not. The sound
//! files show that this has happened, since they have new times too.

use std::collections::HashMap;

use super::pairing::Pairing;
use crate::compare::update::observations::{Observations, State};
use crate::compare::update::storage::Id;

#[derive(Default)]
pub(super) struct Trust<'a> {
    /// Where each folder is in `folders`. It is empty if no sound file has a new time.
    indexes: HashMap<&'a [u8], usize>,
    /// Each comes after the one above it.
    folders: Vec<Folder>,
}

#[derive(Default)]
struct Folder {
    above: Option<usize>,
    /// Of the sound files in the folder itself, and of all those under it.
    own: Votes,
    all: Votes,
    has_new_times: bool,
}

#[derive(Clone, Copy, Default)]
struct Votes {
    same: u32,
    new: u32,
}

impl Votes {
    fn add(&mut self, other: Self) {
        self.same += other.same;
        self.new += other.new;
    }

    fn are_mostly_new(self) -> Option<bool> {
        (self.same + self.new > 0).then_some(self.new > self.same)
    }
}

impl<'a> Trust<'a> {
    /// By the sound files that are in each folder now.
    pub(super) fn among_files(seen: &'a Observations, moves: &Pairing) -> Self {
        Self::new(sound_files(seen, moves).map(|(_, now, is_new)| (seen.get(now).folder, is_new)))
    }

    /// By the sound files that the list has in each folder, wherever they have gone.
    pub(super) fn among_lines(seen: &'a Observations, moves: &Pairing) -> Self {
        Self::new(sound_files(seen, moves).map(|(line, _, is_new)| (seen.get(line).folder, is_new)))
    }

    /// By the files that are known to be sound, and are in their places.
    pub(super) fn among_proven(seen: &'a Observations) -> Self {
        let proven = in_place(seen)
            .filter(|&(line, ..)| seen.state(line) != Some(State::Retimed { was_read: false }));
        Self::new(proven.map(|(line, _, is_new)| (seen.get(line).folder, is_new)))
    }

    /// Takes the folder of each sound file, and whether that file has a new time.
    fn new(sound: impl Iterator<Item = (&'a [u8], bool)> + Clone) -> Self {
        let mut trust = Self::default();
        if !sound.clone().any(|(_, is_new)| is_new) {
            return trust;
        }
        for (folder, is_new) in sound {
            let index = trust.add_folder(folder);
            trust.folders[index].own.add(Votes { same: (!is_new).into(), new: is_new.into() });
        }
        for index in (0..trust.folders.len()).rev() {
            let folder = &mut trust.folders[index];
            folder.all.add(folder.own);
            let verdict = folder.own.are_mostly_new().or(folder.all.are_mostly_new());
            folder.has_new_times = verdict == Some(true);
            if let (Some(above), all) = (folder.above, folder.all) {
                trust.folders[above].all.add(all);
            }
        }
        trust
    }

    /// Whether a new time is a sign of an edit in this folder. It is, unless more than half of the
    /// sound files have new times. The folder's own sound files decide, or those under it if it has
    /// none. If there are none under it either, the nearest folder above with any decides in that
    /// way.
    pub(super) fn trusts_times_in(&self, folder: &[u8]) -> bool {
        let nearest = || with_those_above(folder).find_map(|folder| self.indexes.get(folder));
        self.indexes.is_empty() || nearest().is_none_or(|&index| !self.folders[index].has_new_times)
    }

    fn add_folder(&mut self, folder: &'a [u8]) -> usize {
        let is_unknown = |folder: &&[u8]| !self.indexes.contains_key(folder);
        let unknown: Vec<_> = with_those_above(folder).take_while(is_unknown).collect();
        for folder in unknown.into_iter().rev() {
            let above = with_those_above(folder).nth(1).map(|above| self.indexes[above]);
            self.indexes.insert(folder, self.folders.len());
            self.folders.push(Folder { above, ..Folder::default() });
        }
        self.indexes[folder]
    }
}

/// For each sound file whose line has a time: the line, what has its present name, and whether its time
/// is new.
fn sound_files(
    seen: &Observations,
    moves: &Pairing,
) -> impl Iterator<Item = (Id, Id, bool)> + Clone {
    let moved = seen.files().filter_map(|file| {
        let line = moves.source(seen, file).filter(|&line| seen.get(line).time.is_some())?;
        Some((line, file, !seen.get(line).has_time_of(seen.get(file))))
    });
    in_place(seen).chain(moved)
}

fn in_place(seen: &Observations) -> impl Iterator<Item = (Id, Id, bool)> + Clone {
    seen.lines().filter_map(|id| match seen.state(id)? {
        State::Sound if seen.get(id).time.is_some() => Some((id, id, false)),
        State::Retimed { .. } => Some((id, id, true)),
        _ => None,
    })
}

/// For `a/b/`, it gives that, `a/` and the empty name.
fn with_those_above(folder: &[u8]) -> impl Iterator<Item = &[u8]> {
    let ends = (0..=folder.len()).rev().filter(|&end| end == 0 || folder[end - 1] == b'/');
    ends.map(|end| &folder[..end])
}

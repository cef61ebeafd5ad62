//! Gives files the lines that they have come from, and each line to one file at most.
//!
//! It goes in rounds, from the best claim to the least, so that duplicates keep their own lines.

use super::likeness::Trait::{self, BaseName, Content, Damage, Size, Time};
use super::likeness::{KeyMaker, as_damage};
use crate::compare::gone::{GoneIndex, shorten};
use crate::compare::update::observations::{Observations, State};
use crate::compare::update::storage::Id;

pub(super) struct Pairing {
    keys: KeyMaker,
    /// For each line, whether its name has lost its content and no file has taken it yet.
    is_free: Vec<bool>,
    /// For each line, whether a file has taken it.
    is_taken: Vec<bool>,
    /// For each file, the line that it has taken.
    sources: Vec<Option<Id>>,
}

impl Pairing {
    /// Pairs the files that have the very content that some line's name has lost.
    pub(super) fn of_sound_files(seen: &Observations, keys: KeyMaker) -> Self {
        let mut pairing = Self {
            keys,
            is_free: seen
                .lines()
                .map(|id| seen.state(id).is_some_and(State::has_lost_content))
                .collect(),
            is_taken: vec![false; seen.lines().len()],
            sources: vec![None; seen.files().len()],
        };
        let mut files = Vec::new();
        for id in seen.files() {
            match seen.own_line(id) {
                // A file that is as corrupt as it was found before has neither come nor gone.
                Some(own) if seen.get(own).is_marked_with(seen.get(id)) => {
                    pairing.is_free[own as usize] = false;
                }
                Some(own) if seen.state(own) != Some(State::Changed) => {}
                // All empty files are alike, so one that has been cut short must not pass for another.
                Some(_) if seen.get(id).is_empty() => {}
                _ => files.push(id),
            }
        }
        // Files that have a line of their own choose before unlisted files with the same evidence.
        // Left unpaired, they would be reported as edited or corrupt, and the others only as new.
        let (mut listed, mut files): (Vec<_>, _) =
            files.into_iter().partition(|&id| seen.own_line(id).is_some());
        pairing.pair(seen, &[Content, BaseName, Time], &mut listed);
        pairing.pair(seen, &[Content, Time], &mut listed);
        pairing.pair(seen, &[Content, BaseName, Time], &mut files);
        let (mut empty, mut files): (Vec<_>, _) =
            files.into_iter().partition(|&id| seen.get(id).is_empty());
        pairing.pair(seen, &[Content, BaseName], &mut empty);
        pairing.pair(seen, &[Content, Time], &mut files);
        pairing.pair(seen, &[Content], &mut listed);
        pairing.pair(seen, &[Content, BaseName], &mut files);
        pairing.pair(seen, &[Content], &mut files);
        pairing
    }

    /// Finds lines for corrupt files that have come from other names. `damaged` has each file with
    /// the line that showed it to be corrupt. One line may have shown that of many files, as when
    /// they all hold zeros, so each file first looks for the free line that fits it best.
    pub(super) fn add_damaged(&mut self, seen: &Observations, damaged: &[(Id, Id)]) {
        // A line stays with the file under its name, unless that has taken another.
        let mut is_vacated: Vec<_> =
            seen.lines().map(|id| seen.state(id).is_some_and(State::is_gone)).collect();
        for own in seen
            .files()
            .filter(|&id| self.source(seen, id).is_some())
            .filter_map(|id| seen.own_line(id))
        {
            is_vacated[own as usize] = true;
        }
        for (is_free, is_vacated) in self.is_free.iter_mut().zip(&is_vacated) {
            *is_free &= is_vacated;
        }

        let mut files: Vec<_> = damaged.iter().map(|&(file, _)| file).collect();
        for traits in [&[Damage, Time][..], &[BaseName, Size, Time], &[Damage, BaseName]] {
            self.pair(seen, traits, &mut files);
        }
        files.clear();
        for &(file, original) in damaged {
            if self.source(seen, file).is_some() {
                continue;
            } else if self.is_free.get(original as usize) == Some(&true) {
                self.take(seen, file, original);
            } else if is_vacated.get(original as usize) == Some(&true) {
                // Another file has taken that line, which may be a duplicate of this one's own.
                files.push(file);
            }
        }
        for traits in [[Damage], [BaseName]] {
            self.pair(seen, &traits, &mut files);
        }
    }

    pub(super) fn source(&self, seen: &Observations, file: Id) -> Option<Id> {
        self.sources[seen.index(file)]
    }

    /// Whether some file has been paired with this line. It is false for a record of the history,
    /// because only the list's lines are paired.
    pub(super) fn is_taken(&self, line: Id) -> bool {
        self.is_taken.get(line as usize) == Some(&true)
    }

    /// One round: each file takes the first free line that shares these traits, and leaves `files`.
    fn pair(&mut self, seen: &Observations, traits: &[Trait], files: &mut Vec<Id>) {
        if files.is_empty() {
            return;
        }
        // The index gives out the lower numbers first. A name that is gone has the better claim.
        const IS_STILL_THERE: u64 = 1 << Id::BITS;
        let mut index = GoneIndex::new();
        for id in seen.lines().filter(|&id| self.is_free[id as usize]) {
            let rank = if seen.state(id).is_some_and(State::is_gone) { 0 } else { IS_STILL_THERE };
            if let Some(key) = self.keys.of(seen.get(id), traits) {
                index.add(shorten(key), &[], rank | u64::from(id));
            }
        }
        if index.is_empty() {
            return;
        }
        index.sort();
        files.retain(|&file| {
            let key = self.keys.of(as_damage(seen.get(file)), traits);
            let Some(line) = key.and_then(|key| index.take(shorten(key), &[])) else { return true };
            self.take(seen, file, line as Id);
            false
        });
    }

    fn take(&mut self, seen: &Observations, file: Id, line: Id) {
        (self.is_free[line as usize], self.is_taken[line as usize]) = (false, true);
        self.sources[seen.index(file)] = Some(line);
    }
}

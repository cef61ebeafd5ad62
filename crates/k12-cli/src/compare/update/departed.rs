//! The lines whose file has left its name, and the ways to recognize that file elsewhere.
//!
//! A sound file is known by its content. A damaged one is known by a clue: its base name, size and
//! time, or the digest that it had when it was found corrupt.

use k12_list::Checksum;

use super::stamps::StampIndex;
use super::{Table, has_same_content, is_empty, seems_rewritten, times};
use crate::compare::gone::{Content, GoneIndex, base_name};

pub(super) struct Departed {
    /// How much of a digest every line has.
    digest_len: usize,
    gone: GoneIndex,
    /// These two have the names that are gone, and those that now have other content.
    stamps: StampIndex,
    clues: GoneIndex,
    /// For each line, whether its name is gone and no file has taken the line yet.
    is_free: Vec<bool>,
}

enum Clue<'a> {
    /// This is all that a line has if it has no time, or if its file is known to be damaged.
    BaseName(&'a [u8]),
    Damaged(&'a [u8]),
    /// The listed digest of a name that now has other content.
    Overwritten(&'a [u8]),
}

/// What a file must share with a gone name besides its content, from the best claim to the least.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Likeness {
    BaseNameAndTime,
    BaseName,
    Nothing,
}

impl Departed {
    pub(super) fn new(lines: usize, digest_len: usize) -> Self {
        let (gone, clues) = (GoneIndex::new(), GoneIndex::new());
        Self { digest_len, gone, stamps: StampIndex::new(), clues, is_free: vec![false; lines] }
    }

    pub(super) fn add_gone(&mut self, id: usize, line: &Checksum) {
        let (base, time) = (base_name(&line.name), time_bytes(line));
        self.gone.add(self.content(line), &[base, &time], id as u64);
        self.is_free[id] = true;
        self.add_clues(id, line);
        if line.details.stamp.is_none() || line.details.damage.is_some() {
            self.add_clue(Clue::BaseName(base), id);
        }
    }

    /// The name has other content. Its file may have been edited, or have moved to make room.
    pub(super) fn add_changed(&mut self, id: usize, line: &Checksum) {
        self.add_clues(id, line);
        self.add_clue(Clue::Overwritten(&line.digest), id);
    }

    fn add_clues(&mut self, id: usize, line: &Checksum) {
        self.stamps.add(id, line);
        self.add_damage(id, line);
    }

    pub(super) fn add_damage(&mut self, id: usize, line: &Checksum) {
        line.details.damage.iter().for_each(|damage| self.add_clue(Clue::Damaged(damage), id));
    }

    fn add_clue(&mut self, clue: Clue, id: usize) {
        self.clues.add(self.key(clue), &[], id as u64);
    }

    /// Ends the adding.
    pub(super) fn sort(&mut self) {
        self.gone.sort();
        self.stamps.sort();
        self.clues.sort();
    }

    pub(super) fn has_gone_content(&self, file: &Checksum) -> bool {
        !self.gone.is_empty() && self.gone.has(self.content(file))
    }

    /// Whether the file has the very content that some line has lost.
    pub(super) fn vouches_for(&self, file: &Checksum) -> bool {
        !is_empty(file) && self.lines_with_content(file).next().is_some()
    }

    /// Lets a lesser claim suffice from now on.
    pub(super) fn regroup(&mut self, likeness: Likeness, table: &Table) {
        let base = |id| base_name(&table.get(id as usize).name).into();
        self.gone.regroup(|id| (likeness == Likeness::BaseName).then(|| base(id)));
    }

    /// Takes a free line with this content. The likeness must be that of the present grouping.
    pub(super) fn take(&mut self, file: &Checksum, likeness: Likeness) -> Option<usize> {
        if self.gone.is_empty() {
            return None;
        }
        let (content, base) = (self.content(file), base_name(&file.name));
        loop {
            let id = match likeness {
                Likeness::BaseNameAndTime => (self.gone.take(content, &[base, &time_bytes(file)]))
                    .or_else(|| self.gone.take(content, &[base, &[]])),
                Likeness::BaseName => self.gone.take(content, &[base]),
                // All empty files are alike, so content alone does not show that one has moved.
                Likeness::Nothing if is_empty(file) => None,
                Likeness::Nothing => self.gone.take(content, &[]),
            }? as usize;
            if self.claim(id) {
                return Some(id);
            }
        }
    }

    /// A line that this run has added is not free.
    pub(super) fn is_free(&self, id: usize) -> bool {
        self.is_free.get(id) == Some(&true)
    }

    /// Takes the line, and says whether it was free.
    pub(super) fn claim(&mut self, id: usize) -> bool {
        std::mem::take(&mut self.is_free[id])
    }

    /// The line of which this file seems to be a damaged version. A free line is preferred, but any
    /// will do: a sound copy may have taken the line, and that makes this file no better.
    pub(super) fn damaged_original(&self, file: &Checksum, table: &Table) -> Option<usize> {
        let is_free = |&id: &usize| self.is_free[id];
        let first_alike = self.stamps.lines_like(file).next();
        // Content alone does not clear a file: rot may leave zeros, which a sound file may hold too.
        let fits = |id| self.stamps.are_alike(&table.get(id), file);
        if first_alike.is_some() && !self.lines_with_content(file).any(fits) {
            return self.stamps.lines_like(file).find(is_free).or(first_alike);
        }
        if self.clues.is_empty() || self.vouches_for(file) {
            return None;
        }
        let damaged = || self.lines_with(Clue::Damaged(&file.digest));
        // All empty files are alike, so one must have the time of the line too.
        if is_empty(file) {
            return damaged().filter(is_free).find(|&id| !seems_rewritten(&table.get(id), file));
        }
        let has_base_name = |&id: &usize| base_name(&table.get(id).name) == base_name(&file.name);
        (damaged().filter(is_free).find(has_base_name))
            .or_else(|| damaged().find(is_free))
            .or_else(|| damaged().find(|&id| table.get(id).name != file.name))
    }

    /// From now on a damaged file need not have its old base name. That suits files that seem to be
    /// edited: an edit gives a file a fresh time, and not the old time and size of another file.
    pub(super) fn forget_base_names(&mut self, table: &Table) {
        self.stamps.forget_base_names(table);
    }

    /// A free line that has nothing better to know its file by than this base name.
    pub(super) fn possible_original(&self, file: &Checksum, table: &Table) -> Option<usize> {
        let mut lines = self.lines_with(Clue::BaseName(base_name(&file.name)));
        lines.find(|&id| self.is_free[id] && !has_same_content(&table.get(id), file))
    }

    /// The gone names that no file has taken, in the list's order.
    pub(super) fn free_lines(&self) -> impl Iterator<Item = usize> {
        (0..self.is_free.len()).filter(|&id| self.is_free[id])
    }

    fn lines_with_content(&self, file: &Checksum) -> impl Iterator<Item = usize> + use<'_> {
        let gone = self.gone.all_with(self.content(file)).map(|id| id as usize);
        gone.chain(self.lines_with(Clue::Overwritten(&file.digest)))
    }

    fn lines_with(&self, clue: Clue) -> impl Iterator<Item = usize> + use<'_> {
        self.clues.all_with(self.key(clue)).map(|id| id as usize)
    }

    fn content(&self, file: &Checksum) -> Content {
        self.gone.content(&[self.prefix(&file.digest)])
    }

    fn key(&self, clue: Clue) -> Content {
        match clue {
            Clue::BaseName(base) => self.clues.content(&[b"base name", base]),
            Clue::Damaged(digest) => self.clues.content(&[b"damaged", self.prefix(digest)]),
            Clue::Overwritten(digest) => self.clues.content(&[b"overwritten", self.prefix(digest)]),
        }
    }

    fn prefix<'a>(&self, digest: &'a [u8]) -> &'a [u8] {
        digest.get(..self.digest_len).unwrap_or(digest)
    }
}

/// It is empty for a line with no time.
fn time_bytes(line: &Checksum) -> Vec<u8> {
    line.details
        .stamp
        .map(|stamp| times::nanoseconds(stamp.time).to_le_bytes().into())
        .unwrap_or_default()
}

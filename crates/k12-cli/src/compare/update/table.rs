//! A list's lines in memory, packed so that a million of them take about 100 MiB.

use std::cmp::Ordering;
use std::io::{self, Write};
use std::path::Path;

use k12_list::{Checksum, Details, Stamp};

use super::path_of;
use super::renames::Renames;
use crate::files::name;

/// A line keeps its number for the whole run, even once it is removed.
pub(crate) struct Table {
    tag: &'static str,
    /// What each line gets as its [`Details::options`].
    pub(super) options: Option<Vec<u8>>,
    lines: Vec<Line>,
    bytes: Vec<u8>,
    /// Where the folder of the last line that was stored is. The next line mostly has the same.
    last_folder: (usize, u32),
    /// It is `None` unless some name is gone from outside the update's folders.
    renames: Option<Renames>,
    /// It differs from the list on the disk.
    pub(super) is_changed: bool,
    /// Some listed file has been found. Until then the run may yet be refused, and must write nothing.
    pub(super) has_found_file: bool,
}

/// The parts of any length are in the table's `bytes`.
#[derive(Clone, Copy)]
struct Line {
    /// The name up to its last slash.
    folder_start: usize,
    folder_len: u32,
    /// The rest of the name, the digest, the link's target and the damage's digest, end to end.
    start: usize,
    lens: [u32; 4],
    stamp: Option<Stamp>,
    is_link: bool,
    is_corrupt: bool,
    is_missing: bool,
    is_gone_elsewhere: bool,
    is_removed: bool,
}

impl Line {
    fn folder<'a>(&self, bytes: &'a [u8]) -> &'a [u8] {
        &bytes[self.folder_start..][..self.folder_len as usize]
    }

    fn parts<'a>(&self, bytes: &'a [u8]) -> [&'a [u8]; 4] {
        let mut rest = &bytes[self.start..];
        self.lens.map(|len| rest.split_off(..len as usize).expect("the parts were stored"))
    }

    /// The order of a walk, in which a slash comes before any other byte. Two lines are equal if one
    /// repeats the other's name and digest.
    fn compare(&self, other: &Self, bytes: &[u8]) -> Ordering {
        let ([base, digest, ..], [other_base, other_digest, ..]) =
            (self.parts(bytes), other.parts(bytes));
        let (folder, other_folder) = (self.folder(bytes), other.folder(bytes));
        let rank = |&byte: &u8| if byte == b'/' { 0 } else { byte };
        let names = match folder == other_folder {
            true => base.cmp(other_base),
            false => (folder.iter().chain(base).map(rank))
                .cmp(other_folder.iter().chain(other_base).map(rank)),
        };
        names.then_with(|| digest.cmp(other_digest))
    }
}

impl Table {
    pub(super) fn new(tag: &'static str, options: Option<Vec<u8>>) -> Self {
        let (lines, bytes, last_folder, renames, is_changed, has_found_file) = Default::default();
        Self { tag, options, lines, bytes, last_folder, renames, is_changed, has_found_file }
    }

    pub(super) fn len(&self) -> usize {
        self.lines.len()
    }

    /// The line, without the tag and the options, which all lines share.
    pub(super) fn get(&self, id: usize) -> Checksum {
        let line = &self.lines[id];
        let [base, digest, link, damage] = line.parts(&self.bytes);
        let name = [line.folder(&self.bytes), base].concat();
        // Each save must have this mark, since the moves that show it are not seen again after a kill.
        let is_left_behind = |renames: &Renames| renames.covers(&name::from_bytes_lossy(&name));
        let details = Details {
            link: line.is_link.then(|| link.into()),
            stamp: line.stamp,
            options: None,
            damage: line.is_corrupt.then(|| damage.into()),
            is_missing: line.is_missing
                || (line.is_gone_elsewhere && self.renames.as_ref().is_some_and(is_left_behind)),
        };
        Checksum { tag: None, digest: digest.into(), name, details }
    }

    pub(super) fn corrupt_lines(&self) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(|&id| self.lines[id].is_corrupt && !self.lines[id].is_removed)
    }

    pub(super) fn push(&mut self, checksum: &Checksum) {
        let line = self.store(checksum, None);
        self.lines.push(line);
    }

    pub(super) fn set(&mut self, id: usize, checksum: &Checksum) {
        if self.get(id) != *checksum {
            self.lines[id] = self.store(checksum, Some(self.lines[id]));
        }
    }

    pub(super) fn note_gone_elsewhere(&mut self, id: usize) {
        self.lines[id].is_gone_elsewhere = true;
    }

    /// Call it once every gone name is known, and before any move.
    pub(super) fn watch_for_renames(&mut self, is_gone: impl Fn(usize) -> bool) {
        if self.lines.iter().any(|line| line.is_gone_elsewhere) {
            let mut renames = Renames::default();
            let in_place = (0..self.len()).filter(|&id| !is_gone(id));
            in_place.for_each(|id| renames.note_in_place(&path_of(&self.get(id))));
            self.renames = Some(renames);
        }
    }

    pub(super) fn note_move(&mut self, old: &Path, new: &Path) {
        self.renames.iter_mut().for_each(|renames| renames.note_move(old, new));
    }

    pub(super) fn remove(&mut self, id: usize) {
        self.lines[id].is_removed = true;
        self.is_changed = true;
    }

    /// The new line takes the bytes of the one that it replaces, if they suffice.
    fn store(&mut self, checksum: &Checksum, replaced: Option<Line>) -> Line {
        let Checksum { name, digest, details, .. } = checksum;
        let (folder, base) =
            name.split_at(name.iter().rposition(|&byte| byte == b'/').map_or(0, |at| at + 1));
        let (last_start, last_len) = self.last_folder;
        if self.bytes[last_start..][..last_len as usize] != *folder {
            self.last_folder = (self.bytes.len(), folder.len() as u32);
            self.bytes.extend(folder);
        }

        let [link, damage] =
            [&details.link, &details.damage].map(|part| part.as_deref().unwrap_or_default());
        let parts = [base, digest, link, damage];
        let packed = parts.concat();
        let has_room = |old: &Line| old.lens.iter().sum::<u32>() as usize >= packed.len();
        let start = replaced.filter(has_room).map_or(self.bytes.len(), |old| old.start);
        self.bytes.resize(self.bytes.len().max(start + packed.len()), 0);
        self.bytes[start..][..packed.len()].copy_from_slice(&packed);
        self.is_changed = true;
        Line {
            folder_start: self.last_folder.0,
            folder_len: self.last_folder.1,
            start,
            lens: parts.map(|part| part.len() as u32),
            stamp: details.stamp,
            is_link: details.link.is_some(),
            is_corrupt: details.damage.is_some(),
            is_missing: details.is_missing,
            is_gone_elsewhere: false,
            is_removed: false,
        }
    }

    /// Sorts the lines and drops repeated ones, which renumbers them. Says whether there was any need.
    pub(super) fn tidy(&mut self) -> bool {
        let Self { lines, bytes, .. } = self;
        let is_tidy = lines.is_sorted_by(|a, b| a.compare(b, bytes).is_lt());
        if !is_tidy {
            // Of two equal lines, the one that knows more comes first, and stays.
            let ignorance = |line: &Line| (!line.is_corrupt, line.stamp.is_none());
            lines
                .sort_unstable_by(|a, b| a.compare(b, bytes).then(ignorance(a).cmp(&ignorance(b))));
            lines.dedup_by(|a, b| a.compare(b, bytes).is_eq());
        }
        !is_tidy
    }

    /// An empty list is never saved, since it could not be told from one that has lost its lines.
    pub(crate) fn needs_saving(&self) -> bool {
        self.is_changed && self.has_found_file && !self.lines.is_empty()
    }

    pub(crate) fn mark_saved(&mut self) {
        self.is_changed = false;
    }

    pub(crate) fn write(&self, output: &mut dyn Write) -> io::Result<()> {
        let compare = |a: usize, b: usize| self.lines[a].compare(&self.lines[b], &self.bytes);
        let mut order: Vec<_> = (0..self.len()).filter(|&id| !self.lines[id].is_removed).collect();
        order.sort_by(|&a, &b| compare(a, b));
        order.dedup_by(|a, b| compare(*a, *b).is_eq());
        order.into_iter().try_for_each(|id| {
            let mut checksum = self.get(id);
            checksum.details.options.clone_from(&self.options);
            output.write_all(checksum.to_json_line(self.tag).as_bytes())
        })
    }
}

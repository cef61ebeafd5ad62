//! Finds lines by their size and time, and perhaps their base name too.

use k12_list::{Checksum, Stamp};

use super::{Table, times};
use crate::compare::gone::base_name;
use crate::files::Key;

pub(super) struct StampIndex {
    key: Key,
    needs_base_name: bool,
    /// A hash of what must be equal, the time, and the line's number.
    entries: Vec<(u64, i64, usize)>,
}

impl StampIndex {
    pub(super) fn new() -> Self {
        Self { key: Key::random(), needs_base_name: true, entries: Vec::new() }
    }

    pub(super) fn add(&mut self, id: usize, line: &Checksum) {
        if let Some(Stamp { size, time }) = line.details.stamp {
            self.entries.push((self.hash(&line.name, size), times::nanoseconds(time), id));
        }
    }

    /// Ends the adding.
    pub(super) fn sort(&mut self) {
        self.entries.sort_unstable();
    }

    /// From now on, the size and the time suffice.
    pub(super) fn forget_base_names(&mut self, table: &Table) {
        self.needs_base_name = false;
        for index in 0..self.entries.len() {
            let stamp = table.get(self.entries[index].2).details.stamp;
            self.entries[index].0 = self.hash(b"", stamp.map_or(0, |stamp| stamp.size));
        }
        self.sort();
    }

    pub(super) fn lines_like(&self, file: &Checksum) -> impl Iterator<Item = usize> {
        let entries = file.details.stamp.map_or(&[][..], |Stamp { size, time }| {
            let (hash, times) = (self.hash(&file.name, size), times::same_as(time));
            let start = self.entries.partition_point(|at| (at.0, at.1) < (hash, *times.start()));
            let end = self.entries.partition_point(|at| (at.0, at.1) <= (hash, *times.end()));
            &self.entries[start..end]
        });
        entries.iter().map(|&(.., id)| id)
    }

    /// Whether `lines_like` would give this line, if it were in the index.
    pub(super) fn are_alike(&self, line: &Checksum, file: &Checksum) -> bool {
        line.details.stamp.zip(file.details.stamp).is_some_and(|(listed, found)| {
            self.hash(&line.name, listed.size) == self.hash(&file.name, found.size)
                && times::is_same(listed.time, found.time)
        })
    }

    fn hash(&self, name: &[u8], size: u64) -> u64 {
        let base = if self.needs_base_name { base_name(name) } else { b"" };
        self.key.join(base).join(&size.to_le_bytes()).0
    }
}

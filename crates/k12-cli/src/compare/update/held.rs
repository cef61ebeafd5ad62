//! Files whose verdict must wait. Every file of an archive may be one, so they are spooled.

use k12_list::{Checksum, Ending, Entry, List};

use crate::compare::moves::failed;
use crate::files::Spool;
use crate::report::Failure;

/// They are only ever read from start to end, so a temporary file costs little.
const MAX_MEMORY_LEN: usize = 4 << 20;

/// Each file comes with a note of the caller's. Its tag is not kept: an update has only one function.
pub(super) struct Held<T> {
    lines: Spool,
    notes: Vec<T>,
}

impl<T> Held<T> {
    pub(super) fn new() -> Self {
        Self { lines: Spool::with_memory(MAX_MEMORY_LEN), notes: Vec::new() }
    }

    pub(super) fn add(&mut self, file: &Checksum, note: T) -> Result<(), Failure> {
        self.notes.push(note);
        self.lines.write(file.to_json_line("").as_bytes()).map_err(failed)
    }

    /// Goes through the files in the order in which they were added. It can be done many times.
    pub(super) fn for_each(
        &mut self,
        mut take: impl FnMut(Checksum, &mut T) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut list = List::new(self.lines.read_from(0).map_err(failed)?, Ending::Newline);
        let mut notes = self.notes.iter_mut();
        while let Some(entries) = list.next_entries().map_err(failed)? {
            for (_, entry) in entries {
                let (Entry::Checksum(file), Some(note)) = (entry, notes.next()) else {
                    return Err(Failure::Other("a temporary file is damaged".into()));
                };
                take(file, note)?;
            }
        }
        Ok(())
    }
}

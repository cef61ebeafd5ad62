//! Joins wrong chunks into the ranges that are reported.

use core::ops::Range;

/// The wrong chunks that have come since the last right one.
#[derive(Debug, Default)]
pub struct DamagedRun(Option<Range<u64>>);

impl DamagedRun {
    /// Takes the verdict on the next chunk. A right chunk ends the run, which it then gives.
    pub fn add(&mut self, chunk: Range<u64>, is_right: bool) -> Option<Range<u64>> {
        if is_right {
            return self.end();
        }
        self.0.get_or_insert(chunk.start..chunk.end).end = chunk.end;
        None
    }

    /// Gives the run so far, because no more chunks will come, and starts afresh.
    pub fn end(&mut self) -> Option<Range<u64>> {
        self.0.take()
    }
}

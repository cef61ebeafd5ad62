//! From chunks to their entries, and where each lies.

use core::ops::Range;

use keccak_sponge::internal::{
    Leaves, MAX_LEAVES_AT_ONCE, MAX_VALUE_LEN, Rope, Upcoming, difference,
};

use crate::Algorithm;
use crate::index::VerifyError;
use crate::tree::{CHUNK, CHUNK_LEN};

/// How a file is cut into chunks, and where their entries are in its index.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// One of the tree hashes.
    pub algorithm: Algorithm,
    /// The length of the whole file.
    pub file_len: u64,
}

impl Layout {
    /// The least range of whole chunks that holds all that the file has of `range`.
    pub fn cover(&self, range: Range<u64>) -> Range<u64> {
        if range.start >= self.file_len {
            return self.file_len..self.file_len;
        }
        let start = range.start - range.start % CHUNK;
        let end = range.end.checked_next_multiple_of(CHUNK).unwrap_or(u64::MAX);
        if range.is_empty() { start..start } else { start..end.min(self.file_len) }
    }

    /// The range of `len` bytes at `offset`.
    ///
    /// # Errors
    ///
    /// If those are not whole chunks of the file.
    pub fn whole_chunks(&self, offset: u64, len: u64) -> Result<Range<u64>, VerifyError> {
        let end = offset.checked_add(len).filter(|&end| end <= self.file_len);
        let range = offset..end.ok_or(VerifyError::PastEnd { file_len: self.file_len })?;
        match self.cover(range.clone()) {
            cover if cover == range => Ok(range),
            cover => Err(VerifyError::NotWholeChunks { cover }),
        }
    }

    /// Where the entries of these whole chunks are in the body of an index.
    pub fn entries(&self, chunks: &Range<u64>) -> Range<u64> {
        let position = |offset: u64| {
            let (first, rest) = (offset.min(CHUNK), offset.saturating_sub(CHUNK));
            first + rest / CHUNK * self.algorithm.digest_len() as u64 + rest % CHUNK
        };
        position(chunks.start)..position(chunks.end)
    }
}

/// Consecutive chunks of one kind: the first chunk, or leaves, or the tail. There is at least one.
#[derive(Debug)]
pub struct Run<'a> {
    /// Their place in the file.
    pub range: Range<u64>,
    /// What a part holds for them.
    pub entries: &'a [u8],
    /// The chunks themselves. A `Feed` may leave this empty, unless it is asked not to.
    pub bytes: &'a [u8],
}

impl Run<'_> {
    /// Gives each chunk's range, and whether its entry is the one in `expected`.
    ///
    /// # Panics
    ///
    /// If `expected` is not as long as the run's entries.
    pub fn compare(&self, expected: &[u8]) -> impl Iterator<Item = (Range<u64>, bool)> {
        assert_eq!(expected.len(), self.entries.len());
        let Range { start, end } = self.range;
        let entry_len = expected.len() / (end - start).div_ceil(CHUNK) as usize;
        let pairs = self.entries.chunks(entry_len).zip(expected.chunks(entry_len));
        pairs.zip((start..end).step_by(CHUNK_LEN)).map(move |((found, expected), at)| {
            // An entry may be the file's own bytes, so the comparison does not stop at a difference.
            (at..end.min(at + CHUNK), difference(found, expected) == 0)
        })
    }
}

/// Gives `emit` the entries of `bytes`, which start with the chunk at `offset`. If they end inside a
/// chunk, that is taken for the file's tail. It allocates nothing, and prefetches `upcoming` at the end.
pub(crate) fn encode<E>(
    leaves: &Leaves,
    mut offset: u64,
    mut bytes: &[u8],
    upcoming: Upcoming,
    mut emit: impl FnMut(Run) -> Result<(), E>,
) -> Result<(), E> {
    let mut values = [0; MAX_LEAVES_AT_ONCE * MAX_VALUE_LEN];
    while !bytes.is_empty() {
        let count = if offset == 0 { 0 } else { (bytes.len() / CHUNK_LEN).min(MAX_LEAVES_AT_ONCE) };
        let run;
        (run, bytes) = bytes.split_at(bytes.len().min(count.max(1) * CHUNK_LEN));
        let entries = if count == 0 {
            run
        } else {
            let values = &mut values[..count * leaves.value_len];
            let upcoming = if bytes.is_empty() { upcoming } else { Upcoming::of(bytes) };
            leaves.hash_with_prefetch(Rope::new([run]), values, upcoming);
            values
        };
        let range = offset..offset + run.len() as u64;
        offset = range.end;
        emit(Run { range, entries, bytes: run })?;
    }
    Ok(())
}

//! Turns bytes that come in pieces of any size into entries.

use alloc::vec::Vec;

use keccak_sponge::internal::{Leaves, Upcoming};

use super::{Run, encode};
use crate::tree::CHUNK_LEN;
use crate::{Algorithm, Unsupported};

/// Gathers bytes until they fill the SIMD vectors, and then emits their entries. After an error from
/// `emit` it is of no use.
#[derive(Clone)]
#[allow(missing_debug_implementations, reason = "it would show the file's bytes")]
pub struct Encoder {
    pub(crate) leaves: Leaves,
    /// The offset in the file of the first staged byte. It is the start of a chunk.
    offset: u64,
    /// The bytes that wait to be hashed. They are fewer than `leaves.width()` chunks.
    pub(crate) staged: Vec<u8>,
}

#[allow(
    clippy::missing_errors_doc,
    reason = "the errors are those of `emit`, or of an algorithm with no tree"
)]
impl Encoder {
    /// An encoder for a file's bytes from `offset` on, which is the start of a chunk or the file's end.
    pub fn new(algorithm: Algorithm, offset: u64) -> Result<Self, Unsupported> {
        let leaves = algorithm.leaves().ok_or(Unsupported::Index)?;
        Ok(Self { leaves, offset, staged: Vec::new() })
    }

    /// The offset in the file of the next byte.
    pub fn end(&self) -> u64 {
        self.offset + self.staged.len() as u64
    }

    /// Takes the next bytes.
    #[inline]
    pub fn update<E>(
        &mut self,
        mut input: &[u8],
        mut emit: impl FnMut(Run) -> Result<(), E>,
    ) -> Result<(), E> {
        let group_len = self.leaves.width() * CHUNK_LEN;
        if !self.staged.is_empty() {
            let Some(first) = input.split_off(..group_len - self.staged.len()) else {
                self.staged.extend_from_slice(input);
                return Ok(());
            };
            self.staged.extend_from_slice(first);
            // A caller that passes one slice of an array will probably pass the next one too.
            self.flush_with_prefetch(Upcoming::after(first, group_len), &mut emit)?;
        }
        let (groups, rest) = input.split_at(input.len() - input.len() % group_len);
        encode(&self.leaves, self.offset, groups, Upcoming::of(rest), emit)?;
        self.offset += groups.len() as u64;
        self.staged.extend_from_slice(rest);
        Ok(())
    }

    /// Emits every whole chunk that is staged.
    pub fn flush<E>(&mut self, emit: impl FnMut(Run) -> Result<(), E>) -> Result<(), E> {
        self.flush_with_prefetch(Upcoming::NONE, emit)
    }

    fn flush_with_prefetch<E>(
        &mut self,
        upcoming: Upcoming,
        emit: impl FnMut(Run) -> Result<(), E>,
    ) -> Result<(), E> {
        let len = self.staged.len() - self.staged.len() % CHUNK_LEN;
        encode(&self.leaves, self.offset, &self.staged[..len], upcoming, emit)?;
        self.offset += len as u64;
        self.staged.drain(..len);
        Ok(())
    }

    /// Emits all that is staged, as if the file ended here. The encoder stays as it is.
    pub fn finish<E>(&self, emit: impl FnMut(Run) -> Result<(), E>) -> Result<(), E> {
        encode(&self.leaves, self.offset, &self.staged, Upcoming::NONE, emit)
    }

    /// Emits leaves that a thread has hashed. The encoder must be at the start of a leaf.
    #[cfg(feature = "rayon")]
    pub(crate) fn take_values<E>(
        &mut self,
        bytes: &[u8],
        entries: &[u8],
        mut emit: impl FnMut(Run) -> Result<(), E>,
    ) -> Result<(), E> {
        self.flush(&mut emit)?;
        let start = self.offset;
        self.offset += (entries.len() / self.leaves.value_len * CHUNK_LEN) as u64;
        emit(Run { range: start..self.offset, entries, bytes })
    }
}

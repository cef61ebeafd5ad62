//! What the ways of reading have in common.
//!
//! A reader or a file is read in the same way whether a hasher absorbs its chaining values, or an
//! index keeps them, or they are compared with an index. So `threads.rs` and `file.rs` give what they
//! read to a [`Sink`].

use std::io::{self, Read};

use keccak_sponge::internal::{Leaves, Tree as _};

use crate::Kt;
use crate::io::read_all;

/// Takes a message in order. An error from it ends the reading.
pub(crate) trait Sink {
    /// Takes the next bytes.
    fn take_bytes(&mut self, bytes: &[u8]) -> io::Result<()>;

    /// Takes the chaining values of the next chunks, which a thread has hashed. `chunks` may be
    /// empty, unless the sink [`needs_bytes`](Self::needs_bytes).
    fn take_values(&mut self, chunks: &[u8], values: &[u8]) -> io::Result<()>;

    /// Whether chaining values must come with their chunks. That ties up more buffers.
    fn needs_bytes(&self) -> bool {
        false
    }

    /// The offset in the message of the next byte.
    fn offset(&self) -> u64;

    /// How a thread is to hash a chunk.
    fn leaves(&self) -> Leaves;
}

/// Gives `sink` all that `reader` has, on this thread.
pub(crate) fn read_into(sink: &mut dyn Sink, reader: &mut dyn Read) -> io::Result<()> {
    read_all(reader, |bytes| sink.take_bytes(bytes))
}

impl<const N: usize, const ROUNDS: usize> Sink for Kt<N, ROUNDS> {
    fn take_bytes(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.flush(bytes);
        Ok(())
    }

    fn take_values(&mut self, _: &[u8], values: &[u8]) -> io::Result<()> {
        self.flush(&[]).absorb_values(values);
        Ok(())
    }

    fn offset(&self) -> u64 {
        self.count()
    }

    fn leaves(&self) -> Leaves {
        self.tree.leaves()
    }
}

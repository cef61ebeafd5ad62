//! Reads into an encoder, in the ways that a hasher reads.

use std::fs::File;
use std::io::{self, Read};

use keccak_sponge::internal::Leaves;

use super::{Encoder, Run};
use crate::absorb::OnProgress;
use crate::sink::{Sink, read_into};
use crate::{file, threads};

/// An encoder, and what becomes of its entries.
#[allow(missing_debug_implementations, reason = "it would show the file's bytes")]
pub struct Feed<'a> {
    /// It may still have bytes staged when a method returns.
    pub encoder: &'a mut Encoder,
    /// Takes each run in order, on the calling thread. An error from it ends the reading.
    pub emit: &'a mut dyn FnMut(Run) -> io::Result<()>,
    /// Whether each run must come with its chunks.
    pub needs_bytes: bool,
}

#[allow(
    clippy::missing_errors_doc,
    reason = "they are those of the hasher's methods, and `emit`'s"
)]
impl Feed<'_> {
    /// Reads as [`Kt::update_reader`](crate::Kt::update_reader) does.
    pub fn reader(&mut self, reader: &mut dyn Read) -> io::Result<()> {
        read_into(self, reader)
    }

    /// Enlarges a pipe, as [`file_rayon`](Self::file_rayon) does, for a caller that reads it in another way.
    pub fn expect_long_read(file: &File) {
        file::expect_long_read(file);
    }

    /// Reads as [`Kt::update_reader_rayon`](crate::Kt::update_reader_rayon) does.
    pub fn reader_rayon(&mut self, reader: &mut dyn Read) -> io::Result<()> {
        threads::read_on_threads(self, reader)
    }

    /// Reads at most `limit` bytes, as
    /// [`Kt::update_file_rayon_with_progress`](crate::Kt::update_file_rayon_with_progress) does.
    pub fn file_rayon(&mut self, file: &File, limit: u64, progress: OnProgress) -> io::Result<()> {
        file::read_into_sink(self, file, limit, progress)
    }
}

impl Sink for Feed<'_> {
    fn take_bytes(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.encoder.update(bytes, &mut self.emit)
    }

    fn take_values(&mut self, chunks: &[u8], values: &[u8]) -> io::Result<()> {
        self.encoder.take_values(chunks, values, &mut self.emit)
    }

    fn needs_bytes(&self) -> bool {
        self.needs_bytes
    }

    fn offset(&self) -> u64 {
        self.encoder.end()
    }

    fn leaves(&self) -> Leaves {
        self.encoder.leaves
    }
}

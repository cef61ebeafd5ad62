//! Hashing a file on all cores.
//!
//! One thread cannot read as fast as two can hash, so each thread reads pieces of its own. A
//! spinning disk needs the opposite: one reader, front to back. The time that a read takes shows
//! which of the two holds the file, on every file system.
//!
//! Nothing is mapped: a mapped file that shrinks kills the process.

mod positioned;
mod read_speed;
mod source;
mod system;
#[cfg(test)]
mod tests;
mod watch;

use std::fs::File;
use std::io::{self, Read};
use std::ops::ControlFlow;

use self::source::FileSource;
pub(crate) use self::source::{never_stopping, read};
pub(crate) use self::system::expect_long_read;
pub use self::watch::{FileChanged, FileWatch, wait_out};
use crate::Kt;
use crate::sink::{Sink, read_into};
use crate::threads::read_on_threads;
use crate::tree::CHUNK;

/// After slow reads, one thread reads a stretch of the file before the others try again. Each
/// stretch is twice the last, so that a disk is seldom disturbed.
const MIN_STRETCH_LEN: u64 = 4 << 20;
const MAX_STRETCH_LEN: u64 = 1 << 30;

#[cfg_attr(docsrs, doc(cfg(feature = "rayon")))]
impl<const N: usize, const ROUNDS: usize> Kt<N, ROUNDS> {
    /// Appends `file` from its position to its end, on several threads. It is how `k12sum` hashes.
    ///
    /// It is faster than [`update_reader_rayon`](Self::update_reader_rayon) on a file that the
    /// system has in memory, and fails if the file changes meanwhile, as far as a [`FileWatch`] can
    /// tell. It maps nothing, and its buffers take at most 8 MiB. A pipe or a device will do too;
    /// on Linux it enlarges a pipe to 1 MiB.
    ///
    /// It uses the rayon pool that it is called in, or else the global one, but none for a regular file
    /// under 1 MiB. Called from outside the pool, it cannot return until one of the pool's threads is
    /// free.
    ///
    /// ```
    /// # let path = std::env::current_exe()?;
    /// let file = std::fs::File::open(path)?;
    /// let digest = kangarootwelve::Kt128::new().update_file_rayon(&file)?.finalize();
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// - One that holds [`FileChanged`], if the file changed. The hasher then has bytes that may be
    ///   of no version of the file, so [`reset`](Self::reset) it.
    /// - The first read error other than `Interrupted`. The hasher then has every byte up to the
    ///   file's position, so after `WouldBlock` you can call again.
    ///
    /// # Panics
    ///
    /// As rayon does, if it needs the global pool and cannot start its threads.
    pub fn update_file_rayon(&mut self, file: &File) -> io::Result<&mut Self> {
        self.update_file_rayon_with_progress(file, |_| {})
    }

    /// [`update_file_rayon`](Self::update_file_rayon) that tells `progress` how far it is.
    ///
    /// `progress` gets the number of bytes that this call has read, which only grows. It runs after
    /// each read, on any of the threads, so it should be quick.
    ///
    /// # Errors
    ///
    /// As for [`update_file_rayon`](Self::update_file_rayon).
    pub fn update_file_rayon_with_progress(
        &mut self,
        file: &File,
        progress: impl FnMut(u64) + Send,
    ) -> io::Result<&mut Self> {
        read_into_sink(self, file, u64::MAX, never_stopping(progress))?;
        Ok(self)
    }
}

/// Gives `sink` the rest of `file`, or at most `limit` bytes of it, on several threads.
pub(crate) fn read_into_sink(
    sink: &mut dyn Sink,
    file: &File,
    limit: u64,
    progress: impl FnMut(u64) -> ControlFlow<()> + Send,
) -> io::Result<()> {
    read(file, limit, progress, |source| read_source(sink, source))
}

/// Gives `sink` all that `source` has, in whichever way suits it.
fn read_source(sink: &mut dyn Sink, source: &mut FileSource) -> io::Result<()> {
    if source.is_short() {
        return read_into(sink, source);
    }
    if !source.can_be_shared() {
        return read_on_threads(sink, source);
    }
    let to_next_chunk = sink.offset().wrapping_neg() % CHUNK;
    let mut has_more = to_next_chunk == 0 || read_stretch(sink, source, to_next_chunk)?;
    let mut stretch_len = MIN_STRETCH_LEN;
    while has_more {
        let shared_len = read_while_quick(sink, source)?;
        if source.is_short() {
            return read_into(sink, source);
        }
        stretch_len = if shared_len < stretch_len {
            (2 * stretch_len).min(MAX_STRETCH_LEN)
        } else {
            MIN_STRETCH_LEN
        };
        has_more = read_stretch(sink, source, stretch_len)?;
    }
    Ok(())
}

/// Reads on all threads, until reads prove slow or one is short. Gives the number of bytes taken.
fn read_while_quick(sink: &mut dyn Sink, source: &mut FileSource) -> io::Result<u64> {
    let start = sink.offset();
    let pieces = source.pieces()?;
    positioned::read_pieces(sink, |offset, buffer| pieces.read(offset - start, buffer))?;
    let len = sink.offset() - start;
    source.skip(len)?;
    Ok(len)
}

/// Reads `len` bytes on this thread while the others hash, and says whether there were as many.
fn read_stretch(sink: &mut dyn Sink, source: &mut FileSource, len: u64) -> io::Result<bool> {
    let mut stretch = source.take(len);
    read_on_threads(sink, &mut stretch)?;
    Ok(stretch.limit() == 0)
}

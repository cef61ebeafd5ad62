//! The hasher's methods that use threads. `keccak-sponge` cuts up slices and batches.

#[cfg(test)]
pub(crate) mod tests;

use std::io::{self, Read};

use keccak_sponge::internal::{FULL_GROUPS, threads};

use crate::io::{Bounded, Filled, ReadBuffer};
use crate::sink::{Sink, read_into};
use crate::tree::{CHUNK, CHUNK_LEN};
use crate::{Backend, Kt};

const KIB: usize = 1024;

/// A reader gets threads after this much for each element of the vector, which takes a millisecond.
/// Their buffers would cost a shorter one more than they gain.
const SERIAL_LEN_PER_ELEMENT: usize = 1024 * KIB;

/// A piece from a reader should still be in the cache when it is hashed.
const READ_PIECE_LEN: usize = 256 * KIB;

/// Fresh memory costs more than hashing it, so a reader gets small buffers until it has proved long.
const EARLY_PIECE_LEN: usize = FULL_GROUPS * CHUNK_LEN;
const EARLY_PIECES: u64 = 128;

/// One thread reads, and cannot feed more than these. It also caps the buffers at 8 MiB.
const MAX_READ_THREADS: usize = 16;

impl<const N: usize, const ROUNDS: usize> Kt<N, ROUNDS> {
    /// [`update`](Self::update) on several threads.
    ///
    /// It uses the rayon pool that it is called in, or else the global one, and the calling thread
    /// works too. It is safe to call at any size: input under 1 MiB with AVX-512, 512 KiB with AVX2,
    /// or 256 KiB otherwise starts no thread. Memory use does not grow with the input.
    ///
    /// If no thread of the pool comes free, the caller hashes it all. But once one has, a caller
    /// outside the pool waits for the tasks that were queued there before its own. So do not call it
    /// while you hold a lock that those tasks need.
    ///
    /// ```
    /// use kangarootwelve::{Kt128, kt128};
    ///
    /// let large = vec![7; 10_000_000];
    /// assert_eq!(Kt128::new().update_rayon(&large).finalize(), kt128(&large));
    /// ```
    ///
    /// # Panics
    ///
    /// As rayon does, if it needs the global pool and cannot start its threads.
    pub fn update_rayon(&mut self, input: &[u8]) -> &mut Self {
        threads::update(&mut self.staging, &mut self.tree, input);
        self
    }

    /// [`hash_many`](Self::hash_many) on several threads, as [`update_rayon`](Self::update_rayon) uses
    /// them. A small batch starts none, and a long message is itself shared among threads.
    ///
    /// ```
    /// use kangarootwelve::{Kt128, kt128};
    ///
    /// let records = vec![[7; 100]; 50_000];
    /// let mut digests = vec![[0; 32]; records.len()];
    /// Kt128::hash_many_rayon(&records, b"", &mut digests);
    /// assert_eq!(kt128(&[7; 100]), digests[49_999]);
    /// ```
    ///
    /// # Panics
    ///
    /// If there are not as many outputs as messages, or as `update_rayon` does.
    #[track_caller]
    pub fn hash_many_rayon(
        messages: &[impl AsRef<[u8]> + Sync],
        customization: &[u8],
        outputs: &mut [impl AsMut<[u8]> + Send],
    ) {
        threads::hash_many_trees(
            Backend::detect(),
            messages,
            outputs,
            |messages, outputs| Self::hash_many(messages, customization, outputs),
            |message, output| {
                Self::new()
                    .update_rayon(message)
                    .finalize_custom_xof(customization)
                    .squeeze(output);
            },
        );
    }

    /// [`update_reader`](Self::update_reader) on several threads.
    ///
    /// The calling thread reads, front to back, while the pool hashes: see
    /// [`update_rayon`](Self::update_rayon). It starts no thread in the first 8 MiB with AVX-512, 4 MiB
    /// with AVX2, and 2 MiB otherwise. The buffers take 512 KiB for each thread, and at most 8 MiB.
    ///
    /// Called from outside the pool on long input, it cannot return until one of the pool's threads
    /// is free. So do not call it where they all wait for the caller.
    ///
    /// # Errors
    ///
    /// The reader's first error other than `Interrupted`. Every byte read before it is in the
    /// message, so you can reopen the source at [`count`](Self::count) and go on.
    ///
    /// # Panics
    ///
    /// As rayon does, if it needs the global pool and cannot start its threads.
    pub fn update_reader_rayon(&mut self, mut reader: impl Read) -> io::Result<&mut Self> {
        read_on_threads(self, &mut reader)?;
        Ok(self)
    }
}

/// Gives `sink` all that `reader` has. This thread reads, and the pool hashes.
pub(crate) fn read_on_threads(sink: &mut dyn Sink, reader: &mut dyn Read) -> io::Result<()> {
    let mut reader = Bounded(reader);
    // The head ends with a chunk, and every chunk after it is a leaf.
    let mut head = reader.by_ref().take(serial_len(sink) as u64 - sink.offset() % CHUNK);
    read_into(sink, &mut head)?;
    if head.limit() > 0 {
        return Ok(());
    }
    let threads = rayon_core::current_num_threads().min(MAX_READ_THREADS);
    if threads == 1 {
        return read_into(sink, &mut reader);
    }

    let (mut last, mut pieces) = (None, 0);
    let next = |spare: Option<ReadBuffer>| {
        pieces += 1_u64;
        let len = if pieces <= EARLY_PIECES { EARLY_PIECE_LEN } else { READ_PIECE_LEN };
        let spare = spare.filter(|buffer| buffer.capacity() == len);
        let mut buffer = spare.unwrap_or_else(|| ReadBuffer::new(len));
        match buffer.fill(&mut reader) {
            Ok(Filled::Completely) => return Some(buffer),
            outcome => last = Some((buffer, outcome)),
        }
        None
    };
    threads::hash_pieces(sink.leaves(), threads, 2 * threads, next, |chunks, values| {
        sink.take_values(chunks, values)
    })?;
    let (tail, outcome) = last.expect("the pieces end only when the reader does");
    sink.take_bytes(tail.as_ref())?;
    outcome.map(drop)
}

/// The least of a reader that is worth a second thread.
fn serial_len(sink: &dyn Sink) -> usize {
    SERIAL_LEN_PER_ELEMENT * sink.leaves().width().max(2)
}

//! Hashing on several cores: when it pays, and how the input is cut into pieces.

pub(crate) mod pipeline;
pub(crate) mod positioned;
#[cfg(test)]
mod tests;

use std::convert::Infallible;
use std::io::{self, Read};
use std::vec::Vec;

use crate::Kt;
use crate::io::{Checked, Filled, ReadBuffer};
use crate::tree::{CHUNK_LEN, Tree, hash_leaves};

const KIB: usize = 1024;

/// One SIMD lane hashes this in about a millisecond. Waking the pool costs up to a twentieth of that,
/// and gains nothing if the system leaves its threads on the caller's core.
const SERIAL_LEN_PER_LANE: usize = 1024 * KIB;

/// Each further thread needs this much input to repay the time that it takes to wake.
const MIN_LEN_PER_THREAD: usize = 1024 * KIB;

/// Pieces are multiples of the widest group of chunks. They start large, since each costs a hand-over
/// and a cold start, and shrink so that the threads end together.
const MIN_PIECE_LEN: usize = 64 * KIB;
const MAX_PIECE_LEN: usize = 4096 * KIB;

/// A piece from a reader should still be in the cache when it is hashed.
const READ_PIECE_LEN: usize = 256 * KIB;

/// Fresh memory costs more than hashing it, so a reader gets small buffers until it has proved long.
const EARLY_PIECE_LEN: usize = 64 * KIB;
const EARLY_PIECES: u64 = 256;

/// One thread reads, and cannot feed more than these. It also caps the buffers at 8 MiB.
const MAX_READ_THREADS: usize = 16;

impl<const N: usize, const ROUNDS: usize> Kt<N, ROUNDS> {
    /// [`update`](Self::update) on several threads.
    ///
    /// It uses the rayon pool that it is called in, or else the global one, and the calling thread
    /// works too. It is safe to call at any size: short input starts no thread, where short means
    /// under 8 MiB with AVX-512, 4 MiB with AVX2, and 2 MiB otherwise. Memory use does not grow with
    /// the input.
    ///
    /// Called from outside the pool on long input, it cannot return until one of the pool's threads
    /// is free. So do not call it where they all wait for the caller.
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
        let threads = match input.len() {
            len if len < self.serial_len() => 1,
            len => (len / MIN_LEN_PER_THREAD).min(rayon_core::current_num_threads()),
        };
        if threads == 1 {
            return self.update(input);
        }

        let (head, rest) = input.split_at(self.len_to_next_leaf());
        let (mut leaves, tail) = rest.split_at(rest.len() - rest.len() % CHUNK_LEN);
        absorb_pieces(self.flush(head), threads, 4 * threads, |_| {
            let share = (leaves.len() / (2 * threads)).next_multiple_of(MIN_PIECE_LEN);
            let len = share.clamp(MIN_PIECE_LEN, MAX_PIECE_LEN).min(leaves.len());
            leaves.split_off(..len).filter(|piece| !piece.is_empty())
        });
        self.flush(tail);
        self
    }

    /// [`update_reader`](Self::update_reader) on several threads.
    ///
    /// The calling thread reads, front to back, while the pool hashes: see
    /// [`update_rayon`](Self::update_rayon). Short input starts no thread here either. The buffers take
    /// 512 KiB for each thread, and at most 8 MiB.
    ///
    /// # Errors
    ///
    /// The reader's first error other than `Interrupted`. Every byte read before it is in the
    /// message, so you can reopen the source at [`count`](Self::count) and go on.
    ///
    /// # Panics
    ///
    /// As rayon does, if it needs the global pool and cannot start its threads.
    pub fn update_reader_rayon(&mut self, reader: impl Read) -> io::Result<&mut Self> {
        let mut reader = Checked(reader);
        let head_len = self.serial_len() - CHUNK_LEN + self.len_to_next_leaf();
        let mut head = reader.by_ref().take(head_len as u64);
        self.update_reader(&mut head)?;
        if head.limit() > 0 {
            return Ok(self);
        }
        let threads = rayon_core::current_num_threads().min(MAX_READ_THREADS);
        if threads == 1 {
            return self.update_reader(reader);
        }

        let (mut last, mut pieces) = (None, 0);
        absorb_pieces(self.flush(&[]), threads, 2 * threads, |spare| {
            pieces += 1_u64;
            let len = if pieces <= EARLY_PIECES { EARLY_PIECE_LEN } else { READ_PIECE_LEN };
            let spare = spare.filter(|buffer: &ReadBuffer| buffer.capacity() == len);
            let mut buffer = spare.unwrap_or_else(|| ReadBuffer::new(len));
            match buffer.fill(&mut reader) {
                Ok(Filled::Completely) => return Some(buffer),
                outcome => last = Some((buffer, outcome)),
            }
            None
        });
        let (tail, outcome) = last.expect("the pieces end only when the reader does");
        self.flush(tail.as_ref());
        outcome.map(|_| self)
    }

    /// The least input that is worth a second thread.
    fn serial_len(&self) -> usize {
        SERIAL_LEN_PER_LANE * self.tree.width().max(2)
    }

    /// How many bytes complete the current chunk, after which every chunk is a leaf.
    fn len_to_next_leaf(&self) -> usize {
        CHUNK_LEN - (self.count() % CHUNK_LEN as u64) as usize
    }
}

/// Hashes pieces of whole leaves on the pool. The tree must be at the start of a leaf.
fn absorb_pieces<P: AsRef<[u8]> + Send>(
    tree: &mut Tree,
    threads: usize,
    window: usize,
    mut next_piece: impl FnMut(Option<P>) -> Option<P>,
) {
    let (params, backend) = (tree.params(), tree.backend());
    let next = |spare: Option<(P, Vec<u8>)>| {
        let (piece, cvs) = spare.unzip();
        Some((next_piece(piece)?, cvs.unwrap_or_default()))
    };
    let hash = |(piece, cvs): &mut (P, Vec<u8>)| {
        cvs.resize(piece.as_ref().len() / CHUNK_LEN * params.capacity(), 0);
        hash_leaves(params, backend, piece.as_ref(), cvs);
    };
    let Ok(()) = pipeline::in_order(threads, window, next, hash, |(_, cvs)| {
        tree.absorb_cvs(cvs);
        Ok::<(), Infallible>(())
    });
}

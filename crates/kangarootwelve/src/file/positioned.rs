//! Hashing a source that several threads can read at once, such as a file in the kernel's cache.
//!
//! One reader cannot keep up with two cores. Here each thread copies its own piece, and hashes it
//! while it is still in that core's cache.

use std::sync::{Mutex, PoisonError};
use std::vec::Vec;

use keccak_sponge::internal::Tree as _;
use keccak_sponge::internal::threads::in_order;

use crate::Kt;
use crate::io::ReadBuffer;
use crate::tree::CHUNK_LEN;

/// It fits in any core's L2 cache. On Zen 3, sizes from 64 KiB to 1 MiB are equally fast.
pub(super) const PIECE_LEN: usize = 256 * 1024;

/// More would only wait for memory. It also caps the buffers at 8 MiB.
const MAX_THREADS: usize = 32;

/// Appends pieces of a source, on the rayon pool, up to the first that cannot be had whole.
///
/// `read_at` says whether it has filled a buffer from this offset in the message. The caller then
/// reads the rest, from [`Kt::count`] on, and so meets the end or any error itself.
///
/// # Panics
///
/// If the hasher is not at the start of a chunk.
pub(super) fn update_at<const N: usize, const ROUNDS: usize>(
    hasher: &mut Kt<N, ROUNDS>,
    read_at: impl Fn(u64, &mut [u8]) -> bool + Sync,
) {
    let start = hasher.count();
    assert!(start.is_multiple_of(CHUNK_LEN as u64), "the hasher is inside a chunk");

    // The first piece may hold S₀. It also shows whether the source is worth any thread.
    let mut buffer = ReadBuffer::new(PIECE_LEN);
    let Some(first) = buffer.fill_with(|space| read_at(start, space)) else { return };
    let tree = hasher.flush(first);
    let leaves = tree.leaves();

    let mut offset = start;
    let next = |spare: Option<Piece>| {
        offset += PIECE_LEN as u64;
        let new_cvs = || std::vec![0; PIECE_LEN / CHUNK_LEN * N];
        Some(Piece { offset, cvs: spare.map_or_else(new_cvs, |piece| piece.cvs), is_read: false })
    };

    // A stack, so that a thread mostly gets back the buffer that it has just used.
    let buffers = Mutex::new(std::vec![buffer]);
    let buffers = || buffers.lock().unwrap_or_else(PoisonError::into_inner);
    let read_and_hash = |piece: &mut Piece| {
        let spare = buffers().pop();
        let mut buffer = spare.unwrap_or_else(|| ReadBuffer::new(PIECE_LEN));
        if let Some(chunks) = buffer.fill_with(|space| read_at(piece.offset, space)) {
            leaves.hash(chunks, &mut piece.cvs);
            piece.is_read = true;
        }
        buffers().push(buffer);
    };

    let threads = rayon_core::current_num_threads().min(MAX_THREADS);
    let _ends_at_a_gap = in_order(threads, 8 * threads, next, read_and_hash, |piece| {
        piece.is_read.then(|| tree.absorb_values(&piece.cvs)).ok_or(())
    });
}

struct Piece {
    offset: u64,
    cvs: Vec<u8>,
    is_read: bool,
}

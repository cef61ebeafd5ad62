//! Hashing on several cores: when it pays, and how the work is cut into pieces.
//!
//! A *piece* is a run of whole leaves, or of a batch's messages (`batch.rs`), that one thread hashes with SIMD.
//! The calling thread starts on the work alone, and asks meanwhile whether the pool has a thread to
//! spare (`wakeup.rs`). If so, it shares out the rest, and takes the results in order
//! (`pipeline.rs`).

mod batch;
mod pipeline;
#[cfg(test)]
mod tests;
mod wakeup;

use core::convert::Infallible;
use std::vec::Vec;

use keccak_p::internal as keccak;

pub use self::batch::{hash_many, hash_many_trees};
pub use self::pipeline::in_order;
use self::wakeup::Wakeup;
use super::{Leaves, Rope, Staging, Tree};
use crate::Backend;

const KIB: usize = 1024;

/// A thread needs this much input for each element of the vector, to repay the time that it takes to
/// wake. That is about 60 µs of work on any CPU.
const LEN_PER_THREAD_AND_ELEMENT: usize = 64 * KIB;

/// Pieces start large, since it takes time to hand each one to a thread and to fetch its first
/// bytes from memory. They shrink toward the end, so that the threads finish together.
const MIN_PIECE_LEN: usize = 64 * KIB;
const MAX_PIECE_LEN: usize = 4096 * KIB;

/// The most leaves in a piece, which bounds the memory for the values of tiny ones.
const MAX_PIECE_LEAVES: usize = 4096;

/// How many threads `len` bytes are worth. For short input, it does not touch the pool.
fn threads_for(len: usize, backend: Backend) -> usize {
    match len / (LEN_PER_THREAD_AND_ELEMENT * keccak::width(backend).max(2)) {
        0 | 1 => 1,
        most => most.min(rayon_core::current_num_threads()),
    }
}

/// The size of the next piece, when `left` bytes remain.
fn piece_len(left: usize, threads: usize) -> usize {
    (left / (2 * threads)).clamp(MIN_PIECE_LEN, MAX_PIECE_LEN)
}

/// [`Staging::update`] on the rayon pool, if `input` is long enough to gain.
pub fn update(staging: &mut Staging, tree: &mut impl Tree, input: &[u8]) {
    let leaves = tree.leaves();
    let threads = threads_for(input.len(), leaves.backend).min(input.len() / leaves.len);
    if threads <= 1 {
        return staging.update(tree, input);
    }
    // Pieces are whole groups, unless that would leave a thread with none.
    let unit = leaves.len * leaves.widest().min(input.len() / leaves.len / threads);

    // Pieces must start at the edge of a group, so first hash the head, which reaches the next such
    // edge. Then go on alone until a thread of the pool is awake.
    let wakeup = Wakeup::start();
    let position = leaves.len - tree.room_in_chunk() + staging.len();
    let (head, mut rest) = input.split_at(unit - position % unit);
    staging.flush(tree, head);
    while !wakeup.is_awake()
        && let Some(piece) = rest.split_off(..(MIN_PIECE_LEN / 2).next_multiple_of(unit))
    {
        tree.absorb(Rope::new([piece]));
    }

    if wakeup.release() {
        let next = |_| {
            let len =
                piece_len(rest.len(), threads).min(MAX_PIECE_LEAVES.saturating_mul(leaves.len));
            let len = (len.max(unit).min(rest.len()) / unit) * unit;
            rest.split_off(..len).filter(|piece| !piece.is_empty())
        };
        let Ok(()) = hash_pieces(leaves, threads, 4 * threads, next, |_, values| {
            tree.absorb_values(values);
            Ok::<(), Infallible>(())
        });
    }
    staging.flush(tree, rest);
}

/// Hashes pieces of whole leaves on the pool, and gives `finish` each piece and its values in order.
///
/// At most `window` pieces are under way, and `next_piece` gets a finished one to reuse, if there is
/// one.
///
/// # Errors
///
/// The first error of `finish`, after which no piece is started.
pub fn hash_pieces<P: AsRef<[u8]> + Send, E>(
    leaves: Leaves,
    threads: usize,
    window: usize,
    mut next_piece: impl FnMut(Option<P>) -> Option<P>,
    mut finish: impl FnMut(&[u8], &[u8]) -> Result<(), E>,
) -> Result<(), E> {
    let next = |spare: Option<(P, Vec<u8>)>| {
        let (piece, values) = spare.unzip();
        Some((next_piece(piece)?, values.unwrap_or_default()))
    };
    let hash = |(piece, values): &mut (P, Vec<u8>)| {
        values.resize(piece.as_ref().len() / leaves.len * leaves.value_len, 0);
        leaves.hash(piece.as_ref(), values);
    };
    in_order(threads, window, next, hash, |(piece, values)| finish(piece.as_ref(), values))
}

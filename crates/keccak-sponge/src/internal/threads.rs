//! Hashing on several cores: when it pays, and how the work is cut into pieces.
//!
//! A *piece* is a run of whole leaves, or of a batch's messages, that one thread hashes with SIMD.
//! The calling thread starts on the work alone, and asks meanwhile whether the pool has a thread to
//! spare (`wakeup.rs`). If so, it shares out the rest, and takes the results in order
//! (`pipeline.rs`).

mod pipeline;
#[cfg(test)]
mod tests;
mod wakeup;

use core::convert::Infallible;
use core::mem;
use std::vec::Vec;

use keccak_p::internal::{self as keccak, Rate};

pub use self::pipeline::in_order;
use self::wakeup::Wakeup;
use super::{FULL_GROUPS, Leaves, Rope, Staging, Tree};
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

/// Cuts a batch into pieces, and has `hash` take them on the rayon pool, if it is long enough to gain.
///
/// # Panics
///
/// If there are not as many outputs as messages.
#[track_caller]
pub fn hash_many<M: AsRef<[u8]> + Sync, O: AsMut<[u8]> + Send>(
    backend: Backend,
    mut messages: &[M],
    mut outputs: &mut [O],
    hash: impl Fn(&[M], &mut [O]) + Sync,
) {
    assert_eq!(messages.len(), outputs.len(), "each message needs one output");
    // The padding makes even an empty message a block of work.
    let work =
        |message: &M, output: &mut O| message.as_ref().len().max(Rate::MAX) + output.as_mut().len();
    // Estimate the work from a sample. To add it up over millions of messages would take longer than
    // hashing a piece, and the other threads would wait meanwhile.
    let (step, count) = (messages.len().div_ceil(4096).max(1), messages.len());
    let sample = (0..count).step_by(step).map(|index| work(&messages[index], &mut outputs[index]));
    let total = sample.fold(0, usize::saturating_add).saturating_mul(step);
    let threads = threads_for(total, backend).min(count);
    if threads <= 1 {
        return hash(messages, outputs);
    }

    let mean = (total / count).max(1);
    // Splits off the next piece. `len_for` gives its size in bytes, from the bytes that are left.
    let mut take = |len_for: &dyn Fn(usize) -> usize| {
        let wanted = (len_for(messages.len().saturating_mul(mean)) / mean).max(1);
        // Round up to whole groups, unless the messages are so long that a piece has less than one.
        let count =
            if 2 * wanted > FULL_GROUPS { wanted.next_multiple_of(FULL_GROUPS) } else { wanted };
        let count = count.min(messages.len());
        let (piece, piece_outputs);
        (piece, messages) = messages.split_at(count);
        (piece_outputs, outputs) = mem::take(&mut outputs).split_at_mut(count);
        (count > 0).then_some((piece, piece_outputs))
    };

    let wakeup = Wakeup::start();
    while !wakeup.is_awake() {
        let Some((messages, outputs)) = take(&|_| MIN_PIECE_LEN / 2) else { return };
        hash(messages, outputs);
    }
    wakeup.release();
    let next = |_| take(&|left| piece_len(left, threads));
    let hash = |(messages, outputs): &mut (&[M], &mut [O])| hash(messages, outputs);
    let Ok(()) = in_order(threads, 4 * threads, next, hash, |_| Ok::<(), Infallible>(()));
}

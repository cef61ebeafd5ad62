//! What the crates above and the tests need. Any release may change it.

pub use crate::backend::{MAX_GROUP, MAX_WIDTH};
pub use crate::kernel::{Blocks, Ending, Group};
pub use crate::permutations::permute_each;
pub use crate::rate::{Block, Rate};
pub use crate::state::LIES_AS_BYTES;
use crate::storage::PLANE_BYTES;
pub use crate::storage::STATE_BYTES;
pub use crate::upcoming::Upcoming;
use crate::{Backend, State, States, bytes};

/// The most states that a vector of `backend` holds side by side.
#[inline]
pub fn width(backend: Backend) -> usize {
    if MAX_WIDTH == 1 { 1 } else { backend.width() }
}

/// The most messages that `backend` takes as one group.
#[inline]
pub fn widest(backend: Backend) -> usize {
    sliced_width_for(backend, usize::MAX).unwrap_or(width(backend))
}

/// How many states the sliced kernel takes, if `backend` has one and it is the fastest way to permute
/// `count` states.
#[inline]
pub fn sliced_width_for(backend: Backend, count: usize) -> Option<usize> {
    backend.sliced_width_for(count)
}

/// Absorbs one block or more into each state, in the sliced kernel. The states are from [`bytes_mut`].
#[inline]
pub fn absorb_sliced(backend: Backend, states: &mut [&mut [u8]], blocks: &Blocks, rounds: usize) {
    backend.absorb_sliced(states, blocks, rounds);
}

/// A state as [`absorb_sliced`] takes it.
#[inline]
pub fn bytes_mut(state: &mut State) -> &mut [u8] {
    state.as_bytes_mut()
}

/// Absorbs the whole blocks of `input`, permuting after each, and returns the bytes left over.
#[inline]
pub fn absorb<'a>(state: &mut State, input: &'a [u8], rate: Rate, rounds: usize) -> &'a [u8] {
    let absorbed = state.backend.absorb(state.lanes_mut(), input, rate, rounds);
    &input[absorbed..]
}

/// What permuting `state` would make it. This is faster than permuting it and then moving it.
#[inline]
pub fn permuted(state: &State, rounds: usize) -> State {
    State { lanes: state.backend.permuted(&state.lanes, rounds), backend: state.backend }
}

/// Permutes `state`, and fills `output` with its first bytes. The state is then of no more use.
#[inline(always)]
pub fn permute_into(state: &mut State, rounds: usize, output: &mut [u8]) {
    if output.len() <= PLANE_BYTES {
        state.backend.first_plane(state.lanes_mut(), rounds);
    } else {
        state.permute(rounds);
    }
    // A copy would load several lanes at once, and so wait until their stores have reached the cache.
    bytes::extract(&state.lanes, 0, 0, output);
}

/// XORs at most eight bytes into `state`, where they must start before the last lane. It is faster than
/// [`State::add_bytes`], and short enough to be inlined.
#[inline(always)]
pub fn add_word(state: &mut State, offset: usize, input: &[u8]) {
    bytes::add_word(&mut state.lanes, offset, input);
}

/// Hashes as many messages as [`width`] or [`widest`] gives, which must be several, into outputs
/// of one length.
#[inline]
pub fn hash_group(group: &Group, outputs: &mut [&mut [u8]]) {
    let backend = group.start.backend;
    if sliced_width_for(backend, group.inputs.len()).is_some() {
        backend.hash_sliced(group, outputs);
    } else {
        backend.hash_group(group, outputs);
    }
}

/// The lanes of `state`, as [`permute_each`] takes them.
#[inline]
pub fn plain_lanes(state: &State) -> [u64; 25] {
    let mut bytes = [[0; 8]; 25];
    state.extract_bytes(0, bytes.as_flattened_mut());
    bytes.map(u64::from_le_bytes)
}

/// XORs `input` into plain lanes from `offset` on.
#[inline]
pub fn add_plain(lanes: &mut [u64; 25], offset: usize, input: &[u8]) {
    bytes::add_plain(lanes.as_chunks_mut::<1>().0, 0, offset, input);
}

/// Fills `output` with the bytes of plain lanes from `offset` on.
#[inline]
pub fn extract_plain(lanes: &[u64; 25], offset: usize, output: &mut [u8]) {
    // Whole lanes, as in a block, compile to a plain copy.
    if offset.is_multiple_of(8)
        && let (words, []) = output.as_chunks_mut()
    {
        let lanes = &lanes[offset / 8..][..words.len()];
        return words.iter_mut().zip(lanes).for_each(|(word, lane)| *word = lane.to_le_bytes());
    }
    bytes::extract_plain(lanes.as_chunks::<1>().0, 0, offset, output);
}

/// Absorbs blocks into as many states as there are inputs. It may scramble the other states.
#[inline]
pub fn absorb_first<const N: usize>(states: &mut States<N>, blocks: &Blocks, rounds: usize) {
    states.backend.absorb_interleaved(&mut states.lanes, blocks, rounds);
}

/// Permutes the first `count` states. It may scramble the others.
#[inline]
pub fn permute_first<const N: usize>(states: &mut States<N>, count: usize, rounds: usize) {
    states.backend.permute_interleaved(&mut states.lanes, count, rounds);
}

/// Copies `state` to `states[index]`.
pub fn copy_in<const N: usize>(states: &mut States<N>, index: usize, state: &State) {
    for (row, [lane]) in states.lanes.iter_mut().zip(&state.lanes) {
        row[index] = *lane;
    }
}

/// Copies `states[index]` to `state`.
pub fn copy_out<const N: usize>(states: &States<N>, index: usize, state: &mut State) {
    for (row, [lane]) in states.lanes.iter().zip(&mut state.lanes) {
        *lane = row[index];
    }
}

/// Copies `states[from]` to `states[to]`.
pub fn copy_within<const N: usize>(states: &mut States<N>, from: usize, to: usize) {
    for row in &mut states.lanes {
        row[to] = row[from];
    }
}

/// Exchanges a state of one set, given with its index, for a state of another.
pub fn swap<const N: usize>(one: (&mut States<N>, usize), other: (&mut States<N>, usize)) {
    for (one_row, other_row) in one.0.lanes.iter_mut().zip(&mut other.0.lanes) {
        core::mem::swap(&mut one_row[one.1], &mut other_row[other.1]);
    }
}

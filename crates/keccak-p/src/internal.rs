//! What the crates above and the tests need. Any release may change it.

pub use crate::backend::MAX_WIDTH;
pub use crate::kernel::{Blocks, Rate};
pub use crate::permutations::permute_each;
pub use crate::upcoming::Upcoming;
use crate::{Backend, State, States};

/// The most states that `backend` permutes at once.
#[inline]
pub fn width(backend: Backend) -> usize {
    if MAX_WIDTH == 1 { 1 } else { backend.width() }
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
    state.backend.permuted(state, rounds)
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

//! The kernels on states that the caller keeps: each loads them, works in registers, and stores them.

use super::align_spills;
use super::block::{add_block, fetcher};
use crate::rate::Rate;
use crate::round::{Planes, ROUND_CONSTANTS};
use crate::storage::WIDEST;
use crate::upcoming::Upcoming;
use crate::vector::{Vector, advance, load_one};

/// Permutes `W` interleaved states.
///
/// # Safety
///
/// The CPU must have `V`'s features.
#[inline(always)]
pub(crate) unsafe fn permute<V: Vector<W>, const W: usize>(
    lanes: &mut [u64],
    stride: usize,
    count: usize,
) {
    align_spills::<V>();
    // SAFETY: the caller vouches for the CPU.
    let mut state = unsafe { load::<V, W>(lanes, stride) };
    V::rounds(&mut state, &ROUND_CONSTANTS[24 - count..], || ());
    store(&state, lanes, stride);
}

/// Absorbs the whole blocks in the first `len` bytes of each input into `W` interleaved states, and
/// returns how many bytes that was.
///
/// # Safety
///
/// The CPU must have `V`'s features.
#[inline(always)]
pub(crate) unsafe fn absorb<V: Vector<W>, const W: usize>(
    lanes: &mut [u64],
    stride: usize,
    inputs: [&[u8]; W],
    len: usize,
    rate: Rate,
    upcoming: Upcoming,
    count: usize,
) -> usize {
    let mut starts = [core::ptr::null(); W];
    for state in 0..W {
        starts[state] = inputs[state][..len].as_ptr();
    }
    let constants = &ROUND_CONSTANTS[24 - count..];

    align_spills::<V>();
    // SAFETY: the caller vouches for the CPU.
    let mut state = unsafe { load::<V, W>(lanes, stride) };
    let mut done: usize = 0;
    while len - done >= rate.bytes() {
        // SAFETY: each input has `len` bytes, as slicing it checked, and the loop's condition
        // leaves a block of them after `done`.
        unsafe { add_block(&mut state, advance(starts, done), rate) };
        V::rounds(
            &mut state,
            constants,
            fetcher::<V, W>(upcoming.skip(done.saturating_mul(W)), starts[0]),
        );
        done += rate.bytes();
    }
    store(&state, lanes, stride);
    done
}

/// Permutes 1 to `W` states that lie one after another.
///
/// # Safety
///
/// The CPU must have `V`'s features, and be little-endian.
#[inline(always)]
#[allow(dead_code, reason = "some targets have no SIMD back end")]
pub(crate) unsafe fn permute_separate<V: Vector<W>, const W: usize>(
    states: &mut [[u64; 25]],
    count: usize,
) {
    // The elements that have no state of their own compute the first again.
    let mut starts = [states[0].as_ptr().cast::<u8>(); W];
    for (start, state) in starts.iter_mut().zip(&*states) {
        *start = state.as_ptr().cast();
    }

    align_spills::<V>();
    // SAFETY: the caller vouches for the CPU, and lane 24 is the last 8 of a state's 200 bytes.
    let mut state = [[unsafe { load_one::<V, W>(advance(starts, 8 * 24)) }; 5]; 5];
    unrolled!(lane in [0 4 8 12 16 20] {
        // SAFETY: the caller vouches for the CPU, and these four lanes end by lane 23.
        let four = unsafe { V::load_four(advance(starts, 8 * lane)) };
        state.as_flattened_mut()[lane..lane + 4].copy_from_slice(&four);
    });

    V::rounds(&mut state, &ROUND_CONSTANTS[24 - count..], || ());

    let a = state.as_flattened();
    unrolled!(lane in [0 4 8 12 16 20] {
        let rows = V::transpose_four([a[lane], a[lane + 1], a[lane + 2], a[lane + 3]]);
        for (index, row) in rows.iter().enumerate() {
            if let Some(target) = states.get_mut(index) {
                target[lane..lane + 4].copy_from_slice(row);
            }
        }
    });
    for (target, lane) in states.iter_mut().zip(a[24].to_lanes()) {
        target[24] = lane;
    }
}

/// # Safety
///
/// The CPU must have `V`'s features.
#[inline(always)]
unsafe fn load<V: Vector<W>, const W: usize>(lanes: &[u64], stride: usize) -> Planes<V> {
    assert!(stride <= WIDEST && lanes.len() >= 24 * stride + W);
    // SAFETY: the caller vouches for the CPU.
    let mut state = [[unsafe { V::from_lanes([0; W]) }; 5]; 5];
    for (index, vector) in state.as_flattened_mut().iter_mut().enumerate() {
        // SAFETY: the caller vouches for the CPU, and the assertion covers the last lane.
        *vector = unsafe { V::from_lanes(*lanes.as_ptr().add(index * stride).cast()) };
    }
    state
}

#[inline(always)]
fn store<V: Vector<W>, const W: usize>(state: &Planes<V>, lanes: &mut [u64], stride: usize) {
    assert!(stride <= WIDEST && lanes.len() >= 24 * stride + W);
    for (index, vector) in state.as_flattened().iter().enumerate() {
        // SAFETY: the assertion covers the last lane.
        unsafe { *lanes.as_mut_ptr().add(index * stride).cast() = vector.to_lanes() };
    }
}

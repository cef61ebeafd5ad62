//! The permutations as functions on arrays of lanes.

use crate::Backend;
use crate::lane::Lane;
use crate::round::{self, ROUND_CONSTANTS};

/// Keccak-p\[1600, `rounds`\]: the last `rounds` rounds of Keccak-f\[1600\].
///
/// Lane (x, y) is `state[x + 5 * y]`. TurboSHAKE uses 12 rounds, and SHA-3 uses 24.
///
/// A 32-bit CPU converts the lanes to another form and back in every call, so prefer [`State`](crate::State) there.
///
/// ```
/// let mut state = [0; 25];
/// keccak_p::p1600(&mut state, 12);
/// assert_eq!(state[0], 0x8E5E_5438_B9A7_8617);
/// ```
///
/// # Panics
///
/// If `rounds` is not in `1..=24`.
#[track_caller]
pub fn p1600(state: &mut [u64; 25], rounds: usize) {
    permute_each(Backend::detect(), core::array::from_mut(state), rounds);
}

/// [`p1600`] on two states: at once where the CPU can, and in turn elsewhere.
///
/// # Panics
///
/// If `rounds` is not in `1..=24`.
#[track_caller]
pub fn p1600_x2(states: &mut [[u64; 25]; 2], rounds: usize) {
    permute_each(Backend::detect(), states, rounds);
}

/// [`p1600`] on four states, as many at once as the CPU can.
///
/// Each call transposes the states into vectors and back. To permute repeatedly, [`States`] saves
/// that work.
///
/// ```
/// let mut states = [[0; 25], [1; 25], [2; 25], [3; 25]];
/// let mut third = states[2];
/// keccak_p::p1600_x4(&mut states, 12);
/// keccak_p::p1600(&mut third, 12);
/// assert_eq!(states[2], third);
/// ```
///
/// # Panics
///
/// If `rounds` is not in `1..=24`.
///
/// [`States`]: crate::States
#[track_caller]
pub fn p1600_x4(states: &mut [[u64; 25]; 4], rounds: usize) {
    permute_each(Backend::detect(), states, rounds);
}

/// [`p1600`] on eight states, as many at once as the CPU can.
///
/// # Panics
///
/// If `rounds` is not in `1..=24`.
#[track_caller]
pub fn p1600_x8(states: &mut [[u64; 25]; 8], rounds: usize) {
    permute_each(Backend::detect(), states, rounds);
}

/// Keccak-p\[800, `rounds`\]: the last `rounds` rounds of Keccak-f\[800\].
///
/// # Panics
///
/// If `rounds` is not in `1..=22`.
#[track_caller]
#[inline]
pub fn p800(state: &mut [u32; 25], rounds: usize) {
    permute_narrow(state, rounds, 22);
}

/// Keccak-p\[400, `rounds`\]: the last `rounds` rounds of Keccak-f\[400\].
///
/// # Panics
///
/// If `rounds` is not in `1..=20`.
#[track_caller]
#[inline]
pub fn p400(state: &mut [u16; 25], rounds: usize) {
    permute_narrow(state, rounds, 20);
}

/// Keccak-p\[200, `rounds`\]: the last `rounds` rounds of Keccak-f\[200\].
///
/// # Panics
///
/// If `rounds` is not in `1..=18`.
#[track_caller]
#[inline]
pub fn p200(state: &mut [u8; 25], rounds: usize) {
    permute_narrow(state, rounds, 18);
}

/// [`p1600`] on each state, with a chosen back end.
#[track_caller]
#[inline]
pub fn permute_each(backend: Backend, states: &mut [[u64; 25]], rounds: usize) {
    check_rounds(rounds, 24);
    backend.permute_separate(states, rounds);
}

/// This is generic and its callers are `#[inline]`, so only a program that uses a narrow permutation
/// spends the seconds that it takes to compile one.
#[track_caller]
#[inline(never)]
fn permute_narrow<L: Lane>(state: &mut [L; 25], rounds: usize, full_rounds: usize) {
    check_rounds(rounds, full_rounds);
    let (planes, _) = state.as_chunks_mut();
    let planes = planes.try_into().expect("25 lanes are five planes");
    round::rounds(planes, &ROUND_CONSTANTS[full_rounds - rounds..full_rounds], || ());
}

#[track_caller]
#[inline]
pub(crate) fn check_rounds(rounds: usize, full_rounds: usize) {
    assert!(
        (1..=full_rounds).contains(&rounds),
        "this permutation has 1 to {full_rounds} rounds, not {rounds}"
    );
}

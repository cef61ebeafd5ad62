//! The kernels for one state, whose lanes [lag](super::lagging) from the first block to the last.

use super::in_place::{InPlace, parts};
use super::lagging::Lagging;
use crate::kernel::Single;
use crate::lane::Lane;
use crate::rate::Rate;
use crate::round::{Planes, ROUND_CONSTANTS, five};
use crate::storage::Lanes;

pub(super) const KERNEL: Single = Single { permute, permuted, first_plane: permute, absorb };

fn permute(state: &mut [u64; 25], count: usize) {
    let mut lanes = load(state);
    rounds(&mut lanes, count);
    store(&lanes, state);
}

fn permuted(state: &Lanes<1>, count: usize) -> Lanes<1> {
    let (mut lanes, mut result) = (load(state.as_flattened()), [[0]; 25]);
    rounds(&mut lanes, count);
    store(&lanes, result.as_flattened_mut());
    result
}

fn absorb(state: &mut [u64; 25], input: &[u8], rate: Rate, count: usize) -> usize {
    let (mut lanes, mut rest) = (load(state), input);
    while let Some(block) = rest.split_off(..rate.bytes()) {
        let words = block.as_chunks().0;
        macro_rules! add {
            ($($lane:literal)+) => {$(
                let word = Lagging::lagged::<{ $lane % 5 }, { $lane / 5 }>(u64::from_le_bytes(words[$lane]));
                lanes[$lane / 5][$lane % 5] = lanes[$lane / 5][$lane % 5].xor(word);
            )+};
        }
        // Every rate is the one before it and a few lanes more.
        add!(0 1 2 3 4 5 6 7 8);
        if rate.bytes() >= Rate::Bytes104.bytes() {
            add!(9 10 11 12);
        }
        if rate.bytes() >= Rate::Bytes136.bytes() {
            add!(13 14 15 16);
        }
        match rate {
            Rate::Bytes168 => {
                add!(17 18 19 20);
            }
            Rate::Bytes144 => {
                add!(17);
            }
            Rate::Bytes72 | Rate::Bytes104 | Rate::Bytes136 => {}
        }
        rounds(&mut lanes, count);
    }
    store(&lanes, state);
    input.len() - rest.len()
}

#[inline(always)]
fn rounds(lanes: &mut Planes<Lagging>, count: usize) {
    let mut lone = InPlace::new(lanes, &ROUND_CONSTANTS[24 - count..]);
    while lone.has_rounds_left() {
        // SAFETY: a round is left.
        unsafe { parts!(lone: 0 1 2 3 4 5 6 7 8 9 10 11) };
    }
}

#[inline(always)]
fn load(state: &[u64]) -> Planes<Lagging> {
    five!(Y => five!(X => Lagging::lagged::<X, Y>(state[X + 5 * Y])))
}

#[inline(always)]
fn store(lanes: &Planes<Lagging>, state: &mut [u64]) {
    five!(Y => five!(X => state[X + 5 * Y] = lanes[Y][X].plain::<X, Y>()));
}

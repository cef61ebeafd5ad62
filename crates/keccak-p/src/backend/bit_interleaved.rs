//! One state in 32-bit registers, in the form that [`crate::bit_interleaving`] describes.
//!
//! These CPUs have too few registers for the shared round, which would spill most of what it
//! computes. This one works in place, five words at a time, and is in flash only once.

mod word;

use self::word::{read, read_lane, renew, settle, write};
use super::Code;
use crate::bit_interleaving::{Halves, Origin, add_lanes, lag, origin};
use crate::kernel::{Single, on_a_copy};
use crate::rate::Rate;
use crate::round::ROUND_CONSTANTS;

pub(super) const BIT_INTERLEAVED: Code = Code {
    name: "bit-interleaved",
    is_supported: || true,
    single: Single {
        permute,
        permuted: |state, rounds| on_a_copy(permute, state, rounds),
        first_plane: permute,
        absorb,
    },
    wide: &[],
    hash_group: None,
    has_sliced: false,
};

const CONSTANTS: [Halves; 24] = {
    let mut constants = [[0; 2]; 24];
    let mut step = 0;
    while step < 24 * 64 {
        let (round, bit) = (step / 64, step % 64);
        constants[round][bit % 2] |= ((ROUND_CONSTANTS[round] >> bit) as u32 & 1) << (bit / 2);
        step += 1;
    }
    constants
};

/// The order in which a round writes its result, as (plane, half). No order has a smaller sum of
/// words to set aside before they are overwritten (22) and words of θ's effect to reload (14).
const STEPS: [(usize, usize); 10] =
    [(0, 0), (1, 1), (4, 0), (0, 1), (2, 1), (3, 0), (4, 1), (1, 0), (3, 1), (2, 0)];

/// `realign!(word, from => to)` turns a word that lags by `from` into one that lags by `to`.
macro_rules! realign {
    ($word:expr, $from:expr => $to:expr) => {
        u32::rotate_left($word, const { (32 + $from - $to) % 32 })
    };
}

fn absorb(state: &mut [u64; 25], input: &[u8], rate: Rate, rounds: usize) -> usize {
    let mut rest = input;
    while let Some(block) = rest.split_off(..rate.bytes()) {
        add_lanes::<1>(state.as_chunks_mut().0, 0, block.as_chunks().0);
        permute(state, rounds);
    }
    input.len() - rest.len()
}

#[inline(never)]
fn permute(mut state: &mut [u64; 25], rounds: usize) {
    let mut constants = &CONSTANTS[24 - rounds..];
    while let [constant, rest @ ..] = constants {
        state = round(state, constant);
        constants = rest;
    }
}

#[inline(always)]
fn round<'a>(mut state: &'a mut [u64; 25], constant: &Halves) -> &'a mut [u64; 25] {
    // The compiler keeps only those words of this copy that a step reads.
    let mut before = [[0; 2]; 25];
    let c = [
        parity::<0>(state, &mut before),
        parity::<1>(state, &mut before),
        parity::<2>(state, &mut before),
        parity::<3>(state, &mut before),
        parity::<4>(state, &mut before),
    ];
    let d = [
        effect(c[4], c[1]),
        effect(c[0], c[2]),
        effect(c[1], c[3]),
        effect(c[2], c[4]),
        effect(c[3], c[0]),
    ];
    macro_rules! steps {
        ($($step:literal)+) => {$( state = renew(state); step::<$step>(state, &before, &d, constant); )+};
    }
    steps!(0 1 2 3 4 5 6 7 8 9);
    renew(state)
}

/// The parity of column `X`, which is also copied to `before`.
#[inline(always)]
fn parity<const X: usize>(state: &[u64; 25], before: &mut [Halves; 25]) -> Halves {
    before[X] = read_lane(state, X);
    // The sums lag as the first lane does, so that each XOR rotates only one operand.
    let [mut even, mut odd] = before[X];
    macro_rules! add {
        ($($lane:expr),+) => {$(
            before[$lane] = read_lane(state, $lane);
            even = settle(even ^ realign!(before[$lane][0], lag($lane, 0) => lag(X, 0)));
            odd = settle(odd ^ realign!(before[$lane][1], lag($lane, 1) => lag(X, 1)));
        )+};
    }
    add!(X + 5, X + 10, X + 15, X + 20);
    [realign!(even, lag(X, 0) => 0), realign!(odd, lag(X, 1) => 0)]
}

/// θ's effect, from the parities of the two neighbouring columns: `left ^ (right <<< 1)`.
#[inline(always)]
fn effect(left: Halves, right: Halves) -> Halves {
    [settle(left[0] ^ realign!(right[1], 1 => 0)), settle(left[1] ^ right[0])]
}

/// Writes one half of each lane in one plane of the result.
#[inline(always)]
fn step<const STEP: usize>(
    state: &mut [u64; 25],
    before: &[Halves; 25],
    d: &[Halves; 5],
    constant: &Halves,
) {
    // θ, ρ and π. Each word lags as the one that will be stored in its place.
    macro_rules! gather {
        ($($x:literal)+) => {[$({
            let Origin { lane, half, .. } = const { source(STEP, $x) };
            let word = if const { is_overwritten(source(STEP, $x), STEP) } {
                before[lane][half]
            } else {
                read(state, lane, half)
            };
            let word = realign!(word, lag(source(STEP, $x).lane, source(STEP, $x).half) => 0);
            settle(realign!(word ^ d[lane % 5][half], source(STEP, $x).rotation => lag_at(STEP, $x)))
        }),+]};
    }
    let b = gather!(0 1 2 3 4);

    // χ and ι.
    let (y, half) = const { STEPS[STEP] };
    macro_rules! scatter {
        ($($x:literal)+) => {$(
            let next = realign!(b[($x + 1) % 5], lag_at(STEP, $x + 1) => lag_at(STEP, $x + 2));
            let and_not = b[($x + 2) % 5] & !next;
            let word = b[$x] ^ realign!(and_not, lag_at(STEP, $x + 2) => lag_at(STEP, $x));
            let iota = if ($x, y) == (0, 0) { constant[half] } else { 0 };
            write(state, $x + 5 * y, half, word ^ iota);
        )+};
    }
    scatter!(0 1 2 3 4);
}

/// What ρ and π bring to column `x` in this step.
const fn source(step: usize, x: usize) -> Origin {
    origin(x + 5 * STEPS[step].0, STEPS[step].1)
}

/// The lag of what this step writes to column `x`, modulo 5.
const fn lag_at(step: usize, x: usize) -> u32 {
    lag(x % 5 + 5 * STEPS[step].0, STEPS[step].1)
}

/// Whether a step before this one writes over `word`.
const fn is_overwritten(word: Origin, step: usize) -> bool {
    step > 0
        && (STEPS[step - 1].0 == word.lane / 5 && STEPS[step - 1].1 == word.half
            || is_overwritten(word, step - 1))
}

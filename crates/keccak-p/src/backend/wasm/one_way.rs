//! One state, in 64-bit integers, which have a rotation but no and-not.
//!
//! Six lanes are kept complemented during the rounds, which spares χ most of its NOTs.

use super::source_column;
use crate::kernel::{Single, on_a_copy};
use crate::rate::Rate;
use crate::round::{Planes, RHO, ROUND_CONSTANTS};

pub(in crate::backend) const KERNEL: Single = Single {
    permute,
    permuted: |state, rounds| on_a_copy(permute, state, rounds),
    first_plane: permute,
    absorb,
};

/// Bit `x + 5y` is set if lane (x, y) is kept complemented.
const COMPLEMENTED: u32 = 1 << 1 | 1 << 2 | 1 << 8 | 1 << 12 | 1 << 17 | 1 << 20;

fn absorb(state: &mut [u64; 25], input: &[u8], rate: Rate, rounds: usize) -> usize {
    let mut rest = input;
    while let Some(block) = rest.split_off(..rate.bytes()) {
        for (lane, bytes) in state.iter_mut().zip(block.as_chunks().0) {
            *lane ^= u64::from_le_bytes(*bytes);
        }
        permute(state, rounds);
    }
    input.len() - rest.len()
}

#[inline(never)]
fn permute(state: &mut [u64; 25], rounds: usize) {
    let mut a = five!(y => five!(x => flip(state[x + 5 * y], is_complemented(x, y))));
    // One round a turn: V8 spills more in a longer loop.
    for &constant in &ROUND_CONSTANTS[24 - rounds..] {
        a = round(&a, constant);
    }
    five!(y => five!(x => state[x + 5 * y] = flip(a[y][x], is_complemented(x, y))));
}

#[inline(always)]
fn round(a: &Planes<u64>, constant: u64) -> Planes<u64> {
    let c = five!(x => a[0][x] ^ a[1][x] ^ a[2][x] ^ a[3][x] ^ a[4][x]);
    let d = five!(x => c[(x + 4) % 5] ^ c[(x + 1) % 5].rotate_left(1));
    let mut e = five!(y => {
        let b = five!(x => {
            let column = source_column(x, y);
            let lane = (a[x][column] ^ d[column]).rotate_left(RHO[x][column] as u32);
            (lane, is_complemented(column, x) ^ is_effect_complemented(column))
        });
        five!(x => chi(b[x], b[(x + 1) % 5], b[(x + 2) % 5], is_complemented(x, y)))
    });
    e[0][0] ^= constant;
    e
}

/// `lane ^ (!next & after)`, complemented if `wanted`. Each operand comes with whether it is
/// complemented. The flags are constants, so the branches are gone at run time.
#[inline(always)]
fn chi(lane: (u64, bool), next: (u64, bool), after: (u64, bool), wanted: bool) -> u64 {
    let must_flip = lane.1 != wanted;
    match (next.1, after.1) {
        (true, false) => flip(lane.0, must_flip) ^ (next.0 & after.0),
        (false, true) => flip(lane.0, !must_flip) ^ (next.0 | after.0),
        (both, _) if must_flip => lane.0 ^ (flip(next.0, both) | flip(after.0, !both)),
        (both, _) => lane.0 ^ (flip(next.0, !both) & flip(after.0, both)),
    }
}

#[inline(always)]
fn is_complemented(x: usize, y: usize) -> bool {
    COMPLEMENTED >> (x + 5 * y) & 1 == 1
}

/// Whether θ's effect on column `x` sums an odd number of complemented lanes.
#[inline(always)]
fn is_effect_complemented(x: usize) -> bool {
    const COLUMN: u32 = 1 | 1 << 5 | 1 << 10 | 1 << 15 | 1 << 20;
    let neighbours = COLUMN << ((x + 4) % 5) | COLUMN << ((x + 1) % 5);
    (COMPLEMENTED & neighbours).count_ones() % 2 == 1
}

#[inline(always)]
fn flip(lane: u64, complement: bool) -> u64 {
    if complement { !lane } else { lane }
}

//! The round of FIPS 202, section 3, on sliced states in memory.
//!
//! A round makes word 0 of all 25 lanes, a plane at a time, and then words 1, 2 and 3. The parities of that
//! word's columns stay in registers meanwhile. So it ends with θ's effects for the next round, and stores
//! them beside the lanes.
//!
//! Whole rounds are in assembly (`backend/x86/sliced/text.rs`), since the compiler would spill. This file has
//! the same steps in Rust, for the parts of a round that are needed before the first and for the last.

use core::mem::offset_of;

use super::word::Word;
use crate::round::{RHO, ROUND_CONSTANTS};

/// The four words of a lane.
pub(crate) type Lane<V> = [V; 4];

/// The 25 lanes, and a spare one because lanes are moved in and out in pairs.
pub(crate) type Lanes<V> = [Lane<V>; 26];

#[repr(C, align(64))]
pub(crate) struct States<V> {
    pub(super) lanes: Lanes<V>,
    /// θ's effect on each column of these lanes.
    effects: [Lane<V>; 5],
}

impl<V> States<V> {
    /// How many lanes come before the effects.
    pub(crate) const FIRST_EFFECT: usize = offset_of!(Self, effects) / size_of::<Lane<V>>();
}

/// `parities[j][x]` is word j of the parity of column x.
type Parities<V> = [[V; 5]; 4];

/// A round's constant as the words of a lane. All the bits of a byte are alike, and so are the rows.
pub(crate) type Constant = Lane<[[u8; 16]; 2]>;

pub(super) static CONSTANTS: Aligned<[Constant; 24]> = {
    let (mut words, mut bit) = ([[[[0; 16]; 2]; 4]; 24], 0);
    while bit < 24 * 64 {
        let (round, z) = (bit / 64, bit % 64);
        let byte = 0xFF * (ROUND_CONSTANTS[round] >> z & 1) as u8;
        words[round][z % 4][0][z / 4] = byte;
        words[round][z % 4][1][z / 4] = byte;
        bit += 1;
    }
    Aligned(words)
};

#[repr(align(64))]
pub(crate) struct Aligned<T>(pub(crate) T);

/// A constant has bits only where z is one less than a power of two, and no such z is in this word.
pub(crate) const WORD_WITHOUT_IOTA: usize = 2;

/// Word `j` of a lane that is rotated by `r`: which word of the lane it is, and how far that is turned.
#[inline(always)]
pub(crate) const fn rotated(j: usize, r: usize) -> (usize, usize) {
    ((j + 64 - r) % 4, (r + 3 - j) / 4 % 16)
}

/// The part of a last round that a digest needs. The other planes of `to` have no meaning after it.
#[inline(always)]
pub(super) fn first_plane<V: Word>(from: &States<V>, to: &mut States<V>, constant: &Constant) {
    unrolled!(j in [0 1 2 3] { word_of_first_plane(from, to, j, constant); });
}

/// Makes word `j` of each lane of plane 0.
#[inline(always)]
fn word_of_first_plane<V: Word>(
    from: &States<V>,
    to: &mut States<V>,
    j: usize,
    constant: &Constant,
) {
    let mut b = [from.lanes[0][0]; 5];
    // θ, ρ and π. Lane (x, y) of the result comes from lane (x + 3y, x), and here y is 0.
    unrolled!(x in [0 1 2 3 4] {
        let (word, turn) = rotated(j, RHO[x][x] as usize);
        b[x] = from.lanes[x + 5 * x][word].xor(from.effects[x][word]).turn(turn);
    });
    let mut a = b;
    // χ.
    unrolled!(x in [0 1 2 3 4] { a[x] = b[x].xor(b[(x + 1) % 5].and_not(b[(x + 2) % 5])); });
    // ι.
    if j != WORD_WITHOUT_IOTA {
        a[0] = a[0].xor(a[0].splat(&constant[j][0]));
    }
    unrolled!(x in [0 1 2 3 4] { to.lanes[x][j] = a[x]; });
}

/// Brings the effects up to date, after the lanes have been changed by something other than a round.
#[inline(always)]
pub(super) fn find_effects<V: Word>(states: &mut States<V>) {
    states.lanes[0][0].apart(
        #[inline(always)]
        move || {
            let mut parities = [[states.lanes[0][0]; 5]; 4];
            unrolled!(j in [0 1 2 3] { parities[j] = parities_of_word(&states.lanes, j); });
            unrolled!(j in [0 1 2 3] { store_effects(states, &parities, j); });
        },
    );
}

#[inline(always)]
fn parities_of_word<V: Word>(lanes: &Lanes<V>, j: usize) -> [V; 5] {
    let mut parities = [lanes[0][j]; 5];
    unrolled!(x in [0 1 2 3 4] {
        let below = lanes[x][j].xor(lanes[x + 5][j]).xor(lanes[x + 10][j]);
        parities[x] = below.xor(lanes[x + 15][j]).xor(lanes[x + 20][j]);
    });
    parities
}

/// Word `j` of θ's effects: the parity of the column before, and that of the column after rotated by 1.
#[inline(always)]
fn store_effects<V: Word>(states: &mut States<V>, parities: &Parities<V>, j: usize) {
    let (word, turn) = rotated(j, 1);
    unrolled!(x in [0 1 2 3 4] {
        states.effects[x][j] = parities[j][(x + 4) % 5].xor(parities[word][(x + 1) % 5].turn(turn));
    });
}

//! The round of FIPS 202, section 3, on sliced states in memory.
//!
//! It makes word 0 of all 25 lanes, a plane at a time, and then words 1, 2 and 3. The parities of that
//! word's columns stay in registers meanwhile. So a round ends with θ's effects for the next one, and
//! stores them beside the lanes.

use core::hint::black_box;
use core::mem::offset_of;

use super::word::Word;
use super::work::Work;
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

/// The rows of the target's widest word.
const ROWS: usize = if cfg!(target_arch = "x86_64") { 2 } else { 1 };

/// A round's constant as the words of a lane. All the bits of a byte are alike, and so are the rows.
pub(crate) type Constant = Lane<[[u8; 16]; ROWS]>;

pub(super) static CONSTANTS: Aligned<[Constant; 24]> = {
    let (mut words, mut bit) = ([[[[0; 16]; ROWS]; 4]; 24], 0);
    while bit < 24 * 64 {
        let (round, z) = (bit / 64, bit % 64);
        let byte = 0xFF * (ROUND_CONSTANTS[round] >> z & 1) as u8;
        words[round][z % 4][0][z / 4] = byte;
        words[round][z % 4][ROWS - 1][z / 4] = byte;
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

/// Runs a round for each constant.
#[inline(always)]
pub(super) fn rounds<V: Word<W>, const W: usize>(work: &mut Work<V>, constants: &[Constant]) {
    work.states.lanes[0][0].apart(
        #[inline(always)]
        move || {
            // Any word will do for what is written before it is read.
            let mut parities = [[work.states.lanes[0][0]; 5]; 4];
            for constant in constants {
                round(work.states, work.spare, constant, &mut parities);
                work.count_rounds(1);
            }
        },
    );
}

/// ι ∘ χ ∘ π ∘ ρ ∘ θ.
#[inline(always)]
fn round<V: Word<W>, const W: usize>(
    from: &States<V>,
    to: &mut States<V>,
    constant: &Constant,
    parities: &mut Parities<V>,
) {
    unrolled!(j in [0 1 2 3] {
        unrolled!(y in [0 1 2 3 4] {
            let plane = plane(from, to, y, j, constant);
            parities[j] = if y == 0 { plane } else { xor(parities[j], plane) };
        });
        store_now(parities);
        if j > 0 {
            store_effects(to, parities, j);
        }
    });
    store_effects(to, parities, 0);
}

/// The part of a last round that a digest needs. The other planes of `to` have no meaning after it.
#[inline(always)]
pub(super) fn first_plane<V: Word<W>, const W: usize>(
    from: &States<V>,
    to: &mut States<V>,
    constant: &Constant,
) {
    unrolled!(j in [0 1 2 3] { plane(from, to, 0, j, constant); });
}

/// Makes word `j` of each lane of plane `y`. It stores those, and returns them too.
#[inline(always)]
fn plane<V: Word<W>, const W: usize>(
    from: &States<V>,
    to: &mut States<V>,
    y: usize,
    j: usize,
    constant: &Constant,
) -> [V; 5] {
    let mut b = [from.lanes[0][0]; 5];
    // θ, ρ and π. Lane (x, y) of the result comes from lane (x + 3y, x).
    unrolled!(x in [0 1 2 3 4] {
        let column = (x + 3 * y) % 5;
        let (word, turn) = rotated(j, RHO[x][column] as usize);
        b[x] = from.lanes[column + 5 * x][word].xor(from.effects[column][word]).turn(turn);
    });
    let mut a = b;
    // χ.
    unrolled!(x in [0 1 2 3 4] { a[x] = b[x].xor(b[(x + 1) % 5].and_not(b[(x + 2) % 5])); });
    // ι.
    if y == 0 && j != WORD_WITHOUT_IOTA {
        a[0] = a[0].xor(a[0].splat(&constant[j][0]));
    }
    unrolled!(x in [0 1 2 3 4] { to.lanes[x + 5 * y][j] = a[x]; });
    a
}

#[inline(always)]
fn xor<V: Word<W>, const W: usize>(mut plane: [V; 5], other: [V; 5]) -> [V; 5] {
    unrolled!(x in [0 1 2 3 4] { plane[x] = plane[x].xor(other[x]); });
    plane
}

/// Brings the effects up to date, after the lanes have been changed by something other than a round.
#[inline(always)]
pub(super) fn find_effects<V: Word<W>, const W: usize>(states: &mut States<V>) {
    states.lanes[0][0].apart(
        #[inline(always)]
        move || {
            let mut parities = [[states.lanes[0][0]; 5]; 4];
            unrolled!(j in [0 1 2 3] {
                parities[j] = parities_of_word(&states.lanes, j);
                store_now(&mut parities);
            });
            unrolled!(j in [0 1 2 3] { store_effects(states, &parities, j); });
        },
    );
}

#[inline(always)]
fn parities_of_word<V: Word<W>, const W: usize>(lanes: &Lanes<V>, j: usize) -> [V; 5] {
    let mut parities = [lanes[0][j]; 5];
    unrolled!(x in [0 1 2 3 4] {
        let below = lanes[x][j].xor(lanes[x + 5][j]).xor(lanes[x + 10][j]);
        parities[x] = below.xor(lanes[x + 15][j]).xor(lanes[x + 20][j]);
    });
    parities
}

/// V8 puts off each XOR until its result is needed, and meanwhile spills every lane that goes into it.
/// A store needs the result.
#[inline(always)]
fn store_now<V>(parities: &mut Parities<V>) {
    if cfg!(target_arch = "wasm32") {
        black_box(parities);
    }
}

/// Word `j` of θ's effects: the parity of the column before, and that of the column after rotated by 1.
#[inline(always)]
fn store_effects<V: Word<W>, const W: usize>(
    states: &mut States<V>,
    parities: &Parities<V>,
    j: usize,
) {
    let (word, turn) = rotated(j, 1);
    unrolled!(x in [0 1 2 3 4] {
        states.effects[x][j] = parities[j][(x + 4) % 5].xor(parities[word][(x + 1) % 5].turn(turn));
    });
}

//! Between the byte order of FIPS 202 and the sliced layout.
//!
//! A row of 16 bytes holds two lanes of one state, A and B, so lanes are converted in *pairs*. A *staged*
//! pair is eight words, of which word s has those bytes of state s. A second row is for state s + 8, and
//! goes through the same steps. In FIPS 202, bit b of byte i of a lane is z = 8i + b.
//!
//! 1. In every byte, the word's index and the bit's change places. Word b then has, of all eight states:
//!
//!    ```text
//!    word b       | A, z = b     | A, z = b + 8  | … | B, z = b     | B, z = b + 8  | … |
//!    word b + 4   | A, z = b + 4 | A, z = b + 12 | … | B, z = b + 4 | B, z = b + 12 | … |
//!    ```
//!
//! 2. Those two words are *zipped*: their bytes are taken in turn. The first halves give z = b, b + 4,
//!    b + 8, … of A, which is its word b in the sliced layout. The second halves give that word of B.

use core::hint::black_box;

use super::round::Lane;
use super::word::Word;

/// Two lanes, or before they are sliced, 16 bytes of each state.
pub(crate) type Pair<V> = [V; 8];

#[inline(always)]
pub(crate) fn pairs_mut<V>(lanes: &mut [Lane<V>]) -> &mut [Pair<V>] {
    lanes.as_flattened_mut().as_chunks_mut().0
}

#[inline(always)]
pub(super) fn xor<V: Word>(mut pair: Pair<V>, other: Pair<V>) -> Pair<V> {
    unrolled!(word in [0 1 2 3 4 5 6 7] { pair[word] = pair[word].xor(other[word]); });
    pair
}

/// Turns a staged pair into its two lanes.
#[inline(always)]
pub(super) fn slice<V: Word>(staged: Pair<V>) -> Pair<V> {
    let by_bit = transpose_bits(staged);
    let mut lanes = by_bit;
    unrolled!(j in [0 1 2 3] { [lanes[j], lanes[4 + j]] = by_bit[j].zip(by_bit[j + 4]); });
    lanes
}

/// The inverse of [`slice`].
#[inline(always)]
pub(super) fn unslice<V: Word>(lanes: Pair<V>) -> Pair<V> {
    let mut by_bit = lanes;
    unrolled!(j in [0 1 2 3] { [by_bit[j], by_bit[j + 4]] = V::unzip([lanes[j], lanes[4 + j]]); });
    transpose_bits(by_bit)
}

/// In every byte, bit b of word s becomes bit s of word b.
///
/// Each of three stages exchanges one binary digit of b for that of s.
#[inline(always)]
fn transpose_bits<V: Word>(mut words: Pair<V>) -> Pair<V> {
    const WITHOUT_DIGIT: [[u8; 16]; 3] = [[0b0101_0101; 16], [0b0011_0011; 16], [0b0000_1111; 16]];
    // If the compiler knows the masks, it makes of each swap one that has an operation more.
    let masks = black_box(&WITHOUT_DIGIT);
    unrolled!(stage in [0 1 2] { words = exchange(words, 1 << stage, words[0].splat(&masks[stage])); });
    words
}

/// One stage of [`transpose_bits`], for the digit whose value is `distance`. Of two words that far apart,
/// the first gives its bits that have this digit, and the second those that do not.
#[inline(always)]
fn exchange<V: Word>(mut words: Pair<V>, distance: usize, mask: V) -> Pair<V> {
    unrolled!(swap in [0 1 2 3] {
        let first = swap / distance * 2 * distance + swap % distance;
        let (low, high) = (words[first], words[first + distance]);
        let difference = low.shift_down(distance).xor(high).and(mask);
        words[first] = low.xor(difference.shift_up(distance));
        words[first + distance] = high.xor(difference);
    });
    words
}

/// Slices a pair that is the same in every state. That needs no transposition, since each bit only
/// becomes a whole byte.
#[inline(always)]
pub(super) fn slice_shared<V: Word>(row: V) -> Pair<V> {
    // Each byte of these has four consecutive z of a lane in its low bits.
    let (nibbles, mut lanes) = (row.zip(row.shift_down(4)), [row; 8]);
    unrolled!(word in [0 1 2 3 4 5 6 7] {
        lanes[word] = nibbles[word / 4].shift_up(7 - word % 4).spread_top_bits();
    });
    lanes
}

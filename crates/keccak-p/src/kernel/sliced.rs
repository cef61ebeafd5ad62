//! The sliced kernel: many states, laid out so that a rotation only moves bytes.
//!
//! The other kernels keep a whole lane in each element of a vector. Where the CPU cannot rotate an
//! element, as with AVX2, each rotation is two shifts and an OR, which is nearly half of the round.
//!
//! # The layout
//!
//! Here the eight bits of a byte belong to eight different states. So each of a lane's 64 positions,
//! the z of FIPS 202, is a whole byte. Those bytes are dealt out to four *words* of 16 bytes:
//!
//! ```text
//!            byte 0   byte 1   byte 2       byte 15
//! word 0   |  z = 0 |  z = 4 |  z = 8 | … | z = 60 |
//! word 1   |  z = 1 |  z = 5 |  z = 9 | … | z = 61 |
//! word 2   |  z = 2 |  z = 6 | z = 10 | … | z = 62 |
//! word 3   |  z = 3 |  z = 7 | z = 11 | … | z = 63 |
//!
//! A[x, y, z] of state s  =  bit s of byte z / 4 of word z % 4 of lane x + 5y,  for s < 8
//! ```
//!
//! A 256-bit register has two such *rows* of 16 bytes. In the second, bit s is of state s + 8.
//!
//! # The round
//!
//! χ, ι and θ's XORs treat every z alike, so they work on words as they would on lanes. Only the
//! rotations in θ and ρ change. To rotate by r is to move position z to z + r. To *turn* a word by n is
//! to move byte i of each row to byte (i + n) mod 16, and so z to z + 4n. Word j of a rotated lane is
//! therefore word (j − r) mod 4 of the lane, turned by ⌈(r − j) / 4⌉. For r = 6:
//!
//! ```text
//! word 0 of the result, z = 0, 4, 8, …   is z = 58, 62, 2, …:  word 2, turned by 2 bytes
//! word 1 of the result, z = 1, 5, 9, …   is z = 59, 63, 3, …:  word 3, turned by 2 bytes
//! word 2 of the result, z = 2, 6, 10, …  is z = 60, 0, 4, …:   word 0, turned by 1 byte
//! word 3 of the result, z = 3, 7, 11, …  is z = 61, 1, 5, …:   word 1, turned by 1 byte
//! ```
//!
//! To choose a word costs nothing, and to turn it is one shuffle. A round then takes 124 operations
//! for each four states, in place of 184. Eight words a lane, for 32 states, gain only 1% more.
//!
//! # The price
//!
//! The states do not fit in registers, so each round reads one copy in memory and writes another
//! (`round.rs`). And the input must be brought into this layout, by an 8 × 8 transposition of its bits
//! (`transpose.rs`). That is done between the rounds, while the CPU would otherwise wait
//! for θ (`backend/x86/sliced/pipeline.rs`).

pub(crate) mod round;
pub(crate) mod sources;
pub(crate) mod transpose;
pub(crate) mod word;
pub(crate) mod work;

use core::mem::MaybeUninit;

use self::round::CONSTANTS;
use self::sources::Sources;
use self::work::{Old, Rounds, Shared, Work};
use super::{Blocks, Ending, Group, HashGroup};
use crate::rate::{Block, Rate};
use crate::storage::{PLANE_BYTES, STATE_BYTES};

/// How many states there are: eight in each row of a word.
pub(crate) const WIDTH: usize = 16;

/// The entry points for `width` sliced states. Calling one needs its word's CPU features.
#[derive(Clone, Copy)]
pub(crate) struct Sliced {
    pub(crate) width: usize,
    /// The fewest states for which this is faster than the other kernels.
    pub(crate) fewest: usize,
    pub(crate) hash: HashGroup,
    pub(crate) absorb: unsafe fn(states: &mut [&mut [u8]], blocks: &Blocks, rounds: usize),
}

/// Absorbs one block or more into each of up to [`WIDTH`] states, which are given as their bytes.
///
/// # Safety
///
/// The CPU must have `V`'s features.
#[inline(always)]
pub(crate) unsafe fn absorb<V: Rounds>(states: &mut [&mut [u8]], blocks: &Blocks, rounds: usize) {
    let mut memory = MaybeUninit::uninit();
    // SAFETY: the caller vouches for the CPU.
    let work = &mut unsafe { Work::<V>::new(&mut memory) };
    let (inputs, rate) = (Sources::new(blocks.inputs, |input| input, blocks.len), blocks.rate);
    let constants = &CONSTANTS.0[24 - rounds..];
    let own_states = Sources::new(states, |state| state, STATE_BYTES);
    work.clear();
    work.add(&own_states, 0..STATE_BYTES);
    work.add(&inputs, 0..rate.bytes());
    round::find_effects(work.states);
    V::add_later_blocks(work, &inputs, rate, constants, blocks.upcoming);
    V::rounds(work, constants);
    work.extract(states, 0..STATE_BYTES);
}

/// Hashes [`WIDTH`] messages. There may be fewer outputs, which must all have the length of the first.
///
/// # Safety
///
/// The CPU must have `V`'s features.
#[inline(always)]
pub(crate) unsafe fn hash<V: Rounds>(group: &Group, outputs: &mut [&mut [u8]]) {
    // With no block at all, the output would be whatever the memory held.
    assert!(group.ending_blocks > 0, "a message ends with its padding");
    let mut memory = MaybeUninit::uninit();
    // SAFETY: the caller vouches for the CPU.
    let work = &mut unsafe { Work::<V>::new(&mut memory) };
    let inputs = Sources::new(group.inputs, |input| input, group.len);
    let (rate, whole) = (group.rate.bytes(), group.rate.blocks_in(group.len));
    let (constants, output_len) = (&CONSTANTS.0[24 - group.rounds..], outputs[0].len());

    // This is added to every state with the next block. The first block replaces what memory held.
    let (mut shared, mut old) = ([[0; 16]; 13], Old::Replaced);
    shared.as_flattened_mut()[..STATE_BYTES].copy_from_slice(group.start.as_bytes());
    if whole > 0 {
        work.add_with_shared(old, &shared, &inputs, 0..rate);
        round::find_effects(work.states);
        V::add_later_blocks(work, &inputs, group.rate, constants, group.upcoming);
        V::rounds(work, constants);
        (shared, old) = ([[0; 16]; 13], Old::Kept);
    }

    for index in 0..group.ending_blocks {
        // Only the first block of the ending has bytes of the inputs.
        let rest = (whole + index) * rate..group.len;
        match group.ending {
            Ending::Shared(ending) => {
                add_block(&mut shared, &ending[index]);
                work.add_with_shared(old, &shared, &inputs, rest);
            }
            Ending::Own(each) => {
                let own = Sources::new(each[index], |block| block, rate);
                work.add_with_shared(old, &shared, &own, 0..rate);
                work.add(&inputs, rest);
            }
        }
        round::find_effects(work.states);
        // A digest needs only the first plane of the last round.
        if index + 1 == group.ending_blocks
            && output_len <= PLANE_BYTES
            && let Some((last, others)) = constants.split_last()
        {
            V::rounds(work, others);
            round::first_plane(work.states, work.spare, last);
            work.count_rounds(1);
            break;
        }
        V::rounds(work, constants);
        (shared, old) = ([[0; 16]; 13], Old::Kept);
    }

    for start in (0..output_len).step_by(rate) {
        if start > 0 {
            V::rounds(work, constants);
        }
        work.extract(outputs, start..output_len.min(start + rate));
    }
}

#[inline(always)]
fn add_block(shared: &mut Shared, block: &Block) {
    for (byte, added) in shared.as_flattened_mut()[..Rate::MAX].iter_mut().zip(block) {
        *byte ^= added;
    }
}

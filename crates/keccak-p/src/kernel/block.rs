//! One step of absorbing: a block goes into each state, and the rounds follow.

use core::hint::select_unpredictable;

use crate::lane::Lane;
use crate::rate::Rate;
use crate::round::Planes;
use crate::upcoming::Upcoming;
use crate::vector::{Vector, advance, load_one};

/// XORs a block into each state.
///
/// Every rate is the one before it and a few lanes more, so all share this code and the rounds that
/// follow it. A rate that a program does not use costs it a comparison.
///
/// # Safety
///
/// Each pointer must be valid for reading a block.
#[inline(always)]
pub(super) unsafe fn add_block<V: Vector<W>, const W: usize>(
    state: &mut Planes<V>,
    blocks: [*const u8; W],
    rate: Rate,
) {
    let state = state.as_flattened_mut();
    // Without optimisation each load below would get its own stack space.
    if const { cfg!(debug_assertions) } {
        for (lane, vector) in state[..rate.bytes() / 8].iter_mut().enumerate() {
            // SAFETY: `state` proves the CPU's features, and the lane is within the block.
            *vector = vector.xor(unsafe { load_one(advance(blocks, 8 * lane)) });
        }
        return;
    }
    macro_rules! add {
        (one at $lane:literal if $least:ident) => {{
            const { assert!(8 * ($lane + 1) <= Rate::$least.bytes()) };
            // SAFETY: `state` proves the CPU's features, and the lane is within this rate's block.
            state[$lane] = state[$lane].xor(unsafe { load_one(advance(blocks, 8 * $lane)) });
        }};
        (four at $lane:literal if $least:ident) => {{
            const { assert!(8 * ($lane + 4) <= Rate::$least.bytes()) };
            // SAFETY: `state` proves the CPU's features, and the lanes are within this rate's block.
            add_four(state, $lane, unsafe { V::load_four(advance(blocks, 8 * $lane)) });
        }};
    }
    match rate {
        Rate::Bytes168 => add!(four at 17 if Bytes168),
        Rate::Bytes144 => add!(one at 17 if Bytes144),
        Rate::Bytes72 | Rate::Bytes104 | Rate::Bytes136 => {}
    }
    if rate.bytes() >= Rate::Bytes136.bytes() {
        add!(four at 13 if Bytes136);
    }
    if rate.bytes() >= Rate::Bytes104.bytes() {
        add!(four at 9 if Bytes104);
    }
    add!(four at 0 if Bytes72);
    add!(four at 4 if Bytes72);
    add!(one at 8 if Bytes72);
}

#[inline(always)]
pub(super) fn add_four<L: Lane>(state: &mut [L], first: usize, four: [L; 4]) {
    unrolled!(index in [0 1 2 3] {
        state[first + index] = state[first + index].xor(four[index]);
    });
}

/// Work to do before each round: to prefetch a twelfth of `W` blocks of `upcoming`, so that 12 rounds
/// cover them. Fetched all at once, they would stall the CPU.
///
/// With nothing upcoming it fetches `idle` again and again, which is cheaper than a branch.
#[inline(always)]
pub(super) fn fetcher<V: Vector<W>, const W: usize>(
    upcoming: Upcoming,
    idle: *const u8,
) -> impl FnMut() {
    const CACHE_LINE: usize = 64;
    // Given a branch here, the compiler would copy the rounds into both of its arms.
    let mut address = select_unpredictable(upcoming.len > 0, upcoming.start, idle);
    let share = select_unpredictable(upcoming.len > 0, Rate::MAX * W / 12, 0);
    #[inline(always)]
    move || {
        for line in 0..if W > 1 { W.div_ceil(4) } else { 0 } {
            V::prefetch(address.wrapping_add(CACHE_LINE * line));
        }
        address = address.wrapping_add(share);
    }
}

//! Operations on 32-bit words that the compiler must keep in the order written.
//!
//! Left to itself, it loads the whole state first and computes each value as late as it can, which
//! on a Cortex-M4 takes over a quarter more instructions.

use core::mem::transmute;
use core::ptr;

use crate::bit_interleaving::Halves;

#[inline(always)]
pub(super) fn read_lane(state: &[u64; 25], lane: usize) -> Halves {
    // SAFETY: a reference is valid for reading, and any eight bytes are two `u32`s.
    unsafe { transmute::<u64, Halves>(ptr::read_volatile(&state[lane])) }
}

#[inline(always)]
pub(super) fn read(state: &[u64; 25], lane: usize, half: usize) -> u32 {
    // SAFETY: both halves lie within the lane, which is at least as aligned as they are.
    unsafe { ptr::from_ref(&state[lane]).cast::<u32>().add(half % 2).read_volatile() }
}

#[inline(always)]
pub(super) fn write(state: &mut [u64; 25], lane: usize, half: usize, word: u32) {
    // SAFETY: as in `read`.
    unsafe { ptr::from_mut(&mut state[lane]).cast::<u32>().add(half % 2).write_volatile(word) }
}

/// Has `word` computed here, and no later.
#[inline(always)]
pub(super) fn settle(word: u32) -> u32 {
    #[cfg(all(not(miri), any(target_arch = "arm", target_arch = "x86", target_arch = "riscv32")))]
    // SAFETY: there is no instruction.
    unsafe {
        core::arch::asm!("/* {} */", in(reg) word, options(nostack, preserves_flags));
    }
    word
}

/// Gives the same reference as a new value. The compiler spills the longest-lived values first,
/// and on a Cortex-M0 it would reload this one before every access.
#[inline(always)]
pub(super) fn renew(state: &mut [u64; 25]) -> &mut [u64; 25] {
    #[cfg(all(not(miri), target_arch = "arm"))]
    // SAFETY: there is no instruction, so the pointer comes out as it went in.
    let state = unsafe {
        let mut pointer = ptr::from_mut(state);
        core::arch::asm!("/* {} */", inout(reg) pointer, options(nostack, preserves_flags));
        &mut *pointer
    };
    state
}

//! Eight sliced states in 128-bit vectors, on the shared round.

use core::arch::wasm32::*;

use crate::kernel::sliced::word::Word;
use crate::kernel::sliced::{self, Sliced};
use crate::kernel::{Blocks, Group};

pub(in crate::backend) const KERNEL: Sliced = Sliced { width: 8, fewest: 8, hash, absorb };

#[inline(never)]
fn hash(group: &Group, outputs: &mut [&mut [u8]]) {
    // SAFETY: an engine without SIMD refuses the whole module.
    unsafe { sliced::hash::<X8, 8>(group, outputs) }
}

#[inline(never)]
fn absorb(states: &mut [&mut [u8]], blocks: &Blocks, rounds: usize) {
    // SAFETY: as above.
    unsafe { sliced::absorb::<X8, 8>(states, blocks, rounds) }
}

#[derive(Clone, Copy)]
#[repr(transparent)]
struct X8(v128);

/// Byte i of the result is the byte of `$first ‖ $second` whose index the expression gives.
macro_rules! pick {
    ($first:expr, $second:expr, $i:ident => $index:expr) => {
        pick!($first, $second, $i => $index; 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    ($first:expr, $second:expr, $i:ident => $index:expr; $($value:literal)+) => {
        X8(i8x16_shuffle::<$({ let $i: usize = $value; $index }),+>($first.0, $second.0))
    };
}

impl Word<8> for X8 {
    #[inline(always)]
    unsafe fn load([start, _]: [*const u8; 2], offset: usize) -> Self {
        // SAFETY: the caller vouches for the bytes.
        Self(unsafe { v128_load(start.add(offset).cast()) })
    }

    #[inline(always)]
    fn splat(self, row: &[u8; 16]) -> Self {
        // SAFETY: the reference is to 16 bytes.
        Self(unsafe { v128_load(row.as_ptr().cast()) })
    }

    #[inline(always)]
    fn row(&self, _: usize) -> &[u8; 16] {
        // SAFETY: the two types have one size, and any bits are valid bytes.
        unsafe { &*core::ptr::from_ref(self).cast() }
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(v128_xor(self.0, other.0))
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(v128_and(self.0, other.0))
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        Self(v128_andnot(other.0, self.0))
    }

    #[inline(always)]
    fn shuffle(self, order: &[u8; 16]) -> Self {
        Self(i8x16_swizzle(self.0, self.splat(order).0))
    }

    /// An engine makes one instruction of this only if the order is part of the instruction.
    #[inline(always)]
    fn turn(self, count: usize) -> Self {
        macro_rules! by_count {
            ($($count:literal)+) => {
                match count {
                    $($count => pick!(self, self, i => 16 + i - $count),)+
                    _ => self,
                }
            };
        }
        by_count!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    }

    #[inline(always)]
    fn shift_up(self, count: usize) -> Self {
        Self(u64x2_shl(self.0, count as u32))
    }

    #[inline(always)]
    fn shift_down(self, count: usize) -> Self {
        Self(u64x2_shr(self.0, count as u32))
    }

    #[inline(always)]
    fn spread_top_bits(self) -> Self {
        Self(i8x16_lt(self.0, i8x16_splat(0)))
    }

    #[inline(always)]
    fn zip(self, other: Self) -> [Self; 2] {
        [
            pick!(self, other, i => i % 2 * 16 + i / 2),
            pick!(self, other, i => i % 2 * 16 + i / 2 + 8),
        ]
    }

    #[inline(always)]
    fn unzip([first, second]: [Self; 2]) -> [Self; 2] {
        [pick!(first, second, i => 2 * i), pick!(first, second, i => 2 * i + 1)]
    }

    #[inline(never)]
    fn apart(self, work: impl FnOnce()) {
        work();
    }
}

//! Sixteen sliced states in 256-bit registers.

#[macro_use]
mod text;
mod pipeline;

use core::arch::asm;
use core::arch::x86_64::*;
use core::mem::MaybeUninit;

use crate::kernel::sliced::round::Constant;
use crate::kernel::sliced::sources::Sources;
use crate::kernel::sliced::word::{IN_ORDER, Word};
use crate::kernel::sliced::work::{Rounds, Work};
use crate::kernel::sliced::{self, Sliced};
use crate::kernel::{Blocks, Group};
use crate::rate::Rate;
use crate::upcoming::Upcoming;

pub(in crate::backend) const KERNEL: Sliced =
    Sliced { width: sliced::WIDTH, fewest: 14, hash, absorb };

/// # Safety
///
/// The CPU must have AVX2.
#[target_feature(enable = "avx2")]
unsafe fn hash(group: &Group, outputs: &mut [&mut [u8]]) {
    // SAFETY: the caller vouches for the CPU.
    unsafe { sliced::hash::<X16>(group, outputs) }
}

/// # Safety
///
/// The CPU must have AVX2.
#[target_feature(enable = "avx2")]
unsafe fn absorb(states: &mut [&mut [u8]], blocks: &Blocks, rounds: usize) {
    // SAFETY: the caller vouches for the CPU.
    unsafe { sliced::absorb::<X16>(states, blocks, rounds) }
}

/// Needs AVX2.
#[derive(Clone, Copy)]
#[repr(transparent)]
struct X16(__m256i);

impl Word for X16 {
    #[inline(always)]
    unsafe fn load([low, high]: [*const u8; 2], offset: usize) -> Self {
        // SAFETY: the caller vouches for the CPU and the bytes.
        Self(unsafe { _mm256_loadu2_m128i(high.add(offset).cast(), low.add(offset).cast()) })
    }

    #[inline(always)]
    fn splat(self, row: &[u8; 16]) -> Self {
        // SAFETY: `self` proves AVX2, and the reference is to 16 bytes.
        Self(unsafe { _mm256_broadcastsi128_si256(_mm_loadu_si128(row.as_ptr().cast())) })
    }

    #[inline(always)]
    fn row(&self, index: usize) -> &[u8; 16] {
        // SAFETY: the two types have one size, and any bits are valid bytes.
        unsafe { &(*core::ptr::from_ref(self).cast::<[[u8; 16]; 2]>())[index] }
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_xor_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_and_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_andnot_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn shuffle(self, order: &[u8; 16]) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_shuffle_epi8(self.0, self.splat(order).0) })
    }

    #[inline(always)]
    fn turn(self, count: usize) -> Self {
        const TWICE: [[u8; 16]; 2] = [IN_ORDER; 2];
        self.shuffle(TWICE.as_flattened()[16 - count..].first_chunk().expect("16 are left"))
    }

    #[inline(always)]
    fn shift_up(self, count: usize) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_sll_epi64(self.0, _mm_cvtsi32_si128(count as i32)) })
    }

    #[inline(always)]
    fn shift_down(self, count: usize) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_srl_epi64(self.0, _mm_cvtsi32_si128(count as i32)) })
    }

    #[inline(always)]
    fn spread_top_bits(self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_cmpgt_epi8(_mm256_setzero_si256(), self.0) })
    }

    #[inline(always)]
    fn zip(self, other: Self) -> [Self; 2] {
        // SAFETY: `self` proves AVX2.
        unsafe {
            [
                Self(_mm256_unpacklo_epi8(self.0, other.0)),
                Self(_mm256_unpackhi_epi8(self.0, other.0)),
            ]
        }
    }

    #[inline(always)]
    fn unzip([first, second]: [Self; 2]) -> [Self; 2] {
        const EVEN_THEN_ODD: &[u8; 16] = &[0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15];
        let (first, second) = (first.shuffle(EVEN_THEN_ODD).0, second.shuffle(EVEN_THEN_ODD).0);
        // SAFETY: the words prove AVX2.
        unsafe {
            [Self(_mm256_unpacklo_epi64(first, second)), Self(_mm256_unpackhi_epi64(first, second))]
        }
    }

    #[inline(always)]
    fn apart(self, work: impl FnOnce()) {
        #[target_feature(enable = "avx2")]
        #[inline(never)]
        fn with_avx2(work: impl FnOnce()) {
            work();
        }
        // SAFETY: `self` proves AVX2.
        unsafe { with_avx2(work) }
    }

    /// To write zeros would add a fifth to the time of a group of short messages.
    #[inline(always)]
    unsafe fn claim<T>(memory: &mut MaybeUninit<T>) -> &mut T {
        // SAFETY: for all that the compiler knows, the empty assembly fills the memory. What is there
        // stays as it is until we write to it, any bits are valid words, and the caller vouches for
        // the CPU.
        unsafe {
            asm!("/* {} */", in(reg) memory.as_mut_ptr(), options(nostack, preserves_flags));
            memory.assume_init_mut()
        }
    }
}

impl Rounds for X16 {
    #[inline(always)]
    fn rounds(work: &mut Work<Self>, constants: &[Constant]) {
        pipeline::rounds(work, constants);
    }

    #[inline(always)]
    fn add_later_blocks(
        work: &mut Work<Self>,
        inputs: &Sources,
        rate: Rate,
        constants: &[Constant],
        upcoming: Upcoming,
    ) {
        pipeline::add_later_blocks(work, inputs, rate, constants, upcoming);
    }
}

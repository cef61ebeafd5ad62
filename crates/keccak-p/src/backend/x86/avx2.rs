//! Four states in 256-bit registers.
//!
//! On Zen 3, assembly gains only 3%; a state in memory, more unrolling and prefetching to L1 gain nothing.

use core::arch::x86_64::*;

use super::transpose::vector;
use crate::lane::Lane;

/// Needs AVX2.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct X4(__m256i);

vector!(X4, 4, load_x4, rows_x4);

impl X4 {
    /// The compiler turns the rotations by 8 and 56 into one byte shuffle.
    #[inline(always)]
    fn rotate<const LEFT: i32, const RIGHT: i32>(self) -> Self {
        let Self(x) = self;
        // SAFETY: `self` proves AVX2.
        Self(unsafe {
            _mm256_or_si256(_mm256_slli_epi64::<LEFT>(x), _mm256_srli_epi64::<RIGHT>(x))
        })
    }
}

impl Lane for X4 {
    // With two, the compiler spills more in the kernel for groups.
    const UNROLL: usize = 1;

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_xor_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn effect<const X: usize>(left: Self, right: Self) -> Self {
        left.xor(right.rotate::<1, 63>())
    }

    #[inline(always)]
    fn xor_rotate<const LEFT: i32, const RIGHT: i32>(self, effect: Self) -> Self {
        self.xor(effect).rotate::<LEFT, RIGHT>()
    }

    #[inline(always)]
    fn xor_and_not(self, next: Self, after: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        self.xor(Self(unsafe { _mm256_andnot_si256(next.0, after.0) }))
    }

    #[inline(always)]
    fn xor_constant(self, constant: u64) -> Self {
        // SAFETY: `self` proves AVX2.
        self.xor(Self(unsafe { _mm256_set1_epi64x(constant as i64) }))
    }
}

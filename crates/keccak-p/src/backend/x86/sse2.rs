//! Two states in 128-bit registers.

use core::arch::x86_64::*;

use super::transpose::vector;
use crate::lane::Lane;

/// Two rounds for each turn of the loop gain a twentieth with AVX's instructions, and nothing without.
///
/// With AVX2, two lanes of each state could share a register, for 146 instructions a round. That needs
/// shifts by a count for each element, which are so slow on Zen 2 that it loses an eighth there.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct X2<const UNROLL: usize>(__m128i);

vector!(X2<1>, 2, load_x2, rows_x2);
vector!(X2<2>, 2, load_x2, rows_x2);

impl<const UNROLL: usize> X2<UNROLL> {
    #[inline(always)]
    fn rotate<const LEFT: i32, const RIGHT: i32>(self) -> Self {
        let Self(x) = self;
        // SAFETY: the target has SSE2.
        Self(unsafe { _mm_or_si128(_mm_slli_epi64::<LEFT>(x), _mm_srli_epi64::<RIGHT>(x)) })
    }
}

impl<const UNROLL: usize> Lane for X2<UNROLL> {
    const UNROLL: usize = UNROLL;

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        // SAFETY: the target has SSE2.
        Self(unsafe { _mm_xor_si128(self.0, other.0) })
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
        // SAFETY: the target has SSE2.
        self.xor(Self(unsafe { _mm_andnot_si128(next.0, after.0) }))
    }

    #[inline(always)]
    fn xor_constant(self, constant: u64) -> Self {
        // SAFETY: the target has SSE2.
        self.xor(Self(unsafe { _mm_set1_epi64x(constant as i64) }))
    }
}

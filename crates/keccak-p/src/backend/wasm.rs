//! Two states in WebAssembly's 128-bit vectors.

use core::arch::wasm32::*;

use super::Code;
use super::portable::PORTABLE;
use crate::kernel::{Vector, wide};
use crate::lane::Lane;

pub(super) const SIMD128: Code = Code {
    name: "simd128",
    // An engine without SIMD refuses the whole module, so there is nothing to detect.
    is_supported: || true,
    single: PORTABLE.single,
    wide: &[wide!(X2, 2, "simd128")],
};

#[derive(Clone, Copy)]
struct X2(v128);

impl X2 {
    #[inline(always)]
    fn rotate<const LEFT: i32, const RIGHT: i32>(self) -> Self {
        Self(v128_or(u64x2_shl(self.0, LEFT as u32), u64x2_shr(self.0, RIGHT as u32)))
    }
}

impl Lane for X2 {
    type Effect = Self;

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(v128_xor(self.0, other.0))
    }

    #[inline(always)]
    fn effect(left: Self, right: Self) -> Self {
        left.xor(right.rotate::<1, 63>())
    }

    #[inline(always)]
    fn xor_rotate<const LEFT: i32, const RIGHT: i32>(self, effect: Self) -> Self {
        self.xor(effect).rotate::<LEFT, RIGHT>()
    }

    #[inline(always)]
    fn xor_and_not(self, next: Self, after: Self) -> Self {
        self.xor(Self(v128_andnot(after.0, next.0)))
    }

    #[inline(always)]
    fn xor_constant(self, constant: u64) -> Self {
        self.xor(Self(u64x2_splat(constant)))
    }
}

impl Vector<2> for X2 {
    #[inline(always)]
    unsafe fn from_lanes([first, second]: [u64; 2]) -> Self {
        Self(u64x2(first, second))
    }

    #[inline(always)]
    fn to_lanes(self) -> [u64; 2] {
        [u64x2_extract_lane::<0>(self.0), u64x2_extract_lane::<1>(self.0)]
    }
}

//! Two states in WebAssembly's 128-bit vectors.
//!
//! The engine allocates the registers, and V8 spills more as a loop grows: one round a turn is a
//! quarter faster than two. It is also the least code to download.

use core::arch::wasm32::*;
use core::hint::black_box;

use super::Code;
use super::portable::PORTABLE;
use crate::kernel::{Blocks, Rate, Vector, Wide, wide};
use crate::lane::Lane;
use crate::upcoming::Upcoming;

pub(super) const SIMD128: Code = Code {
    name: "simd128",
    // An engine without SIMD refuses the whole module, so there is nothing to detect.
    is_supported: || true,
    single: PORTABLE.single,
    wide: &[Wide { permute, permute_separate, ..TWO_WAY }],
};

/// Only its `absorb` is used. The other entry points call that, and so add no copy of the round.
const TWO_WAY: Wide = wide!(X2, 2, "simd128");

fn permute(lanes: &mut [u64], stride: usize, rounds: usize) {
    let zeros =
        Blocks { inputs: &[&[0; 136]], len: 136, rate: Rate::Bytes136, upcoming: Upcoming::NONE };
    // SAFETY: this module is compiled only with `simd128`.
    unsafe { black_box(TWO_WAY.absorb)(lanes, stride, &zeros, rounds) }
}

fn permute_separate(states: &mut [[u64; 25]], rounds: usize) {
    let mut lanes = [0; 50];
    let interleaved = |index: usize| 2 * (index % 25) + index / 25;
    for (index, lane) in states.as_flattened().iter().enumerate() {
        lanes[interleaved(index)] = *lane;
    }
    permute(&mut lanes, 2, rounds);
    for (index, lane) in states.as_flattened_mut().iter_mut().enumerate() {
        *lane = lanes[interleaved(index)];
    }
}

#[derive(Clone, Copy)]
struct X2(v128);

impl X2 {
    #[inline(always)]
    fn rotate<const LEFT: i32, const RIGHT: i32>(self) -> Self {
        Self(v128_or(u64x2_shl(self.0, LEFT as u32), u64x2_shr(self.0, RIGHT as u32)))
    }
}

impl Lane for X2 {
    const UNROLL: usize = 1;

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

    #[inline(always)]
    unsafe fn load_four([first, second]: [*const u8; 2]) -> [Self; 4] {
        // SAFETY: the caller vouches for 32 bytes at each pointer.
        let ([a, b], [c, d]) = unsafe {
            (
                first.cast::<[v128; 2]>().read_unaligned(),
                second.cast::<[v128; 2]>().read_unaligned(),
            )
        };
        [
            Self(u64x2_shuffle::<0, 2>(a, c)),
            Self(u64x2_shuffle::<1, 3>(a, c)),
            Self(u64x2_shuffle::<0, 2>(b, d)),
            Self(u64x2_shuffle::<1, 3>(b, d)),
        ]
    }
}

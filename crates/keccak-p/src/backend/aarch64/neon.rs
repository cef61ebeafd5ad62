//! Two states in NEON's 128-bit registers.

use core::arch::aarch64::*;

use crate::lane::Lane;
use crate::vector::Vector;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct X2(pub(super) uint64x2_t);

impl X2 {
    #[inline(always)]
    fn rotate<const LEFT: i32, const RIGHT: i32>(self) -> Self {
        let Self(x) = self;
        // SAFETY: the target has NEON.
        Self(unsafe {
            match LEFT {
                0 => x,
                // More units can add than can shift.
                1 => vsriq_n_u64::<63>(vaddq_u64(x, x), x),
                8 | 56 => {
                    // Rotating the indices 0 to 7 as a lane gives the shuffle that rotates a lane.
                    let low = 0x0706_0504_0302_0100_u64.rotate_left(LEFT as u32);
                    let Self(indices) = Self::from_lanes([low, low | 0x0808_0808_0808_0808]);
                    let (bytes, indices) = (vreinterpretq_u8_u64(x), vreinterpretq_u8_u64(indices));
                    vreinterpretq_u64_u8(vqtbl1q_u8(bytes, indices))
                }
                // These compile to SHL and USRA. `vshrq_n_u64` would refuse the unused `RIGHT` of 0.
                _ => {
                    vorrq_u64(vshlq_n_u64::<LEFT>(x), vshlq_u64(x, vdupq_n_s64(-i64::from(RIGHT))))
                }
            }
        })
    }
}

impl Lane for X2 {
    const UNROLL: usize = 4;

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { veorq_u64(self.0, other.0) })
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
        // SAFETY: the target has NEON.
        self.xor(Self(unsafe { vbicq_u64(after.0, next.0) }))
    }

    #[inline(always)]
    fn xor_constant(self, constant: u64) -> Self {
        // SAFETY: the target has NEON.
        self.xor(Self(unsafe { vdupq_n_u64(constant) }))
    }
}

impl Vector<2> for X2 {
    #[inline(always)]
    unsafe fn from_lanes(lanes: [u64; 2]) -> Self {
        // SAFETY: the target has NEON, and the array holds a vector's 16 bytes.
        Self(unsafe { vld1q_u64(lanes.as_ptr()) })
    }

    #[inline(always)]
    fn to_lanes(self) -> [u64; 2] {
        let mut lanes = [0; 2];
        // SAFETY: the target has NEON, and the array holds a vector's 16 bytes.
        unsafe { vst1q_u64(lanes.as_mut_ptr(), self.0) };
        lanes
    }

    #[inline(always)]
    unsafe fn load_four([first, second]: [*const u8; 2]) -> [Self; 4] {
        // SAFETY: the target is little-endian and has NEON. The caller vouches for 32 bytes at each
        // pointer, and a load of bytes needs no alignment.
        unsafe {
            let (a, b) = (load(first), load(first.add(16)));
            let (c, d) = (load(second), load(second.add(16)));
            [
                Self(vzip1q_u64(a, c)),
                Self(vzip2q_u64(a, c)),
                Self(vzip1q_u64(b, d)),
                Self(vzip2q_u64(b, d)),
            ]
        }
    }
}

/// # Safety
///
/// The pointer must be valid for reading 16 bytes.
#[inline(always)]
unsafe fn load(source: *const u8) -> uint64x2_t {
    // SAFETY: the target has NEON, and the caller vouches for the bytes.
    unsafe { vreinterpretq_u64_u8(vld1q_u8(source)) }
}

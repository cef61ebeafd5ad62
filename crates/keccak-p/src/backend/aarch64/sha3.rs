//! One or two states with the SHA3 instructions of Armv8.2: EOR3, RAX1, XAR and BCAX.

use core::arch::aarch64::*;
use core::arch::asm;

use super::neon;
use crate::lane::Lane;
use crate::vector::Vector;

/// Needs the SHA3 instructions. It always rotates with RAX1 and XAR, and with `FUSED_LOGIC` it also
/// uses EOR3 and BCAX.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct X2<const FUSED_LOGIC: bool>(uint64x2_t);

impl<const FUSED_LOGIC: bool> Lane for X2<FUSED_LOGIC> {
    const UNROLL: usize = 4;

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        if FUSED_LOGIC {
            return Self(neon::X2(self.0).xor(neon::X2(other.0)).0);
        }
        let result;
        // The compiler would fuse an intrinsic with its neighbours, into EOR3 or BCAX.
        // SAFETY: the target has NEON, and the instruction touches only its operands.
        unsafe {
            asm!(
                "eor {:v}.16b, {:v}.16b, {:v}.16b",
                lateout(vreg) result,
                in(vreg) self.0,
                in(vreg) other.0,
                options(pure, nomem, nostack, preserves_flags),
            );
        }
        Self(result)
    }

    #[inline(always)]
    fn parity<const X: usize>([a, b, c, d, e]: [Self; 5]) -> Self {
        if !FUSED_LOGIC {
            return a.xor(b).xor(c.xor(d)).xor(e);
        }
        // SAFETY: `a` proves SHA3.
        Self(unsafe { veor3q_u64(veor3q_u64(a.0, b.0, c.0), d.0, e.0) })
    }

    #[inline(always)]
    fn effect<const X: usize>(left: Self, right: Self) -> Self {
        // SAFETY: `left` proves SHA3.
        Self(unsafe { vrax1q_u64(left.0, right.0) })
    }

    #[inline(always)]
    fn xor_rotate<const LEFT: i32, const RIGHT: i32>(self, effect: Self) -> Self {
        // SAFETY: `self` proves SHA3.
        Self(unsafe { vxarq_u64::<RIGHT>(self.0, effect.0) })
    }

    #[inline(always)]
    fn xor_and_not(self, next: Self, after: Self) -> Self {
        if !FUSED_LOGIC {
            // SAFETY: the target has NEON.
            return self.xor(Self(unsafe { vbicq_u64(after.0, next.0) }));
        }
        // SAFETY: `self` proves SHA3.
        Self(unsafe { vbcaxq_u64(self.0, after.0, next.0) })
    }

    #[inline(always)]
    fn xor_constant(self, constant: u64) -> Self {
        Self(neon::X2(self.0).xor_constant(constant).0)
    }
}

impl<const FUSED_LOGIC: bool> Vector<2> for X2<FUSED_LOGIC> {
    #[inline(always)]
    unsafe fn from_lanes(lanes: [u64; 2]) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { neon::X2::from_lanes(lanes) }.0)
    }

    #[inline(always)]
    fn to_lanes(self) -> [u64; 2] {
        neon::X2(self.0).to_lanes()
    }

    #[inline(always)]
    unsafe fn load_four(sources: [*const u8; 2]) -> [Self; 4] {
        // SAFETY: the target has NEON, and the caller vouches for the pointers.
        let [a, b, c, d] = unsafe { neon::X2::load_four(sources) };
        [Self(a.0), Self(b.0), Self(c.0), Self(d.0)]
    }
}

/// One state uses the low halves of the registers.
impl<const FUSED_LOGIC: bool> Vector<1> for X2<FUSED_LOGIC> {
    #[inline(always)]
    unsafe fn from_lanes([lane]: [u64; 1]) -> Self {
        // SAFETY: the caller vouches for the CPU.
        unsafe { Self::from_lanes([lane, 0]) }
    }

    #[inline(always)]
    fn to_lanes(self) -> [u64; 1] {
        let [lane, _] = Vector::<2>::to_lanes(self);
        [lane]
    }
}

//! Two states in a vector, with operations that the compiler must leave in the order written.
//!
//! Left to itself it starts each one as early as it can, and then runs out of registers. It never
//! reorders two `asm!` blocks that are not `pure`, so the steps of θ, ρ and χ are such blocks, or end
//! in one.

use core::arch::aarch64::uint64x2_t;
use core::arch::asm;

use super::in_place::TwoStepChi;
use crate::backend::aarch64::neon;
use crate::lane::Lane;
use crate::vector::Vector;

#[derive(Clone, Copy)]
pub(super) struct Ordered<V>(pub(super) V);

/// The result of one instruction on two vectors.
macro_rules! instruction {
    ($text:literal, $a:expr, $b:expr) => {{
        let result;
        // SAFETY: the target has NEON, and the instruction touches only its operands.
        unsafe {
            asm!(
                concat!($text, " {:v}.16b, {:v}.16b, {:v}.16b"),
                lateout(vreg) result,
                in(vreg) $a.register(),
                in(vreg) $b.register(),
                options(nomem, nostack, preserves_flags),
            );
        }
        $a.with_register(result)
    }};
}

impl<V: Vector<2>> Ordered<V> {
    #[inline(always)]
    fn register(self) -> uint64x2_t {
        // SAFETY: the target has NEON.
        unsafe { neon::X2::from_lanes(self.0.to_lanes()) }.0
    }

    #[inline(always)]
    fn with_register(self, register: uint64x2_t) -> Self {
        // SAFETY: `self` proves the features of `V`.
        Self(unsafe { V::from_lanes(neon::X2(register).to_lanes()) })
    }

    /// Has this vector computed before here, and used only after.
    #[inline(always)]
    fn settle(self) -> Self {
        let mut register = self.register();
        // SAFETY: there is no instruction.
        unsafe {
            asm!("/* {:v} */", inout(vreg) register, options(nomem, nostack, preserves_flags))
        };
        self.with_register(register)
    }
}

impl<V: Vector<2>> Lane for Ordered<V> {
    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        instruction!("eor", self, other)
    }

    #[inline(always)]
    fn effect<const X: usize>(left: Self, right: Self) -> Self {
        Self(V::effect::<X>(left.0, right.0)).settle()
    }

    #[inline(always)]
    fn xor_rotate<const LEFT: i32, const RIGHT: i32>(self, effect: Self) -> Self {
        Self(self.settle().0.xor_rotate::<LEFT, RIGHT>(effect.0)).settle()
    }

    #[inline(always)]
    fn xor_and_not(self, next: Self, after: Self) -> Self {
        Self(self.0.xor_and_not(next.0, after.0))
    }

    #[inline(always)]
    fn xor_constant(self, constant: u64) -> Self {
        Self(self.0.xor_constant(constant))
    }
}

impl<V: Vector<2>> TwoStepChi for Ordered<V> {
    #[inline(always)]
    fn product<const X: usize, const Y: usize>(next: Self, after: Self) -> Self {
        instruction!("bic", after, next)
    }

    #[inline(always)]
    fn add_product<const X: usize, const Y: usize>(self, product: Self) -> Self {
        let mut sum = self.register();
        // SAFETY: the target has NEON, and the instruction touches only its operands.
        unsafe {
            asm!(
                "eor {0:v}.16b, {0:v}.16b, {1:v}.16b",
                inout(vreg) sum,
                in(vreg) product.register(),
                options(nomem, nostack, preserves_flags),
            );
        }
        self.with_register(sum)
    }
}

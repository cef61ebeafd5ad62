//! One, two, four or eight states with AVX-512's rotations, three-input logic and 32 registers.
//!
//! A round is 95 operations at every width. Folding θ's effect into a three-way XOR for each lane
//! would make it 90, but Zen 5 starts four two-input operations a cycle and fewer than three
//! three-input ones, so there that round is a sixth slower.

use core::arch::x86_64::*;

use super::transpose::vector;
use crate::lane::Lane;
use crate::round::{Planes, Round, five, theta_rho_pi};
use crate::vector::Vector;

// Truth tables for the three-input logic instruction, computed from those of its operands.
const A: i32 = 0xF0;
const B: i32 = 0xCC;
const C: i32 = 0xAA;
const XOR3: i32 = A ^ B ^ C;
const XOR_AND_NOT: i32 = A ^ (!B & C);

macro_rules! lane {
    ($vector:ident($register:ty), $xor:ident, $logic:ident, $rotate:ident, $splat:ident) => {
        /// Needs AVX-512F and AVX-512VL.
        #[derive(Clone, Copy)]
        #[repr(transparent)]
        pub(super) struct $vector($register);

        impl Lane for $vector {
            const UNROLL: usize = 1;

            #[inline(always)]
            fn xor(self, other: Self) -> Self {
                // SAFETY: `self` proves AVX-512F and AVX-512VL.
                Self(unsafe { $xor(self.0, other.0) })
            }

            #[inline(always)]
            fn parity<const X: usize>([a, b, c, d, e]: [Self; 5]) -> Self {
                // SAFETY: `a` proves AVX-512F and AVX-512VL.
                Self(unsafe { $logic::<XOR3>($logic::<XOR3>(a.0, b.0, c.0), d.0, e.0) })
            }

            #[inline(always)]
            fn effect<const X: usize>(left: Self, right: Self) -> Self {
                // SAFETY: `right` proves AVX-512F and AVX-512VL.
                left.xor(Self(unsafe { $rotate::<1>(right.0) }))
            }

            #[inline(always)]
            fn xor_rotate<const LEFT: i32, const RIGHT: i32>(self, effect: Self) -> Self {
                // SAFETY: `self` proves AVX-512F and AVX-512VL.
                Self(unsafe { $rotate::<LEFT>(self.xor(effect).0) })
            }

            #[inline(always)]
            fn xor_and_not(self, next: Self, after: Self) -> Self {
                // SAFETY: `self` proves AVX-512F and AVX-512VL.
                Self(unsafe { $logic::<XOR_AND_NOT>(self.0, next.0, after.0) })
            }

            #[inline(always)]
            fn xor_constant(self, constant: u64) -> Self {
                // SAFETY: `self` proves AVX-512F and AVX-512VL.
                self.xor(Self(unsafe { $splat(constant as i64) }))
            }
        }
    };
}

lane!(X2(__m128i), _mm_xor_si128, _mm_ternarylogic_epi64, _mm_rol_epi64, _mm_set1_epi64x);
lane!(
    X4(__m256i),
    _mm256_xor_si256,
    _mm256_ternarylogic_epi64,
    _mm256_rol_epi64,
    _mm256_set1_epi64x
);
lane!(
    X8(__m512i),
    _mm512_xor_si512,
    _mm512_ternarylogic_epi64,
    _mm512_rol_epi64,
    _mm512_set1_epi64
);

vector!(X2, 2, load_x2, rows_x2);
vector!(X4, 4, load_x4, rows_x4);
vector!(
    X8,
    8,
    load_x8,
    rows_x8,
    /// The shared steps, each one finished before the next begins. That needs fewer registers than the
    /// usual order, which goes plane by plane, and is a few percent faster on Zen 4.
    ///
    /// There a searched order in assembly gains only 2% more, and loses as much for fewer states.
    #[inline(always)]
    fn rounds(state: &mut Planes<Self>, constants: &[u64], mut meanwhile: impl FnMut()) {
        // A kernel may keep its state in memory, and the compiler would store to it in every round.
        let mut in_registers = *state;
        let mut round = Round::new(&mut in_registers);
        for &constant in constants {
            meanwhile();
            round.parities();
            // In this order each effect but the first frees the register of a parity.
            five!(X => round.effect::<X>(); 0 2 4 1 3);
            theta_rho_pi!(round: to plane 0);
            theta_rho_pi!(round: to plane 1);
            theta_rho_pi!(round: to plane 2);
            theta_rho_pi!(round: to plane 3);
            theta_rho_pi!(round: to plane 4);
            *round.a = five!(Y => round.chi::<Y>());
            round.iota(constant);
        }
        *state = in_registers;
    }
);

/// One state uses the low halves of the 128-bit registers.
impl Vector<1> for X2 {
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

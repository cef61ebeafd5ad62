//! Lanes in the integer registers, with almost no instruction that only rotates.
//!
//! `eor` and `bic` can rotate their second operand on the way in, so ρ need not move any bits. A
//! register may *lag*: the lane that it stands for is its contents rotated left by a number that is
//! known when compiling. To rotate such a lane only changes that number. To combine two lanes, the
//! instruction rotates the second by the difference of their lags, and the result lags as the first:
//!
//! ```text
//! (a <<< 3) ^ (b <<< 10)  =  (a ^ (b <<< 7)) <<< 3
//! ```
//!
//! Each lane ends a round with the lag that it had at the start, so one round's code serves for all.
//! That round takes 102 operations, where one on plain lanes takes 130.

use core::arch::asm;

use super::in_place::TwoStepChi;
use crate::lane::Lane;
use crate::round::RHO;

/// The lag of θ's effect on each column. It is that of the parity to its left, so it grows from
/// column to column. Round the five columns it would not come back to where it started, and every round
/// would need other code. So the first column's effect is rotated to a lag of zero, in the round's only
/// separate rotation.
const EFFECT_LAG: [i32; 5] = {
    let (mut lags, mut x) = ([0; 5], 1);
    while x < 5 {
        lags[x] = lags[x - 1] + RHO[x - 1][x - 1];
        x += 1;
    }
    lags
};

/// The lag of lane (x mod 5, y) before χ, and so also between rounds. π brings it from (x + 3y, x).
const fn lag(x: usize, y: usize) -> i32 {
    let column = (x + 3 * y) % 5;
    EFFECT_LAG[column] + RHO[x % 5][column]
}

/// The (x, y) of the lane that ρ rotates by this much. No two lanes have the same rotation.
const fn lane_rotated_by(rotation: i32) -> (usize, usize) {
    let mut lane = 0;
    while RHO[lane / 5][lane % 5] != rotation {
        lane += 1;
    }
    (lane % 5, lane / 5)
}

/// `combine!("eor", a => lag, b => lag)` is one instruction, whose result lags as `a` does.
///
/// It is assembly because the compiler would take the rotations apart from the instructions, and would
/// change their order.
macro_rules! combine {
    ($instruction:literal, $a:expr => $a_lag:expr, $b:expr => $b_lag:expr) => {{
        let (Lagging(a), Lagging(b)) = ($a, $b);
        let result;
        // SAFETY: every AArch64 CPU has the instruction, and it touches only its operands.
        unsafe {
            asm!(
                concat!($instruction, " {}, {}, {}, ror #{}"),
                lateout(reg) result,
                in(reg) a,
                in(reg) b,
                const ($a_lag - $b_lag) & 63,
                options(nomem, nostack, preserves_flags),
            );
        }
        Lagging(result)
    }};
}

/// A lane that lags by as much as its place in the state says.
#[derive(Clone, Copy)]
pub(super) struct Lagging(u64);

impl Lagging {
    /// Lane (X, Y) as the rounds keep it.
    #[inline(always)]
    pub(super) fn lagged<const X: usize, const Y: usize>(lane: u64) -> Self {
        Self(lane.rotate_right(const { lag(X, Y) as u32 }))
    }

    /// The inverse of `lagged`.
    #[inline(always)]
    pub(super) fn plain<const X: usize, const Y: usize>(self) -> u64 {
        self.0.rotate_left(const { lag(X, Y) as u32 })
    }
}

impl Lane for Lagging {
    /// For two lanes with the same lag.
    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }

    /// The parity lags as the column's first lane does.
    #[inline(always)]
    fn parity<const X: usize>([a, b, c, d, e]: [Self; 5]) -> Self {
        let sum = combine!("eor", a => lag(X, 0), b => lag(X, 1));
        let sum = combine!("eor", sum => lag(X, 0), c => lag(X, 2));
        let sum = combine!("eor", sum => lag(X, 0), d => lag(X, 3));
        combine!("eor", sum => lag(X, 0), e => lag(X, 4))
    }

    #[inline(always)]
    fn effect<const X: usize>(left: Self, right: Self) -> Self {
        let left = Self(left.0.rotate_left(const { (lag(X + 4, 0) - EFFECT_LAG[X]) as u32 }));
        combine!("eor", left => EFFECT_LAG[X], right => lag(X + 1, 0) + 1)
    }

    /// The sum lags as the effect does, and ρ adds `LEFT` to that.
    #[inline(always)]
    fn xor_rotate<const LEFT: i32, const RIGHT: i32>(self, effect: Self) -> Self {
        combine!(
            "eor",
            effect => EFFECT_LAG[lane_rotated_by(LEFT).0],
            self => lag(lane_rotated_by(LEFT).0, lane_rotated_by(LEFT).1)
        )
    }

    /// For three lanes with the same lag. The rounds use [`TwoStepChi`].
    #[inline(always)]
    fn xor_and_not(self, next: Self, after: Self) -> Self {
        Self(self.0.xor_and_not(next.0, after.0))
    }

    /// The first lane never lags.
    #[inline(always)]
    fn xor_constant(self, constant: u64) -> Self {
        Self(self.0 ^ constant)
    }
}

impl TwoStepChi for Lagging {
    #[inline(always)]
    fn product<const X: usize, const Y: usize>(next: Self, after: Self) -> Self {
        combine!("bic", after => lag(X + 2, Y), next => lag(X + 1, Y))
    }

    #[inline(always)]
    fn add_product<const X: usize, const Y: usize>(mut self, product: Self) -> Self {
        // SAFETY: every AArch64 CPU has the instruction, and it touches only its operands.
        unsafe {
            asm!(
                "eor {0}, {0}, {1}, ror #{2}",
                inout(reg) self.0,
                in(reg) product.0,
                const (lag(X, Y) - lag(X + 2, Y)) & 63,
                options(nomem, nostack, preserves_flags),
            );
        }
        self
    }
}

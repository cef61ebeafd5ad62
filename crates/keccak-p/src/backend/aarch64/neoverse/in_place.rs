//! The round's steps in an order that keeps each lane in one register.
//!
//! AArch64 has about 30 registers of each kind, which the 25 lanes and θ's five effects fill. So each
//! new lane must take the register of one that is no longer needed. π moves 24 of the lanes round one
//! cycle. Here θ, ρ and π take them in such an order that each moves to the place that the previous
//! one has just left. χ then works on each plane where it lies.
//!
//! That still leaves the compiler no register to spare, and it would make room by moving lanes about.
//! So the last three lanes in that order wait in memory until their turn, and the address of the next
//! round constant stays there too. Volatile accesses are what keep them there.

use core::ops::Range;
use core::ptr::{read_volatile, write_volatile};

use crate::lane::Lane;
use crate::round::{Planes, Round, theta_rho_pi};

/// A lane whose χ is two instructions that the compiler must leave in order.
pub(super) trait TwoStepChi: Lane {
    /// `!next & after`, for lane (X, Y).
    fn product<const X: usize, const Y: usize>(next: Self, after: Self) -> Self;

    /// `self ^ product`, in the register of `self`.
    fn add_product<const X: usize, const Y: usize>(self, product: Self) -> Self;
}

/// A state on its way through some rounds.
pub(super) struct InPlace<'a, L> {
    round: Round<'a, L>,
    waiting: [L; 3],
    /// The constants of the rounds that have not ended.
    constants: Range<*const u64>,
}

impl<'a, L: TwoStepChi> InPlace<'a, L> {
    #[inline(always)]
    pub(super) fn new(state: &'a mut Planes<L>, constants: &'a [u64]) -> Self {
        let (waiting, constants) = ([state[0][0]; 3], constants.as_ptr_range());
        Self { round: Round::new(state), waiting, constants }
    }

    #[inline(always)]
    pub(super) fn has_rounds_left(&self) -> bool {
        load(&self.constants.start) < load(&self.constants.end)
    }

    /// One of a round's twelve parts. They are apart so that [`hybrid`](super::hybrid) can weave the
    /// rounds of two states together.
    ///
    /// # Safety
    ///
    /// For the last part, a round must be left.
    #[inline(always)]
    pub(super) unsafe fn part<const PART: usize>(&mut self) {
        let Self { round, waiting, constants } = self;
        match PART {
            0 => {
                // These are lanes (2, 1), (0, 2) and (1, 0), since `a` takes y first.
                store(&mut waiting[0], round.a[1][2]);
                store(&mut waiting[1], round.a[2][0]);
                store(&mut waiting[2], round.a[0][1]);
                round.parities();
            }
            // In this order, each effect but the first can take the register of a parity.
            1 => {
                round.effect::<0>();
                round.effect::<2>();
                round.effect::<4>();
                round.effect::<1>();
                round.effect::<3>();
            }
            2 => theta_rho_pi!(round: (0, 0) (1, 1) (4, 1) (2, 4) (4, 2)),
            3 => theta_rho_pi!(round: (0, 4) (2, 0) (2, 2) (3, 2) (4, 3)),
            4 => theta_rho_pi!(round: (3, 4) (0, 3) (4, 0) (4, 4) (1, 4)),
            5 => theta_rho_pi!(round: (3, 1) (1, 3) (0, 1) (3, 0) (3, 3)),
            6 => {
                theta_rho_pi!(round: (2, 3) (1, 2));
                round.a[1][2] = load(&waiting[0]);
                theta_rho_pi!(round: (2, 1));
                round.a[2][0] = load(&waiting[1]);
                theta_rho_pi!(round: (0, 2));
                round.a[0][1] = load(&waiting[2]);
                theta_rho_pi!(round: (1, 0));
            }
            7 => round.a[0] = chi::<0, L>(round.b[0]),
            8 => round.a[1] = chi::<1, L>(round.b[1]),
            9 => round.a[2] = chi::<2, L>(round.b[2]),
            10 => round.a[3] = chi::<3, L>(round.b[3]),
            _ => {
                round.a[4] = chi::<4, L>(round.b[4]);
                let constant = load(&constants.start);
                store(&mut constants.start, constant.wrapping_add(1));
                // SAFETY: the caller vouches that a round is left, so this is within the slice.
                round.iota(unsafe { *constant });
            }
        }
    }
}

/// Runs these parts of a round. See [`InPlace::part`] for what makes that safe.
macro_rules! parts {
    ($state:ident: $($part:literal)+) => {
        { $($state.part::<$part>();)+ }
    };
}
pub(super) use parts;

/// χ on plane `Y`. The products that need its first two lanes are taken before those change.
#[inline(always)]
fn chi<const Y: usize, L: TwoStepChi>([a, b, c, d, e]: [L; 5]) -> [L; 5] {
    let for_a = L::product::<0, Y>(b, c);
    let for_e = L::product::<4, Y>(a, b);
    let for_d = L::product::<3, Y>(e, a);
    [
        a.add_product::<0, Y>(for_a),
        b.add_product::<1, Y>(L::product::<1, Y>(c, d)),
        c.add_product::<2, Y>(L::product::<2, Y>(d, e)),
        d.add_product::<3, Y>(for_d),
        e.add_product::<4, Y>(for_e),
    ]
}

#[inline(always)]
fn load<T: Copy>(place: &T) -> T {
    // SAFETY: a reference is valid for reading.
    unsafe { read_volatile(place) }
}

#[inline(always)]
fn store<T: Copy>(place: &mut T, value: T) {
    // SAFETY: a mutable reference is valid for writing.
    unsafe { write_volatile(place, value) }
}

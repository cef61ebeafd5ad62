//! The round function of FIPS 202, section 3, written once for every kind of lane.

use crate::lane::Lane;

/// A state as five planes: `state[y][x]` is lane (x, y).
pub(crate) type Planes<L> = [[L; 5]; 5];

/// `[item(0), …, item(4)]`, with the index a constant at every level of optimisation.
macro_rules! five {
    ($index:ident => $item:expr) => {
        five!($index => $item; 0 1 2 3 4)
    };
    ($index:ident => $item:expr; $($value:literal)+) => {
        [$({
            const $index: usize = $value;
            $item
        }),+]
    };
}
#[allow(unused_imports, reason = "only some targets' back ends use it")]
pub(crate) use five;

/// ι's constants for the 24 rounds of Keccak-f\[1600\] (FIPS 202, algorithms 5 and 6).
pub(crate) const ROUND_CONSTANTS: [u64; 24] = {
    let mut constants = [0; 24];
    let mut lfsr: u8 = 1;
    let mut step = 0;
    while step < 7 * 24 {
        constants[step / 7] |= (lfsr as u64 & 1) << ((1 << (step % 7)) - 1);
        lfsr = (lfsr << 1) ^ ((lfsr >> 7) * 0x71);
        step += 1;
    }
    constants
};

/// ρ's rotation of each lane (FIPS 202, table 2), modulo 64 and with x and y from 0 to 4.
pub(crate) const RHO: Planes<i32> = [
    [0, 1, 62, 28, 27],
    [36, 44, 6, 55, 20],
    [3, 10, 43, 25, 39],
    [41, 45, 15, 21, 8],
    [18, 2, 61, 56, 14],
];

/// A state, and what a round computes from it. Each step of the round is written here once, and a
/// kernel runs the steps in the order that suits its CPU.
pub(crate) struct Round<'a, L> {
    pub(crate) a: &'a mut Planes<L>,
    /// The parity of each column.
    c: [L; 5],
    /// θ's effect on each column.
    pub(crate) d: [L; 5],
    /// The state after θ, ρ and π.
    pub(crate) b: Planes<L>,
}

impl<'a, L: Lane> Round<'a, L> {
    #[inline(always)]
    pub(crate) fn new(state: &'a mut Planes<L>) -> Self {
        // The steps write the other fields before they read them.
        Self { c: state[0], d: state[0], b: *state, a: state }
    }

    /// The first step of θ.
    #[inline(always)]
    pub(crate) fn parities(&mut self) {
        self.c = five!(X => L::parity::<X>(five!(Y => self.a[Y][X])));
    }

    /// The second step of θ, for column `X`.
    #[inline(always)]
    pub(crate) fn effect<const X: usize>(&mut self) {
        self.d[X] = L::effect::<X>(self.c[(X + 4) % 5], self.c[(X + 1) % 5]);
    }

    /// χ on plane `Y`.
    #[inline(always)]
    pub(crate) fn chi<const Y: usize>(&self) -> [L; 5] {
        L::chi::<Y>(self.b[Y])
    }

    /// ι.
    #[inline(always)]
    pub(crate) fn iota(&mut self, constant: u64) {
        self.a[0][0] = self.a[0][0].xor_constant(constant);
    }
}

/// The last step of θ, and then ρ and π, for each given lane (x, y) of a [`Round`]. π takes the lane to
/// (y, 2x + 3y). A method could not do this, as stable Rust cannot look up `RHO` for a generic argument.
///
/// `to plane Y` stands for the five lanes that π takes to that plane.
macro_rules! theta_rho_pi {
    ($round:ident: to plane 0) => {
        theta_rho_pi!($round: (0, 0) (1, 1) (2, 2) (3, 3) (4, 4))
    };
    ($round:ident: to plane 1) => {
        theta_rho_pi!($round: (3, 0) (4, 1) (0, 2) (1, 3) (2, 4))
    };
    ($round:ident: to plane 2) => {
        theta_rho_pi!($round: (1, 0) (2, 1) (3, 2) (4, 3) (0, 4))
    };
    ($round:ident: to plane 3) => {
        theta_rho_pi!($round: (4, 0) (0, 1) (1, 2) (2, 3) (3, 4))
    };
    ($round:ident: to plane 4) => {
        theta_rho_pi!($round: (2, 0) (3, 1) (4, 2) (0, 3) (1, 4))
    };
    ($round:ident: $(($x:literal, $y:literal))+) => {{
        use $crate::round::RHO;
        $($round.b[(2 * $x + 3 * $y) % 5][$y] = $round.a[$y][$x]
            .xor_rotate::<{ RHO[$y][$x] }, { (64 - RHO[$y][$x]) % 64 }>($round.d[$x]);)+
    }};
}
#[allow(unused_imports, reason = "only some back ends have an order of their own")]
pub(crate) use theta_rho_pi;

/// ι ∘ χ ∘ π ∘ ρ ∘ θ, one plane of the result at a time.
///
/// It takes the parities as given and ends with those of its result, since they are cheapest to gather
/// as χ writes the lanes.
#[inline(always)]
fn by_planes<L: Lane>(round: &mut Round<L>, constant: u64) {
    five!(X => round.effect::<X>());
    // Each plane's θ and ρ start before χ of the one before, which hides their latency.
    theta_rho_pi!(round: to plane 0);
    theta_rho_pi!(round: to plane 1);
    let e0 = round.chi::<0>();
    theta_rho_pi!(round: to plane 2);
    let e1 = round.chi::<1>();
    theta_rho_pi!(round: to plane 3);
    let e2 = round.chi::<2>();
    theta_rho_pi!(round: to plane 4);
    *round.a = [e0, e1, e2, round.chi::<3>(), round.chi::<4>()];
    round.iota(constant);
    round.parities();
}

/// Runs one round for each constant, with a little other work before each one.
#[inline(always)]
pub(crate) fn rounds<L: Lane>(
    state: &mut Planes<L>,
    constants: &[u64],
    mut meanwhile: impl FnMut(),
) {
    let mut round = Round::new(state);
    round.parities();
    // Without optimisation each inlined round gets its own stack space, so keep to one.
    if const { cfg!(debug_assertions) || L::UNROLL == 1 } {
        for &constant in constants {
            meanwhile();
            by_planes(&mut round, constant);
        }
    } else {
        let (leading, unrolled) = constants.split_at(constants.len() % L::UNROLL);
        for &constant in leading {
            meanwhile();
            by_planes(&mut round, constant);
        }
        for constants in unrolled.chunks_exact(L::UNROLL) {
            macro_rules! unroll {
                ($($index:literal)+) => {$(
                    if const { L::UNROLL > $index } {
                        meanwhile();
                        by_planes(&mut round, constants[$index]);
                    }
                )+};
            }
            const { assert!(L::UNROLL <= 4) };
            unroll!(0 1 2 3);
        }
    }
}

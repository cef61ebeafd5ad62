//! The round function of FIPS 202, section 3, written once for every kind of lane.

use crate::lane::Lane;

/// A state as five planes: `state[y][x]` is lane (x, y).
pub(crate) type Planes<L> = [[L; 5]; 5];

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

/// ρ's rotation of each lane (FIPS 202, table 2).
pub(crate) const RHO: Planes<i32> = [
    [0, 1, 62, 28, 27],
    [36, 44, 6, 55, 20],
    [3, 10, 43, 25, 39],
    [41, 45, 15, 21, 8],
    [18, 2, 61, 56, 14],
];

/// Runs one round for each constant.
#[inline(always)]
pub(crate) fn rounds<L: Lane>(state: &mut Planes<L>, constants: &[u64]) {
    rounds_with(state, constants, || ());
}

/// [`rounds`], with a little other work before each one.
#[inline(always)]
pub(crate) fn rounds_with<L: Lane>(
    state: &mut Planes<L>,
    constants: &[u64],
    mut meanwhile: impl FnMut(),
) {
    L::toggle_inversions(state);
    let mut c = parities(state);
    // Without optimisation each inlined round gets its own stack space, so keep to one.
    if const { cfg!(debug_assertions) || L::UNROLL == 1 } {
        for &constant in constants {
            meanwhile();
            round(state, &mut c, constant);
        }
        return L::toggle_inversions(state);
    }

    let (leading, unrolled) = constants.split_at(constants.len() % L::UNROLL);
    for &constant in leading {
        meanwhile();
        round(state, &mut c, constant);
    }
    for constants in unrolled.chunks_exact(L::UNROLL) {
        macro_rules! unroll {
            ($($index:literal)+) => {$(
                if const { L::UNROLL > $index } {
                    meanwhile();
                    round(state, &mut c, constants[$index]);
                }
            )+};
        }
        const { assert!(L::UNROLL <= 4) };
        unroll!(0 1 2 3);
    }
    L::toggle_inversions(state);
}

/// ι ∘ χ ∘ π ∘ ρ ∘ θ, one plane of the result at a time.
///
/// `c` holds the parities of the columns, which are cheapest to gather as χ writes them.
#[inline(always)]
fn round<L: Lane>(a: &mut Planes<L>, c: &mut [L; 5], constant: u64) {
    let d = [
        L::effect(c[4], c[1]),
        L::effect(c[0], c[2]),
        L::effect(c[1], c[3]),
        L::effect(c[2], c[4]),
        L::effect(c[3], c[0]),
    ];

    // Lane (x, y) after θ and ρ.
    macro_rules! b {
        ($x:literal, $y:literal) => {
            a[$y][$x].xor_rotate::<{ RHO[$y][$x] }, { (64 - RHO[$y][$x]) % 64 }>(d[$x])
        };
    }
    // π is the choice of lanes: (x, y) of the result comes from (x + 3y, x). Each plane's θ and ρ
    // start before χ of the one before, which hides their latency.
    let b0 = [b!(0, 0), b!(1, 1), b!(2, 2), b!(3, 3), b!(4, 4)];
    let b1 = [b!(3, 0), b!(4, 1), b!(0, 2), b!(1, 3), b!(2, 4)];
    let e0 = L::chi::<0>(b0);
    let b2 = [b!(1, 0), b!(2, 1), b!(3, 2), b!(4, 3), b!(0, 4)];
    let e1 = L::chi::<1>(b1);
    let b3 = [b!(4, 0), b!(0, 1), b!(1, 2), b!(2, 3), b!(3, 4)];
    let e2 = L::chi::<2>(b2);
    let b4 = [b!(2, 0), b!(3, 1), b!(4, 2), b!(0, 3), b!(1, 4)];
    *a = [e0, e1, e2, L::chi::<3>(b3), L::chi::<4>(b4)];
    a[0][0] = a[0][0].xor_constant(constant);
    *c = parities(a);
}

#[inline(always)]
fn parities<L: Lane>(a: &Planes<L>) -> [L; 5] {
    [parity(a, 0), parity(a, 1), parity(a, 2), parity(a, 3), parity(a, 4)]
}

#[inline(always)]
fn parity<L: Lane>(a: &Planes<L>, x: usize) -> L {
    L::xor5([a[0][x], a[1][x], a[2][x], a[3][x], a[4][x]])
}

//! One state in 64-bit integers, for a CPU without and-not: the designers' lane complementing.
//!
//! Between rounds six lanes are kept inverted. θ, ρ and π carry the inversions along, and by
//! De Morgan's laws χ then needs one NOT for a plane where it would need five.

use crate::lane::Lane;
use crate::round::{Planes, rounds};
use crate::vector::Vector;

/// The inverted lanes, as (x, y).
const INVERTED: [(usize, usize); 6] = [(1, 0), (2, 0), (3, 1), (2, 2), (2, 3), (0, 4)];

/// Which lanes are inverted as χ reads them, and as it must write them.
const AROUND_CHI: (Planes<bool>, Planes<bool>) = {
    let (mut read, mut written, mut parity) = ([[false; 5]; 5], [[false; 5]; 5], [false; 5]);
    let mut index = 0;
    while index < INVERTED.len() {
        let (x, y) = INVERTED[index];
        written[y][x] = true;
        parity[x] ^= true;
        index += 1;
    }
    let mut lane = 0;
    while lane < 25 {
        let (x, y) = (lane % 5, lane / 5);
        let column = (x + 3 * y) % 5;
        read[y][x] = written[x][column] ^ parity[(column + 4) % 5] ^ parity[(column + 1) % 5];
        lane += 1;
    }
    (read, written)
};

#[derive(Clone, Copy)]
pub(super) struct Complemented(u64);

impl Lane for Complemented {
    // LLVM spends seconds trying to vectorise each unrolled round, and every user of x86-64 compiles this.
    const UNROLL: usize = 1;

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }

    #[inline(always)]
    fn effect<const X: usize>(left: Self, right: Self) -> Self {
        Self(u64::effect::<X>(left.0, right.0))
    }

    #[inline(always)]
    fn xor_rotate<const LEFT: i32, const RIGHT: i32>(self, effect: Self) -> Self {
        Self(self.0.xor_rotate::<LEFT, RIGHT>(effect.0))
    }

    #[inline(always)]
    fn xor_and_not(self, next: Self, after: Self) -> Self {
        Self(self.0.xor_and_not(next.0, after.0))
    }

    #[inline(always)]
    fn xor_constant(self, constant: u64) -> Self {
        Self(self.0 ^ constant)
    }

    #[inline(always)]
    fn chi<const Y: usize>(b: [Self; 5]) -> [Self; 5] {
        [chi::<0, Y>(b), chi::<1, Y>(b), chi::<2, Y>(b), chi::<3, Y>(b), chi::<4, Y>(b)]
    }
}

#[inline(always)]
fn chi<const X: usize, const Y: usize>(b: [Complemented; 5]) -> Complemented {
    let [own, next, after] = [b[X].0, b[(X + 1) % 5].0, b[(X + 2) % 5].0];
    let inversions = const {
        let (read, written) = AROUND_CHI;
        (read[Y][(X + 1) % 5], read[Y][(X + 2) % 5], read[Y][X] ^ written[Y][X])
    };
    // The last of the three says whether the result must be inverted.
    Complemented(match inversions {
        (true, false, false) => own ^ (next & after),
        (true, false, true) => !own ^ (next & after),
        (false, true, true) => own ^ (next | after),
        (false, true, false) => !own ^ (next | after),
        (false, false, false) => own ^ (!next & after),
        (false, false, true) => own ^ (next | !after),
        (true, true, false) => own ^ (next & !after),
        (true, true, true) => own ^ (!next | after),
    })
}

impl Vector<1> for Complemented {
    #[inline(always)]
    unsafe fn from_lanes([lane]: [u64; 1]) -> Self {
        Self(lane)
    }

    #[inline(always)]
    fn to_lanes(self) -> [u64; 1] {
        [self.0]
    }

    #[inline(always)]
    fn rounds(state: &mut Planes<Self>, constants: &[u64], _: impl FnMut()) {
        permute(state, constants);
    }
}

/// Few CPUs need this, so all its kernels share one copy.
#[inline(never)]
fn permute(state: &mut Planes<Complemented>, constants: &[u64]) {
    toggle_inversions(state);
    rounds(state, constants, || ());
    toggle_inversions(state);
}

#[inline(always)]
fn toggle_inversions(state: &mut Planes<Complemented>) {
    for (x, y) in INVERTED {
        state[y][x].0 = !state[y][x].0;
    }
}

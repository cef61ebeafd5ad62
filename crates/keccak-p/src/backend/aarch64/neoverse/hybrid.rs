//! Four states at once: two in the vector registers, and two in the integer registers.
//!
//! The integer units finish two rounds of one state in about the time that the vector units take for
//! one round of two. So while the vectors go through the first half of the rounds, the third state goes
//! through all of them. It then leaves the integer registers to the fourth, for the second half.
//!
//! A core looks only a hundred or so instructions ahead. To keep both kinds of unit busy, their
//! instructions must therefore alternate in short runs.

use core::hint::black_box;

use super::in_place::{InPlace, parts};
use super::lagging::Lagging;
use super::ordered::Ordered;
use crate::backend::aarch64::{neon, sha3};
use crate::lane::Lane;
use crate::round::{self, Planes, five};
use crate::vector::Vector;

/// The same lane of four states. Outside the rounds, all four are handled as vectors.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct X4<V>([V; 2]);

/// A vector of two states.
///
/// # Safety
///
/// It must lie in memory as its two lanes do.
pub(super) unsafe trait Half: Vector<2> {
    /// [`weave`], compiled once for all the kernels and with this vector's CPU features.
    ///
    /// # Safety
    ///
    /// The CPU must have those features.
    unsafe fn rounds_of_four(state: &mut Planes<X4<Self>>, constants: &[u64]);
}

// SAFETY: it is a transparent `uint64x2_t`, and the target is little-endian.
unsafe impl Half for neon::X2 {
    #[inline(never)]
    unsafe fn rounds_of_four(state: &mut Planes<X4<Self>>, constants: &[u64]) {
        weave(state, constants);
    }
}

// SAFETY: as above.
unsafe impl Half for sha3::X2<false> {
    #[inline(never)]
    #[target_feature(enable = "sha3")]
    unsafe fn rounds_of_four(state: &mut Planes<X4<Self>>, constants: &[u64]) {
        weave(state, constants);
    }
}

#[inline(always)]
fn weave<V: Half>(state: &mut Planes<X4<V>>, constants: &[u64]) {
    // No standard has an odd number of rounds, so the leftover round may be slow.
    let (odd, constants) = constants.split_at(constants.len() % 2);
    if !odd.is_empty() {
        round::rounds(state, odd, || ());
    }
    if constants.is_empty() {
        return;
    }

    let mut vectors = five!(Y => five!(X => Ordered(state[Y][X].0[0])));
    let mut vector = InPlace::new(&mut vectors, constants);
    // SAFETY: an `X4` is two halves, each of which lies in memory as two lanes.
    let words = unsafe { &mut *core::ptr::from_mut(state).cast::<[u64; 4 * 25]>() };
    // States 2 and 3 are the integer ones. `black_box` stops the compiler from unrolling this loop, and
    // from working out the address of each lane beforehand. It has no registers in which to keep those.
    for index in 2..black_box(4) {
        // From this state's first lane to its last. Every fourth word belongs to it.
        let own: &mut [u64; 4 * 24 + 1] = words[index..].first_chunk_mut().expect("one of four");
        let own = black_box(own);
        let mut integers = five!(Y => five!(X => Lagging::lagged::<X, Y>(own[4 * (X + 5 * Y)])));
        let mut integer = InPlace::new(&mut integers, constants);
        loop {
            macro_rules! alternate {
                ($($vector_part:literal $first:literal $second:literal),+) => {$(
                    parts!(vector: $vector_part);
                    parts!(integer: $first $second);
                )+};
            }
            // SAFETY: the integer state has an even number of rounds left, and not zero. The vectors
            // take one round for every two of those, so as many in all as each integer state.
            unsafe {
                alternate!(0 0 1, 1 2 3, 2 4 5, 3 6 7, 4 8 9, 5 10 11);
                alternate!(6 0 1, 7 2 3, 8 4 5, 9 6 7, 10 8 9, 11 10 11);
            }
            if !integer.has_rounds_left() {
                break;
            }
        }
        five!(Y => five!(X => own[4 * (X + 5 * Y)] = integers[Y][X].plain::<X, Y>()));
    }
    five!(Y => five!(X => state[Y][X].0[0] = vectors[Y][X].0));
}

impl<V: Half> Lane for X4<V> {
    const UNROLL: usize = 1;

    #[inline(always)]
    fn xor(self, Self([c, d]): Self) -> Self {
        let Self([a, b]) = self;
        Self([a.xor(c), b.xor(d)])
    }

    #[inline(always)]
    fn effect<const X: usize>(Self([a, b]): Self, Self([c, d]): Self) -> Self {
        Self([V::effect::<X>(a, c), V::effect::<X>(b, d)])
    }

    #[inline(always)]
    fn xor_rotate<const LEFT: i32, const RIGHT: i32>(self, Self([c, d]): Self) -> Self {
        let Self([a, b]) = self;
        Self([a.xor_rotate::<LEFT, RIGHT>(c), b.xor_rotate::<LEFT, RIGHT>(d)])
    }

    #[inline(always)]
    fn xor_and_not(self, Self([c, d]): Self, Self([e, f]): Self) -> Self {
        let Self([a, b]) = self;
        Self([a.xor_and_not(c, e), b.xor_and_not(d, f)])
    }

    #[inline(always)]
    fn xor_constant(self, constant: u64) -> Self {
        let Self([a, b]) = self;
        Self([a.xor_constant(constant), b.xor_constant(constant)])
    }
}

impl<V: Half> Vector<4> for X4<V> {
    // To run the last round apart would leave an odd number of rounds for `weave`.
    const HAS_DIGEST_ROUND: bool = false;

    #[inline(always)]
    unsafe fn from_lanes([a, b, c, d]: [u64; 4]) -> Self {
        // SAFETY: the caller vouches for the CPU.
        unsafe { Self([V::from_lanes([a, b]), V::from_lanes([c, d])]) }
    }

    #[inline(always)]
    fn to_lanes(self) -> [u64; 4] {
        let ([a, b], [c, d]) = (self.0[0].to_lanes(), self.0[1].to_lanes());
        [a, b, c, d]
    }

    #[inline(always)]
    unsafe fn load_four([p, q, r, s]: [*const u8; 4]) -> [Self; 4] {
        // SAFETY: the caller vouches for the CPU and the pointers.
        let ([a, b, c, d], [e, f, g, h]) = unsafe { (V::load_four([p, q]), V::load_four([r, s])) };
        [Self([a, e]), Self([b, f]), Self([c, g]), Self([d, h])]
    }

    #[inline(always)]
    fn rounds(state: &mut Planes<Self>, constants: &[u64], _: impl FnMut()) {
        // SAFETY: `state` proves the CPU's features.
        unsafe { V::rounds_of_four(state, constants) }
    }
}

//! What the round function needs of a lane.

/// One lane of a state, or the same lane of several states in a vector.
///
/// The operations are fused as AVX-512 and Arm's SHA3 instructions fuse them.
pub(crate) trait Lane: Copy {
    /// How many rounds one turn of the round loop runs: 1, 2 or 4.
    const UNROLL: usize = 2;

    fn xor(self, other: Self) -> Self;

    /// The parity of column `X`.
    #[inline(always)]
    fn parity<const X: usize>([a, b, c, d, e]: [Self; 5]) -> Self {
        a.xor(b).xor(c).xor(d).xor(e)
    }

    /// θ's effect on column `X`, from the parities of its neighbours: `left ^ (right <<< 1)`.
    fn effect<const X: usize>(left: Self, right: Self) -> Self;

    /// θ and ρ: `(self ^ effect) <<< LEFT`. `RIGHT` is `(64 - LEFT) % 64`, which stable Rust cannot
    /// compute for an intrinsic.
    fn xor_rotate<const LEFT: i32, const RIGHT: i32>(self, effect: Self) -> Self;

    /// χ: `self ^ (!next & after)`.
    fn xor_and_not(self, next: Self, after: Self) -> Self;

    /// ι: XORs in a round constant, cut to the lane's size.
    fn xor_constant(self, constant: u64) -> Self;

    /// χ on plane `Y`.
    #[inline(always)]
    fn chi<const Y: usize>(b: [Self; 5]) -> [Self; 5] {
        [
            b[0].xor_and_not(b[1], b[2]),
            b[1].xor_and_not(b[2], b[3]),
            b[2].xor_and_not(b[3], b[4]),
            b[3].xor_and_not(b[4], b[0]),
            b[4].xor_and_not(b[0], b[1]),
        ]
    }
}

macro_rules! integer_lanes {
    ($($integer:ty),+) => {$(
        impl Lane for $integer {
            #[inline(always)]
            fn xor(self, other: Self) -> Self {
                self ^ other
            }

            #[inline(always)]
            fn effect<const X: usize>(left: Self, right: Self) -> Self {
                left ^ right.rotate_left(1)
            }

            #[inline(always)]
            fn xor_rotate<const LEFT: i32, const RIGHT: i32>(self, effect: Self) -> Self {
                (self ^ effect).rotate_left(LEFT as u32)
            }

            #[inline(always)]
            fn xor_and_not(self, next: Self, after: Self) -> Self {
                self ^ (!next & after)
            }

            #[inline(always)]
            fn xor_constant(self, constant: u64) -> Self {
                self ^ constant as Self
            }
        }
    )+};
}

integer_lanes!(u8, u16, u32, u64);

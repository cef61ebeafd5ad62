//! How states lie in memory.

/// The size of a Keccak-p\[1600\] state.
pub const STATE_BYTES: usize = 200;

/// The size of a plane. An output that fits in the first needs only a fifth of the last round.
pub(crate) const PLANE_BYTES: usize = STATE_BYTES / 5;

/// The most states that share a vector on any target. Sizes that must suit every CPU follow from it.
pub(crate) const WIDEST: usize = 8;

/// `N` interleaved states: `lanes[i][s]` is lane `i` of state `s`.
pub(crate) type Lanes<const N: usize> = [[u64; N]; 25];

/// Whether `count` states are what some vector holds, or a lone one.
pub(crate) const fn is_width(count: usize) -> bool {
    count.is_power_of_two() && count <= WIDEST
}

#[track_caller]
#[inline(always)]
pub(crate) fn check_range(offset: usize, len: usize) {
    assert!(
        offset <= STATE_BYTES && len <= STATE_BYTES - offset,
        "the bytes reach past the end of the 200-byte state"
    );
}

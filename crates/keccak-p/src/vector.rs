//! What the kernels need of a register, besides the round's operations: moving lanes in and out.

use crate::lane::Lane;
use crate::round::{self, Planes};

/// The same 64-bit lane of `W` states.
///
/// The functions that make a vector are unsafe: the CPU must have the features that the type
/// needs. So a value proves that it does, and the methods that take one are safe.
pub(crate) trait Vector<const W: usize>: Lane {
    /// Whether a 32-byte digest gets a last round of its own, which computes only its four lanes.
    /// That gains a twentieth on a short message, for one more copy of the round.
    const HAS_DIGEST_ROUND: bool = true;

    /// # Safety
    ///
    /// The CPU must have the type's features.
    unsafe fn from_lanes(lanes: [u64; W]) -> Self;

    fn to_lanes(self) -> [u64; W];

    /// Transposes four consecutive lanes of each state into four vectors.
    ///
    /// # Safety
    ///
    /// The CPU must have the type's features. Each pointer must be valid for reading 32 bytes, and
    /// need not be aligned.
    #[inline(always)]
    unsafe fn load_four(sources: [*const u8; W]) -> [Self; 4] {
        // SAFETY: the caller vouches for the CPU and for 32 bytes at each pointer.
        unsafe {
            [
                load_one(sources),
                load_one(advance(sources, 8)),
                load_one(advance(sources, 16)),
                load_one(advance(sources, 24)),
            ]
        }
    }

    /// The inverse of `load_four`.
    #[inline(always)]
    fn transpose_four([a, b, c, d]: [Self; 4]) -> [[u64; 4]; W] {
        let (a, b, c, d) = (a.to_lanes(), b.to_lanes(), c.to_lanes(), d.to_lanes());
        core::array::from_fn(|state| [a[state], b[state], c[state], d[state]])
    }

    /// Runs one round for each constant. A type replaces this to order the steps its own way, or to
    /// compile them apart from the kernels. It may leave out `meanwhile`, which only prefetches.
    #[inline(always)]
    fn rounds(state: &mut Planes<Self>, constants: &[u64], meanwhile: impl FnMut()) {
        round::rounds(state, constants, meanwhile);
    }

    /// Hints that the cache line at `address` will be read. The address need not be valid.
    #[inline(always)]
    fn prefetch(_address: *const u8) {}
}

/// Gathers one lane of each state.
///
/// # Safety
///
/// The CPU must have `V`'s features, and each pointer must be valid for reading 8 bytes.
#[inline(always)]
pub(crate) unsafe fn load_one<V: Vector<W>, const W: usize>(sources: [*const u8; W]) -> V {
    let mut lanes = [0; W];
    for state in 0..W {
        // SAFETY: the caller vouches for the 8 bytes, and a byte array needs no alignment.
        lanes[state] = u64::from_le_bytes(unsafe { *sources[state].cast() });
    }
    // SAFETY: the caller vouches for the CPU.
    unsafe { V::from_lanes(lanes) }
}

#[inline(always)]
pub(crate) fn advance<const W: usize>(mut pointers: [*const u8; W], by: usize) -> [*const u8; W] {
    for pointer in &mut pointers {
        *pointer = pointer.wrapping_add(by);
    }
    pointers
}

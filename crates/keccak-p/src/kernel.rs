//! A kernel is a loop around the round, compiled for one instruction set.
//!
//! The loops are written once, over [`Vector`](crate::vector::Vector). The macros here wrap them in
//! entry points that have a back end's CPU features. Everything below an entry point is
//! `#[inline(always)]`, and no closure touches a vector: code that is not inlined there would call
//! each intrinsic as a function.

/// Repeats `$body` with `$index` as each literal in turn. A `for` loop that the compiler declined to
/// unroll would index the state at run time, and so force it out of the registers. Each copy takes time
/// to compile, so the body of one of these should call a function in place of holding another.
#[cfg(not(debug_assertions))]
macro_rules! unrolled {
    ($index:ident in [$($value:literal)+] $body:block) => {$({
        let $index: usize = $value;
        $body
    })+};
}

/// Debug builds do loop, since without optimisation each copy gets its own stack space.
#[cfg(debug_assertions)]
macro_rules! unrolled {
    ($index:ident in [$($value:literal)+] $body:block) => {
        for $index in [$($value),+] $body
    };
}

mod block;
#[allow(dead_code, reason = "some targets have no SIMD back end")]
pub(crate) mod group;
#[allow(dead_code, reason = "most targets have no sliced kernel")]
pub(crate) mod sliced;
pub(crate) mod stored;

pub use self::group::{Ending, Group};
use crate::rate::Rate;
use crate::storage::Lanes;
use crate::upcoming::Upcoming;

/// A run of whole blocks for each of several states.
#[derive(Clone, Copy, Debug)]
pub struct Blocks<'a> {
    /// One input for each state. Each holds at least `len` bytes.
    pub inputs: &'a [&'a [u8]],
    /// How many bytes to absorb from each input: a multiple of the rate.
    pub len: usize,
    /// The size of a block.
    pub rate: Rate,
    /// Bytes that will be absorbed soon, to be fetched into the cache meanwhile.
    pub upcoming: Upcoming,
}

/// A back end's entry points for one state. Calling one needs the back end's CPU features.
pub(crate) struct Single {
    pub(crate) permute: unsafe fn(state: &mut [u64; 25], rounds: usize),
    /// `permute`, with the result written where the caller keeps it. To copy a state just after its
    /// lanes were stored one by one stalls the CPU, for a fifth of the time of a short hash.
    pub(crate) permuted: unsafe fn(state: &Lanes<1>, rounds: usize) -> Lanes<1>,
    /// `permute`, for a digest: only the first five lanes of the result need be right.
    pub(crate) first_plane: unsafe fn(state: &mut [u64; 25], rounds: usize),
    /// Absorbs the whole blocks of `input`, and returns how many bytes they hold.
    pub(crate) absorb:
        unsafe fn(state: &mut [u64; 25], input: &[u8], rate: Rate, rounds: usize) -> usize,
}

/// [`Single::permuted`] for a back end that cannot spare the space for a second copy of its rounds.
#[inline(always)]
pub(crate) fn on_a_copy(
    permute: fn(&mut [u64; 25], usize),
    state: &Lanes<1>,
    rounds: usize,
) -> Lanes<1> {
    let mut copy = *state;
    permute(copy.as_flattened_mut().try_into().expect("25 rows of one lane"), rounds);
    copy
}

/// A back end's entry points for `width` states. Calling one needs the back end's CPU features.
///
/// Lane `i` of state `s` is `lanes[i * stride + s]`.
#[derive(Clone, Copy)]
pub(crate) struct Wide {
    pub(crate) width: usize,
    /// The fewest states for which this is faster than one after another.
    pub(crate) fewest: usize,
    pub(crate) permute: unsafe fn(lanes: &mut [u64], stride: usize, rounds: usize),
    /// States beyond the given inputs are left with meaningless contents.
    pub(crate) absorb: unsafe fn(lanes: &mut [u64], stride: usize, blocks: &Blocks, rounds: usize),
    /// Permutes 1 to `width` states that are not interleaved.
    pub(crate) permute_separate: unsafe fn(states: &mut [[u64; 25]], rounds: usize),
}

/// Hashes a [`Group`] into its outputs. Calling it needs the back end's CPU features.
pub(crate) type HashGroup = unsafe fn(group: &Group, outputs: &mut [&mut [u8]]);

/// Builds the [`Single`] for a `Vector<1>`, compiled with the given CPU features.
macro_rules! single {
    ($vector:ty $(, $features:literal)?) => {{
        use $crate::kernel::{Single, stored};
        use $crate::rate::Rate;
        use $crate::storage::Lanes;
        use $crate::upcoming::Upcoming;

        /// # Safety
        ///
        /// The CPU must have the features.
        $(#[target_feature(enable = $features)])?
        unsafe fn permute(state: &mut [u64; 25], rounds: usize) {
            // SAFETY: the caller vouches for the features, which are those that the vector needs.
            unsafe { stored::permute::<$vector, 1>(state, 1, rounds) }
        }

        /// # Safety
        ///
        /// The CPU must have the features.
        $(#[target_feature(enable = $features)])?
        unsafe fn absorb(state: &mut [u64; 25], input: &[u8], rate: Rate, rounds: usize) -> usize {
            let (len, upcoming) = (input.len(), Upcoming::NONE);
            // SAFETY: as in `permute`.
            unsafe { stored::absorb::<$vector, 1>(state, 1, [input], len, rate, upcoming, rounds) }
        }

        /// # Safety
        ///
        /// The CPU must have the features.
        $(#[target_feature(enable = $features)])?
        unsafe fn permuted(state: &Lanes<1>, rounds: usize) -> Lanes<1> {
            let mut state = *state;
            // SAFETY: as in `permute`.
            unsafe { stored::permute::<$vector, 1>(state.as_flattened_mut(), 1, rounds) };
            state
        }

        Single { permute, permuted, first_plane: permute, absorb }
    }};
}
pub(crate) use single;

/// Builds the [`Wide`] for a `Vector<$width>`, compiled with the given CPU features.
#[allow(unused_macros, reason = "some targets have no SIMD back end")]
macro_rules! wide {
    ($vector:ty, $width:literal, $features:literal) => {{
        use $crate::kernel::{Blocks, Wide, stored};

        /// # Safety
        ///
        /// The CPU must have the features.
        #[target_feature(enable = $features)]
        unsafe fn permute(lanes: &mut [u64], stride: usize, rounds: usize) {
            // SAFETY: the caller vouches for the features, which are those that the vector needs.
            unsafe { stored::permute::<$vector, $width>(lanes, stride, rounds) }
        }

        /// # Safety
        ///
        /// The CPU must have the features.
        #[target_feature(enable = $features)]
        unsafe fn absorb(lanes: &mut [u64], stride: usize, blocks: &Blocks, rounds: usize) {
            let &Blocks { inputs, len, rate, upcoming } = blocks;
            let inputs = core::array::from_fn(|state| *inputs.get(state).unwrap_or(&inputs[0]));
            // SAFETY: as in `permute`.
            unsafe {
                stored::absorb::<$vector, $width>(
                    lanes, stride, inputs, len, rate, upcoming, rounds,
                )
            };
        }

        /// # Safety
        ///
        /// The CPU must have the features.
        #[target_feature(enable = $features)]
        unsafe fn permute_separate(states: &mut [[u64; 25]], rounds: usize) {
            const { assert!(cfg!(target_endian = "little")) };
            // SAFETY: as in `permute`, and the target is little-endian.
            unsafe { stored::permute_separate::<$vector, $width>(states, rounds) }
        }

        Wide { width: $width, fewest: 2, permute, absorb, permute_separate }
    }};
}
#[allow(unused_imports, reason = "some targets have no SIMD back end")]
pub(crate) use wide;

/// Builds the [`HashGroup`] for a `Vector<$width>`, compiled with the given CPU features.
#[allow(unused_macros, reason = "some targets have no SIMD back end")]
macro_rules! hash_group {
    ($vector:ty, $width:literal, $features:literal) => {{
        use $crate::kernel::{Group, HashGroup, group};

        /// # Safety
        ///
        /// The CPU must have the features.
        #[target_feature(enable = $features)]
        unsafe fn hash_group(group: &Group, outputs: &mut [&mut [u8]]) {
            // SAFETY: the caller vouches for the features, which are those that the vector needs.
            unsafe { group::hash::<$vector, $width>(group, outputs) }
        }

        Some(hash_group as HashGroup)
    }};
}
#[allow(unused_imports, reason = "some targets have no SIMD back end")]
pub(crate) use hash_group;

/// Aligns the caller's stack frame for `V`. LLVM does that for a variable but not for a spilled
/// register, which would then straddle cache lines.
#[inline(always)]
fn align_spills<V>() {
    if const { align_of::<V>() > 16 } {
        core::hint::black_box(&mut core::mem::MaybeUninit::<V>::uninit());
    }
}

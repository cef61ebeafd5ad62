//! The engine under the modes: the sponge on Keccak-p\[1600\], at the rates that have kernels. Any
//! release may change it.
//!
//! One sponge cannot use SIMD well, since each block needs the result of the block before. But a
//! vector can hold the same lane of several states, one in each *element*, and then one permutation
//! advances them all. So most of the engine's work is to find sponges that can run side by side.
//!
//! A *kernel* is a loop of `keccak-p` around the rounds. The *width* is how many states it takes at
//! once, and a *group* is that many messages or leaves. With a width of 1, everything here comes
//! down to one sponge after another.
//!
//! | To hash | use |
//! |---|---|
//! | one message | [`Absorber`], and then [`Squeezer`] |
//! | many messages | [`Batch`] |
//! | a few messages, with output in step | [`LockStep`] |
//! | equal leaves, whose values go into one more sponge | [`Tree`], [`Staging`], and `threads` |
//! | anything else side by side | [`run`] |

mod at_once;
mod batch;
pub mod hex;
mod leaves;
mod lock_step;
mod rope;
mod side_by_side;
mod sponge;
mod staging;
#[cfg(feature = "rayon")]
pub mod threads;
mod tree;

use keccak_p::internal::MAX_GROUP;
pub use keccak_p::internal::{LIES_AS_BYTES, MAX_WIDTH, Rate, STATE_BYTES, Upcoming, width};

pub use self::at_once::AtOnce;
pub use self::batch::{Batch, Groups};
pub use self::leaves::{Leaves, MAX_VALUE_LEN};
pub use self::lock_step::LockStep;
pub use self::rope::Rope;
pub use self::side_by_side::{End, Job, Start, run};
pub use self::sponge::{Absorber, Params, Squeezer};
pub use self::staging::Staging;
pub use self::tree::{MAX_LEAVES_AT_ONCE, Tree};
pub use crate::dead_stack::{Depth, wipe_stack_after};
pub use crate::duplex::OpenDuplex;
pub use crate::widths::NarrowState;

/// Zero if two strings of one length are equal. It reads all their bytes, wherever they differ.
#[inline]
pub fn difference(one: &[u8], other: &[u8]) -> u64 {
    let ((words, bytes), (other_words, other_bytes)) = (one.as_chunks(), other.as_chunks());
    let of_words =
        words.iter().zip(other_words).map(|(&a, &b)| u64::from_ne_bytes(a) ^ u64::from_ne_bytes(b));
    let of_bytes = bytes.iter().zip(other_bytes).map(|(a, b)| u64::from(a ^ b));
    of_words.chain(of_bytes).fold(0, |bits, more| bits | more)
}

/// This many messages, or chunks, are a whole number of groups on every back end.
pub const FULL_GROUPS: usize = 16;
const _: () = assert!(FULL_GROUPS.is_multiple_of(MAX_GROUP));

/// Whether trees and jobs leave out their largest optimisations: taking turns, and the kernel that
/// hashes a whole group. A WebAssembly module is downloaded before it runs, and they would make it
/// a quarter larger for little gain, as its vectors hold only two states.
const FAVOURS_SIZE: bool = cfg!(target_arch = "wasm32");

/// Whether to compile the special cases that save a few nanoseconds on short input. Firmware and
/// WebAssembly do without most, since the size of the code matters more there.
const HAS_ROOM_FOR_SHORTCUTS: bool = MAX_WIDTH > 1 && !FAVOURS_SIZE;

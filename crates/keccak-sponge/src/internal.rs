//! The engine under the modes: the sponge on Keccak-p\[1600\], at the rates that have kernels. Any
//! release may change it.
//!
//! | To hash | use |
//! |---|---|
//! | one message | [`Absorber`], and then [`Squeezer`] |
//! | many messages | [`Batch`] |
//! | a few messages, with output in step | [`LockStep`] |
//! | equal leaves, whose values go into one more sponge | [`Tree`], [`Staging`], and `threads` |
//! | anything else side by side | [`run`] |

mod batch;
mod leaves;
mod lock_step;
mod rope;
mod side_by_side;
mod sponge;
mod staging;
#[cfg(feature = "rayon")]
pub mod threads;
mod tree;

pub use keccak_p::internal::{MAX_WIDTH, Rate, STATE_BYTES, Upcoming, WIDEST, width};

pub use self::batch::Batch;
pub use self::leaves::{Leaves, MAX_VALUE_LEN};
pub use self::lock_step::LockStep;
pub use self::rope::Rope;
pub use self::side_by_side::{End, Job, Start, run};
pub use self::sponge::{Absorber, Params, Squeezer};
pub use self::staging::Staging;
pub use self::tree::Tree;
pub use crate::duplex::OpenDuplex;
pub use crate::widths::NarrowState;

/// WebAssembly is downloaded, and its vectors hold only two states. There a tree does without taking
/// turns and without the kernel for groups, which would add a quarter to the module.
const FAVOURS_SIZE: bool = cfg!(target_arch = "wasm32");

/// Whether a few nanoseconds are worth more code. In firmware and in WebAssembly they are not.
const HAS_ROOM_FOR_SHORTCUTS: bool = MAX_WIDTH > 1 && !FAVOURS_SIZE;

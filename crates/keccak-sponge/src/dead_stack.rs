//! Wiping the stack that a keyed call has used.
//!
//! The permutation spills its lanes to the stack, and a move leaves a copy of a state there. No
//! destructor reaches these. They stay after the call has returned, in the *dead* stack below the
//! stack pointer. The permutation can be inverted, so any one state gives the key.
//!
//! Rust cannot name that memory, but the next function to be called gets it as its own frame. So the
//! work runs in one function, and then another fills a local array of at least that size with zeros.
//! The sizes were measured, and tests that scan the stack check that they are still large enough.

use core::hint::black_box;

use keccak_p::internal::MAX_WIDTH;

/// What a call does, which decides how much stack it uses. To wipe much more than that would cost
/// time, and could overflow a small stack.
#[derive(Clone, Copy, Debug)]
pub enum Depth {
    /// It permutes one state at a time.
    OneState,
    /// It permutes a set of states side by side, as Keyak does.
    ManyStates,
    /// It hashes a batch or the leaves of a tree, with all the engine's buffers.
    Batch,
}

/// Code that is not optimised has far larger frames. A crate cannot ask how it is optimised, so we
/// take debug assertions as the sign of it. Small systems have no such stack to spare in any build.
const HAS_LARGE_FRAMES: bool = cfg!(all(
    debug_assertions,
    not(target_os = "none"),
    any(target_pointer_width = "64", target_os = "linux", windows)
));

impl Depth {
    /// The most stack that such a call uses, apart from the copies of its result.
    #[inline(always)]
    const fn bytes(self) -> usize {
        let one_state_kibibytes = if size_of::<usize>() < 8 { 2 } else { 4 };
        let kibibytes = match self {
            Self::OneState if HAS_LARGE_FRAMES => 24,
            Self::ManyStates if HAS_LARGE_FRAMES => 96,
            Self::Batch if HAS_LARGE_FRAMES => 128,
            Self::OneState => one_state_kibibytes,
            Self::ManyStates if MAX_WIDTH == 1 => one_state_kibibytes,
            Self::ManyStates => 2 * one_state_kibibytes,
            Self::Batch if MAX_WIDTH == 1 => 2 * one_state_kibibytes,
            // The sixteen states of its sliced kernel need more.
            Self::Batch if cfg!(target_arch = "x86_64") => 41,
            Self::Batch => 32,
        };
        kibibytes << 10
    }
}

/// A large result, such as a new MAC, is copied up to this many times as it is returned.
const COPIES_OF_RESULT: usize = 3;

/// Runs `work`. With the `zeroize` feature it then wipes the stack that this used, even on a panic.
///
/// If the result is secret, return it directly. To wrap it afterwards, even in `Ok`, may leave a copy
/// in your own frame, so do any wrapping inside `work`.
#[inline(always)]
pub fn wipe_stack_after<R>(depth: Depth, work: impl FnOnce() -> R) -> R {
    if !cfg!(feature = "zeroize") {
        return work();
    }
    // The sizes leave room for a small result, such as a tag. Rounding it down to nothing keeps it
    // from choosing the next larger array.
    let _wiper = WipeOnDrop(depth.bytes() + COPIES_OF_RESULT * (size_of::<R>() / 128 * 128));
    below_a_gap(work)
}

/// Wipes at least this many bytes of stack when it is dropped, up to 128 KiB.
struct WipeOnDrop(usize);

impl Drop for WipeOnDrop {
    #[inline(always)]
    fn drop(&mut self) {
        // An array's length must be a constant, so this takes the first that is enough.
        macro_rules! try_kibibytes {
            ($($len:literal)+) => {$(
                if self.0 <= $len << 10 {
                    return wipe::<{ $len << 10 }>();
                }
            )+};
        }
        try_kibibytes!(2 3 4 5 6 8 10 16 24 32 40 44 48 96 104);
        wipe::<{ 128 << 10 }>();
    }
}

/// The frame of [`wipe`] starts with a return address and saved registers, and its array comes only
/// after those. The gap moves the work's frames far enough down to lie wholly inside the array.
#[inline(never)]
fn below_a_gap<R>(work: impl FnOnce() -> R) -> R {
    let gap = [0_u8; 128];
    black_box(&gap);
    in_own_frame(work)
}

#[inline(never)]
fn in_own_frame<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// The compiler must assume that `black_box` reads the array, so it cannot leave out the zeros. It
/// writes them with `memset`, where volatile writes would take several times as long.
#[inline(never)]
fn wipe<const LEN: usize>() {
    black_box(&mut [0_u8; LEN]);
}

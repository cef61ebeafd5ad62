//! Whether this crate was compiled with optimisation.
//!
//! Without it every intermediate vector goes through memory, and SIMD is slower than one state at a time.
//! Assembly, though, is as fast as ever. So the best back end depends on the answer.
//!
//! Rust has no `cfg` for it. Debug assertions are a poor sign, as many projects keep those on while they
//! optimise their dependencies. So in a build that has them, we look at what the compiler did. A build
//! without them is taken to be optimised. Every back end is right whatever the answer.

use core::hint::black_box;

#[inline]
pub(crate) fn is_optimised() -> bool {
    !cfg!(debug_assertions) || compiler_inlines()
}

/// Two functions with one body have their local variables at one address, when they are called from the
/// same place. If the first is inlined, its variable is in this function's frame instead.
#[inline(never)]
fn compiler_inlines() -> bool {
    #[inline]
    fn may_be_inlined() -> usize {
        let local = 0_u8;
        black_box(&raw const local).addr()
    }

    #[inline(never)]
    fn never_inlined() -> usize {
        let local = 0_u8;
        black_box(&raw const local).addr()
    }

    may_be_inlined() != never_inlined()
}

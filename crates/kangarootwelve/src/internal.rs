//! What `k12sum`, the Python package, the tests and the benchmarks need. Any release may change it.

use crate::tree::Tree;
use crate::{Backend, Kt, Reader, many};

/// Parts and indexes as streams.
pub mod part {
    pub use crate::part::*;
}

/// An index's builder that reports a lack of memory.
#[cfg(feature = "rayon")]
pub mod fallible {
    pub use crate::index::builder::fallible::*;
}

/// [`Kt::hash`] on a chosen back end.
#[inline]
pub fn hash<const N: usize, const ROUNDS: usize>(
    backend: Backend,
    message: &[u8],
    custom: &[u8],
) -> Reader {
    Tree::hash(Kt::<N, ROUNDS>::PARAMS, backend, message, custom)
}

/// [`Kt::hash_many`] on a chosen back end.
pub fn hash_many<const N: usize, const ROUNDS: usize>(
    backend: Backend,
    messages: &[impl AsRef<[u8]>],
    custom: &[u8],
    outputs: &mut [impl AsMut<[u8]>],
) {
    many::hash_many(Kt::<N, ROUNDS>::PARAMS, backend, messages, custom, outputs);
}

//! What k12sum, the tests and the benchmarks need. Any release may change it.

#[cfg(feature = "rayon")]
pub use keccak_sponge::internal::threads::in_order;

#[cfg(feature = "rayon")]
pub use crate::threads::positioned::update_at;
use crate::tree::Tree;
use crate::{Backend, HopMac, Kt, Reader, many};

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

/// The hasher that takes a MAC's message.
pub fn message_hasher<const N: usize>(mac: &mut HopMac<N>) -> &mut Kt<N, 12> {
    &mut mac.message
}

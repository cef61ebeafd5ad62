//! What `k12sum`, the Python and C front ends, the tests and the benchmarks need. Any release may change it.

#[cfg(feature = "std")]
pub use crate::absorb::Absorb;
pub use crate::index::damage::DamagedRun;
use crate::tree::Tree;
use crate::{Backend, Kt, Reader, many};
#[cfg(feature = "rayon")]
pub use crate::{absorb::OnProgress, file::wait_out};

/// Parts and indexes as streams.
pub mod part {
    pub use crate::part::*;
}

/// The checks of the `leaves` module by themselves.
pub mod check {
    pub use crate::leaves::check::*;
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

/// [`AnyHopMac::mac_many`](crate::AnyHopMac::mac_many) on several threads, as [`Kt::hash_many_rayon`] uses them.
///
/// # Errors
///
/// If the algorithm takes no key.
#[cfg(feature = "rayon")]
pub fn mac_many_rayon(
    algorithm: crate::Algorithm,
    key: &[u8],
    messages: &[impl AsRef<[u8]> + Sync],
    custom: &[u8],
    outputs: &mut [impl AsMut<[u8]> + Send],
) -> Result<(), crate::Unsupported> {
    use crate::AnyHopMac;

    let keyed = AnyHopMac::new(algorithm, key)?;
    keccak_sponge::internal::threads::hash_many_trees(
        Backend::detect(),
        messages,
        outputs,
        |messages, outputs| {
            AnyHopMac::mac_many(algorithm, key, messages, custom, outputs).expect("it took a key");
        },
        |message, output| {
            keyed.clone().update_rayon(message).finalize_custom_xof(custom).squeeze(output);
        },
    );
    Ok(())
}

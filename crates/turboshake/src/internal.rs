//! What `kangarootwelve` and the tests need. Any release may change it.

use keccak_sponge::internal::Squeezer;

use crate::Reader;
pub use crate::hasher::{hash, hash_each, hash_many};
pub use crate::saved::{Algorithm, Header, count_after};

/// The public form of a sponge's output.
#[inline]
pub fn reader(squeezer: Squeezer) -> Reader {
    Reader(squeezer)
}

/// [`Squeezer::mark_keyed`] for a reader.
#[inline]
pub fn mark_keyed(reader: &mut Reader) {
    reader.0.mark_keyed();
}

//! The checksum in a hasher's pickle.
//!
//! A pickle is a call of a class method, with the algorithm's name, a saved state, `custom` and `threads`.
//! Pickles are stored, so the methods' names, their arguments and the checksum must stay as they are.

use kangarootwelve::Kt128;
use pyo3::prelude::*;

use crate::long_work;

/// The length of our checksum, and of the one that ends a saved state.
const CHECKSUM_LEN: usize = 16;

/// It covers every field. The state's own checksum stands for the state, which saves hashing that again.
pub(super) fn checksum(
    py: Python<'_>,
    name: &str,
    saved: &[u8],
    custom: &[u8],
    threads: u64,
) -> [u8; CHECKSUM_LEN] {
    long_work::at_once(py, custom.len(), || {
        let mut hasher = Kt128::new();
        hasher.update(&saved[saved.len().saturating_sub(CHECKSUM_LEN)..]);
        hasher.update(&threads.to_le_bytes()).update(name.as_bytes());
        let mut checksum = [0; CHECKSUM_LEN];
        hasher.finalize_custom_xof(custom).squeeze(&mut checksum);
        checksum
    })
}

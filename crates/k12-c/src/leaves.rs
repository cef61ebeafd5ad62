//! One message on many threads or machines.

use std::ffi::{c_int, c_void};

use kangarootwelve::internal::check;
use kangarootwelve::{Algorithm, Kt128, Kt256, M14, leaves};

use crate::boundary::{Output, guard, input};
use crate::error::{K12_ERROR_ALGORITHM, K12_ERROR_OVERLAP, of_leaves};
use crate::function;
use crate::hasher::Hasher;

pub const K12_CHUNK_LEN: c_int = 8192;
const _: () = assert!(K12_CHUNK_LEN as usize == leaves::CHUNK_LEN);

#[unsafe(no_mangle)]
pub unsafe extern "C" fn k12_hash_leaves(
    algorithm: c_int,
    offset: u64,
    chunks: *const c_void,
    len: usize,
    values: *mut c_void,
    values_len: usize,
) -> c_int {
    guard(|| {
        let algorithm = function::named(algorithm)?;
        let hash = match algorithm {
            Algorithm::Kt128 => leaves::hash::<Kt128>,
            Algorithm::Kt256 => leaves::hash::<Kt256>,
            Algorithm::M14 => leaves::hash::<M14>,
            Algorithm::TurboShake128 | Algorithm::TurboShake256 => return Err(K12_ERROR_ALGORITHM),
        };
        // SAFETY: The caller vouches for it.
        let (chunks, values) = (unsafe { input(chunks, len) }?, Output::new(values, values_len)?);
        // To make a slice of the output writes to it, so any error must be found before that.
        check::to_hash(algorithm.digest_len(), offset, len, values_len).map_err(of_leaves)?;
        if values.overlaps(chunks) {
            return Err(K12_ERROR_OVERLAP);
        }
        // SAFETY: The caller vouches for it, and it does not overlap the chunks.
        hash(offset, chunks, unsafe { values.into_slice() }).map_err(of_leaves)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn k12_absorb_leaves(
    hasher: *mut Hasher,
    offset: u64,
    values: *const c_void,
    values_len: usize,
) -> c_int {
    // SAFETY: The caller vouches for both.
    guard(|| unsafe { Hasher::get_mut(hasher)?.absorb_leaves(offset, input(values, values_len)?) })
}

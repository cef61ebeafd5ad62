//! Our Rust as a shared library, so that race.py can time it in the same process as the front ends. Each
//! function takes `len` readable bytes at `data`.

use std::slice;

use kangarootwelve::{Kt128, kt128};

#[unsafe(no_mangle)]
unsafe extern "C" fn rust_hash(data: *const u8, len: usize, digest: &mut [u8; 32]) {
    // SAFETY: The caller vouches for the bytes.
    *digest = kt128(unsafe { slice::from_raw_parts(data, len) }).into();
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rust_hash_rayon(data: *const u8, len: usize, digest: &mut [u8; 32]) {
    // SAFETY: The caller vouches for the bytes.
    *digest =
        Kt128::new().update_rayon(unsafe { slice::from_raw_parts(data, len) }).finalize().into();
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rust_update(
    data: *const u8,
    len: usize,
    piece_len: usize,
    digest: &mut [u8; 32],
) {
    // SAFETY: The caller vouches for the bytes.
    let pieces = unsafe { slice::from_raw_parts(data, len) }.chunks(piece_len);
    *digest = pieces.fold(&mut Kt128::new(), Kt128::update).finalize().into();
}

//! Verifying ranges of a file with its index.

use std::ffi::{c_int, c_void};

use kangarootwelve::index;

use crate::boundary::{guard, input, write};
use crate::error::{of_opening, of_verifying};
use crate::function;
use crate::marked::{Contents, Marked};

pub const K12_INDEX_SIZE: c_int = 256;

/// What a `k12_index` holds. It borrows the caller's bytes, for as long as the header says.
pub type Index = Marked<index::Index<'static>>;

impl Contents for index::Index<'static> {
    const MARK: &[u8; 8] = b"K12index";
    const SIZE_IN_C: c_int = K12_INDEX_SIZE;
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn k12_index_open(
    index: *mut Index,
    algorithm: c_int,
    stored: *const c_void,
    stored_len: usize,
    digest: *const c_void,
    digest_len: usize,
    custom: *const c_void,
    custom_len: usize,
) -> c_int {
    let open = |place: *mut index::Index<'static>| {
        let algorithm = function::named(algorithm)?;
        // SAFETY: The caller vouches for all three, and keeps `stored` for as long as the index is used.
        let (stored, digest, custom) = unsafe {
            (input(stored, stored_len)?, input(digest, digest_len)?, input(custom, custom_len)?)
        };
        let opened = index::Index::open(stored, algorithm, digest, custom).map_err(of_opening)?;
        // SAFETY: `set_up` gives a place that can be written.
        unsafe { place.write(opened) };
        Ok(())
    };
    // SAFETY: The caller vouches for the index, and `open` writes all of it if it succeeds.
    guard(|| unsafe { Index::set_up(index, open) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn k12_index_file_len(index: *const Index, len: *mut u64) -> c_int {
    // SAFETY: The caller vouches for both.
    guard(|| unsafe { write([len], [Index::get(index)?.file_len()]) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn k12_index_cover(
    index: *const Index,
    start: u64,
    end: u64,
    cover_start: *mut u64,
    cover_end: *mut u64,
) -> c_int {
    guard(|| {
        // SAFETY: The caller vouches for it.
        let cover = unsafe { Index::get(index) }?.cover(start..end);
        // SAFETY: The caller vouches for both.
        unsafe { write([cover_start, cover_end], [cover.start, cover.end]) }
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn k12_index_verify(
    index: *const Index,
    offset: u64,
    bytes: *const c_void,
    len: usize,
) -> c_int {
    // SAFETY: The caller vouches for both.
    guard(|| unsafe { Index::get(index)?.verify(offset, input(bytes, len)?).map_err(of_verifying) })
}

//! From C's pointers to slices, and from Rust's results and panics to codes.

use std::ffi::{c_int, c_void};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::NonNull;
use std::slice;

use crate::error::{K12_ERROR_INTERNAL, K12_ERROR_LENGTH, K12_ERROR_NULL, K12_OK, Result};

/// Runs the body of an exported function.
#[inline]
pub(crate) fn guard(body: impl FnOnce() -> Result) -> c_int {
    // No input is known to cause a panic. If a bug does, the caller's process must still go on.
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(outcome) => outcome.err().unwrap_or(K12_OK),
        Err(_) => K12_ERROR_INTERNAL,
    }
}

/// Checks a pointer and a length as far as they can be checked. An empty array gets an address that is
/// not null, as a slice needs.
fn check<T>(start: *const T, len: usize) -> Result<NonNull<T>> {
    match NonNull::new(start.cast_mut()) {
        _ if len == 0 => Ok(NonNull::dangling()),
        None => Err(K12_ERROR_NULL),
        Some(_) if len > isize::MAX as usize / size_of::<T>() => Err(K12_ERROR_LENGTH),
        Some(start) => Ok(start),
    }
}

/// # Safety
///
/// Unless it is null, `start` must point to `len` values that stay unchanged while the slice is in use.
pub(crate) unsafe fn array<'a, T>(start: *const T, len: usize) -> Result<&'a [T]> {
    // SAFETY: `check` rules out null and overflow, and the caller vouches for the rest.
    check(start, len).map(|start| unsafe { slice::from_raw_parts(start.as_ptr(), len) })
}

/// # Safety
///
/// As for [`array`].
pub(crate) unsafe fn input<'a>(start: *const c_void, len: usize) -> Result<&'a [u8]> {
    // SAFETY: The contract is the same.
    unsafe { array(start.cast(), len) }
}

/// Gives the caller some numbers: all of them, or none if a pointer is null.
///
/// # Safety
///
/// Each pointer must be null or writable, and no reference to that memory may be in use.
pub(crate) unsafe fn write<const N: usize>(places: [*mut u64; N], numbers: [u64; N]) -> Result {
    if places.iter().any(|place| place.is_null()) {
        return Err(K12_ERROR_NULL);
    }
    for (place, number) in places.into_iter().zip(numbers) {
        // SAFETY: It is not null, and the caller vouches for the rest.
        unsafe { place.write(number) };
    }
    Ok(())
}

/// Room for output. It may overlap an input, so it becomes a slice only once the inputs have been read.
pub(crate) struct Output {
    start: NonNull<u8>,
    len: usize,
}

impl Output {
    pub(crate) fn new(start: *mut c_void, len: usize) -> Result<Self> {
        Ok(Self { start: check(start.cast_const().cast(), len)?, len })
    }

    pub(crate) fn overlaps<T>(&self, other: &[T]) -> bool {
        let (start, other) = (self.start.addr().get(), other.as_ptr_range());
        start.max(other.start.addr()) < start.saturating_add(self.len).min(other.end.addr())
    }

    /// # Safety
    ///
    /// The memory must be writable, and nothing else may be used to reach it while the slice is in use.
    pub(crate) unsafe fn into_slice<'a>(self) -> &'a mut [u8] {
        // SAFETY: `new` has ruled out null and overflow, and the caller vouches for the rest. C may not have
        // initialised the bytes, which a slice requires, so they are zeroed first.
        unsafe {
            self.start.write_bytes(0, self.len);
            slice::from_raw_parts_mut(self.start.as_ptr(), self.len)
        }
    }
}

/// Runs `work`, which moves a keyed state, and then overwrites the copies that it left on the stack. The
/// library wipes the deeper frames itself.
pub(crate) fn wiping_stack<T>(work: impl FnOnce() -> T) -> T {
    #[inline(never)]
    fn in_own_frame<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
    let outcome = in_own_frame(work);
    zeroize::zeroize_stack::<8192>();
    outcome
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_panic_becomes_an_error_code() {
        assert_eq!(super::guard(|| panic!("a bug")), super::K12_ERROR_INTERNAL);
    }
}

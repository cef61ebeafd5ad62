//! A value in the caller's memory, behind a mark that says whether it has been set up.

use std::ffi::c_int;

use crate::error::{K12_ERROR_NULL, K12_ERROR_STATE, Result};

/// What one of the header's opaque structs holds.
pub trait Contents {
    /// Memory that is zeroed, cleared or never written is unlikely to start with this.
    const MARK: &[u8; 8];

    /// The struct's size, which the header promises for good.
    const SIZE_IN_C: c_int;
}

#[repr(C)]
#[allow(missing_debug_implementations, reason = "only C uses it")]
pub struct Marked<T> {
    /// Unless this is [`Contents::MARK`], the value may be anything.
    mark: [u8; 8],
    value: T,
}

impl<T: Contents> Marked<T> {
    /// Has `write` give the memory a new value, or marks it as having none if that fails. The memory may
    /// hold anything, so no reference to it is made, and no old value is dropped.
    ///
    /// # Safety
    ///
    /// Unless it is null, `place` must point to the header's struct, which nothing else is using. If `write`
    /// succeeds, it must have left a valid value.
    pub(crate) unsafe fn set_up(place: *mut Self, write: impl FnOnce(*mut T) -> Result) -> Result {
        const {
            assert!(size_of::<Self>() <= T::SIZE_IN_C as usize);
            // The header promises no more alignment than a pointer's or a `uint64_t`'s.
            assert!(align_of::<Self>() <= align_of::<u64>());
        }
        if place.is_null() {
            return Err(K12_ERROR_NULL);
        }
        // SAFETY: The memory has room for a `Self`, and is aligned for it.
        unsafe {
            (&raw mut (*place).mark).write([0; 8]);
            write(&raw mut (*place).value)?;
            (&raw mut (*place).mark).write(*T::MARK);
        }
        Ok(())
    }

    /// # Safety
    ///
    /// Unless it is null, `place` must point to the header's struct, which nothing changes while the result
    /// is in use.
    pub(crate) unsafe fn get<'a>(place: *const Self) -> Result<&'a T> {
        if place.is_null() {
            return Err(K12_ERROR_NULL);
        }
        // SAFETY: The mark is there only after `set_up` has written the value.
        unsafe {
            if (*place).mark == *T::MARK { Ok(&(*place).value) } else { Err(K12_ERROR_STATE) }
        }
    }

    /// # Safety
    ///
    /// Unless it is null, `place` must point to the header's struct, which nothing else is using.
    pub(crate) unsafe fn get_mut<'a>(place: *mut Self) -> Result<&'a mut T> {
        // SAFETY: `get` has checked the value, and its reference is gone before this one is made.
        unsafe { Self::get(place).map(drop).map(|()| &mut (*place).value) }
    }
}

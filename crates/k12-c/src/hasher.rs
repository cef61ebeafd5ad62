//! What a `k12_hasher` holds.

use std::ffi::c_int;
use std::{ptr, slice};

use kangarootwelve::{AnyHasher, AnyHopMac, Reader};

use crate::boundary::wiping_stack;
use crate::error::{K12_ERROR_MISMATCH, K12_ERROR_NULL, K12_ERROR_STATE, Result, unsupported};
use crate::staged::Staged;

pub const K12_HASHER_SIZE: c_int = 67584;

/// Memory that is zeroed, cleared or never written is unlikely to start with this.
const IS_SET_UP: u64 = u64::from_le_bytes(*b"K12 hash");

// The header promises the size for good, and no more alignment than a pointer's or a `uint64_t`'s.
const _: () = assert!(size_of::<Hasher>() <= K12_HASHER_SIZE as usize);
const _: () = assert!(align_of::<Hasher>() <= align_of::<u64>());

#[repr(C)]
#[allow(missing_debug_implementations, reason = "only C uses it")]
pub struct Hasher {
    /// Unless this is [`IS_SET_UP`], the other fields hold anything.
    mark: u64,
    state: State,
    /// The bytes that follow those that the state has taken.
    staged: Staged,
}

#[allow(clippy::large_enum_variant, reason = "it must own no memory")]
pub(crate) enum State {
    Hash(AnyHasher),
    Mac(AnyHopMac),
    Output(Reader),
}

impl Hasher {
    /// Gives the memory a new state, or marks it as having none if `state` fails.
    ///
    /// # Safety
    ///
    /// Unless it is null, `hasher` must point to a `k12_hasher` that nothing else is using.
    pub(crate) unsafe fn set_up(
        hasher: *mut Self,
        state: impl FnOnce() -> Result<State>,
    ) -> Result {
        if hasher.is_null() {
            return Err(K12_ERROR_NULL);
        }
        // SAFETY: The memory has room for a `Hasher`. It may hold anything, so no reference to it is made,
        // and no old state is dropped.
        unsafe {
            (&raw mut (*hasher).mark).write(0);
            (&raw mut (*hasher).state).write(state()?);
            Staged::set_up(&raw mut (*hasher).staged);
            (&raw mut (*hasher).mark).write(IS_SET_UP);
        }
        Ok(())
    }

    /// # Safety
    ///
    /// Unless it is null, `hasher` must point to a `k12_hasher` that nothing changes while the result is
    /// in use.
    pub(crate) unsafe fn get<'a>(hasher: *const Self) -> Result<&'a Self> {
        if hasher.is_null() {
            return Err(K12_ERROR_NULL);
        }
        // SAFETY: The mark is there only after `set_up` has written every other field that needs it.
        unsafe { if (*hasher).mark == IS_SET_UP { Ok(&*hasher) } else { Err(K12_ERROR_STATE) } }
    }

    /// # Safety
    ///
    /// As for [`set_up`](Self::set_up).
    pub(crate) unsafe fn get_mut<'a>(hasher: *mut Self) -> Result<&'a mut Self> {
        // SAFETY: `get` has checked the hasher, and its reference is gone before this one is made.
        unsafe { Self::get(hasher).map(drop).map(|()| &mut *hasher) }
    }

    /// # Safety
    ///
    /// As for [`set_up`](Self::set_up).
    pub(crate) unsafe fn clear(hasher: *mut Self) -> Result {
        if hasher.is_null() {
            return Err(K12_ERROR_NULL);
        }
        // SAFETY: A `k12_hasher` has this many bytes, and with a mark of 0 they may be anything.
        let bytes = unsafe {
            ptr::write_bytes(hasher.cast::<u8>(), 0, K12_HASHER_SIZE as usize);
            slice::from_raw_parts(hasher.cast::<u8>(), K12_HASHER_SIZE as usize)
        };
        zeroize::optimization_barrier(bytes);
        Ok(())
    }

    pub(crate) fn update(&mut self, input: &[u8]) -> Result {
        match &mut self.state {
            // TurboSHAKE has one state, and gains nothing from waiting for more.
            State::Hash(hasher) if !hasher.algorithm().is_tree() => _ = hasher.update(input),
            State::Hash(hasher) => self.staged.update(input, |groups| _ = hasher.update(groups)),
            State::Mac(mac) => self.staged.update(input, |groups| _ = mac.update(groups)),
            State::Output(_) => return Err(K12_ERROR_STATE),
        }
        Ok(())
    }

    /// Ends the message. After this the hasher has a [`reader`](Self::reader).
    pub(crate) fn finish(&mut self, custom: &[u8]) -> Result {
        let is_keyed = matches!(self.state, State::Mac(_));
        let mut finish = || {
            let rest = self.staged.bytes();
            self.state = State::Output(match &mut self.state {
                // Only TurboSHAKE can fail, and it has no bytes staged, so it is then unchanged.
                State::Hash(hasher) => {
                    hasher.update(rest).finalize_custom_xof(custom).map_err(unsupported)?
                }
                State::Mac(mac) => mac.update(rest).finalize_custom_xof(custom),
                State::Output(_) => return Err(K12_ERROR_STATE),
            });
            Ok(())
        };
        if is_keyed { wiping_stack(finish) } else { finish() }
    }

    pub(crate) fn reader(&mut self) -> Result<&mut Reader> {
        match &mut self.state {
            State::Output(reader) => Ok(reader),
            _ => Err(K12_ERROR_STATE),
        }
    }

    pub(crate) fn verify(&self, custom: &[u8], tag: &[u8]) -> Result {
        let State::Mac(mac) = &self.state else { return Err(K12_ERROR_STATE) };
        wiping_stack(|| mac.clone().update(self.staged.bytes()).verify_custom(tag, custom))
            .map_err(|_| K12_ERROR_MISMATCH)
    }
}

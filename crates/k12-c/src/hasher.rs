//! What a `k12_hasher` holds.

use std::ffi::c_int;
use std::{ptr, slice};

use kangarootwelve::internal::check;
use kangarootwelve::internal::part::Finisher;
use kangarootwelve::{AnyHasher, AnyHopMac, Reader};

use crate::boundary::wiping_stack;
use crate::error::{
    K12_ERROR_ALGORITHM, K12_ERROR_MISMATCH, K12_ERROR_NULL, K12_ERROR_STATE, Result, of_leaves,
    unsupported,
};
use crate::marked::{Contents, Marked};
use crate::staged::Staged;

pub const K12_HASHER_SIZE: c_int = 67584;

pub type Hasher = Marked<Progress>;

/// How far a hasher has come.
#[allow(missing_debug_implementations, reason = "only C uses it")]
pub struct Progress {
    state: State,
    /// The bytes that follow those that the state has taken.
    staged: Staged,
}

impl Contents for Progress {
    const MARK: &[u8; 8] = b"K12 hash";
    const SIZE_IN_C: c_int = K12_HASHER_SIZE;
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
    pub(crate) unsafe fn start(hasher: *mut Self, state: impl FnOnce() -> Result<State>) -> Result {
        // SAFETY: The caller vouches for the memory, and both fields are written unless `state` fails.
        unsafe {
            Self::set_up(hasher, |progress| {
                (&raw mut (*progress).state).write(state()?);
                Staged::set_up(&raw mut (*progress).staged);
                Ok(())
            })
        }
    }

    /// # Safety
    ///
    /// As for [`start`](Self::start).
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
}

impl Progress {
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

    pub(crate) fn absorb_leaves(&mut self, offset: u64, values: &[u8]) -> Result {
        let (algorithm, count, finisher): (_, _, &mut dyn Finisher) = match &mut self.state {
            State::Hash(hasher) => (hasher.algorithm(), hasher.count(), hasher),
            State::Mac(mac) => (mac.algorithm(), mac.count(), mac),
            State::Output(_) => return Err(K12_ERROR_STATE),
        };
        if !algorithm.is_tree() {
            return Err(K12_ERROR_ALGORITHM);
        }
        let count = count + self.staged.bytes().len() as u64;
        check::to_absorb(algorithm.digest_len(), count, offset, values.len()).map_err(of_leaves)?;
        self.staged.flush(|bytes| finisher.absorb_bytes(bytes));
        finisher.absorb_leaves(values);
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

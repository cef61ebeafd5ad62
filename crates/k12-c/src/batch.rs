//! Many messages at once.

use std::ffi::{c_int, c_uint, c_void};

use kangarootwelve::{AnyHopMac, Domain, Unsupported};

use crate::boundary::{Output, array, guard, input};
use crate::error::{K12_ERROR_LENGTH, K12_ERROR_OVERLAP, Result, unsupported};
use crate::function;

/// How many messages go to the library at once. Their slices wait on the stack.
const GROUP_LEN: usize = 128;

#[unsafe(no_mangle)]
pub unsafe extern "C" fn k12_hash_many(
    algorithm: c_int,
    messages: *const *const c_void,
    lens: *const usize,
    count: usize,
    custom: *const c_void,
    custom_len: usize,
    out: *mut c_void,
    out_len: usize,
) -> c_int {
    guard(|| {
        let algorithm = function::named(algorithm)?;
        // SAFETY: The caller vouches for every pointer.
        let (batch, custom) = unsafe {
            (Batch::new(messages, lens, count, out, out_len)?, input(custom, custom_len)?)
        };
        batch.hash(&[custom], |messages, outputs| {
            algorithm.hash_many(messages, Domain::DEFAULT, custom, outputs)
        })
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn k12_turboshake_many(
    algorithm: c_int,
    domain: c_uint,
    messages: *const *const c_void,
    lens: *const usize,
    count: usize,
    out: *mut c_void,
    out_len: usize,
) -> c_int {
    guard(|| {
        let (algorithm, domain) = function::turboshake(algorithm, domain)?;
        // SAFETY: The caller vouches for every pointer.
        let batch = unsafe { Batch::new(messages, lens, count, out, out_len) }?;
        batch.hash(&[], |messages, outputs| algorithm.hash_many(messages, domain, &[], outputs))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn k12_hopmac_many(
    algorithm: c_int,
    key: *const c_void,
    key_len: usize,
    messages: *const *const c_void,
    lens: *const usize,
    count: usize,
    custom: *const c_void,
    custom_len: usize,
    out: *mut c_void,
    out_len: usize,
) -> c_int {
    guard(|| {
        let algorithm = function::named(algorithm)?;
        // SAFETY: The caller vouches for every pointer.
        let (batch, key, custom) = unsafe {
            let batch = Batch::new(messages, lens, count, out, out_len)?;
            (batch, input(key, key_len)?, input(custom, custom_len)?)
        };
        batch.hash(&[key, custom], |messages, outputs| {
            AnyHopMac::mac_many(algorithm, key, messages, custom, outputs)
        })
    })
}

/// Messages that have all been checked, and the room for their outputs.
struct Batch<'a> {
    starts: &'a [*const c_void],
    lens: &'a [usize],
    out: Output,
    out_len: usize,
}

impl Batch<'_> {
    /// # Safety
    ///
    /// The pointers must be as the header describes them, for as long as the batch lives.
    unsafe fn new(
        messages: *const *const c_void,
        lens: *const usize,
        count: usize,
        out: *mut c_void,
        out_len: usize,
    ) -> Result<Self> {
        let out = Output::new(out, count.checked_mul(out_len).ok_or(K12_ERROR_LENGTH)?)?;
        // SAFETY: The caller vouches for both arrays.
        let (starts, lens) = unsafe { (array(messages, count)?, array(lens, count)?) };
        let mut overlaps = out.overlaps(starts) || out.overlaps(lens);
        for (&start, &len) in starts.iter().zip(lens) {
            // SAFETY: The caller vouches for each message.
            overlaps |= out.overlaps(unsafe { input(start, len) }?);
        }
        if overlaps { Err(K12_ERROR_OVERLAP) } else { Ok(Self { starts, lens, out, out_len }) }
    }

    /// `hash` may read the `parameters`, and no other memory of the caller's.
    fn hash(
        self,
        parameters: &[&[u8]],
        hash: impl Fn(&[&[u8]], &mut [&mut [u8]]) -> std::result::Result<(), Unsupported>,
    ) -> Result {
        if parameters.iter().any(|parameter| self.out.overlaps(parameter)) {
            return Err(K12_ERROR_OVERLAP);
        }
        // An empty group shows whether the algorithm takes these parameters, before anything is written.
        hash(&[], &mut []).map_err(unsupported)?;

        // SAFETY: The caller of `new` vouches for it, and it overlaps nothing that is read from here on.
        let mut outputs = unsafe { self.out.into_slice() }.chunks_mut(self.out_len.max(1));
        for (starts, lens) in self.starts.chunks(GROUP_LEN).zip(self.lens.chunks(GROUP_LEN)) {
            let mut messages = [&[][..]; GROUP_LEN];
            for (message, (&start, &len)) in messages.iter_mut().zip(starts.iter().zip(lens)) {
                // SAFETY: The caller of `new` vouches for it.
                *message = unsafe { input(start, len) }?;
            }
            let mut outputs: [_; GROUP_LEN] =
                std::array::from_fn(|_| outputs.next().unwrap_or_default());
            hash(&messages[..lens.len()], &mut outputs[..lens.len()]).map_err(unsupported)?;
        }
        Ok(())
    }
}

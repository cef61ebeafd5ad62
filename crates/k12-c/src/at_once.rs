//! One message, all in memory.

use std::ffi::{c_int, c_uint, c_void};

use kangarootwelve::{AnyHopMac, Domain};

use crate::boundary::{Output, guard, input, wiping_stack};
use crate::error::unsupported;
use crate::function;

#[unsafe(no_mangle)]
pub unsafe extern "C" fn k12_hash(
    algorithm: c_int,
    message: *const c_void,
    len: usize,
    custom: *const c_void,
    custom_len: usize,
    out: *mut c_void,
    out_len: usize,
) -> c_int {
    guard(|| {
        let (algorithm, out) = (function::named(algorithm)?, Output::new(out, out_len)?);
        // SAFETY: The caller vouches for both.
        let (message, custom) = unsafe { (input(message, len)?, input(custom, custom_len)?) };
        let mut reader = algorithm.hash(message, Domain::DEFAULT, custom).map_err(unsupported)?;
        // SAFETY: The caller vouches for it, and the inputs are no longer in use.
        reader.squeeze(unsafe { out.into_slice() });
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn k12_turboshake(
    algorithm: c_int,
    domain: c_uint,
    message: *const c_void,
    len: usize,
    out: *mut c_void,
    out_len: usize,
) -> c_int {
    guard(|| {
        let (algorithm, domain) = function::turboshake(algorithm, domain)?;
        // SAFETY: The caller vouches for it.
        let (message, out) = (unsafe { input(message, len) }?, Output::new(out, out_len)?);
        let mut reader = algorithm.hash(message, domain, &[]).map_err(unsupported)?;
        // SAFETY: The caller vouches for it, and the message is no longer in use.
        reader.squeeze(unsafe { out.into_slice() });
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn k12_hopmac(
    algorithm: c_int,
    key: *const c_void,
    key_len: usize,
    message: *const c_void,
    len: usize,
    custom: *const c_void,
    custom_len: usize,
    out: *mut c_void,
    out_len: usize,
) -> c_int {
    guard(|| {
        let (algorithm, out) = (function::named(algorithm)?, Output::new(out, out_len)?);
        wiping_stack(|| {
            // SAFETY: The caller vouches for all three. They are made in here, since a reference that the
            // closure captured would be in use until it returns, and the output may overlap it.
            let (key, message, custom) =
                unsafe { (input(key, key_len)?, input(message, len)?, input(custom, custom_len)?) };
            let mut mac = AnyHopMac::new(algorithm, key).map_err(unsupported)?;
            let mut reader = mac.update(message).finalize_custom_xof(custom);
            // SAFETY: The caller vouches for it, and the inputs are no longer in use.
            reader.squeeze(unsafe { out.into_slice() });
            Ok(())
        })
    })
}

//! A message in pieces.

use std::ffi::{c_int, c_uint, c_void};

use kangarootwelve::{AnyHasher, AnyHopMac};

use crate::boundary::{Output, guard, input, wiping_stack};
use crate::error::unsupported;
use crate::function;
use crate::hasher::{Hasher, State};

#[unsafe(no_mangle)]
pub unsafe extern "C" fn k12_init(hasher: *mut Hasher, algorithm: c_int) -> c_int {
    let state = || Ok(State::Hash(AnyHasher::new(function::named(algorithm)?)));
    // SAFETY: The caller vouches for the hasher.
    guard(|| unsafe { Hasher::start(hasher, state) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn k12_init_turboshake(
    hasher: *mut Hasher,
    algorithm: c_int,
    domain: c_uint,
) -> c_int {
    let state = || {
        let (algorithm, domain) = function::turboshake(algorithm, domain)?;
        AnyHasher::with_domain(algorithm, domain).map(State::Hash).map_err(unsupported)
    };
    // SAFETY: The caller vouches for the hasher.
    guard(|| unsafe { Hasher::start(hasher, state) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn k12_init_hopmac(
    hasher: *mut Hasher,
    algorithm: c_int,
    key: *const c_void,
    key_len: usize,
) -> c_int {
    let state = || {
        // SAFETY: The caller vouches for the key.
        let (algorithm, key) = (function::named(algorithm)?, unsafe { input(key, key_len) }?);
        AnyHopMac::new(algorithm, key).map(State::Mac).map_err(unsupported)
    };
    // SAFETY: The caller vouches for the hasher.
    guard(|| wiping_stack(|| unsafe { Hasher::start(hasher, state) }))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn k12_update(
    hasher: *mut Hasher,
    bytes: *const c_void,
    len: usize,
) -> c_int {
    // SAFETY: The caller vouches for both.
    guard(|| unsafe { Hasher::get_mut(hasher)?.update(input(bytes, len)?) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn k12_final(
    hasher: *mut Hasher,
    custom: *const c_void,
    custom_len: usize,
    out: *mut c_void,
    out_len: usize,
) -> c_int {
    guard(|| {
        // SAFETY: The caller vouches for both.
        let (hasher, custom) = unsafe { (Hasher::get_mut(hasher)?, input(custom, custom_len)?) };
        let out = Output::new(out, out_len)?;
        hasher.finish(custom)?;
        // SAFETY: The caller vouches for it, and the customization string is no longer in use.
        hasher.reader()?.squeeze(unsafe { out.into_slice() });
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn k12_squeeze(
    hasher: *mut Hasher,
    out: *mut c_void,
    out_len: usize,
) -> c_int {
    guard(|| {
        // SAFETY: The caller vouches for both.
        unsafe {
            Hasher::get_mut(hasher)?.reader()?.squeeze(Output::new(out, out_len)?.into_slice());
        };
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn k12_verify(
    hasher: *const Hasher,
    custom: *const c_void,
    custom_len: usize,
    tag: *const c_void,
    tag_len: usize,
) -> c_int {
    // SAFETY: The caller vouches for all three.
    guard(|| unsafe {
        Hasher::get(hasher)?.verify(input(custom, custom_len)?, input(tag, tag_len)?)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn k12_clear(hasher: *mut Hasher) -> c_int {
    // SAFETY: The caller vouches for the hasher.
    guard(|| unsafe { Hasher::clear(hasher) })
}

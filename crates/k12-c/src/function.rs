//! Which function C has asked for.

use std::ffi::{c_int, c_uint};

use kangarootwelve::{Algorithm, Domain};

use crate::error::{K12_ERROR_ALGORITHM, K12_ERROR_DOMAIN, Result};

pub const K12_KT128: c_int = 1;
pub const K12_KT256: c_int = 2;
pub const K12_M14: c_int = 3;
pub const K12_TURBOSHAKE128: c_int = 4;
pub const K12_TURBOSHAKE256: c_int = 5;

pub(crate) fn named(algorithm: c_int) -> Result<Algorithm> {
    Ok(match algorithm {
        K12_KT128 => Algorithm::Kt128,
        K12_KT256 => Algorithm::Kt256,
        K12_M14 => Algorithm::M14,
        K12_TURBOSHAKE128 => Algorithm::TurboShake128,
        K12_TURBOSHAKE256 => Algorithm::TurboShake256,
        _ => return Err(K12_ERROR_ALGORITHM),
    })
}

pub(crate) fn turboshake(algorithm: c_int, domain: c_uint) -> Result<(Algorithm, Domain)> {
    let algorithm = named(algorithm)?;
    if algorithm.is_tree() {
        return Err(K12_ERROR_ALGORITHM);
    }
    let domain = u8::try_from(domain).ok().and_then(|byte| Domain::new(byte).ok());
    Ok((algorithm, domain.ok_or(K12_ERROR_DOMAIN)?))
}

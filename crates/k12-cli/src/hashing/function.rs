//! Calls the library's hasher for an algorithm that is chosen at run time.

use std::io::{self, BufReader};

use kangarootwelve::internal::message_hasher;
use kangarootwelve::{HopMac, Kt128, Kt256, M14, Reader};
use turboshake::{TurboShake, TurboShake128, TurboShake256};

use super::Source;
use crate::algorithm::Algorithm;
use crate::parameters::Parameters;

const TURBOSHAKE_READ_LEN: usize = 128 * 1024;

pub(super) fn hash(
    parameters: &Parameters,
    algorithm: Algorithm,
    source: Source,
) -> io::Result<Reader> {
    let custom = bytes(&parameters.custom);
    match algorithm {
        Algorithm::Kt128 => Ok(source.feed(&mut Kt128::new())?.finalize_custom_xof(custom)),
        Algorithm::Kt256 => Ok(source.feed(&mut Kt256::new())?.finalize_custom_xof(custom)),
        Algorithm::M14 => Ok(source.feed(&mut M14::new())?.finalize_custom_xof(custom)),
        Algorithm::TurboShake128 => turboshake::<32>(parameters, source),
        Algorithm::TurboShake256 => turboshake::<64>(parameters, source),
        Algorithm::HopMac128 => hopmac::<32>(parameters, source),
        Algorithm::HopMac256 => hopmac::<64>(parameters, source),
    }
}

fn hopmac<const N: usize>(parameters: &Parameters, source: Source) -> io::Result<Reader> {
    let mut mac = HopMac::<N>::new(bytes(&parameters.key));
    source.feed(message_hasher(&mut mac))?;
    Ok(mac.finalize_custom_xof(bytes(&parameters.custom)))
}

fn turboshake<const N: usize>(parameters: &Parameters, source: Source) -> io::Result<Reader> {
    let mut hasher = TurboShake::<N>::with_domain(parameters.domain.unwrap_or_default());
    io::copy(&mut BufReader::with_capacity(TURBOSHAKE_READ_LEN, source), &mut hasher)?;
    Ok(hasher.finalize_xof())
}

/// Hashes each message into the digest with its index, side by side where the library can.
pub(super) fn hash_many(
    parameters: &Parameters,
    algorithm: Algorithm,
    messages: &[&[u8]],
    digests: &mut [Vec<u8>],
) {
    let custom = bytes(&parameters.custom);
    let domain = parameters.domain.unwrap_or_default();
    match algorithm {
        Algorithm::Kt128 => Kt128::hash_many(messages, custom, digests),
        Algorithm::Kt256 => Kt256::hash_many(messages, custom, digests),
        Algorithm::M14 => M14::hash_many(messages, custom, digests),
        Algorithm::TurboShake128 => TurboShake128::hash_many(messages, domain, digests),
        Algorithm::TurboShake256 => TurboShake256::hash_many(messages, domain, digests),
        Algorithm::HopMac128 => hopmac_each::<32>(parameters, messages, digests),
        Algorithm::HopMac256 => hopmac_each::<64>(parameters, messages, digests),
    }
}

fn hopmac_each<const N: usize>(parameters: &Parameters, messages: &[&[u8]], tags: &mut [Vec<u8>]) {
    let mut mac = HopMac::<N>::new(bytes(&parameters.key));
    for (message, tag) in messages.iter().zip(tags) {
        mac.reset().update(message).finalize_custom_xof(bytes(&parameters.custom)).squeeze(tag);
    }
}

fn bytes(parameter: &Option<Vec<u8>>) -> &[u8] {
    parameter.as_deref().unwrap_or_default()
}

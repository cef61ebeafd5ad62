//! Calls the library's hasher for an algorithm that is chosen at run time.

use std::io::{self, BufReader, Read};

use kangarootwelve::{HopMac128, HopMac256, Kt128, Kt256, M14, Reader};
use turboshake::{TurboShake, TurboShake128, TurboShake256};

use crate::algorithm::Algorithm;
use crate::parameters::Parameters;

const TURBOSHAKE_READ_LEN: usize = 128 * 1024;

pub(super) fn hash_reader(
    parameters: &Parameters,
    algorithm: Algorithm,
    mut reader: impl Read + Send,
    use_threads: bool,
) -> io::Result<Reader> {
    let reader: &mut (dyn Read + Send) = &mut reader;
    let (custom, key) = (bytes(&parameters.custom), bytes(&parameters.key));
    macro_rules! tree {
        ($hasher:expr) => {
            Ok(match use_threads {
                true => $hasher.update_reader_rayon(reader)?.finalize_custom_xof(custom),
                false => $hasher.update_reader(reader)?.finalize_custom_xof(custom),
            })
        };
    }
    match algorithm {
        Algorithm::Kt128 => tree!(Kt128::new()),
        Algorithm::Kt256 => tree!(Kt256::new()),
        Algorithm::M14 => tree!(M14::new()),
        Algorithm::HopMac128 => tree!(HopMac128::new(key)),
        Algorithm::HopMac256 => tree!(HopMac256::new(key)),
        Algorithm::TurboShake128 => turboshake::<32>(parameters, reader),
        Algorithm::TurboShake256 => turboshake::<64>(parameters, reader),
    }
}

fn turboshake<const N: usize>(parameters: &Parameters, reader: impl Read) -> io::Result<Reader> {
    let mut hasher = TurboShake::<N>::with_domain(parameters.domain.unwrap_or_default());
    io::copy(&mut BufReader::with_capacity(TURBOSHAKE_READ_LEN, reader), &mut hasher)?;
    Ok(hasher.finalize_xof())
}

/// Hashes each message into the digest with its index, side by side where the library can.
pub(super) fn hash_many(
    parameters: &Parameters,
    algorithm: Algorithm,
    messages: &[&[u8]],
    digests: &mut [Vec<u8>],
) {
    let (custom, key) = (bytes(&parameters.custom), bytes(&parameters.key));
    let domain = parameters.domain.unwrap_or_default();
    macro_rules! one_by_one {
        ($mac:expr) => {{
            let mut mac = $mac;
            for (message, digest) in messages.iter().zip(digests) {
                mac.reset().update(message).finalize_custom_xof(custom).squeeze(digest);
            }
        }};
    }
    match algorithm {
        Algorithm::Kt128 => Kt128::hash_many(messages, custom, digests),
        Algorithm::Kt256 => Kt256::hash_many(messages, custom, digests),
        Algorithm::M14 => M14::hash_many(messages, custom, digests),
        Algorithm::TurboShake128 => TurboShake128::hash_many(messages, domain, digests),
        Algorithm::TurboShake256 => TurboShake256::hash_many(messages, domain, digests),
        Algorithm::HopMac128 => one_by_one!(HopMac128::new(key)),
        Algorithm::HopMac256 => one_by_one!(HopMac256::new(key)),
    }
}

fn bytes(parameter: &Option<Vec<u8>>) -> &[u8] {
    parameter.as_deref().unwrap_or_default()
}

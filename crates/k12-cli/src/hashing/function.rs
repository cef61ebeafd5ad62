//! Calls the library's hasher for an algorithm that is chosen at run time.

use std::io;

use kangarootwelve::{AnyHasher, AnyHopMac};

use super::{Digest, Request, Source, fips202};
use crate::algorithm::Algorithm;
use crate::parameters::Parameters;

const FITS: &str = "the parameters were fitted to the algorithm";

pub(super) fn hash(
    parameters: &Parameters,
    request: &Request,
    source: Source,
) -> io::Result<Digest> {
    let (custom, domain) = (bytes(&parameters.custom), parameters.domain.unwrap_or_default());
    let output = match request.algorithm {
        Algorithm::Rfc9861(algorithm) => {
            let mut hasher = AnyHasher::with_domain(algorithm, domain).expect(FITS);
            match source.uses_pool {
                true => source.feed_pool(|file, progress| {
                    hasher.update_file_rayon_with_progress(file, progress).map(drop)
                }),
                false => source.feed(|reader| hasher.update_reader(reader).map(drop)),
            }?;
            hasher.finalize_custom_xof(custom).expect(FITS)
        }
        Algorithm::HopMac(algorithm) => {
            let mut mac = AnyHopMac::new(algorithm, bytes(&parameters.key)).expect(FITS);
            match source.uses_pool {
                true => source.feed_pool(|file, progress| {
                    mac.update_file_rayon_with_progress(file, progress).map(drop)
                }),
                false => source.feed(|reader| mac.update_reader(reader).map(drop)),
            }?;
            mac.finalize_custom_xof(custom)
        }
        Algorithm::Fips202(algorithm) => {
            return fips202::hash(algorithm, source, parameters.seek, request.length);
        }
    };
    Ok(Digest::streamed(output, parameters.seek, request.length))
}

/// Hashes each message into the output with its index, side by side in the SIMD vectors.
pub(super) fn hash_many(
    parameters: &Parameters,
    algorithm: Algorithm,
    messages: &[&[u8]],
    outputs: &mut [Vec<u8>],
) {
    let (custom, domain) = (bytes(&parameters.custom), parameters.domain.unwrap_or_default());
    match algorithm {
        Algorithm::Rfc9861(hash) => hash.hash_many(messages, domain, custom, outputs).expect(FITS),
        Algorithm::HopMac(hash) => {
            let key = bytes(&parameters.key);
            AnyHopMac::mac_many(hash, key, messages, custom, outputs).expect(FITS);
        }
        Algorithm::Fips202(hash) => fips202::hash_many(hash, messages, outputs),
    }
}

fn bytes(parameter: &Option<Vec<u8>>) -> &[u8] {
    parameter.as_deref().unwrap_or_default()
}

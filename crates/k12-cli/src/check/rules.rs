//! Which well-formed lines may be checked under the options, and with what algorithm.

use crate::algorithm::Algorithm;
use crate::hashing::Request;
use crate::list::Checksum;
use crate::name;
use crate::options::Options;
use crate::parameters::Parameters;

/// A digest's prefix is a digest too, so a line that lost its tail would match almost any file.
const MIN_LENGTH: u64 = 16;

/// What a line says about a file.
pub(super) struct Claim {
    pub(super) request: Request,
    pub(super) digest: Vec<u8>,
    /// Nothing names the algorithm, and the digest has KT256's length.
    pub(super) may_be_kt256: bool,
}

/// The line's claim, or why it is refused.
pub(super) fn accept(
    Checksum { tag, digest, name }: Checksum,
    options: &Options,
    parameters: &Parameters,
) -> Result<Claim, String> {
    let algorithm = match &tag {
        Some(tag) => Algorithm::from_tag(tag)
            .ok_or_else(|| format!("k12sum does not compute {tag}: use that algorithm's tool"))?,
        None => parameters.algorithm,
    };
    parameters.fit(algorithm)?;
    if options.algorithm.is_some() && algorithm != parameters.algorithm {
        let (found, chosen) = (algorithm.tag(), parameters.algorithm.tag());
        return Err(format!("the tag {found} contradicts -a, which chose {chosen}"));
    }

    let length = digest.len() as u64;
    match options.length {
        Some(wanted) if wanted != length => {
            return Err(format!("the digest has {length} bytes, but -l asks for {wanted}"));
        }
        None if length < MIN_LENGTH => {
            return Err(format!(
                "the digest is too short to trust, under {MIN_LENGTH} bytes: -l {length} accepts it"
            ));
        }
        _ => {}
    }

    let path = name::from_bytes(name).ok_or("the name is not UTF-8, which Windows needs")?;
    let may_be_kt256 =
        tag.is_none() && options.algorithm.is_none() && length == Algorithm::Kt256.default_length();
    Ok(Claim { request: Request { path, algorithm, length }, digest, may_be_kt256 })
}

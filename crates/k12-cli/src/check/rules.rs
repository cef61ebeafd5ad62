//! Which well-formed lines may be checked under the options, and with what algorithm.

use std::mem;
use std::path::{Path, PathBuf};

use crate::algorithm::Algorithm;
use crate::hashing::Request;
use crate::options::Options;
use crate::parameters::Parameters;
use crate::{name, spelling};
use k12_list::Checksum;

/// A digest's prefix is a digest too, so a line that lost its tail would match almost any file.
const MIN_LENGTH: u64 = 16;

/// What a line says about a file.
pub(super) struct Claim {
    pub(super) request: Request,
    pub(super) digest: Vec<u8>,
    pub(super) is_tagged: bool,
    /// The name in the list, if the disk spells it differently.
    listed_as: Option<PathBuf>,
}

impl Claim {
    pub(super) fn new(checksum: Checksum, algorithm: Algorithm) -> Result<Self, &'static str> {
        let Checksum { tag, digest, name } = checksum;
        let mut path =
            name::from_bytes(name).ok_or("the name is not UTF-8, which Windows needs")?;
        let listed_as = spelling::respell(&path).map(|on_disk| mem::replace(&mut path, on_disk));
        let request = Request { path, algorithm, length: digest.len() as u64 };
        Ok(Self { request, digest, is_tagged: tag.is_some(), listed_as })
    }

    pub(super) fn name(&self) -> &Path {
        self.listed_as.as_ref().unwrap_or(&self.request.path)
    }
}

/// The line's algorithm, or why the line is refused.
pub(super) fn accept(
    Checksum { tag, digest, .. }: &Checksum,
    options: &Options,
    parameters: &Parameters,
) -> Result<Algorithm, String> {
    let algorithm = match tag {
        Some(tag) => Algorithm::from_tag(tag)
            .ok_or_else(|| format!("k12sum does not compute {tag}: use that algorithm's tool"))?,
        None => parameters.algorithm,
    };
    let length = digest.len() as u64;
    parameters.fit(algorithm, Some(length))?;
    if options.algorithm.is_some() && algorithm != parameters.algorithm {
        let (found, chosen) = (algorithm.tag(), parameters.algorithm.tag());
        return Err(format!("the tag {found} contradicts -a, which chose {chosen}"));
    }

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
    Ok(algorithm)
}

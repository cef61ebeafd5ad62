//! `--join`: prints the line of a whole file, from the parts that `--part` wrote.

mod part;
mod set;

use k12_list::Format;
use kangarootwelve::internal::part::Finisher;
use kangarootwelve::{Algorithm, AnyHasher, AnyHopMac};

use self::part::Part;
use crate::files::{Operands, directory, error_in};
use crate::hashing::{Digest, Function, Parameters};
use crate::report::{Failure, Output, Progress};

const FITS: &str = "the parts were checked against the options";

pub(crate) struct Join {
    pub(crate) parts: Operands,
    /// The one that the parts must be for, if the user has named one.
    pub(crate) algorithm: Option<Algorithm>,
    pub(crate) length: Option<u64>,
    /// `None` is `--raw`.
    pub(crate) format: Option<Format>,
}

impl Join {
    pub(super) fn run(self, parameters: &Parameters, output: &Output) -> Result<(), Failure> {
        let paths = self.parts.read_all()?;
        let paths = paths.iter().map(|path| directory::from_start(path).into_owned());
        let mut parts = set::open(paths, self.algorithm, parameters)?;

        let (algorithm, custom) = (parts[0].header.algorithm, parameters.customization());
        let (function, reader) = if let Some(key) = &parameters.key {
            let mac = AnyHopMac::new(algorithm, key).expect(FITS);
            let mac = absorb(mac, &mut parts, &output.progress)?;
            (Function::HopMac(algorithm), mac.finalize_custom_xof(custom))
        } else {
            let hasher = absorb(AnyHasher::new(algorithm), &mut parts, &output.progress)?;
            (Function::Rfc9861(algorithm), hasher.finalize_custom_xof(custom).expect(FITS))
        };

        let length = self.length.unwrap_or(function.default_length());
        let digest = Digest::new(reader, parameters.seek, length);
        output.checksum(self.format, function.tag(), &parts[0].file(), digest)
    }
}

/// Appends each part's range to the message.
fn absorb<H: Finisher>(
    mut hasher: H,
    parts: &mut [Part],
    progress: &Progress,
) -> Result<H, Failure> {
    for part in parts {
        part.absorb_into(&mut hasher, progress).map_err(error_in(&part.path))?;
    }
    Ok(hasher)
}

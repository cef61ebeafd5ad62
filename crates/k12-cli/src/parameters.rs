//! What goes into a digest besides the file: the customization string, domain byte and key.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytes;
use kangarootwelve::Domain;

use crate::algorithm::Algorithm;
use crate::name::Quoted;
use crate::options::Options;
use crate::streams;

/// A key or customization string is held in memory, so `/dev/urandom` must not be read for ever.
const MAX_FILE_MIB: u64 = 64;

pub(crate) struct Parameters {
    /// The algorithm of every line that names none.
    pub(crate) algorithm: Algorithm,
    pub(crate) custom: Option<Vec<u8>>,
    pub(crate) domain: Option<Domain>,
    pub(crate) key: Option<Vec<u8>>,
    /// How many bytes of each output come before the digest.
    pub(crate) seek: u64,
}

pub(crate) enum Unusable {
    Usage(String),
    Unreadable(PathBuf, io::Error),
}

impl Parameters {
    pub(crate) fn load(options: &Options) -> Result<Self, Unusable> {
        let mut algorithm = options.algorithm.unwrap_or(Algorithm::KT128);
        if options.key_file.is_some() {
            algorithm = algorithm.keyed().ok_or_else(|| {
                let tag = algorithm.tag();
                Unusable::Usage(format!("--key-file needs kt128 or kt256: {tag} has no HopMAC"))
            })?;
        }
        let custom = match &options.custom_file {
            Some(path) => Some(read("--custom-file", path)?),
            None => options.custom.clone().map(OsString::into_encoded_bytes),
        };
        let key = options.key_file.as_deref().map(read_key).transpose()?;
        let parameters =
            Self { algorithm, custom, domain: options.domain, key, seek: options.seek };

        // Without -a, each line of a list may name an algorithm of its own.
        if !options.check || options.algorithm.is_some() {
            parameters.fit(algorithm, options.length).map_err(Unusable::Usage)?;
        }
        Ok(parameters)
    }

    /// Whether the key is what `echo "$UNSET" > key` leaves, in any shell's encoding.
    pub(crate) fn has_blank_key(&self) -> bool {
        self.key.as_deref().is_some_and(|key| {
            let mut text = String::new();
            DecodeReaderBytes::new(key).read_to_string(&mut text).is_ok()
                && text.trim_start_matches('\u{FEFF}').trim().is_empty()
        })
    }

    /// Refuses an algorithm that lacks a parameter, or that would silently ignore one, or that cannot
    /// give a digest of this length.
    pub(crate) fn fit(&self, algorithm: Algorithm, length: Option<u64>) -> Result<(), String> {
        let lengths = algorithm.fixed_length().zip(length);
        if let Some((fixed, wanted)) = lengths.filter(|(fixed, wanted)| fixed != wanted) {
            return Err(format!("a {} digest has {fixed} bytes, not {wanted}", algorithm.tag()));
        }
        let cause = if algorithm.is_keyed() && self.key.is_none() {
            "needs a key: give --key-file"
        } else if !algorithm.is_keyed() && self.key.is_some() {
            "takes no key, so it proves nothing under --key-file"
        } else if algorithm.is_turboshake() && self.custom.is_some() {
            "takes no customization string: it has --domain in place of --custom and --custom-file"
        } else if matches!(algorithm, Algorithm::Fips202(_)) && self.custom.is_some() {
            "takes no customization string"
        } else if algorithm.fixed_length().is_some() && self.seek > 0 {
            "takes no --seek, since its output has a fixed length"
        } else if !algorithm.is_turboshake() && self.domain.is_some() {
            "takes no --domain: that is for -a turboshake128 and -a turboshake256"
        } else {
            return Ok(());
        };
        Err(format!("{} {cause}", algorithm.tag()))
    }
}

fn read_key(path: &Path) -> Result<Vec<u8>, Unusable> {
    let key = read("--key-file", path)?;
    if key.is_empty() {
        return Err(Unusable::Usage(format!("the key file {} is empty", Quoted(path))));
    }
    Ok(key)
}

fn read(option: &str, path: &Path) -> Result<Vec<u8>, Unusable> {
    let limit = MAX_FILE_MIB << 20;
    let mut bytes = Vec::new();
    streams::confirm_open(path)
        .and_then(|()| File::open(path))
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| Unusable::Unreadable(path.into(), error))?;
    if bytes.len() as u64 > limit {
        let path = Quoted(path);
        return Err(Unusable::Usage(format!("{option} {path} is over {MAX_FILE_MIB} MiB")));
    }
    Ok(bytes)
}

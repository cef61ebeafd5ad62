//! What goes into a digest besides the file: the customization string, domain byte and key.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use turboshake::Domain;

use crate::algorithm::Algorithm;
use crate::name::Quoted;
use crate::options::Options;

/// A key or customization string is held in memory, so `/dev/urandom` must not be read for ever.
const MAX_FILE_MIB: u64 = 64;

pub(crate) struct Parameters {
    /// The algorithm of every line that names none.
    pub(crate) algorithm: Algorithm,
    pub(crate) custom: Option<Vec<u8>>,
    pub(crate) domain: Option<Domain>,
    pub(crate) key: Option<Vec<u8>>,
}

pub(crate) enum Unusable {
    Usage(String),
    Unreadable(PathBuf, io::Error),
}

impl Parameters {
    pub(crate) fn load(options: &Options) -> Result<Self, Unusable> {
        let mut algorithm = options.algorithm.unwrap_or(Algorithm::Kt128);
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
        let parameters = Self { algorithm, custom, domain: options.domain, key };

        // Without -a, each line of a list may name an algorithm of its own.
        if !options.check || options.algorithm.is_some() {
            parameters.fit(algorithm).map_err(Unusable::Usage)?;
        }
        Ok(parameters)
    }

    /// Refuses an algorithm that lacks a parameter, or that would silently ignore one.
    pub(crate) fn fit(&self, algorithm: Algorithm) -> Result<(), String> {
        let cause = if algorithm.is_keyed() && self.key.is_none() {
            "needs a key: give --key-file"
        } else if !algorithm.is_keyed() && self.key.is_some() {
            "takes no key, so it proves nothing under --key-file"
        } else if algorithm.is_turboshake() && self.custom.is_some() {
            "takes no customization string: it has --domain in place of --custom and --custom-file"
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
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| Unusable::Unreadable(path.into(), error))?;
    if bytes.len() as u64 > limit {
        let path = Quoted(path);
        return Err(Unusable::Usage(format!("{option} {path} is over {MAX_FILE_MIB} MiB")));
    }
    Ok(bytes)
}

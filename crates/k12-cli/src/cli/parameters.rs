//! Reads the key and the customization string, and chooses the function.

use std::ffi::OsString;
use std::io::Read;
use std::path::Path;

use encoding_rs_io::DecodeReaderBytes;

use super::Options;
use super::validate::misuse;
use crate::files::{Accept, Input, error_in, streams};
use crate::hashing::{Function, Parameters};
use crate::report::{Failure, Quoted};

/// A key or customization string is held in memory, so `/dev/urandom` must not be read for ever.
const MAX_FILE_MIB: u64 = 64;

pub(super) fn load(options: &Options) -> Result<(Function, Parameters), Failure> {
    let mut function = options.algorithm.unwrap_or(Function::KT128);
    if options.key_file.is_some() {
        let tag = function.tag();
        let has_no_mac = || misuse(format!("--key-file needs kt128 or kt256: {tag} has no HopMAC"));
        function = function.keyed().ok_or_else(has_no_mac)?;
    }
    let custom = match &options.custom_file {
        Some(path) => Some(read("--custom-file", path)?),
        None => options.custom.clone().map(OsString::into_encoded_bytes),
    };
    let key = options.key_file.as_deref().map(read_key).transpose()?;
    let parameters = Parameters { custom, domain: options.domain, key, seek: options.seek };

    // Without -a, each line of a list may name a function of its own, and is fitted then.
    if !options.check || options.algorithm.is_some() {
        let length = options.expect.as_ref().map(|digest| digest.len() as u64).or(options.length);
        parameters.fit(function, length).map_err(misuse)?;
    }
    Ok((function, parameters))
}

/// Warns of the key that `echo "$UNSET" > key` leaves, in any shell's encoding.
pub(super) fn key_warning(parameters: &Parameters) -> Option<String> {
    let mut text = String::new();
    DecodeReaderBytes::new(parameters.key.as_deref()?).read_to_string(&mut text).ok()?;
    let warning = "WARNING: the key is only white space, so anyone can compute these tags";
    text.trim_start_matches('\u{FEFF}').trim().is_empty().then(|| warning.into())
}

fn read_key(path: &Path) -> Result<Vec<u8>, Failure> {
    let key = read("--key-file", path)?;
    if key.is_empty() {
        return Err(misuse(format!("the key file {} is empty", Quoted(path))));
    }
    Ok(key)
}

fn read(option: &str, path: &Path) -> Result<Vec<u8>, Failure> {
    let (limit, mut bytes) = (MAX_FILE_MIB << 20, Vec::new());
    // To these options, `-` is a file's name and not standard input.
    Input::open(if streams::is_dash(path) { Path::new("./-") } else { path }, Accept::Anything)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(error_in(path))?;
    if bytes.len() as u64 > limit {
        return Err(misuse(format!("{option} {} is over {MAX_FILE_MIB} MiB", Quoted(path))));
    }
    Ok(bytes)
}

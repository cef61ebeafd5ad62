//! The misuses that clap's own rules let through.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::CommandFactory;
use clap::error::ErrorKind;

use super::options::{Change, Options};
use crate::compare::update::MAX_DIGEST_LEN;
use crate::files::streams;
use crate::report::Failure;

pub(super) fn usage_failure(error: &clap::Error) -> Failure {
    Failure::Usage(error.to_string().trim_start_matches("error: ").trim_end().into())
}

/// A failure that looks like clap's own, with the usage after it.
pub(super) fn misuse(cause: impl Display) -> Failure {
    usage_failure(&Options::command().error(ErrorKind::ArgumentConflict, cause))
}

pub(super) fn check(options: &Options) -> Result<(), String> {
    let Options { part, join, index, verify, expect, files, update, .. } = options;
    let has_index = *index || verify.is_some();
    let dashes = files.iter().filter(|file| streams::is_dash(file)).count();
    let walks = if options.check {
        !options.audit.is_empty()
    } else {
        options.recursive || update.is_some()
    };
    let is_for_update = options.dry_run
        || options.quick
        || !options.accept.is_empty()
        || !options.accept_file.is_empty();
    Err(match options.algorithm {
        // clap forgets that one option needs another if a third conflicts with that other. To ignore
        // these would pass a run that has checked nothing, or write what was to be a trial.
        _ if !options.audit.is_empty() && !options.check => "--audit needs --check".into(),
        _ if is_for_update && update.is_none() => {
            "--accept, --accept-file, --dry-run and --quick need --update".into()
        }
        Some(function) if (part.is_some() || *join) && function.tree().is_none() => format!(
            "--part and --join need kt128, kt256 or m14: {} has no tree to share out",
            function.tag()
        ),
        Some(function) if has_index && function.tree().is_none() => format!(
            "--index and --verify need kt128, kt256 or m14: {} has no tree to index",
            function.tag()
        ),
        _ if has_index && files.len() > 1 => "an index is for one file".into(),
        _ if expect.is_some() && files.len() > 1 => "--expect checks one file".into(),
        _ if *index && io::stdout().is_terminal() => {
            "--index writes binary data: send it to a file or a pipe".into()
        }
        _ if expect.iter().zip(options.length).any(|(digest, len)| digest.len() as u64 != len) => {
            "the digest of --expect does not have the length that -l names".into()
        }
        _ if *join && dashes > 1 => "standard input can hold only one part".into(),
        _ if part.is_some() && (files.len() > 1 || dashes > 0) => {
            "--part takes the name of one file".into()
        }
        _ if part.is_some() && io::stdout().is_terminal() => {
            "--part writes binary data: send it to a file or a pipe".into()
        }
        _ if options.raw && (files.len() > 1 || !options.files_from.is_empty()) && !join => {
            "--raw takes one input, since nothing would part the digests".into()
        }
        _ if update.as_ref().is_some_and(streams::is_dash) => {
            "--update rewrites its list, so that must be a file and not -".into()
        }
        _ if update.is_some() && dashes > 0 => {
            "--update takes the list, and then one or more folders".into()
        }
        _ if update.is_some() && options.length > Some(MAX_DIGEST_LEN) => {
            format!("--update takes digests of up to {MAX_DIGEST_LEN} bytes")
        }
        _ if options.accept.contains(&Change::Corrupt) => {
            "--accept takes edited and missing: restore a corrupt file, or give --accept-file"
                .into()
        }
        _ if !options.exclude.is_empty() && !walks => {
            "--exclude needs a folder to act on: give -r, --update, or -c with --audit".into()
        }
        _ => return Ok(()),
    })
}

/// Standard input can be read only once, and a second reader would take it for empty.
pub(super) fn assign_stdin(options: &Options) -> Result<(), String> {
    let is_option = |path: &Option<PathBuf>| path.as_deref().is_some_and(streams::leads_to_stdin);
    let is_among = |paths: &[PathBuf]| paths.iter().any(|path| streams::reads_stdin(path));
    let twice = |first, second| {
        format!("standard input cannot be both {first} and {second}: name a file for one")
    };
    for (purpose, is_stdin) in [
        ("the key", is_option(&options.key_file)),
        ("the customization string", is_option(&options.custom_file)),
        ("the names of --files-from", is_among(&options.files_from)),
        ("the list", is_among(&options.skip_listed)),
        ("the index", is_among(options.verify.as_slice())),
        ("the list", options.check && is_among(&options.files)),
    ] {
        if is_stdin {
            streams::reserve_stdin(purpose).map_err(|first| twice(first, purpose))?;
        }
    }
    match options.files.iter().find_map(|file| streams::conflict(file)) {
        Some(first) if !options.check => Err(twice(first, "the data to hash")),
        _ => Ok(()),
    }
}

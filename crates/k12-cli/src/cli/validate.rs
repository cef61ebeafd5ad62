//! The misuses that remain once each option goes with the mode.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::CommandFactory;
use clap::error::ErrorKind;

use super::mode::Mode;
use super::options::{Change, Options};
use crate::compare::update::MAX_DIGEST_LEN;
use crate::files::{stdin, streams};
use crate::report::Failure;

const NOTHING_TO_EXCLUDE: &str =
    "--exclude needs a folder to act on: give -r, --update, or -c with --audit";

pub(super) fn usage_failure(error: &clap::Error) -> Failure {
    Failure::Usage(error.to_string().trim_start_matches("error: ").trim_end().into())
}

/// A failure that looks like clap's own, with the usage after it.
pub(super) fn misuse(cause: impl Display) -> Failure {
    usage_failure(&Options::command().error(ErrorKind::ArgumentConflict, cause))
}

pub(super) fn check(mode: Mode, options: &Options) -> Result<(), String> {
    let Options { files, expect, update, .. } = options;
    let dashes = files.iter().filter(|file| streams::is_dash(file)).count();
    let without_tree = options.algorithm.filter(|function| function.tree().is_none());
    let is_other_length =
        |digest: &[u8]| options.length.is_some_and(|len| len != digest.len() as u64);
    let excludes = !options.exclude.is_empty();
    let has_many_inputs = files.len() > 1 || !options.files_from.is_empty();

    let cause = match (mode, without_tree) {
        (Mode::Part | Mode::Join, Some(function)) => &format!(
            "--part and --join need kt128, kt256 or m14: {} has no tree to share out",
            function.tag()
        ),
        (Mode::Index | Mode::Verify, Some(function)) => &format!(
            "--index and --verify need kt128, kt256 or m14: {} has no tree to index",
            function.tag()
        ),
        (Mode::Index | Mode::Verify, _) if has_many_inputs => "an index is for one file",
        (Mode::Index, _) if io::stdout().is_terminal() => {
            "--index writes binary data: send it to a file or a pipe"
        }
        (Mode::Verify, _) if expect.is_none() => {
            "--verify needs --expect, with the whole file's digest"
        }
        (Mode::Expect, _) if has_many_inputs => "--expect checks one file",
        (Mode::Expect | Mode::Verify, _) if expect.as_deref().is_some_and(is_other_length) => {
            "the digest of --expect does not have the length that -l names"
        }
        (Mode::Join, _) if dashes > 1 => "standard input can hold only one part",
        (Mode::Part, _) if has_many_inputs || dashes > 0 => "--part takes the name of one file",
        (Mode::Part, _) if io::stdout().is_terminal() => {
            "--part writes binary data: send it to a file or a pipe"
        }
        (Mode::Sum, _) if options.raw && has_many_inputs => {
            "--raw takes one input, since nothing would part the digests"
        }
        (Mode::Sum, _) if excludes && !options.recursive => NOTHING_TO_EXCLUDE,
        (Mode::Check, _) if excludes && options.audit.is_empty() => NOTHING_TO_EXCLUDE,
        (Mode::Check, _) if options.allow_links && options.audit.is_empty() => {
            "--allow-links needs --audit"
        }
        (Mode::Update, _) if update.as_ref().is_some_and(streams::is_dash) => {
            "--update rewrites its list, so that must be a file and not -"
        }
        (Mode::Update, _) if dashes > 0 => "--update takes the list, and then one or more folders",
        (Mode::Update, _) if options.length > Some(MAX_DIGEST_LEN) => {
            &format!("--update takes digests of up to {MAX_DIGEST_LEN} bytes")
        }
        (Mode::Update, _) if options.accept.contains(&Change::Corrupt) => {
            "--accept takes edited and missing: restore a corrupt file, or give --accept-file"
        }
        _ => return Ok(()),
    };
    Err(cause.into())
}

/// Standard input can be read only once, and a second reader would take it for empty.
pub(super) fn assign_stdin(options: &Options) -> Result<(), String> {
    let is_option = |path: &Option<PathBuf>| path.as_deref().is_some_and(stdin::leads_to_stdin);
    let is_among = |paths: &[PathBuf]| paths.iter().any(|path| stdin::reads_stdin(path));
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
            stdin::reserve(purpose).map_err(|first| twice(first, purpose))?;
        }
    }
    match options.files.iter().find_map(|file| stdin::conflict(file)) {
        Some(first) if !options.check => Err(twice(first, "the data to hash")),
        _ => Ok(()),
    }
}

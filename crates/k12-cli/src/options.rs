//! The command line.

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use clap_complete::Shell;
use kangarootwelve::Backend;
use turboshake::Domain;

use crate::algorithm::Algorithm;
use crate::input;
use crate::list::Ending;

pub(crate) const EXAMPLES: &str = "\
Examples:
  k12sum disk.img                  Print a file's KT128 checksum
  k12sum -r photos > photos.k12    List a whole folder
  k12sum -c --quiet photos.k12     Name the files that have changed since
  tar c src | k12sum -a kt256      Hash a pipe with KT256";

pub(crate) const EXIT_STATUS: &str =
    "0 if all was read, written and matched; 1 if not; 2 for a usage error.";

/// Print or check KangarooTwelve checksums (RFC 9861)
#[derive(Parser)]
#[command(
    name = "k12sum",
    version = format!("{} (back end: {})", env!("CARGO_PKG_VERSION"), Backend::detect().name()),
    after_help = format!("{EXAMPLES}\n\nExit status: {EXIT_STATUS}"),
    // GNU's tools take a repeated or shortened option.
    args_override_self = true,
    infer_long_args = true,
)]
pub(crate) struct Options {
    /// Files to hash, or lists to check; none, or -, is standard input
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    #[arg(value_parser = clap::builder::OsStringValueParser::new())]
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    pub(crate) files: Vec<OsString>,

    /// Hash every regular file under each folder
    #[arg(short, long)]
    pub(crate) recursive: bool,

    /// Use at most N threads [default: one for each core]
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    pub(crate) num_threads: usize,

    /// Never show a progress bar
    #[arg(long)]
    no_progress: bool,

    /// Has no effect: files are never mapped
    #[arg(long)]
    no_mmap: bool,

    /// Print completions for bash, elvish, fish, powershell or zsh
    #[arg(long, value_name = "SHELL", exclusive = true, hide_possible_values = true)]
    pub(crate) completions: Option<Shell>,

    /// Print the man page
    #[arg(long, exclusive = true)]
    pub(crate) man: bool,

    /// kt128 (default), kt256, m14, turboshake128 or turboshake256
    #[arg(short, long, value_name = "NAME", help_heading = "Function")]
    #[arg(ignore_case = true, hide_possible_values = true)]
    pub(crate) algorithm: Option<Algorithm>,

    /// Digest length [default: 32; 64 for kt256, m14, turboshake256]
    #[arg(short, long, value_name = "BYTES", value_parser = length, help_heading = "Function")]
    pub(crate) length: Option<u64>,

    /// Customization string, for all but TurboSHAKE
    #[arg(long, value_name = "STR", help_heading = "Function")]
    pub(crate) custom: Option<OsString>,

    /// Take the customization string from a file
    #[arg(long, value_name = "FILE", conflicts_with = "custom", help_heading = "Function")]
    pub(crate) custom_file: Option<PathBuf>,

    /// TurboSHAKE's domain byte, 01 to 7F [default: 1F]
    #[arg(long, value_name = "HEX", value_parser = domain, help_heading = "Function")]
    #[arg(conflicts_with_all = ["custom", "custom_file", "key_file"])]
    pub(crate) domain: Option<Domain>,

    /// Compute HopMAC, keyed with every byte of a file
    #[arg(long, value_name = "FILE", help_heading = "Function")]
    pub(crate) key_file: Option<PathBuf>,

    /// Name the algorithm in each line: KT128 (NAME) = HEX
    #[arg(long, conflicts_with_all = ["no_names", "raw"], help_heading = "Output")]
    pub(crate) tag: bool,

    /// Print only the digests
    #[arg(long, conflicts_with = "check", help_heading = "Output")]
    pub(crate) no_names: bool,

    /// Print one input's digest as bytes, not hex
    #[arg(long, conflicts_with_all = ["check", "recursive"], help_heading = "Output")]
    pub(crate) raw: bool,

    /// End lines with NUL, and do not escape names
    #[arg(short, long, help_heading = "Output")]
    zero: bool,

    /// Put * before each name; files are always read as binary
    #[arg(short, long, overrides_with = "text", help_heading = "Output")]
    pub(crate) binary: bool,

    /// Put a space before each name (default)
    #[arg(short, long, help_heading = "Output")]
    text: bool,

    /// Check the files that each list names
    #[arg(short, long, help_heading = "Checking")]
    pub(crate) check: bool,

    /// Do not print OK lines
    #[arg(long, requires = "check", help_heading = "Checking")]
    pub(crate) quiet: bool,

    /// Print no results: the exit status tells
    #[arg(long, requires = "check", help_heading = "Checking")]
    pub(crate) status: bool,

    /// Pass over listed files that do not exist
    #[arg(long, requires = "check", help_heading = "Checking")]
    pub(crate) ignore_missing: bool,

    /// Fail on a malformed line (always on)
    #[arg(long, requires = "check", help_heading = "Checking")]
    strict: bool,

    /// Name each malformed line (always on)
    #[arg(short, long, requires = "check", help_heading = "Checking")]
    warn: bool,
}

impl Options {
    pub(crate) fn from_command_line() -> Result<Self, clap::Error> {
        // Windows leaves wildcards to the program.
        #[cfg(windows)]
        let options = Self::try_parse_from(wild::args_os())?;
        #[cfg(not(windows))]
        let options = Self::try_parse()?;

        if options.raw && options.files.len() > 1 {
            return Err(usage_error("--raw takes one input, since nothing would part the digests"));
        }
        Ok(options)
    }

    pub(crate) fn ending(&self) -> Ending {
        if self.zero { Ending::Nul } else { Ending::Newline }
    }

    pub(crate) fn wants_progress(&self) -> bool {
        let is_typed = || self.files.iter().any(input::is_stdin) && io::stdin().is_terminal();
        !self.no_progress && !self.status && io::stderr().is_terminal() && !is_typed()
    }
}

pub(crate) fn usage_error(cause: impl Display) -> clap::Error {
    Options::command().error(ErrorKind::ArgumentConflict, cause)
}

fn length(text: &str) -> Result<u64, String> {
    match text.parse() {
        Ok(0) => Err("a digest needs at least 1 byte".into()),
        Ok(length) => Ok(length),
        Err(error) => Err(format!("expected a count of bytes ({error})")),
    }
}

fn domain(text: &str) -> Result<Domain, String> {
    let digits = text.strip_prefix("0x").or(text.strip_prefix("0X")).unwrap_or(text);
    let byte = u8::from_str_radix(digits, 16).map_err(|_| "expected one byte in hex, 01 to 7F")?;
    Domain::new(byte).map_err(|error| error.to_string())
}

//! The options, as clap reads them. It knows only of pairs that contradict each other: `mode.rs` says which
//! options each mode takes, and `validate.rs` has the other rules.

use std::ffi::OsString;
use std::ops::Range;
use std::path::PathBuf;

use clap::builder::{OsStringValueParser, TypedValueParser};
use clap::{ArgAction, Parser};
use clap_complete::Shell;
use kangarootwelve::internal::part::Fraction;
use kangarootwelve::{Backend, Domain};

use super::values::{FunctionParser, digest, domain, fraction, length, range};
use crate::hashing::Function;

/// Print or check KangarooTwelve checksums (RFC 9861)
#[derive(Parser)]
#[command(
    name = "k12sum",
    version = format!("{} (back end: {})", env!("CARGO_PKG_VERSION"), Backend::detect().name()),
    // The comments below make the man page and the completions. They are too long for one screen.
    override_help = include_str!("help.txt"),
    // GNU's tools take a repeated or shortened option.
    args_override_self = true,
    infer_long_args = true,
    disable_version_flag = true,
)]
pub(super) struct Options {
    /// Files to hash, lists to check, or folders for --update; none, or -, is standard input
    #[arg(value_name = "FILE")]
    #[arg(value_parser = OsStringValueParser::new().map(PathBuf::from))]
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    pub(super) files: Vec<PathBuf>,

    /// Hash every regular file under each folder
    #[arg(short, long)]
    pub(super) recursive: bool,

    /// Leave out what a .gitignore pattern matches, under -r, --audit and --update
    #[arg(long, value_name = "GLOB")]
    pub(super) exclude: Vec<String>,

    /// Read more names from a file or -, one a line, or with -z parted by NUL
    #[arg(long, value_name = "FILE")]
    pub(super) files_from: Vec<PathBuf>,

    /// Start hashed and listed names from DIR; lists, keys and indexes still start from the current folder
    #[arg(short = 'C', long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    pub(super) directory: Option<PathBuf>,

    /// Pass over the names that LIST has, to resume it or add to it
    #[arg(long, value_name = "LIST", conflicts_with_all = ["raw", "no_names"])]
    pub(super) skip_listed: Vec<PathBuf>,

    /// Use at most N threads [default: one for each core, and up to 32 more while files open slowly]
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    pub(super) num_threads: usize,

    /// Never show a progress bar
    #[arg(long)]
    pub(super) no_progress: bool,

    /// Has no effect: files are never mapped
    #[arg(long)]
    no_mmap: bool,

    /// Print completions for bash, elvish, fish, powershell or zsh
    #[arg(long, value_name = "SHELL", exclusive = true, hide_possible_values = true)]
    pub(super) completions: Option<Shell>,

    /// Print the man page
    #[arg(long, exclusive = true)]
    pub(super) man: bool,

    /// Print the version
    #[arg(short = 'V', long, action = ArgAction::Version)]
    version: Option<bool>,

    /// kt128 (default), kt256, m14, turboshake128, turboshake256, sha3-224, sha3-256, sha3-384,
    /// sha3-512, shake128, shake256 or keccak256
    #[arg(short, long, value_name = "NAME", help_heading = "Function")]
    #[arg(ignore_case = true, hide_possible_values = true, value_parser = FunctionParser)]
    pub(super) algorithm: Option<Function>,

    /// Digest length [default: 32; 64 for kt256, m14, turboshake256, shake256; fixed for SHA-3]
    #[arg(short, long, value_name = "BYTES", value_parser = length, help_heading = "Function")]
    pub(super) length: Option<u64>,

    /// Start each digest at byte N of the function's output
    #[arg(long, value_name = "N", default_value_t = 0, help_heading = "Function")]
    pub(super) seek: u64,

    /// Customization string, for kt128, kt256, m14 and HopMAC
    #[arg(long, value_name = "STR", help_heading = "Function")]
    pub(super) custom: Option<OsString>,

    /// Take the customization string from a file
    #[arg(long, value_name = "FILE", conflicts_with = "custom", help_heading = "Function")]
    pub(super) custom_file: Option<PathBuf>,

    /// TurboSHAKE's domain byte, 01 to 7F [default: 1F]
    #[arg(long, value_name = "HEX", value_parser = domain, help_heading = "Function")]
    #[arg(conflicts_with_all = ["custom", "custom_file", "key_file"])]
    pub(super) domain: Option<Domain>,

    /// Compute HopMAC, keyed with every byte of a file
    #[arg(long, value_name = "FILE", help_heading = "Function")]
    pub(super) key_file: Option<PathBuf>,

    /// Name the algorithm in each line: KT128 (NAME) = HEX
    #[arg(long, conflicts_with_all = ["no_names", "raw"], help_heading = "Output")]
    pub(super) tag: bool,

    /// Print one JSON object for each file
    #[arg(long, conflicts_with_all = ["tag", "no_names", "raw"], help_heading = "Output")]
    pub(super) json: bool,

    /// Print only the digests
    #[arg(long, help_heading = "Output")]
    pub(super) no_names: bool,

    /// Print one input's digest as bytes, not hex
    #[arg(long, conflicts_with = "recursive", help_heading = "Output")]
    pub(super) raw: bool,

    /// End lines with NUL, and do not escape names
    #[arg(short, long, help_heading = "Output")]
    pub(super) zero: bool,

    /// Put * before each name; files are always read as binary
    #[arg(short, long, overrides_with = "text", help_heading = "Output")]
    pub(super) binary: bool,

    /// Put a space before each name (default)
    #[arg(short, long, help_heading = "Output")]
    text: bool,

    /// Check the files that each list names
    #[arg(short, long, help_heading = "Checking")]
    pub(super) check: bool,

    /// Check one FILE against this digest, of at least 16 bytes; with --verify, the whole file's
    #[arg(long, value_name = "HEX", value_parser = digest, help_heading = "Checking")]
    pub(super) expect: Option<Box<[u8]>>,

    /// Also name the new and moved files under DIR
    #[arg(long, value_name = "DIR", help_heading = "Checking")]
    #[arg(value_hint = clap::ValueHint::DirPath)]
    pub(super) audit: Vec<PathBuf>,

    /// Let a symbolic link under an audited folder count as the file that it leads to
    #[arg(long, help_heading = "Checking")]
    pub(super) allow_links: bool,

    /// Do not print OK lines
    #[arg(long, help_heading = "Checking")]
    pub(super) quiet: bool,

    /// Print no results: the exit status tells
    #[arg(long, help_heading = "Checking")]
    pub(super) status: bool,

    /// Pass over listed files that do not exist
    #[arg(long, help_heading = "Checking")]
    pub(super) ignore_missing: bool,

    /// Fail on a malformed line (always on)
    #[arg(long, help_heading = "Checking")]
    strict: bool,

    /// Name each malformed line (always on)
    #[arg(short, long, help_heading = "Checking")]
    warn: bool,

    /// Make LIST, or bring it up to date, where each FILE is a folder
    #[arg(long, value_name = "LIST", help_heading = "Keeping an archive")]
    pub(super) update: Option<PathBuf>,

    /// Let the list take in these changes: edited, missing, or both with a comma between
    #[arg(long, value_name = "KINDS", help_heading = "Keeping an archive")]
    #[arg(value_delimiter = ',', ignore_case = true, hide_possible_values = true)]
    pub(super) accept: Vec<Change>,

    /// Let the list take one file as it is now, even if it is corrupt
    #[arg(long, value_name = "NAME", help_heading = "Keeping an archive")]
    pub(super) accept_file: Vec<PathBuf>,

    /// Print the verdicts, but write nothing
    #[arg(long, help_heading = "Keeping an archive")]
    pub(super) dry_run: bool,

    /// Read only the files that are new, or whose size or time differs; this finds no new rot
    #[arg(long, help_heading = "Keeping an archive")]
    pub(super) quick: bool,

    /// Write what the I-th of N parts of FILE contributes
    #[arg(long, value_name = "I/N", value_parser = fraction, help_heading = "One file on many machines")]
    pub(super) part: Option<Fraction>,

    /// Print the digest of the whole, where each FILE is a part
    #[arg(long, help_heading = "One file on many machines")]
    pub(super) join: bool,

    /// Write the index of FILE, with which any range of it can be verified
    #[arg(long, help_heading = "Verifying ranges")]
    pub(super) index: bool,

    /// Check FILE against an index, and name the bytes that are damaged or missing
    #[arg(long, value_name = "INDEX", help_heading = "Verifying ranges")]
    pub(super) verify: Option<PathBuf>,

    /// Verify bytes A to B, or from A on, in whole chunks of 8192; FILE is just those, or the whole file
    #[arg(long, value_name = "A-B", value_parser = range, help_heading = "Verifying ranges")]
    #[arg(allow_hyphen_values = true)]
    pub(super) range: Option<Range<u64>>,

    /// Copy the verified bytes to standard output, and stop before the first bad chunk
    #[arg(long, conflicts_with_all = ["json", "status"], help_heading = "Verifying ranges")]
    pub(super) pass: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(super) enum Change {
    Edited,
    Missing,
    // It is known only so that the refusal can say what to do instead.
    #[value(hide = true)]
    Corrupt,
}

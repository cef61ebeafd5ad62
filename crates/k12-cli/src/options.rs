//! The command line.

use std::borrow::Cow;
use std::env;
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use clap_complete::Shell;
use kangarootwelve::{Backend, Domain};

use crate::algorithm::Algorithm;
use crate::exclude::Exclusions;
use crate::{parts, streams};
use k12_list::Ending;

/// Print or check KangarooTwelve checksums (RFC 9861)
#[derive(Parser)]
#[command(
    name = "k12sum",
    version = format!("{} (back end: {})", env!("CARGO_PKG_VERSION"), Backend::detect().name()),
    // The comments below make the man page and the completions. Together they pass one screen.
    override_help = include_str!("help.txt"),
    // GNU's tools take a repeated or shortened option.
    args_override_self = true,
    infer_long_args = true,
)]
pub(crate) struct Options {
    /// Files to hash, or lists to check; none, or -, is standard input
    #[arg(value_name = "FILE")]
    #[arg(value_parser = clap::builder::OsStringValueParser::new())]
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    pub(crate) files: Vec<OsString>,

    /// Hash every regular file under each folder
    #[arg(short, long)]
    pub(crate) recursive: bool,

    /// Leave out what a .gitignore pattern matches, under -r and --audit
    #[arg(long, value_name = "GLOB")]
    pub(crate) exclude: Vec<String>,

    /// Read more names from a file or -, one a line, or with -z parted by NUL
    #[arg(long, value_name = "FILE", conflicts_with = "raw")]
    pub(crate) files_from: Vec<PathBuf>,

    /// Take the hashed and listed names from DIR
    #[arg(short = 'C', long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    pub(crate) directory: Option<PathBuf>,

    /// Pass over the names that LIST has, to resume it or add to it
    #[arg(long, value_name = "LIST", conflicts_with_all = ["check", "raw", "no_names"])]
    pub(crate) skip_listed: Vec<PathBuf>,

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

    /// kt128 (default), kt256, m14, turboshake128, turboshake256, sha3-224, sha3-256, sha3-384,
    /// sha3-512, shake128 or shake256
    #[arg(short, long, value_name = "NAME", help_heading = "Function")]
    // `--a` has always meant this, though it is now the start of `--audit` too. So for `--d`.
    #[arg(ignore_case = true, hide_possible_values = true, value_parser = Algorithm::parser(), alias = "a")]
    pub(crate) algorithm: Option<Algorithm>,

    /// Digest length [default: 32; 64 for kt256, m14, turboshake256, shake256; fixed for SHA-3]
    #[arg(short, long, value_name = "BYTES", value_parser = length, help_heading = "Function")]
    pub(crate) length: Option<u64>,

    /// Start each digest at byte N of the function's output
    #[arg(long, value_name = "N", default_value_t = 0, help_heading = "Function")]
    pub(crate) seek: u64,

    /// Customization string, for kt128, kt256, m14 and HopMAC
    #[arg(long, value_name = "STR", help_heading = "Function")]
    pub(crate) custom: Option<OsString>,

    /// Take the customization string from a file
    #[arg(long, value_name = "FILE", conflicts_with = "custom", help_heading = "Function")]
    pub(crate) custom_file: Option<PathBuf>,

    /// TurboSHAKE's domain byte, 01 to 7F [default: 1F]
    #[arg(long, value_name = "HEX", value_parser = domain, help_heading = "Function")]
    #[arg(conflicts_with_all = ["custom", "custom_file", "key_file"], alias = "d")]
    pub(crate) domain: Option<Domain>,

    /// Compute HopMAC, keyed with every byte of a file
    #[arg(long, value_name = "FILE", help_heading = "Function")]
    pub(crate) key_file: Option<PathBuf>,

    /// Name the algorithm in each line: KT128 (NAME) = HEX
    #[arg(long, conflicts_with_all = ["no_names", "raw"], help_heading = "Output")]
    pub(crate) tag: bool,

    /// Print one JSON object for each file
    #[arg(long, conflicts_with_all = ["tag", "no_names", "raw"], help_heading = "Output")]
    pub(crate) json: bool,

    /// Print only the digests
    #[arg(long, conflicts_with = "check", help_heading = "Output")]
    pub(crate) no_names: bool,

    /// Print one input's digest as bytes, not hex
    #[arg(long, conflicts_with_all = ["check", "recursive"], help_heading = "Output")]
    pub(crate) raw: bool,

    /// End lines with NUL, and do not escape names
    #[arg(short, long, help_heading = "Output")]
    pub(crate) zero: bool,

    /// Put * before each name; files are always read as binary
    #[arg(short, long, overrides_with = "text", help_heading = "Output")]
    pub(crate) binary: bool,

    /// Put a space before each name (default)
    #[arg(short, long, help_heading = "Output")]
    text: bool,

    /// Check the files that each list names
    #[arg(short, long, help_heading = "Checking")]
    pub(crate) check: bool,

    /// Also name the new and moved files under DIR
    #[arg(long, value_name = "DIR", requires = "check", help_heading = "Checking")]
    #[arg(value_hint = clap::ValueHint::DirPath)]
    pub(crate) audit: Vec<PathBuf>,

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

    #[command(flatten)]
    pub(crate) parts: parts::Args,

    /// The folder that we started in, once `-C` has left it.
    #[arg(skip)]
    start: Option<PathBuf>,
}

impl Options {
    pub(crate) fn from_command_line() -> Result<Self, clap::Error> {
        // Windows leaves wildcards to the program.
        #[cfg(windows)]
        let mut arguments: Vec<OsString> = wild::args_os().collect();
        #[cfg(not(windows))]
        let mut arguments: Vec<OsString> = env::args_os().collect();

        // clap takes a tenth as long over a name as we do over its file. It need not see those
        // that follow the last option, that option's value, and one name.
        let last_option =
            arguments.iter().rposition(|word| word.as_encoded_bytes().starts_with(b"-"));
        let more_files = arguments.split_off(arguments.len().min(last_option.unwrap_or(0) + 3));
        let mut options = Self::try_parse_from(arguments)?;
        options.files.extend(more_files);

        if options.files.is_empty() && options.files_from.is_empty() {
            options.files.push("-".into());
        }
        options.validate().and_then(|()| options.assign_stdin()).map_err(usage_error)?;
        Ok(options)
    }

    fn validate(&self) -> Result<(), String> {
        parts::validate(self)?;
        if self.raw && self.files.len() > 1 && !self.parts.join {
            return Err("--raw takes one input, since nothing would part the digests".into());
        }
        let walks = if self.check { !self.audit.is_empty() } else { self.recursive };
        if !self.exclude.is_empty() && !walks {
            return Err("--exclude needs a folder to act on: give -r, or -c with --audit".into());
        }
        let exclusions = Exclusions::new(&self.exclude, Path::new("."));
        exclusions.map(drop).map_err(|error| format!("--exclude: {error}"))
    }

    /// Standard input can be read only once, and a second reader would take it for empty.
    fn assign_stdin(&self) -> Result<(), String> {
        let is_option =
            |path: &Option<PathBuf>| path.as_deref().is_some_and(streams::leads_to_stdin);
        let is_among = |paths: &[PathBuf]| paths.iter().any(|path| streams::reads_stdin(path));
        let mut files = self.files.iter().map(Path::new);
        let twice = |first, second| {
            format!("standard input cannot be both {first} and {second}: name a file for one")
        };
        for (purpose, is_stdin) in [
            ("the key", is_option(&self.key_file)),
            ("the customization string", is_option(&self.custom_file)),
            ("the names of --files-from", is_among(&self.files_from)),
            ("the list", is_among(&self.skip_listed)),
            ("the list", self.check && files.clone().any(streams::reads_stdin)),
        ] {
            if is_stdin {
                streams::reserve_stdin(purpose).map_err(|first| twice(first, purpose))?;
            }
        }
        match files.find_map(streams::conflict) {
            Some(first) if !self.check => Err(twice(first, "the data to hash")),
            _ => Ok(()),
        }
    }

    /// Goes to the folder of `-C`, if there is one.
    pub(crate) fn enter_directory(&mut self) -> io::Result<()> {
        let Some(directory) = &self.directory else { return Ok(()) };
        self.start = Some(env::current_dir()?);
        env::set_current_dir(directory)
    }

    /// How to open a file that `-C` does not apply to, such as a list.
    pub(crate) fn outside_directory<'a>(&self, path: &'a Path) -> Cow<'a, Path> {
        match &self.start {
            Some(start) if !streams::is_dash(path) => start.join(path).into(),
            _ => path.into(),
        }
    }

    /// How the lines that we print end. JSON has no need of NUL.
    pub(crate) fn output_ending(&self) -> Ending {
        if self.json { Ending::Newline } else { self.ending() }
    }

    pub(crate) fn ending(&self) -> Ending {
        if self.zero { Ending::Nul } else { Ending::Newline }
    }

    pub(crate) fn wants_progress(&self) -> bool {
        let is_typed = || self.files.iter().any(streams::is_dash) && io::stdin().is_terminal();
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

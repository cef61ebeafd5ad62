//! One file across machines: `--part` hashes a range of it, and `--join` makes the digest of the
//! whole from what the parts wrote. docs/distributed.md is the manual.

mod format;
mod join;
mod set;
mod write;

use std::fmt;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::str::FromStr;

use crate::algorithm::Algorithm;
use crate::hashing::{self, Digest, Request};
use crate::options::Options;
use crate::output::{self, Output};
use crate::parameters::Parameters;
use crate::{arguments, streams, sum};

#[derive(clap::Args)]
#[group(id = "parts", multiple = false, conflicts_with_all = ["check", "recursive", "skip_listed"])]
pub(crate) struct Args {
    /// Write what the I-th of N parts of FILE contributes
    #[arg(long, value_name = "I/N", help_heading = "One file on many machines")]
    #[arg(conflicts_with_all = ["tag", "json", "no_names", "raw", "files_from"])]
    part: Option<Fraction>,

    /// Print the digest of the whole, where each FILE is a part
    #[arg(long, help_heading = "One file on many machines")]
    pub(crate) join: bool,
}

impl Args {
    pub(crate) fn is_given(&self) -> bool {
        self.part.is_some() || self.join
    }
}

/// The function, as far as the command line chooses it.
struct Function<'a> {
    /// If there is none, `--part` takes KT128, and `--join` that of its parts.
    algorithm: Option<kangarootwelve::Algorithm>,
    customization: Option<&'a [u8]>,
    key: Option<&'a [u8]>,
}

enum Failure {
    Input(PathBuf, io::Error),
    Incomplete(String),
    Output(io::Error),
}

/// Refuses a use of `--part` or `--join` that clap's rules let through.
pub(crate) fn validate(options: &Options) -> Result<(), String> {
    let Args { part, join } = options.parts;
    let dashes = options.files.iter().filter(|file| streams::is_dash(file)).count();
    Err(match options.algorithm {
        Some(algorithm) if options.parts.is_given() && tree(algorithm).is_none() => format!(
            "--part and --join need kt128, kt256 or m14: {} has no tree to share out",
            algorithm.tag()
        ),
        _ if join && dashes > 1 => "standard input can hold only one part".into(),
        _ if part.is_some() && (options.files.len() > 1 || dashes > 0) => {
            "--part takes the name of one file".into()
        }
        _ if part.is_some() && io::stdout().is_terminal() => {
            "--part writes binary data: send it to a file or a pipe".into()
        }
        _ => return Ok(()),
    })
}

fn tree(algorithm: Algorithm) -> Option<kangarootwelve::Algorithm> {
    match algorithm {
        Algorithm::Rfc9861(hash) if hash.is_tree() => Some(hash),
        _ => None,
    }
}

/// Says whether the part, or the digest, was written.
pub(crate) fn run(
    options: &Options,
    parameters: &Parameters,
    output: &mut Output,
) -> io::Result<bool> {
    let function = Function {
        algorithm: options.algorithm.and_then(tree),
        customization: parameters.custom.as_deref(),
        key: parameters.key.as_deref(),
    };
    let mut paths = Vec::new();
    let gather = |block, _: &mut Output| {
        paths.extend(block);
        Ok(())
    };
    if !arguments::for_each_block(options, output, gather)? {
        return Ok(false);
    }
    let outcome = match options.parts.part {
        Some(fraction) => {
            let threads = hashing::thread_count(options.num_threads);
            write::write(&paths[0], fraction, &function, threads, output)
        }
        None => join(&paths, &function, options, output),
    };
    match outcome {
        Ok(()) => return Ok(true),
        Err(Failure::Input(path, error)) => output.report(&path, output::cause(&error))?,
        Err(Failure::Incomplete(cause)) => output.say(cause)?,
        Err(Failure::Output(error)) => return Err(error),
    }
    Ok(false)
}

/// Prints the line that the whole file would get.
fn join(
    paths: &[PathBuf],
    function: &Function,
    options: &Options,
    output: &mut Output,
) -> Result<(), Failure> {
    // Like a list, a part is found from the current folder.
    let paths = paths.iter().map(|path| options.outside_directory(path).into_owned());
    let mut parts = set::open(paths, function)?;
    let reader = join::join(&mut parts, function, &output.progress())?;
    if let Some(warning) = set::doubt(&parts) {
        output.say(warning).map_err(Failure::Output)?;
    }
    let hash = parts[0].header.algorithm;
    let algorithm =
        if function.key.is_some() { Algorithm::HopMac(hash) } else { Algorithm::Rfc9861(hash) };
    let length = options.length.unwrap_or(algorithm.default_length());
    let request = Request { path: parts[0].file(), algorithm, length };
    sum::print(options, &request, Digest::streamed(reader, options.seek, length), output)
        .map_err(Failure::Output)
}

/// Part `index` of `count`, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Fraction {
    index: u64,
    count: u64,
}

impl Fraction {
    fn new(index: u64, count: u64) -> Option<Self> {
        (1..=count).contains(&index).then_some(Self { index, count })
    }
}

impl FromStr for Fraction {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split_once('/').map(|(index, count)| (index.parse(), count.parse()));
        let Some((Ok(index), Ok(count))) = numbers else {
            return Err("expected two numbers, such as 3/8 for the third of eight parts");
        };
        Self::new(index, count).ok_or("I counts from 1, up to N")
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

//! One file across machines: `--part` hashes a range of it, and `--join` makes the digest of the
//! whole from what the parts wrote. docs/distributed.md is the manual.

mod format;
mod join;
mod set;
mod write;

use std::ffi::OsString;
use std::fmt;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use kangarootwelve::{Algorithm, Reader};

use crate::input;
use crate::output::{self, Output};

#[derive(clap::Args)]
#[group(id = "parts", multiple = false, conflicts_with_all = ["check", "recursive"])]
pub(crate) struct Args {
    /// Write what the I-th of N parts of FILE contributes
    #[arg(long, value_name = "I/N", help_heading = "One file on many machines")]
    #[arg(conflicts_with_all = ["tag", "no_names", "raw"])]
    part: Option<Fraction>,

    /// Print the digest of the file whose parts are named
    #[arg(long, help_heading = "One file on many machines")]
    join: bool,
}

/// The function, as far as the command line chooses it.
pub(crate) struct Function<'a> {
    /// If there is none, `--part` takes KT128, and `--join` that of its parts.
    pub(crate) algorithm: Option<Algorithm>,
    pub(crate) customization: Option<&'a [u8]>,
    pub(crate) key: Option<&'a [u8]>,
}

pub(crate) enum Outcome {
    Written,
    /// The caller prints it, as for a file that it has hashed itself.
    Joined {
        file: PathBuf,
        algorithm: Algorithm,
        output: Box<Reader>,
    },
    /// The cause has been reported.
    Failed,
    UsageError(&'static str),
}

enum Failure {
    Input(PathBuf, io::Error),
    Incomplete(String),
    Output(io::Error),
}

impl Args {
    pub(crate) fn is_given(&self) -> bool {
        self.part.is_some() || self.join
    }

    /// Runs `--part` or `--join` on `files`, of which there is at least one.
    pub(crate) fn run(
        &self,
        files: &[OsString],
        function: &Function,
        threads: usize,
        output: &mut Output,
    ) -> io::Result<Outcome> {
        let paths: Vec<&Path> = files.iter().map(Path::new).collect();
        if let Some(cause) = self.misuse(&paths, function) {
            return Ok(Outcome::UsageError(cause));
        }
        let outcome = match self.part {
            Some(fraction) => write::write(paths[0], fraction, function, threads, output)
                .map(|()| Outcome::Written),
            None => join(&paths, function, output),
        };
        outcome.or_else(|failure| {
            match failure {
                Failure::Input(path, error) => output.report(&path, output::cause(&error)),
                Failure::Incomplete(cause) => output.say(cause),
                Failure::Output(error) => Err(error),
            }
            .map(|()| Outcome::Failed)
        })
    }

    fn misuse(&self, paths: &[&Path], function: &Function) -> Option<&'static str> {
        let stdin_uses = paths.iter().filter(|path| input::is_stdin(path)).count();
        Some(if function.algorithm.is_some_and(|algorithm| !algorithm.is_tree()) {
            "--part and --join need kt128, kt256 or m14: TurboSHAKE has no tree to share out"
        } else if self.join {
            return (stdin_uses > 1).then_some("standard input can hold only one part");
        } else if paths.len() > 1 || stdin_uses > 0 {
            "--part takes the name of one file"
        } else if io::stdout().is_terminal() {
            "--part writes binary data: send it to a file or a pipe"
        } else {
            return None;
        })
    }
}

fn join(paths: &[&Path], function: &Function, output: &mut Output) -> Result<Outcome, Failure> {
    let mut parts = set::open(paths, function)?;
    let reader = join::join(&mut parts, function, &output.progress())?;
    if let Some(warning) = set::doubt(&parts) {
        output.say(warning).map_err(Failure::Output)?;
    }
    let (file, algorithm) = (parts[0].file(), parts[0].header.algorithm);
    Ok(Outcome::Joined { file, algorithm, output: Box::new(reader) })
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

//! The default mode: prints a checksum for each input.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::hashing::{self, Digest, Hashing, Request};
use crate::list::{Layout, Name};
use crate::options::Options;
use crate::output::{self, Output};
use crate::parameters::Parameters;
use crate::walk::{Found, Walk};
use crate::{input, name};

enum Step {
    Hash(Request),
    Skipped(PathBuf, &'static str),
    Unreadable(PathBuf, io::Error),
}

impl hashing::Step for Step {
    fn request(&self) -> Option<&Request> {
        match self {
            Self::Hash(request) => Some(request),
            Self::Skipped(..) | Self::Unreadable(..) => None,
        }
    }
}

/// Says whether every input was read.
pub(crate) fn run(
    options: &Options,
    parameters: &Parameters,
    hashing: &Hashing,
    output: &mut Output,
) -> io::Result<bool> {
    let mut all_read = true;
    hashing.run(steps(options, parameters), output, |step, digest, output| {
        let (path, error) = match step {
            Step::Skipped(path, what) => return skip(&path, what, output),
            Step::Hash(request)
                if options.recursive && digest.is_none() && hashing.is_output(&request.path) =>
            {
                return skip(&request.path, "the output file", output);
            }
            Step::Hash(request) => match digest.map_or_else(|| hashing.hash_alone(&request), Ok) {
                Ok(digest) => return print(options, &request, digest, output),
                Err(error) => (request.path, error),
            },
            Step::Unreadable(path, error) => (path, error),
        };
        all_read = false;
        let hint = match error.kind() {
            ErrorKind::IsADirectory if !options.recursive => " (use -r to hash the files in it)",
            _ => "",
        };
        output.report(&path, output::cause(&error) + hint)
    })?;
    Ok(all_read)
}

fn steps(options: &Options, parameters: &Parameters) -> impl Iterator<Item = Step> {
    let algorithm = parameters.algorithm;
    let length = options.length.unwrap_or(algorithm.default_length());
    let request = move |path| Request { path, algorithm, length };

    options.files.iter().map(PathBuf::from).flat_map(move |path| {
        let (named, walk) = match options.recursive && !input::is_stdin(&path) && path.is_dir() {
            true => (None, Some(Walk::new(path))),
            false => (Some(Step::Hash(request(path))), None),
        };
        named.into_iter().chain(walk.into_iter().flatten().map(move |(path, found)| match found {
            Found::File => Step::Hash(request(path)),
            Found::Other(what) => Step::Skipped(path, what),
            Found::Unreadable(error) => Step::Unreadable(path, error),
        }))
    })
}

fn skip(path: &Path, what: &str, output: &mut Output) -> io::Result<()> {
    output.report(path, format_args!("skipped: {what}"))
}

fn print(
    options: &Options,
    request: &Request,
    digest: Digest,
    output: &mut Output,
) -> io::Result<()> {
    if options.raw {
        output.progress().stop();
        return digest.for_each_block(|block| output.write(block));
    }
    if options.no_names {
        print_hex(digest, output)?;
    } else {
        let layout = match (options.tag, options.binary) {
            (true, _) => Layout::Tagged(request.algorithm.tag()),
            (false, true) => Layout::Binary,
            (false, false) => Layout::Text,
        };
        let name = name::to_bytes(&request.path);
        let name = Name::new(&name, options.ending());
        let [before, after] = layout.around_digest(&name);
        output.write_all(&before)?;
        print_hex(digest, output)?;
        output.write_all(&after)?;
    }
    output.end_line(options.ending().bytes())
}

fn print_hex(digest: Digest, output: &mut Output) -> io::Result<()> {
    let mut digits = [0; 2 * Digest::BLOCK_LEN];
    digest.for_each_block(|block| {
        output.write(base16ct::lower::encode(block, &mut digits).expect("a block fits"))
    })
}

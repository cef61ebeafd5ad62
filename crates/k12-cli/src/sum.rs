//! The default mode: prints a checksum for each input.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::hashing::{self, Digest, Hashing, Request};
use crate::listed::Listed;
use crate::options::Options;
use crate::output::{self, Output};
use crate::parameters::Parameters;
use crate::walk::{Found, Walk};
use crate::{arguments, name, resume, streams};
use k12_list::Object;
use k12_list::{Format, Layout};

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
    let algorithm = parameters.algorithm;
    let length = options.length.unwrap_or(algorithm.default_length());
    let Some(listed) = resume::load(options, length, output)? else { return Ok(false) };
    let listed = (!options.skip_listed.is_empty()).then_some(&listed);
    // Where no one has named each file, the list that we write may be among them.
    let skips_output = options.recursive || listed.is_some() || !options.files_from.is_empty();

    let mut all_read = true;
    let mut finish = |step, digest: Option<Digest>, output: &mut Output| {
        let (path, error) = match step {
            Step::Skipped(path, what) => return skip(&path, what, output),
            Step::Hash(request)
                if skips_output && digest.is_none() && hashing.is_output(&request.path) =>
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
        report(options, &path, &error, output)
    };
    let all_named = arguments::for_each_block(options, output, |paths, output| {
        let request = |path| Request { path, algorithm, length };
        hashing.run(steps(paths, options, listed, request), output, &mut finish)
    })?;
    Ok(all_named && all_read)
}

fn steps(
    paths: Vec<PathBuf>,
    options: &Options,
    listed: Option<&Listed>,
    request: impl Fn(PathBuf) -> Request + Copy,
) -> impl Iterator<Item = Step> {
    paths.into_iter().flat_map(move |path| {
        let (named, walk) = if options.recursive && !streams::is_dash(&path) && path.is_dir() {
            (None, Some(Walk::new(path, &options.exclude, listed)))
        } else if listed.is_some_and(|listed| listed.contains(&path)) {
            (None, None)
        } else {
            (Some(Step::Hash(request(path))), None)
        };
        named.into_iter().chain(walk.into_iter().flatten().map(move |(path, found)| match found {
            Found::File => Step::Hash(request(path)),
            Found::Other(what) => Step::Skipped(path, what),
            Found::Unreadable(error) => Step::Unreadable(path, error),
        }))
    })
}

fn report(
    options: &Options,
    path: &Path,
    error: &io::Error,
    output: &mut Output,
) -> io::Result<()> {
    let hint = match error.kind() {
        ErrorKind::IsADirectory if !options.recursive => Some("use -r to hash the files in it"),
        ErrorKind::NotFound | ErrorKind::InvalidFilename if !options.files_from.is_empty() => {
            arguments::hint(path)
        }
        _ => None,
    };
    let cause = output::with_hint(output::cause(error), hint);
    output.report(path, &cause)?;
    if options.json {
        output.object(Object::default().name("name", &name::to_bytes(path)).text("error", &cause))
    } else {
        Ok(())
    }
}

fn skip(path: &Path, what: &str, output: &mut Output) -> io::Result<()> {
    output.report(path, format_args!("skipped: {what}"))
}

/// Prints a digest in the layout that the options ask for.
pub(crate) fn print(
    options: &Options,
    request: &Request,
    digest: Digest,
    output: &mut Output,
) -> io::Result<()> {
    if options.raw {
        output.progress().stop();
        return digest.for_each_block(|block| output.write(block));
    }
    let layout = match options {
        Options { json: true, .. } => Layout::Json,
        Options { no_names: true, .. } => Layout::NoName,
        Options { tag: true, .. } => Layout::Tagged,
        Options { binary: true, .. } => Layout::Binary,
        _ => Layout::Text,
    };
    let format = Format { layout, ending: options.output_ending() };
    let (tag, name) = (request.algorithm.tag(), name::to_bytes(&request.path));
    match digest {
        Digest::Whole(bytes) => format.write_line(output, tag, &name, &bytes[..]),
        Digest::Streamed(reader, len) => {
            format.write_line(output, tag, &name, io::Read::take(reader, len))
        }
    }?;
    output.end_line(b"")
}

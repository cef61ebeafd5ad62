//! The names to work on: those on the command line, and then those of `--files-from`.

use std::io;
use std::path::{Path, PathBuf};

use crate::input::Input;
use crate::options::Options;
use crate::output::{self, Output};
use crate::{name, streams};
use k12_list::Names;

/// Passes the names to `take`, as many at a time as have come. Says whether all could be read.
pub(crate) fn for_each_block(
    options: &Options,
    output: &mut Output,
    mut take: impl FnMut(Vec<PathBuf>, &mut Output) -> io::Result<()>,
) -> io::Result<bool> {
    take(options.files.iter().map(PathBuf::from).collect(), output)?;
    for path in &options.files_from {
        let error = match Input::open(&options.outside_directory(path))
            .map(|input| Names::new(input, options.ending()))
        {
            Ok(mut names) => loop {
                match names.next_names().and_then(|block| {
                    block.map(|names| names.into_iter().map(to_path).collect()).transpose()
                }) {
                    Ok(Some(block)) => take(block, output)?,
                    outcome => break outcome.err(),
                }
            },
            Err(error) => Some(error),
        };
        if let Some(error) = error {
            output.report(path, output::cause(&error))?;
            return Ok(false);
        }
    }
    Ok(true)
}

/// What is likely wrong with a name from `--files-from` that was not found.
pub(crate) fn hint(path: &Path) -> Option<&'static str> {
    match &*name::to_bytes(path) {
        [b'"', .., b'"'] => Some("git quotes unusual names: give -z to both programs"),
        bytes if bytes.contains(&b'\n') => Some("with -z, names must end with NUL"),
        _ => name::oddity(path),
    }
}

/// Here `-` is a file like any other, and a list must name it so that it stays one.
fn to_path(bytes: Vec<u8>) -> io::Result<PathBuf> {
    match name::from_bytes(bytes) {
        Some(path) if streams::is_dash(&path) => Ok("./-".into()),
        Some(path) => Ok(path),
        None => Err(io::Error::other("a name is not UTF-8, which Windows needs")),
    }
}

//! The names to work on: those on the command line, and then those of `--files-from`.

use std::io;
use std::mem;
use std::path::{Path, PathBuf};

use crate::input::Input;
use crate::list::{Ending, MAX_LINE_LEN, Text};
use crate::options::Options;
use crate::output::{self, Output};
use crate::{name, streams};

/// Passes the names to `take`, as many at a time as have come. Says whether all could be read.
pub(crate) fn for_each_block(
    options: &Options,
    output: &mut Output,
    mut take: impl FnMut(Vec<PathBuf>, &mut Output) -> io::Result<()>,
) -> io::Result<bool> {
    take(options.files.iter().map(PathBuf::from).collect(), output)?;
    for path in &options.files_from {
        let error = match Names::open(&options.outside_directory(path), options.ending()) {
            Ok(mut names) => loop {
                match names.next_block() {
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

struct Names {
    text: Text<Input>,
    ending: Ending,
    /// The start of a name whose end has not come.
    partial: Vec<u8>,
    is_first: bool,
    has_ended: bool,
}

impl Names {
    fn open(path: &Path, ending: Ending) -> io::Result<Self> {
        let text = Text::new(Input::open(path)?);
        Ok(Self { text, ending, partial: Vec::new(), is_first: true, has_ended: false })
    }

    /// The names that one more read completes.
    fn next_block(&mut self) -> io::Result<Option<Vec<PathBuf>>> {
        if self.has_ended {
            return Ok(None);
        }
        let block = self.text.next_block()?.bytes;
        self.has_ended = block.is_empty();
        if self.ending == Ending::Newline && block.contains(&0) {
            return Err(io::Error::other("a name holds a NUL byte: NUL-separated names need -z"));
        }
        let mut bytes = mem::take(&mut self.partial);
        bytes.extend_from_slice(block);

        let ending = self.ending;
        let mut names: Vec<&[u8]> = bytes.split(|&byte| ending.is_end(byte)).collect();
        if !self.has_ended {
            self.partial = names.pop().unwrap_or_default().into();
        }
        if self.partial.len() > MAX_LINE_LEN {
            return Err(io::Error::other("a name is over 1 MiB"));
        }
        if let Some(first) = names.first_mut().filter(|_| mem::take(&mut self.is_first)) {
            *first = first.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(first);
        }
        let paths = names.into_iter().filter(|name| !name.is_empty()).map(to_path);
        paths.collect::<io::Result<_>>().map(Some)
    }
}

/// Here `-` is a file like any other, and a list must name it so that it stays one.
fn to_path(bytes: &[u8]) -> io::Result<PathBuf> {
    match name::from_bytes(bytes.into()) {
        Some(path) if streams::is_dash(&path) => Ok("./-".into()),
        Some(path) => Ok(path),
        None => Err(io::Error::other("a name is not UTF-8, which Windows needs")),
    }
}

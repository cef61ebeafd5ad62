//! All that the user sees: lines, results, messages and the progress bar.

mod bad_bytes;
mod changes;
mod comments;
mod interrupt;
mod output;
mod progress;
mod quoting;
mod results;
mod tally;

use std::io;
use std::path::Path;

pub(crate) use self::bad_bytes::BadBytes;
pub(crate) use self::changes::Changes;
pub(crate) use self::output::Output;
pub(crate) use self::progress::Progress;
pub(crate) use self::quoting::{Quoted, oddity, shell_word};
pub(crate) use self::results::{Finding, Flaw, Results, Style, Verdict};
pub(crate) use self::tally::Tally;
use crate::files::FileError;

/// What ends a run early. A bad file among many does not: it is reported, and the run goes on.
pub(crate) enum Failure {
    Usage(String),
    File(FileError),
    Other(String),
    /// Standard output cannot be written.
    Output(io::Error),
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

/// Ends the run, since this list cannot be used.
pub(crate) fn refuse<T>(list: &Path, cause: impl Into<String>) -> Result<T, Failure> {
    Err(FileError(list.into(), io::Error::other(cause.into())).into())
}

/// An error's text, without the number that Rust appends.
pub(crate) fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_owned()
}

pub(crate) fn cause_with_hint(error: &io::Error, hint: Option<&str>) -> String {
    cause(error) + &hint.map(|hint| format!(" ({hint})")).unwrap_or_default()
}

//! The file system and the standard streams. Nothing here prints, or knows of digests.

mod access;
mod aliases;
pub(crate) mod append;
#[cfg(unix)]
mod closed;
pub(crate) mod directory;
mod durable;
mod exclude;
mod identity;
mod input;
mod key;
mod link;
mod list_files;
mod location;
mod lock;
pub(crate) mod name;
mod operands;
pub(crate) mod readers;
mod rewrite;
pub(crate) mod spelling;
mod spool;
pub(crate) mod stdin;
pub(crate) mod streams;
mod walk;
mod walk_ahead;
mod walk_filter;

use std::io;
use std::path::{Path, PathBuf};

pub(crate) use self::exclude::{Excluded, Exclusions};
pub(crate) use self::identity::Identity;
pub(crate) use self::input::{Accept, Input, Unfit, is_a_directory, patiently, shows_no_file};
pub(crate) use self::key::{Key, KeyMap, Keys};
pub(crate) use self::link::Link;
pub(crate) use self::list_files::ListFiles;
pub(crate) use self::location::{Locations, NameSet};
pub(crate) use self::lock::Lock;
pub(crate) use self::operands::Operands;
pub(crate) use self::rewrite::Rewriter;
pub(crate) use self::spool::Spool;
pub(crate) use self::walk::Walk;

/// An error, and the name of the file that gave it.
pub(crate) struct FileError(pub(crate) PathBuf, pub(crate) io::Error);

/// For `map_err`.
pub(crate) fn error_in(path: &Path) -> impl Fn(io::Error) -> FileError + Copy {
    |error| FileError(path.into(), error)
}

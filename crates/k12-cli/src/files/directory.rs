//! `-C`: the process moves to another folder, but lists and parts are still found from the first.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{env, io};

use super::streams;

static START: OnceLock<PathBuf> = OnceLock::new();

pub(crate) fn enter(directory: &Path) -> io::Result<()> {
    let _ = START.set(env::current_dir()?);
    env::set_current_dir(directory)
}

pub(crate) fn was_entered() -> bool {
    START.get().is_some()
}

/// The path by which to open a file that `-C` does not apply to.
pub(crate) fn from_start(path: &Path) -> Cow<'_, Path> {
    match START.get() {
        Some(start) if !streams::is_dash(path) => start.join(path).into(),
        _ => path.into(),
    }
}

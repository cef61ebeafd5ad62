//! `-C`: the process moves to another folder, but lists and parts are still found from the first.

use std::borrow::Cow;
use std::path::{Component, Path, PathBuf};
use std::sync::OnceLock;
use std::{env, io};

use super::streams;

static START: OnceLock<PathBuf> = OnceLock::new();

pub(crate) fn enter(directory: &Path) -> io::Result<()> {
    let is_lost = |error: io::Error| {
        io::Error::new(
            error.kind(),
            "-C cannot start from the current folder, which is gone or closed",
        )
    };
    let _ = START.set(env::current_dir().map_err(is_lost)?);
    env::set_current_dir(directory)
}

pub(crate) fn was_entered() -> bool {
    START.get().is_some()
}

/// Whether a name that seems to be in `-C`'s folder leads out of it, through a symbolic link.
pub(crate) fn is_left_by_link(path: &Path) -> bool {
    let is_plain = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    let is_outside = || Ok(!path.canonicalize()?.starts_with(Path::new(".").canonicalize()?));
    was_entered() && path.components().all(is_plain) && matches!(is_outside(), io::Result::Ok(true))
}

/// The path by which to open a file that `-C` does not apply to.
pub(crate) fn from_start(path: &Path) -> Cow<'_, Path> {
    match START.get() {
        Some(start) if !streams::is_dash(path) => start.join(path).into(),
        _ => path.into(),
    }
}

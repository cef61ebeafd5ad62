//! `-C`: the process moves to another folder, but lists and parts are still found from the first.

use std::borrow::Cow;
use std::path::{Component, Path, PathBuf};
use std::sync::{LazyLock, OnceLock};
use std::{env, io};

use super::streams;

static START: OnceLock<PathBuf> = OnceLock::new();

/// The real path of `-C`'s folder. It is `None` if that cannot be found.
static ENTERED: LazyLock<Option<PathBuf>> = LazyLock::new(|| Path::new(".").canonicalize().ok());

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
    was_entered() && only_descends(path) && path.canonicalize().is_ok_and(|real| !is_inside(&real))
}

/// Whether a name leads out of `-C`'s folder by its own words: from the root, or up through `..`.
pub(crate) fn is_left_by_name(path: &Path) -> bool {
    if !was_entered() || only_descends(path) {
        return false;
    }
    // The name is inside if it comes to the folder at some point, and from there only descends. The
    // first test needs no system call, and settles most absolute names.
    let descends_from = |folder: &Path| path.strip_prefix(folder).is_ok_and(only_descends);
    let leads_inside = |folder: &Path| folder.canonicalize().is_ok_and(|real| is_inside(&real));
    !ENTERED.as_deref().is_some_and(descends_from)
        && !path.ancestors().skip(1).any(|folder| descends_from(folder) && leads_inside(folder))
}

fn only_descends(path: &Path) -> bool {
    path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

fn is_inside(real: &Path) -> bool {
    ENTERED.as_ref().is_some_and(|entered| real.starts_with(entered))
}

/// The path by which to open a file that `-C` does not apply to.
pub(crate) fn from_start(path: &Path) -> Cow<'_, Path> {
    match START.get() {
        Some(start) if !streams::is_dash(path) => start.join(path).into(),
        _ => path.into(),
    }
}

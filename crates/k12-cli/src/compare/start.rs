//! The folder that a list's names start from, going by where the list now lies.
//!
//! Each line of `--update` records the list's [`Place`]. If `d/sums` was written from `/home/me`, its
//! place is `d`, and so its names start one folder above it. Copy `d` to `/mnt/new`, and those of
//! `/mnt/new/sums` start from `/mnt`. The folder that they call `d` is then called `new`.

use std::borrow::Cow;
use std::path::{Component, Path, PathBuf};

use k12_list::Place;

use crate::files::name;

/// By default, names start from the current folder.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Start {
    /// A real path, or empty for the current folder.
    pub(super) folder: PathBuf,
    /// The folder that holds the list, as the names spell it and as the disk now does.
    pub(super) renamed: Option<(PathBuf, PathBuf)>,
}

impl Start {
    /// For a real path.
    pub(super) fn at(folder: &Path) -> Self {
        let folder = if folder == current_folder() { PathBuf::new() } else { folder.into() };
        Self { folder, renamed: None }
    }

    /// What the place says, for a list that now lies in this real folder.
    pub(super) fn recorded(place: &Place, list_folder: &Path) -> Option<Self> {
        let old = match place {
            Place::Apart(way) => {
                let folder = list_folder.join(name::from_bytes(way.clone())?);
                return Some(Self::at(&folder.canonicalize().ok()?));
            }
            Place::Within(folder) => without_dot(&name::from_bytes(folder.clone())?).to_owned(),
        };
        if old.has_root() {
            return Some(Self { folder: PathBuf::new(), renamed: renaming(&old, list_folder) });
        }
        let folder = list_folder.ancestors().take(old.components().count() + 1).last()?;
        let renamed = renaming(&old, list_folder.strip_prefix(folder).ok()?);
        Some(Self { renamed, ..Self::at(folder) })
    }

    /// What a listed name is called now.
    pub(super) fn rename(&self, name: PathBuf) -> PathBuf {
        let Some((old, new)) = &self.renamed else { return name };
        let Ok(rest) = without_dot(&name).strip_prefix(old) else { return name };
        let dot = if name.starts_with(".") { "." } else { "" };
        Path::new(dot).join(new).join(rest)
    }

    /// The path by which to open a name as it is called now.
    pub(super) fn path(&self, name: PathBuf) -> PathBuf {
        if self.folder.as_os_str().is_empty() { name } else { self.folder.join(name) }
    }

    /// The reverse of `path`. It keeps a `./` in front, which `Path::strip_prefix` would drop.
    pub(super) fn name_of<'a>(&self, path: &'a Path) -> Cow<'a, Path> {
        let rest = || {
            let start = self.folder.join("");
            name::from_bytes(name::to_bytes(path).strip_prefix(&*name::to_bytes(&start))?.into())
        };
        let rest = if self.folder.as_os_str().is_empty() { None } else { rest() };
        rest.map_or(path.into(), Cow::Owned)
    }

    pub(super) fn real_folder(&self) -> PathBuf {
        if self.folder.as_os_str().is_empty() { current_folder() } else { self.folder.clone() }
    }

    /// The place to record. Among names that are all absolute, the list's own is absolute too.
    pub(super) fn place(&self, list_folder: &Path, has_relative_name: bool) -> Place {
        let (start, bytes) = (self.real_folder(), |path: &Path| name::to_bytes(path).into());
        if !has_relative_name {
            Place::Within(bytes(list_folder))
        } else if list_folder.starts_with(&start) {
            Place::Within(bytes(&way_between(&start, list_folder)))
        } else {
            Place::Apart(bytes(&way_between(list_folder, &start)))
        }
    }
}

/// For real paths. From one Windows drive to another, only the absolute path leads.
pub(super) fn way_between(from: &Path, to: &Path) -> PathBuf {
    let Some((steps_up, rest)) = (from.ancestors().enumerate())
        .find_map(|(steps_up, above)| Some((steps_up, to.strip_prefix(above).ok()?)))
    else {
        return to.into();
    };
    let way: PathBuf =
        (0..steps_up).map(|_| Component::ParentDir).chain(rest.components()).collect();
    if way.as_os_str().is_empty() { ".".into() } else { way }
}

/// From `a/x` to `b/x`, the folder that has been renamed is `a`.
fn renaming(mut old: &Path, mut new: &Path) -> Option<(PathBuf, PathBuf)> {
    while old.file_name().is_some() && old.file_name() == new.file_name() {
        (old, new) = (old.parent()?, new.parent()?);
    }
    (old != new).then(|| (old.into(), new.into()))
}

fn without_dot(path: &Path) -> &Path {
    path.strip_prefix(".").unwrap_or(path)
}

/// It is empty if the folder is gone, which absolute names do not mind.
fn current_folder() -> PathBuf {
    Path::new(".").canonicalize().unwrap_or_default()
}

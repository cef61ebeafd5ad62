//! The folder that a list's names start from, going by where the list now lies.
//!
//! Each line of `--update` records the list's [`Place`]. If `d/sums` was written from `/home/me`, its
//! place is `d`, and so its names start one folder above it. Copy `d` to `/mnt/new`, and those of
//! `/mnt/new/sums` start from `/mnt`. The folder that they call `d` is then called `new`.

use std::borrow::Cow;
use std::path::{self, Component, Path, PathBuf};

use k12_list::Place;

use crate::files::name;

/// By default, names start from the current folder.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Start {
    /// A real path, or empty for the current folder.
    pub(super) folder: PathBuf,
    /// The old and the new name, if the list's folder or one above it has another name than the
    /// list recorded. `rename` replaces that prefix in each listed name.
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
        let along = |way: &Vec<u8>| {
            Some(Self::at(&list_folder.join(name::from_bytes(way.clone())?).canonicalize().ok()?))
        };
        let (old, home) = match place {
            Place::Apart(way) => return along(way),
            Place::Within(folder) => (folder, None),
            Place::Roundabout { folder, start } => (folder, along(start)),
        };
        let old = without_dot(&name::from_bytes(old.clone())?).to_owned();
        // A link may make the folder look renamed, though the list is where it was.
        let home = home.or(old.has_root().then(Self::default));
        let leads_to_list = |home: &Self| home.detour(&old, list_folder).is_some();
        home.filter(leads_to_list).or_else(|| Self::after_move(&old, list_folder))
    }

    /// For a list whose folder the names call `old`, and which now lies in this real one.
    fn after_move(old: &Path, list_folder: &Path) -> Option<Self> {
        if old.has_root() {
            return Some(Self { folder: PathBuf::new(), renamed: renaming(old, list_folder) });
        }
        let folder = list_folder.ancestors().take(old.components().count() + 1).last()?;
        let Some((old, new)) = renaming(old, list_folder.strip_prefix(folder).ok()?) else {
            return Some(Self::at(folder));
        };
        // If `p/q/d` has been copied to `/home/me/new`, going up three folders would make the names
        // start with `home/me/new`. So when the first parts differ, the start is the folder just
        // above the renamed one. Here that is `/home/me`, and `p/q/d` is now called `new`.
        let is_same_tree = old.iter().next() == new.iter().next();
        let above = new.parent().filter(|_| !is_same_tree).unwrap_or(Path::new(""));
        let renamed = Some((old, new.strip_prefix(above).ok()?.into()));
        Some(Self { renamed, ..Self::at(&folder.join(above).components().collect::<PathBuf>()) })
    }

    /// If `spelled` reaches the folder `real` through a link or `..`, gives its leading part up to
    /// and including the last such step. Gives `None` if it leads there directly, or does not lead
    /// there.
    pub(super) fn detour<'a>(&self, spelled: &'a Path, real: &Path) -> Option<&'a Path> {
        let start = self.real_folder();
        let is_plain_from_here = |part: &&Path| {
            let way = start.join(part).canonicalize().ok().zip(spelled.strip_prefix(part).ok());
            way.is_some_and(|(here, rest)| here.join(rest) == real)
        };
        let is_plain = start.join(spelled) == real;
        spelled.ancestors().take_while(is_plain_from_here).last().filter(|_| !is_plain)
    }

    /// Spells a folder from the command line relative to this start, for a list with relative
    /// names. Gives `None` if the typed spelling is to be kept: it is relative and the start is the
    /// current folder, or it is absolute and lies outside the start.
    pub(super) fn name_for_folder(&self, folder: &Path) -> Option<PathBuf> {
        if folder.is_relative() && self.folder.as_os_str().is_empty() {
            return None;
        }
        // A link that is named, as to a disk, stays in the name.
        let (start, typed) = (self.real_folder(), path::absolute(folder).ok()?);
        let is_plain = typed.starts_with(&start) && !typed.iter().any(|part| part == "..");
        let path = if is_plain { typed } else { folder.canonicalize().ok()? };
        (folder.is_relative() || path.starts_with(&start)).then(|| way_between(&start, &path))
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

    /// The place to record. `spelled` is the list's folder, if the names reach it by a detour. Among
    /// names that are all absolute, the list's own is absolute too.
    pub(super) fn place(
        &self,
        list_folder: &Path,
        spelled: Option<&Path>,
        has_relative_name: bool,
    ) -> Place {
        let (start, bytes) = (self.real_folder(), |path: &Path| name::to_bytes(path).into());
        let way_to_start = bytes(&way_between(list_folder, &start));
        if !has_relative_name {
            Place::Within(bytes(spelled.unwrap_or(list_folder)))
        } else if let Some(folder) = spelled {
            Place::Roundabout { folder: bytes(folder), start: way_to_start }
        } else if list_folder.starts_with(&start) {
            Place::Within(bytes(&way_between(&start, list_folder)))
        } else {
            Place::Apart(way_to_start)
        }
    }
}

/// For real paths. From one Windows drive to another, only the absolute path leads.
fn way_between(from: &Path, to: &Path) -> PathBuf {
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

pub(super) fn without_dot(path: &Path) -> &Path {
    path.strip_prefix(".").unwrap_or(path)
}

/// It is empty if the folder is gone, which absolute names do not mind.
fn current_folder() -> PathBuf {
    Path::new(".").canonicalize().unwrap_or_default()
}

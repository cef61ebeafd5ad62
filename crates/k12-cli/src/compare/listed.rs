//! The names that lists have. This is the one place that decides whether a file is listed.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use crate::files::{Accept, Exclusions, Key, Keys, NameSet, Places, Walk, spelling, streams};

pub(crate) struct Listed {
    names: NameSet,
    /// The names that more than one line has.
    repeated: Keys,
    places: RefCell<Places>,
    allows_links: bool,
    /// Whether any name is under one of the folders.
    pub(crate) reaches_folders: bool,
}

/// What a listed name stands for.
pub(super) enum Target {
    /// The file is to be opened under this other spelling, or else under the name itself.
    File(Option<PathBuf>, Accept),
    /// The name leads only to a file that is listed under a name of its own.
    Missing,
    BehindLink,
}

impl Listed {
    /// Under the folders, a link does not count as the file that it leads to, unless that is allowed.
    pub(crate) fn new(folders: &[PathBuf], allows_links: bool) -> Self {
        let (names, repeated) = Default::default();
        let places = Places::new(folders, allows_links).into();
        Self { names, repeated, places, allows_links, reaches_folders: false }
    }

    /// For a plain check, which walks no folder.
    pub(super) fn without_folders() -> Self {
        Self::new(&[], true)
    }

    /// A line that is not to be checked gives no verdict. It only keeps its file from being new.
    pub(crate) fn insert(&mut self, name: &Path, is_checked: bool) {
        if streams::is_dash(name) {
            return;
        }
        let places = self.places.get_mut();
        let as_listed = places.of_file(name);
        let file = spelling::respell(name).map_or(as_listed, |other| places.of_file(&other));
        if is_checked && !self.names.as_spelled.insert(as_listed.as_spelled) {
            self.repeated.insert(as_listed.as_spelled);
        }
        if !is_checked || file.on_disk != as_listed.as_spelled {
            self.names.claimed.entry(file.on_disk).or_insert(as_listed.as_spelled);
        }
        self.reaches_folders |= file.is_under_root;
    }

    /// Whether some line stands for this file.
    pub(crate) fn contains(&self, path: &Path) -> bool {
        !streams::is_dash(path)
            && self.names.leads_to(self.places.borrow_mut().of_file(path).on_disk)
    }

    /// Whether a further line with this name would stand for a regular file that no line does yet.
    pub(crate) fn would_add_file(&self, name: &Path) -> bool {
        let Target::File(respelled, accept) = self.target(name) else { return false };
        let path = respelled.as_deref().unwrap_or(name);
        path.is_file()
            && !(accept == Accept::RegularFile && path.is_symlink())
            && !self.contains(path)
    }

    /// The same key for all the lines of a name, if it has more than one.
    pub(super) fn repeated_key(&self, name: &Path) -> Option<Key> {
        let key = (!self.repeated.is_empty()).then(|| self.places.borrow_mut().of_file(name))?;
        Some(key.as_spelled).filter(|key| self.repeated.contains(key) && !streams::is_dash(name))
    }

    /// Call it once all names are in, since one file must not stand in for two of them.
    pub(super) fn target(&self, name: &Path) -> Target {
        let (mut places, respelled) = (self.places.borrow_mut(), spelling::respell(name));
        let as_listed = places.of_file(name);
        let file = respelled.as_ref().map_or(as_listed, |other| places.of_file(other));
        let is_taken = || {
            self.names.as_spelled.contains(&file.on_disk)
                || self
                    .names
                    .claimed
                    .get(&file.on_disk)
                    .is_some_and(|first| *first != as_listed.as_spelled)
        };
        if file.is_behind_link {
            Target::BehindLink
        } else if file.on_disk != as_listed.as_spelled && is_taken() {
            Target::Missing
        } else if file.is_under_root && !self.allows_links {
            Target::File(respelled, Accept::RegularFile)
        } else {
            Target::File(respelled, Accept::Stored)
        }
    }

    /// What is under the folder, and neither listed nor excluded.
    pub(crate) fn walk_others<'a>(
        &'a self,
        folder: PathBuf,
        exclusions: &'a Exclusions,
    ) -> Walk<'a> {
        let key = self.places.borrow_mut().of_folder(&folder).on_disk;
        Walk::new(folder, exclusions, Some((&self.names, key)))
    }
}

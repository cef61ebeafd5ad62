//! The names that lists have. This is the one place that decides whether a file is listed.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::{io, mem};

use crate::files::{
    Accept, Exclusions, Key, KeyMap, Keys, Locations, NameSet, Walk, spelling, streams,
};
use crate::hashing::Scheduler;

pub(crate) struct Listed {
    names: NameSet,
    /// The names that more than one line has.
    repeated: Keys,
    /// The names that are absent as spelled, and whose other spelling leads to a file that another
    /// name of the same list stands for. They count as missing, so that one file cannot satisfy
    /// both.
    displaced: Keys,
    /// Each name of the present list that the disk spells differently, with its file.
    respelled: Vec<(Key, Key)>,
    /// The names of the present list. For the first list `names` serves, which saves the memory.
    in_present_list: Option<Keys>,
    /// The lists' own files, such as their locks.
    left_out: Keys,
    locations: RefCell<Locations>,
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
        Self {
            names: NameSet::default(),
            repeated: Keys::default(),
            displaced: Keys::default(),
            respelled: Vec::new(),
            in_present_list: None,
            left_out: Keys::default(),
            locations: Locations::new(folders, allows_links).into(),
            allows_links,
            reaches_folders: false,
        }
    }

    /// For a plain check, which walks no folder.
    pub(super) fn without_folders() -> Self {
        Self::new(&[], true)
    }

    /// Makes room for this many names at once, which spares the table from growing.
    pub(super) fn reserve(&mut self, count: usize) {
        self.names.as_spelled.reserve(count);
    }

    /// Notes a listed name, so that a walk passes over its file. `is_checked` is false for a line
    /// that cannot be checked with these options. Such a line only keeps its file from being
    /// reported as new, and does not count as a repetition of the name.
    pub(crate) fn insert(&mut self, name: &Path, is_checked: bool) {
        if streams::is_dash(name) {
            return;
        }
        let locations = self.locations.get_mut();
        let as_listed = locations.of_file(name);
        let file = spelling::respell(name).map_or(as_listed, |other| locations.of_file(&other));
        let (name, is_respelled) = (as_listed.as_spelled, file.on_disk != as_listed.as_spelled);
        if is_checked {
            if !self.names.as_spelled.insert(name) {
                self.repeated.insert(name);
            }
            if let Some(names) = &mut self.in_present_list {
                names.insert(name);
            }
            if is_respelled {
                self.respelled.push((name, file.on_disk));
            }
        }
        if !is_checked || is_respelled {
            self.names.claimed.insert(file.on_disk);
        }
        self.reaches_folders |= file.is_under_root;
    }

    /// Keeps a list's own files from being new.
    pub(crate) fn leave_out(&mut self, paths: &[&Path]) {
        for path in paths {
            let key = self.key_on_disk(path);
            self.names.claimed.insert(key);
            self.left_out.insert(key);
        }
    }

    pub(super) fn is_left_out(&self, path: &Path) -> bool {
        self.left_out.contains(&self.key_on_disk(path))
    }

    /// Call it after a list's last name, and before `target`. If two names of this list now lead to
    /// one file, the exact spelling keeps the file, or else the first one does. The other counts as
    /// missing, because they were two files when the list was written. Names in different lists are
    /// not compared, since two lists may spell one file differently, as when one was written on
    /// Windows.
    pub(super) fn end_list(&mut self) {
        let in_list = self.in_present_list.replace(Keys::default());
        let in_list = in_list.as_ref().unwrap_or(&self.names.as_spelled);
        let mut first_names = KeyMap::default();
        for (name, file) in mem::take(&mut self.respelled) {
            if in_list.contains(&file) || *first_names.entry(file).or_insert(name) != name {
                self.displaced.insert(name);
            }
        }
    }

    /// The same key for all the names that lead to one place.
    pub(super) fn key_on_disk(&self, path: &Path) -> Key {
        self.locations.borrow_mut().of_file(path).on_disk
    }

    /// The key of the file that a listed name stands for, even if the disk spells it differently.
    pub(super) fn key_of_name(&self, name: &Path) -> Key {
        match self.target(name) {
            Target::File(Some(respelled), _) => self.key_on_disk(&respelled),
            _ => self.key_on_disk(name),
        }
    }

    pub(super) fn key_of_folder(&self, folder: &Path) -> Key {
        self.locations.borrow_mut().of_folder(folder).on_disk
    }

    /// Whether this is one of the folders that are walked, or is under one.
    pub(super) fn is_under_folders(&self, folder: &Path) -> bool {
        self.locations.borrow_mut().of_folder(folder).is_under_root
    }

    /// Whether some line stands for this file.
    pub(crate) fn contains(&self, path: &Path) -> bool {
        !streams::is_dash(path) && self.names.leads_to(self.key_on_disk(path))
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
        let key = (!self.repeated.is_empty()).then(|| self.locations.borrow_mut().of_file(name))?;
        Some(key.as_spelled).filter(|key| self.repeated.contains(key) && !streams::is_dash(name))
    }

    /// Call it once the name's list has ended.
    pub(super) fn target(&self, name: &Path) -> Target {
        let (mut locations, respelled) = (self.locations.borrow_mut(), spelling::respell(name));
        let as_listed = locations.of_file(name);
        let file = respelled.as_ref().map_or(as_listed, |other| locations.of_file(other));
        if file.is_behind_link {
            Target::BehindLink
        } else if self.displaced.contains(&as_listed.as_spelled) {
            Target::Missing
        } else if !file.is_under_root {
            Target::File(respelled, Accept::Stored)
        } else if self.allows_links {
            Target::File(respelled, Accept::RegularFileOrLink)
        } else {
            Target::File(respelled, Accept::RegularFile)
        }
    }

    /// What is under the folder, and neither listed nor excluded.
    pub(crate) fn walk_others<'a>(
        &'a self,
        folder: PathBuf,
        exclusions: &'a Exclusions,
    ) -> Walk<'a> {
        let key = self.key_of_folder(&folder);
        Walk::new(folder, exclusions, Some((&self.names, key)))
    }

    /// The same for several folders, where most files are expected to be listed. Each name comes once,
    /// after the index of its folder.
    pub(super) fn walk_unlisted<'a>(
        &'a self,
        folders: &'a [PathBuf],
        exclusions: &'a Exclusions,
        scheduler: &'a Scheduler,
    ) -> impl Iterator<Item = (usize, PathBuf, io::Result<()>)> {
        // One folder may lie inside another, or be named twice. Only then must names be remembered.
        let mut real: Vec<_> =
            folders.iter().map(|at| at.canonicalize().unwrap_or_default()).collect();
        real.sort();
        let overlaps = real.windows(2).any(|pair| pair[1].starts_with(&pair[0]));
        let mut seen = Keys::default();
        let walks = folders.iter().enumerate().flat_map(move |(index, folder)| {
            let walk = self.walk_others(folder.clone(), exclusions);
            let walk = if scheduler.threads() > 1 { walk.surveyed() } else { walk };
            walk.map(move |(path, is_file)| (index, path, is_file))
        });
        walks.filter(move |(_, path, _)| !overlaps || seen.insert(self.key_on_disk(path)))
    }
}

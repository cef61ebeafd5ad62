//! The set of names that a list has, in 16 bytes for each.
//!
//! A name is kept as a key for its place: a hash of its folder's key and its last part. Links on
//! the way are followed, so `d/f`, `./d//f` and `/home/me/d/f` have one key. The hash is seeded anew
//! in each run, so no one can choose names that collide.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::ffi::{OsStr, OsString};
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use crate::streams;

/// Remembering a folder's key saves a system call for each further name in it.
const MAX_REMEMBERED_FOLDERS: usize = 1 << 18;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Key([u64; 2]);

#[derive(Default)]
pub(crate) struct Listed {
    seeds: [RandomState; 2],
    keys: HashSet<Key>,
    folders: RefCell<HashMap<OsString, Key>>,
}

impl Listed {
    pub(crate) fn insert(&mut self, path: &Path) {
        if let Some(key) = self.file_key(path) {
            self.keys.insert(key);
        }
    }

    pub(crate) fn contains(&self, path: &Path) -> bool {
        self.file_key(path).is_some_and(|key| self.contains_key(key))
    }

    pub(crate) fn contains_key(&self, key: Key) -> bool {
        self.keys.contains(&key)
    }

    pub(crate) fn key_in(&self, folder: Key, name: &OsStr) -> Key {
        Key(self.seeds.each_ref().map(|seed| seed.hash_one((folder, name))))
    }

    pub(crate) fn folder_key(&self, folder: &Path) -> Key {
        if let Some(&key) = self.folders.borrow().get(folder.as_os_str()) {
            return key;
        }
        let key = match folder.parent().zip(folder.file_name()) {
            Some((parent, name)) if is_real_folder(&parent.join(name)) => {
                self.key_in(self.folder_key(parent), name)
            }
            _ => {
                let real = Path::new(".").join(folder).canonicalize();
                let parts = real.as_deref().unwrap_or(folder).iter();
                parts.fold(Key::default(), |key, part| self.key_in(key, part))
            }
        };
        let mut folders = self.folders.borrow_mut();
        if folders.len() == MAX_REMEMBERED_FOLDERS {
            folders.clear();
        }
        folders.insert(folder.into(), key);
        key
    }

    fn file_key(&self, path: &Path) -> Option<Key> {
        let name = path.file_name().filter(|_| !streams::is_dash(path))?;
        Some(self.key_in(self.folder_key(path.parent()?), name))
    }
}

fn is_real_folder(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|metadata| metadata.is_dir())
}

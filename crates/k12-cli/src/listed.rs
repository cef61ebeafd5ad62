//! The set of names that a list has, in 16 bytes for each.
//!
//! A name is kept as a key for its place: the `SipHash` of its last part, keyed with its folder's key.
//! Links on the way are followed, so `d/f`, `./d//f` and `/home/me/d/f` have one key. The root's key
//! is random, so no one can choose names that collide.

use std::collections::{HashMap, HashSet};
use std::ffi::{OsStr, OsString};
use std::hash::{BuildHasher, BuildHasherDefault, Hasher, RandomState};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use siphasher::sip128::SipHasher13;

use crate::streams;

/// Remembering a folder's key saves a system call for each further name in it.
const MAX_REMEMBERED_FOLDERS: usize = 1 << 18;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Key(u64, u64);

impl Key {
    /// The key of an entry in the folder that has this key.
    pub(crate) fn join(self, name: &OsStr) -> Self {
        let hash = SipHasher13::new_with_keys(self.0, self.1).hash(name.as_encoded_bytes());
        Self(hash.h1, hash.h2)
    }
}

pub(crate) type Keys = HashSet<Key, BuildHasherDefault<AlreadyHashed>>;

/// A key is random already, so a table need not hash it again.
#[derive(Default)]
pub(crate) struct AlreadyHashed(u64);

impl Hasher for AlreadyHashed {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash << 8 | u64::from(byte));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

pub(crate) struct Listed {
    keys: Keys,
    folders: Mutex<Folders>,
}

impl Listed {
    pub(crate) fn new() -> Self {
        let random = RandomState::new();
        let root = Key(random.hash_one(0), random.hash_one(1));
        let folders = Folders { root, known: HashMap::new(), last: None };
        Self { keys: Keys::default(), folders: Mutex::new(folders) }
    }

    pub(crate) fn insert(&mut self, path: &Path) {
        self.keys.extend(self.file_key(path));
    }

    pub(crate) fn contains(&self, path: &Path) -> bool {
        self.file_key(path).is_some_and(|key| self.contains_key(key))
    }

    pub(crate) fn contains_key(&self, key: Key) -> bool {
        self.keys.contains(&key)
    }

    pub(crate) fn folder_key(&self, folder: &Path) -> Key {
        self.folders.lock().unwrap_or_else(PoisonError::into_inner).key(folder)
    }

    fn file_key(&self, path: &Path) -> Option<Key> {
        let mut parts = path.components();
        let name = parts.next_back().filter(|_| !streams::is_dash(path))?;
        Some(self.folder_key(parts.as_path()).join(name.as_os_str()))
    }
}

struct Folders {
    root: Key,
    known: HashMap<OsString, Key>,
    /// A list mostly names a folder's files one after another.
    last: Option<(OsString, Key)>,
}

impl Folders {
    fn key(&mut self, folder: &Path) -> Key {
        let name = folder.as_os_str();
        if let Some((_, key)) = self.last.as_ref().filter(|(last, _)| last == name) {
            return *key;
        }
        let key = self.known.get(name).copied().unwrap_or_else(|| self.look_up(folder));
        self.last = Some((name.into(), key));
        key
    }

    fn look_up(&mut self, folder: &Path) -> Key {
        // On Windows, only the system can tell a name from its short form or its other case.
        let is_real_folder =
            |path: &Path| cfg!(unix) && path.symlink_metadata().is_ok_and(|at| at.is_dir());
        let key = match folder.parent().zip(folder.file_name()) {
            // A link that is named with a slash at its end would pass for a folder.
            Some((parent, name)) if is_real_folder(&parent.join(name)) => {
                self.key(parent).join(name)
            }
            _ => {
                let real = Path::new(".").join(folder).canonicalize();
                real.as_deref().unwrap_or(folder).iter().fold(self.root, Key::join)
            }
        };
        if self.known.len() == MAX_REMEMBERED_FOLDERS {
            self.known.clear();
        }
        self.known.insert(folder.into(), key);
        key
    }
}

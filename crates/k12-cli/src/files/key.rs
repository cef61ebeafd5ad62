//! A keyed hash of 16 bytes, which stands for a name in a table.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, Hasher, RandomState};

use siphasher::sip128::SipHasher13;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Key(pub(crate) u64, pub(crate) u64);

impl Key {
    pub(crate) fn random() -> Self {
        let random = RandomState::new();
        Self(random.hash_one(0), random.hash_one(1))
    }

    /// The key of an entry in the folder that has this key.
    pub(crate) fn join(self, name: &[u8]) -> Self {
        let hash = SipHasher13::new_with_keys(self.0, self.1).hash(name);
        Self(hash.h1, hash.h2)
    }
}

pub(crate) type Keys = HashSet<Key, BuildHasherDefault<AlreadyHashed>>;
pub(crate) type KeyMap<T> = HashMap<Key, T, BuildHasherDefault<AlreadyHashed>>;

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

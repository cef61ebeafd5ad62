//! Picks the known fields out of a JSON object. To build a map of them all would take most of the time
//! that a large list is read in.

use std::fmt;

use serde::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::Value;

/// The commonest come first.
const KEYS: [&str; 17] = [
    "name",
    "algorithm",
    "digest",
    "size",
    "mtime",
    "list_folder",
    "start_folder",
    "options",
    "link",
    "link_digest",
    "name_hex",
    "link_hex",
    "error",
    "corrupt",
    "missing",
    "list_folder_hex",
    "start_folder_hex",
];

/// The value of each of the `KEYS`.
#[derive(Default)]
pub(crate) struct Fields([Option<Value>; KEYS.len()]);

impl Fields {
    /// Inlined, the search for a constant key is done by the compiler.
    #[inline(always)]
    pub(crate) fn get(&self, key: &str) -> Option<&Value> {
        self.0[Key::of(key).0.expect("the key is a known one")].as_ref()
    }
}

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Fields {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(Key(index)) = map.next_key()? {
            match index {
                Some(index) => self.0[index] = Some(map.next_value()?),
                None => _ = map.next_value::<IgnoredAny>()?,
            }
        }
        Ok(self)
    }
}

/// A key's place among the `KEYS`, if it is one of them.
struct Key(Option<usize>);

impl Key {
    #[inline(always)]
    fn of(key: &str) -> Self {
        Self(KEYS.iter().position(|&known| known == key))
    }
}

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Self(None))
    }
}

impl Visitor<'_> for Key {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_str<E>(self, key: &str) -> Result<Self, E> {
        Ok(Self::of(key))
    }
}

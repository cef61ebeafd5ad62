//! Picks the known fields out of a JSON object. To build a map of them all would take most of the time
//! that a large list is read in.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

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
pub(crate) struct Fields<'a>([Option<Value<'a>>; KEYS.len()]);

impl<'a> Fields<'a> {
    /// Inlined, the search for a constant key is done by the compiler.
    #[inline(always)]
    pub(crate) fn get(&self, key: &str) -> Option<&Value<'a>> {
        self.0[Key::of(key).0.expect("the key is a known one")].as_ref()
    }
}

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Fields<'de> {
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

/// A field's value. Its text is borrowed from the line, unless it has escapes.
pub(crate) enum Value<'a> {
    Text(Cow<'a, str>),
    Number(u64),
    True,
    Other,
}

impl Value<'_> {
    pub(crate) fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub(crate) fn as_number(&self) -> Option<u64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }
}

impl<'de> Deserialize<'de> for Value<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::Other)
    }
}

impl<'de> Visitor<'de> for Value<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Self, E> {
        Ok(Self::Text(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Self, E> {
        Ok(Self::Text(text.to_owned().into()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Self, E> {
        Ok(Self::Number(number))
    }

    fn visit_bool<E>(self, is_true: bool) -> Result<Self, E> {
        Ok(if is_true { Self::True } else { Self::Other })
    }

    fn visit_i64<E>(self, _: i64) -> Result<Self, E> {
        Ok(Self::Other)
    }

    fn visit_f64<E>(self, _: f64) -> Result<Self, E> {
        Ok(Self::Other)
    }

    fn visit_unit<E>(self) -> Result<Self, E> {
        Ok(Self::Other)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Self, A::Error> {
        IgnoredAny.visit_seq(items).map(|_| Self::Other)
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<Self, A::Error> {
        IgnoredAny.visit_map(entries).map(|_| Self::Other)
    }
}

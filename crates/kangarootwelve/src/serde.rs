//! [`Hash`](struct@Hash) in serde's formats.

use core::fmt;

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Hash;

/// Lower-case hex in a readable format such as JSON, and a byte string in any other.
impl<const N: usize> Serialize for Hash<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.serialize_str(&self.to_hex())
        } else {
            serializer.serialize_bytes(self.as_bytes())
        }
    }
}

/// Hex in either case, or a byte string, of exactly the right length.
impl<'de, const N: usize> Deserialize<'de> for Hash<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_str(HashVisitor)
        } else {
            deserializer.deserialize_bytes(HashVisitor)
        }
    }
}

/// It takes both forms, since `#[serde(flatten)]` and tagged enums call every format readable.
struct HashVisitor<const N: usize>;

impl<const N: usize> Visitor<'_> for HashVisitor<N> {
    type Value = Hash<N>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a hash of {N} bytes, or {} hex digits", 2 * N)
    }

    fn visit_str<E: de::Error>(self, hex: &str) -> Result<Hash<N>, E> {
        hex.parse().map_err(E::custom)
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<Hash<N>, E> {
        Hash::try_from(bytes).map_err(|_| E::invalid_length(bytes.len(), &self))
    }
}

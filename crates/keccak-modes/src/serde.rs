//! [`Hash`](struct@Hash) in serde's formats, in the same forms as `kangarootwelve`'s.

use core::fmt;

use serde::de::{Error, Visitor};

use crate::Hash;

#[cfg_attr(docsrs, doc(cfg(feature = "serde")))]
impl<const N: usize> serde::Serialize for Hash<N> {
    fn serialize<S: serde::Serializer>(&self, format: S) -> Result<S::Ok, S::Error> {
        if format.is_human_readable() {
            format.collect_str(self)
        } else {
            format.serialize_bytes(self.as_ref())
        }
    }
}

#[cfg_attr(docsrs, doc(cfg(feature = "serde")))]
impl<'de, const N: usize> serde::Deserialize<'de> for Hash<N> {
    fn deserialize<D: serde::Deserializer<'de>>(format: D) -> Result<Self, D::Error> {
        if format.is_human_readable() {
            format.deserialize_str(HexOrBytes)
        } else {
            format.deserialize_bytes(HexOrBytes)
        }
    }
}

/// Either form is always taken, because inside a flattened field even a binary format says that it
/// is readable.
struct HexOrBytes<const N: usize>;

impl<const N: usize> Visitor<'_> for HexOrBytes<N> {
    type Value = Hash<N>;

    fn visit_bytes<E: Error>(self, digest: &[u8]) -> Result<Hash<N>, E> {
        digest.try_into().map_err(|_| E::invalid_length(digest.len(), &self))
    }

    fn visit_str<E: Error>(self, digits: &str) -> Result<Hash<N>, E> {
        digits.parse().map_err(E::custom)
    }

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a hash of {N} bytes, or {} hex digits", 2 * N)
    }
}

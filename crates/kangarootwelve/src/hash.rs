//! A digest of a fixed size.

use core::fmt;
use core::str::FromStr;

use subtle::ConstantTimeEq;

use crate::Reader;

/// A digest or tag of `N` bytes. It compares in constant time, prints as hex and parses from it.
///
/// ```
/// use kangarootwelve::{Hash, kt128};
///
/// let digest = kt128(b"message");
/// let parsed: Hash<32> = digest.to_string().parse()?;
/// assert_eq!(parsed, digest);
/// # Ok::<(), kangarootwelve::ParseHashError>(())
/// ```
///
/// Comparing the arrays that [`as_bytes`](Self::as_bytes) gives is not constant-time.
#[derive(Clone, Copy, Eq)]
pub struct Hash<const N: usize>([u8; N]);

impl<const N: usize> Hash<N> {
    /// Wraps bytes, such as a digest that is expected.
    #[must_use]
    pub const fn from_bytes(bytes: [u8; N]) -> Self {
        Self(bytes)
    }

    /// The digest's bytes.
    #[must_use]
    pub const fn as_bytes(&self) -> &[u8; N] {
        &self.0
    }

    #[inline]
    pub(crate) fn squeeze(reader: &mut Reader) -> Self {
        let mut bytes = [0; N];
        reader.squeeze(&mut bytes);
        Self(bytes)
    }

    pub(crate) fn with_hex<R>(&self, encode: HexEncoder, action: impl FnOnce(&str) -> R) -> R {
        let mut digits = [[0; 2]; N];
        action(encode(&self.0, digits.as_flattened_mut()).expect("two digits for each byte"))
    }
}

type HexEncoder = for<'a> fn(&[u8], &'a mut [u8]) -> base16ct::Result<&'a str>;

impl<const N: usize> From<[u8; N]> for Hash<N> {
    fn from(bytes: [u8; N]) -> Self {
        Self(bytes)
    }
}

impl<const N: usize> From<Hash<N>> for [u8; N] {
    fn from(hash: Hash<N>) -> Self {
        hash.0
    }
}

impl<const N: usize> AsRef<[u8]> for Hash<N> {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl<const N: usize> PartialEq for Hash<N> {
    fn eq(&self, other: &Self) -> bool {
        *self == other.0
    }
}

impl<const N: usize> PartialEq<[u8; N]> for Hash<N> {
    fn eq(&self, other: &[u8; N]) -> bool {
        *self == other[..]
    }
}

/// A slice of another length is unequal.
impl<const N: usize> PartialEq<[u8]> for Hash<N> {
    fn eq(&self, other: &[u8]) -> bool {
        self.0.ct_eq(other).into()
    }
}

impl<const N: usize> core::hash::Hash for Hash<N> {
    fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl<const N: usize> fmt::Display for Hash<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::LowerHex::fmt(self, f)
    }
}

impl<const N: usize> fmt::LowerHex for Hash<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.with_hex(base16ct::lower::encode_str, |hex| f.pad(hex))
    }
}

impl<const N: usize> fmt::UpperHex for Hash<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.with_hex(base16ct::upper::encode_str, |hex| f.pad(hex))
    }
}

impl<const N: usize> fmt::Debug for Hash<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hash({self})")
    }
}

/// Takes exactly `2 * N` hex digits, in either case.
impl<const N: usize> FromStr for Hash<N> {
    type Err = ParseHashError;

    fn from_str(hex: &str) -> Result<Self, ParseHashError> {
        let mut bytes = [0; N];
        if hex.len() == 2 * N && base16ct::mixed::decode(hex, &mut bytes).is_ok() {
            return Ok(Self(bytes));
        }
        Err(match hex.char_indices().find(|(_, character)| !character.is_ascii_hexdigit()) {
            Some((index, character)) => ParseHashError::NotHex { character, index },
            None => ParseHashError::WrongLength { found: hex.len(), expected: 2 * N },
        })
    }
}

#[cfg(feature = "zeroize")]
impl<const N: usize> zeroize::Zeroize for Hash<N> {
    fn zeroize(&mut self) {
        self.0.zeroize();
    }
}

/// Why a string is not a [`Hash`](struct@Hash).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseHashError {
    /// A character is not a hex digit.
    NotHex {
        /// The first such character.
        character: char,
        /// Its index, from 0.
        index: usize,
    },
    /// There are too few or too many digits.
    WrongLength {
        /// How many there are.
        found: usize,
        /// How many there should be.
        expected: usize,
    },
}

impl fmt::Display for ParseHashError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotHex { character, index } => {
                write!(f, "{character:?} at index {index} is not a hex digit")
            }
            Self::WrongLength { found, expected } => {
                write!(f, "expected {expected} hex digits, found {found}")
            }
        }
    }
}

impl core::error::Error for ParseHashError {}

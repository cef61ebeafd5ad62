//! A digest of a fixed size.

use core::fmt;
use core::str::FromStr;

use keccak_sponge::internal::{difference, hex};
use subtle::BlackBox;

use crate::{Hex, Reader};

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
/// Only `==` and `!=` take constant time. **Ordering does not**, so do not sort secret tags or key a
/// `BTreeMap` with them. Nor does comparing the arrays that [`as_bytes`](Self::as_bytes) gives.
/// Hashes sort as their bytes, and so as their hex.
///
/// With `serde` it is a string of hex in readable formats such as JSON, and a byte string in others.
/// That differs from `[u8; N]`, which serde stores as `N` numbers with no length: in bincode or
/// postcard a `Hash` has a length in front, and cannot be read from data that holds an array.
#[derive(Clone, Copy, Eq, PartialOrd, Ord)]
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

    /// Reads exactly `2 * N` hex digits, in either case. It is what `parse` does, and it works in a
    /// constant too, where a wrong digit then stops the build.
    ///
    /// ```
    /// use kangarootwelve::{Hash, kt128};
    ///
    /// const HEX: &str = "1ac2d450fc3b4205d19da7bfca1b37513c0803577ac7167f06fe2ce1f0ef39e5";
    /// const EXPECTED: Hash<32> = match Hash::from_hex(HEX) {
    ///     Ok(digest) => digest,
    ///     Err(_) => panic!("the digest must be 64 hex digits"),
    /// };
    /// assert_eq!(kt128(b""), EXPECTED);
    /// assert_eq!(EXPECTED.to_hex(), HEX);
    /// ```
    ///
    /// # Errors
    ///
    /// If `text` has any other character, or another length.
    pub const fn from_hex(text: &str) -> Result<Self, ParseHashError> {
        if let Some(bytes) = hex::decode(text) {
            return Ok(Self(bytes));
        }
        Err(match hex::first_stray(text) {
            Some((index, character)) => ParseHashError::NotHex { character, index },
            None => ParseHashError::WrongLength { found: text.len(), expected: 2 * N },
        })
    }

    /// The digest in lower-case hex, as it prints. Unlike `to_string`, it allocates nothing.
    #[must_use]
    pub fn to_hex(&self) -> Hex<N> {
        hex::encoded(|digits| {
            base16ct::lower::encode(&self.0, digits).expect("two digits for each byte");
        })
    }

    #[inline]
    pub(crate) fn squeeze(reader: &mut Reader) -> Self {
        let mut bytes = [0; N];
        reader.squeeze(&mut bytes);
        Self(bytes)
    }
}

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

/// Takes exactly `N` bytes.
impl<const N: usize> TryFrom<&[u8]> for Hash<N> {
    type Error = ParseHashError;

    fn try_from(bytes: &[u8]) -> Result<Self, ParseHashError> {
        let error = ParseHashError::WrongByteCount { found: bytes.len(), expected: N };
        bytes.try_into().map(Self).map_err(|_| error)
    }
}

/// All zeros, as room for [`Kt::hash_many`](crate::Kt::hash_many) to fill.
///
/// ```
/// use kangarootwelve::{Hash, Kt128, kt128};
///
/// let mut digests = vec![Hash::<32>::default(); 2];
/// Kt128::hash_many(&["one", "two"], b"", &mut digests);
/// assert_eq!(digests[1], kt128(b"two"));
/// ```
impl<const N: usize> Default for Hash<N> {
    fn default() -> Self {
        Self([0; N])
    }
}

impl<const N: usize> AsMut<[u8]> for Hash<N> {
    fn as_mut(&mut self) -> &mut [u8] {
        &mut self.0
    }
}

// A second `AsRef`, or any `Borrow`, would break callers that leave the target to inference.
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
        // The box keeps the compiler from seeing that the first difference would decide. It takes one for
        // the whole, as one for each byte would make a lookup in a map several times as slow.
        other.len() == N && BlackBox::new(difference(&self.0, other)).get() == 0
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
        f.pad(&self.to_hex())
    }
}

impl<const N: usize> fmt::UpperHex for Hash<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut digits = [[0; 2]; N];
        let text = base16ct::upper::encode_str(&self.0, digits.as_flattened_mut());
        f.pad(text.expect("two digits for each byte"))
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

    fn from_str(text: &str) -> Result<Self, ParseHashError> {
        Self::from_hex(text)
    }
}

#[cfg(feature = "zeroize")]
#[cfg_attr(docsrs, doc(cfg(feature = "zeroize")))]
impl<const N: usize> zeroize::Zeroize for Hash<N> {
    fn zeroize(&mut self) {
        self.0.zeroize();
    }
}

/// Why a string or a slice is not a [`Hash`](struct@Hash).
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
    /// A slice has too few or too many bytes.
    WrongByteCount {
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
            Self::WrongByteCount { found, expected } => {
                write!(f, "expected a hash of {expected} bytes, found {found}")
            }
        }
    }
}

impl core::error::Error for ParseHashError {}

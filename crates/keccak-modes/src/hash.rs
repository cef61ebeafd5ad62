//! A digest of SHA-3 or Keccak.

use core::fmt;
use core::str::FromStr;

use keccak_sponge::internal::{difference, hex};
use subtle::BlackBox;

use crate::Hex;

/// A digest of `N` bytes. It compares in constant time, prints as hex and parses from it.
///
/// ```
/// use keccak_modes::{Hash, Keccak256};
///
/// let expected = "c5d2460186f7233c927e7db2dcc703c0e500b653ca82273b7bfad8045d85a470";
/// assert_eq!(Keccak256::hash(b""), expected.parse::<Hash<32>>()?);
/// # Ok::<(), keccak_modes::ParseHashError>(())
/// ```
///
/// Hashes sort as their bytes, and **ordering is not constant-time**. With `serde` a hash is hex in a
/// readable format such as JSON, and a byte string in any other.
#[derive(Clone, Copy, Eq, PartialOrd, Ord)]
pub struct Hash<const N: usize>([u8; N]);

impl<const N: usize> Hash<N> {
    /// Wraps the bytes of a digest that is expected.
    #[must_use]
    pub const fn from_bytes(digest: [u8; N]) -> Self {
        Self(digest)
    }

    /// The digest's bytes. Comparing these arrays is not constant-time.
    #[must_use]
    pub const fn as_bytes(&self) -> &[u8; N] {
        &self.0
    }

    /// Reads exactly `2 * N` hex digits, in either case, as `parse` does. It works in a constant too.
    ///
    /// # Errors
    ///
    /// If `text` has any other character, or another length.
    pub const fn from_hex(text: &str) -> Result<Self, ParseHashError> {
        let cause = match hex::decode(text) {
            Some(digest) => return Ok(Self(digest)),
            None => match hex::first_stray(text) {
                Some((index, character)) => Cause::NotHex { index, character },
                None => Cause::Length { unit: "hex digits", found: text.len(), expected: 2 * N },
            },
        };
        Err(ParseHashError(cause))
    }

    /// The digest in lower-case hex, with no allocation.
    #[must_use]
    pub fn to_hex(&self) -> Hex<N> {
        hex::encoded(|digits| _ = base16ct::lower::encode(&self.0, digits).expect("they fit"))
    }
}

macro_rules! conversions {
    ($($from:ty => $to:ty: $convert:expr;)+) => {$(
        impl<const N: usize> From<$from> for $to {
            fn from(digest: $from) -> Self {
                $convert(digest)
            }
        }
    )+};
}

conversions! {
    [u8; N] => Hash<N>: Hash;
    Hash<N> => [u8; N]: |Hash(bytes)| bytes;
}

/// Takes exactly `N` bytes.
impl<const N: usize> TryFrom<&[u8]> for Hash<N> {
    type Error = ParseHashError;

    fn try_from(digest: &[u8]) -> Result<Self, ParseHashError> {
        let cause = Cause::Length { unit: "bytes", found: digest.len(), expected: N };
        digest.try_into().map(Self).or(Err(ParseHashError(cause)))
    }
}

/// All zeros, as room for a batch such as [`Shake::hash_many`](crate::Shake::hash_many) to fill.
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

impl<const N: usize> AsRef<[u8]> for Hash<N> {
    fn as_ref(&self) -> &[u8] {
        self.as_bytes()
    }
}

macro_rules! equal_in_constant_time {
    ($($other:ty),+) => {$(
        impl<const N: usize> PartialEq<$other> for Hash<N> {
            fn eq(&self, other: &$other) -> bool {
                let other: &[u8] = other.as_ref();
                // The box keeps the compiler from stopping at the first byte that differs.
                other.len() == N && BlackBox::new(difference(&self.0, other)).get() == 0
            }
        }
    )+};
}

equal_in_constant_time!(Self, [u8; N], [u8]);

impl<const N: usize> core::hash::Hash for Hash<N> {
    fn hash<H: core::hash::Hasher>(&self, hasher: &mut H) {
        hasher.write(&self.0);
    }
}

macro_rules! hex_formats {
    ($($format:ident: $case:ident),+) => {$(
        impl<const N: usize> fmt::$format for Hash<N> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let mut digits = [[0; 2]; N];
                let hex = base16ct::$case::encode_str(&self.0, digits.as_flattened_mut());
                f.pad(hex.expect("two digits for each byte"))
            }
        }
    )+};
}

hex_formats!(Display: lower, LowerHex: lower, UpperHex: upper);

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
impl<const N: usize> zeroize::Zeroize for Hash<N> {
    fn zeroize(&mut self) {
        crate::wipe(&mut self.0);
    }
}

/// The error for a string or a slice that is not a [`Hash`](struct@Hash).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseHashError(Cause);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    NotHex { index: usize, character: char },
    Length { unit: &'static str, found: usize, expected: usize },
}

impl fmt::Display for ParseHashError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Cause::NotHex { index, character } => {
                write!(f, "{character:?} at index {index} is not a hex digit")
            }
            Cause::Length { unit, found, expected } => {
                write!(f, "expected {expected} {unit}, found {found}")
            }
        }
    }
}

impl core::error::Error for ParseHashError {}

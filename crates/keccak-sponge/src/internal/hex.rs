//! Digests as text, for the `Hash` types of the modes.
//!
//! Their crates encode with `base16ct`. Its decoder cannot run in a constant, so this module has one.

use core::fmt;
use core::ops::Deref;

/// A digest of `N` bytes as `2 * N` lower-case hex digits. It is a `str` that needs no allocator.
///
/// **Comparing it is not constant-time**, as for any text. To check a tag, compare the hashes.
#[derive(Clone, Copy)]
pub struct Hex<const N: usize>([[u8; 2]; N]);

impl<const N: usize> Hex<N> {
    /// The digits.
    #[must_use]
    #[inline]
    pub fn as_str(&self) -> &str {
        str::from_utf8(self.0.as_flattened()).expect("hex digits are ASCII")
    }
}

impl<const N: usize> Deref for Hex<N> {
    type Target = str;

    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl<const N: usize> AsRef<str> for Hex<N> {
    fn as_ref(&self) -> &str {
        self
    }
}

impl<const N: usize, Text: AsRef<str> + ?Sized> PartialEq<Text> for Hex<N> {
    fn eq(&self, other: &Text) -> bool {
        self.as_str() == other.as_ref()
    }
}

impl<const N: usize> Eq for Hex<N> {}

impl<const N: usize> fmt::Display for Hex<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}

impl<const N: usize> fmt::Debug for Hex<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}

/// The digits that `encode` writes.
#[inline]
pub fn encoded<const N: usize>(encode: impl FnOnce(&mut [u8])) -> Hex<N> {
    let mut digits = [[0; 2]; N];
    encode(digits.as_flattened_mut());
    // Digits are ASCII, so this changes none. `from_utf8` branches on the top bit, and to clear it here lets
    // the test of constant time see that the branch does not depend on the secret.
    for digit in digits.as_flattened_mut() {
        *digit &= 0x7F;
    }
    Hex(digits)
}

/// The bytes that `text` spells, if it is exactly `2 * N` hex digits in either case. No branch depends
/// on which digits they are.
#[inline]
pub const fn decode<const N: usize>(text: &str) -> Option<[u8; N]> {
    if text.len() != 2 * N {
        return None;
    }
    let digits = text.as_bytes();
    let (mut bytes, mut signs, mut index) = ([0; N], 0, 0);
    while index < N {
        let (high, low) = (digits[2 * index], digits[2 * index + 1]);
        signs |= negative_unless_digit(high) | negative_unless_digit(low);
        bytes[index] = digit_value(high) << 4 | digit_value(low);
        index += 1;
    }
    if signs < 0 { None } else { Some(bytes) }
}

/// The value of a hex digit. A letter has bit 6 set, and its low four bits count from 1.
///
/// Do not choose between digits and letters with a mask: for a Cortex-M0 the compiler makes that a branch.
#[inline]
const fn digit_value(digit: u8) -> u8 {
    (digit & 0xF) + 9 * (digit >> 6)
}

#[inline]
const fn negative_unless_digit(byte: u8) -> i16 {
    negative_outside(byte, b'0', b'9') & negative_outside(byte | 0x20, b'a', b'f')
}

#[inline]
const fn negative_outside(byte: u8, first: u8, last: u8) -> i16 {
    (byte as i16 - first as i16) | (last as i16 - byte as i16)
}

/// The first character of `text` that is not a hex digit, and its index.
#[inline]
pub const fn first_stray(text: &str) -> Option<(usize, char)> {
    let mut index = 0;
    while index < text.len() {
        if !text.as_bytes()[index].is_ascii_hexdigit() {
            return Some((index, first_character(text.split_at(index).1)));
        }
        index += 1;
    }
    None
}

/// `text.chars().next()`, which cannot run in a constant.
#[inline]
const fn first_character(text: &str) -> char {
    // In UTF-8 a first byte starts with as many ones as the character has bytes, unless it is alone.
    // Each of the other bytes adds six bits.
    let bytes = text.as_bytes();
    let len = bytes[0].leading_ones() as usize;
    let (mut code, mut index) = ((bytes[0] & (0x7F >> len)) as u32, 1);
    while index < len {
        code = code << 6 | (bytes[index] & 0x3F) as u32;
        index += 1;
    }
    char::from_u32(code).expect("a `str` is valid UTF-8")
}

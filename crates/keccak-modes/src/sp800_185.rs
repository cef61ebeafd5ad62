//! NIST SP 800-185. This file has the encodings of its section 2.3, which count lengths in bits.

pub(crate) mod cshake;
pub(crate) mod kmac;
pub(crate) mod parallel_hash;
pub(crate) mod tuple_hash;

use core::ops::{Deref, Range};

use keccak_sponge::internal::Absorber;

/// A number's big-endian bytes, with their count before or after them.
struct Encoded {
    buffer: [u8; 10],
    used: Range<usize>,
}

impl Encoded {
    /// The number with its count on both sides.
    #[inline]
    fn new(number: u64) -> Self {
        let count = (number | 1).ilog2() as usize / 8 + 1;
        let mut buffer = [0; 10];
        buffer[1..9].copy_from_slice(&number.to_be_bytes());
        (buffer[8 - count], buffer[9]) = (count as u8, count as u8);
        Self { buffer, used: 8 - count..10 }
    }
}

impl Deref for Encoded {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.buffer[self.used.clone()]
    }
}

#[inline]
fn left_encode(number: u64) -> Encoded {
    let mut encoded = Encoded::new(number);
    encoded.used.end -= 1;
    encoded
}

#[inline]
fn right_encode(number: u64) -> Encoded {
    let mut encoded = Encoded::new(number);
    encoded.used.start += 1;
    encoded
}

/// No machine holds 2⁶¹ bytes, so this cannot overflow.
#[inline]
fn bits(bytes: usize) -> u64 {
    8 * bytes as u64
}

/// Absorbs `encode_string(string)`.
#[inline]
fn encode_string(sponge: &mut Absorber, string: &[u8]) {
    sponge.absorb(&left_encode(bits(string.len())));
    sponge.absorb(string);
}

/// Absorbs `bytepad(encode_string(strings[0]) || …, rate)`, from the start of a block.
fn bytepad(sponge: &mut Absorber, strings: &[&[u8]]) {
    sponge.absorb(&left_encode(sponge.params().rate() as u64));
    strings.iter().for_each(|string| encode_string(sponge, string));
    sponge.fill_block();
}

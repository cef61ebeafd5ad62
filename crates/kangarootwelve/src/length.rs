//! `length_encode`, from RFC 9861, section 3.3.

use core::ops::Deref;

/// A number in big-endian without leading zeros, then the count of those bytes.
pub(crate) struct EncodedLength([u8; 9]);

#[inline]
pub(crate) fn length_encode(number: u64) -> EncodedLength {
    let mut bytes = [0; 9];
    bytes[..8].copy_from_slice(&number.to_be_bytes());
    bytes[8] = 8 - (number.leading_zeros() / 8) as u8;
    EncodedLength(bytes)
}

impl Deref for EncodedLength {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.0[8_usize.saturating_sub(self.0[8].into())..]
    }
}

#[cfg(test)]
mod tests {
    use super::length_encode;

    #[test]
    fn encodes_the_rfc_examples_and_the_extremes() {
        assert_eq!(*length_encode(0), [0x00]);
        assert_eq!(*length_encode(12), [0x0C, 0x01]);
        assert_eq!(*length_encode(255), [0xFF, 0x01]);
        assert_eq!(*length_encode(256), [0x01, 0x00, 0x02]);
        assert_eq!(*length_encode(65538), [0x01, 0x00, 0x02, 0x03]);
        assert_eq!(*length_encode(1 << 32), [0x01, 0, 0, 0, 0, 0x05]);
        assert_eq!(*length_encode(u64::MAX), [255, 255, 255, 255, 255, 255, 255, 255, 8]);
    }
}

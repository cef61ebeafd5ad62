//! The last few bits of an input.

use core::fmt;

use crate::ParameterError;

/// Up to six bits that follow an input, to keep apart the functions that share a permutation.
///
/// It is written as a *delimited suffix*: the bits from the lowest up, and then a 1 that marks their
/// end and starts the padding.
///
/// | Suffix | bits | used by |
/// |---|---|---|
/// | `0x01` | none | Keccak as it was before FIPS 202 |
/// | `0x04` | `00` | cSHAKE |
/// | `0x06` | `01` | SHA-3 |
/// | `0x1F` | `1111` | SHAKE |
///
/// ```
/// use keccak_sponge::Suffix;
///
/// assert_eq!(Suffix::new(0x06), Ok(Suffix::of::<0x06>()));
/// assert!(Suffix::new(0x00).is_err());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Suffix(u8);

impl Suffix {
    /// Checks a delimited suffix that is known only at run time.
    ///
    /// # Errors
    ///
    /// If `delimited` is not in `0x01..=0x7F`.
    pub const fn new(delimited: u8) -> Result<Self, ParameterError> {
        if delimited == 0 || delimited > 0x7F {
            return Err(ParameterError::Suffix { found: delimited });
        }
        Ok(Self(delimited))
    }

    /// Checks a constant at compile time.
    ///
    /// ```compile_fail,E0080
    /// keccak_sponge::Suffix::of::<0x80>();
    /// ```
    #[must_use]
    pub const fn of<const DELIMITED: u8>() -> Self {
        const { assert!(Self::new(DELIMITED).is_ok(), "a suffix must be in 0x01..=0x7F") };
        Self(DELIMITED)
    }

    /// The delimited suffix as a byte.
    #[must_use]
    #[inline]
    pub const fn get(self) -> u8 {
        self.0
    }

    /// This suffix and pad10*1, for an input that ends at byte `position` of a block of `rate_bits`:
    /// two bytes to XOR into the block, after their offsets. The delimiter is the padding's first 1.
    /// The two offsets may be the same.
    #[inline]
    pub(crate) const fn padding(self, position: usize, rate_bits: usize) -> [(usize, u8); 2] {
        let last_bit = rate_bits - 1;
        [(position, self.0), (last_bit / 8, 1 << (last_bit % 8))]
    }

    /// How many bits there are before the delimiter.
    pub(crate) const fn bit_len(self) -> usize {
        self.0.ilog2() as usize
    }
}

impl fmt::Debug for Suffix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Suffix({:#04X})", self.0)
    }
}

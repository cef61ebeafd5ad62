//! What a sponge or a duplex refuses.

use core::fmt;

/// A parameter that is out of range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParameterError {
    /// A sponge's rate is zero, or leaves no capacity.
    SpongeRate {
        /// The rate given, in bytes.
        found: usize,
        /// The highest rate at this width.
        most: usize,
    },
    /// A duplex's rate has no room for the padding, or leaves no capacity.
    DuplexRate {
        /// The rate given, in bits.
        found: usize,
        /// The highest rate at this width.
        most: usize,
    },
    /// The number of rounds is zero, or more than Keccak-f has at this width.
    Rounds {
        /// The number given.
        found: usize,
        /// The number that Keccak-f has.
        most: usize,
    },
    /// A delimited suffix is not in `0x01..=0x7F`.
    Suffix {
        /// The byte given.
        found: u8,
    },
    /// The input of a duplexing call does not fit in one block with its suffix and the padding.
    DuplexInput {
        /// The size of the input and its suffix, in bits.
        found: usize,
        /// The rate less two bits of padding.
        most: usize,
    },
    /// The output of a duplexing call is longer than the rate.
    DuplexOutput {
        /// The size of the output, in bytes.
        found: usize,
        /// The whole bytes in the rate.
        most: usize,
    },
}

impl fmt::Display for ParameterError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SpongeRate { found, most } => {
                write!(f, "this sponge's rate must be from 1 to {most} bytes, not {found}")
            }
            Self::DuplexRate { found, most } => {
                write!(f, "this duplex's rate must be from 2 to {most} bits, not {found}")
            }
            Self::Rounds { found, most } => {
                write!(f, "the number of rounds must be from 1 to {most}, not {found}")
            }
            Self::Suffix { found } => {
                write!(f, "a delimited suffix must be from 0x01 to 0x7F, not {found:#04X}")
            }
            Self::DuplexInput { found, most } => {
                write!(f, "the input and its suffix have {found} bits, but only {most} fit a block")
            }
            Self::DuplexOutput { found, most } => {
                write!(f, "the output has {found} bytes, but a block gives only {most}")
            }
        }
    }
}

impl core::error::Error for ParameterError {}

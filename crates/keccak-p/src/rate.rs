//! The block sizes that the kernels can absorb.

/// How many bytes of the state a sponge's block covers: the rates of FIPS 202 and RFC 9861.
///
/// The kernels load blocks through raw pointers, so they take this type and never a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Rate {
    /// 9 lanes, for a capacity of 1024 bits.
    Bytes72 = 72,
    /// 13 lanes, for a capacity of 768 bits.
    Bytes104 = 104,
    /// 17 lanes, for a capacity of 512 bits.
    Bytes136 = 136,
    /// 18 lanes, for a capacity of 448 bits.
    Bytes144 = 144,
    /// 21 lanes, for a capacity of 256 bits.
    Bytes168 = 168,
}

impl Rate {
    /// The largest block, in bytes.
    pub const MAX: usize = Self::Bytes168.bytes();

    /// The rate of this many bytes, if it has a kernel.
    #[inline]
    pub const fn of(bytes: usize) -> Option<Self> {
        match bytes {
            72 => Some(Self::Bytes72),
            104 => Some(Self::Bytes104),
            136 => Some(Self::Bytes136),
            144 => Some(Self::Bytes144),
            168 => Some(Self::Bytes168),
            _ => None,
        }
    }

    /// The rate in bytes.
    #[inline(always)]
    pub const fn bytes(self) -> usize {
        self as usize
    }

    /// How many whole blocks `len` bytes hold. A constant divisor compiles to a multiplication.
    #[inline]
    pub const fn blocks_in(self, len: usize) -> usize {
        match self {
            Self::Bytes72 => len / 72,
            Self::Bytes104 => len / 104,
            Self::Bytes136 => len / 136,
            Self::Bytes144 => len / 144,
            Self::Bytes168 => len / 168,
        }
    }
}

/// Room for a block of any rate. The bytes after a shorter one are zeros.
pub type Block = [u8; Rate::MAX];

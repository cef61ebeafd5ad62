//! The domain separation byte.

use core::fmt;

use keccak_sponge::Suffix;

/// TurboSHAKE's domain separation byte D, which is in `0x01..=0x7F`.
///
/// Different bytes give unrelated functions. A protocol that also uses KangarooTwelve should avoid
/// `0x06`, `0x07` and `0x0B`, which that function's nodes use.
///
/// ```
/// use turboshake::Domain;
///
/// assert_eq!(Domain::new(0x0B), Ok(Domain::of::<0x0B>()));
/// assert!(Domain::new(0x80).is_err());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Domain(pub(crate) Suffix);

impl Domain {
    /// `0x1F`, for a protocol that needs only one domain.
    pub const DEFAULT: Self = Self::of::<0x1F>();

    /// Checks a byte that is known only at run time.
    ///
    /// # Errors
    ///
    /// If `byte` is not in `0x01..=0x7F`.
    pub const fn new(byte: u8) -> Result<Self, InvalidDomain> {
        match Suffix::new(byte) {
            Ok(suffix) => Ok(Self(suffix)),
            Err(_) => Err(InvalidDomain(byte)),
        }
    }

    /// Checks a constant at compile time.
    ///
    /// ```compile_fail,E0080
    /// turboshake::Domain::of::<0x80>();
    /// ```
    #[must_use]
    pub const fn of<const BYTE: u8>() -> Self {
        const { assert!(Self::new(BYTE).is_ok(), "a domain byte must be in 0x01..=0x7F") };
        Self(Suffix::of::<BYTE>())
    }

    /// The byte itself.
    #[must_use]
    pub const fn get(self) -> u8 {
        self.0.get()
    }
}

impl Default for Domain {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl TryFrom<u8> for Domain {
    type Error = InvalidDomain;

    fn try_from(byte: u8) -> Result<Self, InvalidDomain> {
        Self::new(byte)
    }
}

impl fmt::Debug for Domain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Domain({:#04X})", self.get())
    }
}

/// The error for a domain byte outside `0x01..=0x7F`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InvalidDomain(u8);

impl fmt::Display for InvalidDomain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the domain byte must be from 0x01 to 0x7F, not {:#04X}", self.0)
    }
}

impl core::error::Error for InvalidDomain {}

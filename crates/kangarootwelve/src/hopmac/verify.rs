//! Checking tags.

use core::fmt;

use subtle::ConstantTimeEq;

use super::HopMac;
use crate::Hash;

impl<const N: usize> HopMac<N> {
    /// Checks a tag from [`finalize`](Self::finalize), in constant time.
    ///
    /// The tag must have exactly `N` bytes, so that a sender cannot make guessing easier by
    /// shortening it. If your protocol fixes another length, use
    /// [`verify_truncated`](Self::verify_truncated).
    ///
    /// # Errors
    ///
    /// If the tag has another length, or is not this message's.
    pub fn verify(&self, tag: &[u8]) -> Result<(), VerifyError> {
        self.verify_custom(tag, &[])
    }

    /// [`verify`](Self::verify) for a tag from [`finalize_custom`](Self::finalize_custom).
    ///
    /// # Errors
    ///
    /// If the tag has another length, or is not this message's.
    pub fn verify_custom(&self, tag: &[u8], customization: &[u8]) -> Result<(), VerifyError> {
        let tag: &[u8; N] = tag.try_into().map_err(|_| VerifyError::WrongLength)?;
        self.verify_truncated_custom(tag, customization)
    }

    /// Checks a tag that is the first `L` bytes of [`finalize_xof`](Self::finalize_xof), in constant
    /// time.
    ///
    /// The type fixes the length, so a sender cannot shorten the tag.
    ///
    /// ```
    /// use kangarootwelve::HopMac128;
    ///
    /// let mut mac = HopMac128::new(&[0x5A; 32]); // Use random bytes.
    /// let mut tag = [0; 16];
    /// mac.update(b"message").finalize_xof().squeeze(&mut tag);
    /// assert!(mac.verify_truncated(&tag).is_ok());
    /// ```
    ///
    /// An `L` under 16 does not build:
    ///
    /// ```compile_fail,E0080
    /// kangarootwelve::HopMac128::new(&[0x5A; 32]).verify_truncated(&[0; 15]);
    /// ```
    ///
    /// # Errors
    ///
    /// If the tag is not this message's.
    pub fn verify_truncated<const L: usize>(&self, tag: &[u8; L]) -> Result<(), VerifyError> {
        self.verify_truncated_custom(tag, &[])
    }

    /// [`verify_truncated`](Self::verify_truncated) for a tag with a customization string.
    ///
    /// # Errors
    ///
    /// If the tag is not this message's.
    pub fn verify_truncated_custom<const L: usize>(
        &self,
        tag: &[u8; L],
        customization: &[u8],
    ) -> Result<(), VerifyError> {
        const { assert!(L >= 16, "a tag under 16 bytes is too easy to guess") };
        // The right tag for a forged message is as secret as the key, so it is not returned here.
        // Nor is it compared with `==`, which is faster, but leaves bits of it in a register.
        let matches = self
            .with_tag(customization, |expected: &Hash<L>| expected.as_bytes().ct_eq(tag).into());
        core::hint::select_unpredictable(matches, Ok(()), Err(VerifyError::Mismatch))
    }
}

/// Why [`HopMac::verify`] refused a tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum VerifyError {
    /// The tag is empty, shortened or too long.
    WrongLength,
    /// The tag is not that of this key, message and customization string.
    Mismatch,
}

impl fmt::Display for VerifyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::WrongLength => {
                "the tag has the wrong length: HopMAC128 needs 32 bytes, and HopMAC256 64"
            }
            Self::Mismatch => "the tag does not match the key and the message",
        })
    }
}

impl core::error::Error for VerifyError {}

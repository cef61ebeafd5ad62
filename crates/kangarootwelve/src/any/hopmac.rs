//! One type over the two MACs.

#[cfg(feature = "std")]
use std::io;

use keccak_sponge::internal::{Depth, wipe_stack_after};

use crate::part::Finisher;
use crate::{Algorithm, HopMac128, HopMac256, Reader, Unsupported, VerifyError};

/// HopMAC on an [`Algorithm`] that is chosen at run time. See [`HopMac`](crate::HopMac).
///
/// ```
/// use kangarootwelve::{Algorithm, AnyHopMac, HopMac256};
///
/// let key = [0x5A; 32]; // Use random bytes.
/// let tag = HopMac256::new(&key).update(b"message").finalize();
///
/// let mut mac = AnyHopMac::new(Algorithm::Kt256, &key)?;
/// assert!(mac.update(b"message").verify(tag.as_bytes()).is_ok());
/// # Ok::<(), kangarootwelve::Unsupported>(())
/// ```
#[derive(Debug)]
pub struct AnyHopMac(State);

#[derive(Clone, Debug)]
enum State {
    Kt128(HopMac128),
    Kt256(HopMac256),
}

macro_rules! dispatch {
    ($state:expr, $mac:ident => $body:expr) => {
        match $state {
            State::Kt128($mac) => $body,
            State::Kt256($mac) => $body,
        }
    };
}

impl AnyHopMac {
    /// A MAC with an empty message: HopMAC128 for KT128, and HopMAC256 for KT256.
    ///
    /// # Errors
    ///
    /// For any other algorithm.
    #[inline]
    pub fn new(algorithm: Algorithm, key: &[u8]) -> Result<Self, Unsupported> {
        wipe_stack_after(Depth::OneState, || match algorithm {
            Algorithm::Kt128 => Ok(Self(State::Kt128(HopMac128::new(key)))),
            Algorithm::Kt256 => Ok(Self(State::Kt256(HopMac256::new(key)))),
            _ => Err(Unsupported::Key),
        })
    }

    /// Writes each message's tag to the output with the same index, as
    /// [`HopMac::mac_many`](crate::HopMac::mac_many) does.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new). The outputs are then unchanged.
    ///
    /// # Panics
    ///
    /// If there are not as many outputs as messages.
    #[track_caller]
    pub fn mac_many(
        algorithm: Algorithm,
        key: &[u8],
        messages: &[impl AsRef<[u8]>],
        customization: &[u8],
        outputs: &mut [impl AsMut<[u8]>],
    ) -> Result<(), Unsupported> {
        match algorithm {
            Algorithm::Kt128 => HopMac128::mac_many(key, messages, customization, outputs),
            Algorithm::Kt256 => HopMac256::mac_many(key, messages, customization, outputs),
            _ => return Err(Unsupported::Key),
        }
        Ok(())
    }

    /// The hash that the MAC is built on.
    #[must_use]
    pub fn algorithm(&self) -> Algorithm {
        match self.0 {
            State::Kt128(_) => Algorithm::Kt128,
            State::Kt256(_) => Algorithm::Kt256,
        }
    }

    /// Appends `input` to the message. Nothing marks where one update ends and the next begins.
    #[inline]
    pub fn update(&mut self, input: &[u8]) -> &mut Self {
        dispatch!(&mut self.0, mac => _ = mac.update(input));
        self
    }

    /// How many bytes of message the MAC has taken.
    #[must_use]
    pub fn count(&self) -> u64 {
        dispatch!(&self.0, mac => mac.count())
    }

    /// Forgets the message, and keeps the key.
    #[inline]
    pub fn reset(&mut self) -> &mut Self {
        dispatch!(&mut self.0, mac => _ = mac.reset());
        self
    }

    /// A tag of any length for the message so far. The MAC can take more input afterwards.
    #[must_use]
    #[inline]
    pub fn finalize_xof(&self) -> Reader {
        self.finalize_custom_xof(&[])
    }

    /// [`finalize_xof`](Self::finalize_xof) with a customization string.
    #[must_use]
    #[inline]
    pub fn finalize_custom_xof(&self, customization: &[u8]) -> Reader {
        dispatch!(&self.0, mac => mac.finalize_custom_xof(customization))
    }

    /// Checks a tag of [`Algorithm::digest_len`] bytes, in constant time.
    ///
    /// # Errors
    ///
    /// If the tag has another length, or is not this message's.
    #[inline]
    pub fn verify(&self, tag: &[u8]) -> Result<(), VerifyError> {
        self.verify_custom(tag, &[])
    }

    /// [`verify`](Self::verify) for a tag with a customization string.
    ///
    /// # Errors
    ///
    /// If the tag has another length, or is not this message's.
    #[inline]
    pub fn verify_custom(&self, tag: &[u8], customization: &[u8]) -> Result<(), VerifyError> {
        dispatch!(&self.0, mac => mac.verify_custom(tag, customization))
    }

    /// Checks a tag of `L` bytes, at least 16, as
    /// [`HopMac::verify_truncated`](crate::HopMac::verify_truncated) does.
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
        dispatch!(&self.0, mac => mac.verify_truncated_custom(tag, customization))
    }
}

#[doc(hidden)]
impl Finisher for AnyHopMac {
    #[inline]
    fn absorb_bytes(&mut self, bytes: &[u8]) {
        self.update(bytes);
    }

    #[inline]
    fn absorb_leaves(&mut self, values: &[u8]) {
        dispatch!(&mut self.0, mac => mac.message.flush(&[]).absorb_leaves(values));
    }
}

impl Clone for AnyHopMac {
    #[inline]
    fn clone(&self) -> Self {
        wipe_stack_after(Depth::OneState, || Self(self.0.clone()))
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        wipe_stack_after(Depth::OneState, || *self = source.clone());
    }
}

#[cfg(feature = "std")]
#[cfg_attr(docsrs, doc(cfg(feature = "std")))]
impl AnyHopMac {
    crate::absorb::update_methods!();

    #[doc(hidden)]
    #[inline]
    pub fn absorber(&mut self) -> &mut dyn crate::absorb::Absorb {
        dispatch!(&mut self.0, mac => mac.absorber())
    }
}

/// Every write takes all its bytes, and none fails.
#[cfg(feature = "std")]
#[cfg_attr(docsrs, doc(cfg(feature = "std")))]
impl io::Write for AnyHopMac {
    #[inline]
    fn write(&mut self, input: &[u8]) -> io::Result<usize> {
        dispatch!(&mut self.0, mac => mac.write(input))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(feature = "zeroize")]
#[cfg_attr(docsrs, doc(cfg(feature = "zeroize")))]
impl zeroize::ZeroizeOnDrop for AnyHopMac {}

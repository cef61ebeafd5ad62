//! KMAC, from section 4.

use core::fmt;

use keccak_sponge::internal::{Depth, wipe_stack_after};
use subtle::{Choice, ConstantTimeEq};

use super::cshake::{CShake, finish_fixed, finish_with_length, finish_xof};
use super::{bits, bytepad, right_encode};
use crate::{Backend, Reader};

/// KMAC128, with up to 128 bits of security.
pub type Kmac128 = Kmac<128>;

/// KMAC256, with up to 256 bits of security.
pub type Kmac256 = Kmac<256>;

/// The shortest tag that [`Kmac::verify`] takes.
const SHORTEST_TAG: usize = 16;

/// A message authentication code, which also derives keys. Name it as [`Kmac128`] or [`Kmac256`].
///
/// ```
/// use keccak_modes::Kmac128;
///
/// let (key, mut tag) = ([0x5A; 32], [0; 32]); // Use random bytes for the key.
/// let mut mac = Kmac128::new(&key, b"my protocol");
/// mac.update(b"message").finalize_into(&mut tag);
///
/// assert!(mac.verify(&tag).is_ok());
/// assert!(mac.update(b", altered").verify(&tag).is_err());
/// ```
pub struct Kmac<const STRENGTH: usize>(CShake<STRENGTH>);

impl<const STRENGTH: usize> Kmac<STRENGTH> {
    /// A MAC with an empty message. The key may have any length, but needs as many random bits as
    /// the security that you want. The customization string may be empty.
    ///
    /// This costs two permutations. For many messages, [`reset`](Self::reset) or clone one MAC.
    #[must_use]
    pub fn new(key: &[u8], customization: &[u8]) -> Self {
        Self::with_backend(key, customization, Backend::detect())
    }

    /// [`new`](Self::new) on a chosen back end, to test or measure it.
    #[must_use]
    pub fn with_backend(key: &[u8], customization: &[u8], backend: Backend) -> Self {
        let absorb_key = |sponge: &mut _| bytepad(sponge, &[key]);
        wipe_stack_after(Depth::OneState, || {
            Self(CShake::with_header(b"KMAC", customization, backend, absorb_key))
        })
    }

    /// Appends `input` to the message.
    #[inline]
    pub fn update(&mut self, input: &[u8]) -> &mut Self {
        wipe_stack_after(Depth::OneState, || _ = self.0.update(input));
        self
    }

    /// Fills `tag` for the message so far. Its length is bound in, so a shorter tag is not a prefix
    /// of a longer one. The MAC is unchanged, and can take more input.
    #[inline]
    pub fn finalize_into(&self, tag: &mut [u8]) {
        wipe_stack_after(Depth::OneState, || finish_fixed(&mut self.0.sponge.clone(), tag));
    }

    /// KMACXOF: output whose length is not bound in. [`verify`](Self::verify) does not take it.
    #[must_use]
    pub fn finalize_xof(&self) -> Reader {
        wipe_stack_after(Depth::OneState, || {
            let mut reader = finish_xof(&mut self.0.sponge.clone());
            reader.0.mark_keyed();
            reader
        })
    }

    /// [`finalize_into`](Self::finalize_into) for the message so far followed by each of `endings`,
    /// several at once with SIMD. On a new MAC, this gives the tags of many messages under one key.
    ///
    /// # Panics
    ///
    /// If there are not as many tags as endings.
    #[track_caller]
    pub fn finalize_many<const N: usize>(
        &self,
        endings: &[impl AsRef<[u8]>],
        tags: &mut [[u8; N]],
    ) {
        // A panic inside the closure would not name the caller.
        assert_eq!(endings.len(), tags.len(), "each message needs one output");
        let length = right_encode(bits(N));
        wipe_stack_after(Depth::Batch, || self.0.batch(&length).hash(endings, tags));
    }

    /// Checks a tag from [`finalize_into`](Self::finalize_into), in constant time.
    ///
    /// The tag must have at least 16 bytes, so that a forger cannot make guessing easy by sending a
    /// short one. If your protocol fixes a shorter length, compute that tag and compare the two as a
    /// [`Hash`](struct@crate::Hash).
    ///
    /// # Errors
    ///
    /// If the tag is too short, or is not this message's.
    pub fn verify(&self, tag: &[u8]) -> Result<(), VerifyError> {
        if tag.len() < SHORTEST_TAG {
            return Err(VerifyError::TooShort);
        }
        let is_right = wipe_stack_after(Depth::OneState, || self.matches(tag));
        core::hint::select_unpredictable(is_right.into(), Ok(()), Err(VerifyError::Mismatch))
    }

    /// Leaves the right tag on the stack, and for a forged message that is as secret as the key.
    fn matches(&self, tag: &[u8]) -> Choice {
        let mut reader = finish_with_length(&mut self.0.sponge.clone(), tag.len());
        let (mut buffer, mut is_right) = ([0; 64], Choice::from(1));
        for piece in tag.chunks(buffer.len()) {
            let expected = &mut buffer[..piece.len()];
            reader.squeeze(expected);
            is_right &= expected.ct_eq(piece);
        }
        is_right
    }

    /// Forgets the message, and keeps the key and the customization string.
    pub fn reset(&mut self) -> &mut Self {
        wipe_stack_after(Depth::OneState, || _ = self.0.reset());
        self
    }
}

impl<const STRENGTH: usize> Clone for Kmac<STRENGTH> {
    #[inline]
    fn clone(&self) -> Self {
        wipe_stack_after(Depth::OneState, || Self(self.0.clone()))
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        wipe_stack_after(Depth::OneState, || *self = source.clone());
    }
}

hasher!(Kmac<const STRENGTH: usize>, "KMAC{STRENGTH}");

/// Why [`Kmac::verify`] refused a tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum VerifyError {
    /// The tag has fewer than 16 bytes.
    TooShort,
    /// The tag is not that of this key, customization string and message.
    Mismatch,
}

impl fmt::Display for VerifyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooShort => {
                write!(f, "the tag is too short: it needs {SHORTEST_TAG} bytes or more")
            }
            Self::Mismatch => f.write_str("the tag does not match the key and the message"),
        }
    }
}

impl core::error::Error for VerifyError {}

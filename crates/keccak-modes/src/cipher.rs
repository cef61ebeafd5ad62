//! What Ketje and Keyak share: the rules of a session, the key pack and the errors.

use core::fmt;
use core::ops::RangeInclusive;

use keccak_sponge::internal::{Depth, wipe_stack_after};
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};

/// Whether the buffer holds plaintext or ciphertext. Either way the state absorbs the plaintext.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    Encrypt,
    Decrypt,
}

/// A started cipher.
pub(crate) trait Cipher {
    /// Encrypts or decrypts one message in place, and gives the tag of the session so far.
    fn crypt<const TAG_LEN: usize>(
        &mut self,
        associated: &[u8],
        buffer: &mut [u8],
        direction: Direction,
    ) -> [u8; TAG_LEN];
}

/// Runs `work` on a session or a cipher of type `S`. With `zeroize` it then wipes the stack.
#[inline(always)]
pub(crate) fn keyed<S, R>(work: impl FnOnce() -> R) -> R {
    let has_many_states = size_of::<S>() >= 2 * keccak_p::internal::STATE_BYTES;
    wipe_stack_after(if has_many_states { Depth::ManyStates } else { Depth::OneState }, work)
}

/// A cipher that releases no plaintext without the right tag, and stops at the first wrong one.
pub(crate) struct Session<C> {
    pub(crate) cipher: C,
    has_failed: bool,
}

impl<C: Cipher> Session<C> {
    pub(crate) fn new(cipher: C) -> Self {
        Self { cipher, has_failed: false }
    }

    #[track_caller]
    pub(crate) fn wrap<const TAG_LEN: usize>(
        &mut self,
        associated: &[u8],
        buffer: &mut [u8],
    ) -> [u8; TAG_LEN] {
        assert!(!self.has_failed, "{}", UnwrapError::SessionFailed);
        keyed::<C, _>(|| self.cipher.crypt(associated, buffer, Direction::Encrypt))
    }

    pub(crate) fn unwrap<const TAG_LEN: usize>(
        &mut self,
        associated: &[u8],
        buffer: &mut [u8],
        tag: &[u8],
    ) -> Result<(), UnwrapError> {
        if self.has_failed {
            buffer.fill(0);
            return Err(UnwrapError::SessionFailed);
        }
        // The wiped tag is returned so that its length counts toward the stack that is wiped.
        let (is_right, _) = keyed::<C, _>(|| {
            let mut right = self.cipher.crypt::<TAG_LEN>(associated, buffer, Direction::Decrypt);
            (matches(&mut right, tag), right)
        });

        // A mask in place of a branch lets a tool check that nothing here depends on a secret.
        let mask = u8::conditional_select(&0x00, &0xFF, is_right);
        buffer.iter_mut().for_each(|byte| *byte &= mask);
        self.has_failed = (!is_right).into();
        let error =
            if tag.len() == TAG_LEN { UnwrapError::Mismatch } else { UnwrapError::TagLength };
        core::hint::select_unpredictable(is_right.into(), Ok(()), Err(error))
    }
}

/// Compares in constant time. The right tag for a forged message is a secret, so this wipes it.
pub(crate) fn matches(expected: &mut [u8], tag: &[u8]) -> Choice {
    let is_right = expected.ct_eq(tag);
    crate::wipe(expected);
    is_right
}

/// The parts of `keypack(key, len)`: the pack's length, the key, and padding of a 1 and then zeros.
pub(crate) fn key_pack<'a>(key: &'a [u8], len: &'a u8) -> [&'a [u8]; 4] {
    let zeros = &[0; 22][..usize::from(*len) - key.len() - 2];
    [core::slice::from_ref(len), key, &[0x01], zeros]
}

pub(crate) fn check_key(key: &[u8], lengths: RangeInclusive<usize>) -> Result<(), StartError> {
    if lengths.contains(&key.len()) {
        return Ok(());
    }
    Err(StartError::KeyLength { found: key.len(), least: *lengths.start(), most: *lengths.end() })
}

/// Gives a public type, which wraps a [`Session`], the methods that every session has.
macro_rules! session_methods {
    ($name:ident $(<const $parameter:ident: usize>)?, tags of $tag_len:tt bytes) => {
        impl$(<const $parameter: usize>)? $name$(<$parameter>)? {
            /// Encrypts `buffer` in place, and gives its tag.
            ///
            /// The tag also covers `associated`, which is not encrypted, and every earlier message
            /// of the session. So the other side must unwrap the messages in the same order.
            ///
            /// **Two ends that share a session must take turns.** An end may wrap only when it has
            /// unwrapped every message that the other end has wrapped. If both wrap at once, they
            /// use the same key stream, which reveals the XOR of their plaintexts, and neither
            /// message can be unwrapped. Unless the protocol rules that out, start one session for
            /// each direction, each with a nonce of its own.
            ///
            /// # Panics
            ///
            /// If an [`unwrap`](Self::unwrap) of this session has failed.
            #[must_use = "the other side needs the tag"]
            #[track_caller]
            pub fn wrap(&mut self, associated: &[u8], buffer: &mut [u8]) -> [u8; $tag_len] {
                self.0.wrap(associated, buffer)
            }

            /// Decrypts `buffer` in place, and checks its tag in constant time.
            ///
            /// # Errors
            ///
            /// If `tag` is not the whole tag that the other side's [`wrap`](Self::wrap) gave. Then
            /// `buffer` is filled with zeros, and the session refuses all further use.
            pub fn unwrap(
                &mut self,
                associated: &[u8],
                buffer: &mut [u8],
                tag: &[u8],
            ) -> Result<(), UnwrapError> {
                self.0.unwrap::<$tag_len>(associated, buffer, tag)
            }
        }

        secret_state!($name$(<const $parameter: usize>)?, "{}", stringify!($name));
    };
}
pub(crate) use session_methods;

/// Why a session did not start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StartError {
    /// The key is too short for the cipher's claim of security, or does not fit.
    KeyLength {
        /// Its length, in bytes.
        found: usize,
        /// The shortest that this cipher takes.
        least: usize,
        /// The longest.
        most: usize,
    },
    /// The nonce does not fit in Ketje's state beside the key.
    NonceLength {
        /// Its length, in bytes.
        found: usize,
        /// The longest that fits.
        most: usize,
    },
    /// Keyak's start tag is not that of this key, nonce and options.
    Mismatch,
}

impl fmt::Display for StartError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::KeyLength { found, least, most } => {
                write!(f, "the key must have from {least} to {most} bytes, not {found}")
            }
            Self::NonceLength { found, most } => {
                write!(f, "beside this key the nonce may have at most {most} bytes, not {found}")
            }
            Self::Mismatch => {
                f.write_str("the start tag does not match the key, the nonce and the options")
            }
        }
    }
}

impl core::error::Error for StartError {}

/// Why a message was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum UnwrapError {
    /// The tag does not have the session's length, which is 16 bytes unless you chose another.
    TagLength,
    /// The tag is not that of this key, nonce and sequence of messages.
    Mismatch,
    /// An earlier message was refused.
    SessionFailed,
}

impl fmt::Display for UnwrapError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TagLength => "the tag does not have the length that this session uses",
            Self::Mismatch => "the tag does not match the key, the nonce and the messages so far",
            Self::SessionFailed => "the session ended when an earlier message failed to unwrap",
        })
    }
}

impl core::error::Error for UnwrapError {}

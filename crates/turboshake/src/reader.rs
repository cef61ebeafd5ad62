//! Output of any length.

use core::fmt;

use keccak_sponge::internal::{LockStep, Squeezer};

/// The endless output of a finished hash.
///
/// The bytes are the same however they are sliced, so a shorter output is a prefix of a longer one.
///
/// ```
/// use turboshake::TurboShake128;
///
/// let mut reader = TurboShake128::new().update(b"seed").finalize_xof();
/// let (mut key, mut nonce) = ([0; 32], [0; 12]);
/// reader.squeeze(&mut key);
/// reader.squeeze(&mut nonce);
/// ```
#[derive(Clone)]
pub struct Reader(pub(crate) Squeezer);

impl Reader {
    /// Fills `output` with the next bytes.
    #[inline]
    pub fn squeeze(&mut self, output: &mut [u8]) {
        self.0.squeeze(output);
    }
}

/// Every read fills its buffer. There is no end, so limit `read_to_end` and `io::copy` with `take`.
#[cfg(feature = "std")]
impl std::io::Read for Reader {
    fn read(&mut self, output: &mut [u8]) -> std::io::Result<usize> {
        self.squeeze(output);
        Ok(output.len())
    }
}

impl fmt::Debug for Reader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}

#[cfg(feature = "zeroize")]
impl zeroize::ZeroizeOnDrop for Reader {}

/// The endless outputs of `N` messages, from [`hash_each`](crate::TurboShake::hash_each).
#[derive(Clone)]
pub struct Readers<const N: usize>(pub(crate) LockStep<N>);

impl<const N: usize> Readers<N> {
    /// Fills each output with the next bytes for the message with the same index.
    ///
    /// The lengths may differ, and an empty output leaves its stream where it is. Streams that need
    /// a new block in the same call are permuted side by side.
    #[inline]
    pub fn squeeze(&mut self, outputs: [&mut [u8]; N]) {
        self.0.squeeze(outputs);
    }
}

impl<const N: usize> fmt::Debug for Readers<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Readers").finish_non_exhaustive()
    }
}

#[cfg(feature = "zeroize")]
impl<const N: usize> zeroize::ZeroizeOnDrop for Readers<N> {}

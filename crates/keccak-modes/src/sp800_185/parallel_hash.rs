//! ParallelHash, from section 6.

use core::fmt;

use crate::engine::Absorber;

use super::cshake::{ANY_LENGTH, CShake, finish_derived};
use super::{left_encode, right_encode};
use crate::{Backend, Reader, Shake, shake};

/// ParallelHash128, with up to 128 bits of security.
pub type ParallelHash128 = ParallelHash<128>;

/// ParallelHash256, with up to 256 bits of security.
pub type ParallelHash256 = ParallelHash<256>;

/// A hash of blocks that are hashed side by side. Name it as [`ParallelHash128`] or
/// [`ParallelHash256`].
///
/// Use it for long messages where NIST's functions are required. Elsewhere `kangarootwelve`, which
/// has half the rounds, is twice as fast.
///
/// ```
/// use keccak_modes::ParallelHash128;
///
/// let mut digest = [0; 32];
/// ParallelHash128::new(8192, b"")?.update(&[0; 100_000]).finalize_into(&mut digest);
/// # Ok::<(), keccak_modes::ZeroBlockSize>(())
/// ```
#[derive(Clone)]
pub struct ParallelHash<const STRENGTH: usize> {
    root: CShake<STRENGTH>,
    leaf: Absorber,
    block_size: u64,
    count: u64,
}

impl<const STRENGTH: usize> ParallelHash<STRENGTH> {
    /// A hasher with an empty message. The customization string may be empty.
    ///
    /// `block_size` is in bytes, and changes the output. Any size works, in bounded memory. If the
    /// choice is yours, take 8192: much smaller blocks add work, and much larger ones need long
    /// updates to be hashed side by side.
    ///
    /// # Errors
    ///
    /// If `block_size` is zero.
    pub fn new(block_size: usize, customization: &[u8]) -> Result<Self, ZeroBlockSize> {
        Self::with_backend(block_size, customization, Backend::detect())
    }

    /// [`new`](Self::new) on a chosen back end, to test or measure it.
    ///
    /// # Errors
    ///
    /// If `block_size` is zero.
    pub fn with_backend(
        block_size: usize,
        customization: &[u8],
        backend: Backend,
    ) -> Result<Self, ZeroBlockSize> {
        if block_size == 0 {
            return Err(ZeroBlockSize);
        }
        let root = CShake::with_header(b"ParallelHash", customization, backend, |sponge| {
            sponge.absorb(&left_encode(block_size as u64));
        });
        Ok(Self {
            root,
            leaf: Absorber::new(Shake::<STRENGTH>::PARAMS, backend),
            block_size: block_size as u64,
            count: 0,
        })
    }

    /// Appends `input` to the message.
    pub fn update(&mut self, mut input: &[u8]) -> &mut Self {
        while !input.is_empty() {
            let room = self.block_size - self.count % self.block_size;
            let piece;
            (piece, input) = input.split_at(room.min(input.len() as u64) as usize);
            self.leaf.absorb(piece);
            self.count += piece.len() as u64;
            if piece.len() as u64 == room {
                self.close_leaf();
            }
        }
        self
    }

    /// [`update`](Self::update) on the threads of rayon's pool. Short inputs stay on this one.
    #[cfg(feature = "rayon")]
    #[cfg_attr(docsrs, doc(cfg(feature = "rayon")))]
    pub fn update_rayon(&mut self, input: &[u8]) -> &mut Self {
        self.update(input)
    }

    /// Fills `output` for the message so far. Its length is bound in, so a shorter output is not a
    /// prefix of a longer one. The hasher is unchanged, and can take more input.
    pub fn finalize_into(&self, output: &mut [u8]) {
        self.clone().output(output.len()).squeeze(output);
    }

    /// ParallelHashXOF: output whose length is not bound in.
    #[must_use]
    pub fn finalize_xof(&self) -> Reader {
        self.clone().output(ANY_LENGTH)
    }

    /// Forgets the message, and keeps the block size and the customization string.
    pub fn reset(&mut self) -> &mut Self {
        self.root.reset();
        self.leaf.reset();
        self.count = 0;
        self
    }

    fn close_leaf(&mut self) {
        let value = &mut [0; 64][..STRENGTH / 4];
        self.leaf.finish_into(shake::SUFFIX, value);
        self.leaf.reset();
        self.root.update(value);
    }

    fn output(mut self, len: usize) -> Reader {
        if !self.count.is_multiple_of(self.block_size) {
            self.close_leaf();
        }
        self.root.update(&right_encode(self.count.div_ceil(self.block_size)));
        finish_derived(&mut self.root.sponge, len)
    }
}

hasher!(ParallelHash<const STRENGTH: usize>, "ParallelHash{STRENGTH}");

/// The error for a [`ParallelHash`] whose blocks would have no bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ZeroBlockSize;

impl fmt::Display for ZeroBlockSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("ParallelHash's block size must be at least 1 byte, not 0")
    }
}

impl core::error::Error for ZeroBlockSize {}

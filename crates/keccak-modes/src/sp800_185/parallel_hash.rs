//! ParallelHash, from section 6. With X cut into n blocks of B bytes, it is the cSHAKE of
//!
//! ```text
//! left_encode(B) ‖ SHAKE(X₀) ‖ … ‖ SHAKE(Xₙ₋₁) ‖ right_encode(n) ‖ right_encode(L)
//! ```
//!
//! Which blocks are hashed side by side is the business of `keccak-sponge`.

use core::fmt;

use keccak_sponge::internal::{Absorber, Leaves, MAX_VALUE_LEN, Rope, Staging, Tree};

use super::cshake::{CShake, finish_fixed, finish_xof};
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
pub struct ParallelHash<const STRENGTH: usize> {
    blocks: Blocks<STRENGTH>,
    staging: Staging,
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
        let open = Absorber::new(Shake::<STRENGTH>::PARAMS, backend);
        let blocks = Blocks { root, open, size: block_size, count: 0 };
        Ok(Self { blocks, staging: Staging::default() })
    }

    /// Appends `input` to the message.
    ///
    /// With `alloc`, small updates are gathered in a buffer of at most 1 MiB, so that they too are
    /// hashed side by side.
    #[inline]
    pub fn update(&mut self, input: &[u8]) -> &mut Self {
        self.staging.update(&mut self.blocks, input);
        self
    }

    /// [`update`](Self::update) on the threads of rayon's pool. Short inputs stay on this one.
    #[cfg(feature = "rayon")]
    #[cfg_attr(docsrs, doc(cfg(feature = "rayon")))]
    pub fn update_rayon(&mut self, input: &[u8]) -> &mut Self {
        keccak_sponge::internal::threads::update(&mut self.staging, &mut self.blocks, input);
        self
    }

    /// Fills `output` for the message so far. Its length is bound in, so a shorter output is not a
    /// prefix of a longer one. The hasher is unchanged, and can take more input.
    pub fn finalize_into(&self, output: &mut [u8]) {
        finish_fixed(&mut self.completed().root.sponge, output);
    }

    /// ParallelHashXOF: output whose length is not bound in.
    #[must_use]
    pub fn finalize_xof(&self) -> Reader {
        finish_xof(&mut self.completed().root.sponge)
    }

    /// Forgets the message, and keeps the block size and the customization string.
    pub fn reset(&mut self) -> &mut Self {
        self.staging.reset();
        self.blocks.root.reset();
        self.blocks.open.reset();
        self.blocks.count = 0;
        self
    }

    /// A copy whose root has the value of every block, and their number.
    fn completed(&self) -> Blocks<STRENGTH> {
        let mut blocks = self.blocks.clone();
        blocks.absorb(Rope::new([self.staging.read()]));
        if blocks.room_in_chunk() < blocks.size {
            blocks.close();
        }
        blocks.root.update(&right_encode(blocks.count.div_ceil(blocks.size as u64)));
        blocks
    }
}

impl<const STRENGTH: usize> Clone for ParallelHash<STRENGTH> {
    fn clone(&self) -> Self {
        let mut blocks = self.blocks.clone();
        Self { staging: self.staging.clone_for(&mut blocks), blocks }
    }
}

hasher!(ParallelHash<const STRENGTH: usize>, "ParallelHash{STRENGTH}");

/// The tree over the bytes so far. Each block is one of its leaves.
#[derive(Clone)]
struct Blocks<const STRENGTH: usize> {
    /// The outer cSHAKE, which has absorbed the value of every whole block.
    root: CShake<STRENGTH>,
    /// The start of the next block.
    open: Absorber,
    /// The size of a block in bytes, which the standard calls B.
    size: usize,
    /// How many bytes of the message the tree has taken.
    count: u64,
}

impl<const STRENGTH: usize> Blocks<STRENGTH> {
    /// A block's value has twice as many bits as the strength.
    const VALUE_LEN: usize = STRENGTH / 4;

    /// Replaces the open block by its value.
    fn close(&mut self) {
        let value = &mut [0; MAX_VALUE_LEN][..Self::VALUE_LEN];
        self.open.finish_into(shake::SUFFIX, value);
        self.root.update(value);
    }
}

impl<const STRENGTH: usize> Tree for Blocks<STRENGTH> {
    fn leaves(&self) -> Leaves {
        let (params, backend) = (Shake::<STRENGTH>::PARAMS, self.open.backend());
        Leaves {
            params,
            backend,
            suffix: shake::SUFFIX,
            len: self.size,
            value_len: Self::VALUE_LEN,
        }
    }

    fn count(&self) -> u64 {
        self.count
    }

    fn open_node(&mut self) -> &mut Absorber {
        &mut self.open
    }

    fn record_absorbed(&mut self, len: usize) {
        if len == self.room_in_chunk() {
            self.close();
        }
        self.count += len as u64;
    }

    fn absorb_values(&mut self, values: &[u8]) {
        self.root.update(values);
        self.count += (values.len() / Self::VALUE_LEN) as u64 * self.size as u64;
    }
}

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

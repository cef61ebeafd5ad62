//! The sponge construction of FIPS 202, section 4, with any parameters.

use core::fmt;

use keccak_p::Backend;

use crate::widths::Permutation;
use crate::{ParameterError, Suffix};

/// A sponge on Keccak-p\[`WIDTH`\] that is taking input.
///
/// `WIDTH` is 200, 400, 800 or 1600 bits, and no other value compiles. The capacity is the part of
/// the state beyond the rate, and security is at most half of its bits. Nothing here checks that your
/// parameters are secure: for a standard function use `keccak-modes` or `turboshake`.
///
/// At a width of 1600, the rates 72, 104, 136, 144 and 168 run on the same fast code as those crates.
///
/// ```
/// use keccak_sponge::{Sponge, Suffix};
///
/// // SHA3-256, by its parameters.
/// let mut digest = [0; 32];
/// let mut sponge = Sponge::<1600>::new(136, 24)?;
/// sponge.update(b"abc").finalize_xof(Suffix::new(0x06)?).squeeze(&mut digest);
/// assert_eq!(digest[..4], [0x3A, 0x98, 0x5D, 0xA7]);
/// # Ok::<(), keccak_sponge::ParameterError>(())
/// ```
///
/// ```compile_fail,E0080
/// keccak_sponge::Sponge::<100>::new(4, 16);
/// ```
#[derive(Clone)]
pub struct Sponge<const WIDTH: usize>(Cursor<WIDTH>);

impl<const WIDTH: usize> Sponge<WIDTH> {
    /// A sponge that has absorbed nothing. `rate` is in **bytes**.
    ///
    /// # Errors
    ///
    /// If `rate` is not in `1..WIDTH / 8`, or `rounds` is zero or more than Keccak-f has: 18, 20, 22
    /// or 24, by width.
    pub fn new(rate: usize, rounds: usize) -> Result<Self, ParameterError> {
        Self::with_backend(rate, rounds, Backend::detect())
    }

    /// [`new`](Self::new) on a chosen back end, to test or measure it. Only a width of 1600 has
    /// back ends.
    ///
    /// # Errors
    ///
    /// As for `new`.
    pub fn with_backend(
        rate: usize,
        rounds: usize,
        backend: Backend,
    ) -> Result<Self, ParameterError> {
        if !(1..WIDTH / 8).contains(&rate) {
            return Err(ParameterError::SpongeRate { found: rate, most: WIDTH / 8 - 1 });
        }
        Ok(Self(Cursor { permutation: Permutation::new(rounds, backend)?, rate, position: 0 }))
    }

    /// Appends `input` to the message.
    pub fn update(&mut self, input: &[u8]) -> &mut Self {
        self.0.absorb(input);
        self
    }

    /// The output for the message so far and `suffix`. The sponge is unchanged, and can take more.
    #[must_use]
    pub fn finalize_xof(&self, suffix: Suffix) -> SpongeReader<WIDTH> {
        SpongeReader(self.0.clone().padded(suffix))
    }

    /// Forgets the message, and keeps the rate and the rounds.
    pub fn reset(&mut self) -> &mut Self {
        self.0.permutation.reset();
        self.0.position = 0;
        self
    }
}

/// Every write takes all its bytes, and none fails.
#[cfg(feature = "std")]
impl<const WIDTH: usize> std::io::Write for Sponge<WIDTH> {
    fn write(&mut self, input: &[u8]) -> std::io::Result<usize> {
        self.update(input);
        Ok(input.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

impl<const WIDTH: usize> fmt::Debug for Sponge<WIDTH> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Sponge<{WIDTH}> {{ .. }}")
    }
}

#[cfg(feature = "zeroize")]
impl<const WIDTH: usize> zeroize::ZeroizeOnDrop for Sponge<WIDTH> {}

/// The endless output of a [`Sponge`]. The bytes are the same however they are sliced.
#[derive(Clone)]
pub struct SpongeReader<const WIDTH: usize>(Cursor<WIDTH>);

impl<const WIDTH: usize> SpongeReader<WIDTH> {
    /// Fills `output` with the next bytes.
    pub fn squeeze(&mut self, output: &mut [u8]) {
        self.0.squeeze(output);
    }
}

/// Every read fills its buffer. There is no end, so limit `read_to_end` and `io::copy` with `take`.
#[cfg(feature = "std")]
impl<const WIDTH: usize> std::io::Read for SpongeReader<WIDTH> {
    fn read(&mut self, output: &mut [u8]) -> std::io::Result<usize> {
        self.squeeze(output);
        Ok(output.len())
    }
}

impl<const WIDTH: usize> fmt::Debug for SpongeReader<WIDTH> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "SpongeReader<{WIDTH}> {{ .. }}")
    }
}

#[cfg(feature = "zeroize")]
impl<const WIDTH: usize> zeroize::ZeroizeOnDrop for SpongeReader<WIDTH> {}

/// A state, and how much of its current block is used.
#[derive(Clone)]
struct Cursor<const WIDTH: usize> {
    permutation: Permutation<WIDTH>,
    rate: usize,
    position: usize,
}

impl<const WIDTH: usize> Cursor<WIDTH> {
    fn absorb(&mut self, mut input: &[u8]) {
        while !input.is_empty() {
            if self.position == 0 {
                input = self.permutation.absorb_blocks(input, self.rate);
            }
            let piece;
            (piece, input) = input.split_at(input.len().min(self.rate - self.position));
            self.permutation.add(self.position, piece);
            self.position += piece.len();
            self.start_block_if_full();
        }
    }

    fn padded(mut self, suffix: Suffix) -> Self {
        self.permutation.pad_and_apply(self.position, suffix, 8 * self.rate);
        self.position = 0;
        self
    }

    fn squeeze(&mut self, mut output: &mut [u8]) {
        while !output.is_empty() {
            self.start_block_if_full();
            let piece;
            (piece, output) = output.split_at_mut(output.len().min(self.rate - self.position));
            self.permutation.extract(self.position, piece);
            self.position += piece.len();
        }
    }

    fn start_block_if_full(&mut self) {
        if self.position == self.rate {
            self.permutation.apply();
            self.position = 0;
        }
    }
}

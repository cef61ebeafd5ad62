//! The duplex construction, from "Duplexing the sponge" (Bertoni, Daemen, Peeters, Van Assche).

use core::fmt;

use keccak_p::Backend;

use crate::widths::Permutation;
use crate::{ParameterError, Suffix};

/// A duplex object on Keccak-p\[`WIDTH`\]: each call takes a block of input, and gives a block of
/// output that depends on every input so far.
///
/// It is a building block for generators and ciphers. `WIDTH` is 200, 400, 800 or 1600 bits, and no
/// other value compiles. The capacity is `WIDTH - rate` bits, and security is at most half of that.
///
/// ```
/// use keccak_sponge::{Duplex, Suffix};
///
/// // 1346 bits hold 168 bytes and the two bits of padding.
/// let mut duplex = Duplex::<1600>::new(1346, 24)?;
/// let mut challenge = [0; 32];
/// duplex.duplexing(b"commitment", Suffix::new(0x01)?, &mut challenge)?;
/// assert!(duplex.duplexing(&[0; 169], Suffix::new(0x01)?, &mut []).is_err());
/// # Ok::<(), keccak_sponge::ParameterError>(())
/// ```
#[derive(Clone)]
pub struct Duplex<const WIDTH: usize>(OpenDuplex<WIDTH>);

impl<const WIDTH: usize> Duplex<WIDTH> {
    /// A duplex with a state of zeros. `rate` is in **bits**, as the usual rates are not whole bytes.
    ///
    /// # Errors
    ///
    /// If `rate` is not in `2..WIDTH`, or `rounds` is zero or more than Keccak-f has: 18, 20, 22 or
    /// 24, by width.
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
        OpenDuplex::new(rate, rounds, backend).map(Self)
    }

    /// Absorbs `input` and `suffix` as one padded block, and fills `output` from the new state.
    ///
    /// # Errors
    ///
    /// If the input, the suffix's bits and two bits of padding exceed the rate, or the output does.
    /// The duplex and `output` are then unchanged.
    pub fn duplexing(
        &mut self,
        input: &[u8],
        suffix: Suffix,
        output: &mut [u8],
    ) -> Result<(), ParameterError> {
        let rate = usize::from(self.0.rate);
        let input_bits = input.len().saturating_mul(8).saturating_add(suffix.bit_len());
        if input_bits > rate - 2 {
            return Err(ParameterError::DuplexInput { found: input_bits, most: rate - 2 });
        }
        if output.len() > rate / 8 {
            return Err(ParameterError::DuplexOutput { found: output.len(), most: rate / 8 });
        }
        self.0.add_input(0, input);
        self.0.end_input(input.len(), suffix);
        self.0.read_output(0, output);
        Ok(())
    }

    /// Forgets all input, and keeps the rate and the rounds.
    pub fn reset(&mut self) -> &mut Self {
        self.0.permutation.reset();
        self
    }
}

impl<const WIDTH: usize> fmt::Debug for Duplex<WIDTH> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(feature = "zeroize")]
impl<const WIDTH: usize> zeroize::ZeroizeOnDrop for Duplex<WIDTH> {}

/// The steps of a duplexing call, for a mode whose blocks come and go in pieces. The mode must keep
/// them within the rate.
#[derive(Clone)]
pub struct OpenDuplex<const WIDTH: usize> {
    permutation: Permutation<WIDTH>,
    /// In bits.
    rate: u16,
}

impl<const WIDTH: usize> OpenDuplex<WIDTH> {
    /// A duplex with a state of zeros.
    ///
    /// # Errors
    ///
    /// As for [`Duplex::new`].
    #[inline]
    pub fn new(rate: usize, rounds: usize, backend: Backend) -> Result<Self, ParameterError> {
        if !(2..WIDTH).contains(&rate) {
            return Err(ParameterError::DuplexRate { found: rate, most: WIDTH - 1 });
        }
        Ok(Self { permutation: Permutation::new(rounds, backend)?, rate: rate as u16 })
    }

    /// Gives the bytes of the next call's input from `offset` on. This spoils the last output.
    #[inline]
    pub fn add_input(&mut self, offset: usize, bytes: &[u8]) {
        self.permutation.add(offset, bytes);
    }

    /// Makes the first `len` bytes of the last output the next call's input, which zeroes them.
    pub fn feed_back(&mut self, len: usize) {
        self.permutation.clear(len);
    }

    /// Pads an input of `len` bytes, and permutes.
    #[inline]
    pub fn end_input(&mut self, len: usize, suffix: Suffix) {
        self.permutation.pad_and_apply(len, suffix, self.rate.into());
    }

    /// Reads the last call's output from `offset` on.
    #[inline]
    pub fn read_output(&self, offset: usize, output: &mut [u8]) {
        self.permutation.extract(offset, output);
    }
}

impl<const WIDTH: usize> fmt::Debug for OpenDuplex<WIDTH> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Duplex<{WIDTH}> {{ .. }}")
    }
}

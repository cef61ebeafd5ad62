//! Output of any length.

use keccak_sponge::internal::{LockStep, Squeezer};

/// The endless output of a finished XOF. The bytes are the same however they are sliced.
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

secret_state!(Reader, "Reader");

/// The endless outputs of `N` XOFs, from [`Shake::hash_each`](crate::Shake::hash_each).
#[derive(Clone)]
pub struct Readers<const N: usize>(pub(crate) LockStep<N>);

impl<const N: usize> Readers<N> {
    /// Fills each output with the next bytes of the XOF with the same index.
    ///
    /// Outputs of equal length are the fastest, but any lengths work. For an XOF that you have had
    /// enough of, pass an empty output.
    #[inline]
    pub fn squeeze(&mut self, outputs: [&mut [u8]; N]) {
        self.0.squeeze(outputs);
    }
}

secret_state!(Readers<const N: usize>, "Readers<{N}>");

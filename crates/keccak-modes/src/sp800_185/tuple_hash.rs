//! TupleHash, from section 5.

use super::cshake::{CShake, finish_fixed, finish_xof};
use super::encode_string;
use crate::{Backend, Reader};

/// TupleHash128, with up to 128 bits of security.
pub type TupleHash128 = TupleHash<128>;

/// TupleHash256, with up to 256 bits of security.
pub type TupleHash256 = TupleHash<256>;

/// A hash of a list of strings, in which their boundaries count. Name it as [`TupleHash128`] or
/// [`TupleHash256`].
///
/// It has `push` in place of `update`, and no `io::Write`: a writer may slice its bytes in any way,
/// and here that would change the hash.
///
/// ```
/// use keccak_modes::TupleHash128;
///
/// let (mut first, mut second) = ([0; 32], [0; 32]);
/// TupleHash128::new(b"").push(b"ab").push(b"c").finalize_into(&mut first);
/// TupleHash128::new(b"").push(b"a").push(b"bc").finalize_into(&mut second);
/// assert_ne!(first, second);
/// ```
#[derive(Clone)]
pub struct TupleHash<const STRENGTH: usize>(CShake<STRENGTH>);

impl<const STRENGTH: usize> TupleHash<STRENGTH> {
    /// A hasher with an empty list. The customization string may be empty.
    #[must_use]
    pub fn new(customization: &[u8]) -> Self {
        Self::with_backend(customization, Backend::detect())
    }

    /// [`new`](Self::new) on a chosen back end, to test or measure it.
    #[must_use]
    pub fn with_backend(customization: &[u8], backend: Backend) -> Self {
        Self(CShake::with_backend(b"TupleHash", customization, backend))
    }

    /// Appends one string to the list. An empty string counts too.
    pub fn push(&mut self, string: &[u8]) -> &mut Self {
        encode_string(&mut self.0.sponge, string);
        self
    }

    /// Fills `output` for the list so far. Its length is bound in, so a shorter output is not a
    /// prefix of a longer one. The hasher is unchanged, and can take more strings.
    pub fn finalize_into(&self, output: &mut [u8]) {
        finish_fixed(&mut self.0.sponge.clone(), output);
    }

    /// TupleHashXOF: output whose length is not bound in.
    #[must_use]
    pub fn finalize_xof(&self) -> Reader {
        finish_xof(&mut self.0.sponge.clone())
    }

    /// Forgets the list, and keeps the customization string.
    pub fn reset(&mut self) -> &mut Self {
        self.0.reset();
        self
    }
}

secret_state!(TupleHash<const STRENGTH: usize>, "TupleHash{STRENGTH}");

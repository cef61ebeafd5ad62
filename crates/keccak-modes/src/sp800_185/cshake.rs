//! cSHAKE, from section 3.

use keccak_sponge::Suffix;
use keccak_sponge::internal::{Absorber, Batch, LockStep};

use super::{bits, bytepad, right_encode};
use crate::{Backend, Reader, Readers, Shake, shake};

/// cSHAKE128, with up to 128 bits of security.
pub type CShake128 = CShake<128>;

/// cSHAKE256, with up to 256 bits of security.
pub type CShake256 = CShake<256>;

/// The bits 00.
const SUFFIX: Suffix = Suffix::of::<0x04>();

/// SHAKE with a customization string: each string gives an unrelated function. Name it as
/// [`CShake128`] or [`CShake256`].
///
/// ```
/// use keccak_modes::CShake128;
///
/// let mut output = [0; 32];
/// CShake128::new(b"", b"my protocol, v1").update(b"message").finalize_xof().squeeze(&mut output);
/// ```
#[derive(Clone)]
pub struct CShake<const STRENGTH: usize> {
    pub(super) sponge: Absorber,
    /// The sponge before the message, for `reset`.
    start: Absorber,
    suffix: Suffix,
}

impl<const STRENGTH: usize> CShake<STRENGTH> {
    /// A hasher with an empty message.
    ///
    /// NIST reserves `function_name` for the functions that it defines, so leave it empty unless a
    /// standard gives one. With both strings empty, cSHAKE is SHAKE.
    #[must_use]
    pub fn new(function_name: &[u8], customization: &[u8]) -> Self {
        Self::with_backend(function_name, customization, Backend::detect())
    }

    /// [`new`](Self::new) on a chosen back end, to test or measure it.
    #[must_use]
    pub fn with_backend(function_name: &[u8], customization: &[u8], backend: Backend) -> Self {
        Self::with_header(function_name, customization, backend, |_| ())
    }

    /// A hasher whose every message starts with what `header` absorbs.
    #[inline]
    pub(super) fn with_header(
        function_name: &[u8],
        customization: &[u8],
        backend: Backend,
        header: impl FnOnce(&mut Absorber),
    ) -> Self {
        let mut start = Absorber::new(Shake::<STRENGTH>::PARAMS, backend);
        let is_shake = function_name.is_empty() && customization.is_empty();
        if !is_shake {
            bytepad(&mut start, &[function_name, customization]);
        }
        header(&mut start);
        Self { sponge: start.clone(), start, suffix: if is_shake { shake::SUFFIX } else { SUFFIX } }
    }

    /// Appends `input` to the message.
    #[inline]
    pub fn update(&mut self, input: &[u8]) -> &mut Self {
        self.sponge.absorb(input);
        self
    }

    /// The output for the message so far. The hasher is unchanged, and can take more input.
    #[must_use]
    #[inline]
    pub fn finalize_xof(&self) -> Reader {
        Reader(self.sponge.clone().finish(self.suffix))
    }

    /// Fills each output from the message so far followed by the ending with the same index, several
    /// at once with SIMD. On a new hasher, this is [`Shake::hash_many`] with the strings.
    ///
    /// # Panics
    ///
    /// If there are not as many outputs as endings.
    #[track_caller]
    pub fn finalize_many(&self, endings: &[impl AsRef<[u8]>], outputs: &mut [impl AsMut<[u8]>]) {
        self.batch(&[]).hash(endings, outputs);
    }

    /// The outputs for the message so far followed by each of `endings`, to be squeezed in lock step
    /// as those of [`Shake::hash_each`] are.
    #[must_use]
    pub fn finalize_each<const N: usize>(&self, endings: [&[u8]; N]) -> Readers<N> {
        Readers(LockStep::new(&self.sponge, endings, self.suffix))
    }

    /// Forgets the message, and keeps the two strings.
    pub fn reset(&mut self) -> &mut Self {
        self.sponge = self.start.clone();
        self
    }

    pub(super) fn batch<'a>(&'a self, ending: &'a [u8]) -> Batch<'a> {
        Batch { start: &self.sponge, ending: [ending, &[]], suffix: self.suffix }
    }
}

hasher!(CShake<const STRENGTH: usize>, "cSHAKE{STRENGTH}");

// KMAC, TupleHash and ParallelHash all end with `right_encode(L)`, for an output of L bits.

#[inline]
pub(super) fn finish_fixed(sponge: &mut Absorber, output: &mut [u8]) {
    sponge.absorb(&right_encode(bits(output.len())));
    sponge.finish_into(SUFFIX, output);
}

/// Their XOF forms encode a length of 0.
#[inline]
pub(super) fn finish_xof(sponge: &mut Absorber) -> Reader {
    finish_with_length(sponge, 0)
}

#[inline]
pub(super) fn finish_with_length(sponge: &mut Absorber, len: usize) -> Reader {
    sponge.absorb(&right_encode(bits(len)));
    Reader(sponge.finish(SUFFIX))
}

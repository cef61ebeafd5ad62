//! The extendable-output functions of FIPS 202, section 6.2.

use keccak_sponge::Suffix;
use keccak_sponge::internal::{Absorber, AtOnce, Batch, LockStep, Params};

use crate::sha3::keccak;
use crate::{Backend, Reader, Readers};

/// SHAKE128, with up to 128 bits of security.
pub type Shake128 = Shake<128>;

/// SHAKE256, with up to 256 bits of security.
pub type Shake256 = Shake<256>;

/// The bits 1111.
pub(crate) const SUFFIX: Suffix = Suffix::of::<0x1F>();

/// A hasher with output of any length. Name it as [`Shake128`] or [`Shake256`].
///
/// ```
/// use keccak_modes::Shake256;
///
/// let (mut key, mut nonce) = ([0; 32], [0; 12]);
/// let mut reader = Shake256::new().update(b"seed").finalize_xof();
/// reader.squeeze(&mut key);
/// reader.squeeze(&mut nonce);
/// ```
///
/// No other strength compiles:
///
/// ```compile_fail,E0080
/// keccak_modes::Shake::<512>::new();
/// ```
#[derive(Clone)]
pub struct Shake<const STRENGTH: usize>(Absorber);

impl<const STRENGTH: usize> Shake<STRENGTH> {
    pub(crate) const PARAMS: Params = keccak(crate::rate(STRENGTH));

    /// A hasher with an empty message.
    #[must_use]
    #[inline]
    pub fn new() -> Self {
        Self::with_backend(Backend::detect())
    }

    /// [`new`](Self::new) on a chosen back end, to test or measure it.
    #[must_use]
    #[inline]
    pub fn with_backend(backend: Backend) -> Self {
        Self(Absorber::new(Self::PARAMS, backend))
    }

    /// The output for a message that is all in memory.
    #[must_use]
    #[inline]
    pub fn hash(message: &[u8]) -> Reader {
        let (params, backend) = (Self::PARAMS, Backend::detect());
        Reader(
            AtOnce { params, backend, message, ends_with_zero: false, suffix: SUFFIX }.squeezer(),
        )
    }

    /// Fills each output from the message with the same index, several at once with SIMD.
    ///
    /// Messages and outputs may have any lengths, equal or not. It allocates nothing. If you cannot
    /// know how much output you will need, use [`hash_each`](Self::hash_each).
    ///
    /// # Panics
    ///
    /// If there are not as many outputs as messages.
    #[track_caller]
    pub fn hash_many(messages: &[impl AsRef<[u8]>], outputs: &mut [impl AsMut<[u8]>]) {
        Self::new().finalize_many(messages, outputs);
    }

    /// [`hash_many`](Self::hash_many) on the threads of rayon's pool. Small batches stay on this one.
    ///
    /// # Panics
    ///
    /// If there are not as many outputs as messages.
    #[cfg(feature = "rayon")]
    #[cfg_attr(docsrs, doc(cfg(feature = "rayon")))]
    #[track_caller]
    pub fn hash_many_rayon(
        messages: &[impl AsRef<[u8]> + Sync],
        outputs: &mut [impl AsMut<[u8]> + Send],
    ) {
        keccak_sponge::internal::threads::hash_many(
            Backend::detect(),
            messages,
            outputs,
            Self::hash_many,
        );
    }

    /// The outputs for any number of messages, to be squeezed in lock step with SIMD.
    ///
    /// Use it where sampling decides how much output is needed, as in ML-KEM and ML-DSA.
    ///
    /// ```
    /// use keccak_modes::Shake128;
    ///
    /// let [mut w, mut x, mut y, mut z] = [[0; 168]; 4];
    /// let mut readers = Shake128::hash_each([b"seed 0", b"seed 1", b"seed 2", b"seed 3"]);
    /// readers.squeeze([&mut w, &mut x, &mut y, &mut z]);
    /// readers.squeeze([&mut w, &mut x, &mut y, &mut z]);
    ///
    /// let mut alone = [0; 336];
    /// Shake128::hash(b"seed 3").squeeze(&mut alone);
    /// assert_eq!(z, alone[168..]);
    /// ```
    #[must_use]
    #[inline]
    pub fn hash_each<const N: usize>(messages: [&[u8]; N]) -> Readers<N> {
        Self::new().finalize_each(messages)
    }

    /// Appends `input` to the message.
    #[inline]
    pub fn update(&mut self, input: &[u8]) -> &mut Self {
        self.0.absorb(input);
        self
    }

    /// The output for the message so far. The hasher is unchanged, and can take more input.
    #[must_use]
    #[inline]
    pub fn finalize_xof(&self) -> Reader {
        Reader(self.0.clone().finish(SUFFIX))
    }

    /// [`hash_many`](Self::hash_many) of the message so far followed by each of `endings`. Use it for
    /// a prefix that they all share, such as SLH-DSA's public seed.
    ///
    /// # Panics
    ///
    /// If there are not as many outputs as endings.
    #[track_caller]
    pub fn finalize_many(&self, endings: &[impl AsRef<[u8]>], outputs: &mut [impl AsMut<[u8]>]) {
        Batch { start: &self.0, ending: [&[]; 2], suffix: SUFFIX }.hash(endings, outputs);
    }

    /// [`hash_each`](Self::hash_each) of the message so far followed by each of `endings`.
    #[must_use]
    #[inline]
    pub fn finalize_each<const N: usize>(&self, endings: [&[u8]; N]) -> Readers<N> {
        Readers(LockStep::new(&self.0, endings, SUFFIX))
    }

    /// Forgets the message.
    pub fn reset(&mut self) -> &mut Self {
        self.0.reset();
        self
    }
}

impl<const STRENGTH: usize> Default for Shake<STRENGTH> {
    fn default() -> Self {
        Self::new()
    }
}

hasher!(Shake<const STRENGTH: usize>, "SHAKE{STRENGTH}");

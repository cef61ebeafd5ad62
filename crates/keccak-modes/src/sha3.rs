//! The hash functions of FIPS 202, section 6.1, and Keccak as it was before that standard.

use keccak_sponge::Suffix;
use keccak_sponge::internal::{Absorber, AtOnce, Batch, Params, Rate};

use crate::{Backend, Hash};

/// SHA3-224.
pub type Sha3_224 = Sha3<28>;
/// SHA3-256.
pub type Sha3_256 = Sha3<32>;
/// SHA3-384.
pub type Sha3_384 = Sha3<48>;
/// SHA3-512.
pub type Sha3_512 = Sha3<64>;

/// Keccak-224, which is SHA3-224 without its suffix.
pub type Keccak224 = Sha3<28, 0x01>;
/// Keccak-256, the hash of Ethereum. Its digests differ from SHA3-256's.
pub type Keccak256 = Sha3<32, 0x01>;
/// Keccak-384, which is SHA3-384 without its suffix.
pub type Keccak384 = Sha3<48, 0x01>;
/// Keccak-512, which is SHA3-512 without its suffix.
pub type Keccak512 = Sha3<64, 0x01>;

/// Keccak\[c\] of FIPS 202, section 5.2: the sponge on all 24 rounds, with this rate in bytes.
pub(crate) const fn keccak(rate: usize) -> Params {
    Params::new(Rate::of(rate).expect("each standard rate has a kernel"), 24)
}

/// A hasher with a digest of `N` bytes. Name it by an alias, such as [`Sha3_256`] or [`Keccak256`]:
/// no other parameters compile.
///
/// ```
/// use keccak_modes::Sha3_256;
///
/// let mut hasher = Sha3_256::new();
/// hasher.update(b"mes").update(b"sage");
/// assert_eq!(hasher.finalize(), Sha3_256::hash(b"message"));
/// ```
///
/// ```compile_fail,E0080
/// keccak_modes::Sha3::<16>::new();
/// ```
#[derive(Clone)]
pub struct Sha3<const N: usize, const SUFFIX: u8 = 0x06>(Absorber);

impl<const N: usize, const SUFFIX: u8> Sha3<N, SUFFIX> {
    const PARAMS: Params = match (N, SUFFIX) {
        (28 | 32 | 48 | 64, 0x06 | 0x01) => keccak(200 - 2 * N),
        _ => panic!("no standard has this digest size and suffix"),
    };
    const SUFFIX: Suffix = Suffix::of::<SUFFIX>();
    const FAMILY: &str = if SUFFIX == 0x06 { "SHA3" } else { "Keccak" };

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

    /// Hashes a message that is all in memory.
    #[must_use]
    #[inline]
    pub fn hash(message: &[u8]) -> Hash<N> {
        let mut digest = [0; N];
        let (params, backend, suffix) = (Self::PARAMS, Backend::detect(), Self::SUFFIX);
        AtOnce { params, backend, message, ends_with_zero: false, suffix }.digest(&mut digest);
        Hash::from_bytes(digest)
    }

    /// Hashes each message into the output with the same index, several at once with SIMD.
    ///
    /// Use it whenever two or more messages are at hand, as for a level of a Merkle tree. They may
    /// have any lengths, equal or not. It allocates nothing.
    ///
    /// ```
    /// use keccak_modes::Keccak256;
    ///
    /// let mut digests = [[0; 32]; 3];
    /// Keccak256::hash_many(&["one", "two", "three"], &mut digests);
    /// assert_eq!(Keccak256::hash(b"three"), digests[2]);
    /// ```
    ///
    /// # Panics
    ///
    /// If there are not as many outputs as messages.
    #[track_caller]
    pub fn hash_many(messages: &[impl AsRef<[u8]>], outputs: &mut [[u8; N]]) {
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
    pub fn hash_many_rayon(messages: &[impl AsRef<[u8]> + Sync], outputs: &mut [[u8; N]]) {
        keccak_sponge::internal::threads::hash_many(
            Backend::detect(),
            messages,
            outputs,
            Self::hash_many,
        );
    }

    /// Appends `input` to the message.
    #[inline]
    pub fn update(&mut self, input: &[u8]) -> &mut Self {
        self.0.absorb(input);
        self
    }

    /// The digest of the message so far. The hasher is unchanged, and can take more input.
    #[must_use]
    #[inline]
    pub fn finalize(&self) -> Hash<N> {
        self.clone().finish()
    }

    /// [`hash_many`](Self::hash_many) of the message so far followed by each of `endings`. Use it for
    /// a prefix that they all share, which is hashed only once.
    ///
    /// ```
    /// use keccak_modes::Sha3_256;
    ///
    /// let mut digests = [[0; 32]; 2];
    /// Sha3_256::new().update(b"leaf:").finalize_many(&["one", "two"], &mut digests);
    /// assert_eq!(Sha3_256::hash(b"leaf:two"), digests[1]);
    /// ```
    ///
    /// # Panics
    ///
    /// If there are not as many outputs as endings.
    #[track_caller]
    pub fn finalize_many(&self, endings: &[impl AsRef<[u8]>], outputs: &mut [[u8; N]]) {
        Batch { start: &self.0, ending: [&[]; 2], suffix: Self::SUFFIX }.hash(endings, outputs);
    }

    /// Forgets the message.
    pub fn reset(&mut self) -> &mut Self {
        self.0.reset();
        self
    }

    /// [`finalize`](Self::finalize) without the copy. The hasher is of no use until it is reset.
    #[inline]
    pub(crate) fn finish(&mut self) -> Hash<N> {
        let mut digest = [0; N];
        self.0.finish_into(Self::SUFFIX, &mut digest);
        Hash::from_bytes(digest)
    }
}

impl<const N: usize, const SUFFIX: u8> Default for Sha3<N, SUFFIX> {
    fn default() -> Self {
        Self::new()
    }
}

hasher!(Sha3<const N: usize, const SUFFIX: u8>, "{}-{}", Self::FAMILY, 8 * N);

//! The public hashers.

use core::fmt;

use turboshake::internal::{Algorithm, Params, Rope};

use crate::staging::Staging;
use crate::tree::Tree;
use crate::{Backend, Hash, ImportError, Reader, SavedState, many};

/// KT128, the original KangarooTwelve. It claims 128 bits of security.
pub type Kt128 = Kt<32, 12>;

/// KT256. It claims 256 bits of security.
pub type Kt256 = Kt<64, 12>;

/// MarsupilamiFourteen: KT256 with 14 rounds. It is in the KangarooTwelve paper, not in the RFC.
pub type M14 = Kt<64, 14>;

/// [`Kt128`], as the RFC spells it.
pub type KT128 = Kt128;

/// [`Kt256`], as the RFC spells it.
pub type KT256 = Kt256;

/// The 32-byte KT128 digest of `message`, with no customization string.
///
/// ```
/// assert_eq!(
///     kangarootwelve::kt128(b"").to_string(),
///     "1ac2d450fc3b4205d19da7bfca1b37513c0803577ac7167f06fe2ce1f0ef39e5",
/// );
/// ```
#[must_use]
pub fn kt128(message: &[u8]) -> Hash<32> {
    Hash::squeeze(&mut Kt128::hash(message, &[]))
}

/// The 64-byte KT256 digest of `message`, with no customization string.
#[must_use]
pub fn kt256(message: &[u8]) -> Hash<64> {
    Hash::squeeze(&mut Kt256::hash(message, &[]))
}

/// The 64-byte M14 digest of `message`, with no customization string.
#[must_use]
pub fn m14(message: &[u8]) -> Hash<64> {
    Hash::squeeze(&mut M14::hash(message, &[]))
}

/// An incremental hasher. Name it as [`Kt128`], [`Kt256`] or [`M14`].
///
/// `N` is the size in bytes of the default digest and of a chaining value. `ROUNDS` is the
/// permutation's number of rounds. Only the three named pairs compile.
///
/// The customization string comes last. Different strings give unrelated functions, so give each
/// use in a protocol its own. The output's length separates nothing: a shorter output is a prefix
/// of a longer one.
///
/// ```
/// use kangarootwelve::Kt128;
///
/// let mut hasher = Kt128::new();
/// hasher.update(b"mes").update(b"sage");
///
/// let digest = hasher.finalize();
/// assert_ne!(hasher.finalize_custom(b"file names"), digest);
///
/// let mut output = [0; 100];
/// hasher.finalize_xof().squeeze(&mut output);
/// assert_eq!(output[..32], *digest.as_bytes());
/// ```
#[derive(Clone)]
pub struct Kt<const N: usize, const ROUNDS: usize> {
    pub(crate) tree: Tree,
    pub(crate) staging: Staging,
}

impl<const N: usize, const ROUNDS: usize> Kt<N, ROUNDS> {
    pub(crate) const PARAMS: Params = Params::new(N, ROUNDS);
    pub(crate) const ALGORITHM: Algorithm = match (N, ROUNDS) {
        (32, _) => Algorithm::Kt128,
        (_, 12) => Algorithm::Kt256,
        _ => Algorithm::M14,
    };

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
        Self { tree: Tree::new(Self::PARAMS, backend), staging: Staging::default() }
    }

    /// Hashes a message that is all in memory. It is the fastest way, and allocates nothing.
    #[must_use]
    #[inline]
    pub fn hash(message: &[u8], customization: &[u8]) -> Reader {
        Tree::hash(Self::PARAMS, Backend::detect(), message, customization)
    }

    /// Hashes each message into the output with the same index, several at once with SIMD.
    ///
    /// A message under 64 KiB cannot fill the widest vectors alone, so this is several times faster
    /// than a loop. Messages and outputs may have any lengths, equal or not. It allocates nothing.
    /// It calls a message's `as_ref` several times, and relies on getting the same bytes.
    ///
    /// ```
    /// use kangarootwelve::{Kt128, kt128};
    ///
    /// let messages = ["one", "two", "three"];
    /// let mut digests = [[0; 32]; 3];
    /// Kt128::hash_many(&messages, b"", &mut digests);
    /// assert_eq!(kt128(b"three"), digests[2]);
    /// ```
    ///
    /// # Panics
    ///
    /// If there are not as many outputs as messages.
    #[track_caller]
    pub fn hash_many(
        messages: &[impl AsRef<[u8]>],
        customization: &[u8],
        outputs: &mut [impl AsMut<[u8]>],
    ) {
        many::hash_many(Self::PARAMS, Backend::detect(), messages, customization, outputs);
    }

    /// Appends `input` to the message.
    ///
    /// With the `alloc` feature, pieces of any size run at SIMD speed: once the message has passed
    /// 8 KiB, the hasher may allocate one buffer of at most 64 KiB to gather them. Without it, give
    /// multiples of 64 KiB for full speed.
    #[inline]
    pub fn update(&mut self, input: &[u8]) -> &mut Self {
        self.staging.update(&mut self.tree, input);
        self
    }

    /// How many bytes of message the hasher has taken.
    #[must_use]
    pub fn count(&self) -> u64 {
        self.tree.count() + self.staging.bytes().len() as u64
    }

    /// Forgets the message. The hasher keeps its back end and its buffer.
    pub fn reset(&mut self) -> &mut Self {
        self.tree.reset();
        self.staging.reset();
        self
    }

    /// The digest of the message so far. Like every finalizer, it leaves the hasher able to go on.
    #[must_use]
    #[inline]
    pub fn finalize(&self) -> Hash<N> {
        self.finalize_custom(&[])
    }

    /// [`finalize`](Self::finalize) with a customization string.
    #[must_use]
    #[inline]
    pub fn finalize_custom(&self, customization: &[u8]) -> Hash<N> {
        // A reader would be one more copy of the state on a microcontroller's stack.
        let mut digest = [0; N];
        self.tree.clone().finish_in_place(self.staging.bytes(), customization).squeeze(&mut digest);
        Hash::from_bytes(digest)
    }

    /// Output of any length, which begins with the bytes of [`finalize`](Self::finalize).
    #[must_use]
    #[inline]
    pub fn finalize_xof(&self) -> Reader {
        self.finalize_custom_xof(&[])
    }

    /// [`finalize_xof`](Self::finalize_xof) with a customization string.
    #[must_use]
    #[inline]
    pub fn finalize_custom_xof(&self, customization: &[u8]) -> Reader {
        self.tree.clone().finish(self.staging.bytes(), customization)
    }

    /// Saves the hasher, so that another process or machine can go on with the message.
    ///
    /// Store it beside a long upload; after a restart, import it and go on from byte
    /// [`count`](Self::count). The result reveals input: see [`SavedState`].
    ///
    /// ```
    /// use kangarootwelve::{Kt128, kt128};
    ///
    /// let saved = Kt128::new().update(b"first half, ").export_state();
    ///
    /// let mut resumed = Kt128::import_state(saved.as_ref())?;
    /// assert_eq!(resumed.count(), 12);
    /// resumed.update(b"second half");
    /// assert_eq!(resumed.finalize(), kt128(b"first half, second half"));
    /// # Ok::<(), kangarootwelve::ImportError>(())
    /// ```
    #[must_use]
    pub fn export_state(&self) -> SavedState {
        let mut tree = self.tree.clone();
        tree.absorb(Rope::new([self.staging.bytes()]));
        tree.export(Self::ALGORITHM)
    }

    /// Restores a hasher from the bytes of [`export_state`](Self::export_state).
    ///
    /// # Errors
    ///
    /// If the bytes are not a whole, sound state of this algorithm. No input makes it panic.
    pub fn import_state(saved: &[u8]) -> Result<Self, ImportError> {
        let tree = Tree::import(saved, Self::ALGORITHM, Self::PARAMS)?;
        Ok(Self { tree, staging: Staging::default() })
    }

    /// The tree, once it has taken the staged bytes and `input`.
    pub(crate) fn flush(&mut self, input: &[u8]) -> &mut Tree {
        self.staging.flush(&mut self.tree, input);
        &mut self.tree
    }
}

impl<const N: usize, const ROUNDS: usize> Default for Kt<N, ROUNDS> {
    fn default() -> Self {
        Self::new()
    }
}

impl<const N: usize, const ROUNDS: usize> fmt::Debug for Kt<N, ROUNDS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct(Self::ALGORITHM.name()).finish_non_exhaustive()
    }
}

#[cfg(feature = "zeroize")]
impl<const N: usize, const ROUNDS: usize> zeroize::ZeroizeOnDrop for Kt<N, ROUNDS> {}

//! The public hashers.

use core::fmt;

use keccak_sponge::internal::{Params, Rate, Staging, Tree as _};
use turboshake::internal::{Algorithm, count_after};

use crate::tree::{Tree, plain_single_node};
use crate::{Backend, Hash, Reader, many};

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
    Kt128::digest_of(message)
}

/// The 64-byte KT256 digest of `message`, with no customization string.
#[must_use]
#[inline]
pub fn kt256(message: &[u8]) -> Hash<64> {
    Kt256::digest_of(message)
}

/// The 64-byte M14 digest of `message`, with no customization string.
#[must_use]
#[inline]
pub fn m14(message: &[u8]) -> Hash<64> {
    M14::digest_of(message)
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
pub struct Kt<const N: usize, const ROUNDS: usize> {
    pub(crate) tree: Tree,
    pub(crate) staging: Staging,
}

impl<const N: usize, const ROUNDS: usize> Kt<N, ROUNDS> {
    pub(crate) const PARAMS: Params = match (N, ROUNDS) {
        (32, 12) => Params::new(Rate::Bytes168, ROUNDS),
        (64, 12 | 14) => Params::new(Rate::Bytes136, ROUNDS),
        _ => panic!("only Kt128, Kt256 and M14 exist"),
    };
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

    /// The digest of a message that is all in memory, with a customization string.
    ///
    /// It is [`hash`](Self::hash) at the default length. One string for the leaves of a Merkle tree
    /// and another for its nodes keep a leaf from passing for a node.
    ///
    /// ```
    /// use kangarootwelve::Kt128;
    ///
    /// let [left, right] = [b"one", b"two"].map(|data| Kt128::hash_custom(data, b"leaf"));
    /// let children = [*left.as_bytes(), *right.as_bytes()];
    /// let root = Kt128::hash_custom(children.as_flattened(), b"node");
    /// ```
    #[must_use]
    #[inline]
    pub fn hash_custom(message: &[u8], customization: &[u8]) -> Hash<N> {
        Hash::squeeze(&mut Self::hash(message, customization))
    }

    /// The default digest of a message with no customization string.
    #[inline(always)]
    fn digest_of(message: &[u8]) -> Hash<N> {
        let Some(node) = plain_single_node(Self::PARAMS, Backend::detect(), message, &[]) else {
            return Hash::squeeze(&mut Self::hash(message, &[]));
        };
        let mut digest = [0; N];
        node.digest(&mut digest);
        Hash::from_bytes(digest)
    }

    /// Hashes each message into the output with the same index, several at once with SIMD.
    ///
    /// A message under 128 KiB cannot fill the widest kernel alone, so this is up to several times faster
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
    /// Nothing marks where one update ends: `update(b"ab").update(b"c")` equals
    /// `update(b"a").update(b"bc")`. So put its length before each of several fields.
    ///
    /// With the `alloc` feature, pieces of any size run at SIMD speed: once the message has passed
    /// 8 KiB, the hasher may allocate one buffer of at most 64 KiB to gather them. With or without
    /// it, multiples of 128 KiB are the fastest.
    #[inline]
    pub fn update(&mut self, input: &[u8]) -> &mut Self {
        self.staging.update(&mut self.tree, input);
        self
    }

    /// How many bytes of message the hasher has taken.
    #[must_use]
    pub fn count(&self) -> u64 {
        count_after(self.tree.count(), self.staging.len() as u64)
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
        self.tree.digest(self.staging.read(), customization, &mut digest);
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
        self.tree.output(self.staging.read(), customization)
    }

    /// The tree, once it has taken the staged bytes and `input`.
    pub(crate) fn flush(&mut self, input: &[u8]) -> &mut Tree {
        self.staging.flush(&mut self.tree, input);
        &mut self.tree
    }
}

/// If memory for a second buffer has run out, the copy goes on without one.
impl<const N: usize, const ROUNDS: usize> Clone for Kt<N, ROUNDS> {
    #[inline]
    fn clone(&self) -> Self {
        let mut tree = self.tree.clone();
        Self { staging: self.staging.clone_for(&mut tree), tree }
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

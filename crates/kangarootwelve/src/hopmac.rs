//! HopMAC, from RFC 9861, section 4.

mod many;
mod verify;

use core::fmt;

use keccak_sponge::internal::{Depth, Rope, Tree as _, wipe_stack_after};

pub use self::verify::VerifyError;
use crate::tree::{Tree, is_single_node};
use crate::{Backend, Hash, Kt, Reader};

/// HopMAC on KT128, with 32-byte tags.
pub type HopMac128 = HopMac<32>;

/// HopMAC on KT256, with 64-byte tags.
pub type HopMac256 = HopMac<64>;

/// A message authentication code. Name it as [`HopMac128`] or [`HopMac256`].
///
/// `N` is the size of the inner digest, and only 32 and 64 build. For a tag of another length, see
/// [`verify_truncated`](Self::verify_truncated).
///
/// It hashes the message without the key, at full speed, and then hashes the key with that digest
/// as the customization string: `HopMAC128(K, M, C, L) = KT128(K, KT128(M, C, 32), L)`.
///
/// ```
/// use kangarootwelve::HopMac128;
///
/// let key = [0x5A; 32]; // Use random bytes.
/// let tag = HopMac128::new(&key).update(b"message").finalize();
///
/// let mut mac = HopMac128::new(&key);
/// assert!(mac.update(b"message").verify(tag.as_bytes()).is_ok());
/// assert!(mac.update(b", altered").verify(tag.as_bytes()).is_err());
/// ```
pub struct HopMac<const N: usize> {
    key: Tree,
    pub(crate) message: Kt<N, 12>,
}

impl<const N: usize> HopMac<N> {
    /// A bound would say this at `cargo check`, but would break code that is generic over `N`.
    const IS_DEFINED: () = assert!(
        N == 32 || N == 64,
        "HopMAC is `HopMac128` or `HopMac256`: for a shorter tag, use `verify_truncated` on either"
    );

    /// A MAC with an empty message. The key may have any length, but needs as many random bits as
    /// the security that you want.
    #[must_use]
    #[inline]
    pub fn new(key: &[u8]) -> Self {
        const { Self::IS_DEFINED };
        Self::with_backend(key, Backend::detect())
    }

    /// [`new`](Self::new) on a chosen back end, to test or measure it.
    #[must_use]
    #[inline]
    pub fn with_backend(key: &[u8], backend: Backend) -> Self {
        wipe_stack_after(Self::depth(key.len() as u64), || {
            let mut mac = Self {
                key: Tree::new(Kt::<N, 12>::PARAMS, backend),
                message: Kt::with_backend(backend),
            };
            mac.key.absorb(Rope::new([key]));
            mac
        })
    }

    /// How deep the outer hash goes. It is one sponge while the key, the inner digest and its
    /// length fit one chunk. The inner hash never sees the key, and needs no wiping.
    #[inline]
    fn depth(key_len: u64) -> Depth {
        if is_single_node(key_len, &[], &[0; N]) { Depth::OneState } else { Depth::Batch }
    }

    /// Appends `input` to the message, as [`Kt::update`] does.
    ///
    /// Nothing marks where one update ends: `update(b"ab").update(b"c")` has the same tag as
    /// `update(b"a").update(b"bc")`. So put its length before each of several fields.
    #[inline]
    pub fn update(&mut self, input: &[u8]) -> &mut Self {
        self.message.update(input);
        self
    }

    /// How many bytes of message the MAC has taken.
    #[must_use]
    pub fn count(&self) -> u64 {
        self.message.count()
    }

    /// Forgets the message, and keeps the key.
    pub fn reset(&mut self) -> &mut Self {
        self.message.reset();
        self
    }

    /// The tag of the message so far. Like every finalizer, it leaves the MAC able to go on.
    #[must_use]
    pub fn finalize(&self) -> Hash<N> {
        self.finalize_custom(&[])
    }

    /// [`finalize`](Self::finalize) with a customization string.
    #[must_use]
    pub fn finalize_custom(&self, customization: &[u8]) -> Hash<N> {
        self.with_tag(customization, |tag| *tag)
    }

    /// A tag of any length, which begins with the bytes of [`finalize`](Self::finalize).
    #[must_use]
    pub fn finalize_xof(&self) -> Reader {
        self.finalize_custom_xof(&[])
    }

    /// [`finalize_xof`](Self::finalize_xof) with a customization string.
    #[must_use]
    pub fn finalize_custom_xof(&self, customization: &[u8]) -> Reader {
        let digest = self.message.finalize_custom(customization);
        wipe_stack_after(Self::depth(self.key.count), || {
            let mut reader = self.key.output(&[], digest.as_bytes());
            turboshake::internal::mark_keyed(&mut reader);
            reader
        })
    }

    /// Shows `action` the first `L` bytes of the output. This does without a reader, which would be
    /// a further copy of the state.
    #[inline]
    fn with_tag<const L: usize, R>(
        &self,
        customization: &[u8],
        action: impl FnOnce(&Hash<L>) -> R,
    ) -> R {
        let digest = self.message.finalize_custom(customization);
        // A long tag would reach past the stack that is wiped, so it lies outside and wipes itself.
        let tag = &mut Hash::default();
        #[cfg(feature = "zeroize")]
        let tag = &mut *zeroize::Zeroizing::new(*tag);
        wipe_stack_after(Self::depth(self.key.count), || {
            self.key.digest(&[], digest.as_bytes(), tag.as_mut());
            action(tag)
        })
    }
}

impl<const N: usize> Clone for HopMac<N> {
    #[inline]
    fn clone(&self) -> Self {
        wipe_stack_after(Depth::OneState, || Self {
            key: self.key.clone(),
            message: self.message.clone(),
        })
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        wipe_stack_after(Depth::OneState, || *self = source.clone());
    }
}

#[cfg(feature = "std")]
#[cfg_attr(docsrs, doc(cfg(feature = "std")))]
impl<const N: usize> HopMac<N> {
    crate::absorb::update_methods!();

    pub(crate) fn absorber(&mut self) -> &mut Kt<N, 12> {
        &mut self.message
    }
}

/// Every write takes all its bytes, and none fails.
#[cfg(feature = "std")]
#[cfg_attr(docsrs, doc(cfg(feature = "std")))]
impl<const N: usize> std::io::Write for HopMac<N> {
    fn write(&mut self, input: &[u8]) -> std::io::Result<usize> {
        self.message.write(input)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

impl<const N: usize> fmt::Debug for HopMac<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "HopMAC{} {{ .. }}", 4 * N)
    }
}

#[cfg(feature = "zeroize")]
#[cfg_attr(docsrs, doc(cfg(feature = "zeroize")))]
impl<const N: usize> zeroize::ZeroizeOnDrop for HopMac<N> {}

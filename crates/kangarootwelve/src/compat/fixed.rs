//! The wrappers with output of a fixed size: digests and MACs.

use digest::common::{BlockSizeUser, KeySizeUser};
use digest::consts::{U16, U32, U64, U136, U168};
use digest::{
    FixedOutput, FixedOutputReset, InvalidLength, Key, KeyInit, MacMarker, Output, OutputSizeUser,
};
use keccak_sponge::internal::{Depth, wipe_stack_after};

/// KT128 at 32 bytes, registered as `k12-256`, as a [`Digest`](digest::Digest).
///
/// ```
/// use kangarootwelve::compat::{Digest, K12_256};
///
/// assert_eq!(kangarootwelve::kt128(b"message"), K12_256::digest(b"message")[..]);
/// ```
#[derive(Clone, Default)]
pub struct K12_256 {
    inner: crate::Kt128,
}

/// KT256 at 64 bytes, registered as `k12-512`, as a [`Digest`](digest::Digest).
#[derive(Clone, Default)]
pub struct K12_512 {
    inner: crate::Kt256,
}

/// [`crate::HopMac128`] as a [`Mac`](digest::Mac).
///
/// [`KeyInit::new`] takes a key of 32 bytes, and [`KeyInit::new_from_slice`] one of any length.
///
/// **`verify_truncated_left` and `verify_truncated_right` accept a shortened tag**, down to one
/// byte, which a forger guesses once in 256 tries. Use `verify_slice`, which needs the whole tag.
///
/// The traits' methods that take `self`, such as `finalize`, move the MAC, and so may leave its key on
/// the stack where `zeroize` cannot reach. If that matters, use [`crate::HopMac128`].
///
/// ```
/// use kangarootwelve::compat::{HopMac128, KeyInit, Mac};
///
/// let mac = HopMac128::new_from_slice(&[0x5A; 20])?.chain_update(b"message");
/// let tag = mac.clone().finalize().into_bytes();
/// mac.verify_slice(&tag)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct HopMac128 {
    inner: crate::HopMac128,
}

/// [`crate::HopMac256`] as a [`Mac`](digest::Mac).
///
/// [`KeyInit::new`] takes a key of 64 bytes, and [`KeyInit::new_from_slice`] one of any length. The
/// warning about shortened tags at [`HopMac128`] holds here too.
pub struct HopMac256 {
    inner: crate::HopMac256,
}

macro_rules! fixed_traits {
    ($wrapper:ty, $name:literal, $size:ty) => {
        common_traits!($wrapper, $name);

        impl OutputSizeUser for $wrapper {
            type OutputSize = $size;
        }

        impl FixedOutput for $wrapper {
            #[inline]
            fn finalize_into(self, output: &mut Output<Self>) {
                self.inner.finalize_xof().squeeze(output);
            }
        }

        impl FixedOutputReset for $wrapper {
            fn finalize_into_reset(&mut self, output: &mut Output<Self>) {
                self.inner.finalize_xof().squeeze(output);
                self.inner.reset();
            }
        }
    };
}

fixed_traits!(K12_256, "k12-256", U32);
fixed_traits!(K12_512, "k12-512", U64);
hash_traits!(K12_256, U16);
hash_traits!(K12_512, U32);
serializable!(K12_256);
serializable!(K12_512);

/// The sponge's rate, as HMAC takes it for SHA-3.
impl BlockSizeUser for K12_256 {
    type BlockSize = U168;
}

/// The sponge's rate, as HMAC takes it for SHA-3.
impl BlockSizeUser for K12_512 {
    type BlockSize = U136;
}

macro_rules! mac_traits {
    ($wrapper:ty, $name:literal, $size:ty) => {
        fixed_traits!($wrapper, $name, $size);

        impl MacMarker for $wrapper {}

        impl KeySizeUser for $wrapper {
            type KeySize = $size;
        }

        impl KeyInit for $wrapper {
            fn new(key: &Key<Self>) -> Self {
                wipe_stack_after(Depth::OneState, || Self { inner: crate::HopMac::new(key) })
            }

            fn new_from_slice(key: &[u8]) -> Result<Self, InvalidLength> {
                wipe_stack_after(Depth::OneState, || Ok(Self { inner: crate::HopMac::new(key) }))
            }
        }

        impl Clone for $wrapper {
            #[inline]
            fn clone(&self) -> Self {
                wipe_stack_after(Depth::OneState, || Self { inner: self.inner.clone() })
            }

            #[inline]
            fn clone_from(&mut self, source: &Self) {
                wipe_stack_after(Depth::OneState, || *self = source.clone());
            }
        }
    };
}

mac_traits!(HopMac128, "HopMAC128", U32);
mac_traits!(HopMac256, "HopMAC256", U64);

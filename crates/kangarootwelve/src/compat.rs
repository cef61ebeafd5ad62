//! The traits of the [`digest`] crate, on types named as in RustCrypto's `k12`.
//!
//! Use these for code that is generic over those traits, or to move from that crate by changing an
//! import. They are wrappers because the traits' methods would clash with the main types' own.
//!
//! | For | use |
//! |---|---|
//! | [`ExtendableOutput`] | [`Kt128`], [`Kt256`], [`M14`] |
//! | the same with a customization string | [`CustomRefKt128`], [`CustomRefKt256`]; with `alloc`, `CustomKt128` and `CustomKt256` |
//! | [`Digest`], and so `SimpleHmac` and `SimpleHkdf` | [`K12_256`], [`K12_512`] |
//! | [`Mac`] | [`HopMac128`], [`HopMac256`] |
//!
//! Those with no key or customization string are also
//! [`SerializableState`](digest::common::hazmat::SerializableState), in the bytes of
//! [`export_state`](crate::Kt::export_state).
//!
//! ```
//! use kangarootwelve::compat::{ExtendableOutput, Kt128, Update, XofReader};
//!
//! let mut output = [0; 32];
//! let mut hasher = Kt128::default();
//! hasher.update(b"message");
//! hasher.finalize_xof().read(&mut output);
//! assert_eq!(kangarootwelve::kt128(b"message"), output);
//! ```

pub use digest::{self, Digest, ExtendableOutput, KeyInit, Mac, Update, XofReader};

/// Implements what every wrapper has, given a field `inner` that does the work.
macro_rules! common_traits {
    ($wrapper:ty, $name:expr) => {
        impl digest::Update for $wrapper {
            #[inline]
            fn update(&mut self, input: &[u8]) {
                self.inner.update(input);
            }
        }

        impl digest::Reset for $wrapper {
            fn reset(&mut self) {
                self.inner.reset();
            }
        }

        impl digest::common::AlgorithmName for $wrapper {
            fn write_alg_name(f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.write_str($name)
            }
        }

        impl core::fmt::Debug for $wrapper {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct($name).finish_non_exhaustive()
            }
        }

        #[cfg(feature = "zeroize")]
        impl zeroize::ZeroizeOnDrop for $wrapper {}
    };
}

/// Marks a wrapper as a hash function with this many bytes of collision resistance.
macro_rules! hash_traits {
    ($wrapper:ty, $collision_resistance:ty) => {
        impl digest::HashMarker for $wrapper {}

        impl digest::CollisionResistance for $wrapper {
            type CollisionResistance = $collision_resistance;
        }
    };
}

/// Lets a wrapper be saved, given a field `inner` that is all of its state.
macro_rules! serializable {
    ($wrapper:ty) => {
        impl digest::common::hazmat::SerializableState for $wrapper {
            type SerializedStateSize = digest::consts::U432;

            fn serialize(&self) -> digest::common::hazmat::SerializedState<Self> {
                let saved = self.inner.export_state();
                saved.as_ref().try_into().expect("a tree's saved state has a fixed length")
            }

            fn deserialize(
                saved: &digest::common::hazmat::SerializedState<Self>,
            ) -> Result<Self, digest::common::hazmat::DeserializeStateError> {
                let inner = crate::Kt::import_state(saved);
                Ok(Self { inner: inner.or(Err(digest::common::hazmat::DeserializeStateError))? })
            }
        }
    };
}

mod by_rate;
mod fixed;
mod xof;

pub use by_rate::{Kt, KtReader};
pub use custom::*;
pub use fixed::{HopMac128, HopMac256, K12_256, K12_512};
pub use xof::{Kt128, Kt128Reader, Kt256, Kt256Reader, M14, M14Reader};

/// The hashers with a customization string.
pub mod custom {
    pub use super::by_rate::CustomRefKt;
    pub use super::xof::{CustomRefKt128, CustomRefKt256};
    #[cfg(feature = "alloc")]
    #[cfg_attr(docsrs, doc(cfg(feature = "alloc")))]
    pub use super::{
        by_rate::CustomKt,
        xof::{CustomKt128, CustomKt256},
    };
}

//! The traits of the [`digest`] crate, on types named as in RustCrypto's `k12`.
//!
//! Use these for code that is generic over those traits, or to move from that crate by changing an
//! import. They are wrappers because the traits' methods would clash with the main types' own.
//!
//! | For | use |
//! |---|---|
//! | [`ExtendableOutput`] | [`Kt128`], [`Kt256`], [`M14`] |
//! | the same with a customization string | [`CustomRefKt128`], [`CustomRefKt256`]; with `alloc`, `CustomKt128` and `CustomKt256` |
//! | [`Digest`] | [`K12_256`], [`K12_512`] |
//! | [`Mac`] | [`HopMac128`], [`HopMac256`] |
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

mod fixed;
mod xof;

pub use fixed::{HopMac128, HopMac256, K12_256, K12_512};
#[cfg(feature = "alloc")]
pub use xof::{CustomKt128, CustomKt256};
pub use xof::{
    CustomRefKt128, CustomRefKt256, Kt128, Kt128Reader, Kt256, Kt256Reader, M14, M14Reader,
};

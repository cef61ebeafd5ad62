//! The traits of the [`digest`] crate, on types named as in RustCrypto's `turboshake`.
//!
//! Use these for code that is generic over those traits, or to move from that crate by changing an
//! import. They are wrappers because the traits' methods would clash with the main types' own.
//!
//! ```
//! use turboshake::compat::CTurboShake128;
//! use turboshake::compat::digest::{ExtendableOutput, Update, XofReader};
//!
//! let mut output = [0; 32];
//! let mut hasher = CTurboShake128::<0x42>::default();
//! hasher.update(b"message");
//! hasher.finalize_xof().read(&mut output);
//! ```
//!
//! A domain byte outside `0x01..=0x7F` does not compile:
//!
//! ```compile_fail,E0080
//! turboshake::compat::CTurboShake128::<0x80>::default();
//! ```

use core::fmt;

pub use digest;
use digest::common::AlgorithmName;
use digest::common::hazmat::{DeserializeStateError, SerializableState, SerializedState};
use digest::consts::{U16, U32, U232};
use digest::{
    CollisionResistance, ExtendableOutput, ExtendableOutputReset, HashMarker, Reset, Update,
    XofReader,
};

use self::by_rate::{Family, Rate};
use crate::{Domain, Reader};

/// The default domain byte, `0x1F`.
pub const DEFAULT_DS: u8 = Domain::DEFAULT.get();

/// TurboSHAKE128 with the default domain byte.
pub type TurboShake128 = CTurboShake128<DEFAULT_DS>;

/// TurboSHAKE256 with the default domain byte.
pub type TurboShake256 = CTurboShake256<DEFAULT_DS>;

/// [`CTurboShake128`] for a `RATE` of 168, and [`CTurboShake256`] for 136.
pub type TurboShake<const RATE: usize, const DS: u8> = <Rate<RATE> as Family>::Hasher<DS>;

/// The output of [`TurboShake`].
pub type TurboShakeReader<const RATE: usize> = <Rate<RATE> as Family>::Reader;

mod by_rate {
    #[derive(Debug)]
    pub struct Rate<const RATE: usize>;

    #[diagnostic::on_unimplemented(message = "TurboSHAKE's rate must be 168 or 136")]
    pub trait Family {
        type Hasher<const DS: u8>;
        type Reader;
    }
}

macro_rules! wrap {
    ($inner:ident as $hasher:ident, $reader:ident, $rate:literal, $collision_resistance:ty) => {
        impl Family for Rate<$rate> {
            type Hasher<const DS: u8> = $hasher<DS>;
            type Reader = $reader;
        }

        #[doc = concat!("[`crate::", stringify!($inner), "`] with the domain byte `DS`.")]
        #[derive(Clone, Debug)]
        pub struct $hasher<const DS: u8>(crate::$inner);

        impl<const DS: u8> Default for $hasher<DS> {
            fn default() -> Self {
                Self(crate::$inner::with_domain(Domain::of::<DS>()))
            }
        }

        impl<const DS: u8> Update for $hasher<DS> {
            #[inline]
            fn update(&mut self, input: &[u8]) {
                self.0.update(input);
            }
        }

        impl<const DS: u8> Reset for $hasher<DS> {
            fn reset(&mut self) {
                self.0.reset();
            }
        }

        impl<const DS: u8> ExtendableOutput for $hasher<DS> {
            type Reader = $reader;

            fn finalize_xof(self) -> $reader {
                $reader(self.0.finalize_xof())
            }
        }

        impl<const DS: u8> ExtendableOutputReset for $hasher<DS> {
            fn finalize_xof_reset(&mut self) -> $reader {
                let reader = $reader(self.0.finalize_xof());
                self.reset();
                reader
            }
        }

        impl<const DS: u8> AlgorithmName for $hasher<DS> {
            fn write_alg_name(f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(crate::$inner::ALGORITHM.name())
            }
        }

        impl<const DS: u8> CollisionResistance for $hasher<DS> {
            type CollisionResistance = $collision_resistance;
        }

        /// In the bytes of [`export_state`](crate::TurboShake::export_state).
        impl<const DS: u8> SerializableState for $hasher<DS> {
            type SerializedStateSize = U232;

            fn serialize(&self) -> SerializedState<Self> {
                let saved = self.0.export_state();
                saved.as_ref().try_into().expect("a sponge's saved state has a fixed length")
            }

            fn deserialize(saved: &SerializedState<Self>) -> Result<Self, DeserializeStateError> {
                match crate::$inner::import_state(saved) {
                    Ok(hasher) if hasher.domain().get() == DS => Ok(Self(hasher)),
                    _ => Err(DeserializeStateError),
                }
            }
        }

        impl<const DS: u8> HashMarker for $hasher<DS> {}

        #[cfg(feature = "zeroize")]
        impl<const DS: u8> zeroize::ZeroizeOnDrop for $hasher<DS> {}

        #[doc = concat!("The output of [`", stringify!($hasher), "`].")]
        #[derive(Clone, Debug)]
        pub struct $reader(Reader);

        impl XofReader for $reader {
            #[inline]
            fn read(&mut self, output: &mut [u8]) {
                self.0.squeeze(output);
            }
        }

        #[cfg(feature = "zeroize")]
        impl zeroize::ZeroizeOnDrop for $reader {}

        #[cfg(feature = "rand_core")]
        crate::impl_rng!($reader);
    };
}

wrap!(TurboShake128 as CTurboShake128, TurboShake128Reader, 168, U16);
wrap!(TurboShake256 as CTurboShake256, TurboShake256Reader, 136, U32);

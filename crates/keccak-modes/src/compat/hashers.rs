//! The hashers and MACs as the `digest` crate's.

use core::fmt;

use digest::common::{AlgorithmName, BlockSizeUser, KeySizeUser};
use digest::const_oid::{AssociatedOid, ObjectIdentifier};
use digest::consts::{U14, U16, U24, U28, U32, U48, U64, U72, U104, U136, U144, U168};
pub use digest::{self, CustomizedInit, Digest, ExtendableOutput, KeyInit, Mac, Update, XofReader};
use digest::{
    CollisionResistance, ExtendableOutputReset, FixedOutput, FixedOutputReset, HashMarker,
    InvalidLength, Key, MacMarker, Output, OutputSizeUser, Reset,
};
use keccak_sponge::internal::{Depth, wipe_stack_after};

/// Declares the wrapper of the main type with the same name, and what every wrapper has.
macro_rules! wrapper {
    ($(#[$attribute:meta])* $name:ident, $title:literal, $rate:ty) => {
        #[doc = concat!("[`crate::", stringify!($name), "`] with RustCrypto's traits.\n")]
        $(#[$attribute])*
        pub struct $name(crate::$name);

        impl Update for $name {
            #[inline]
            fn update(&mut self, input: &[u8]) {
                self.0.update(input);
            }
        }

        impl Reset for $name {
            fn reset(&mut self) {
                self.0.reset();
            }
        }

        impl BlockSizeUser for $name {
            type BlockSize = $rate;
        }

        impl AlgorithmName for $name {
            fn write_alg_name(f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str($title)
            }
        }

        secret_state!($name, $title);
    };
}

/// Makes a wrapper an unkeyed hash, with this many bytes of collision resistance.
macro_rules! unkeyed {
    ($name:ident, $resistance:ty, $new:expr) => {
        impl Default for $name {
            #[inline]
            fn default() -> Self {
                Self($new)
            }
        }

        impl HashMarker for $name {}

        impl CollisionResistance for $name {
            type CollisionResistance = $resistance;
        }
    };
}

/// Gives a wrapper an output of `$size` bytes. `$finish` writes it, and may spoil the hasher.
macro_rules! fixed_output {
    ($name:ident, $size:ty, $finish:expr) => {
        impl OutputSizeUser for $name {
            type OutputSize = $size;
        }

        impl FixedOutput for $name {
            #[inline]
            fn finalize_into(mut self, output: &mut Output<Self>) {
                $finish(&mut self.0, output);
            }
        }

        impl FixedOutputReset for $name {
            fn finalize_into_reset(&mut self, output: &mut Output<Self>) {
                $finish(&mut self.0, output);
                self.0.reset();
            }
        }
    };
}

macro_rules! digests {
    ($($name:ident: $title:literal, $rate:ty, $size:ty, $resistance:ty $(, $oid:literal)?;)+) => {$(
        wrapper!(#[derive(Clone)] $name, $title, $rate);
        unkeyed!($name, $resistance, crate::$name::new());
        fixed_output!($name, $size, |hasher: &mut crate::$name, output: &mut [u8]| {
            output.copy_from_slice(hasher.finish().as_bytes());
        });

        $(impl AssociatedOid for $name {
            const OID: ObjectIdentifier = ObjectIdentifier::new_unwrap($oid);
        })?
    )+};
}

// The name, the rate, the digest's size, its collision resistance, and its object identifier.
digests! {
    Sha3_224: "SHA3-224", U144, U28, U14, "2.16.840.1.101.3.4.2.7";
    Sha3_256: "SHA3-256", U136, U32, U16, "2.16.840.1.101.3.4.2.8";
    Sha3_384: "SHA3-384", U104, U48, U24, "2.16.840.1.101.3.4.2.9";
    Sha3_512: "SHA3-512", U72, U64, U32, "2.16.840.1.101.3.4.2.10";
    Keccak224: "Keccak-224", U144, U28, U14;
    Keccak256: "Keccak-256", U136, U32, U16;
    Keccak384: "Keccak-384", U104, U48, U24;
    Keccak512: "Keccak-512", U72, U64, U32;
}

macro_rules! xofs {
    ($($name:ident, $reader:ident: $title:literal, $rate:ty, $resistance:ty, $new:expr;)+) => {$(
        wrapper!(#[derive(Clone)] $name, $title, $rate);
        unkeyed!($name, $resistance, $new);

        impl ExtendableOutput for $name {
            type Reader = $reader;

            #[inline]
            fn finalize_xof(self) -> $reader {
                $reader(self.0.finalize_xof())
            }
        }

        impl ExtendableOutputReset for $name {
            fn finalize_xof_reset(&mut self) -> $reader {
                let output = self.0.finalize_xof();
                self.0.reset();
                $reader(output)
            }
        }

        #[doc = concat!("The output of [`", stringify!($name), "`].")]
        #[derive(Clone)]
        pub struct $reader(crate::Reader);

        impl XofReader for $reader {
            #[inline]
            fn read(&mut self, output: &mut [u8]) {
                self.0.squeeze(output);
            }
        }

        secret_state!($reader, "{}", stringify!($reader));
    )+};
}

xofs! {
    Shake128, Shake128Reader: "SHAKE128", U168, U16, crate::Shake::new();
    Shake256, Shake256Reader: "SHAKE256", U136, U32, crate::Shake::new();
    CShake128, CShake128Reader: "cSHAKE128", U168, U16, crate::CShake::new(&[], &[]);
    CShake256, CShake256Reader: "cSHAKE256", U136, U32, crate::CShake::new(&[], &[]);
}

macro_rules! customizable {
    ($($name:ident),+) => {$(
        impl $name {
            /// A hasher with both of cSHAKE's strings. NIST reserves the function name.
            #[must_use]
            pub fn new_with_function_name(function_name: &[u8], customization: &[u8]) -> Self {
                Self(crate::CShake::new(function_name, customization))
            }
        }

        impl CustomizedInit for $name {
            fn new_customized(customization: &[u8]) -> Self {
                Self::new_with_function_name(&[], customization)
            }
        }
    )+};
}

customizable!(CShake128, CShake256);

macro_rules! macs {
    ($($name:ident: $title:literal, $rate:ty, $size:ty;)+) => {$(
        wrapper!(
            /// Tags, and the keys of [`KeyInit::new`], have 32 bytes for KMAC128 and 64 for KMAC256.
            /// [`KeyInit::new_from_slice`] takes a key of any length.
            ///
            /// **`verify_truncated_left` and `verify_truncated_right` accept a shortened tag**, down
            /// to one byte. Use `verify_slice`, which needs the whole tag.
            ///
            /// The traits' methods that take `self`, such as `finalize`, move the MAC, and so may leave
            /// its state on the stack where `zeroize` cannot reach. If that matters, use the main type.
            $name, $title, $rate
        );
        fixed_output!($name, $size, crate::Kmac::finalize_into);

        impl $name {
            /// A MAC with a customization string, where [`KeyInit`] gives an empty one.
            #[must_use]
            pub fn new_customized(key: &[u8], customization: &[u8]) -> Self {
                wipe_stack_after(Depth::OneState, || Self(crate::Kmac::new(key, customization)))
            }
        }

        impl Clone for $name {
            #[inline]
            fn clone(&self) -> Self {
                wipe_stack_after(Depth::OneState, || Self(self.0.clone()))
            }

            #[inline]
            fn clone_from(&mut self, source: &Self) {
                wipe_stack_after(Depth::OneState, || *self = source.clone());
            }
        }

        impl MacMarker for $name {}

        impl KeySizeUser for $name {
            type KeySize = $size;
        }

        impl KeyInit for $name {
            fn new(key: &Key<Self>) -> Self {
                Self::new_customized(key, &[])
            }

            fn new_from_slice(key: &[u8]) -> Result<Self, InvalidLength> {
                wipe_stack_after(Depth::OneState, || Ok(Self::new_customized(key, &[])))
            }
        }
    )+};
}

macs! {
    Kmac128: "KMAC128", U168, U32;
    Kmac256: "KMAC256", U136, U64;
}

//! The wrappers with output of any length.

use digest::consts::{U16, U32};
use digest::{ExtendableOutput, ExtendableOutputReset, XofReader};

use crate::Reader;

/// Implements the traits, given a field `inner` and a method `customization`.
macro_rules! xof_traits {
    ($wrapper:ty, $inner:ident, $reader:ident, $collision_resistance:ty) => {
        common_traits!($wrapper, crate::$inner::ALGORITHM.name());
        hash_traits!($wrapper, $collision_resistance);

        impl ExtendableOutput for $wrapper {
            type Reader = $reader;

            #[inline]
            fn finalize_xof(self) -> $reader {
                $reader(self.inner.finalize_custom_xof(self.customization()))
            }
        }

        impl ExtendableOutputReset for $wrapper {
            fn finalize_xof_reset(&mut self) -> $reader {
                let reader = $reader(self.inner.finalize_custom_xof(self.customization()));
                self.inner.reset();
                reader
            }
        }
    };
}

macro_rules! plain {
    ($name:ident, $reader:ident, $collision_resistance:ty) => {
        #[doc = concat!("[`crate::", stringify!($name), "`] with no customization string.")]
        #[derive(Clone, Default)]
        pub struct $name {
            inner: crate::$name,
        }

        impl $name {
            fn customization(&self) -> &[u8] {
                &[]
            }
        }

        xof_traits!($name, $name, $reader, $collision_resistance);
        serializable!($name);

        #[doc = concat!("The output of [`", stringify!($name), "`].")]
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
        turboshake::impl_rng!($reader);
    };
}

plain!(Kt128, Kt128Reader, U16);
plain!(Kt256, Kt256Reader, U32);
plain!(M14, M14Reader, U32);

macro_rules! borrowing {
    ($name:ident, $inner:ident, $reader:ident, $collision_resistance:ty) => {
        #[doc = concat!("[`", stringify!($inner), "`] with a borrowed customization string.")]
        #[derive(Clone, Default)]
        pub struct $name<'a> {
            inner: crate::$inner,
            customization: &'a [u8],
        }

        impl<'a> $name<'a> {
            /// A hasher with an empty message. Resetting it keeps `customization`.
            #[must_use]
            pub fn new_customized(customization: &'a [u8]) -> Self {
                Self { inner: crate::$inner::new(), customization }
            }

            fn customization(&self) -> &[u8] {
                self.customization
            }
        }

        xof_traits!($name<'_>, $inner, $reader, $collision_resistance);
    };
}

borrowing!(CustomRefKt128, Kt128, Kt128Reader, U16);
borrowing!(CustomRefKt256, Kt256, Kt256Reader, U32);

#[cfg(feature = "alloc")]
macro_rules! owning {
    ($name:ident, $inner:ident, $reader:ident, $collision_resistance:ty) => {
        #[doc = concat!("[`", stringify!($inner), "`] with its own copy of a customization string.")]
        ///
        /// Make one with [`digest::CustomizedInit`]. Resetting it keeps the string.
        #[derive(Clone, Default)]
        pub struct $name {
            inner: crate::$inner,
            customization: alloc::vec::Vec<u8>,
        }

        impl $name {
            fn customization(&self) -> &[u8] {
                &self.customization
            }
        }

        impl digest::CustomizedInit for $name {
            fn new_customized(customization: &[u8]) -> Self {
                Self { inner: crate::$inner::new(), customization: customization.into() }
            }
        }

        impl Drop for $name {
            fn drop(&mut self) {
                #[cfg(feature = "zeroize")]
                zeroize::Zeroize::zeroize(&mut self.customization);
            }
        }

        xof_traits!($name, $inner, $reader, $collision_resistance);
    };
}

#[cfg(feature = "alloc")]
owning!(CustomKt128, Kt128, Kt128Reader, U16);
#[cfg(feature = "alloc")]
owning!(CustomKt256, Kt256, Kt256Reader, U32);

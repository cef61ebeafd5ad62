//! Readers as generators for `rand_core`.

/// Implements the traits on a reader that wraps, as its field 0, something with a `squeeze`.
#[doc(hidden)]
#[macro_export]
macro_rules! impl_rng {
    ($reader:ty) => {
        /// Gives the next bytes of the output, and reads a word from them in little-endian order.
        impl $crate::rand_core::TryRng for $reader {
            type Error = core::convert::Infallible;

            fn try_next_u32(&mut self) -> Result<u32, Self::Error> {
                let mut bytes = [0; 4];
                self.try_fill_bytes(&mut bytes).map(|()| u32::from_le_bytes(bytes))
            }

            fn try_next_u64(&mut self) -> Result<u64, Self::Error> {
                let mut bytes = [0; 8];
                self.try_fill_bytes(&mut bytes).map(|()| u64::from_le_bytes(bytes))
            }

            fn try_fill_bytes(&mut self, output: &mut [u8]) -> Result<(), Self::Error> {
                self.0.squeeze(output);
                Ok(())
            }
        }

        /// The output is only as hard to predict as the input, so that must hold a secret seed.
        /// Whoever learns the reader's state can also work out its earlier output.
        impl $crate::rand_core::TryCryptoRng for $reader {}
    };
}

impl_rng!(crate::Reader);

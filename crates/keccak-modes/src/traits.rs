//! The traits that every state, and every hasher, has.

/// `Debug` that shows only a name, and `ZeroizeOnDrop`, for a type whose fields wipe themselves.
macro_rules! secret_state {
    ($name:ident $(<$(const $parameter:ident: $kind:ty),+>)?, $($title:tt)+) => {
        impl$(<$(const $parameter: $kind),+>)? core::fmt::Debug for $name$(<$($parameter),+>)? {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                write!(f, "{} {{ .. }}", format_args!($($title)+))
            }
        }

        #[cfg(feature = "zeroize")]
        impl$(<$(const $parameter: $kind),+>)? zeroize::ZeroizeOnDrop for $name$(<$($parameter),+>)? {}
    };
}

/// [`secret_state`], and `io::Write` by the type's `update`.
macro_rules! hasher {
    ($name:ident<$(const $parameter:ident: $kind:ty),+>, $($title:tt)+) => {
        secret_state!($name<$(const $parameter: $kind),+>, $($title)+);

        /// Every write takes all its bytes, and none fails.
        #[cfg(feature = "std")]
        impl<$(const $parameter: $kind),+> std::io::Write for $name<$($parameter),+> {
            fn write(&mut self, input: &[u8]) -> std::io::Result<usize> {
                self.update(input);
                Ok(input.len())
            }

            fn flush(&mut self) -> std::io::Result<()> {
                Ok(())
            }
        }
    };
}

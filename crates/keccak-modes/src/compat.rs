//! The traits of RustCrypto and `rand_core`, on types named as in RustCrypto's crates.
//!
//! Use these for code that is generic over those traits, or to move from `sha3`, `shake` or `cshake`
//! by changing an import. The hashers and ciphers are wrappers, because the traits' methods would
//! clash with the main types' own.
//!
//! | Feature | trait | types |
//! |---|---|---|
//! | `digest` | `Digest` | `Sha3_224` to `Sha3_512`, `Keccak224` to `Keccak512` |
//! | `digest` | `ExtendableOutput` | `Shake128`, `Shake256`, `CShake128`, `CShake256` |
//! | `digest` | `Mac` | `Kmac128`, `Kmac256` |
//! | `rand_core` | `CryptoRng`, `SeedableRng` | `Prg128`, `Prg256` |
//! | `aead`, with `ketje` or `keyak` | `AeadInOut`; with `alloc`, `Aead` | `KetjeJr` to `KetjeMajor`, `RiverKeyak` to `LunarKeyak` |

/// Declares a module and re-exports its items, both under one condition.
macro_rules! part {
    ($module:ident if $condition:meta) => {
        #[cfg($condition)]
        mod $module;
        #[cfg($condition)]
        #[cfg_attr(docsrs, doc(cfg($condition)))]
        pub use self::$module::*;
    };
}

part!(ciphers if all(feature = "aead", any(feature = "ketje", feature = "keyak")));
part!(hashers if feature = "digest");
part!(rng if feature = "rand_core");

//! SHA-3 and the other standard functions on the Keccak-p permutations.
//!
//! | To | use |
//! |---|---|
//! | hash as FIPS 202 does | [`Sha3_224`], [`Sha3_256`], [`Sha3_384`], [`Sha3_512`] |
//! | hash as Ethereum does | [`Keccak256`]; also [`Keccak224`], [`Keccak384`], [`Keccak512`] |
//! | expand a seed to any length | [`Shake128`], [`Shake256`] |
//! | do that under a name of your own | [`CShake128`], [`CShake256`] |
//! | authenticate a message, or derive a key | [`Kmac128`], [`Kmac256`] |
//! | hash a list of strings without ambiguity | [`TupleHash128`], [`TupleHash256`] |
//! | hash a long message with SIMD and threads | [`ParallelHash128`], [`ParallelHash256`] |
//! | generate random bytes from a seed | [`Prg128`], [`Prg256`] |
//!
//! ```
//! use keccak_modes::Sha3_256;
//!
//! let digest = Sha3_256::hash(b"abc");
//! assert_eq!(digest, Sha3_256::new().update(b"a").update(b"bc").finalize());
//! assert!(digest.to_string().starts_with("3a985da7"));
//! ```
//!
//! When two or more messages are at hand, [`Sha3::hash_many`] and [`Shake::hash_each`] are several
//! times faster than a loop. Where the choice of function is yours, `kangarootwelve` is faster still.
//!
//! No branch or memory index depends on a message, a key or a seed. The crate has no FIPS validation.
//!
//! # Features
//!
//! | Feature | adds |
//! |---|---|
//! | `std` (default) | `io::Write` for the hashers and `io::Read` for [`Reader`]; implies `alloc` |
//! | `alloc` | a buffer with which ParallelHash uses SIMD on small updates too |
//! | `rayon` | `update_rayon` for ParallelHash, and `hash_many_rayon` |
//! | `zeroize` | every state is wiped when dropped; KMAC, the generator and the ciphers wipe the stack that they used |
//! | `digest` | RustCrypto's hash and MAC traits and type names, in `compat` |
//! | `rand_core` | that crate's traits for [`Prg`] |
//! | `serde` | that crate's traits for [`Hash`](struct@Hash) |
//! | `ketje`, `keyak` | two authenticated ciphers that their designers have retired |
//! | `aead` | RustCrypto's traits for those ciphers, in `compat` |
//!
//! `zeroize` cannot reach the copies that a move leaves in your code, nor registers. The functions
//! that take no key do not wipe the stack, even if their input is secret.

#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "std")]
extern crate std;

#[macro_use]
mod traits;

#[cfg(any(feature = "ketje", feature = "keyak"))]
mod cipher;
#[cfg(any(feature = "digest", feature = "rand_core", feature = "aead"))]
#[cfg_attr(docsrs, doc(cfg(any(feature = "digest", feature = "rand_core", feature = "aead"))))]
pub mod compat;
mod hash;
#[cfg(feature = "ketje")]
#[cfg_attr(docsrs, doc(cfg(feature = "ketje")))]
pub mod ketje;
#[cfg(feature = "keyak")]
#[cfg_attr(docsrs, doc(cfg(feature = "keyak")))]
pub mod keyak;
mod prg;
mod reader;
#[cfg(feature = "serde")]
mod serde;
mod sha3;
mod shake;
mod sp800_185;
#[cfg(any(feature = "ketje", feature = "keyak"))]
mod states;

pub use hash::{Hash, ParseHashError};
pub use keccak_p::Backend;
#[doc(inline)]
pub use keccak_sponge::internal::hex::Hex;
pub use prg::{Prg, Prg128, Prg256};
pub use reader::{Reader, Readers};
pub use sha3::{
    Keccak224, Keccak256, Keccak384, Keccak512, Sha3, Sha3_224, Sha3_256, Sha3_384, Sha3_512,
};
pub use shake::{Shake, Shake128, Shake256};
pub use sp800_185::cshake::{CShake, CShake128, CShake256};
pub use sp800_185::kmac::{Kmac, Kmac128, Kmac256, VerifyError};
pub use sp800_185::parallel_hash::{ParallelHash, ParallelHash128, ParallelHash256, ZeroBlockSize};
pub use sp800_185::tuple_hash::{TupleHash, TupleHash128, TupleHash256};

/// The rate in bytes of the functions whose names end in `strength`. The capacity is twice that many
/// bits. In a constant, it keeps any other strength from compiling.
const fn rate(strength: usize) -> usize {
    assert!(matches!(strength, 128 | 256), "the strength must be 128 or 256");
    200 - strength / 4
}

/// Wipes a secret that is about to go out of scope, if the `zeroize` feature is on.
#[inline]
#[allow(dead_code, reason = "only some of the features need it")]
fn wipe(_secret: &mut [u8]) {
    #[cfg(feature = "zeroize")]
    zeroize::Zeroize::zeroize(_secret);
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

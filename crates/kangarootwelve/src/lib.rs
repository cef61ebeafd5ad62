//! KangarooTwelve, the fast hash and extendable-output function of [RFC 9861].
//!
//! ```
//! use kangarootwelve::{Kt128, kt128};
//!
//! let digest = kt128(b"message");
//! println!("{digest}");
//!
//! let mut hasher = Kt128::new();
//! hasher.update(b"mes").update(b"sage");
//! assert_eq!(hasher.finalize(), digest);
//!
//! let mut long_output = [0; 1000];
//! Kt128::hash(b"message", b"my protocol, version 1").squeeze(&mut long_output);
//! ```
//!
//! | To | use |
//! |---|---|
//! | hash with 128 bits of security | [`kt128`], [`Kt128`] |
//! | hash with 256 bits of security | [`kt256`], [`Kt256`]; or [`m14`], [`M14`] for two more rounds |
//! | hash many short messages | [`Kt::hash_many`] |
//! | hash a file on all cores | `Kt::update_file_rayon` |
//! | choose the algorithm at run time | [`Algorithm`], [`AnyHasher`], [`AnyHopMac`] |
//! | authenticate with a key | [`HopMac128`], [`HopMac256`] |
//! | stop, and resume after a restart | [`Kt::export_state`] |
//! | verify any range of a file against its digest | [`index`] |
//! | share one hash among machines | [`leaves`] |
//!
//! A hasher sees only the bytes, not where one update ends: `update(b"ab").update(b"c")` equals
//! `update(b"a").update(b"bc")`. To hash several fields, or derive a key from them, put each one's
//! length before it.
//!
//! # Features
//!
//! | Feature | adds |
//! |---|---|
//! | `std` (default) | `update_reader`, `io::Write` for hashers, `io::Read` for [`Reader`]; implies `alloc` |
//! | `alloc` | a staging buffer, so that small updates run at SIMD speed; `index::IndexBuilder` |
//! | `rayon` | the methods that end in `_rayon`, on all cores, and `FileWatch`; implies `std` |
//! | `digest` | the `compat` module, with RustCrypto's traits and type names |
//! | `rand_core` | the readers as that crate's `Rng` and `CryptoRng` |
//! | `serde` | [`Hash`](struct@Hash) as hex in readable formats, and as bytes in others |
//! | `zeroize` | hashers, readers, saved states, buffers and keys are wiped when dropped; HopMAC wipes the stack that it used |
//!
//! With no features nothing allocates, a hasher takes at most 512 bytes, and HopMAC at most 1 KiB.
//!
//! `zeroize` cannot reach the copies that a move leaves in your code, nor registers. The functions
//! that take no key do not wipe the stack, even if their input is secret. A [`Hash`](struct@Hash) is
//! `Copy`, so it is wiped only when you call `zeroize` on it.
//!
//! [RFC 9861]: https://www.rfc-editor.org/rfc/rfc9861

#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

#[cfg(feature = "std")]
mod absorb;
mod algorithm;
mod any;
#[cfg(feature = "digest")]
#[cfg_attr(docsrs, doc(cfg(feature = "digest")))]
pub mod compat;
#[cfg(feature = "rayon")]
mod file;
mod hash;
mod hasher;
mod hopmac;
pub mod index;
#[doc(hidden)]
pub mod internal;
#[cfg(feature = "std")]
mod io;
pub mod leaves;
mod length;
mod many;
mod part;
mod saved;
#[cfg(feature = "serde")]
mod serde;
#[cfg(feature = "rayon")]
mod sink;
#[cfg(feature = "rayon")]
mod threads;
mod tree;

pub use algorithm::{Algorithm, ParseAlgorithmError, Unsupported};
pub use any::{AnyHasher, AnyHopMac};
#[cfg(feature = "rayon")]
pub use file::{FileChanged, FileWatch};
pub use hash::{Hash, ParseHashError};
pub use hasher::{KT128, KT256, Kt, Kt128, Kt256, M14, kt128, kt256, m14};
pub use hopmac::{HopMac, HopMac128, HopMac256, VerifyError};
#[doc(inline)]
pub use keccak_sponge::internal::hex::Hex;
#[cfg(feature = "rand_core")]
#[cfg_attr(docsrs, doc(cfg(feature = "rand_core")))]
pub use turboshake::rand_core;
pub use turboshake::{Backend, Domain, ImportError, Reader, SavedState};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

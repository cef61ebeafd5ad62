//! TurboSHAKE128 and TurboSHAKE256, the extendable-output functions of [RFC 9861].
//!
//! TurboSHAKE is SHAKE with 12 rounds in place of 24, and so about twice as fast. Use it where a
//! protocol names it, or to expand seeds. For long messages `kangarootwelve` is several times faster.
//!
//! ```
//! use turboshake::{Domain, TurboShake128};
//!
//! let mut at_once = [0; 32];
//! TurboShake128::hash(b"message", Domain::DEFAULT).squeeze(&mut at_once);
//!
//! let mut in_pieces = [0; 32];
//! let mut hasher = TurboShake128::new();
//! hasher.update(b"mes").update(b"sage");
//! hasher.finalize_xof().squeeze(&mut in_pieces);
//!
//! assert_eq!(at_once, in_pieces);
//! ```
//!
//! # Features
//!
//! | Feature | adds |
//! |---|---|
//! | `std` (default) | `io::Write` for the hashers and `io::Read` for [`Reader`]; implies `alloc` |
//! | `digest` | the `compat` module, with RustCrypto's traits and type names |
//! | `alloc` | with `digest`, the traits' methods that return a `Box` |
//! | `rand_core` | the readers as that crate's `Rng` and `CryptoRng` |
//! | `zeroize` | hashers, readers and saved states are wiped when dropped |
//!
//! Nothing but those `Box` methods allocates. `zeroize` cannot reach the copies that a move leaves
//! behind, nor registers and what the compiler spills from them to the stack.
//!
//! [RFC 9861]: https://www.rfc-editor.org/rfc/rfc9861

#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "std")]
extern crate std;

#[cfg(feature = "digest")]
pub mod compat;
mod domain;
mod hasher;
#[doc(hidden)]
pub mod internal;
mod reader;
#[cfg(feature = "rand_core")]
mod rng;
mod saved;

pub use domain::{Domain, InvalidDomain};
pub use hasher::{TurboShake, TurboShake128, TurboShake256};
pub use keccak_sponge::Backend;
#[cfg(feature = "rand_core")]
pub use rand_core;
pub use reader::{Reader, Readers};
pub use saved::{ImportError, SavedState};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

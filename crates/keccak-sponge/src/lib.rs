//! The sponge and duplex constructions on the Keccak-p permutations, with any parameters.
//!
//! This is a building block, for a function that no other crate names. To hash, use
//! `kangarootwelve`, `turboshake` or `keccak-modes`, which are built on it.
//!
//! | To | use |
//! |---|---|
//! | absorb a message, and then squeeze any amount of output | [`Sponge`] |
//! | alternate blocks of input and output | [`Duplex`] |
//!
//! ```
//! use keccak_sponge::{Sponge, Suffix};
//!
//! // Keccak-f[800], with a rate of 68 bytes and so a capacity of 256 bits.
//! let mut output = [0; 32];
//! let mut sponge = Sponge::<800>::new(68, 22)?;
//! sponge.update(b"message").finalize_xof(Suffix::new(0x01)?).squeeze(&mut output);
//! # Ok::<(), keccak_sponge::ParameterError>(())
//! ```
//!
//! # Features
//!
//! | Feature | adds |
//! |---|---|
//! | `std` (default) | `io::Write` for [`Sponge`] and `io::Read` for [`SpongeReader`]; implies `alloc` |
//! | `zeroize` | states are wiped when dropped |
//! | `alloc`, `rayon` | buffers and threads for the crates above; nothing here uses them |

#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod dead_stack;
mod duplex;
mod error;
#[doc(hidden)]
pub mod internal;
mod sponge;
mod suffix;
mod widths;

pub use duplex::Duplex;
pub use error::ParameterError;
pub use keccak_p::Backend;
pub use sponge::{Sponge, SpongeReader};
pub use suffix::Suffix;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

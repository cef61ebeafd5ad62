//! The Keccak-p permutations of FIPS 202, for one state or for several side by side.
//!
//! This is a building block. To hash, use the `kangarootwelve` or `turboshake` crate.
//!
//! | To | use |
//! |---|---|
//! | permute an array of lanes | [`p1600`], [`p800`], [`p400`], [`p200`] |
//! | permute several arrays at once | [`p1600_x2`], [`p1600_x4`], [`p1600_x8`] |
//! | build a mode on bytes | [`State`] |
//! | run that mode on several inputs at once | [`States`] |
//! | see or choose the code that runs | [`Backend`] |
//!
//! ```
//! // Keccak-f[1600] is Keccak-p[1600, 24].
//! let mut state = [0; 25];
//! keccak_p::p1600(&mut state, 24);
//! assert_eq!(state[0], 0xF125_8F79_40E1_DDE7);
//! ```
//!
//! The fastest code for the CPU is chosen at run time, with no compiler flags. No branch or memory
//! index depends on the contents of a state. The crate needs neither `std` nor an allocator. With
//! the `zeroize` feature, [`State`] and [`States`] are wiped when dropped.

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

mod backend;
mod bit_interleaving;
mod bytes;
#[doc(hidden)]
pub mod internal;
mod kernel;
mod lane;
mod optimisation;
mod permutations;
mod rate;
mod round;
mod state;
mod states;
mod storage;
mod upcoming;
mod vector;

pub use backend::Backend;
pub use permutations::{p200, p400, p800, p1600, p1600_x2, p1600_x4, p1600_x8};
pub use state::State;
pub use states::States;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

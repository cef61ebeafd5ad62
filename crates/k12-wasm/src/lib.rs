//! The WebAssembly half of the `k12-wasm` npm package. The code in `js/` is its only caller.
//!
//! Bytes cross the boundary in a [`Window`], so that a call neither allocates nor needs memory in
//! proportion to its input. A panic would end as a trap that leaves objects borrowed for good, so
//! the caller checks every length and option first, and asks [`has_room`] before it makes an object.
//!
//! Each entry point of the package has a module of its own. Two have the same classes, and differ in
//! `family`: the algorithms of `k12.rs`, or with the `sha3` feature those of `sha3.rs`. With the
//! `ranges` feature the module has an index, and no hashers.

#![cfg_attr(all(feature = "standalone", target_arch = "wasm32"), no_std)]
#![forbid(unsafe_code)]
#![allow(missing_debug_implementations, reason = "no Rust code uses these types")]

extern crate alloc;

#[cfg(not(feature = "ranges"))]
#[cfg_attr(not(feature = "sha3"), path = "k12.rs")]
#[cfg_attr(feature = "sha3", path = "sha3.rs")]
mod family;
#[cfg(not(feature = "ranges"))]
mod hasher;
#[cfg(feature = "ranges")]
mod index;
mod memory;
#[cfg(not(feature = "ranges"))]
mod one_shot;
#[cfg(all(feature = "standalone", target_arch = "wasm32"))]
mod runtime;
mod window;

use wasm_bindgen::prelude::wasm_bindgen;

#[cfg(not(feature = "ranges"))]
pub use hasher::{Hasher, Reader};
#[cfg(feature = "ranges")]
pub use index::Index;
pub use memory::has_room;
pub use window::Window;

/// Whether this module hashes with SIMD.
#[wasm_bindgen(js_name = usesSimd)]
pub fn uses_simd() -> bool {
    kangarootwelve::Backend::detect().name() == "simd128"
}

//! The WebAssembly half of the `k12-wasm` npm package. The code in `js/` is its only caller.
//!
//! Bytes cross the boundary in a [`Window`], so that a call neither allocates nor needs memory in
//! proportion to its input. A panic would end as a trap that leaves objects borrowed for good, so
//! the caller checks every length and domain byte first, and all else that can fail is a `Result`.

#![cfg_attr(all(feature = "standalone", target_arch = "wasm32"), no_std)]
#![forbid(unsafe_code)]

extern crate alloc;

mod hasher;
#[cfg(all(feature = "standalone", target_arch = "wasm32"))]
mod runtime;
mod window;

use kangarootwelve::Backend;
use wasm_bindgen::prelude::wasm_bindgen;

pub use hasher::{Hasher, Reader};
pub use window::Window;

/// A hash function or MAC.
#[wasm_bindgen]
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Algorithm {
    Kt128,
    Kt256,
    M14,
    TurboShake128,
    TurboShake256,
    HopMac128,
    HopMac256,
}

/// Whether this module hashes with SIMD.
#[wasm_bindgen(js_name = usesSimd)]
pub fn uses_simd() -> bool {
    Backend::detect().name() == "simd128"
}

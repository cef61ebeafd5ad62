//! One hasher type for every algorithm, so that JavaScript needs one set of calls.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::family::{self, State};
use crate::{Window, memory};

/// An incremental hasher. A method that takes a window and a length reads that many of its bytes.
#[wasm_bindgen]
pub struct Hasher(pub(crate) State);

#[wasm_bindgen]
impl Hasher {
    /// A hasher with an empty message.
    pub fn create(algorithm: usize, domain: u8) -> Self {
        Self(State::new(algorithm, domain))
    }

    /// An independent copy.
    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    /// Appends to the message.
    pub fn update(&mut self, window: &Window, len: usize) {
        self.0.update(&window.bytes[..len]);
        // It may have allocated a staging buffer.
        memory::grow_ahead();
    }

    /// The length of the message so far. It is exact up to 8 PiB.
    pub fn count(&self) -> f64 {
        self.0.count() as f64
    }

    /// Forgets the message.
    pub fn reset(&mut self) {
        self.0.reset();
    }

    /// Replaces the customization string in `window` by `output_len` bytes of output.
    pub fn digest(&self, window: &mut Window, custom_len: usize, output_len: usize) {
        self.0.finalize(&window.bytes[..custom_len]).squeeze(&mut window.bytes[..output_len]);
    }

    /// Output of any length, for the customization string in `window`.
    pub fn reader(&self, window: &Window, custom_len: usize) -> Reader {
        Reader(self.0.finalize(&window.bytes[..custom_len]))
    }
}

/// The endless output of a finished hash.
#[wasm_bindgen]
pub struct Reader(family::Output);

#[wasm_bindgen]
impl Reader {
    /// Writes the next `len` bytes to `window`.
    pub fn squeeze(&mut self, window: &mut Window, len: usize) {
        self.0.squeeze(&mut window.bytes[..len]);
    }
}

//! Memory that both sides read and write.

use alloc::vec::Vec;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::memory;

/// A buffer that JavaScript fills before a call and reads after it.
#[wasm_bindgen]
pub struct Window {
    pub(crate) bytes: Vec<u8>,
}

#[wasm_bindgen]
impl Window {
    /// A window of `len` bytes, unless memory has run out.
    pub fn create(len: usize) -> Option<Self> {
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(len).ok()?;
        bytes.resize(len, 0);
        memory::has_room().then_some(Self { bytes })
    }

    /// Where the bytes are in the module's memory. They never move.
    pub fn address(&mut self) -> *mut u8 {
        self.bytes.as_mut_ptr()
    }
}

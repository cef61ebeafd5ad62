//! Hashes messages that fit a window, with no hasher.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Window, family};

/// How many messages go to the library at once. Their addresses wait on the stack.
pub(crate) const GROUP_LEN: usize = 64;

#[wasm_bindgen]
impl Window {
    /// Replaces a message, and the customization string after it, by `output_len` bytes of output.
    pub fn hash(
        &mut self,
        algorithm: usize,
        domain: u8,
        message_len: usize,
        custom_len: usize,
        output_len: usize,
    ) {
        let (message, custom) = self.bytes[..message_len + custom_len].split_at(message_len);
        family::hash(algorithm, domain, message, custom).squeeze(&mut self.bytes[..output_len]);
    }

    /// From `start` to `end` are a customization string and then messages, each after its length
    /// as a little-endian `u16`. Writes `output_len` bytes for each, from the window's first byte.
    #[wasm_bindgen(js_name = hashMany)]
    pub fn hash_many(
        &mut self,
        algorithm: usize,
        domain: u8,
        start: usize,
        end: usize,
        custom_len: usize,
        output_len: usize,
    ) {
        let (mut free, input) = self.bytes[..end].split_at_mut(start);
        let (custom, mut rest) = input.split_at(custom_len);
        while !rest.is_empty() && output_len > 0 {
            let mut messages = [&[][..]; GROUP_LEN];
            let mut count = 0;
            while let ([low, high, after @ ..], ..GROUP_LEN) = (rest, count) {
                (messages[count], rest) = after.split_at(u16::from_le_bytes([*low, *high]).into());
                count += 1;
            }
            let outputs;
            (outputs, free) = free.split_at_mut(count * output_len);
            family::hash_many(algorithm, domain, &messages[..count], custom, outputs, output_len);
        }
    }
}

/// Cuts `outputs` into pieces of `len` bytes, of which there are at most a group.
pub(crate) fn split(outputs: &mut [u8], len: usize) -> [&mut [u8]; GROUP_LEN] {
    let mut pieces = outputs.chunks_exact_mut(len);
    core::array::from_fn(|_| pieces.next().unwrap_or_default())
}

//! The class of `k12-wasm/ranges`. Offsets are `f64`, as JavaScript has them, and exact up to 8 PiB.

use alloc::string::{String, ToString};
use core::ops::Range;

use kangarootwelve::Algorithm;
use kangarootwelve::index;
use kangarootwelve::internal::DamagedRun;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Window, memory};

/// An index that has been checked. It has its own copy of the bytes, which JavaScript cannot change.
#[wasm_bindgen]
pub struct Index {
    index: index::Index<'static>,
    /// A run of wrong chunks may go on in the next window.
    run: DamagedRun,
}

#[wasm_bindgen]
impl Index {
    /// Opens the index in `window`, which a digest and a customization string follow. If that fails, it
    /// writes the reason there instead, with a zero byte after it.
    pub fn open(
        window: &mut Window,
        algorithm: usize,
        stored_len: usize,
        digest_len: usize,
        custom_len: usize,
    ) -> Option<Self> {
        let (stored, rest) = window.bytes.split_at(stored_len);
        let (digest, custom) = rest[..digest_len + custom_len].split_at(digest_len);
        let reason: String =
            match index::Index::open(stored, Algorithm::ALL[algorithm], digest, custom) {
                Ok(index) if memory::can_allocate(stored_len + memory::ROOM) => {
                    return Some(Self { index: index.into_owned(), run: DamagedRun::default() });
                }
                Ok(_) => {
                    "the WebAssembly memory is full: free() the indexes that are finished".into()
                }
                Err(error) => error.to_string(),
            };
        window.bytes[..reason.len()].copy_from_slice(reason.as_bytes());
        window.bytes[reason.len()] = 0;
        None
    }

    /// The length of the file.
    #[wasm_bindgen(js_name = fileLength)]
    pub fn file_len(&self) -> f64 {
        self.index.file_len() as f64
    }

    /// Writes to `window` the whole chunks that hold these bytes.
    pub fn cover(&self, window: &mut Window, start: f64, end: f64) {
        write_range(window, self.index.cover(start as u64..end as u64));
    }

    /// Checks the whole chunks in `window`. If a run of wrong chunks ends, it writes that there and
    /// returns false. The caller gives the windows in order, up to the last or to one that fails.
    pub fn verify(&mut self, window: &mut Window, offset: f64, len: usize, is_last: bool) -> bool {
        let ended = self.index.find_damage(offset as u64, &window.bytes[..len], &mut self.run);
        let damaged = if is_last && ended.is_none() { self.run.end() } else { ended };
        let Some(range) = damaged else { return true };
        write_range(window, range);
        false
    }
}

/// Writes the start and the end, as little-endian `f64`.
fn write_range(window: &mut Window, range: Range<u64>) {
    let ends = [range.start, range.end].map(|offset| (offset as f64).to_le_bytes());
    window.bytes[..16].copy_from_slice(ends.as_flattened());
}

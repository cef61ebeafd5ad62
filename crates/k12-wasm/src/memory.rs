//! Keeps allocation cheap, and tells JavaScript before it would fail.

use alloc::vec::Vec;
use core::hint::black_box;
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use wasm_bindgen::prelude::wasm_bindgen;

/// More than a hasher with its staging buffer.
pub(crate) const ROOM: usize = 32 * 1024;

const PAGE_LEN: usize = 64 * 1024;

/// Whether another hasher or reader fits in memory. Making one that does not would trap.
#[wasm_bindgen(js_name = hasRoom)]
pub fn has_room() -> bool {
    grow_ahead();
    can_allocate(ROOM)
}

/// If the memory has grown, grows it by an eighth more.
///
/// The allocator asks only for the pages that it needs, and each request costs the engine time in
/// proportion to the whole memory. Left alone, that makes many small allocations quadratic.
pub(crate) fn grow_ahead() {
    static SEEN: AtomicUsize = AtomicUsize::new(0);
    if SEEN.load(Relaxed) != pages() {
        let mut ahead = pages() * (PAGE_LEN / 8);
        while ahead > ROOM && !can_allocate(ahead) {
            ahead /= 2;
        }
        SEEN.store(pages(), Relaxed);
    }
}

/// The allocator keeps the pages that it takes for this.
pub(crate) fn can_allocate(len: usize) -> bool {
    let mut bytes = Vec::<u8>::new();
    let result = bytes.try_reserve_exact(len);
    // Without `black_box`, an allocation that nothing uses is optimised away.
    black_box(bytes);
    result.is_ok()
}

fn pages() -> usize {
    #[cfg(target_arch = "wasm32")]
    return core::arch::wasm32::memory_size::<0>();
    // Other targets only check this crate.
    #[cfg(not(target_arch = "wasm32"))]
    0
}

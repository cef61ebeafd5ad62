//! An allocator that reports what the current thread allocates and frees.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

/// A block of this size is a buffer, and a smaller one is a boxed value.
const BUFFER_LEN: usize = 4096;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Report {
    pub(crate) allocations: usize,
    pub(crate) allocated_bytes: usize,
    pub(crate) freed_buffers: usize,
    pub(crate) nonzero_in_freed_buffers: usize,
    pub(crate) nonzero_in_freed_values: usize,
}

thread_local! {
    static REPORT: Cell<Option<Report>> = const { Cell::new(None) };
    static IS_EXHAUSTED: Cell<bool> = const { Cell::new(false) };
}

pub(crate) fn watch(action: impl FnOnce()) -> Report {
    REPORT.set(Some(Report::default()));
    action();
    REPORT.take().unwrap()
}

/// Runs `action` with every allocation failing.
pub(crate) fn without_memory(action: impl FnOnce()) {
    IS_EXHAUSTED.set(true);
    action();
    IS_EXHAUSTED.set(false);
}

struct Spy;

#[global_allocator]
static SPY: Spy = Spy;

// SAFETY: each block comes from `System`, and goes back to it with the same layout.
unsafe impl GlobalAlloc for Spy {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if IS_EXHAUSTED.get() {
            return std::ptr::null_mut();
        }
        if let Some(mut report) = REPORT.get() {
            report.allocations += 1;
            report.allocated_bytes += layout.size();
            REPORT.set(Some(report));
        }
        // SAFETY: the caller vouches for the layout.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if let Some(mut report) = REPORT.get() {
            // SAFETY: the block is still allocated. It may hold padding, which Rust gives no way to
            // read: a volatile read keeps the compiler from assuming anything about it.
            let is_nonzero = |&index: &usize| unsafe { block.add(index).read_volatile() != 0 };
            let nonzero = (0..layout.size()).filter(is_nonzero).count();
            if layout.size() >= BUFFER_LEN {
                report.freed_buffers += 1;
                report.nonzero_in_freed_buffers += nonzero;
            } else {
                report.nonzero_in_freed_values += nonzero;
            }
            REPORT.set(Some(report));
        }
        // SAFETY: the caller vouches that the block came from `alloc` with this layout.
        unsafe { System.dealloc(block, layout) }
    }
}

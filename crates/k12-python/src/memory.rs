//! Turns a lack of memory into `MemoryError`, where Rust would end the process.
//!
//! Memory whose size the user decides is asked for in a way that can fail, as by [`make_room`].
//!
//! That cannot be done for the small allocations in `Box`, `pyo3`, rayon and the library's readers. So some
//! memory is set aside. When the system refuses a small allocation, the allocator frees a spare block and
//! tries again, and the call can finish. The next call that needs memory must first [`refill`] the spares, and
//! that is where the error is raised.

mod pages;

use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr;
use std::sync::atomic::Ordering::{AcqRel, Relaxed};
use std::sync::atomic::{AtomicBool, AtomicPtr};

use pyo3::ffi;
use pyo3::prelude::*;

/// It is larger than any allocation that cannot fail. Nothing is written to it, so it takes only addresses.
const BLOCK_LEN: usize = 1 << 20;

/// The most that one call needs is 8 MiB, for the buffers of the threads that read a file.
static SPARES: [AtomicPtr<u8>; 12] = [const { AtomicPtr::new(ptr::null_mut()) }; _];

static NEEDS_REFILL: AtomicBool = AtomicBool::new(true);

/// Call it before any allocation that outlasts the call, and before long work.
#[inline]
pub(crate) fn refill(py: Python<'_>) -> PyResult<()> {
    if NEEDS_REFILL.load(Relaxed) { allocate_spares(py) } else { Ok(()) }
}

/// Only the holder of the GIL fills a place, so one that it finds empty stays empty until then.
#[cold]
fn allocate_spares(py: Python<'_>) -> PyResult<()> {
    NEEDS_REFILL.swap(false, AcqRel);
    for spare in SPARES.iter().filter(|spare| spare.load(Relaxed).is_null()) {
        let block = pages::allocate(BLOCK_LEN);
        if block.is_null() {
            NEEDS_REFILL.store(true, Relaxed);
            return Err(error(py));
        }
        spare.swap(block, AcqRel);
    }
    Ok(())
}

/// Says whether there was one left.
#[cold]
fn free_a_spare() -> bool {
    for spare in &SPARES {
        let block = spare.swap(ptr::null_mut(), AcqRel);
        if !block.is_null() {
            NEEDS_REFILL.swap(true, AcqRel);
            // SAFETY: The block was allocated with this length, and the swap has made it ours alone.
            unsafe { pages::free(block, BLOCK_LEN) };
            return true;
        }
    }
    false
}

/// Whether the system could give `len` more bytes just now.
pub(crate) fn is_available(len: usize) -> bool {
    let block = pages::allocate(len);
    if block.is_null() {
        return false;
    }
    // SAFETY: The block was allocated with this length, and nothing else has seen it.
    unsafe { pages::free(block, len) };
    true
}

/// Python keeps some `MemoryError`s ready, so this allocates nothing.
pub(crate) fn error(py: Python<'_>) -> PyErr {
    // SAFETY: The GIL is held.
    unsafe { ffi::PyErr_NoMemory() };
    PyErr::fetch(py)
}

/// Afterwards `count` more items fit in `items`.
#[inline]
pub(crate) fn make_room<T>(py: Python<'_>, items: &mut Vec<T>, count: usize) -> PyResult<()> {
    items.try_reserve(count).map_err(|_| error(py))
}

struct WithSpares;

#[global_allocator]
static ALLOCATOR: WithSpares = WithSpares;

#[inline]
fn with_retries(size: usize, allocate: impl Fn() -> *mut u8) -> *mut u8 {
    loop {
        let memory = allocate();
        if !memory.is_null() || size > BLOCK_LEN || !free_a_spare() {
            return memory;
        }
    }
}

// SAFETY: All memory is `System`'s. A call of it that fails changes nothing, so it may be repeated.
unsafe impl GlobalAlloc for WithSpares {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: Our caller has made the same promises.
        with_retries(layout.size(), || unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: Our caller has made the same promises.
        with_retries(layout.size(), || unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: Our caller has made the same promises.
        with_retries(size, || unsafe { System.realloc(memory, layout, size) })
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: Our caller has made the same promises.
        unsafe { System.dealloc(memory, layout) }
    }
}

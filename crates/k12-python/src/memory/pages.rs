//! Memory that any thread can use again once it is freed.
//!
//! On Unix it is mapped directly, since `malloc` might keep a freed block in a heap that only some threads use.

pub(super) use self::system::{allocate, free};

#[cfg(unix)]
mod system {
    use std::ptr;

    use rustix::mm::{MapFlags, ProtFlags, mmap_anonymous, munmap};

    /// It is null if there is no memory.
    pub(crate) fn allocate(len: usize) -> *mut u8 {
        let access = ProtFlags::READ | ProtFlags::WRITE;
        // SAFETY: The system chooses the address, so no other memory is affected.
        let pages = unsafe { mmap_anonymous(ptr::null_mut(), len, access, MapFlags::PRIVATE) };
        pages.unwrap_or(ptr::null_mut()).cast()
    }

    /// # Safety
    ///
    /// `allocate(len)` must have given `pages`, and they must not be used again.
    pub(crate) unsafe fn free(pages: *mut u8, len: usize) {
        // SAFETY: The caller has promised that this mapping is ours to remove.
        let _ = unsafe { munmap(pages.cast(), len) };
    }
}

#[cfg(not(unix))]
mod system {
    use std::ffi::c_void;

    unsafe extern "C" {
        safe fn malloc(len: usize) -> *mut c_void;
        #[link_name = "free"]
        fn free_block(block: *mut c_void);
    }

    pub(crate) fn allocate(len: usize) -> *mut u8 {
        malloc(len).cast()
    }

    /// # Safety
    ///
    /// As on Unix.
    pub(crate) unsafe fn free(pages: *mut u8, _: usize) {
        // SAFETY: The caller has promised that this block is ours to free.
        unsafe { free_block(pages.cast()) }
    }
}

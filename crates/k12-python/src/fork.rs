//! Notices a fork, after which the child has only the thread that called it.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

static COUNT: AtomicUsize = AtomicUsize::new(0);

/// It is greater in a child than in its parent, and otherwise stays the same.
#[inline]
pub(crate) fn count() -> usize {
    COUNT.load(Relaxed)
}

/// A server that forks from C, such as uWSGI, need not run Python's hooks. So the C library does the counting.
///
/// Each import calls this, and so a fork may be counted more than once.
#[cfg(unix)]
pub(crate) fn start_counting() -> std::io::Result<()> {
    type Hook = Option<extern "C" fn()>;

    unsafe extern "C" {
        fn pthread_atfork(before: Hook, in_parent: Hook, in_child: Hook) -> std::ffi::c_int;
    }

    extern "C" fn in_child() {
        COUNT.fetch_add(1, Relaxed);
    }

    // SAFETY: The hook only adds to an atomic number, which any child may do. Python never unloads its code.
    match unsafe { pthread_atfork(None, None, Some(in_child)) } {
        0 => Ok(()),
        code => Err(std::io::Error::from_raw_os_error(code)),
    }
}

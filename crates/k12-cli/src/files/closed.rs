//! Sees that standard input or output was closed when the program started.
//!
//! Rust's runtime opens `/dev/null` in a closed stream's place before `main`, and we would then
//! print the digest of nothing, or print to nowhere, with success. So this runs before the runtime.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rustix::fd::IntoRawFd;
use rustix::io::{Errno, fcntl_getfd};
use rustix::net::{AddressFamily, SocketType, socket};
use rustix::stdio::{stdin, stdout};

pub(super) static STDIN: AtomicBool = AtomicBool::new(false);
pub(super) static STDOUT: AtomicBool = AtomicBool::new(false);

// SAFETY: the loader calls each pointer in this section once, as a C function, before `main`. `look`
// ignores any arguments, cannot unwind, and needs nothing that Rust's runtime sets up.
#[allow(unsafe_code)]
#[cfg_attr(target_vendor = "apple", unsafe(link_section = "__DATA,__mod_init_func"))]
#[cfg_attr(not(target_vendor = "apple"), unsafe(link_section = ".init_array"))]
#[used]
static BEFORE_MAIN: extern "C" fn() = look;

extern "C" fn look() {
    for (stream, is_closed) in [(stdin(), &STDIN), (stdout(), &STDOUT)] {
        if fcntl_getfd(stream) == Err(Errno::BADF) {
            is_closed.store(true, Relaxed);
            // A new descriptor takes the lowest free number, which is the stream's. Unlike
            // `/dev/null`, a socket that leads nowhere fails under the name `/dev/stdin` too.
            let _ =
                socket(AddressFamily::UNIX, SocketType::STREAM, None).map(IntoRawFd::into_raw_fd);
        }
    }
}

//! No branch or address depends on a message, a key or a tag. scripts/evidence/constant-time.sh runs this.

#![cfg(all(target_arch = "x86_64", target_os = "linux"))]

mod modes;
mod single_step;
mod valgrind;

//! Tests that need another program, or root. `make test-tools` runs them.

mod archive;
mod devices;
mod fuse;
mod git;
mod gpg;
mod guide;
mod mirror;
mod sha3;

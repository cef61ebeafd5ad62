//! Tests that need another program, or root. `make test-tools` runs them.

mod access;
mod archive;
mod devices;
mod fuse;
mod git;
mod gpg;
mod guide;
mod mirror;
mod servers;
mod sha3;

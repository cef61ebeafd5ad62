//! What the libraries do with memory: what they allocate, what they wipe, and what they touch.

mod allocation;
#[cfg(feature = "zeroize")]
mod dead_stack;
#[cfg(unix)]
mod guard_pages;
mod modes;
mod spy;
#[cfg(feature = "zeroize")]
mod wiping;

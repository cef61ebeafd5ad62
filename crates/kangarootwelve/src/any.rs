//! Hashers whose algorithm is chosen at run time.

mod hasher;
mod hopmac;

pub use hasher::AnyHasher;
pub use hopmac::AnyHopMac;

//! `keccak-modes`, and the public constructions of `keccak-sponge`.

mod batches;
mod case;
#[cfg(all(feature = "aead", feature = "digest", feature = "rand_core"))]
mod compat;
mod drive;
mod properties;
mod refusals;
mod sessions;
mod types;
mod vectors;

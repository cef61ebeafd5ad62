//! The libraries' behaviour, topic by topic. One binary links faster than many.

mod any;
mod batches;
mod boundaries;
#[cfg(feature = "digest")]
mod compat;
#[cfg(feature = "rayon")]
mod files;
mod hash;
mod hopmac;
mod index;
#[cfg(feature = "alloc")]
mod index_builder;
#[cfg(feature = "std")]
mod index_reader;
mod leaves;
mod permutations;
#[cfg(feature = "std")]
mod readers;
mod saved_states;
mod sequences;
#[cfg(feature = "serde")]
mod serde;
mod sliced;
#[cfg(feature = "alloc")]
mod staging;
mod states;
mod types;

//! The C library. `include/k12.h` is its reference, and `tests/header.rs` holds this code to it.
//!
//! Every exported function has the same contract with its caller, which is what makes it `unsafe`: each
//! pointer is null, or is valid for the length that goes with it, no other thread writes there
//! during the call, and nothing else overlaps a hasher or an index.

#![deny(unsafe_op_in_unsafe_fn)]
#![allow(missing_docs, clippy::missing_safety_doc, reason = "the header documents each item")]

mod at_once;
mod batch;
mod boundary;
mod error;
mod function;
mod hasher;
mod in_pieces;
mod index;
mod leaves;
mod marked;
mod staged;

pub use at_once::*;
pub use batch::*;
pub use error::*;
pub use function::*;
pub use hasher::{Hasher, K12_HASHER_SIZE};
pub use in_pieces::*;
pub use index::*;
pub use leaves::*;

//! The formats of `k12sum`'s checksum lists. Any release may change any item of this crate.
//!
//! It turns bytes into entries and back. It opens no file and computes no digest.

#![forbid(unsafe_code)]
#![allow(
    missing_docs,
    missing_debug_implementations,
    clippy::missing_errors_doc,
    reason = "not API"
)]

mod details;
mod ending;
mod fields;
mod foreign;
mod json;
mod line;
mod malformed;
mod names;
mod read;
mod signed;
mod text;
mod write;

#[doc(hidden)]
pub use {
    details::{Details, Place, Stamp},
    ending::Ending,
    json::{Object, acts_on_terminal},
    line::{Checksum, is_blank_or_comment},
    malformed::Malformed,
    names::Names,
    read::{Entry, List, MAX_LINE_LEN},
    signed::has_signed_message,
    write::{Format, Layout},
};

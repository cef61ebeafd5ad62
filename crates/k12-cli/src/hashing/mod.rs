//! Which function to compute, and getting files hashed with it.

mod batch;
mod compute;
mod digest;
mod encode;
mod function;
mod in_memory;
mod ordered;
mod pace;
mod parameters;
mod part_writer;
mod prefetch;
mod scheduler;
mod stored_index;

use std::path::PathBuf;

pub(crate) use self::digest::Digest;
pub(crate) use self::encode::Stretch;
pub(crate) use self::function::Function;
pub(crate) use self::parameters::Parameters;
pub(crate) use self::part_writer::PartWriter;
pub(crate) use self::scheduler::{Done, Scheduler, Step};
pub(crate) use self::stored_index::StoredIndex;
use crate::files::Accept;

/// One file to hash, and the digest that is wanted of it.
#[derive(Clone)]
pub(crate) struct Request {
    pub(crate) path: PathBuf,
    pub(crate) accept: Accept,
    pub(crate) function: Function,
    pub(crate) length: u64,
}

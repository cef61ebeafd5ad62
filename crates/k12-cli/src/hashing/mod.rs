//! Which function to compute, and getting files hashed with it.

mod batch;
mod compute;
mod digest;
mod function;
mod ordered;
mod pace;
mod parameters;
pub(crate) mod part_format;
mod prefetch;
mod scheduler;

use std::path::PathBuf;

pub(crate) use self::digest::Digest;
pub(crate) use self::function::Function;
pub(crate) use self::parameters::Parameters;
pub(crate) use self::scheduler::{Done, Scheduler, Step};
use crate::files::Accept;

/// One file to hash, and the digest that is wanted of it.
#[derive(Clone)]
pub(crate) struct Request {
    pub(crate) path: PathBuf,
    pub(crate) accept: Accept,
    pub(crate) function: Function,
    pub(crate) length: u64,
}

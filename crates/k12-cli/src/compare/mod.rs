//! Compares lists with the files on the disk. It prints nothing: each finding goes to the caller.
//!
//! - [`Checker`] hashes the files that a list names.
//! - [`Listed`] says whether a file is in a list, and which file a listed name stands for.
//! - [`Audit`] joins the two with a walk, and gives one verdict for each name, old or new.
//! - [`update`] does so too, but tells rot from edits, and gives the list as it should now be.
//! - [`Sample`] tells whether a list was written with the present options.

mod audit;
mod check;
mod copy;
mod gone;
mod hint;
mod list_file;
mod listed;
mod moves;
mod rules;
mod sample;
mod start;
pub(crate) mod update;

pub(crate) use self::audit::Audit;
pub(crate) use self::list_file::Reading;
pub(crate) use self::listed::Listed;
pub(crate) use self::rules::{Checker, Rules};
pub(crate) use self::sample::{Agreement, Sample};
use crate::report::{Failure, Finding};

/// Takes each finding in its turn. An error ends the comparison.
pub(crate) type OnFinding<'a> = &'a mut dyn FnMut(Finding) -> Result<(), Failure>;

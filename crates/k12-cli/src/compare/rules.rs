//! Which well-formed lines may be checked, and with what function.

use k12_list::{Checksum, Ending};

use crate::hashing::{Function, Parameters, Scheduler};

/// A digest's prefix is a digest too, so a line that lost its tail would match almost any file.
pub(super) const MIN_LENGTH: u64 = 16;

/// What it takes to check a line. `check.rs` has its methods.
#[derive(Clone, Copy)]
pub(crate) struct Checker<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) scheduler: &'a Scheduler<'a>,
}

pub(crate) struct Rules {
    pub(crate) ending: Ending,
    /// The function of every line that has no tag.
    pub(crate) function: Function,
    /// The user named that function, so a tag must not contradict it.
    pub(crate) is_function_named: bool,
    /// The length that every digest must have.
    pub(crate) length: Option<u64>,
    /// Whether to hash a file that fails again, to guess at a forgotten option.
    pub(crate) wants_hint: bool,
    /// Whether a file that is gone may yet be found under another name.
    pub(crate) looks_for_moves: bool,
}

impl Rules {
    /// The line's function, or why the line is refused.
    pub(super) fn function_for(
        &self,
        line: &Checksum,
        parameters: &Parameters,
    ) -> Result<Function, String> {
        let function = match &line.tag {
            Some(tag) => Function::from_tag(tag).ok_or_else(|| {
                format!("k12sum does not compute {tag}: use that algorithm's tool")
            })?,
            None => self.function,
        };
        let length = line.digest.len() as u64;
        parameters.fit(function, Some(length))?;
        Err(match self.length {
            _ if self.is_function_named && function != self.function => {
                format!(
                    "the tag {} contradicts -a, which chose {}",
                    function.tag(),
                    self.function.tag()
                )
            }
            Some(wanted) if wanted != length => {
                format!("the digest has {length} bytes, but -l asks for {wanted}")
            }
            None if length < MIN_LENGTH => format!(
                "the digest is too short to trust, under {MIN_LENGTH} bytes: -l {length} accepts it"
            ),
            _ => return Ok(function),
        })
    }
}

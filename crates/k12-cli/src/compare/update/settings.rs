//! What the user has asked of an update.

use std::path::PathBuf;

use crate::files::Exclusions;

pub(crate) struct Settings {
    pub(crate) folders: Vec<PathBuf>,
    pub(crate) exclusions: Exclusions,
    pub(crate) consent: Consent,
    /// The names of `--accept-file`.
    pub(crate) accepted_files: Vec<PathBuf>,
    /// A file with its listed size and time is not read.
    pub(crate) is_quick: bool,
}

/// The kinds of change for which the list may give up a line.
#[derive(Clone, Copy, Default)]
pub(crate) struct Consent {
    pub(crate) to_edited: bool,
    pub(crate) to_missing: bool,
}

//! Which digests the user has agreed to give up.

use std::cell::Cell;
use std::path::{Path, PathBuf};

use crate::compare::Listed;
use crate::files::KeyMap;

pub(crate) struct Consent {
    pub(crate) to_edited: bool,
    pub(crate) to_missing: bool,
    /// The names of `--accept-file`.
    pub(crate) to_files: Vec<PathBuf>,
}

/// The files that are accepted as they are, under any spelling of their names.
pub(super) struct AcceptedFiles<'a> {
    listed: &'a Listed,
    /// Each name, and whether the update has met it.
    names: KeyMap<(&'a Path, Cell<bool>)>,
}

impl<'a> AcceptedFiles<'a> {
    pub(super) fn new(names: &'a [PathBuf], listed: &'a Listed) -> Self {
        let entry = |name: &'a PathBuf| (listed.key_of_name(name), (&**name, Cell::new(false)));
        Self { listed, names: names.iter().map(entry).collect() }
    }

    /// For a name that is met, though it has no digest to give up.
    pub(super) fn note_met(&self, name: &Path) {
        self.has(name);
    }

    /// To ask counts as meeting the name.
    pub(super) fn has(&self, name: &Path) -> bool {
        let entry = || self.names.get(&self.listed.key_of_name(name));
        !self.names.is_empty() && entry().inspect(|(_, is_met)| is_met.set(true)).is_some()
    }

    pub(super) fn never_met(&self) -> Vec<PathBuf> {
        let unmet = self.names.values().filter(|(_, is_met)| !is_met.get());
        let mut names: Vec<_> = unmet.map(|(name, _)| name.to_path_buf()).collect();
        names.sort();
        names
    }
}

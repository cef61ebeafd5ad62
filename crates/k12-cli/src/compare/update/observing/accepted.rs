//! The names of `--accept-file`.

use std::cell::Cell;
use std::path::{Path, PathBuf};

use crate::compare::Listed;
use crate::compare::start::Start;
use crate::files::KeyMap;

/// The files that are accepted as they are, under any spelling of their names.
pub(super) struct AcceptedFiles<'a> {
    listed: &'a Listed,
    /// Each name, and whether the update has met it.
    names: KeyMap<(&'a Path, Cell<bool>)>,
}

impl<'a> AcceptedFiles<'a> {
    pub(super) fn new(names: &'a [PathBuf], start: &Start, listed: &'a Listed) -> Self {
        let entry = |name: &'a PathBuf| {
            // A name is typed from the current folder, or copied from a verdict, which has the list's.
            let is_in_folders = name.parent().is_some_and(|folder| listed.is_under_folders(folder));
            let is_ours =
                listed.contains(name) || (is_in_folders && name.symlink_metadata().is_ok());
            let path = if is_ours { name.clone() } else { start.path(name.clone()) };
            (listed.key_of_name(&path), (&**name, Cell::new(false)))
        };
        Self { listed, names: names.iter().map(entry).collect() }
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

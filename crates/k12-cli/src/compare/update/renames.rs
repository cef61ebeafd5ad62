//! Finds the folders that have been renamed to one of the update's.
//!
//! A name that is gone from outside the update's folders may be on a disk that is not mounted, and gets
//! no verdict. But if the rest of its folder has turned up in ours, the file is likely to be missing, and no
//! later update of the old folder would say so.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub(super) struct Renames {
    /// The folders under which some listed file is still in its place.
    occupied: HashSet<PathBuf>,
    renamed: HashSet<PathBuf>,
}

impl Renames {
    pub(super) fn note_in_place(&mut self, name: &Path) {
        let is_new = |folder: &&Path| !self.occupied.contains(*folder);
        let folders: Vec<_> = folders_above(name).take_while(is_new).map(PathBuf::from).collect();
        self.occupied.extend(folders);
    }

    /// A move from `data/x/f` to `2026/x/f` shows that `data` was renamed, unless a listed file is still
    /// there. So were the folders above it that no longer exist.
    pub(super) fn note_move(&mut self, old: &Path, new: &Path) {
        if old.parent().is_some_and(|folder| self.renamed.contains(folder)) {
            return;
        }
        let pairs = old.components().rev().zip(new.components().rev());
        let shared_parts = pairs.take_while(|(old, new)| old == new).count();
        // A file that has changed its base name too says nothing of its folder.
        if shared_parts == 0 {
            return;
        }
        let folders = folders_above(old).enumerate().take_while(|&(depth, folder)| {
            !self.occupied.contains(folder)
                && (depth < shared_parts || !Path::new(".").join(folder).exists())
        });
        self.renamed.extend(folders.map(|(_, folder)| folder.into()));
    }

    pub(super) fn covers(&self, name: &Path) -> bool {
        folders_above(name).any(|folder| self.renamed.contains(folder))
    }
}

fn folders_above(name: &Path) -> impl Iterator<Item = &Path> {
    name.ancestors().skip(1)
}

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

    /// Call it once every file that is in its place has been noted.
    ///
    /// A move from `data/x/f` to `2026/x/f` shows that `data/x` and `data` were renamed, unless a listed
    /// file is still there. A file that has changed its base name too says nothing of its folder.
    pub(super) fn note_move(&mut self, old: &Path, new: &Path) {
        let pairs = old.components().rev().zip(new.components().rev());
        let shared_parts = pairs.take_while(|(old, new)| old == new).count();
        let is_news =
            |folder: &&Path| !self.occupied.contains(*folder) && !self.renamed.contains(*folder);
        let folders = folders_above(old).take(shared_parts).take_while(is_news);
        self.renamed.extend(Vec::from_iter(folders.map(PathBuf::from)));
    }

    pub(super) fn covers(&self, name: &Path) -> bool {
        folders_above(name).any(|folder| self.renamed.contains(folder))
    }
}

fn folders_above(name: &Path) -> impl Iterator<Item = &Path> {
    name.ancestors().skip(1)
}

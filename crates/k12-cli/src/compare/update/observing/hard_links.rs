//! The listed files that were not read, and that have further names.
//!
//! A new hard link shows what such a file holds now. If that is rot, the link must not pass as new.

use std::fs::Metadata;
use std::io;
use std::path::Path;

use crate::compare::update::storage::Id;

#[derive(Default)]
pub(super) struct HardLinks(Vec<([u64; 2], Id)>);

impl HardLinks {
    pub(super) fn add(&mut self, line: Id, metadata: &io::Result<Metadata>) {
        self.0.extend(metadata.as_ref().ok().and_then(shared_inode).map(|inode| (inode, line)));
    }

    /// Ends the adding.
    pub(super) fn sort(&mut self) {
        self.0.sort_unstable();
        self.0.dedup_by_key(|&mut (inode, _)| inode);
        self.0.shrink_to_fit();
    }

    pub(super) fn line_of(&self, path: &Path) -> Option<Id> {
        if self.0.is_empty() {
            return None;
        }
        let wanted = shared_inode(&path.symlink_metadata().ok()?)?;
        let index = self.0.binary_search_by_key(&wanted, |&(inode, _)| inode).ok()?;
        Some(self.0[index].1)
    }
}

#[cfg(unix)]
fn shared_inode(metadata: &Metadata) -> Option<[u64; 2]> {
    use std::os::unix::fs::MetadataExt;
    (metadata.nlink() > 1).then(|| [metadata.dev(), metadata.ino()])
}

/// Windows tells which file a name is only once it has been opened.
#[cfg(windows)]
fn shared_inode(_: &Metadata) -> Option<[u64; 2]> {
    None
}

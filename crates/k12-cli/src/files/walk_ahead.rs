//! Has the readers list the folders that a walk will enter next.
//!
//! On a slow file system, a walk through small folders could otherwise not find files as fast as
//! the readers take them. With a delay of 1 ms for each call, it took 4.5 times as long.

use std::ffi::OsString;
use std::fs::{self, FileType};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use rayon_core::ThreadPool;

use super::{Unfit, readers};

/// A larger folder is left to the walk, which bounds the memory. Its files keep the readers busy
/// for long enough.
const MAX_ENTRIES: usize = 256;

/// An entry's name, and its type if that can be had.
pub(super) type RawEntry = (OsString, Option<FileType>);

/// Only the root of a walk may be a link. Another folder may have become one since it was seen.
pub(super) fn entries(
    folder: &Path,
    is_root: bool,
) -> io::Result<impl Iterator<Item = io::Result<RawEntry>> + use<>> {
    if !is_root && folder.is_symlink() {
        return Err(Unfit::Link.into());
    }
    let describe = |entry: fs::DirEntry| (entry.file_name(), entry.file_type().ok());
    Ok(fs::read_dir(folder)?.map(move |entry| entry.map(describe)))
}

/// A folder that a reader is listing.
pub(super) struct Listing(Receiver<Vec<RawEntry>>);

impl Listing {
    pub(super) fn start(readers: &ThreadPool, folder: PathBuf) -> Self {
        let (sender, receiver) = mpsc::sync_channel(1);
        readers.spawn_fifo(move || {
            let listed: io::Result<Vec<_>> =
                readers::ahead(|| entries(&folder, false)?.take(MAX_ENTRIES + 1).collect());
            if let Some(all) = listed.ok().filter(|listed| listed.len() <= MAX_ENTRIES) {
                // No one listens once the run has failed.
                let _ = sender.send(all);
            }
        });
        Self(receiver)
    }

    /// Gives `None` if the folder is large or gave an error. The walk then reads it as usual.
    pub(super) fn wait(self) -> Option<Vec<RawEntry>> {
        self.0.recv().ok()
    }
}

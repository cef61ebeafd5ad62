//! Whether a name leads to a file that we have open, such as the output or a list.

use std::fs::{File, Metadata};
use std::io;
use std::path::Path;

use crate::streams;

#[cfg(unix)]
pub(crate) struct Identity(Metadata);

#[cfg(unix)]
impl Identity {
    pub(crate) fn of(file: File) -> Option<Self> {
        file.metadata().ok().map(Self)
    }

    pub(crate) fn is(&self, _path: &Path, metadata: &Metadata) -> bool {
        use std::os::unix::fs::MetadataExt;
        (metadata.dev(), metadata.ino()) == (self.0.dev(), self.0.ino())
    }
}

#[cfg(windows)]
pub(crate) struct Identity(same_file::Handle);

#[cfg(windows)]
impl Identity {
    pub(crate) fn of(file: File) -> Option<Self> {
        same_file::Handle::from_file(file).ok().map(Self)
    }

    pub(crate) fn is(&self, path: &Path, _metadata: &Metadata) -> bool {
        same_file::Handle::from_path(path).is_ok_and(|handle| handle == self.0)
    }
}

impl Identity {
    /// The regular file that standard output goes to.
    pub(crate) fn of_output() -> Option<Self> {
        let file = streams::duplicate(io::stdout()).ok()?;
        file.metadata().ok()?.is_file().then(|| Self::of(file))?
    }

    pub(crate) fn is_at(&self, path: &Path) -> bool {
        !streams::is_dash(path) && path.metadata().is_ok_and(|metadata| self.is(path, &metadata))
    }
}

//! Whether two names, or a name and an open stream, lead to the same file.

use std::fs::{File, Metadata};
use std::io;
use std::path::Path;
use std::sync::LazyLock;

use super::streams;

#[cfg(unix)]
#[derive(PartialEq)]
pub(crate) struct Identity(u64, u64);

#[cfg(unix)]
impl Identity {
    pub(super) fn of_metadata(_: &File, metadata: &Metadata) -> Option<Self> {
        use std::os::unix::fs::MetadataExt;
        Some(Self(metadata.dev(), metadata.ino()))
    }

    pub(crate) fn at(path: &Path) -> Option<Self> {
        use std::os::unix::fs::MetadataExt;
        path.metadata().ok().map(|metadata| Self(metadata.dev(), metadata.ino()))
    }
}

#[cfg(windows)]
#[derive(PartialEq)]
pub(crate) struct Identity(same_file::Handle);

#[cfg(windows)]
impl Identity {
    pub(super) fn of_metadata(file: &File, _: &Metadata) -> Option<Self> {
        file.try_clone().and_then(same_file::Handle::from_file).ok().map(Self)
    }

    pub(crate) fn at(path: &Path) -> Option<Self> {
        same_file::Handle::from_path(path).ok().map(Self)
    }
}

/// The regular files or pipes that standard output and standard error go to. A terminal or a socket is
/// left out, since it may well be read too.
static OUTPUTS: LazyLock<[Option<Identity>; 2]> = LazyLock::new(|| {
    [streams::duplicate(io::stdout()), streams::duplicate(io::stderr())].map(|file| {
        let file = file.ok()?;
        let metadata = file.metadata().ok()?;
        #[cfg(unix)]
        let is_pipe = std::os::unix::fs::FileTypeExt::is_fifo(&metadata.file_type());
        #[cfg(not(unix))]
        let is_pipe = false;
        Identity::of_metadata(&file, &metadata).filter(|_| metadata.is_file() || is_pipe)
    })
});

impl Identity {
    /// Call it first of all: later there may be no descriptor to spare for it.
    pub(crate) fn learn_outputs() {
        LazyLock::force(&OUTPUTS);
    }

    /// For a name on the command line, where `-` is standard input.
    pub(crate) fn of_argument(name: &Path) -> Option<Self> {
        if streams::is_dash(name) {
            Self::of(&streams::duplicate(io::stdin()).ok()?)
        } else {
            Self::at(name)
        }
    }

    pub(crate) fn of(file: &File) -> Option<Self> {
        Self::of_metadata(file, &file.metadata().ok()?)
    }

    pub(crate) fn is_stdout(&self) -> bool {
        OUTPUTS[0].as_ref() == Some(self)
    }

    pub(crate) fn is_stderr(&self) -> bool {
        OUTPUTS[1].as_ref() == Some(self)
    }

    pub(crate) fn is_output(&self) -> bool {
        self.is_stdout() || self.is_stderr()
    }
}

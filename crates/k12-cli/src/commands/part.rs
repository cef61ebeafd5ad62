//! `--part`: hashes one range of a file, for `--join` to finish. docs/distributed.md is the manual.

use std::fs::Metadata;
use std::io::{self, ErrorKind, Seek, SeekFrom};
use std::path::PathBuf;
use std::time::SystemTime;

use kangarootwelve::Algorithm;
use kangarootwelve::internal::part::{Fraction, Header, MAX_NAME_LEN, Origin};

use crate::files::{Accept, FileError, Input, name};
use crate::hashing::{PartWriter, Scheduler};
use crate::report::{Failure, Output};

pub(crate) struct Part {
    pub(crate) path: PathBuf,
    pub(crate) fraction: Fraction,
    pub(crate) algorithm: Algorithm,
}

impl Part {
    pub(super) fn run(self, scheduler: &Scheduler, output: &Output) -> Result<(), Failure> {
        let unreadable = |error| FileError(self.path.clone(), explain(error));
        let mut input = Input::open(&self.path, Accept::Anything).map_err(unreadable)?;
        input.wake();
        let header = Header {
            algorithm: self.algorithm,
            is_keyed: scheduler.parameters.key.is_some(),
            is_customized: !scheduler.parameters.customization().is_empty(),
            fraction: self.fraction,
            // A device's metadata has no length.
            file_len: input.file().seek(SeekFrom::End(0)).map_err(unreadable)?,
            origin: input.metadata.as_ref().map(origin).unwrap_or_default(),
        };
        input.file().seek(SeekFrom::Start(header.range().start)).map_err(unreadable)?;

        let name = name::to_bytes(&self.path);
        let mut writer = PartWriter::start(header, &name[..name.len().min(MAX_NAME_LEN)], output)?;
        writer.write_body_from(&self.path, &input, scheduler)?;
        writer.finish()
    }
}

fn origin(metadata: &Metadata) -> Origin {
    // A device's times are those of its node, and say nothing of its bytes.
    if !metadata.is_file() {
        return Origin::default();
    }
    let nanoseconds = |time: io::Result<SystemTime>| {
        let since_1970 = time.ok()?.duration_since(SystemTime::UNIX_EPOCH).ok()?;
        u64::try_from(since_1970.as_nanos()).ok()
    };
    Origin {
        #[cfg(unix)]
        inode: std::os::unix::fs::MetadataExt::ino(metadata),
        #[cfg(not(unix))]
        inode: 0,
        // Apple's systems move a creation time back when an older modification time is set, and
        // the changed file would then pass for another copy.
        created: nanoseconds(metadata.created())
            .filter(|_| !cfg!(target_vendor = "apple"))
            .unwrap_or(0),
        modified: nanoseconds(metadata.modified()).unwrap_or(0),
    }
}

fn explain(error: io::Error) -> io::Error {
    match error.kind() {
        ErrorKind::NotSeekable => {
            io::Error::other("--part needs a file that it can seek in, not a pipe")
        }
        // The files in /proc give this.
        ErrorKind::InvalidInput => io::Error::other("--part needs a file whose length is known"),
        _ => error,
    }
}

//! Opening and reading a file, a device or standard input.
//!
//! Nothing is mapped: a mapped file that shrinks kills the process, and a spinning disk serves page
//! faults slowly.

#[cfg(target_os = "linux")]
#[path = "input/linux.rs"]
mod system;

#[cfg(not(target_os = "linux"))]
mod system {
    use std::fs::File;

    pub(super) fn expect_long_read(_: &File) {}

    pub(super) fn cached(_: &File) -> Option<impl Fn(u64, &mut [u8]) -> bool + Sync> {
        None::<fn(u64, &mut [u8]) -> bool>
    }
}

use std::ffi::OsStr;
use std::fs::{File, Metadata};
use std::io::{self, ErrorKind, Read, Seek};
use std::path::Path;
use std::thread;
use std::time::Duration;

pub(crate) fn is_stdin(name: impl AsRef<OsStr>) -> bool {
    name.as_ref() == "-"
}

pub(crate) struct Input {
    file: File,
    /// How a regular file stood when it was opened.
    opened: Option<Metadata>,
}

impl Input {
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        let is_a_directory = || io::Error::new(ErrorKind::IsADirectory, "Is a directory");
        let file = match is_stdin(path) {
            true => duplicate(io::stdin())?,
            // Windows says only that access is denied.
            false => File::open(path).map_err(|error| match cfg!(windows) && path.is_dir() {
                true => is_a_directory(),
                false => error,
            })?,
        };
        // On Windows a pipe or console has no metadata, or that of an empty file.
        let metadata = file.metadata().ok();
        if metadata.as_ref().is_some_and(Metadata::is_dir) {
            return Err(is_a_directory());
        }
        let is_regular = |metadata: &Metadata| metadata.is_file() && metadata.len() > 0;
        Ok(Self { file, opened: metadata.filter(is_regular) })
    }

    /// The size that a regular file claims. Those in `/proc` and `/sys` claim a wrong one.
    pub(crate) fn stated_len(&self) -> Option<u64> {
        self.opened.as_ref().map(Metadata::len)
    }

    /// Asks the kernel to run further ahead of us.
    pub(crate) fn expect_long_read(&self) {
        system::expect_long_read(&self.file);
    }

    /// A way to read, in any order, the parts of a regular file that the kernel holds in memory. It
    /// takes an offset from where the file now stands, and says whether it has filled the buffer. It
    /// never waits for a disk.
    pub(crate) fn cached(&self) -> Option<impl Fn(u64, &mut [u8]) -> bool + Sync> {
        self.opened.as_ref().and_then(|_| system::cached(&self.file))
    }

    /// Moves a regular file past bytes that [`cached`](Self::cached) gave.
    pub(crate) fn skip(&self, len: u64) -> io::Result<()> {
        (&self.file).seek_relative(len.try_into().map_err(io::Error::other)?)
    }

    /// Fails if the file was written since it was opened: its digest might fit no version of it.
    pub(crate) fn confirm_unchanged(&self) -> io::Result<()> {
        let Some(opened) = &self.opened else { return Ok(()) };
        let now = self.file.metadata()?;
        if (now.len(), now.modified().ok()) != (opened.len(), opened.modified().ok()) {
            return Err(io::Error::other("the file changed while it was read"));
        }
        Ok(())
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        patiently(|| self.file.read(buffer))
    }
}

/// Repeats a call that was interrupted, or whose stream a parent process left non-blocking.
pub(crate) fn patiently<T>(mut call: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    loop {
        match call() {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                thread::sleep(Duration::from_millis(1));
            }
            outcome => return outcome,
        }
    }
}

/// A standard stream as a file at the same position, which has no buffer and hides no error.
#[cfg(unix)]
pub(crate) fn duplicate(stream: impl std::os::fd::AsFd) -> io::Result<File> {
    stream.as_fd().try_clone_to_owned().map(File::from)
}

#[cfg(windows)]
fn duplicate(stream: impl std::os::windows::io::AsHandle) -> io::Result<File> {
    stream.as_handle().try_clone_to_owned().map(File::from)
}

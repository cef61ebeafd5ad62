//! Opening and reading a file, a device or standard input.

use std::fs::{File, Metadata};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::Path;
use std::thread;
use std::time::Duration;

use kangarootwelve::FileWatch;

use crate::identity::Identity;
use crate::streams;

pub(crate) struct Input {
    file: File,
    /// How it stood when it was opened.
    opened: Option<Metadata>,
}

impl Input {
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        let is_a_directory = || io::Error::new(ErrorKind::IsADirectory, "Is a directory");
        streams::confirm_open(path)?;
        let file = match streams::is_dash(path) {
            true => streams::duplicate(io::stdin())?,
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
        Ok(Self { file, opened: metadata })
    }

    pub(crate) fn file(&self) -> &File {
        &self.file
    }

    /// The size that a regular file claims, unless that is 0. Those in `/sys` claim a wrong one.
    pub(crate) fn stated_len(&self) -> Option<u64> {
        self.opened.as_ref().filter(|at| at.is_file() && at.len() > 0).map(Metadata::len)
    }

    /// Starts to watch for a writer. It is an error to end the watch if one has come.
    pub(crate) fn watch(&self) -> impl FnOnce() -> io::Result<()> {
        let watch = self.opened.as_ref().map(|opened| FileWatch::start(&self.file, opened));
        || watch.map_or(Ok(()), FileWatch::confirm_unchanged)
    }

    pub(crate) fn identity(&self) -> Option<Identity> {
        Identity::of(self.file.try_clone().ok()?)
    }

    /// Lets `look` read a regular file, and then goes back to where that stood.
    pub(crate) fn preview<T>(
        &self,
        look: impl FnOnce(&File) -> io::Result<T>,
    ) -> io::Result<Option<T>> {
        let mut file = &self.file;
        let Some(start) = self.stated_len().and_then(|_| file.stream_position().ok()) else {
            return Ok(None);
        };
        let seen = look(file)?;
        file.seek(SeekFrom::Start(start))?;
        Ok(Some(seen))
    }
}

impl Read for &Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        patiently(|| self.file().read(buffer))
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&*self).read(buffer)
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

//! Opening and reading a file, a device or standard input.

use std::fs::{File, FileType, Metadata};
use std::io::{self, ErrorKind, IsTerminal, Read, Seek, SeekFrom};
use std::path::Path;
use std::time::Duration;
use std::{fmt, thread};

use k12_list::Stamp;
use kangarootwelve::FileWatch;

use super::{Identity, stdin, streams};

/// What may be read under a name.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Accept {
    /// A pipe too, for which it waits. This is for a name that the user gave.
    Anything,
    /// Anything but a pipe, a socket or a terminal, for which it might wait for ever.
    Stored,
    /// A regular file, or a link to one.
    RegularFileOrLink,
    /// Only what `-r` lists: a regular file that is not a link.
    RegularFile,
}

/// The error for something that is there, but is not to be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Unfit {
    Link,
    BehindLink,
    Special,
    /// A run that read its own output might never end, and would spoil that file.
    Output,
}

impl Unfit {
    pub(crate) fn of(error: &io::Error) -> Option<Self> {
        error.get_ref()?.downcast_ref().copied()
    }

    pub(super) fn of_type(kind: FileType) -> Option<Self> {
        match kind {
            _ if kind.is_symlink() => Some(Self::Link),
            _ if kind.is_file() || kind.is_dir() => None,
            _ => Some(Self::Special),
        }
    }

    pub(crate) fn what(self) -> &'static str {
        match self {
            Self::Link => "a symbolic link",
            Self::BehindLink => "behind a symbolic link",
            Self::Special => "a pipe, socket or device",
            Self::Output => "the output file",
        }
    }
}

impl fmt::Display for Unfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "it is {}", self.what())
    }
}

impl std::error::Error for Unfit {}

impl From<Unfit> for io::Error {
    fn from(unfit: Unfit) -> Self {
        Self::other(unfit)
    }
}

pub(crate) struct Input {
    file: File,
    /// The file's state before it was read. On Windows a pipe or a console may have none.
    pub(crate) metadata: Option<Metadata>,
}

impl Input {
    pub(crate) fn open(path: &Path, accept: Accept) -> io::Result<Self> {
        Self::open_even_if_output(path, accept)?.refuse_output()
    }

    /// Only `--skip-listed` is made for a file that is both read and written.
    pub(crate) fn open_even_if_output(path: &Path, accept: Accept) -> io::Result<Self> {
        stdin::confirm_open(path)?;
        let (file, accept) = if streams::is_dash(path) {
            (streams::duplicate(io::stdin())?, Accept::Anything)
        } else {
            (open(path, accept).map_err(|error| explain(error, path, accept))?, accept)
        };
        let metadata = file.metadata().ok();
        match metadata.as_ref().map(Metadata::file_type) {
            Some(kind) if kind.is_dir() => Err(is_a_directory()),
            Some(kind) if !accepts(accept, kind) => Err(Unfit::Special.into()),
            Some(kind) if kind.is_file() => Ok(Self { file, metadata }),
            _ if accept == Accept::Stored && file.is_terminal() => Err(Unfit::Special.into()),
            _ => Ok(Self { file, metadata }),
        }
    }

    /// Opens a regular file of under `len` bytes, and has no effect on anything else.
    pub(crate) fn open_if_shorter(
        path: &Path,
        accept: Accept,
        len: u64,
    ) -> io::Result<Option<(Self, u64)>> {
        let is_short = |metadata: &Metadata| metadata.is_file() && metadata.len() < len;
        let input = match accept {
            _ if streams::is_dash(path) => return Ok(None),
            // Opening a pipe out of its turn would upset its writer, so first ask by the name. A file
            // that is not there is no error yet, since such a writer may still make it.
            Accept::Anything => match path.metadata().ok().filter(is_short) {
                None => return Ok(None),
                metadata => Self { file: File::open(path)?, metadata }.refuse_output()?,
            },
            _ => Self::open(path, accept)?,
        };
        let len = input.metadata.as_ref().filter(|metadata| is_short(metadata)).map(Metadata::len);
        Ok(len.map(|len| (input, len)))
    }

    fn refuse_output(self) -> io::Result<Self> {
        let identity = self.metadata.as_ref().and_then(|at| Identity::of_metadata(&self.file, at));
        if identity.is_some_and(|file| file.is_output()) {
            Err(Unfit::Output.into())
        } else {
            Ok(self)
        }
    }

    pub(crate) fn file(&self) -> &File {
        &self.file
    }

    /// The size that a regular file claims, unless that is 0. Those in `/sys` claim a wrong one.
    pub(crate) fn stated_len(&self) -> Option<u64> {
        self.metadata.as_ref().filter(|at| at.is_file() && at.len() > 0).map(Metadata::len)
    }

    pub(crate) fn stamp(&self) -> Option<Stamp> {
        self.metadata.as_ref().and_then(Stamp::of)
    }

    /// Starts to watch for a writer. The function that it gives fails if one has come.
    pub(crate) fn watch(&self) -> impl FnOnce() -> io::Result<()> {
        let watch = self.metadata.as_ref().map(|metadata| FileWatch::start(&self.file, metadata));
        || watch.map_or(Ok(()), FileWatch::confirm_unchanged)
    }

    /// Where a regular file stands. Anything else cannot be read twice, and gives `None`.
    pub(crate) fn position(&self) -> Option<u64> {
        self.stated_len().and_then(|_| self.file().stream_position().ok())
    }

    /// How many bytes a file or a block device claims to have from where it stands.
    pub(crate) fn len_ahead(&self) -> io::Result<Option<u64>> {
        let mut file = &self.file;
        // On Windows a seek in a pipe may seem to work.
        let can_seek = cfg!(unix) || self.stated_len().is_some();
        let Some(start) = file.stream_position().ok().filter(|_| can_seek) else { return Ok(None) };
        let Ok(end) = file.seek(SeekFrom::End(0)) else { return Ok(None) };
        file.seek(SeekFrom::Start(start))?;
        Ok(end.checked_sub(start))
    }

    /// Lets `look` read a regular file from `start`, and then goes back to where the file stood.
    pub(crate) fn peek<T>(
        &self,
        start: u64,
        look: impl FnOnce(&File) -> io::Result<T>,
    ) -> io::Result<T> {
        let mut file = &self.file;
        let position = file.stream_position()?;
        let seen = file.seek(SeekFrom::Start(start)).and_then(|_| look(file));
        file.seek(SeekFrom::Start(position)).and(seen)
    }

    /// Reads a list, but not what is appended to it meanwhile. That may be our own output, through
    /// `| tee -a`, and then the run would never end.
    pub(crate) fn without_additions(&self) -> impl Read {
        WithoutAdditions(self)
    }

    /// Whether a stream gives nothing for a short while. On Windows it never seems to.
    pub(crate) fn has_paused(&self) -> bool {
        #[cfg(unix)]
        {
            use rustix::event::{PollFd, PollFlags, Timespec, poll};

            const PAUSE: Timespec = Timespec { tv_sec: 0, tv_nsec: 20_000_000 };
            poll(&mut [PollFd::new(&self.file, PollFlags::IN)], Some(&PAUSE)) == Ok(0)
        }
        #[cfg(not(unix))]
        false
    }

    /// A cloud drive may count a file's first read as a change. For an input that cannot be tried
    /// twice, this gets that read done before the watch starts.
    pub(crate) fn wake(&mut self) {
        if self.position().is_some_and(|at| self.peek(at, |mut file| file.read(&mut [0])).is_ok()) {
            self.metadata = self.file.metadata().ok();
        }
    }
}

/// The system's own flags refuse a link and do not wait for a pipe, so nothing can take the file's
/// place between a test and the opening.
#[cfg(unix)]
fn open(path: &Path, accept: Accept) -> io::Result<File> {
    use std::os::unix::fs::OpenOptionsExt;

    use nix::libc::{O_NOCTTY, O_NOFOLLOW, O_NONBLOCK};

    let flags = match accept {
        Accept::Anything => 0,
        Accept::Stored | Accept::RegularFileOrLink => O_NONBLOCK | O_NOCTTY,
        Accept::RegularFile => O_NONBLOCK | O_NOCTTY | O_NOFOLLOW,
    };
    // A file that a server such as Samba has leased refuses such an opening until it is given back.
    patiently(|| File::options().read(true).custom_flags(flags).open(path))
}

#[cfg(windows)]
fn open(path: &Path, accept: Accept) -> io::Result<File> {
    if accept == Accept::RegularFile && path.is_symlink() {
        Err(Unfit::Link.into())
    } else {
        File::open(path)
    }
}

fn accepts(accept: Accept, kind: FileType) -> bool {
    #[cfg(unix)]
    {
        use std::os::unix::fs::FileTypeExt;
        if accept == Accept::Stored && (kind.is_block_device() || kind.is_char_device()) {
            return true;
        }
    }
    accept == Accept::Anything || kind.is_file()
}

/// The systems' own errors for these cases mislead: "too many levels of symbolic links" for a single
/// one, "no such device" for a socket, and on Windows "access is denied" for a folder.
fn explain(error: io::Error, path: &Path, accept: Accept) -> io::Error {
    let metadata = match accept {
        _ if error.kind() == ErrorKind::NotFound => return error,
        Accept::RegularFile => path.symlink_metadata(),
        _ => path.metadata(),
    };
    match metadata.map(|metadata| metadata.file_type()) {
        Ok(kind) if kind.is_dir() && cfg!(windows) => is_a_directory(),
        Ok(kind) if !accepts(accept, kind) => Unfit::of_type(kind).map_or(error, Into::into),
        _ => error,
    }
}

/// Whether no file has the name. A folder may have taken it, or a file that of one of its folders.
pub(crate) fn shows_no_file(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::IsADirectory)
}

pub(crate) fn is_a_directory() -> io::Error {
    io::Error::new(ErrorKind::IsADirectory, "Is a directory")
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

struct WithoutAdditions<'a>(&'a Input);

impl Read for WithoutAdditions<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // The length is looked at after the read, since bytes may be added just before that. It is a
        // limit only once it has grown, since some files misstate theirs.
        let count = self.0.read(buffer)?;
        let has_grown = |len: &u64| self.0.file.metadata().is_ok_and(|now| now.len() > *len);
        let limit = self.0.stated_len().filter(has_grown);
        let added = limit.and_then(|len| Some(self.0.position()?.saturating_sub(len)));
        Ok((count as u64).saturating_sub(added.unwrap_or(0)) as usize)
    }
}

/// Repeats a call that was interrupted, or that would have to wait on a non-blocking stream.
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

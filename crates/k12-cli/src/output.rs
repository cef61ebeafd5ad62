//! Standard output and standard error, kept in order and clear of the progress bar.

use std::fmt::Display;
use std::fs::Metadata;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;

use crate::input::patiently;
use crate::name::Quoted;
use crate::progress::Progress;

/// Linux does not interleave writes to a pipe up to this size. So with only whole lines in each,
/// several processes can share one output, as under `xargs -P`.
const ATOMIC_LEN: usize = 4096;

const MAX_BUFFER_LEN: usize = 64 * 1024;

pub(crate) struct Output {
    stdout: Box<dyn Write>,
    is_terminal: bool,
    buffer: Vec<u8>,
    whole_lines_len: usize,
    progress: Progress,
}

impl Output {
    pub(crate) fn new() -> Self {
        Self {
            stdout: stdout(),
            is_terminal: io::stdout().is_terminal(),
            buffer: Vec::new(),
            whole_lines_len: 0,
            progress: Progress::new(),
        }
    }

    pub(crate) fn progress(&self) -> Progress {
        self.progress.clone()
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.buffer.extend_from_slice(bytes);
        if self.buffer.len() > MAX_BUFFER_LEN {
            if self.is_terminal {
                // The bar would overwrite the part of the line that is already out.
                self.progress.stop();
            }
            self.flush()?;
        }
        Ok(())
    }

    pub(crate) fn write_all(&mut self, parts: &[&[u8]]) -> io::Result<()> {
        parts.iter().try_for_each(|part| self.write(part))
    }

    pub(crate) fn end_line(&mut self, ending: &[u8]) -> io::Result<()> {
        self.buffer.extend_from_slice(ending);
        if self.buffer.len() > ATOMIC_LEN {
            self.send(self.whole_lines_len)?;
        }
        self.whole_lines_len = self.buffer.len();
        Ok(())
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.send(self.buffer.len())
    }

    /// Prints `k12sum: NAME: cause` on standard error.
    pub(crate) fn report(&mut self, path: &Path, cause: impl Display) -> io::Result<()> {
        self.say(format_args!("{}: {cause}", Quoted(path)))
    }

    /// Prints `k12sum: message` on standard error, after the output so far.
    pub(crate) fn say(&mut self, message: impl Display) -> io::Result<()> {
        self.flush()?;
        self.write_stderr(message);
        Ok(())
    }

    pub(crate) fn report_write_error(&self, error: &io::Error) {
        // A reader that has gone, as `head` does, wants no more.
        if error.kind() != ErrorKind::BrokenPipe {
            self.write_stderr(format_args!("standard output: write error: {}", cause(error)));
        }
    }

    fn write_stderr(&self, message: impl Display) {
        let line = format!("k12sum: {message}\n");
        // There is nowhere left to report a failure.
        let _ = self.progress.suspend(|| io::stderr().write_all(line.as_bytes()));
    }

    fn send(&mut self, len: usize) -> io::Result<()> {
        if len == 0 {
            return Ok(());
        }
        let mut rest = &self.buffer[..len];
        let mut write = || {
            while !rest.is_empty() {
                match patiently(|| self.stdout.write(rest))? {
                    0 => return Err(ErrorKind::WriteZero.into()),
                    written => rest = &rest[written..],
                }
            }
            self.stdout.flush()
        };
        if self.is_terminal { self.progress.suspend(write) } else { write() }?;
        self.buffer.drain(..len);
        self.whole_lines_len = 0;
        Ok(())
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.progress.stop();
    }
}

/// `io::stdout` takes a descriptor that is not open for writing as a success. Windows needs it for
/// Unicode on a console.
fn stdout() -> Box<dyn Write> {
    #[cfg(unix)]
    if let Ok(file) = crate::input::duplicate(io::stdout()) {
        return Box::new(file);
    }
    Box::new(io::stdout())
}

/// An error's text, less the number that Rust appends.
pub(crate) fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_owned()
}

/// The regular file that standard output goes to.
#[cfg(unix)]
pub(crate) struct OutputFile(Metadata);

#[cfg(unix)]
impl OutputFile {
    pub(crate) fn find() -> Option<Self> {
        let metadata = crate::input::duplicate(io::stdout()).ok()?.metadata().ok()?;
        metadata.is_file().then_some(Self(metadata))
    }

    pub(crate) fn is(&self, _path: &Path, metadata: &Metadata) -> bool {
        use std::os::unix::fs::MetadataExt;
        (metadata.dev(), metadata.ino()) == (self.0.dev(), self.0.ino())
    }
}

/// The regular file that standard output goes to.
#[cfg(windows)]
pub(crate) struct OutputFile(same_file::Handle);

#[cfg(windows)]
impl OutputFile {
    pub(crate) fn find() -> Option<Self> {
        same_file::Handle::stdout().ok().map(Self)
    }

    pub(crate) fn is(&self, path: &Path, _metadata: &Metadata) -> bool {
        same_file::Handle::from_path(path).is_ok_and(|handle| handle == self.0)
    }
}

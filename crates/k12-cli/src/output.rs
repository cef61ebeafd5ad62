//! Standard output and standard error, kept in order and clear of the progress bar.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;

use crate::input::patiently;
use crate::name::{self, Quoted};
use crate::progress::Progress;
use crate::streams;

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

    pub(crate) fn is_terminal(&self) -> bool {
        self.is_terminal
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

    pub(crate) fn object(&mut self, object: k12_list::Object) -> io::Result<()> {
        self.end_line(object.into_line().as_bytes())
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.send(self.buffer.len())
    }

    /// Writes what is left, and learns whether it has all arrived.
    pub(crate) fn close(&mut self) -> io::Result<()> {
        self.flush()?;
        streams::close_stdout()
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
        if streams::is_stdout_closed() {
            self.write_stderr("standard output: write error: Bad file descriptor: it is closed");
        } else if error.kind() != ErrorKind::BrokenPipe {
            // A reader that has gone, as `head` does, wants no more.
            self.write_stderr(format_args!("standard output: write error: {}", cause(error)));
        }
    }

    fn write_stderr(&self, message: impl Display) {
        // Names come quoted, but a message may repeat any other argument too.
        let mut line = String::new();
        for character in format!("k12sum: {message}\n").chars() {
            match character != '\n' && name::acts_on_terminal(character) {
                true => line.extend(character.escape_default()),
                false => line.push(character),
            }
        }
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

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.flush()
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
    match streams::duplicate(io::stdout()) {
        Ok(file) if cfg!(unix) || !file.is_terminal() => Box::new(file),
        _ => Box::new(io::stdout()),
    }
}

/// An error's text, less the number that Rust appends.
pub(crate) fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_owned()
}

pub(crate) fn with_hint(cause: String, hint: Option<&str>) -> String {
    match hint {
        Some(hint) => format!("{cause} ({hint})"),
        None => cause,
    }
}

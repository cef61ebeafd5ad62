//! Standard output and standard error, kept in order and clear of the progress bar.

use std::cell::RefCell;
use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::mem;
use std::path::{Path, PathBuf};

use k12_list::{Ending, Format, acts_on_terminal};

use super::comments::Comments;
use super::{Failure, Progress, Quoted, cause, cause_with_hint};
use crate::files::{FileError, Identity, name, patiently, streams};

/// Linux does not interleave writes to a pipe up to this size. So with only whole lines in each,
/// several processes can share one output, as under `xargs -P`.
const ATOMIC_LEN: usize = 4096;

const MAX_BUFFER_LEN: usize = 64 * 1024;

pub(crate) struct Output {
    stdout: RefCell<Stdout>,
    comments: RefCell<Option<Comments>>,
    pub(crate) progress: Progress,
}

impl Output {
    pub(crate) fn new() -> Self {
        Identity::learn_outputs();
        // `io::stdout` takes a descriptor that is not open for writing as a success. Windows needs
        // it all the same, for Unicode on a console.
        let stream: Box<dyn Write> = match streams::duplicate(io::stdout()) {
            Ok(file) if cfg!(unix) || !file.is_terminal() => Box::new(file),
            _ => Box::new(io::stdout()),
        };
        let progress = Progress::default();
        let bar_on_same_screen = io::stdout().is_terminal().then(|| progress.clone());
        let stdout = Stdout { stream, buffer: Vec::new(), whole_lines_len: 0, bar_on_same_screen };
        Self { stdout: stdout.into(), comments: None.into(), progress }
    }

    pub(crate) fn is_terminal(&self) -> bool {
        self.stdout.borrow().bar_on_same_screen.is_some()
    }

    /// If standard error goes to one of these lists, the messages are from now on written as comments.
    pub(crate) fn protect_lists(&self, lists: &[PathBuf], ending: Ending) {
        let comments = &mut *self.comments.borrow_mut();
        if comments.is_none() {
            *comments = lists.iter().find_map(|list| Comments::for_list(list, ending));
        }
    }

    /// Prints bytes that are not lines.
    pub(crate) fn copy(&self, mut bytes: impl Read) -> Result<(), Failure> {
        io::copy(&mut bytes, &mut *self.stdout.borrow_mut()).map(drop).map_err(Failure::Output)
    }

    /// Prints a file's own bytes at once. They may be many, so they bypass the buffer.
    pub(crate) fn pass_on(&self, bytes: &[u8]) -> Result<(), Failure> {
        let stdout = &mut *self.stdout.borrow_mut();
        if let Some(bar) = &stdout.bar_on_same_screen {
            bar.stop();
        }
        stdout.flush().and_then(|()| write_all(&mut stdout.stream, bytes)).map_err(Failure::Output)
    }

    /// Prints one line, whose last part is its end.
    pub(crate) fn line(&self, parts: &[&[u8]]) -> Result<(), Failure> {
        self.write_line(|stdout| parts.iter().try_for_each(|part| stdout.write_all(part)))
    }

    /// Prints a line of a list. Without a format, it prints the digest's own bytes.
    pub(crate) fn checksum(
        &self,
        format: Option<Format>,
        tag: &str,
        path: &Path,
        digest: impl Read,
    ) -> Result<(), Failure> {
        let Some(format) = format else {
            self.progress.stop();
            return self.copy(digest);
        };
        self.write_line(|stdout| format.write_line(stdout, tag, &name::to_bytes(path), digest))
    }

    fn write_line(&self, write: impl FnOnce(&mut Stdout) -> io::Result<()>) -> Result<(), Failure> {
        let stdout = &mut *self.stdout.borrow_mut();
        write(stdout).and_then(|()| stdout.end_line()).map_err(Failure::Output)
    }

    pub(crate) fn flush(&self) -> Result<(), Failure> {
        self.stdout.borrow_mut().flush().map_err(Failure::Output)
    }

    /// Prints `k12sum: NAME: message` on standard error.
    pub(crate) fn say_of(&self, path: &Path, message: impl Display) -> Result<(), Failure> {
        self.say(format_args!("{}: {message}", Quoted(path)))
    }

    /// A comment would change the list under the run that has locked it, so then nothing is said.
    pub(crate) fn say_waiting_for(&self, locked_list: &Path) {
        if self.comments.borrow().is_none() {
            let _ = self.say_of(locked_list, "waiting for another process that has locked it");
        }
    }

    pub(crate) fn say_not_locked(&self, lock: &Path, error: &io::Error) -> Result<(), Failure> {
        let hint = lock.exists().then_some("if a killed run has left it, remove it");
        let cause = cause_with_hint(error, hint);
        self.say_of(lock, format_args!("it cannot be locked, so start no second run: {cause}"))
    }

    /// Lets another thread say something at once, out of its turn. It writes no comments, so standard
    /// error must not go to a list.
    pub(crate) fn for_other_thread(&self) -> impl Fn(String) + Send + use<> {
        let progress = self.progress.clone();
        move |message| print_beside(&progress, harmless(message))
    }

    /// Prints `k12sum: message` on standard error, after the output so far.
    pub(crate) fn say(&self, message: impl Display) -> Result<(), Failure> {
        self.flush().map(|()| self.write_stderr(message))
    }

    /// Writes what is left, and the failure that ended the run. Says whether it has all arrived.
    pub(crate) fn close(self, failure: Option<Failure>) -> bool {
        let written = match failure {
            None => self.flush(),
            Some(Failure::Usage(message) | Failure::Other(message)) => self.say(message),
            Some(Failure::File(FileError(path, error))) => self.say_of(&path, cause(&error)),
            Some(failure @ Failure::Output(_)) => Err(failure),
        };
        let copy = mem::replace(&mut self.stdout.borrow_mut().stream, Box::new(io::sink()));
        let closed = written.and_then(|()| streams::close_stdout(copy).map_err(Failure::Output));
        match &closed {
            Err(_) if streams::is_stdout_closed() => {
                self.write_stderr(
                    "standard output: write error: Bad file descriptor: it is closed",
                );
            }
            // A reader that has gone, as `head` does, wants no more and needs no message.
            Err(Failure::Output(error)) if error.kind() != ErrorKind::BrokenPipe => {
                self.write_stderr(format_args!("standard output: write error: {}", cause(error)));
            }
            _ => {}
        }
        if let Some(comments) = self.comments.take() {
            comments.close();
        }
        closed.is_ok()
    }

    fn write_stderr(&self, message: impl Display) {
        match &mut *self.comments.borrow_mut() {
            Some(comments) => comments.add(&harmless(message)),
            None => print_beside(&self.progress, harmless(message)),
        }
    }
}

/// `k12sum: message`, escaped. Names come quoted, but a message may repeat any other argument too.
fn harmless(message: impl Display) -> String {
    let mut text = String::new();
    for character in format!("k12sum: {message}").chars() {
        if character != '\n' && acts_on_terminal(character) {
            text.extend(character.escape_default());
        } else {
            text.push(character);
        }
    }
    text
}

fn print_beside(bar: &Progress, line: String) {
    // If this fails, there is nowhere left to say so.
    let _ = bar.suspend(|| write_all(&mut io::stderr(), (line + "\n").as_bytes()));
}

impl Drop for Output {
    fn drop(&mut self) {
        self.progress.stop();
    }
}

struct Stdout {
    stream: Box<dyn Write>,
    buffer: Vec<u8>,
    whole_lines_len: usize,
    bar_on_same_screen: Option<Progress>,
}

impl Stdout {
    fn end_line(&mut self) -> io::Result<()> {
        if self.buffer.len() > ATOMIC_LEN {
            self.send(self.whole_lines_len)?;
        }
        self.whole_lines_len = self.buffer.len();
        Ok(())
    }

    /// Writes out the first `len` bytes of the buffer.
    fn send(&mut self, len: usize) -> io::Result<()> {
        if len == 0 {
            return Ok(());
        }
        let mut write = || write_all(&mut self.stream, &self.buffer[..len]);
        match &self.bar_on_same_screen {
            Some(bar) => bar.suspend(write),
            None => write(),
        }?;
        self.buffer.drain(..len);
        self.whole_lines_len = 0;
        Ok(())
    }
}

/// Unlike the standard library's, it waits for a stream that is non-blocking.
fn write_all(stream: &mut impl Write, mut bytes: &[u8]) -> io::Result<()> {
    while !bytes.is_empty() {
        match patiently(|| stream.write(bytes))? {
            0 => return Err(ErrorKind::WriteZero.into()),
            written => bytes = &bytes[written..],
        }
    }
    stream.flush()
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.buffer.extend_from_slice(bytes);
        if self.buffer.len() > MAX_BUFFER_LEN {
            // The bar would overwrite the part of the line that is already out.
            if let Some(bar) = &self.bar_on_same_screen {
                bar.stop();
            }
            self.flush()?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.send(self.buffer.len())
    }
}

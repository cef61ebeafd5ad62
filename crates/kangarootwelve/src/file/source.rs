//! A file that is being read: front to back, or by several threads at once.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use super::read_speed::ReadSpeed;
use super::system;
use super::watch::{FileWatch, is_regular};

/// Less is not worth a second thread.
const SHORT_LEN: u64 = 1 << 20;

/// Makes a callback for [`read`] of one that only watches.
pub(crate) fn never_stopping(
    mut progress: impl FnMut(u64) + Send,
) -> impl FnMut(u64) -> ControlFlow<()> + Send {
    move |done| {
        progress(done);
        ControlFlow::Continue(())
    }
}

/// Lets `consume` read `file` to its end or for `limit` bytes, and fails if it has changed by then.
/// Once `progress` has said to stop, every read fails.
pub(crate) fn read(
    file: &File,
    limit: u64,
    mut progress: impl FnMut(u64) -> ControlFlow<()> + Send,
    consume: impl FnOnce(&mut FileSource) -> io::Result<()>,
) -> io::Result<()> {
    // On Windows a pipe or a console may have no metadata.
    let metadata = match file.metadata() {
        Err(_) if cfg!(windows) => None,
        metadata => Some(metadata?).filter(is_regular),
    };
    let watch = metadata.as_ref().map(|metadata| FileWatch::start(file, metadata));

    let (mut furthest, mut answer) = (0, ControlFlow::Continue(()));
    let report = Mutex::new(move |done| {
        if done > furthest && answer.is_continue() {
            furthest = done;
            answer = progress(done);
        }
        answer
    });
    let progress = |done| report.lock().unwrap_or_else(PoisonError::into_inner)(done);
    let stated_len = metadata.map(|metadata| metadata.len());
    let mut source = FileSource {
        file,
        stated_len,
        limit,
        done: 0,
        progress: &progress,
        read_at: system::read_at,
    };
    if !source.is_short() {
        system::expect_long_read(file);
    }
    consume(&mut source)?;
    watch.map_or(Ok(()), FileWatch::confirm_unchanged)
}

pub(crate) struct FileSource<'a> {
    file: &'a File,
    /// The size that a regular file claims. Those in `/proc` claim a wrong one, so it is a hint.
    stated_len: Option<u64>,
    /// The most that may be read.
    limit: u64,
    /// How far the file's position has moved.
    done: u64,
    progress: &'a (dyn Fn(u64) -> ControlFlow<()> + Sync),
    /// Tests put a slow disk here.
    pub(super) read_at: fn(&File, &mut [u8], u64) -> io::Result<()>,
}

impl FileSource<'_> {
    /// Whether little is left to read.
    pub(super) fn is_short(&self) -> bool {
        self.stated_len.is_some_and(|len| len.min(self.limit).saturating_sub(self.done) < SHORT_LEN)
    }

    /// Whether several threads can read it at once.
    pub(super) fn can_be_shared(&self) -> bool {
        let mut file = self.file;
        system::READS_AT_OFFSETS && self.stated_len.is_some() && file.stream_position().is_ok()
    }

    /// The rest of the file, to be read in any order. Its position stays where it is.
    pub(super) fn pieces(&self) -> io::Result<Pieces<'_>> {
        let mut file = self.file;
        Ok(Pieces { source: self, start: file.stream_position()?, speed: ReadSpeed::default() })
    }

    /// Moves past bytes that [`pieces`](Self::pieces) gave.
    pub(super) fn skip(&mut self, len: u64) -> io::Result<()> {
        self.done += len;
        self.file.seek_relative(len.try_into().map_err(io::Error::other)?)
    }
}

impl Read for FileSource<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.file.take(self.limit - self.done).read(buffer)?;
        self.done += len as u64;
        match (self.progress)(self.done) {
            ControlFlow::Continue(()) => Ok(len),
            ControlFlow::Break(()) => Err(io::Error::other("the caller stopped the work")),
        }
    }
}

pub(super) struct Pieces<'a> {
    source: &'a FileSource<'a>,
    start: u64,
    speed: ReadSpeed,
}

impl Pieces<'_> {
    /// Fills `buffer` from `offset`, and says whether it did. Once reads prove slow, it never does.
    ///
    /// An error needs no report: the reader that goes on from here will meet it.
    pub(super) fn read(&self, offset: u64, buffer: &mut [u8]) -> bool {
        let started = Instant::now();
        let FileSource { file, limit, done, progress, read_at, .. } = self.source;
        let end = done + offset + buffer.len() as u64;
        if end > *limit
            || self.speed.is_slow()
            || read_at(file, buffer, self.start + offset).is_err()
        {
            return false;
        }
        self.speed.record(buffer.len(), started.elapsed());
        progress(end).is_continue()
    }
}

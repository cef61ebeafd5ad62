//! Reads a stretch of a file into the entries that a part or an index has for its chunks.

use std::io::{self, ErrorKind, Read};
use std::ops::Range;
use std::path::Path;

use kangarootwelve::Algorithm;
use kangarootwelve::internal::part::{Encoder, Feed, Run};

use super::Scheduler;
use super::compute::{Message, TrackedInput};
use crate::files::{Input, error_in};
use crate::report::{self, Failure};

/// The bytes that an input has from where it stands.
pub(crate) struct Stretch<'a> {
    pub(crate) path: &'a Path,
    pub(crate) input: &'a Input,
    pub(crate) algorithm: Algorithm,
    /// Their offsets in the file. An end of `u64::MAX` means that it is not known.
    pub(crate) range: Range<u64>,
    /// Whether each run must come with its chunks, and soon after they have arrived.
    pub(crate) is_passed_on: bool,
}

impl Stretch<'_> {
    /// Gives `emit` the runs of whole chunks in order, up to the end of the range or of the input. What
    /// is left, less than a chunk, stays in the encoder.
    pub(crate) fn encode(
        &self,
        scheduler: &Scheduler,
        mut emit: impl FnMut(Run) -> Result<(), Failure>,
    ) -> Result<Encoder, Failure> {
        let Range { start, end } = self.range;
        let mut encoder = Encoder::new(self.algorithm, start).expect("the options were validated");
        // The library passes on only an `io::Error`, so the failure itself waits here. Nothing may be
        // emitted after it.
        let mut outcome = Ok(());
        let emit = &mut |run: Run| {
            if outcome.is_ok() {
                outcome = emit(run);
            }
            if outcome.is_ok() { Ok(()) } else { Err(ErrorKind::Other.into()) }
        };
        let mut feed = Feed { encoder: &mut encoder, emit, needs_bytes: self.is_passed_on };
        let len = (end < u64::MAX).then(|| end - start);
        // The library's own watch starts later than the input's metadata was taken, and a part's header
        // has the times from that. So `feed` watches the file too.
        let read = scheduler.read_alone(self.path, self.input, len, |source| {
            source.feed(|source| self.read(&mut feed, source))
        });
        // The chunks that came before a read error count too.
        let flushed = feed.encoder.flush(feed.emit);
        outcome?;
        let read = read.map_err(|error| with_offset(error, encoder.end()));
        read.and(flushed).map_err(error_in(self.path))?;
        Ok(encoder)
    }

    fn read(&self, feed: &mut Feed, source: TrackedInput) -> io::Result<()> {
        let left = |feed: &Feed| self.range.end - feed.encoder.end();
        if self.is_passed_on && self.input.stated_len().is_none() {
            Feed::expect_long_read(self.input.file());
            // Whenever the input pauses, all the chunks that it has given go on their way.
            loop {
                let burst = &mut Burst { source, has_begun: false }.take(left(feed));
                match if source.uses_pool { feed.reader_rayon(burst) } else { feed.reader(burst) } {
                    Err(error) if error.kind() == ErrorKind::WouldBlock => {
                        feed.encoder.flush(&mut feed.emit)?;
                    }
                    outcome => return outcome,
                }
            }
        } else if source.uses_pool {
            source.feed_pool(|file, progress| feed.file_rayon(file, left(feed), progress))
        } else {
            feed.reader(&mut source.take(left(feed)))
        }
    }
}

/// Says where the system failed to read, so that the user can go on from a later chunk.
fn with_offset(error: io::Error, offset: u64) -> io::Error {
    match error.raw_os_error() {
        Some(_) => io::Error::other(format!("{} at byte {offset}", report::cause(&error))),
        None => error,
    }
}

/// Waits for the first bytes of an input, but gives `WouldBlock` if it pauses after that.
struct Burst<'a> {
    source: TrackedInput<'a>,
    has_begun: bool,
}

impl Read for Burst<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.has_begun && self.source.input.has_paused() {
            return Err(ErrorKind::WouldBlock.into());
        }
        self.has_begun = true;
        self.source.read(buffer)
    }
}

//! `--verify`: checks a file, or a range of it, against its index. docs/ranges.md is the manual.

use std::io::{self, Read, Seek};
use std::ops::Range;
use std::path::PathBuf;

use kangarootwelve::Algorithm;
use kangarootwelve::index::{OpenError, VerifyError};
use kangarootwelve::internal::DamagedRun;
use kangarootwelve::internal::part::{Layout, Run};

use crate::files::{Accept, FileError, Input, directory, error_in};
use crate::hashing::{Scheduler, StoredIndex, Stretch};
use crate::report::{BadBytes, Failure, Finding, Output, Quoted, Results, Style, Verdict};

pub(crate) struct Verify {
    pub(crate) index: PathBuf,
    pub(crate) algorithm: Algorithm,
    pub(crate) digest: Box<[u8]>,
    pub(crate) path: PathBuf,
    /// The bytes of the file to verify, if not all. It may reach past the file's end.
    pub(crate) range: Option<Range<u64>>,
    /// `--pass`
    pub(crate) passes: bool,
    pub(crate) style: Style,
}

impl Verify {
    pub(super) fn run(self, scheduler: &Scheduler, output: &Output) -> Result<bool, Failure> {
        let (path, custom) =
            (directory::from_start(&self.index), scheduler.parameters.customization());
        let index =
            StoredIndex::open(&path, self.algorithm, &self.digest, custom, &output.progress)
                .map_err(|error| FileError(self.index.clone(), explain(error)))?;
        let range = self.whole_chunks(index.layout)?;

        let results = Results { style: self.style, output };
        let mut judge = Judge {
            verify: &self,
            index,
            results,
            holds_only_range: self.range.is_some(),
            damaged: DamagedRun::default(),
            is_sound: true,
        };
        let outcome = judge.read(range, scheduler);
        // The damage that came before a failure is reported too.
        judge.end_damaged_run()?;
        outcome?;
        if judge.is_sound && !self.passes {
            results.print(Finding::File(&self.path, Verdict::Ok))?;
        }
        Ok(judge.is_sound)
    }

    /// As in HTTP, a range may end past the file's end, but must start before it.
    fn whole_chunks(&self, layout: Layout) -> Result<Range<u64>, Failure> {
        let file_len = layout.file_len;
        let Some(Range { start, end }) = self.range else { return Ok(0..file_len) };
        if start >= file_len {
            let cause =
                format!("--range starts past the end of the file, whose length is {file_len}");
            return Err(Failure::Usage(cause));
        }
        layout.whole_chunks(start, end.min(file_len) - start).map_err(|error| {
            let VerifyError::NotWholeChunks { cover } = error else {
                unreachable!("it is in the file")
            };
            let (first, last) = (cover.start, cover.end - 1);
            Failure::Usage(format!(
                "--range takes whole chunks of 8192 bytes: fetch {first}-{last}"
            ))
        })
    }
}

/// Compares the input's chunks with the index, in order, and reports the bytes that are bad.
struct Judge<'a> {
    verify: &'a Verify,
    index: StoredIndex,
    results: Results<'a>,
    /// The input is taken for the bytes of `--range` alone, and not for the whole file.
    holds_only_range: bool,
    damaged: DamagedRun,
    is_sound: bool,
}

impl Judge<'_> {
    fn read(&mut self, range: Range<u64>, scheduler: &Scheduler) -> Result<(), Failure> {
        let Verify { path, algorithm, passes, .. } = self.verify;
        let mut input = match Input::open(path, Accept::Anything) {
            Err(error) if self.results.style.is_json => {
                self.is_sound = false;
                return self.results.print(Finding::File(path, Verdict::not_read(error)));
            }
            opened => opened.map_err(error_in(path))?,
        };
        input.wake();
        let file_len = self.index.layout.file_len;
        if self.holds_only_range && input.len_ahead().map_err(error_in(path))? == Some(file_len) {
            self.holds_only_range = false;
            input.file().seek_relative(range.start.cast_signed()).map_err(error_in(path))?;
        }
        let should_end = self.holds_only_range || range.end == file_len;
        let (end, algorithm) = (range.end, *algorithm);
        let stretch = Stretch { path, input: &input, algorithm, range, is_passed_on: *passes };
        let encoder = stretch.encode(scheduler, |run| self.judge(run))?;

        if encoder.end() < end {
            // A chunk that has come only in part cannot be checked.
            return self.report(BadBytes::Missing(self.index.layout.cover(encoder.end()..end)));
        }
        encoder.finish(|run| self.judge(run))?;
        // A mirror may send without end, so the extra bytes are not counted.
        if !should_end || input.read(&mut [0]).map_err(error_in(path))? == 0 {
            return Ok(());
        }
        self.end_damaged_run()?;
        if self.holds_only_range {
            let hint = "with --range the input must be just those bytes, but it has more";
            self.results.warn(format_args!("{}: {hint}", Quoted(path)))?;
        }
        self.report(BadBytes::ExtraFrom(end))
    }

    fn judge(&mut self, run: Run) -> Result<(), Failure> {
        let expected = self.index.entries(&run.range).map_err(error_in(&self.verify.index))?;
        if self.verify.passes {
            let first_wrong = run.compare(expected).find(|(_, is_right)| !is_right);
            let sound_end = first_wrong.as_ref().map_or(run.range.end, |(chunk, _)| chunk.start);
            self.results.output.pass_on(&run.bytes[..(sound_end - run.range.start) as usize])?;
            return first_wrong
                .map_or(Ok(()), |(chunk, _)| Err(self.stop(BadBytes::Damaged(chunk))));
        }
        let add = |(chunk, is_right)| self.damaged.add(chunk, is_right);
        let ended: Vec<_> = run.compare(expected).filter_map(add).collect();
        for range in ended {
            self.print(BadBytes::Damaged(range))?;
        }
        // A large disk takes hours, so each run is shown as soon as it has ended.
        self.results.output.flush()
    }

    fn end_damaged_run(&mut self) -> Result<(), Failure> {
        self.damaged.end().map_or(Ok(()), |range| self.report(BadBytes::Damaged(range)))
    }

    fn report(&mut self, bad: BadBytes) -> Result<(), Failure> {
        if self.verify.passes {
            return Err(self.stop(bad));
        }
        self.end_damaged_run()?;
        self.print(bad)
    }

    fn print(&mut self, bad: BadBytes) -> Result<(), Failure> {
        self.is_sound = false;
        self.results.print_bad_bytes(&self.verify.path, bad)
    }

    /// With `--pass`, standard output has the file's bytes, so the verdict is a message.
    fn stop(&self, bad: BadBytes) -> Failure {
        // A server that ignores the request for a range sends the file from its start.
        let start = self.verify.range.as_ref().map_or(0, |range| range.start);
        let is_at_start =
            start > 0 && matches!(&bad, BadBytes::Damaged(chunk) if chunk.start == start);
        let hint = if is_at_start && self.holds_only_range {
            " (with --range the input must be just those bytes)"
        } else {
            ""
        };
        Failure::Other(format!("{}: {bad}{hint}", Quoted(&self.verify.path)))
    }
}

/// Adds the option that would mend the error, if the index is honest.
fn explain(error: io::Error) -> io::Error {
    match error.get_ref().and_then(|cause| cause.downcast_ref()) {
        Some(OpenError::OtherAlgorithm { found, .. }) => {
            io::Error::other(format!("{error}: if the digest is too, give -a {found}"))
        }
        _ => error,
    }
}

//! `--index`: writes a file's index, for `--verify`. docs/ranges.md is the manual.

use std::io::Read;
use std::path::PathBuf;

use kangarootwelve::Algorithm;
use kangarootwelve::internal::part::{Header, Run};

use crate::files::{Accept, Input, Spool, error_in};
use crate::hashing::{PartWriter, Scheduler, Stretch};
use crate::report::{Failure, Output};

/// Files in `/proc` and `/sys` misstate their sizes, and all those sizes are less than this.
const MIN_BELIEVED_LEN: u64 = 1 << 20;

/// This much of an index waits in memory for a stream's end, and any more in a temporary file.
const MAX_MEMORY_LEN: usize = 4 << 20;

pub(crate) struct Index {
    pub(crate) path: PathBuf,
    pub(crate) algorithm: Algorithm,
}

impl Index {
    pub(super) fn run(self, scheduler: &Scheduler, output: &Output) -> Result<(), Failure> {
        let unreadable = error_in(&self.path);
        let mut input = Input::open(&self.path, Accept::Anything).map_err(unreadable)?;
        input.wake();
        let len = input.len_ahead().map_err(unreadable)?;
        let Some(len) = len.filter(|&len| len >= MIN_BELIEVED_LEN) else {
            return self.index_stream(&input, scheduler, output);
        };
        let mut writer = PartWriter::start(Header::of_index(self.algorithm, len), &[], output)?;
        writer.write_body_from(&self.path, &input, scheduler)?;
        writer.finish()
    }

    /// The header has the file's length, so nothing can be written until the input has ended.
    fn index_stream(
        &self,
        input: &Input,
        scheduler: &Scheduler,
        output: &Output,
    ) -> Result<(), Failure> {
        let (Self { path, algorithm }, failed) = (self, error_in(&self.path));
        let mut body = Spool::with_memory(MAX_MEMORY_LEN);
        let mut keep = |run: Run| Ok(body.write(run.entries).map_err(failed)?);
        let range = 0..u64::MAX;
        let stretch = Stretch { path, input, algorithm: *algorithm, range, is_passed_on: false };
        let encoder = stretch.encode(scheduler, &mut keep)?;
        encoder.finish(keep)?;

        let mut writer =
            PartWriter::start(Header::of_index(*algorithm, encoder.end()), &[], output)?;
        let (mut body, mut buffer) = (body.read_from(0).map_err(failed)?, vec![0; 64 * 1024]);
        loop {
            match body.read(&mut buffer).map_err(failed)? {
                0 => return writer.finish(),
                len => writer.write(&buffer[..len])?,
            }
        }
    }
}

//! Writes a part or an index to standard output.
//!
//! The checksum comes last, and only if all went well. So no join or check takes what a failure leaves.

use std::io::{self, Read};
use std::path::Path;

use kangarootwelve::Kt128;
use kangarootwelve::internal::part::{Header, Run};

use super::{Scheduler, Stretch};
use crate::files::{FileError, Input, error_in};
use crate::report::{Failure, Output};

pub(crate) struct PartWriter<'a> {
    header: Header,
    checksum: Kt128,
    output: &'a Output,
}

impl<'a> PartWriter<'a> {
    /// Writes the header.
    pub(crate) fn start(header: Header, name: &[u8], output: &'a Output) -> Result<Self, Failure> {
        let mut writer = Self { header, checksum: Kt128::new(), output };
        writer.write(&header.to_bytes(name)).map(|()| writer)
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.checksum.update(bytes);
        self.output.copy(bytes)
    }

    /// Writes the whole body. The input must stand at the start of the header's range.
    pub(crate) fn write_body_from(
        &mut self,
        path: &Path,
        mut input: &Input,
        scheduler: &Scheduler,
    ) -> Result<(), Failure> {
        let (Header { algorithm, fraction, .. }, range) = (self.header, self.header.range());
        let stretch = Stretch { path, input, algorithm, range, is_passed_on: false };
        let mut emit = |run: Run| self.write(run.entries);
        let encoder = stretch.encode(scheduler, &mut emit)?;

        // Files in /proc, and some devices, go on past the end that they state.
        let is_last = fraction.index == fraction.count;
        let cause = if encoder.end() < stretch.range.end {
            "the file shrank while it was read, or misstates its size"
        } else if is_last && input.read(&mut [0]).map_err(error_in(path))? > 0 {
            "the file is longer than its stated size"
        } else {
            return encoder.finish(emit);
        };
        Err(FileError(path.into(), io::Error::other(cause)).into())
    }

    pub(crate) fn finish(self) -> Result<(), Failure> {
        self.output.copy(&self.checksum.finalize().as_bytes()[..])
    }
}

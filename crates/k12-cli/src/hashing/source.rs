//! Feeds one input to a hasher, and fails if the input changes meanwhile.

use std::fs::File;
use std::io::{self, Read};
use std::mem;

use crate::input::{Input, patiently};
use crate::progress::Progress;

#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub(super) input: &'a Input,
    pub(super) progress: Option<&'a Progress>,
    pub(super) uses_pool: bool,
}

/// Takes the count of bytes read so far.
type OnProgress<'a> = &'a mut (dyn FnMut(u64) + Send);

impl Source<'_> {
    /// For `update_file_rayon_with_progress`, which watches the file itself.
    pub(super) fn feed_pool(
        self,
        mut update: impl FnMut(&File, OnProgress) -> io::Result<()>,
    ) -> io::Result<()> {
        patiently(|| {
            let mut counted = 0;
            let mut count = |total| self.advance(total - mem::replace(&mut counted, total));
            update(self.input.file(), &mut count)
        })
    }

    /// For `update_reader`.
    pub(super) fn feed(self, update: impl FnOnce(Self) -> io::Result<()>) -> io::Result<()> {
        let confirm_unchanged = self.input.watch();
        update(self)?;
        confirm_unchanged()
    }

    fn advance(&self, len: u64) {
        self.progress.inspect(|progress| progress.advance(len));
    }
}

impl Read for Source<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.input.read(buffer)?;
        self.advance(len as u64);
        Ok(len)
    }
}

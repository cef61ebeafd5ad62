//! Feeds one input to a hasher.

use std::io::{self, Read};

use kangarootwelve::Kt;
use kangarootwelve::internal::update_at;

use crate::input::Input;
use crate::progress::Progress;

pub(super) struct Source<'a> {
    pub(super) input: &'a mut Input,
    pub(super) progress: Option<&'a Progress>,
    pub(super) use_threads: bool,
}

impl Source<'_> {
    /// With threads, each reads its own pieces for as long as the file is in memory. From the first
    /// piece that is not, this thread reads front to back, as a disk needs, and the others hash.
    pub(super) fn feed<const N: usize, const ROUNDS: usize>(
        self,
        hasher: &mut Kt<N, ROUNDS>,
    ) -> io::Result<&mut Kt<N, ROUNDS>> {
        if !self.use_threads {
            return hasher.update_reader(self);
        }
        if let Some(read_at) = self.input.cached() {
            update_at(hasher, |offset, buffer| {
                self.progress.inspect(|progress| progress.set_position(offset));
                read_at(offset, buffer)
            });
            self.input.skip(hasher.count())?;
            self.progress.inspect(|progress| progress.set_position(hasher.count()));
        }
        hasher.update_reader_rayon(self)
    }
}

impl Read for Source<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.input.read(buffer)?;
        self.progress.inspect(|progress| progress.advance(len));
        Ok(len)
    }
}

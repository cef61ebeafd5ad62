//! Gives bytes to a hasher, a MAC or an index's builder.

use std::fs::File;
use std::io::{self, Read};

use kangarootwelve::index::IndexBuilder;
use kangarootwelve::{AnyHasher, AnyHopMac};
use pyo3::prelude::*;

use crate::long_work::{self, MIN_LEN, SLICE_LEN};
use crate::pool::Pool;
use crate::shared::Shared;

/// The library's methods of the same names.
pub(crate) trait Absorb: Send + Sized + 'static {
    fn update(&mut self, input: &[u8]);
    fn update_rayon(&mut self, input: &[u8]);
    fn update_reader(&mut self, reader: &mut dyn Read) -> io::Result<()>;
    fn update_file_rayon(
        &mut self,
        file: &File,
        progress: impl FnMut(u64) + Send,
    ) -> io::Result<()>;

    /// A copy to go back to if long work fails, unless that would cost too much.
    fn backup(&self) -> Option<Self>;
}

/// A new object is moved several times on its way to Python, so the boxes save a short message's hash
/// more time than they cost.
#[derive(Clone)]
pub(crate) enum State {
    Hash(Box<AnyHasher>),
    Mac(Box<AnyHopMac>),
}

macro_rules! either {
    ($state:expr, $inner:ident => $body:expr) => {
        match $state {
            State::Hash($inner) => $body,
            State::Mac($inner) => $body,
        }
    };
}

impl Absorb for State {
    #[inline]
    fn update(&mut self, input: &[u8]) {
        either!(self, inner => _ = inner.update(input));
    }

    fn update_rayon(&mut self, input: &[u8]) {
        either!(self, inner => _ = inner.update_rayon(input));
    }

    fn update_reader(&mut self, reader: &mut dyn Read) -> io::Result<()> {
        either!(self, inner => inner.update_reader(reader).map(drop))
    }

    fn update_file_rayon(
        &mut self,
        file: &File,
        progress: impl FnMut(u64) + Send,
    ) -> io::Result<()> {
        either!(self, inner => inner.update_file_rayon_with_progress(file, progress).map(drop))
    }

    fn backup(&self) -> Option<Self> {
        Some(self.clone())
    }
}

impl Absorb for IndexBuilder {
    fn update(&mut self, input: &[u8]) {
        self.update(input);
    }

    fn update_rayon(&mut self, input: &[u8]) {
        self.update_rayon(input);
    }

    fn update_reader(&mut self, reader: &mut dyn Read) -> io::Result<()> {
        self.update_reader(reader).map(drop)
    }

    fn update_file_rayon(
        &mut self,
        file: &File,
        progress: impl FnMut(u64) + Send,
    ) -> io::Result<()> {
        self.update_file_rayon_with_progress(file, progress).map(drop)
    }

    /// To copy the index so far for each update would take time that grows with its square.
    fn backup(&self) -> Option<Self> {
        None
    }
}

pub(crate) fn update_shared<T: Absorb>(
    py: Python<'_>,
    shared: &Shared<T>,
    input: &[u8],
    threads: usize,
) -> PyResult<()> {
    if input.len() < MIN_LEN {
        return shared.change(py, |state| state.update(input));
    }
    shared
        .replace(py, T::backup, |mut state| update(py, &mut state, input, threads).map(|()| state))
}

/// After an error, `state` has only some of the input.
#[inline]
pub(crate) fn update(
    py: Python<'_>,
    state: &mut impl Absorb,
    input: &[u8],
    threads: usize,
) -> PyResult<()> {
    if input.len() < MIN_LEN {
        state.update(input);
        return Ok(());
    }
    let Some(pool) = Pool::take(py, threads, input.len() as u64) else {
        let mut slices = input.chunks(SLICE_LEN);
        return long_work::in_steps(py, || slices.next().map(|slice| state.update(slice)));
    };
    // The threads meet at the end of each slice, so these are longer.
    let mut slices = input.chunks(pool.rayon.current_num_threads().saturating_mul(8 * SLICE_LEN));
    let step = || slices.next().map(|slice| pool.rayon.install(|| state.update_rayon(slice)));
    let outcome = long_work::in_steps(py, step);
    pool.give_back(py);
    outcome
}

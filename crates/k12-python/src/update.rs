//! Gives bytes to a hasher, a MAC or an index's builder.

use std::collections::TryReserveError;
use std::slice::Chunks;

use kangarootwelve::index::IndexBuilder;
use kangarootwelve::internal::{Absorb, fallible};
use kangarootwelve::{AnyHasher, AnyHopMac};
use pyo3::prelude::*;

use crate::long_work::{self, MIN_LEN, SLICE_LEN};
use crate::memory;
use crate::pool::Pool;
use crate::shared::Shared;

/// What Python's objects give their bytes to.
pub(crate) trait Updatable: Send + Sized + 'static {
    fn absorber(&mut self) -> &mut dyn Absorb;

    /// Makes room for an update of `len` bytes, which could otherwise end the process.
    fn reserve(&mut self, len: usize) -> Result<(), TryReserveError>;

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

impl Updatable for State {
    #[inline]
    fn absorber(&mut self) -> &mut dyn Absorb {
        match self {
            Self::Hash(hasher) => hasher.absorber(),
            Self::Mac(mac) => mac.absorber(),
        }
    }

    /// A hasher does not grow.
    #[inline]
    fn reserve(&mut self, _: usize) -> Result<(), TryReserveError> {
        Ok(())
    }

    fn backup(&self) -> Option<Self> {
        Some(self.clone())
    }
}

impl Updatable for IndexBuilder {
    fn absorber(&mut self) -> &mut dyn Absorb {
        self
    }

    fn reserve(&mut self, len: usize) -> Result<(), TryReserveError> {
        fallible::reserve(self, len)
    }

    /// To copy the index so far for each update would take time that grows with its square.
    fn backup(&self) -> Option<Self> {
        None
    }
}

pub(crate) fn update_shared<T: Updatable>(
    py: Python<'_>,
    shared: &Shared<T>,
    input: &[u8],
    threads: usize,
) -> PyResult<()> {
    if input.len() < MIN_LEN {
        // A hasher or a builder may need a buffer, to keep short input until it fills the vectors.
        memory::refill(py)?;
        return shared
            .change(py, |state| update_at_once(state, input))?
            .map_err(|_| memory::error(py));
    }
    shared
        .replace(py, T::backup, |mut state| update(py, &mut state, input, threads).map(|()| state))
}

/// After an error, `state` has only some of the input.
#[inline]
pub(crate) fn update(
    py: Python<'_>,
    state: &mut impl Updatable,
    input: &[u8],
    threads: usize,
) -> PyResult<()> {
    if input.len() < MIN_LEN {
        return update_at_once(state, input).map_err(|_| memory::error(py));
    }
    let Some(pool) = Pool::take(py, threads, input.len() as u64) else {
        return in_slices(py, input.chunks(SLICE_LEN), |slice| update_at_once(state, slice));
    };
    // The threads meet at the end of each slice, so these are longer.
    let slices = input.chunks(pool.rayon.current_num_threads().saturating_mul(8 * SLICE_LEN));
    let outcome = in_slices(py, slices, |slice| {
        state.reserve(slice.len())?;
        pool.rayon.install(|| state.absorber().absorb_rayon(slice));
        Ok(())
    });
    pool.give_back(py);
    outcome
}

#[inline]
fn update_at_once(state: &mut impl Updatable, input: &[u8]) -> Result<(), TryReserveError> {
    state.reserve(input.len())?;
    state.absorber().absorb(input);
    Ok(())
}

fn in_slices(
    py: Python<'_>,
    mut slices: Chunks<u8>,
    mut update: impl FnMut(&[u8]) -> Result<(), TryReserveError> + Send,
) -> PyResult<()> {
    let mut has_room = true;
    long_work::in_steps(py, || {
        has_room = update(slices.next()?).is_ok();
        has_room.then_some(())
    })?;
    if has_room { Ok(()) } else { Err(memory::error(py)) }
}

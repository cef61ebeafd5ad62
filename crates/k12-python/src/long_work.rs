//! Long work lets other threads run, and stops for Ctrl-C.
//!
//! Python runs a signal's handler only when asked to, by a thread that holds the GIL. So the work is cut
//! into slices, and now and then it takes the GIL back between two of them.

use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::fork;

/// Work on fewer bytes keeps the GIL. It takes some microseconds, and to get the GIL back from a busy
/// thread takes five milliseconds.
pub(crate) const MIN_LEN: usize = 64 * 1024;

/// What one thread does without looking at the clock. It is whole chunks, and a few milliseconds of work.
pub(crate) const SLICE_LEN: usize = 4 << 20;

/// How often signals are looked for.
pub(crate) const INTERVAL: Duration = Duration::from_millis(100);

/// Calls `attempt` without the GIL until it has a result. It should give up after about [`INTERVAL`].
pub(crate) fn until_done<R: Send>(
    py: Python<'_>,
    mut attempt: impl FnMut() -> Option<R> + Send,
) -> PyResult<R> {
    let forks = fork::count();
    loop {
        if let Some(result) = py.detach(&mut attempt) {
            return Ok(result);
        }
        py.check_signals()?;
        // The child would lack the work's threads, and share its file's position with the parent.
        if fork::count() != forks {
            return Err(PyRuntimeError::new_err("a signal's handler has forked during this call"));
        }
    }
}

/// Calls `step` without the GIL until it gives `None`, as an iterator does at its end.
pub(crate) fn in_steps(
    py: Python<'_>,
    mut step: impl FnMut() -> Option<()> + Send,
) -> PyResult<()> {
    until_done(py, || {
        let started = Instant::now();
        while step().is_some() {
            if started.elapsed() > INTERVAL {
                return None;
            }
        }
        Some(())
    })
}

/// For work on `len` bytes that cannot be cut into slices.
#[inline]
pub(crate) fn at_once<R: Send>(py: Python<'_>, len: usize, work: impl FnOnce() -> R + Send) -> R {
    if len < MIN_LEN { work() } else { py.detach(work) }
}

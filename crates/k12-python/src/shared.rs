//! A value that Python's threads share, and that is changed whole or not at all.
//!
//! A lock that was held during long work would block Ctrl-C in those who wait for it, would deadlock a
//! signal's handler that uses the same object, and would stay taken in a forked child. So long work is done
//! on a copy, which replaces the value at the end. Those who want to change the value meanwhile wait in a
//! queue, and those who only read it need not wait.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, Thread};

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;

use crate::long_work::INTERVAL;
use crate::{fork, memory};

/// The lock is taken only with the GIL, and no Python code runs while it is held. So nobody waits for it.
pub(crate) struct Shared<T>(Mutex<Slot<T>>);

struct Slot<T> {
    /// A value that is too large to copy is away during long work, and lost if that fails.
    value: Option<T>,
    /// The first thread has its turn. The queue is void unless `forks` is up to date.
    queue: VecDeque<Thread>,
    forks: usize,
}

impl<T> Shared<T> {
    #[inline]
    pub(crate) fn new(value: T) -> Self {
        Self(Mutex::new(Slot { value: Some(value), queue: VecDeque::new(), forks: fork::count() }))
    }

    /// For a value that always has a backup. `look` must not call Python.
    #[inline]
    pub(crate) fn read<R>(&self, py: Python<'_>, look: impl FnOnce(&T) -> R) -> PyResult<R> {
        self.lock(py).value.as_ref().map(look).ok_or_else(lost)
    }

    /// For short work, which must not call Python.
    #[inline]
    pub(crate) fn change<R>(&self, py: Python<'_>, work: impl FnOnce(&mut T) -> R) -> PyResult<R> {
        let is_free = self.lock(py).queue.is_empty();
        let _turn = if is_free { None } else { Some(self.wait_for_turn(py)?) };
        let result = self.lock(py).value.as_mut().map(work);
        result.ok_or_else(lost)
    }

    /// For work that releases the GIL. What `backup` gives stands in for the value meanwhile, and stays if
    /// the work fails.
    pub(crate) fn replace(
        &self,
        py: Python<'_>,
        backup: impl FnOnce(&T) -> Option<T>,
        work: impl FnOnce(T) -> PyResult<T>,
    ) -> PyResult<()> {
        memory::refill(py)?;
        let _turn = self.wait_for_turn(py)?;
        let value = self.lock(py).value.take().ok_or_else(lost)?;
        self.lock(py).value = backup(&value);
        let value = work(value)?;
        // A Ctrl-C during the last of the work should undo it too.
        if self.lock(py).value.is_some() {
            py.check_signals()?;
        }
        self.lock(py).value = Some(value);
        Ok(())
    }

    fn wait_for_turn<'a>(&'a self, py: Python<'a>) -> PyResult<Turn<'a, T>> {
        let me = thread::current();
        let is_me = |thread: &Thread| thread.id() == me.id();
        if self.lock(py).queue.iter().any(is_me) {
            return Err(PyRuntimeError::new_err(
                "reentrant call: this thread is already using the object",
            ));
        }
        self.lock(py).queue.push_back(me.clone());
        let turn = Turn { shared: self, py };
        while self.lock(py).queue.front().is_some_and(|first| !is_me(first)) {
            py.detach(|| thread::park_timeout(INTERVAL));
            py.check_signals()?;
        }
        Ok(turn)
    }

    #[inline]
    fn lock(&self, _: Python<'_>) -> MutexGuard<'_, Slot<T>> {
        let mut slot = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if slot.forks != fork::count() {
            slot.forks = fork::count();
            slot.queue.clear();
        }
        slot
    }
}

/// This thread's place in the queue.
struct Turn<'a, T> {
    shared: &'a Shared<T>,
    py: Python<'a>,
}

impl<T> Drop for Turn<'_, T> {
    fn drop(&mut self) {
        let (queue, me) = (&mut self.shared.lock(self.py).queue, thread::current().id());
        queue.retain(|thread| thread.id() != me);
        if let Some(next) = queue.front() {
            next.unpark();
        }
    }
}

fn lost() -> PyErr {
    PyValueError::new_err(
        "an earlier update stopped part of the way, so start again with a new object",
    )
}

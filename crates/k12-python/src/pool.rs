//! The threads that hash.
//!
//! rayon's global pool would not do: its size is fixed, and after a fork it has no threads. So each long
//! call gets a pool to itself, and leaves it for the next. No call then waits behind another.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use pyo3::prelude::*;
use pyo3::types::IntoPyDict;
use rayon_core::{ThreadPool, ThreadPoolBuilder};

use crate::{fork, memory};

/// Less input would not repay the time that it takes to wake the threads.
const MIN_LEN: u64 = 1 << 20;

/// A thread's stack takes half of this.
const MEMORY_PER_THREAD: usize = 4 << 20;

const MAX_IDLE_POOLS: usize = 4;

static IDLE: Mutex<Vec<Pool>> = Mutex::new(Vec::new());

/// If it is dropped, its threads end once they have done their work.
pub(crate) struct Pool {
    pub(crate) rayon: ThreadPool,
    /// The caller's `threads`: at most so many, or with 0 one for each core.
    wanted: usize,
    threads: Vec<JoinHandle<()>>,
    /// The threads exist only in the process that has this `fork::count`.
    forks: usize,
}

impl Pool {
    /// A pool for `len` bytes of work, unless the caller should do it alone, or no thread can be started.
    pub(crate) fn take(py: Python<'_>, wanted: usize, len: u64) -> Option<Self> {
        if wanted == 1 || len < MIN_LEN {
            return None;
        }
        let mut idle = idle(py);
        let found = idle.iter().rposition(|pool| pool.wanted == wanted);
        found.map(|at| idle.remove(at)).or_else(|| Self::start(wanted))
    }

    fn start(wanted: usize) -> Option<Self> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let count = if wanted == 0 { cores } else { wanted.min(cores) };
        // The C library ends the process if a thread gets its stack, and then no memory for its variables.
        if !memory::is_available(count.saturating_mul(MEMORY_PER_THREAD)) {
            return None;
        }
        let mut threads = Vec::new();
        let rayon = ThreadPoolBuilder::new()
            .num_threads(count)
            .spawn_handler(|worker| {
                threads.push(
                    thread::Builder::new().name("kangarootwelve".into()).spawn(|| worker.run())?,
                );
                Ok(())
            })
            .build();
        Some(Self { rayon: rayon.ok()?, wanted, threads, forks: fork::count() })
    }

    /// Whether it is from before a fork. This process then has none of its threads.
    pub(crate) fn is_inherited(&self) -> bool {
        self.forks != fork::count()
    }

    /// Lets the threads end. To drop an inherited pool could wait for them for ever.
    pub(crate) fn abandon(self) {
        if self.is_inherited() {
            std::mem::forget(self);
        }
    }

    /// Call it only when the pool has no work left.
    pub(crate) fn give_back(self, py: Python<'_>) {
        let mut idle = idle(py);
        if idle.len() == MAX_IDLE_POOLS {
            idle.remove(0);
        }
        idle.push(self);
    }
}

/// The lock is taken only with the GIL, as a fork is, so a child never finds it taken.
fn idle(_: Python<'_>) -> MutexGuard<'static, Vec<Pool>> {
    let mut idle = IDLE.lock().unwrap_or_else(PoisonError::into_inner);
    idle.extract_if(.., |pool| pool.is_inherited()).for_each(Pool::abandon);
    idle
}

/// Python warns of a fork in a process that has threads, so ours should be gone by then.
pub(crate) fn end_idle_before_forks(py: Python<'_>) -> PyResult<()> {
    let hooks = [("before", wrap_pyfunction!(end_idle, py)?)].into_py_dict(py)?;
    py.import("os")?.call_method("register_at_fork", (), Some(&hooks))?;
    Ok(())
}

#[pyfunction]
fn end_idle(py: Python<'_>) {
    for Pool { rayon, threads, .. } in idle(py).drain(..) {
        drop(rayon);
        for thread in threads {
            let _ = thread.join();
        }
    }
}

//! What must happen around `os.fork`, after which the child has only the thread that called it.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use pyo3::prelude::*;
use pyo3::types::IntoPyDict;

use crate::pool;

static COUNT: AtomicUsize = AtomicUsize::new(0);

/// How many forks lie between this process and the one that loaded the module.
#[inline]
pub(crate) fn count() -> usize {
    COUNT.load(Relaxed)
}

pub(crate) fn register(py: Python<'_>) -> PyResult<()> {
    let hooks = [
        ("before", wrap_pyfunction!(before, py)?),
        ("after_in_child", wrap_pyfunction!(after_in_child, py)?),
    ];
    py.import("os")?.call_method("register_at_fork", (), Some(&hooks.into_py_dict(py)?))?;
    Ok(())
}

/// Python warns of a fork in a process that has threads, so ours should be gone by then.
#[pyfunction]
fn before(py: Python<'_>) {
    pool::end_idle(py);
}

#[pyfunction]
fn after_in_child() {
    COUNT.fetch_add(1, Relaxed);
}

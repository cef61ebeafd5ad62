//! Makes Python's plain objects. Without memory these raise `MemoryError`, where PyO3's own ways panic.
//!
//! PyO3 also converts in that way a Rust string or number that is returned to Python or names an attribute.

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

pub(crate) fn bytes<'py>(py: Python<'py>, bytes: &[u8]) -> PyResult<Bound<'py, PyBytes>> {
    PyBytes::new_with(py, bytes.len(), |copy| {
        copy.copy_from_slice(bytes);
        Ok(())
    })
}

pub(crate) fn string<'py>(py: Python<'py>, text: &str) -> PyResult<Bound<'py, PyString>> {
    PyString::from_bytes(py, text.as_bytes())
}

/// `owner.name`
pub(crate) fn attribute<'py>(owner: &Bound<'py, PyAny>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    owner.getattr(string(owner.py(), name)?)
}

/// `getattr(owner, name, None)`
pub(crate) fn optional_attribute<'py>(
    owner: &Bound<'py, PyAny>,
    name: &str,
) -> PyResult<Option<Bound<'py, PyAny>>> {
    owner.getattr_opt(string(owner.py(), name)?)
}

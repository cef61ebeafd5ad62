//! Makes Python's plain objects. Without memory these raise `MemoryError`, where `pyo3`'s own ways panic.
//!
//! It would panic too for a Rust string or number that is returned to Python, or that names an attribute.

use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyString, PyTuple};

pub(crate) fn bytes<'py>(py: Python<'py>, bytes: &[u8]) -> PyResult<Bound<'py, PyBytes>> {
    // SAFETY: The GIL is held, and the slice has so many bytes. The result is a new reference to a copy of
    // them, or null with an exception set.
    unsafe {
        let copy = ffi::PyBytes_FromStringAndSize(bytes.as_ptr().cast(), bytes.len() as isize);
        Ok(Bound::from_owned_ptr_or_err(py, copy)?.cast_into_unchecked())
    }
}

pub(crate) fn string<'py>(py: Python<'py>, text: &str) -> PyResult<Bound<'py, PyString>> {
    PyString::from_bytes(py, text.as_bytes())
}

pub(crate) fn integer(py: Python<'_>, number: u64) -> PyResult<Bound<'_, PyAny>> {
    // SAFETY: The GIL is held. The result is a new reference, or null with an exception set.
    unsafe { Bound::from_owned_ptr_or_err(py, ffi::PyLong_FromUnsignedLongLong(number)) }
}

pub(crate) fn empty_list(py: Python<'_>) -> PyResult<Bound<'_, PyList>> {
    // SAFETY: The GIL is held. The result is a new reference to a list, or null with an exception set.
    unsafe { Ok(Bound::from_owned_ptr_or_err(py, ffi::PyList_New(0))?.cast_into_unchecked()) }
}

pub(crate) fn tuple<'py>(
    py: Python<'py>,
    items: &[&Bound<'py, PyAny>],
) -> PyResult<Bound<'py, PyTuple>> {
    // SAFETY: The GIL is held. The result is a new reference to a tuple, or null with an exception set.
    // Each of its places takes over a new reference before any other code can see it.
    unsafe {
        let tuple = Bound::from_owned_ptr_or_err(py, ffi::PyTuple_New(items.len() as isize))?;
        for (at, &item) in items.iter().enumerate() {
            ffi::PyTuple_SetItem(tuple.as_ptr(), at as isize, item.clone().into_ptr());
        }
        Ok(tuple.cast_into_unchecked())
    }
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

/// The module that this interpreter now has by that name.
pub(crate) fn module<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    let name = string(py, name)?;
    // To import a module again takes as long as a short hash, and `sys.modules` nearly always has it.
    // SAFETY: The GIL is held. The result is a new reference, or null, perhaps with an exception set.
    match unsafe { Bound::from_owned_ptr_or_opt(py, ffi::PyImport_GetModule(name.as_ptr())) } {
        Some(module) if !module.is_none() => Ok(module),
        _ => PyErr::take(py).map_or_else(|| Ok(py.import(name)?.into_any()), Err),
    }
}

//! Any contiguous buffer as a slice.

use std::ffi::{c_int, c_void};
use std::ops::Deref;
use std::ptr;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyMemoryView, PyString};
use pyo3::{Borrowed, ffi};

// `PyObject_GetBuffer` joined the stable ABI only in Python 3.11. This older function has always been in it,
// and stays there although newer headers have dropped it.
#[cfg_attr(windows, link(name = "python3", kind = "raw-dylib"))]
unsafe extern "C" {
    fn PyObject_AsReadBuffer(
        object: *mut ffi::PyObject,
        start: *mut *const c_void,
        len: *mut ffi::Py_ssize_t,
    ) -> c_int;
}

/// An argument's bytes. They cannot be moved or freed while this lives, even if the GIL is released.
///
/// As with `hashlib`, a program must not write to a buffer while it is being hashed.
pub(crate) struct Bytes<'py> {
    /// A `bytes`, or a memoryview of our own, which keeps its buffer from being resized or closed.
    owner: Option<Bound<'py, PyAny>>,
    contents: *const [u8],
}

impl<'py> Bytes<'py> {
    pub(crate) const EMPTY: Self = Self { owner: None, contents: &[] };

    /// The same bytes, in an object that can never change.
    pub(crate) fn to_frozen(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        match self.owner.as_ref().and_then(|owner| owner.cast_exact().ok()) {
            Some(bytes) => Ok(Bound::clone(bytes)),
            None => copy(py, self),
        }
    }
}

impl<'py> From<Bound<'py, PyBytes>> for Bytes<'py> {
    fn from(bytes: Bound<'py, PyBytes>) -> Self {
        Self { contents: bytes.as_bytes(), owner: Some(bytes.into_any()) }
    }
}

impl<'py> FromPyObject<'_, 'py> for Bytes<'py> {
    type Error = PyErr;

    #[inline]
    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if let Ok(bytes) = object.cast_exact::<PyBytes>() {
            return Ok(bytes.to_owned().into());
        }
        if object.is_instance_of::<PyString>() {
            return Err(PyTypeError::new_err(
                "Strings must be encoded before hashing, and a digest in hex needs bytes.fromhex",
            ));
        }
        match PyMemoryView::from(&object) {
            Ok(view) => Ok(Self { contents: contents(&view)?, owner: Some(view.into_any()) }),
            // Some arrays have no format that a view could show, such as those of dates in numpy. To join
            // takes their bytes without asking for one, though it makes a copy.
            Err(error) if error.is_instance_of::<PyValueError>(object.py()) => {
                let joined = PyBytes::new(object.py(), b"").call_method1("join", ((object,),));
                Ok(joined.map_err(|_| error)?.cast_into::<PyBytes>()?.into())
            }
            Err(error) => Err(error),
        }
    }
}

/// It fails unless the view is contiguous.
fn contents(view: &Bound<'_, PyMemoryView>) -> PyResult<*const [u8]> {
    let (mut start, mut len) = (ptr::null(), 0);
    // SAFETY: The GIL is held, `view` is a live object, and both outputs are writable.
    if unsafe { PyObject_AsReadBuffer(view.as_ptr(), &raw mut start, &raw mut len) } != 0 {
        return Err(PyErr::fetch(view.py()));
    }
    // An empty buffer may have no address.
    Ok(if len > 0 { ptr::slice_from_raw_parts(start.cast(), len as usize) } else { &[] })
}

impl Deref for Bytes<'_> {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        // SAFETY: The owner keeps these bytes in place, and lives as long as `self` does.
        unsafe { &*self.contents }
    }
}

/// Unlike `PyBytes::new`, it raises `MemoryError` and does not panic.
pub(crate) fn copy<'py>(py: Python<'py>, bytes: &[u8]) -> PyResult<Bound<'py, PyBytes>> {
    PyBytes::new_with(py, bytes.len(), |copy| {
        copy.copy_from_slice(bytes);
        Ok(())
    })
}

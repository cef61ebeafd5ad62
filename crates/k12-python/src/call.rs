//! Calls Python code that may release the GIL, such as `open` or a generator.
//!
//! Before Python 3.14, a daemon thread that asks for the GIL while the interpreter shuts down is ended with
//! `pthread_exit`. That unwinds its stack, and on reaching Rust's frames it would abort the process. So
//! such a thread is stopped here for good, which is what newer Pythons do themselves.

use std::mem::{self, ManuallyDrop};
use std::ops::Deref;
use std::thread;

use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::objects;

// PyO3 declares every way to call as one that never unwinds.
#[cfg_attr(windows, link(name = "python3", kind = "raw-dylib"))]
unsafe extern "C-unwind" {
    fn PyObject_CallObject(
        callable: *mut ffi::PyObject,
        arguments: *mut ffi::PyObject,
    ) -> *mut ffi::PyObject;

    fn Py_DecRef(object: *mut ffi::PyObject);
}

struct ParkOnUnwind;

impl Drop for ParkOnUnwind {
    fn drop(&mut self) {
        loop {
            thread::park();
        }
    }
}

/// `owner.name(*arguments)`
pub(crate) fn method<'py>(
    owner: &Bound<'py, PyAny>,
    name: &str,
    arguments: &[&Bound<'py, PyAny>],
) -> PyResult<Bound<'py, PyAny>> {
    call(&objects::attribute(owner, name)?, &objects::tuple(owner.py(), arguments)?)
}

pub(crate) fn call<'py>(
    callable: &Bound<'py, PyAny>,
    arguments: &Bound<'py, PyTuple>,
) -> PyResult<Bound<'py, PyAny>> {
    let guard = ParkOnUnwind;
    // SAFETY: The GIL is held, and both objects are live. The arguments are a tuple.
    let result = unsafe { PyObject_CallObject(callable.as_ptr(), arguments.as_ptr()) };
    mem::forget(guard);
    // SAFETY: The result is a new reference, or null with an exception set.
    unsafe { Bound::from_owned_ptr_or_err(callable.py(), result) }
}

/// An object that we may be the last to hold. To free it may release the GIL too, as an `mmap` does.
pub(crate) struct Foreign<'py>(ManuallyDrop<Bound<'py, PyAny>>);

impl<'py> Foreign<'py> {
    pub(crate) fn new(object: Bound<'py, PyAny>) -> Self {
        Self(ManuallyDrop::new(object))
    }
}

impl<'py> Deref for Foreign<'py> {
    type Target = Bound<'py, PyAny>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl Drop for Foreign<'_> {
    fn drop(&mut self) {
        let guard = ParkOnUnwind;
        // SAFETY: The GIL is held. This gives up our own reference, which nothing else will.
        unsafe { Py_DecRef(self.0.as_ptr()) };
        mem::forget(guard);
    }
}

//! Any contiguous buffer of plain values as a slice.

use std::ops::Deref;
use std::rc::Rc;

use pyo3::Borrowed;
use pyo3::exceptions::{PyBufferError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::buffer::Buffer;
use crate::{addresses, objects};

/// An argument's bytes. They cannot be moved or freed while this lives, even if the GIL is released.
///
/// As with `hashlib`, a program must not write to a buffer while it is being hashed.
pub(crate) struct Bytes<'py> {
    owner: Owner<'py>,
    contents: *const [u8],
}

enum Owner<'py> {
    Nobody,
    Frozen(Bound<'py, PyBytes>),
    Lender { _buffer: Buffer<'py> },
    LenderOfRows { _buffer: Rc<Buffer<'py>> },
}

impl<'py> Bytes<'py> {
    pub(crate) const EMPTY: Self = Self { owner: Owner::Nobody, contents: &[] };

    /// The same bytes, in an object that can never change.
    pub(crate) fn to_frozen(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        match &self.owner {
            Owner::Frozen(bytes) => Ok(bytes.clone()),
            _ => objects::bytes(py, self),
        }
    }

    /// The rows of an array with several dimensions. Each must be contiguous.
    pub(crate) fn rows_of(
        array: &Bound<'py, PyAny>,
    ) -> PyResult<impl Iterator<Item = Self> + use<'py>> {
        let buffer = Rc::new(Self::buffer_of_values(array)?);
        let rows = buffer.rows().ok_or_else(not_contiguous)?;
        let row = move |contents| Self {
            owner: Owner::LenderOfRows { _buffer: Rc::clone(&buffer) },
            contents,
        };
        Ok(rows.map(row))
    }

    fn borrow_from(object: &Bound<'py, PyAny>) -> PyResult<Self> {
        let buffer = Self::buffer_of_values(object)?;
        let Some(contents) = buffer.contents() else {
            return Err(not_contiguous());
        };
        Ok(Self { contents, owner: Owner::Lender { _buffer: buffer } })
    }

    fn buffer_of_values(object: &Bound<'py, PyAny>) -> PyResult<Buffer<'py>> {
        if object.is_instance_of::<PyString>() {
            return Err(PyTypeError::new_err(
                "Strings must be encoded before hashing, and a digest in hex needs bytes.fromhex",
            ));
        }
        let (has_addresses, buffer) = match Buffer::with_format(object) {
            Ok(buffer) => (addresses::are_in(&buffer)?, buffer),
            // Some of numpy's arrays have no format, such as those of dates.
            Err(error) => match addresses::are_in_numpy_array(object)? {
                Some(answer) => (answer, Buffer::without_format(object)?),
                None => return Err(error),
            },
        };
        if has_addresses {
            return Err(PyTypeError::new_err(
                "the buffer holds objects or pointers, not their values, so encode those as bytes first",
            ));
        }
        Ok(buffer)
    }
}

impl<'py> From<Bound<'py, PyBytes>> for Bytes<'py> {
    fn from(bytes: Bound<'py, PyBytes>) -> Self {
        Self { contents: bytes.as_bytes(), owner: Owner::Frozen(bytes) }
    }
}

impl<'py> FromPyObject<'_, 'py> for Bytes<'py> {
    type Error = PyErr;

    #[inline]
    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        match object.cast_exact::<PyBytes>() {
            Ok(bytes) => Ok(bytes.to_owned().into()),
            Err(_) => Self::borrow_from(&object),
        }
    }
}

impl Deref for Bytes<'_> {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        // SAFETY: The owner keeps these bytes in place, and lives as long as `self` does.
        unsafe { &*self.contents }
    }
}

/// Return `bytes(data)`, if a hasher would take `data`. It is for the package's own Python code.
#[pyfunction]
pub(crate) fn to_bytes<'py>(py: Python<'py>, data: Bytes<'py>) -> PyResult<Bound<'py, PyBytes>> {
    data.to_frozen(py)
}

fn not_contiguous() -> PyErr {
    PyBufferError::new_err(
        "the buffer is not C-contiguous: copy it, as numpy.ascontiguousarray does",
    )
}

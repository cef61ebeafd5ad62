//! The library's verifying reader, on a Python file.

use std::io::{self, BufRead, Read};

use kangarootwelve::index::VerifiedReader;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use super::{Index, to_exception};
use crate::arguments::value_error;
use crate::bytes::{self, Bytes};

/// What `_index.py` makes a file of.
#[pyclass(module = "kangarootwelve._native", name = "_VerifiedSource")]
pub(crate) struct VerifiedSource {
    reader: VerifiedReader<'static, ReadMethod>,
    /// The reader borrows this object's bytes.
    _index: Py<Index>,
}

impl VerifiedSource {
    pub(super) fn new(
        index: &Bound<'_, Index>,
        offset: u64,
        source: &Bound<'_, PyAny>,
    ) -> PyResult<Self> {
        // A wrong offset is better refused now than at the first read.
        index.get().index.verify(offset, &[]).map_err(to_exception)?;
        let read = source.getattr("read")?;
        let reader = index.get().index.reader(offset, ReadMethod(read.unbind()));
        Ok(Self { reader, _index: index.clone().unbind() })
    }
}

#[pymethods]
impl VerifiedSource {
    /// Return up to `length` verified bytes, and none only at the file's end.
    fn read<'py>(&mut self, py: Python<'py>, length: usize) -> PyResult<Bound<'py, PyBytes>> {
        let verified = self
            .reader
            .fill_buf()
            .map_err(|error| error.downcast().map_or_else(PyErr::from, to_exception))?;
        let bytes = bytes::copy(py, &verified[..length.min(verified.len())])?;
        self.reader.consume(bytes.as_bytes().len());
        Ok(bytes)
    }
}

struct ReadMethod(Py<PyAny>);

impl Read for ReadMethod {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = |py: Python<'_>| {
            let bytes: Bytes = self.0.bind(py).call1((buffer.len(),))?.extract()?;
            let too_many = || value_error("the source gave more bytes than it was asked for");
            buffer.get_mut(..bytes.len()).ok_or_else(too_many)?.copy_from_slice(&bytes);
            PyResult::Ok(bytes.len())
        };
        // The exception travels inside the error, and comes out again unchanged.
        Ok(Python::attach(read)?)
    }
}

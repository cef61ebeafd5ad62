//! Indexes, which verify any range of a file against its digest.

mod builder;

use std::ops::Range;

use kangarootwelve::index::{self, VerifyError};
use kangarootwelve::internal::{DamagedRun, fallible};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyTuple};

pub(crate) use self::builder::IndexBuilder;
use crate::arguments::{self, natural, value_error};
use crate::bytes::Bytes;
use crate::long_work::{self, MIN_LEN, SLICE_LEN};
use crate::{call, memory, objects};

/// A file's index, checked against the file's digest. With it, any chunk can be verified alone.
#[pyclass(frozen, module = "kangarootwelve")]
pub(crate) struct Index {
    /// It borrows from `_stored`, so neither it nor a clone of it may outlive this object.
    index: index::Index<'static>,
    _stored: Py<PyBytes>,
}

#[pymethods]
impl Index {
    /// Check `stored`, which may come from anyone, against a digest of at least 16 bytes that you trust.
    ///
    /// Raise `ValueError` unless it is the index of a file with that digest.
    #[staticmethod]
    #[pyo3(signature = (stored, algorithm, digest, custom = Bytes::EMPTY))]
    #[pyo3(text_signature = "(stored, algorithm, digest, custom=b'')")]
    fn open(
        py: Python<'_>,
        stored: Bytes,
        algorithm: &str,
        digest: Bytes,
        custom: Bytes,
    ) -> PyResult<Self> {
        // A buffer could be changed after its check.
        let stored = stored.to_frozen(py)?;
        // SAFETY: A `bytes` never moves or changes, and the result keeps it for as long as the index.
        let contents: &'static [u8] = unsafe { &*std::ptr::from_ref(stored.as_bytes()) };
        let (algorithm, digest, custom) = (arguments::algorithm(algorithm)?, &*digest, &*custom);
        let open = || index::Index::open(contents, algorithm, digest, custom);
        let index =
            long_work::at_once(py, contents.len().max(custom.len()), open).map_err(value_error)?;
        Ok(Self { index, _stored: stored.unbind() })
    }

    /// The length of the file. The digest vouches for it too.
    #[getter]
    fn file_size<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        objects::integer(py, self.index.file_len())
    }

    /// Return the start and end of the whole chunks to fetch, in order to verify `file[start:end]`.
    fn cover<'py>(&self, py: Python<'py>, start: i64, end: i64) -> PyResult<Bound<'py, PyTuple>> {
        let Range { start, end } = self.index.cover(natural("start", start)?..natural("end", end)?);
        objects::tuple(py, &[&objects::integer(py, start)?, &objects::integer(py, end)?])
    }

    /// Check that the file has `data` at `offset`. Check its length too: a mirror may send too little.
    ///
    /// Raise `DamagedError` for the first run of wrong chunks, or `ValueError` if the bytes are not whole
    /// chunks of the file.
    fn verify(&self, py: Python<'_>, offset: i64, data: Bytes) -> PyResult<()> {
        let offset: u64 = natural("offset", offset)?;
        let range = offset..offset + data.len() as u64;
        if data.len() < MIN_LEN || self.index.cover(range.clone()) != range {
            return self.index.verify(offset, &data).or_else(|error| raise(py, error));
        }
        let mut slices = (offset..).step_by(SLICE_LEN).zip(data.chunks(SLICE_LEN));
        let (mut run, mut damaged) = (DamagedRun::default(), None);
        long_work::in_steps(py, || {
            let (offset, slice) = slices.next()?;
            damaged = self.index.find_damage(offset, slice, &mut run);
            damaged.is_none().then_some(())
        })?;
        damaged
            .or_else(|| run.end())
            .map_or(Ok(()), |range| raise(py, VerifyError::Damaged { range }))
    }

    /// Return a binary file that gives only verified bytes, from `offset` to the file's end.
    ///
    /// `source.read` must give the file's bytes from `offset` on, which is the start of a chunk. A read
    /// raises `DamagedError` at a wrong chunk, and `EOFError` if the source ends before the file does.
    /// It raises `BlockingIOError` if a non-blocking source has no bytes yet, and can then be repeated.
    fn reader<'py>(
        index: &Bound<'py, Self>,
        offset: &Bound<'py, PyAny>,
        source: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyAny>> {
        call::method(&python_half(index.py())?, "VerifiedFile", &[index, offset, source])
    }

    /// Return a builder that has taken this index's file, to rewrite some of it or to append to it.
    #[pyo3(signature = (threads = 1))]
    fn builder(&self, py: Python<'_>, threads: isize) -> PyResult<IndexBuilder> {
        memory::refill(py)?;
        let builder = fallible::builder_of(&self.index).map_err(|_| memory::error(py))?;
        IndexBuilder::around(builder, threads)
    }
}

/// It is looked up each time, since another import or another interpreter has other classes in it.
fn python_half(py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
    objects::module(py, "kangarootwelve._index")
}

fn raise(py: Python<'_>, error: VerifyError) -> PyResult<()> {
    let VerifyError::Damaged { range } = error else { return Err(value_error(error)) };
    let (start, end) = (objects::integer(py, range.start)?, objects::integer(py, range.end)?);
    Err(PyErr::from_value(call::method(&python_half(py)?, "DamagedError", &[&start, &end])?))
}

//! Making an index.

use kangarootwelve::index;
use kangarootwelve::internal::fallible;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::arguments::{self, natural, value_error};
use crate::bytes::Bytes;
use crate::shared::Shared;
use crate::{file, memory, objects, update};

/// Makes a file's index, in the bytes that `k12sum --index` writes.
///
/// If an update raises an exception after it has begun to hash, the builder is of no further use.
#[pyclass(frozen, module = "kangarootwelve")]
pub(crate) struct IndexBuilder {
    builder: Shared<index::IndexBuilder>,
    threads: usize,
}

impl IndexBuilder {
    pub(super) fn around(builder: index::IndexBuilder, threads: isize) -> PyResult<Self> {
        Ok(Self { builder: Shared::new(builder), threads: natural("threads", threads)? })
    }

    /// Runs `work` without the GIL, since its time may grow with the file.
    fn at_once<R: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut index::IndexBuilder) -> R + Send,
    ) -> PyResult<R> {
        let mut result = None;
        self.builder.replace(
            py,
            |_| None,
            |mut builder| {
                result = Some(py.detach(|| work(&mut builder)));
                Ok(builder)
            },
        )?;
        Ok(result.expect("the work has run"))
    }
}

#[pymethods]
impl IndexBuilder {
    #[new]
    #[pyo3(signature = (algorithm = "kt128", threads = 1))]
    fn new(algorithm: &str, threads: isize) -> PyResult<Self> {
        Self::around(
            index::IndexBuilder::new(arguments::algorithm(algorithm)?).map_err(value_error)?,
            threads,
        )
    }

    /// Append `data` to the file.
    #[pyo3(signature = (data, /))]
    fn update(&self, py: Python<'_>, data: Bytes) -> PyResult<()> {
        update::update_shared(py, &self.builder, &data, self.threads)
    }

    /// Append a file's contents, and return the builder. The errors are those of `Hasher.update_file`.
    fn update_file<'py>(
        this: Bound<'py, Self>,
        path: &Bound<'_, PyAny>,
    ) -> PyResult<Bound<'py, Self>> {
        let Self { builder, threads } = this.get();
        file::update_shared(builder, path, *threads)?;
        Ok(this)
    }

    /// Put `data` in place of as many bytes at `offset`. They must be whole chunks of the file so far.
    fn rewrite(&self, py: Python<'_>, offset: i64, data: Bytes) -> PyResult<()> {
        let (offset, data) = (natural("offset", offset)?, &*data);
        let outcome = self.at_once(py, |builder| {
            // A rewrite first adds to the index the bytes that still wait to be hashed.
            fallible::reserve(builder, 0).map(|()| builder.rewrite(offset, data).map(drop))
        })?;
        outcome.map_err(|_| memory::error(py))?.map_err(value_error)
    }

    /// Return the index of the file so far. The builder can go on afterwards.
    fn finish<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        let stored = self.at_once(py, |builder| fallible::finish(builder))?;
        objects::bytes(py, &stored.map_err(|_| memory::error(py))?)
    }

    /// Return the digest of the file so far, which is computed from the index.
    #[pyo3(signature = (custom = Bytes::EMPTY), text_signature = "($self, custom=b'')")]
    fn digest<'py>(&self, py: Python<'py>, custom: Bytes) -> PyResult<Bound<'py, PyBytes>> {
        let custom = &*custom;
        objects::bytes(py, &self.at_once(py, |builder| builder.digest(custom))?)
    }
}

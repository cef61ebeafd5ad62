//! Output of any length.

use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::arguments::natural;
use crate::long_work::{self, MIN_LEN, SLICE_LEN};
use crate::shared::Shared;

/// The endless output of a hash. `Hasher.reader` makes it.
#[pyclass(frozen, module = "kangarootwelve")]
pub(crate) struct Reader(pub(crate) Shared<kangarootwelve::Reader>);

#[pymethods]
impl Reader {
    /// Return the next `length` bytes.
    fn read<'py>(&self, py: Python<'py>, length: isize) -> PyResult<Bound<'py, PyBytes>> {
        PyBytes::new_with(py, natural("length", length)?, |output| {
            if output.len() < MIN_LEN {
                return self.0.change(py, |reader| reader.squeeze(output));
            }
            let work = |mut reader| squeeze(py, &mut reader, output).map(|()| reader);
            self.0.replace(py, |reader| Some(reader.clone()), work)
        })
    }
}

/// For long output.
pub(crate) fn squeeze(
    py: Python<'_>,
    reader: &mut kangarootwelve::Reader,
    output: &mut [u8],
) -> PyResult<()> {
    let mut slices = output.chunks_mut(SLICE_LEN);
    long_work::in_steps(py, || slices.next().map(|slice| reader.squeeze(slice)))
}

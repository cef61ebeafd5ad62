//! Checks the arguments that are not buffers, with Python's usual errors.

use std::fmt::Display;

use kangarootwelve::{Algorithm, Domain};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

pub(crate) fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub(crate) fn algorithm(name: &str) -> PyResult<Algorithm> {
    let hint =
        if name.starts_with("hopmac") { ". For HopMAC, name its hash and give key=" } else { "" };
    name.parse().map_err(|error| value_error(format_args!("{error}{hint}")))
}

pub(crate) fn domain(byte: i64) -> PyResult<Domain> {
    let domain = u8::try_from(byte).ok().and_then(|byte| Domain::new(byte).ok());
    domain.ok_or_else(|| value_error(format_args!("domain must be from 0x01 to 0x7F, not {byte}")))
}

/// Any object will do for a flag, as in `hashlib`.
pub(crate) fn truth(flag: &Bound<'_, PyAny>) -> PyResult<bool> {
    flag.is_truthy()
}

/// A length, an offset or a count.
pub(crate) fn natural<S, U>(name: &str, number: S) -> PyResult<U>
where
    S: Copy + Display + TryInto<U>,
{
    number
        .try_into()
        .map_err(|_| value_error(format_args!("{name} must not be negative, but is {number}")))
}

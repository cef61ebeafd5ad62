//! Takes a batch's messages out of a list, an array or any other iterable.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyMemoryView, PyString, PyTuple};

use crate::buffer::Buffer;
use crate::bytes::Bytes;
use crate::call::{self, Foreign};
use crate::long_work::SLICE_LEN;
use crate::objects;

/// Gives `take` each message. It may keep any of up to [`SLICE_LEN`] bytes, but must be done with a longer one
/// when it returns: a generator's long buffer is not copied, and may be refilled for the next message.
pub(crate) fn for_each<'py>(
    messages: &Bound<'py, PyAny>,
    mut take: impl FnMut(Bytes<'py>) -> PyResult<()>,
) -> PyResult<()> {
    if messages.is_exact_instance_of::<PyList>() || messages.is_exact_instance_of::<PyTuple>() {
        return messages.try_iter()?.try_for_each(|message| take(message?.extract()?));
    }
    let layout = Buffer::is_offered_by(messages).then(|| Buffer::without_format(messages).ok());
    let layout = layout.flatten().map(|buffer| (buffer.dimensions(), buffer.item_len()));
    if layout == Some((1, 1)) || messages.is_instance_of::<PyString>() {
        // To iterate over it would give single bytes or characters.
        return Err(PyTypeError::new_err("hash_many takes a list of messages, not one message"));
    }
    // To make an object of each row would take longer than to hash it.
    if matches!(layout, Some((2.., _))) && is_plain_array(messages)? {
        return Bytes::rows_of(messages)?.try_for_each(take);
    }
    iterate(messages, |message| {
        // A generator may fill one buffer again and again.
        take(if message.len() > SLICE_LEN {
            message
        } else {
            message.to_frozen(messages.py())?.into()
        })
    })
}

/// Whether its items are known to be the rows of its buffer. A subclass may give anything.
fn is_plain_array(object: &Bound<'_, PyAny>) -> PyResult<bool> {
    let class = object.get_type();
    let module = objects::attribute(&class, "__module__")?;
    let is_numpys = module.cast::<PyString>().is_ok_and(|name| name == "numpy");
    let name = class.name()?;
    Ok(object.is_instance_of::<PyMemoryView>()
        || is_numpys && (name == "ndarray" || name == "memmap"))
}

/// A `for` loop over an iterable that may run any Python code.
fn iterate<'py>(
    messages: &Bound<'py, PyAny>,
    mut take: impl FnMut(Bytes<'py>) -> PyResult<()>,
) -> PyResult<()> {
    let py = messages.py();
    let builtins = objects::module(py, "builtins")?;
    let iterator = Foreign::new(call::method(&builtins, "iter", &[messages])?);
    let next = objects::attribute(&builtins, "next")?;
    // With a second argument, `next` gives that at the end. No iterator can give our own list.
    let end = objects::empty_list(py)?;
    let arguments = objects::tuple(py, &[&iterator, &end])?;
    while let message = Foreign::new(call::call(&next, &arguments)?)
        && !message.is(&end)
    {
        take(message.extract()?)?;
    }
    Ok(())
}

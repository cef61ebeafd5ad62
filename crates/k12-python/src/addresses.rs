//! Tells whether a buffer holds objects or pointers.
//!
//! Its bytes are then addresses, which say nothing of the values. Python reuses addresses, so different
//! values would often get the same digest.

use std::ffi::c_long;

use pyo3::prelude::*;
use pyo3::types::{PyMemoryView, PyString};

use crate::buffer::Buffer;
use crate::objects::{attribute, optional_attribute};

/// The buffer must have been asked for with its format.
pub(crate) fn are_in(buffer: &Buffer) -> PyResult<bool> {
    let format = buffer.format();
    if are_in_format(format) {
        return Ok(true);
    }
    // The format of a record may leave fields out, and ctypes calls a whole union one byte. To ask the
    // owner is slow, so that is done only if a pointer would fit beside the numbers that the format shows.
    let is_record = format.starts_with(b"T") || (format == b"B" && buffer.item_len() > 1);
    if !is_record || buffer.item_len() < least_len_of_numbers(format) + size_of::<usize>() {
        return Ok(false);
    }
    let Some(mut owner) = buffer.owner() else { return Ok(false) };
    while owner.is_instance_of::<PyMemoryView>() {
        owner = attribute(&owner, "obj")?;
    }
    match are_in_numpy_array(&owner)? {
        Some(answer) => Ok(answer),
        None => are_in_ctype(&owner.get_type()),
    }
}

/// The format without its fields' names, which stand between colons and may have any letter.
fn codes(format: &[u8]) -> impl Iterator<Item = u8> {
    let mut is_in_name = false;
    format.iter().copied().filter(move |&byte| {
        is_in_name ^= byte == b':';
        !is_in_name
    })
}

fn are_in_format(format: &[u8]) -> bool {
    let mut codes = codes(format);
    while let Some(code) = codes.next() {
        match code {
            // An object, and pointers to anything, to a type, to a function and to a string.
            b'O' | b'P' | b'&' | b'X' | b'z' => return true,
            // This points to a wide string, unless it makes the float that follows a complex number.
            b'Z' if !matches!(codes.next(), Some(b'e' | b'f' | b'd' | b'g')) => return true,
            _ => {}
        }
    }
    false
}

/// It does not multiply out a field that is an array, which may even be empty.
fn least_len_of_numbers(format: &[u8]) -> usize {
    if format.contains(&b'(') {
        return 0;
    }
    // ctypes always names the byte order, and shows each bit field as a whole integer.
    let may_have_bit_fields = format.contains(&b'<') || format.contains(&b'>');
    let len_of = |code| match code {
        b'f' => 4,
        b'd' => 8,
        _ if may_have_bit_fields => 0,
        b'h' | b'H' => 2,
        b'i' | b'I' => 4,
        b'l' | b'L' => size_of::<c_long>(),
        b'q' | b'Q' => 8,
        _ => 0,
    };
    codes(format).map(len_of).sum()
}

/// It has no answer for an object of another kind.
pub(crate) fn are_in_numpy_array(object: &Bound<'_, PyAny>) -> PyResult<Option<bool>> {
    if let Some(dtype) = optional_attribute(object, "dtype")?
        && let Some(has_object) = optional_attribute(&dtype, "hasobject")?
    {
        return has_object.is_truthy().map(Some);
    }
    Ok(None)
}

/// A class that is not from ctypes has none of these attributes.
fn are_in_ctype(class: &Bound<'_, PyAny>) -> PyResult<bool> {
    // A simple type has its letter here, and an array or a pointer the type of its items. A record may use
    // the name for something of its own.
    let inner = optional_attribute(class, "_type_")?;
    if let Some(inner) = &inner
        && let Ok(code) = inner.cast::<PyString>()
        && let code @ [_] = code.to_str()?.as_bytes()
    {
        return Ok(are_in_format(code));
    }
    if let Some(fields) = optional_attribute(class, "_fields_")? {
        for field in fields.try_iter()? {
            if are_in_ctype(&field?.get_item(1)?)? {
                return Ok(true);
            }
        }
        // A record has the fields of its base too.
        return are_in_ctype(&attribute(class, "__base__")?);
    }
    if let Some(inner) = inner {
        let is_pointer = optional_attribute(class, "_length_")?.is_none();
        return Ok(is_pointer || are_in_ctype(&inner)?);
    }
    let is_function = optional_attribute(class, "_flags_")?.is_some();
    Ok(is_function)
}

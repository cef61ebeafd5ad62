//! Borrows an object's memory through the buffer protocol.
//!
//! A memoryview would do that too. But any Python code can find one through `gc` and release it, and the
//! memory could then be freed while it is being hashed. No Python object stands for a [`Buffer`].
//!
//! `PyObject_GetBuffer` joined the stable ABI only in Python 3.11, so this calls the slots of the object's
//! type itself. They, and the struct that they fill, are the same in 3.10.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::{mem, ptr, slice};

use pyo3::exceptions::PyTypeError;
use pyo3::ffi;
use pyo3::prelude::*;

use crate::memory;

/// `PyBUF_INDIRECT`, which every layout can meet.
const ANY_LAYOUT: c_int = 0x118;

/// `PyBUF_FORMAT`
const WITH_FORMAT: c_int = 0x4;

/// `Py_buffer`
#[repr(C)]
struct View {
    start: *const u8,
    owner: *mut ffi::PyObject,
    len: isize,
    item_len: isize,
    is_read_only: c_int,
    dimensions: c_int,
    format: *const c_char,
    shape: *const isize,
    strides: *const isize,
    suboffsets: *const isize,
    internal: *mut c_void,
}

type GetSlot = Option<unsafe extern "C" fn(*mut ffi::PyObject, *mut View, c_int) -> c_int>;
type ReleaseSlot = Option<unsafe extern "C" fn(*mut ffi::PyObject, *mut View)>;

/// While this lives, the object cannot be resized, closed or freed.
pub(crate) struct Buffer<'py> {
    /// It may point into itself, so it must not move.
    view: Box<View>,
    py: Python<'py>,
}

impl<'py> Buffer<'py> {
    pub(crate) fn is_offered_by(object: &Bound<'_, PyAny>) -> bool {
        get_slot(object).is_some()
    }

    pub(crate) fn with_format(object: &Bound<'py, PyAny>) -> PyResult<Self> {
        Self::request(object, ANY_LAYOUT | WITH_FORMAT)
    }

    pub(crate) fn without_format(object: &Bound<'py, PyAny>) -> PyResult<Self> {
        Self::request(object, ANY_LAYOUT)
    }

    fn request(object: &Bound<'py, PyAny>, flags: c_int) -> PyResult<Self> {
        let Some(get) = get_slot(object) else {
            let name = object.get_type().name()?;
            return Err(PyTypeError::new_err(format!(
                "a bytes-like object is required, not '{name}'"
            )));
        };
        // When memory is short, the box below takes one of the blocks that `memory` has set aside. A list of
        // buffers could take them all, so they are replaced first.
        memory::refill(object.py())?;
        // SAFETY: Each field is a number or a raw pointer, so it may be zero.
        let mut view: Box<View> = Box::new(unsafe { mem::zeroed() });
        // SAFETY: The GIL is held, the object is live and has this slot, and the view is writable.
        if unsafe { get(object.as_ptr(), &raw mut *view, flags) } != 0 {
            return Err(PyErr::fetch(object.py()));
        }
        Ok(Self { view, py: object.py() })
    }

    pub(crate) fn owner(&self) -> Option<Bound<'py, PyAny>> {
        // SAFETY: The GIL is held. The pointer is null, or the view has a reference to that object.
        unsafe { Bound::from_borrowed_ptr_or_opt(self.py, self.view.owner) }
    }

    /// What an item is, in the codes of the `struct` module and PEP 3118.
    pub(crate) fn format(&self) -> &[u8] {
        if self.view.format.is_null() {
            return b"B";
        }
        // SAFETY: The owner keeps this string, which ends in a zero, until the view is released.
        unsafe { CStr::from_ptr(self.view.format) }.to_bytes()
    }

    pub(crate) fn item_len(&self) -> usize {
        self.view.item_len as usize
    }

    pub(crate) fn dimensions(&self) -> usize {
        self.view.dimensions as usize
    }

    /// All the bytes, if they lie in C's order with no gaps.
    pub(crate) fn contents(&self) -> Option<&[u8]> {
        // An empty buffer may have no address.
        if self.view.len == 0 {
            return Some(&[]);
        }
        if !self.view.strides.is_null() || !self.view.suboffsets.is_null() {
            // Strides may leave gaps between the bytes, and then there is no slice to give.
            self.gapless_len(0)?;
        }
        // SAFETY: The owner keeps so many bytes in place there until the view is released.
        Some(unsafe { slice::from_raw_parts(self.view.start, self.view.len as usize) })
    }

    /// The bytes under each index of the first dimension, if there are more dimensions and each such row lies
    /// in C's order with no gaps. The slices are valid until this buffer is dropped.
    pub(crate) fn rows(&self) -> Option<impl Iterator<Item = *const [u8]> + use<>> {
        if self.dimensions() < 2 {
            return None;
        }
        let (start, len, (count, stride)) =
            (self.view.start, self.gapless_len(1)?, self.extent(0)?);
        // An empty buffer may have no address.
        let (start, stride) = if len == 0 { (ptr::dangling(), 0) } else { (start, stride) };
        Some(
            (0..count).map(move |row| {
                ptr::slice_from_raw_parts(start.wrapping_offset(row * stride), len)
            }),
        )
    }

    /// How many bytes the dimensions from `first` on hold, if those lie in C's order with no gaps.
    fn gapless_len(&self, first: usize) -> Option<usize> {
        if !self.view.suboffsets.is_null() {
            return None;
        }
        let mut len = self.view.item_len;
        for dimension in (first..self.dimensions()).rev() {
            let (count, stride) = self.extent(dimension)?;
            if count > 1 && stride != len {
                return None;
            }
            len *= count;
        }
        Some(len as usize)
    }

    /// How many items a dimension has, and how many bytes apart they start, if the view says so.
    fn extent(&self, dimension: usize) -> Option<(isize, isize)> {
        let View { shape, strides, .. } = *self.view;
        if strides.is_null() || dimension >= self.dimensions() {
            return None;
        }
        // SAFETY: A view with strides has a shape too, and both have an entry for each dimension.
        Some(unsafe { (*shape.add(dimension), *strides.add(dimension)) })
    }
}

impl Drop for Buffer<'_> {
    fn drop(&mut self) {
        let owner = self.view.owner;
        if owner.is_null() {
            return;
        }
        // SAFETY: The GIL is held, and the view has a reference to its owner, which is given up here. The
        // slot is null or a function of this type.
        unsafe {
            let slot = ffi::PyType_GetSlot(ffi::Py_TYPE(owner), ffi::Py_bf_releasebuffer);
            if let Some(release) = mem::transmute::<*mut c_void, ReleaseSlot>(slot) {
                release(owner, &raw mut *self.view);
            }
            ffi::Py_DECREF(owner);
        }
    }
}

fn get_slot(object: &Bound<'_, PyAny>) -> GetSlot {
    // SAFETY: The GIL is held, and the object is live. The slot is null or a function of this type.
    unsafe {
        let slot = ffi::PyType_GetSlot(ffi::Py_TYPE(object.as_ptr()), ffi::Py_bf_getbuffer);
        mem::transmute::<*mut c_void, GetSlot>(slot)
    }
}

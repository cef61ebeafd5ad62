//! The results that C sees.

use std::ffi::{c_char, c_int};

use kangarootwelve::Unsupported;

pub const K12_OK: c_int = 0;
pub const K12_ERROR_NULL: c_int = 1;
pub const K12_ERROR_LENGTH: c_int = 2;
pub const K12_ERROR_ALGORITHM: c_int = 3;
pub const K12_ERROR_CUSTOM: c_int = 4;
pub const K12_ERROR_DOMAIN: c_int = 5;
pub const K12_ERROR_STATE: c_int = 6;
pub const K12_ERROR_OVERLAP: c_int = 7;
pub const K12_ERROR_MISMATCH: c_int = 8;
pub const K12_ERROR_INTERNAL: c_int = 9;

pub(crate) type Result<T = ()> = std::result::Result<T, c_int>;

pub(crate) fn unsupported(parameter: Unsupported) -> c_int {
    match parameter {
        Unsupported::Customization => K12_ERROR_CUSTOM,
        _ => K12_ERROR_ALGORITHM,
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn k12_error_message(result: c_int) -> *const c_char {
    let message = match result {
        K12_OK => c"no error",
        K12_ERROR_NULL => c"the hasher is null, or a pointer whose length is not 0",
        K12_ERROR_LENGTH => c"a length is more than any object can have",
        K12_ERROR_ALGORITHM => c"the algorithm is unknown, or this function does not take it",
        K12_ERROR_CUSTOM => c"TurboSHAKE takes no customization string",
        K12_ERROR_DOMAIN => c"the domain byte must be from 0x01 to 0x7F",
        K12_ERROR_STATE => c"the hasher is not set up, or is in the wrong phase for this call",
        K12_ERROR_OVERLAP => c"a batch's output overlaps one of its inputs",
        K12_ERROR_MISMATCH => c"the tag does not match the key and the message",
        K12_ERROR_INTERNAL => c"a bug in the KangarooTwelve library",
        _ => c"not a result of the KangarooTwelve library",
    };
    message.as_ptr()
}

//! The results that C sees.

use std::ffi::{c_char, c_int};

use kangarootwelve::index::{OpenError, VerifyError};
use kangarootwelve::{Unsupported, leaves};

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
pub const K12_ERROR_CHUNKS: c_int = 10;
pub const K12_ERROR_FIRST_CHUNK: c_int = 11;
pub const K12_ERROR_VALUES: c_int = 12;
pub const K12_ERROR_ORDER: c_int = 13;
pub const K12_ERROR_SHORT_DIGEST: c_int = 14;
pub const K12_ERROR_MALFORMED: c_int = 15;
pub const K12_ERROR_OTHER_ALGORITHM: c_int = 16;
pub const K12_ERROR_WRONG_DIGEST: c_int = 17;
pub const K12_ERROR_PAST_END: c_int = 18;
pub const K12_ERROR_DAMAGED: c_int = 19;

pub(crate) type Result<T = ()> = std::result::Result<T, c_int>;

pub(crate) fn unsupported(parameter: Unsupported) -> c_int {
    match parameter {
        Unsupported::Customization => K12_ERROR_CUSTOM,
        _ => K12_ERROR_ALGORITHM,
    }
}

pub(crate) fn of_leaves(error: leaves::Error) -> c_int {
    use leaves::Error;

    match error {
        Error::FirstChunk => K12_ERROR_FIRST_CHUNK,
        Error::Misaligned { .. } | Error::PartialChunk { .. } => K12_ERROR_CHUNKS,
        Error::OutOfOrder { .. } => K12_ERROR_ORDER,
        Error::PartialValue { .. } | Error::WrongOutputLength { .. } => K12_ERROR_VALUES,
        _ => K12_ERROR_INTERNAL,
    }
}

pub(crate) fn of_opening(error: OpenError) -> c_int {
    match error {
        OpenError::NoTree => K12_ERROR_ALGORITHM,
        OpenError::ShortDigest => K12_ERROR_SHORT_DIGEST,
        OpenError::Malformed(_) => K12_ERROR_MALFORMED,
        OpenError::OtherAlgorithm { .. } => K12_ERROR_OTHER_ALGORITHM,
        OpenError::WrongDigest => K12_ERROR_WRONG_DIGEST,
        _ => K12_ERROR_INTERNAL,
    }
}

pub(crate) fn of_verifying(error: VerifyError) -> c_int {
    match error {
        VerifyError::Damaged { .. } => K12_ERROR_DAMAGED,
        VerifyError::NotWholeChunks { .. } => K12_ERROR_CHUNKS,
        VerifyError::PastEnd { .. } => K12_ERROR_PAST_END,
        _ => K12_ERROR_INTERNAL,
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn k12_error_message(result: c_int) -> *const c_char {
    let message = match result {
        K12_OK => c"no error",
        K12_ERROR_NULL => c"a pointer is null, and has no length of 0 to go with it",
        K12_ERROR_LENGTH => c"a length is more than any object can have",
        K12_ERROR_ALGORITHM => c"the algorithm is unknown, or this function does not take it",
        K12_ERROR_CUSTOM => c"TurboSHAKE takes no customization string",
        K12_ERROR_DOMAIN => c"the domain byte must be from 0x01 to 0x7F",
        K12_ERROR_STATE => {
            c"the hasher or index is not set up, or is in the wrong phase for this call"
        }
        K12_ERROR_OVERLAP => c"the output of a batch, or the values of leaves, overlap an input",
        K12_ERROR_MISMATCH => c"the tag does not match the key and the message",
        K12_ERROR_INTERNAL => c"a bug in the KangarooTwelve library",
        K12_ERROR_CHUNKS => c"the bytes start or end inside a chunk",
        K12_ERROR_FIRST_CHUNK => c"the first chunk has no value, and must be passed to k12_update",
        K12_ERROR_VALUES => c"values_len is not one value for each chunk",
        K12_ERROR_ORDER => c"the offset is not the number of bytes that the hasher has taken",
        K12_ERROR_SHORT_DIGEST => c"a digest under 16 bytes is too short to rule out a forgery",
        K12_ERROR_MALFORMED => {
            c"the bytes are not a whole, sound index in a format that this release reads"
        }
        K12_ERROR_OTHER_ALGORITHM => c"the index is for another algorithm",
        K12_ERROR_WRONG_DIGEST => {
            c"the index does not lead to this digest with this customization string"
        }
        K12_ERROR_PAST_END => c"the bytes go past the end of the file",
        K12_ERROR_DAMAGED => c"a chunk differs from the file's",
        _ => c"not a result of the KangarooTwelve library",
    };
    message.as_ptr()
}

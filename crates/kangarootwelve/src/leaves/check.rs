//! Whether arguments fit the tree. The C library asks too, before it writes to a caller's memory.

use super::{CHUNK_LEN, Error};

/// Checks the arguments of [`hash`](super::hash), for chaining values of `value_len` bytes.
///
/// # Errors
///
/// As for that function.
pub fn to_hash(value_len: usize, offset: u64, len: usize, values_len: usize) -> Result<(), Error> {
    start_of_leaf(offset)?;
    if !len.is_multiple_of(CHUNK_LEN) {
        return Err(Error::PartialChunk { len });
    }
    let expected = len / CHUNK_LEN * value_len;
    if values_len != expected {
        return Err(Error::WrongOutputLength { found: values_len, expected });
    }
    Ok(())
}

/// Checks the arguments of [`absorb`](super::absorb), for a hasher that has taken `count` bytes.
///
/// # Errors
///
/// As for that function.
pub fn to_absorb(
    value_len: usize,
    count: u64,
    offset: u64,
    values_len: usize,
) -> Result<(), Error> {
    start_of_leaf(offset)?;
    if offset != count {
        return Err(Error::OutOfOrder { offset, count });
    }
    if !values_len.is_multiple_of(value_len) {
        return Err(Error::PartialValue { len: values_len });
    }
    Ok(())
}

fn start_of_leaf(offset: u64) -> Result<(), Error> {
    match offset {
        0 => Err(Error::FirstChunk),
        _ if !offset.is_multiple_of(CHUNK_LEN as u64) => Err(Error::Misaligned { offset }),
        _ => Ok(()),
    }
}

//! The builder's work for a program that must outlive a lack of memory, as Python must.
//!
//! Only what grows with the file is allocated in a way that can fail.

use std::collections::TryReserveError;
use std::io;
use std::vec::Vec;

use super::IndexBuilder;
use crate::index::Index;
use crate::part::{Encoder, Feed, Run};
use crate::tree::CHUNK_LEN;

/// Makes room for an update of `len` bytes.
///
/// # Errors
///
/// If there is no memory. The builder is then unchanged.
#[inline]
pub fn reserve(builder: &mut IndexBuilder, len: usize) -> Result<(), TryReserveError> {
    let Encoder { leaves, staged, .. } = &builder.encoder;
    let chunks = (staged.len() + len) / CHUNK_LEN;
    // The file's first chunk may be among them, and is its own entry.
    builder.body.try_reserve(chunks * leaves.value_len + CHUNK_LEN)
}

/// Appends all that `read` gives to the feed.
///
/// # Errors
///
/// Those of `read`. After `OutOfMemory` the builder is of no use.
pub fn feed(
    builder: &mut IndexBuilder,
    read: impl FnOnce(&mut Feed) -> io::Result<()>,
) -> io::Result<()> {
    let IndexBuilder { encoder, body, .. } = builder;
    let mut emit = |run: Run| {
        body.try_reserve(run.entries.len())?;
        body.extend_from_slice(run.entries);
        Ok(())
    };
    read(&mut Feed { encoder, emit: &mut emit, needs_bytes: false })
}

/// [`IndexBuilder::finish`]
///
/// # Errors
///
/// If there is no memory.
pub fn finish(builder: &IndexBuilder) -> Result<Vec<u8>, TryReserveError> {
    let mut stored = builder.header();
    stored.try_reserve_exact(builder.max_len_after_header())?;
    Ok(builder.finish_after(stored))
}

/// `IndexBuilder::from(index)`
///
/// # Errors
///
/// If there is no memory.
pub fn builder_of(index: &Index) -> Result<IndexBuilder, TryReserveError> {
    let mut body = Vec::new();
    body.try_reserve_exact(index.body.bytes().len())?;
    Ok(IndexBuilder::from_index_in(index, body))
}

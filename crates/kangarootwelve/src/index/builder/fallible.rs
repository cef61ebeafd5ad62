//! The builder's work for a program that must outlive a lack of memory, as Python must.
//!
//! Only what grows with the file is allocated in a way that can fail.

use std::collections::TryReserveError;
use std::fs::File;
use std::io::{self, Read};
use std::vec::Vec;

use super::IndexBuilder;
use crate::absorb::{Absorb, OnProgress, Sealed};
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

impl Sealed for IndexBuilder {}

/// A slice needs [`reserve`] first. A reader or a file may fail with `OutOfMemory`, and the builder is
/// then of no use.
#[doc(hidden)]
impl Absorb for IndexBuilder {
    fn absorb(&mut self, input: &[u8]) {
        self.update(input);
    }

    fn absorb_rayon(&mut self, input: &[u8]) {
        self.update_rayon(input);
    }

    fn absorb_reader(&mut self, reader: &mut dyn Read) -> io::Result<()> {
        feed(self, |feed| feed.reader(reader))
    }

    fn absorb_reader_rayon(&mut self, reader: &mut dyn Read) -> io::Result<()> {
        feed(self, |feed| feed.reader_rayon(reader))
    }

    fn absorb_file(&mut self, file: &File, progress: OnProgress) -> io::Result<()> {
        feed(self, |feed| feed.file_rayon(file, u64::MAX, progress))
    }
}

fn feed(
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

//! An index that has been checked, but is not held in memory.
//!
//! A 1 TB file has an index of 4 GB, so the index is read twice: once to check it against the digest,
//! and then in step with the file. Whoever supplied it might change it in between. So the first reading
//! keeps a digest of each block, its *seal*, and the second believes no block that breaks its seal.

use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::Path;

use kangarootwelve::internal::part::{self, Checked, Layout, Stream};
use kangarootwelve::{Algorithm, Hash, kt128};

use crate::files::{Accept, Input, Spool};
use crate::report::Progress;

/// The seals then take 128 KiB for each TiB of the file, or twice that for KT256 and M14.
const BLOCK_LEN: u64 = 1 << 20;

pub(crate) struct StoredIndex {
    pub(crate) layout: Layout,
    body_start: u64,
    blocks: Blocks,
    entries: Vec<u8>,
}

impl StoredIndex {
    pub(crate) fn open(
        path: &Path,
        algorithm: Algorithm,
        digest: &[u8],
        customization: &[u8],
        progress: &Progress,
    ) -> io::Result<Self> {
        let mut blocks = Blocks::new(Input::open(path, Accept::Anything)?);
        progress.begin_input(path, blocks.input.stated_len());
        let advance = |len| progress.advance(len as u64);
        let checked =
            part::check_index(Stream::new(&mut blocks), algorithm, digest, customization, advance);
        progress.end_input();
        let Checked { layout, body_start } = checked?;
        Ok(Self { layout, body_start: body_start as u64, blocks, entries: Vec::new() })
    }

    /// The entries of these whole chunks, exactly as they were when the index was checked.
    pub(crate) fn entries(&mut self, chunks: &Range<u64>) -> io::Result<&[u8]> {
        let Range { start, end } = self.layout.entries(chunks);
        let mut wanted = self.body_start + start..self.body_start + end;
        self.entries.clear();
        while !wanted.is_empty() {
            let block = self.blocks.again(wanted.start / BLOCK_LEN)?;
            let rest = &block[(wanted.start % BLOCK_LEN) as usize..];
            let len = (wanted.end - wanted.start).min(rest.len() as u64);
            self.entries.extend_from_slice(&rest[..len as usize]);
            wanted.start += len;
        }
        Ok(&self.entries)
    }
}

/// Reads an input once from front to back, and can then give any block of it again.
struct Blocks {
    input: Input,
    store: Store,
    seals: Vec<Hash<32>>,
    /// The latest block. If it has a number, it matches that seal.
    block: Vec<u8>,
    number: Option<u64>,
    /// How much of the block the first reading has taken.
    taken: usize,
}

/// Where a block is read again.
enum Store {
    /// A regular file, in which the first block starts at this position.
    InputAt(u64),
    /// A pipe cannot be read twice, so it is copied.
    Copy(Spool),
}

impl Blocks {
    fn new(input: Input) -> Self {
        let copy = || Store::Copy(Spool::with_memory(4 * BLOCK_LEN as usize));
        let store = input.position().map_or_else(copy, Store::InputAt);
        Self { input, store, seals: Vec::new(), block: Vec::new(), number: None, taken: 0 }
    }

    fn again(&mut self, number: u64) -> io::Result<&[u8]> {
        if self.number.take() != Some(number) {
            match &mut self.store {
                Store::InputAt(start) => {
                    self.input.file().seek(SeekFrom::Start(*start + number * BLOCK_LEN))?;
                    read_block(&self.input, &mut self.block)?;
                }
                Store::Copy(copy) => {
                    read_block(copy.read_from(number * BLOCK_LEN)?, &mut self.block)?;
                }
            }
            if kt128(&self.block) != self.seals[number as usize] {
                return Err(io::Error::other("the index changed after it was checked"));
            }
        }
        self.number = Some(number);
        Ok(&self.block)
    }
}

/// The first reading. It ends with the first block that is short, even if the input grows.
impl Read for Blocks {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.seals.is_empty() || self.taken as u64 == BLOCK_LEN {
            read_block(&self.input, &mut self.block)?;
            (self.number, self.taken) = (Some(self.seals.len() as u64), 0);
            self.seals.push(kt128(&self.block));
            if let Store::Copy(copy) = &mut self.store {
                copy.write(&self.block)?;
            }
        }
        (&self.block[self.taken..]).read(buffer).inspect(|len| self.taken += len)
    }
}

fn read_block(source: impl Read, block: &mut Vec<u8>) -> io::Result<()> {
    block.clear();
    source.take(BLOCK_LEN).read_to_end(block).map(drop)
}

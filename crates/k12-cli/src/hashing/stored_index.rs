//! An index that has been checked, but is not held in memory.
//!
//! A 1 TB file has an index of 4 GB, so the index is read twice: once to check it against the digest,
//! and then in step with the file. Whoever supplied it might change it in between. So the first reading
//! keeps a digest of each block, its *seal*, and the second believes no block that breaks its seal.

use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::Path;

use kangarootwelve::internal::part::{self, CheckedIndex, Layout, Stream};
use kangarootwelve::{Algorithm, Hash, kt128};

use crate::files::{Accept, Input, Spool};
use crate::report::Progress;

/// The seals then take 128 KiB for each TiB of the file, or twice that for KT256 and M14.
const BLOCK_LEN: u64 = 1 << 20;

/// An index from a pipe is copied to a temporary file, and until its end nothing shows whether it is
/// honest. So this is how much of the disk a mirror can make us use.
const MAX_PIPED_GIB: u64 = 1;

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
        let is_piped = matches!(blocks.store, Store::Copy(_));
        let admit = |layout| if is_piped { confirm_fit_for_pipe(layout) } else { Ok(()) };
        let source = Stream::new(&mut blocks);
        let checked = part::check_index(source, algorithm, digest, customization, admit, advance);
        progress.end_input();
        let CheckedIndex { layout, body_start } = checked?;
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

fn confirm_fit_for_pipe(layout: Layout) -> io::Result<()> {
    let len = layout.entries(&(0..layout.file_len)).end;
    if len <= MAX_PIPED_GIB << 30 {
        return Ok(());
    }
    Err(io::Error::other(format!(
        "an index from a pipe may have up to {MAX_PIPED_GIB} GiB, and this one claims {len} bytes: \
         if its file does have {} bytes, save the index and name it",
        layout.file_len
    )))
}

/// Reads an input once from front to back, and can then give any block of it again.
struct Blocks {
    input: Input,
    store: Store,
    seals: Vec<Hash<32>>,
    /// The latest block. If it has a number, it matches that seal.
    block: Vec<u8>,
    number: Option<u64>,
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
        Self { input, store, seals: Vec::new(), block: Vec::new(), number: None }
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

/// The first reading. It never reads ahead, so a header is judged as soon as it has come.
impl Read for Blocks {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // A block that has been sealed makes way for the next.
        if self.number.take().is_some() {
            self.block.clear();
        }
        let len = (&self.input).take(BLOCK_LEN - self.block.len() as u64).read(buffer)?;
        self.block.extend_from_slice(&buffer[..len]);
        if len == 0 || self.block.len() as u64 == BLOCK_LEN {
            self.number = Some(self.seals.len() as u64);
            self.seals.push(kt128(&self.block));
            if let Store::Copy(copy) = &mut self.store {
                copy.write(&self.block)?;
            }
        }
        Ok(len)
    }
}

fn read_block(source: impl Read, block: &mut Vec<u8>) -> io::Result<()> {
    block.clear();
    source.take(BLOCK_LEN).read_to_end(block).map(drop)
}

//! A text file, a block at a time. Only UTF-16 is decoded: in any other file, names are bytes.

use std::cell::OnceCell;
use std::io::{self, Read};
use std::rc::Rc;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

pub(crate) const BLOCK_LEN: usize = 64 * 1024;

pub(crate) struct Text<R> {
    decoder: DecodeReaderBytes<Watched<R>, Vec<u8>>,
    first_byte: Rc<OnceCell<u8>>,
    block: Vec<u8>,
}

pub(crate) struct Block<'a> {
    /// Empty at the end of the file.
    pub(crate) bytes: &'a [u8],
    pub(crate) was_utf16: bool,
}

impl<R: Read> Text<R> {
    pub(crate) fn new(source: R) -> Self {
        let first_byte = Rc::default();
        let source = Watched { source, first_byte: Rc::clone(&first_byte) };
        let decoder = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source);
        Self { decoder, first_byte, block: vec![0; BLOCK_LEN] }
    }

    /// What one read gives.
    pub(crate) fn next_block(&mut self) -> io::Result<Block<'_>> {
        let len = self.decoder.read(&mut self.block)?;
        let was_utf16 = matches!(self.first_byte.get(), Some(0xFE | 0xFF));
        Ok(Block { bytes: &self.block[..len], was_utf16 })
    }
}

/// Notes the first byte, since the decoder does not tell whether it found a byte-order mark.
struct Watched<R> {
    source: R,
    first_byte: Rc<OnceCell<u8>>,
}

impl<R: Read> Read for Watched<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.source.read(buffer)?;
        if len > 0 {
            self.first_byte.get_or_init(|| buffer[0]);
        }
        Ok(len)
    }
}

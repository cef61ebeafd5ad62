//! A reader that holds each chunk back until it has been verified.

use core::fmt;
use std::io::{self, BufRead, Read};

use super::{Index, VerifyError};
use crate::io::{Bounded, READ_LEN, ReadBuffer};
use crate::tree::CHUNK_LEN;

impl<'a> Index<'a> {
    /// A reader of the file from `offset` to its end, which gives only verified bytes.
    ///
    /// `source` has the file's bytes from `offset` on, which must be the start of a chunk. If it has only
    /// a range, stop at that range's end with [`take`](Read::take), as below. To read on would be an error.
    ///
    /// ```
    /// use std::io::Read;
    /// # use kangarootwelve::index::{Index, IndexBuilder};
    /// # use kangarootwelve::{Algorithm, kt128};
    /// # let file = vec![7; 100_000];
    /// # let stored = IndexBuilder::new(Algorithm::Kt128)?.update(&file).finish();
    /// # let index = Index::open(&stored, Algorithm::Kt128, kt128(&file).as_bytes(), b"")?;
    ///
    /// let range = index.cover(10_000..20_000);
    /// let response = &file[range.start as usize..range.end as usize];
    /// let mut bytes = Vec::new();
    /// index.reader(range.start, response).take(range.end - range.start).read_to_end(&mut bytes)?;
    /// assert_eq!(bytes, response);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg_attr(docsrs, doc(cfg(feature = "std")))]
    pub fn reader<R: Read>(&self, offset: u64, source: R) -> VerifiedReader<'a, R> {
        VerifiedReader {
            failure: self.layout.whole_chunks(offset, 0).err(),
            index: self.clone(),
            source,
            buffer: ReadBuffer::new(READ_LEN),
            offset,
            given: 0,
            verified: 0,
            filled: 0,
            has_ended: false,
        }
    }
}

/// Gives a file's bytes once they have been verified. [`Index::reader`] makes it.
///
/// It gives every chunk up to the first that is wrong or missing. Then each read fails, with an
/// [`io::Error`] that holds a [`VerifyError`]. So it does if the source goes on past the file's end.
/// An error of the source is passed on, and you can read again after it.
///
/// It reads up to 128 KiB ahead, but never waits for more than the next chunk.
#[cfg_attr(docsrs, doc(cfg(feature = "std")))]
pub struct VerifiedReader<'a, R> {
    index: Index<'a>,
    source: R,
    buffer: ReadBuffer,
    /// The offset in the file of the buffer's first byte.
    offset: u64,
    /// How many of the buffer's bytes the caller has had, have been verified, and have been read.
    given: usize,
    verified: usize,
    filled: usize,
    /// Whether the source has ended where the file does.
    has_ended: bool,
    /// What lies after the verified bytes.
    failure: Option<VerifyError>,
}

impl<R: Read> VerifiedReader<'_, R> {
    /// Drops the verified bytes, reads once, and verifies the chunks that are now whole.
    fn advance(&mut self) -> io::Result<()> {
        // The caller may want only a short range, so the first read is shorter than the others.
        let buffer = self.buffer.space(READ_LEN / 2 + self.filled);
        if self.verified != 0 {
            buffer.copy_within(self.verified..self.filled, 0);
            self.offset += self.verified as u64;
            (self.given, self.verified, self.filled) = (0, 0, self.filled - self.verified);
        }
        let len = Bounded(&mut self.source).read(&mut buffer[self.filled..])?;
        self.filled += len;

        let file_len = self.index.file_len();
        let left = file_len - self.offset;
        let whole_len = if self.filled as u64 >= left {
            left as usize
        } else {
            self.filled - self.filled % CHUNK_LEN
        };
        self.failure = self.index.verify(self.offset, &buffer[..whole_len]).err();
        if let Some(VerifyError::Damaged { range }) = &self.failure {
            self.verified = (range.start - self.offset) as usize;
            return Ok(());
        }
        self.verified = whole_len;
        match len {
            0 if left == 0 => self.has_ended = true,
            0 => self.failure = Some(VerifyError::Missing { range: self.offset..file_len }),
            _ if self.filled as u64 > left => {
                self.failure = Some(VerifyError::PastEnd { file_len });
            }
            _ => {}
        }
        Ok(())
    }
}

impl<R: Read> BufRead for VerifiedReader<'_, R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.given == self.verified && !self.has_ended {
            match &self.failure {
                Some(failure) => return Err(failure.clone().into()),
                None => self.advance()?,
            }
        }
        Ok(&self.buffer.space(0)[self.given..self.verified])
    }

    fn consume(&mut self, amount: usize) {
        self.given += amount.min(self.verified - self.given);
    }
}

impl<R: Read> Read for VerifiedReader<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if buffer.is_empty() {
            return Ok(0);
        }
        let len = self.fill_buf()?.read(buffer)?;
        self.consume(len);
        Ok(len)
    }
}

impl<R> fmt::Debug for VerifiedReader<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("VerifiedReader").field("index", &self.index).finish_non_exhaustive()
    }
}

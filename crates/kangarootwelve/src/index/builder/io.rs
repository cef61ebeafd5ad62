//! The builder's methods that read, or that use threads.

#[cfg(feature = "rayon")]
use std::fs::File;
use std::io::{self, Read};

use super::{IndexBuilder, append_to};
#[cfg(feature = "rayon")]
use crate::part::Feed;

#[cfg_attr(docsrs, doc(cfg(feature = "std")))]
impl IndexBuilder {
    /// Appends all that `reader` gives.
    ///
    /// # Errors
    ///
    /// As for [`Kt::update_reader`](crate::Kt::update_reader).
    pub fn update_reader(&mut self, mut reader: impl Read) -> io::Result<&mut Self> {
        let take = |bytes: &[u8]| self.encoder.update(bytes, append_to(&mut self.body));
        crate::io::read_all(&mut reader, take)?;
        Ok(self)
    }
}

#[cfg(feature = "rayon")]
#[cfg_attr(docsrs, doc(cfg(feature = "rayon")))]
impl IndexBuilder {
    /// Appends all that `reader` gives, on several threads.
    ///
    /// # Errors
    ///
    /// As for [`Kt::update_reader_rayon`](crate::Kt::update_reader_rayon).
    pub fn update_reader_rayon(&mut self, mut reader: impl Read) -> io::Result<&mut Self> {
        self.feed(|feed| feed.reader_rayon(&mut reader))
    }

    /// Appends the rest of `file`, on several threads.
    ///
    /// # Errors
    ///
    /// As for [`Kt::update_file_rayon`](crate::Kt::update_file_rayon). If the file changed, start again
    /// with a new builder.
    pub fn update_file_rayon(&mut self, file: &File) -> io::Result<&mut Self> {
        self.feed(|feed| feed.file_rayon(file, u64::MAX, |_| {}))
    }

    fn feed(&mut self, read: impl FnOnce(&mut Feed) -> io::Result<()>) -> io::Result<&mut Self> {
        let Self { encoder, body, .. } = self;
        read(&mut Feed { encoder, emit: &mut append_to(body), needs_bytes: false })?;
        Ok(self)
    }
}

/// Every write takes all its bytes, and none fails.
#[cfg_attr(docsrs, doc(cfg(feature = "std")))]
impl io::Write for IndexBuilder {
    fn write(&mut self, input: &[u8]) -> io::Result<usize> {
        self.update(input);
        Ok(input.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

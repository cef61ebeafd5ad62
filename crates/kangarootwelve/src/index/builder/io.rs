//! The builder's methods for `std::io`.

use std::io::{self, Read};

use super::{IndexBuilder, append_to};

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

//! Hashing from `std::io`.

use std::collections::TryReserveError;
use std::io::{self, Read};
use std::vec::Vec;

use crate::Kt;

/// The widest group of chunks, and small enough to stay in the cache between the read and the hash.
pub(crate) const READ_LEN: usize = keccak_sponge::internal::WIDEST * crate::tree::CHUNK_LEN;

/// The kernel copies to a page boundary several times faster, on some CPUs.
const PAGE_LEN: usize = 4096;

#[cfg_attr(docsrs, doc(cfg(feature = "std")))]
impl<const N: usize, const ROUNDS: usize> Kt<N, ROUNDS> {
    /// Appends all that `reader` gives, on this thread and through one 64 KiB buffer.
    ///
    /// It is faster than `io::copy`, and needs no `BufReader`.
    ///
    /// ```
    /// # let path = std::env::current_exe()?;
    /// let file = std::fs::File::open(path)?;
    /// let digest = kangarootwelve::Kt128::new().update_reader(file)?.finalize();
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The reader's first error other than `Interrupted`. Every byte read before it is in the
    /// message, so you can reopen the source at [`count`](Self::count) and go on.
    ///
    /// `InvalidData` if the reader claims more bytes than it was asked for, and `OutOfMemory` if
    /// there is no room for the buffer.
    pub fn update_reader(&mut self, mut reader: impl Read) -> io::Result<&mut Self> {
        read_all(&mut reader, |bytes| {
            self.flush(bytes);
            Ok(())
        })?;
        Ok(self)
    }
}

/// Passes `take` all that `reader` gives, up to its end or the first error of either.
pub(crate) fn read_all(
    reader: &mut dyn Read,
    mut take: impl FnMut(&[u8]) -> io::Result<()>,
) -> io::Result<()> {
    let mut buffer = ReadBuffer::try_new(READ_LEN).map_err(|_| io::ErrorKind::OutOfMemory)?;
    loop {
        let outcome = buffer.fill(reader);
        take(buffer.as_ref())?;
        if outcome? == Filled::ToEnd {
            return Ok(());
        }
    }
}

/// Every write takes all its bytes, and none fails.
impl<const N: usize, const ROUNDS: usize> io::Write for Kt<N, ROUNDS> {
    fn write(&mut self, input: &[u8]) -> io::Result<usize> {
        self.update(input);
        Ok(input.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A reader that is held to `Read`'s rule: it cannot give more bytes than it has room for.
pub(crate) struct Checked<R>(pub(crate) R);

impl<R: Read> Read for Checked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.0.read(buffer)?;
        if len > buffer.len() {
            let cause = "the reader claims more bytes than its buffer holds";
            return Err(io::Error::new(io::ErrorKind::InvalidData, cause));
        }
        Ok(len)
    }
}

/// A page-aligned buffer. `as_ref` gives the bytes of the latest `fill`.
pub(crate) struct ReadBuffer {
    storage: Vec<u8>,
    start: usize,
    capacity: usize,
    len: usize,
}

#[derive(PartialEq, Eq)]
pub(crate) enum Filled {
    Completely,
    /// The reader has ended. Asking again would make a terminal wait for a second end of file.
    ToEnd,
}

impl ReadBuffer {
    pub(crate) fn new(capacity: usize) -> Self {
        Self::in_storage(std::vec![0; capacity + PAGE_LEN])
    }

    fn try_new(capacity: usize) -> Result<Self, TryReserveError> {
        let mut storage = Vec::new();
        storage.try_reserve_exact(capacity + PAGE_LEN)?;
        storage.resize(capacity + PAGE_LEN, 0);
        Ok(Self::in_storage(storage))
    }

    fn in_storage(storage: Vec<u8>) -> Self {
        let capacity = storage.len() - PAGE_LEN;
        let start = storage.as_ptr().addr().wrapping_neg() % PAGE_LEN;
        Self { storage, start, capacity, len: 0 }
    }

    #[cfg(feature = "rayon")]
    pub(crate) fn capacity(&self) -> usize {
        self.capacity
    }

    /// The whole buffer, for a caller that keeps its own count of the bytes in it.
    pub(crate) fn space(&mut self) -> &mut [u8] {
        &mut self.storage[self.start..][..self.capacity]
    }

    /// The whole buffer, if `read` says that it has filled it.
    #[cfg(feature = "rayon")]
    pub(crate) fn fill_with(&mut self, read: impl FnOnce(&mut [u8]) -> bool) -> Option<&[u8]> {
        let space = &mut self.storage[self.start..][..self.capacity];
        self.len = if read(space) { self.capacity } else { 0 };
        (self.len > 0).then_some(space)
    }

    /// Reads until the buffer is full, the reader ends or it fails. What was read is always kept.
    pub(crate) fn fill(&mut self, reader: &mut dyn Read) -> io::Result<Filled> {
        let space = &mut self.storage[self.start..][..self.capacity];
        self.len = 0;
        while self.len < space.len() {
            match Checked(&mut *reader).read(&mut space[self.len..]) {
                Ok(0) => return Ok(Filled::ToEnd),
                Ok(count) => self.len += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(Filled::Completely)
    }
}

impl AsRef<[u8]> for ReadBuffer {
    fn as_ref(&self) -> &[u8] {
        &self.storage[self.start..][..self.len]
    }
}

impl Drop for ReadBuffer {
    fn drop(&mut self) {
        #[cfg(feature = "zeroize")]
        zeroize::Zeroize::zeroize(&mut self.storage);
    }
}

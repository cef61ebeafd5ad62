//! Hashing from `std::io`.

use std::collections::TryReserveError;
use std::io::{self, Read};
use std::vec::Vec;

use crate::Kt;

/// The widest group of chunks, and small enough to stay in the cache between the read and the hash.
pub(crate) const READ_LEN: usize = keccak_sponge::internal::FULL_GROUPS * crate::tree::CHUNK_LEN;

/// The kernel copies to a page boundary several times faster, on some CPUs.
const PAGE_LEN: usize = 4096;

/// A new buffer is cleared this much at a time as it fills, so that a short input pays for little of it.
const CLEARING_STEP: usize = 32 * 1024;

#[cfg_attr(docsrs, doc(cfg(feature = "std")))]
impl<const N: usize, const ROUNDS: usize> Kt<N, ROUNDS> {
    /// Appends all that `reader` gives, on this thread and through one 128 KiB buffer.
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
pub(crate) struct Bounded<R>(pub(crate) R);

impl<R: Read> Read for Bounded<R> {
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
    /// Its length is what has been cleared so far. It never outgrows its first allocation.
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
        Self::in_storage(Vec::with_capacity(capacity + PAGE_LEN), capacity)
    }

    fn try_new(capacity: usize) -> Result<Self, TryReserveError> {
        let mut storage = Vec::new();
        storage.try_reserve_exact(capacity + PAGE_LEN)?;
        Ok(Self::in_storage(storage, capacity))
    }

    fn in_storage(storage: Vec<u8>, capacity: usize) -> Self {
        let start = storage.as_ptr().addr().wrapping_neg() % PAGE_LEN;
        Self { storage, start, capacity, len: 0 }
    }

    #[cfg(feature = "rayon")]
    pub(crate) fn capacity(&self) -> usize {
        self.capacity
    }

    /// The first `len` bytes of the buffer, or more if those are already cleared.
    pub(crate) fn space(&mut self, len: usize) -> &mut [u8] {
        let end = self.storage.len().max(self.start + len.min(self.capacity));
        self.storage.resize(end, 0);
        &mut self.storage[self.start..]
    }

    /// The whole buffer, if `read` says that it has filled it.
    #[cfg(feature = "rayon")]
    pub(crate) fn fill_with(&mut self, read: impl FnOnce(&mut [u8]) -> bool) -> Option<&[u8]> {
        self.len = if read(self.space(self.capacity)) { self.capacity } else { 0 };
        (self.len > 0).then(|| &self.storage[self.start..])
    }

    /// Reads until the buffer is full, the reader ends or it fails. What was read is always kept.
    pub(crate) fn fill(&mut self, reader: &mut dyn Read) -> io::Result<Filled> {
        self.len = 0;
        while self.len < self.capacity {
            let filled = self.len;
            let space = self.space((filled + 1).next_multiple_of(CLEARING_STEP));
            match Bounded(&mut *reader).read(&mut space[filled..]) {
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
        self.storage.get(self.start..self.start + self.len).unwrap_or_default()
    }
}

impl Drop for ReadBuffer {
    fn drop(&mut self) {
        #[cfg(feature = "zeroize")]
        zeroize::Zeroize::zeroize(self.storage.as_mut_slice());
    }
}

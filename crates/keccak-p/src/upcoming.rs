//! What to fetch into the cache while the permutation keeps the CPU busy.

/// Memory that will probably be read soon. It is only ever prefetched, so it need not be valid.
#[derive(Clone, Copy, Debug)]
pub struct Upcoming {
    pub(crate) start: *const u8,
    pub(crate) len: usize,
}

impl Upcoming {
    /// Nothing to fetch.
    pub const NONE: Self = Self { start: core::ptr::null(), len: 0 };

    /// These bytes.
    #[inline]
    pub fn of(bytes: &[u8]) -> Self {
        Self { start: bytes.as_ptr(), len: bytes.len() }
    }

    /// The `len` bytes of memory that follow `bytes`.
    #[inline]
    pub fn after(bytes: &[u8], len: usize) -> Self {
        Self { start: bytes.as_ptr_range().end, len }
    }

    /// All but the first `len` bytes.
    #[inline]
    #[must_use]
    pub fn skip(self, len: usize) -> Self {
        Self { start: self.start.wrapping_add(len), len: self.len.saturating_sub(len) }
    }
}

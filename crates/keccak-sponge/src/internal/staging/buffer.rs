//! The staging buffer, on the heap.
//!
//! It is *open* while it gathers a group, and refuses all input otherwise. So a small update needs
//! only one test to know that it can be appended.

use alloc::vec::Vec;
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

#[derive(Default)]
pub(super) struct Buffer {
    /// Allocated once, at full size, so that no stale copy escapes `zeroize`.
    bytes: Vec<u8>,
    /// The length at which the bytes would complete a group. Zero while the buffer is not open.
    full_len: usize,
    /// How many finalizers have read these bytes. This decides only when the tree is given them, so
    /// if two threads finalize at once and one count is lost, every output is still right.
    reads: AtomicU8,
    /// Whether the buffer has held anything since it was last wiped.
    #[cfg(feature = "zeroize")]
    is_dirty: bool,
}

impl Buffer {
    const MANY_READS: u8 = 2;

    #[inline]
    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Opens the buffer to take fewer than `full_len` bytes in all. The first call allocates
    /// `capacity` bytes. Returns `false` if memory has run out.
    pub(super) fn open(&mut self, capacity: usize, full_len: usize) -> bool {
        let has_room = self.bytes.capacity() > 0 || self.bytes.try_reserve_exact(capacity).is_ok();
        if has_room {
            self.full_len = full_len;
            #[cfg(feature = "zeroize")]
            {
                self.is_dirty = true;
            }
        }
        has_room
    }

    /// Appends `input` if the buffer is open, has room, and is not read often. Says whether it did.
    #[inline]
    pub(super) fn try_append(&mut self, input: &[u8]) -> bool {
        let fits = self.bytes.len() + input.len() < self.full_len && !self.is_read_often();
        if fits {
            self.bytes.extend_from_slice(input);
        }
        fits
    }

    #[inline]
    pub(super) fn count_read(&self) {
        let reads = self.reads.load(Relaxed);
        if !self.bytes.is_empty() && reads < Self::MANY_READS {
            self.reads.store(reads + 1, Relaxed);
        }
    }

    #[inline]
    pub(super) fn is_read_often(&mut self) -> bool {
        *self.reads.get_mut() >= Self::MANY_READS
    }

    /// Gives nothing if memory has run out.
    #[inline]
    pub(super) fn try_clone(&self) -> Option<Self> {
        let mut clone = Self::default();
        if !self.bytes.is_empty() {
            clone.open(self.bytes.capacity(), self.full_len).then_some(())?;
            clone.bytes.extend_from_slice(&self.bytes);
        }
        Some(clone)
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        self.bytes.clear();
        (self.full_len, *self.reads.get_mut()) = (0, 0);
    }

    #[inline]
    pub(super) fn wipe(&mut self) {
        #[cfg(feature = "zeroize")]
        if core::mem::take(&mut self.is_dirty) {
            zeroize::Zeroize::zeroize(&mut self.bytes);
        }
        self.clear();
    }
}

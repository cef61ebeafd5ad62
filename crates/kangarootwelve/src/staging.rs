//! Gathers small updates into groups of chunks, so that they too fill the SIMD vectors.

use core::mem;

use turboshake::internal::{Rope, Upcoming};

use crate::tree::{CHUNK_LEN, Tree};

/// The bytes of the message that follow those in the tree: always less than a group.
#[derive(Default)]
pub(crate) struct Staging {
    /// Allocated once, at full size, so that no stale copy escapes `zeroize`.
    #[cfg(feature = "alloc")]
    bytes: alloc::vec::Vec<u8>,
    /// Whether the buffer has held anything since it was last wiped.
    #[cfg(all(feature = "alloc", feature = "zeroize"))]
    is_dirty: bool,
    /// The address at which the last update ended.
    last_end: usize,
}

impl Staging {
    /// Gives `tree` every group that `input` completes, and keeps the rest.
    #[inline]
    pub(crate) fn update(&mut self, tree: &mut Tree, input: &[u8]) {
        // Most messages are short or come in one piece, and would only lose by a copy.
        if tree.width() == 1 || tree.count() < CHUNK_LEN as u64 {
            return tree.absorb(Rope::new([input]));
        }
        let group_len = tree.width() * CHUNK_LEN;
        let pending = tree.chunk_position() + self.bytes().len() + input.len();
        // A width is a power of two, and a division would cost more than a tiny update.
        let past_last_group = pending & (group_len - 1);
        let (ready, rest) = input.split_at(input.len().saturating_sub(past_last_group));
        // A caller that is walking through a buffer will probably go on.
        let addresses = input.as_ptr_range();
        let is_walking =
            mem::replace(&mut self.last_end, addresses.end.addr()) == addresses.start.addr();
        if !ready.is_empty() {
            let upcoming = Upcoming::after(ready, if is_walking { group_len } else { rest.len() });
            self.flush_before(tree, ready, upcoming);
        }
        if !rest.is_empty() && !self.try_keep(rest, group_len) {
            self.flush(tree, rest);
        }
    }

    /// Gives `tree` the staged bytes, and then `input`.
    pub(crate) fn flush(&mut self, tree: &mut Tree, input: &[u8]) {
        self.flush_before(tree, input, Upcoming::NONE);
    }

    fn flush_before(&mut self, tree: &mut Tree, input: &[u8], upcoming: Upcoming) {
        tree.absorb_before(Rope::new([self.bytes(), input]), upcoming);
        #[cfg(feature = "alloc")]
        self.bytes.clear();
    }
}

#[cfg(feature = "alloc")]
impl Staging {
    #[inline]
    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Appends `input`, unless memory has run out.
    #[inline]
    fn try_keep(&mut self, input: &[u8], group_len: usize) -> bool {
        let has_room = self.bytes.capacity() > 0 || self.bytes.try_reserve_exact(group_len).is_ok();
        if has_room {
            #[cfg(feature = "zeroize")]
            {
                self.is_dirty = true;
            }
            self.bytes.extend_from_slice(input);
        }
        has_room
    }

    /// Forgets the bytes, and keeps the allocation.
    pub(crate) fn reset(&mut self) {
        #[cfg(feature = "zeroize")]
        if mem::take(&mut self.is_dirty) {
            zeroize::Zeroize::zeroize(&mut self.bytes);
        }
        self.bytes.clear();
    }
}

#[cfg(not(feature = "alloc"))]
impl Staging {
    pub(crate) fn bytes(&self) -> &[u8] {
        &[]
    }

    fn try_keep(&mut self, _input: &[u8], _group_len: usize) -> bool {
        false
    }

    pub(crate) fn reset(&mut self) {}
}

impl Clone for Staging {
    fn clone(&self) -> Self {
        #[allow(unused_mut, reason = "there are no bytes without `alloc`")]
        let mut clone = Self::default();
        #[cfg(feature = "alloc")]
        if !self.bytes.is_empty() {
            clone.bytes.reserve_exact(self.bytes.capacity());
            clone.try_keep(&self.bytes, self.bytes.capacity());
        }
        clone
    }
}

impl Drop for Staging {
    #[inline]
    fn drop(&mut self) {
        self.reset();
    }
}

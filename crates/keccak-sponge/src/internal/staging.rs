//! Gathers small updates into groups of chunks, so that they too fill the SIMD vectors.

#[cfg(feature = "alloc")]
mod buffer;
#[cfg(not(feature = "alloc"))]
#[path = "staging/no_buffer.rs"]
mod buffer;

use core::mem;

use keccak_p::internal::{MAX_WIDTH, Upcoming};

use self::buffer::Buffer;
use super::{HAS_ROOM_FOR_SHORTCUTS, Rope, Tree};

/// Most messages are shorter than this or come in one piece, and would only lose by a copy. Tiny
/// chunks are gathered up to this length too.
const MIN_LEN: usize = 8192;

/// A tree with longer groups gets no buffer.
const MAX_LEN: usize = 1 << 20;

/// The bytes of the message that follow those in a [`Tree`]: always less than a group.
#[derive(Default)]
#[allow(missing_debug_implementations, reason = "the public types that hold it have theirs")]
pub struct Staging {
    buffer: Buffer,
    /// The address at which the last update ended.
    last_end: usize,
}

impl Staging {
    /// Gives `tree` every group that `input` completes, and keeps the rest.
    #[inline]
    pub fn update(&mut self, tree: &mut impl Tree, input: &[u8]) {
        if MAX_WIDTH == 1 {
            return tree.absorb(Rope::new([input]));
        }
        let addresses = input.as_ptr_range();
        let last_end = mem::replace(&mut self.last_end, addresses.end.addr());
        if self.buffer.try_append(input) {
            return;
        }
        if HAS_ROOM_FOR_SHORTCUTS
            && tree.count() < MIN_LEN as u64
            && input.len() <= tree.chunk_room()
        {
            return tree.absorb_in_turn(input);
        }
        self.update_slowly(tree, input, last_end == addresses.start.addr());
    }

    /// `is_walking` says that `input` follows the last update in memory.
    #[inline(never)]
    fn update_slowly(&mut self, tree: &mut impl Tree, input: &[u8], is_walking: bool) {
        let leaves = tree.leaves();
        let group_len = leaves.len.saturating_mul(leaves.width());
        let is_useless = leaves.width() == 1 || group_len > MAX_LEN;
        if is_useless || tree.count() < MIN_LEN as u64 || self.buffer.is_read_often() {
            return self.flush(tree, input);
        }

        let group_len = MIN_LEN.next_multiple_of(group_len);
        let pending = leaves.len - tree.chunk_room() + self.len() + input.len();
        let (ready, rest) = input.split_at(input.len().saturating_sub(pending % group_len));
        if !ready.is_empty() {
            // A caller that is walking through memory will probably go on.
            let upcoming = Upcoming::after(ready, if is_walking { group_len } else { rest.len() });
            self.flush_before(tree, ready, upcoming);
        }
        let full_len = group_len - (leaves.len - tree.chunk_room());
        let is_kept = rest.is_empty()
            || self.buffer.open(group_len, full_len) && self.buffer.try_append(rest);
        if !is_kept {
            self.flush(tree, rest);
        }
    }

    /// Gives `tree` the staged bytes, and then `input`.
    #[inline]
    pub fn flush(&mut self, tree: &mut impl Tree, input: &[u8]) {
        self.flush_before(tree, input, Upcoming::NONE);
    }

    #[inline]
    fn flush_before(&mut self, tree: &mut impl Tree, input: &[u8], upcoming: Upcoming) {
        tree.absorb_before(Rope::new([self.buffer.bytes(), input]), upcoming);
        self.buffer.clear();
    }

    /// How many bytes are staged.
    #[inline]
    #[allow(clippy::len_without_is_empty, reason = "nobody asks")]
    pub fn len(&self) -> usize {
        self.buffer.bytes().len()
    }

    /// The staged bytes, for a finalizer to give to its copy of the tree.
    ///
    /// Each finalizer hashes them anew. So once two have, the next update passes them on to the
    /// tree, and a running digest costs only what is new.
    #[inline]
    pub fn read(&self) -> &[u8] {
        self.buffer.count_read();
        self.buffer.bytes()
    }

    /// A copy, for a copy of the tree. If memory has run out, that tree takes the staged bytes.
    #[inline]
    pub fn clone_for(&self, tree: &mut impl Tree) -> Self {
        let buffer = self.buffer.try_clone().unwrap_or_else(|| {
            tree.absorb(Rope::new([self.buffer.bytes()]));
            Buffer::default()
        });
        Self { buffer, last_end: 0 }
    }

    /// Forgets the bytes, and keeps the allocation.
    #[inline]
    pub fn reset(&mut self) {
        self.buffer.wipe();
    }
}

impl Drop for Staging {
    #[inline]
    fn drop(&mut self) {
        self.reset();
    }
}

//! Gathers small updates into groups of chunks, so that they too fill the SIMD vectors.
//!
//! Chunks can be hashed side by side only if a whole group of them is at hand. So the bytes of small
//! updates are copied into a buffer, where they are said to be *staged*, until an update completes
//! the group. That update is not copied: the tree reads the buffer and then the update, and only
//! what follows the last whole group is staged again.

#[cfg(feature = "alloc")]
mod buffer;
#[cfg(not(feature = "alloc"))]
#[path = "staging/no_buffer.rs"]
mod buffer;

use core::mem;

use keccak_p::internal::{MAX_WIDTH, Upcoming};

use self::buffer::Buffer;
use super::{HAS_ROOM_FOR_SHORTCUTS, Rope, Tree};

/// Nothing is staged until the tree has this many bytes, since most messages are shorter or come in
/// one piece, and a copy would only slow them. It is also the least that a buffer gathers, so a
/// tree with tiny chunks gets several groups at a time.
const MIN_BUFFER_LEN: usize = 8192;

/// A tree whose groups are longer than this gets no buffer, which bounds a hasher's memory.
const MAX_BUFFER_LEN: usize = 1 << 20;

/// The bytes of the message that a [`Tree`] has not yet been given. They never fill the buffer.
#[derive(Default)]
#[allow(missing_debug_implementations, reason = "the public types that hold it have theirs")]
pub struct Staging {
    buffer: Buffer,
    /// The address at which the last update ended. It is used only to guess what to prefetch.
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
        // The start of a message is never staged, and within one chunk nothing can run side by side.
        if HAS_ROOM_FOR_SHORTCUTS
            && tree.count() < MIN_BUFFER_LEN as u64
            && input.len() <= tree.room_in_chunk()
        {
            return tree.absorb_serially(input);
        }
        self.hash_or_stage(tree, input, last_end == addresses.start.addr());
    }

    /// The rest of [`update`](Self::update), for input that cannot simply be appended to the buffer.
    /// `follows_last_update` says that `input` starts in memory where the last update ended.
    #[inline(never)]
    fn hash_or_stage(&mut self, tree: &mut impl Tree, input: &[u8], follows_last_update: bool) {
        let leaves = tree.leaves();
        let group_len = leaves.len.saturating_mul(leaves.width());
        let cannot_gain = leaves.width() == 1 || group_len > MAX_BUFFER_LEN;
        if cannot_gain || tree.count() < MIN_BUFFER_LEN as u64 || self.buffer.is_read_often() {
            return self.flush(tree, input);
        }

        let group_len = MIN_BUFFER_LEN.next_multiple_of(group_len);
        // Groups are counted from the start of the chunk that the tree is in.
        let pending = leaves.len - tree.room_in_chunk() + self.len() + input.len();
        let (ready, rest) = input.split_at(input.len().saturating_sub(pending % group_len));
        if !ready.is_empty() {
            // A caller that passes one slice after another of the same array will probably pass the
            // next one too, so prefetch a whole group of it.
            let upcoming =
                Upcoming::after(ready, if follows_last_update { group_len } else { rest.len() });
            self.flush_with_prefetch(tree, ready, upcoming);
        }
        let full_len = group_len - (leaves.len - tree.room_in_chunk());
        let is_kept = rest.is_empty()
            || self.buffer.open(group_len, full_len) && self.buffer.try_append(rest);
        if !is_kept {
            self.flush(tree, rest);
        }
    }

    /// Gives `tree` the staged bytes, and then `input`.
    #[inline]
    pub fn flush(&mut self, tree: &mut impl Tree, input: &[u8]) {
        self.flush_with_prefetch(tree, input, Upcoming::NONE);
    }

    #[inline]
    fn flush_with_prefetch(&mut self, tree: &mut impl Tree, input: &[u8], upcoming: Upcoming) {
        tree.absorb_with_prefetch(Rope::new([self.buffer.bytes(), input]), upcoming);
        self.buffer.clear();
    }

    /// How many bytes are staged.
    #[inline]
    #[allow(clippy::len_without_is_empty, reason = "no caller needs `is_empty`")]
    pub fn len(&self) -> usize {
        self.buffer.bytes().len()
    }

    /// The staged bytes, for a finalizer to give to its copy of the tree.
    ///
    /// Each finalizer hashes them again, which is slow for a caller who wants a digest after every
    /// update. So once they have been read twice, the next update gives them to the tree for good.
    #[inline]
    pub fn read(&self) -> &[u8] {
        self.buffer.count_read();
        self.buffer.bytes()
    }

    /// A copy to go with `tree`, which is a copy of this one's tree. If there is no memory for
    /// another buffer, `tree` absorbs the staged bytes instead.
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

//! Runs a tree hash on SIMD.
//!
//! A mode implements [`Tree`] to say what its tree is, and this module finds the chunks that can be
//! hashed side by side. An update seldom starts or ends at the edge of a chunk, so it has up to
//! three kinds of piece:
//!
//! ```text
//! chunks:  |        |        |        |        |
//! update:      [head|  leaf  |  leaf  |tail]
//! ```
//!
//! The *head* completes the chunk that an earlier update started, and the *tail* starts one that a
//! later update will complete. The sponge that holds such an unfinished chunk is the *open node*.
//! Each piece goes into a different sponge, so they can all share the vector.

use keccak_p::internal::{self as keccak, MAX_GROUP, MAX_WIDTH, Rate, Upcoming};

use super::side_by_side::MIN_LONG_LEN;
use super::{
    Absorber, End, FAVOURS_SIZE, HAS_ROOM_FOR_SHORTCUTS, Job, Leaves, MAX_VALUE_LEN, Rope, Start,
    run,
};

/// A tail must be longer than this to be worth hashing beside the chunk before it, since setting
/// up jobs takes about as long as three permutations.
const MIN_TAIL_LEN: u64 = 3 * Rate::MAX as u64;

/// How many groups are hashed before the root takes their values. Two, so that a part-filled group
/// can share the slots with a full one.
const GROUPS_AT_ONCE: usize = 2;

/// The most leaves that are hashed at a time. The sliced kernel takes one group, which must fit too.
pub const MAX_LEAVES_AT_ONCE: usize = GROUPS_AT_ONCE * MAX_WIDTH;
const _: () = assert!(MAX_GROUP <= MAX_LEAVES_AT_ONCE);

/// A hash that cuts its input into equal chunks, and absorbs a value of each into its root.
///
/// Every chunk is a leaf, except that the root may take the first as it is.
pub trait Tree: Sized {
    /// How a leaf is hashed.
    fn leaves(&self) -> Leaves;

    /// How many bytes the tree has taken.
    fn count(&self) -> u64;

    /// The sponge that takes the current chunk.
    fn open_node(&mut self) -> &mut Absorber;

    /// Records that the open node has absorbed `len` more bytes. If they complete a leaf, the tree
    /// takes its value and starts the next.
    fn record_absorbed(&mut self, len: usize);

    /// Takes the values of whole leaves that were hashed elsewhere. The tree must be at the start of
    /// a leaf.
    fn absorb_values(&mut self, values: &[u8]);

    /// How many more bytes the current chunk takes.
    #[inline]
    fn room_in_chunk(&self) -> usize {
        let len = self.leaves().len;
        len - (self.count() % len as u64) as usize
    }

    /// Whether a message that ends after `rest_len()` more bytes should bypass the tree, and go
    /// straight into the open node. That is so if all of it is in the first chunk, unless the target
    /// is one where a second route is not worth its code. The length comes from a closure so that
    /// such a target has no code to work it out either.
    #[inline]
    fn can_bypass(&self, rest_len: impl FnOnce() -> u64) -> bool {
        HAS_ROOM_FOR_SHORTCUTS && self.count() + rest_len() <= self.leaves().len as u64
    }

    /// Takes the next bytes.
    #[inline]
    fn absorb(&mut self, input: Rope) {
        self.absorb_with_prefetch(input, Upcoming::NONE);
    }

    /// [`absorb`](Self::absorb), for a caller that expects to read `upcoming` next.
    fn absorb_with_prefetch(&mut self, mut input: Rope, upcoming: Upcoming) {
        while self.leaves().width() > 1
            && input.len().saturating_sub(MIN_TAIL_LEN) > self.room_in_chunk() as u64
        {
            absorb_some_chunks(self, &mut input, upcoming);
        }
        for part in &input.0 {
            self.absorb_serially(part);
        }
    }

    /// Takes the next bytes as the standards put it, one chunk after another.
    #[inline]
    fn absorb_serially(&mut self, mut input: &[u8]) {
        while !input.is_empty() {
            let piece;
            (piece, input) = input.split_at(input.len().min(self.room_in_chunk()));
            self.open_node().absorb(piece);
            self.record_absorbed(piece.len());
        }
    }
}

/// Takes some groups of chunks from the front of `input`, and hashes them side by side.
#[inline(never)]
fn absorb_some_chunks(tree: &mut impl Tree, input: &mut Rope, upcoming: Upcoming) {
    let leaves = tree.leaves();
    let len = leaves.len as u64;
    let has_head = tree.count() == 0 || tree.room_in_chunk() < leaves.len;
    let head = input.take(if has_head { tree.room_in_chunk() as u64 } else { 0 });
    let count = chunks_at_once(&leaves, has_head, input.len()) - u64::from(has_head);
    let mut tail = input.take(count.saturating_mul(len));
    let whole_count = tail.len() / len;
    let whole = tail.take(whole_count * len);
    let upcoming = if input.is_empty() { upcoming } else { Upcoming::of(input.front()) };

    let mut values = [0; MAX_LEAVES_AT_ONCE * MAX_VALUE_LEN];
    let values = &mut values[..whole_count as usize * leaves.value_len];
    if !FAVOURS_SIZE && !has_head && tail.is_empty() {
        leaves.hash_with_prefetch(whole, values, upcoming);
        return tree.absorb_values(values);
    }

    let before = tree.open_node().clone();
    let mut last_leaf = Absorber::new(leaves.params, leaves.backend);
    let jobs = open_job(Start::Prefix(&before), head, tree.open_node())
        .into_iter()
        .chain(leaves.jobs(whole, values))
        .chain(open_job(Start::Fresh, tail, &mut last_leaf));
    run(leaves.params, leaves.backend, jobs, upcoming);

    tree.record_absorbed(head.len() as usize);
    tree.absorb_values(values);
    *tree.open_node() = last_leaf;
    tree.record_absorbed(tail.len() as usize);
}

/// How many chunks to take next, counting the head as one. `rest` is the length of the input after
/// the head.
#[inline]
fn chunks_at_once(leaves: &Leaves, has_head: bool, rest: u64) -> u64 {
    let (len, width) = (leaves.len as u64, leaves.width() as u64);
    let left = u64::from(has_head) + rest / len + u64::from(rest % len > MIN_TAIL_LEN);
    // A head or a tail is a job, and jobs gain from the sliced kernel only if they are long.
    let whole_at_once = if has_head { 0 } else { rest / len };
    let for_sliced = if leaves.len >= MIN_LONG_LEN { left } else { whole_at_once };
    let for_sliced = for_sliced.min(leaves.widest() as u64);
    if keccak::sliced_width_for(leaves.backend, for_sliced as usize).is_some() {
        for_sliced
    } else if FAVOURS_SIZE {
        width
    } else if left < 2 * width {
        // Take all that are left. If they are more than one group, they take turns.
        left.max(width)
    } else if has_head {
        // A head has to be a job. Taking only one group with it leaves the rest to the faster kernel.
        width
    } else {
        // Hold back one full group. The leftover chunks are hashed together with it, so that the
        // vector stays full.
        width * (left / width - 1).min(GROUPS_AT_ONCE as u64)
    }
}

/// A job that absorbs `input` and leaves the unfinished sponge in `node`, unless there is no input.
fn open_job<'a>(start: Start<'a>, input: Rope<'a>, node: &'a mut Absorber) -> Option<Job<'a>> {
    (!input.is_empty()).then_some(Job { start, input, end: End::Open(node) })
}

//! Runs a tree hash on SIMD. The mode says what the tree is, and this finds chunks to hash together.

use keccak_p::internal::{MAX_WIDTH, Rate, Upcoming};

use super::{Absorber, End, Job, Leaves, MAX_VALUE_LEN, Rope, Start, run};

/// Setting up the slots costs about three permutations, so a shorter second chunk gains nothing.
const MIN_SHARED_LEN: u64 = 3 * Rate::MAX as u64;

/// How many groups of values gather on the stack before the root takes them.
const GROUPS_AT_ONCE: usize = 4;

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

    /// Counts bytes that the open node took, and closes it if they completed a leaf.
    fn count_piece(&mut self, len: usize);

    /// Takes whole leaves by their values. The tree must be at the start of a leaf.
    fn absorb_values(&mut self, values: &[u8]);

    /// How many more bytes the current chunk takes.
    #[inline]
    fn chunk_room(&self) -> usize {
        let len = self.leaves().len;
        len - (self.count() % len as u64) as usize
    }

    /// Takes the next bytes.
    #[inline]
    fn absorb(&mut self, input: Rope) {
        self.absorb_before(input, Upcoming::NONE);
    }

    /// [`absorb`](Self::absorb), for a caller that expects to read `upcoming` next.
    fn absorb_before(&mut self, input: Rope, upcoming: Upcoming) {
        if self.leaves().width() > 1
            && input.len().saturating_sub(MIN_SHARED_LEN) > self.chunk_room() as u64
        {
            return absorb_side_by_side(self, input, upcoming);
        }
        for part in input.0 {
            self.absorb_in_turn(part);
        }
    }

    /// Takes the next bytes as the standards put it, one chunk after another.
    #[inline]
    fn absorb_in_turn(&mut self, mut input: &[u8]) {
        while !input.is_empty() {
            let piece;
            (piece, input) = input.split_at(input.len().min(self.chunk_room()));
            self.open_node().absorb(piece);
            self.count_piece(piece.len());
        }
    }
}

/// The input is a head that completes the open chunk, whole leaves, and a tail that starts another.
/// The head, the tail and some leaves share the slots first. The other leaves are whole groups.
#[inline(never)]
fn absorb_side_by_side(tree: &mut impl Tree, mut input: Rope, upcoming: Upcoming) {
    let leaves = tree.leaves();
    let (len, width) = (leaves.len as u64, leaves.width() as u64);
    let has_head = tree.count() == 0 || tree.chunk_room() < leaves.len;
    let head = input.take(if has_head { tree.chunk_room() as u64 } else { 0 });
    let mut left = input.len() / len;
    let mut whole = input.take(left * len);
    let tail = input;

    // With fewer jobs than this some slots would be idle, and with twice as many they cannot take
    // turns.
    let ends = u64::from(has_head) + u64::from(!tail.is_empty());
    let odd = left % width;
    let shared = left.min(if (1..=width).contains(&(ends + odd)) { odd + width } else { odd });

    let mut buffer = [0; GROUPS_AT_ONCE * MAX_WIDTH * MAX_VALUE_LEN];
    let mut last_leaf = Absorber::new(leaves.params, leaves.backend);
    let next = |rest: &Rope| if rest.is_empty() { upcoming } else { Upcoming::of(rest.front()) };
    if ends + shared > 0 {
        let values = &mut buffer[..shared as usize * leaves.value_len];
        let before = tree.open_node().clone();
        let jobs = open_job(Start::Prefix(&before), head, tree.open_node())
            .into_iter()
            .chain(leaves.jobs(whole.take(shared * len), values))
            .chain(open_job(Start::Fresh, tail, &mut last_leaf));
        run(leaves.params, leaves.backend, jobs, next(&whole));
        tree.count_piece(head.len() as usize);
        tree.absorb_values(values);
        left -= shared;
    }
    while left > 0 {
        let count = left.min(GROUPS_AT_ONCE as u64 * width);
        let values = &mut buffer[..count as usize * leaves.value_len];
        leaves.hash_before(whole.take(count * len), values, next(&whole));
        tree.absorb_values(values);
        left -= count;
    }
    if !tail.is_empty() {
        *tree.open_node() = last_leaf;
        tree.count_piece(tail.len() as usize);
    }
}

fn open_job<'a>(start: Start<'a>, input: Rope<'a>, node: &'a mut Absorber) -> Option<Job<'a>> {
    (!input.is_empty()).then_some(Job { start, input, end: End::Open(node) })
}

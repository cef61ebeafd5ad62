//! Prepares the last blocks of a group's messages, and calls the kernel.
//!
//! The kernel reads the whole blocks of each message in place. What remains is the message's last
//! bytes, the batch's ending and the padding, which make one or two *last blocks*.
//!
//! If the messages have one length, the ending and the padding are at the same place in all of
//! them. Those are then written once and shared, and the kernel XORs in each message's last bytes.
//! Otherwise each message gets last blocks of its own.

use keccak_p::internal::{self as keccak, Block, Ending, Group, MAX_GROUP, MAX_WIDTH, Upcoming};

use super::Batch;
use crate::internal::Rope;

const ZEROS: Block = [0; _];

/// How a message divides into blocks. The messages of a group must all have the same shape.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Shape {
    /// How many blocks the kernel reads from the message itself.
    pub(super) whole_blocks: usize,
    /// How many last blocks follow them: 1 or 2.
    pub(super) last_blocks: usize,
}

/// Hashes the groups of one batch.
#[allow(missing_debug_implementations, reason = "it is public only for the test of its wiping")]
pub struct Groups<'a> {
    batch: &'a Batch<'a>,
    /// The batch's ending in one piece. One that is too long for this is never used in a group.
    ending: Block,
    ending_len: usize,
    /// The last blocks that messages of one length share, with zeros where their own bytes go.
    shared: [Block; 2],
    /// The length of message that `shared` was written for, and how many of its blocks are used.
    shared_for: Option<(usize, usize)>,
}

impl<'a> Groups<'a> {
    /// Copies the batch's ending, which dropping wipes.
    #[inline]
    pub fn new(batch: &'a Batch<'a>) -> Self {
        let mut ending = ZEROS;
        let ending_len = Rope::new(batch.ending).read(&mut ending);
        Self { batch, ending, ending_len, shared: [ZEROS; 2], shared_for: None }
    }

    /// How many messages a group for the vector has.
    #[inline]
    pub(super) fn width(&self) -> usize {
        keccak::width(self.batch.start.backend())
    }

    /// How many messages the largest group has.
    #[inline]
    pub(super) fn widest(&self) -> usize {
        keccak::widest(self.batch.start.backend())
    }

    /// The shape of a message of `len` bytes, or `None` if it cannot be in a group. That is when the
    /// ending is a block or longer, or the message fills a block that the prefix started.
    #[inline]
    pub(super) fn shape(&self, len: usize) -> Option<Shape> {
        let params = self.batch.start.params();
        // After a prefix that ends inside a block, no block of the message is whole.
        let is_aligned = self.batch.start.position() == 0;
        let whole = if is_aligned && len >= params.rate() { params.rate.blocks_in(len) } else { 0 };
        let end = self.batch.start.position() + len - whole * params.rate();
        (end < params.rate() && self.ending_len < params.rate()).then(|| Shape {
            whole_blocks: whole,
            last_blocks: 1 + usize::from(end + self.ending_len >= params.rate()),
        })
    }

    /// Hashes as many messages as the vector or the sliced kernel holds. They must have one `Shape`,
    /// and the outputs one length.
    #[inline]
    pub fn hash(&mut self, inputs: &[&[u8]], outputs: &mut [&mut [u8]], upcoming: Upcoming) {
        let len = inputs[0].len();
        if self.batch.start.position() > 0 || inputs.iter().any(|input| input.len() != len) {
            // A smaller group should not pay to clear the blocks of the largest.
            if inputs.len() <= MAX_WIDTH {
                return self.hash_unequal::<MAX_WIDTH>(inputs, outputs);
            }
            return self.hash_unequal::<MAX_GROUP>(inputs, outputs);
        }
        let blocks = match self.shared_for {
            Some((known, blocks)) if known == len => blocks,
            _ => self.prepare_shared(len),
        };
        keccak::hash_group(
            &self.group(inputs, len, Ending::Shared(&self.shared), blocks, upcoming),
            outputs,
        );
    }

    /// Writes the shared last blocks for messages of `len` bytes, and returns how many there are.
    fn prepare_shared(&mut self, len: usize) -> usize {
        let shape = self.shape(len).expect("a group's messages have a shape");
        let in_place = shape.whole_blocks * self.batch.start.params().rate();
        if self.shared_for.replace((len, shape.last_blocks)).is_some() {
            self.shared = [ZEROS; 2];
        }
        let ([first, second], ending) = (&mut self.shared, &self.ending[..self.ending_len]);
        write_ending(self.batch, ending, first, Some(second), len - in_place);
        shape.last_blocks
    }

    /// Hashes messages that cannot share their last blocks, by writing those out for each one.
    #[inline(never)]
    fn hash_unequal<const MOST: usize>(&self, inputs: &[&[u8]], outputs: &mut [&mut [u8]]) {
        let Shape { whole_blocks, last_blocks } =
            self.shape(inputs[0].len()).expect("a group's messages have a shape");
        let in_place = whole_blocks * self.batch.start.params().rate();
        let (position, ending) = (self.batch.start.position(), &self.ending[..self.ending_len]);

        // Second blocks are seldom needed, so their memory is cleared only when they are.
        let mut firsts = [ZEROS; MOST];
        let mut storage;
        let mut seconds: &mut [Block] = &mut [];
        if last_blocks == 2 {
            storage = [ZEROS; MOST];
            seconds = &mut storage;
        }
        for (index, (first, input)) in firsts.iter_mut().zip(inputs).enumerate() {
            let rest = &input[in_place..];
            first[position..][..rest.len()].copy_from_slice(rest);
            write_ending(self.batch, ending, first, seconds.get_mut(index), position + rest.len());
        }
        let ending = Ending::Own([&firsts, seconds]);
        keccak::hash_group(
            &self.group(inputs, in_place, ending, last_blocks, Upcoming::NONE),
            outputs,
        );
        #[cfg(feature = "zeroize")]
        for blocks in [&mut firsts[..inputs.len()], seconds] {
            zeroize::Zeroize::zeroize(blocks.as_flattened_mut());
        }
    }

    #[inline]
    fn group<'b>(
        &'b self,
        inputs: &'b [&'b [u8]],
        len: usize,
        ending: Ending<'b>,
        ending_blocks: usize,
        upcoming: Upcoming,
    ) -> Group<'b> {
        let (start, params) = (&self.batch.start.0.state, self.batch.start.params());
        let (rate, rounds) = (params.rate, params.rounds());
        Group { start, inputs, len, ending, ending_blocks, rate, rounds, upcoming }
    }
}

/// Writes the ending and the padding after a message that ends at byte `at` of `first`. What
/// does not fit goes in `second`. Both must hold zeros from there on.
#[inline]
fn write_ending(
    batch: &Batch,
    ending: &[u8],
    first: &mut Block,
    second: Option<&mut Block>,
    at: usize,
) {
    let params = batch.start.params();
    let (fitting, overflow) = ending.split_at(ending.len().min(params.rate() - at));
    match *fitting {
        [] => {}
        [byte] => first[at] = byte,
        _ => first[at..][..fitting.len()].copy_from_slice(fitting),
    }
    if at + ending.len() < params.rate() {
        return params.pad(first, at + ending.len(), batch.suffix);
    }
    let second = second.expect("the shape has two blocks");
    second[..overflow.len()].copy_from_slice(overflow);
    params.pad(second, overflow.len(), batch.suffix);
}

/// The ending holds the customization string, which may be a secret.
#[cfg(feature = "zeroize")]
impl Drop for Groups<'_> {
    fn drop(&mut self) {
        if self.ending_len > 0 {
            zeroize::Zeroize::zeroize(&mut self.ending);
            zeroize::Zeroize::zeroize(self.shared.as_flattened_mut());
        }
    }
}

//! Prepares the last blocks of a group's messages, and calls the kernel.

use keccak_p::internal::{self as keccak, Block, Ending, Group, MAX_WIDTH, Upcoming};

use super::Batch;
use crate::internal::Rope;

type Blocks = [Block; 2];

const ZEROS: Block = [0; _];

/// Hashes the groups of one batch.
pub(in crate::internal) struct Groups<'a> {
    batch: &'a Batch<'a>,
    /// The batch's ending in one piece, as far as it fits.
    ending: Block,
    ending_len: usize,
    /// The last blocks for messages of one length, with zeros for their bytes.
    shared: Blocks,
    /// That length, and how many of those blocks it takes.
    shared_shape: Option<(usize, usize)>,
    /// The last blocks for messages of unequal lengths. Most batches never need them.
    own: Option<[Blocks; MAX_WIDTH]>,
}

impl<'a> Groups<'a> {
    #[inline]
    pub(in crate::internal) fn new(batch: &'a Batch<'a>) -> Self {
        let mut ending = ZEROS;
        let ending_len = Rope::new(batch.ending).read(&mut ending);
        Self { batch, ending, ending_len, shared: [ZEROS; 2], shared_shape: None, own: None }
    }

    /// How many messages a group has.
    #[inline]
    pub(super) fn width(&self) -> usize {
        keccak::width(self.batch.start.backend())
    }

    /// How many whole blocks of a message are read where they lie, and how many more are put together
    /// from its last bytes, the ending and the padding. Gives nothing if those would be over two.
    #[inline]
    pub(super) fn shape(&self, len: usize) -> Option<(usize, usize)> {
        let params = self.batch.start.params();
        // After a prefix that ends inside a block, no block of the message is whole.
        let whole = if self.batch.start.position() == 0 { params.rate.blocks_in(len) } else { 0 };
        let end = self.batch.start.position() + len - whole * params.rate();
        (end < params.rate() && self.ending_len < params.rate())
            .then(|| (whole, 1 + usize::from(end + self.ending_len >= params.rate())))
    }

    /// Hashes a message for each element of the vector. They must have one [`shape`](Self::shape),
    /// and the outputs one length.
    #[inline]
    pub(in crate::internal) fn hash(
        &mut self,
        inputs: &[&[u8]],
        outputs: &mut [&mut [u8]],
        upcoming: Upcoming,
    ) {
        let (start, mut len) = (self.batch.start, inputs[0].len());
        let (ending, ending_blocks);
        if start.position() == 0 && inputs.iter().all(|input| input.len() == len) {
            ending_blocks = match self.shared_shape {
                Some((known, blocks)) if known == len => blocks,
                _ => self.prepare_shared(len),
            };
            ending = Ending::Shared(&self.shared);
        } else {
            (len, ending_blocks) = self.prepare_own(inputs);
            ending = Ending::Own(self.own.as_ref().expect("they were just prepared"));
        }
        let (rate, rounds) = (start.params().rate, start.params().rounds());
        let start = &start.0.state;
        let group = Group { start, inputs, len, ending, ending_blocks, rate, rounds, upcoming };
        keccak::hash_group(&group, outputs);
    }

    /// Returns the number of blocks.
    fn prepare_shared(&mut self, len: usize) -> usize {
        let (whole, blocks) = self.shape(len).expect("a group's messages have a shape");
        let end = len - whole * self.batch.start.params().rate();
        write_ending(self.batch, &self.ending[..self.ending_len], &mut self.shared, end);
        self.shared_shape = Some((len, blocks));
        blocks
    }

    /// Returns how many bytes of each input are left for the kernel to read, and the number of blocks.
    fn prepare_own(&mut self, inputs: &[&[u8]]) -> (usize, usize) {
        let (whole, blocks) = self.shape(inputs[0].len()).expect("a group's messages have a shape");
        let in_place = whole * self.batch.start.params().rate();
        let position = self.batch.start.position();
        let own = self.own.get_or_insert_with(|| [[ZEROS; 2]; _]);
        for (own, input) in own.iter_mut().zip(inputs) {
            let rest = &input[in_place..];
            write_ending(self.batch, &self.ending[..self.ending_len], own, position + rest.len());
            own[0][position..][..rest.len()].copy_from_slice(rest);
        }
        (in_place, blocks)
    }
}

/// Writes zeros up to `at`, where the message ends, and then the ending and the padding.
#[inline]
fn write_ending(batch: &Batch, ending: &[u8], [first, second]: &mut Blocks, at: usize) {
    let params = batch.start.params();
    let (fitting, overflow) = ending.split_at(ending.len().min(params.rate() - at));
    *first = ZEROS;
    first[at..][..fitting.len()].copy_from_slice(fitting);
    if at + ending.len() < params.rate() {
        return params.pad(first, at + ending.len(), batch.suffix);
    }
    *second = ZEROS;
    second[..overflow.len()].copy_from_slice(overflow);
    params.pad(second, overflow.len(), batch.suffix);
}

#[cfg(feature = "zeroize")]
impl Drop for Groups<'_> {
    fn drop(&mut self) {
        zeroize::Zeroize::zeroize(&mut self.ending[..self.ending_len]);
        for blocks in self.own.iter_mut().flatten().chain([&mut self.shared]) {
            zeroize::Zeroize::zeroize(blocks.as_flattened_mut());
        }
    }
}

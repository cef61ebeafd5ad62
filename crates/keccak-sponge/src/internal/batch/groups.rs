//! Prepares the last blocks of a group's messages, and calls the kernel.

use keccak_p::internal::{self as keccak, Block, Ending, Group, MAX_WIDTH, Upcoming};

use super::Batch;
use crate::internal::Rope;

const ZEROS: Block = [0; _];

/// Hashes the groups of one batch.
pub(in crate::internal) struct Groups<'a> {
    batch: &'a Batch<'a>,
    /// The batch's ending in one piece, as far as it fits.
    ending: Block,
    ending_len: usize,
    /// The last blocks for messages of one length, with zeros for their bytes.
    shared: [Block; 2],
    /// That length, and how many of those blocks it takes.
    shared_shape: Option<(usize, usize)>,
}

impl<'a> Groups<'a> {
    #[inline]
    pub(in crate::internal) fn new(batch: &'a Batch<'a>) -> Self {
        let mut ending = ZEROS;
        let ending_len = Rope::new(batch.ending).read(&mut ending);
        Self { batch, ending, ending_len, shared: [ZEROS; 2], shared_shape: None }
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
        let is_aligned = self.batch.start.position() == 0;
        let whole = if is_aligned && len >= params.rate() { params.rate.blocks_in(len) } else { 0 };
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
        let len = inputs[0].len();
        if self.batch.start.position() > 0 || inputs.iter().any(|input| input.len() != len) {
            return self.hash_unequal(inputs, outputs);
        }
        let blocks = match self.shared_shape {
            Some((known, blocks)) if known == len => blocks,
            _ => self.prepare_shared(len),
        };
        keccak::hash_group(
            &self.group(inputs, len, Ending::Shared(&self.shared), blocks, upcoming),
            outputs,
        );
    }

    /// Returns the number of blocks.
    fn prepare_shared(&mut self, len: usize) -> usize {
        let (whole, blocks) = self.shape(len).expect("a group's messages have a shape");
        let [mut first, mut second] = [ZEROS; 2];
        self.write_ending(
            &mut first,
            Some(&mut second),
            len - whole * self.batch.start.params().rate(),
        );
        (self.shared, self.shared_shape) = ([first, second], Some((len, blocks)));
        blocks
    }

    /// Copies the last bytes of each message, so that the kernel reads whole blocks alone.
    #[inline(never)]
    fn hash_unequal(&self, inputs: &[&[u8]], outputs: &mut [&mut [u8]]) {
        let (whole, blocks) = self.shape(inputs[0].len()).expect("a group's messages have a shape");
        let in_place = whole * self.batch.start.params().rate();
        let position = self.batch.start.position();

        let (mut firsts, mut rare) = ([ZEROS; MAX_WIDTH], None);
        let seconds: &mut [Block] =
            if blocks == 2 { rare.insert([ZEROS; MAX_WIDTH]) } else { &mut [] };
        for (index, (first, input)) in firsts.iter_mut().zip(inputs).enumerate() {
            let rest = &input[in_place..];
            first[position..][..rest.len()].copy_from_slice(rest);
            self.write_ending(first, seconds.get_mut(index), position + rest.len());
        }
        let ending = Ending::Own([&firsts, seconds]);
        keccak::hash_group(&self.group(inputs, in_place, ending, blocks, Upcoming::NONE), outputs);
        #[cfg(feature = "zeroize")]
        for blocks in [&mut firsts[..inputs.len()], seconds] {
            zeroize::Zeroize::zeroize(blocks.as_flattened_mut());
        }
    }

    /// Writes the ending and the padding from `at` on, where the message ends, over zeros.
    #[inline]
    fn write_ending(&self, first: &mut Block, second: Option<&mut Block>, at: usize) {
        let (params, ending) = (self.batch.start.params(), &self.ending[..self.ending_len]);
        let (fitting, overflow) = ending.split_at(ending.len().min(params.rate() - at));
        match *fitting {
            [] => {}
            [byte] => first[at] = byte,
            _ => first[at..][..fitting.len()].copy_from_slice(fitting),
        }
        if at + ending.len() < params.rate() {
            return params.pad(first, at + ending.len(), self.batch.suffix);
        }
        let second = second.expect("the shape has two blocks");
        second[..overflow.len()].copy_from_slice(overflow);
        params.pad(second, overflow.len(), self.batch.suffix);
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

/// A customization string may be a secret.
#[cfg(feature = "zeroize")]
impl Drop for Groups<'_> {
    fn drop(&mut self) {
        if self.ending_len > 0 {
            zeroize::Zeroize::zeroize(&mut self.ending);
            zeroize::Zeroize::zeroize(self.shared.as_flattened_mut());
        }
    }
}

//! Sorts messages into groups by their number of blocks.
//!
//! Each message waits in the *bucket* for its shape, and a bucket is hashed as soon as it holds a
//! full group. The messages that no bucket takes, and at the end those that still wait, go back to
//! the caller to be run as jobs.

use core::mem;

use keccak_p::internal::{MAX_GROUP, Rate, Upcoming};

use super::{Groups, Message};

/// Messages with fewer whole blocks than this have a bucket for each shape. Longer ones share one
/// bucket, which takes one shape at a time. The rest of them become jobs, whose extra cost is small
/// next to the time that a long message takes.
const SHORT_BLOCKS: usize = 8;
const BUCKETS: usize = 2 * SHORT_BLOCKS + 1;

/// Hashes each group as it fills. As an iterator, it gives the messages that it has not hashed.
pub(super) struct Sorter<'a, 'b, 'c, I> {
    messages: I,
    groups: &'a mut Groups<'c>,
    width: usize,
    /// The kernel fills outputs of one length, and the first message decides which.
    output_len: Option<usize>,
    buckets: &'a mut Buckets<'b>,
    /// No bucket from this index on has been used, so a small batch need not look at them all.
    used: usize,
}

/// The sorter borrows its buckets. They are large, so to move them along with it would take as long
/// as a short hash.
pub(super) type Buckets<'b> = [Option<Bucket<'b>>; BUCKETS];

/// This writes only the word of each that says it is empty, where a constant would be copied whole. It is
/// never inlined, since a build for size makes a temporary copy, which would stay in the caller's frame.
#[inline(never)]
pub(super) fn empty_buckets<'b>() -> Buckets<'b> {
    // Without optimisation `from_fn` makes several copies, which would overflow a small stack.
    if cfg!(debug_assertions) { [const { None }; _] } else { core::array::from_fn(|_| None) }
}

/// A group that is not yet full.
#[derive(Default)]
pub(super) struct Bucket<'b> {
    count: usize,
    inputs: [&'b [u8]; MAX_GROUP],
    outputs: [&'b mut [u8]; MAX_GROUP],
}

impl<'a, 'b, 'c, I> Sorter<'a, 'b, 'c, I> {
    #[inline]
    pub(super) fn new(
        groups: &'a mut Groups<'c>,
        buckets: &'a mut Buckets<'b>,
        messages: I,
    ) -> Self {
        Self { messages, width: groups.width(), groups, output_len: None, buckets, used: 0 }
    }

    /// The bucket for a message of `len` bytes, if one will take it.
    #[inline]
    fn bucket_for(&self, len: usize, output_len: usize) -> Option<usize> {
        if self.width == 1 || self.output_len != Some(output_len) {
            return None;
        }
        let shape = self.groups.shape(len)?;
        if shape.whole_blocks < SHORT_BLOCKS {
            return Some(2 * shape.whole_blocks + shape.last_blocks - 1);
        }
        let fits = self.buckets[BUCKETS - 1].as_ref().is_none_or(|bucket| {
            bucket.count == 0 || self.groups.shape(bucket.inputs[0].len()) == Some(shape)
        });
        fits.then_some(BUCKETS - 1)
    }

    /// One of the messages that filled no group. The longest go first, so that the short ones can
    /// run beside them, and no long one is left to run alone.
    fn take_leftover(&mut self) -> Option<Message<'b>> {
        let bucket =
            self.buckets[..self.used].iter_mut().flatten().rfind(|bucket| bucket.count > 0)?;
        bucket.count -= 1;
        Some((bucket.inputs[bucket.count], mem::take(&mut bucket.outputs[bucket.count])))
    }
}

impl<'b, I: Iterator<Item = Message<'b>>> Iterator for Sorter<'_, 'b, '_, I> {
    type Item = Message<'b>;

    #[inline(never)]
    fn next(&mut self) -> Option<Message<'b>> {
        let (widest, mut next) = (self.groups.widest(), self.messages.next());
        while let Some((input, output)) = next {
            let lengths = (input.len(), output.len());
            self.output_len.get_or_insert(output.len());
            let Some(index) = self.bucket_for(input.len(), output.len()) else {
                return Some((input, output));
            };
            self.used = self.used.max(index + 1);
            let bucket = self.buckets[index].get_or_insert_default();

            // Messages that follow with the same lengths go in the same bucket, with no need to work
            // out their shape.
            let (mut count, mut message) = (bucket.count, (input, output));
            next = loop {
                (bucket.inputs[count], bucket.outputs[count]) = message;
                count += 1;
                if count == widest {
                    let (inputs, outputs) = (&bucket.inputs[..count], &mut bucket.outputs[..count]);
                    self.groups.hash(inputs, outputs, Upcoming::NONE);
                    count = 0;
                }
                match self.messages.next() {
                    Some(same) if (same.0.len(), same.1.len()) == lengths => message = same,
                    other => break other,
                }
            };
            bucket.count = count;
        }
        hash_narrower_groups(self.groups, &mut self.buckets[..self.used]);
        hash_short_leftovers(self.groups, &mut self.buckets[..self.used]);
        self.take_leftover()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        // `run` uses this to see that the last jobs have come. Until then, save the time that it
        // takes to count what the buckets hold.
        let unsorted = self.messages.size_hint().1.filter(|&count| count <= self.width);
        let held =
            || self.buckets[..self.used].iter().flatten().map(|bucket| bucket.count).sum::<usize>();
        (0, unsorted.map(|count| count + held()))
    }
}

/// A bucket that waited in vain for the sliced kernel may still hold groups for the vector.
#[inline]
fn hash_narrower_groups(groups: &mut Groups, buckets: &mut [Option<Bucket>]) {
    for bucket in buckets.iter_mut().flatten() {
        while let Some(first) = bucket.count.checked_sub(groups.width()) {
            let group = first..mem::replace(&mut bucket.count, first);
            groups.hash(&bucket.inputs[group.clone()], &mut bucket.outputs[group], Upcoming::NONE);
        }
    }
}

/// Hashes the leftovers as a part-filled group, if they are of one shape and so short that to set
/// up jobs for them would outweigh the idle elements.
#[inline]
fn hash_short_leftovers(groups: &mut Groups, buckets: &mut [Option<Bucket>]) {
    let mut waiting = buckets.iter_mut().flatten().filter(|bucket| bucket.count > 0);
    if let (Some(bucket), None) = (waiting.next(), waiting.next())
        && bucket.count > 1
        && bucket.inputs[0].len() < 2 * Rate::MAX
    {
        let (count, first, width) =
            (mem::take(&mut bucket.count), bucket.inputs[0], groups.width());
        bucket.inputs[count..width].fill(first);
        groups.hash(&bucket.inputs[..width], &mut bucket.outputs[..count], Upcoming::NONE);
    }
}

#[cfg(test)]
mod tests {
    use super::{Groups, Sorter};
    use crate::internal::{Absorber, Batch, Params, Rate};
    use crate::{Backend, Suffix};

    /// A wrong hint changes no output, so only this test would notice that the last messages of a
    /// batch had stopped taking turns.
    #[test]
    fn the_hint_counts_the_last_messages_exactly() {
        // The first two wait in different buckets. The others fit none, as their outputs are shorter.
        const HELD: usize = 2;
        const COUNT: usize = 14;
        for backend in Backend::available() {
            let start = &Absorber::new(Params::new(Rate::Bytes72, 1), backend);
            let batch = Batch { start, ending: [&[]; 2], suffix: Suffix::of::<0x1F>() };
            let (input, mut outputs) = ([0; 100 * COUNT], [[0; 2]; COUNT]);
            let messages = outputs.iter_mut().enumerate().map(|(index, output)| {
                (&input[..100 * index], &mut output[..if index < HELD { 2 } else { 1 }])
            });
            let (mut groups, mut buckets) = (Groups::new(&batch), Default::default());
            let width = groups.width();
            let mut sorter = Sorter::new(&mut groups, &mut buckets, messages);

            for left in (0..=COUNT).rev() {
                match sorter.size_hint() {
                    (0, Some(most)) => assert_eq!(most, left, "on {backend:?}"),
                    hint => assert!(hint == (0, None) && left > width, "{left} on {backend:?}"),
                }
                assert_eq!(sorter.next().is_some(), left > 0);
            }
        }
    }
}

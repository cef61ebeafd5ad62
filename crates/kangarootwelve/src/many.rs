//! Many messages side by side.
//!
//! A batch of messages takes two passes: all their leaves, and then all their final nodes. In
//! between, what each final node has after S₀ (its "trailer") waits in a buffer on the stack.

use turboshake::Backend;
use turboshake::internal::{self as sponge, Goal, Job, Params, Rope, Upcoming};

use crate::length::length_encode;
use crate::tree::{AFTER_CVS, BEFORE_CVS, CHUNK_LEN, FINAL_NODE, SINGLE_NODE, Tree, leaf_jobs};

/// A message whose trailer is longer has leaves enough to fill the vectors alone.
const TRAILERS_LEN: usize = 4096;

#[track_caller]
pub(crate) fn hash_many(
    params: Params,
    backend: Backend,
    mut messages: &[impl AsRef<[u8]>],
    custom: &[u8],
    mut outputs: &mut [impl AsMut<[u8]>],
) {
    assert_eq!(messages.len(), outputs.len(), "each message needs one output");
    let length = length_encode(custom.len() as u64);
    let batch = Batch { params, backend, custom, length: &length };

    while let Some(first) = messages.first() {
        let (count, trailers_len) = batch.measure(messages);
        if count > 1 {
            batch.hash(&messages[..count], &mut outputs[..count], trailers_len);
        } else {
            Tree::hash(params, backend, first.as_ref(), custom).squeeze(outputs[0].as_mut());
        }
        messages = &messages[count.max(1)..];
        outputs = &mut outputs[count.max(1)..];
    }
}

/// What the messages have in common.
struct Batch<'a> {
    params: Params,
    backend: Backend,
    custom: &'a [u8],
    length: &'a [u8],
}

impl Batch<'_> {
    /// How many of `messages` to hash together, and the total length of their trailers.
    fn measure(&self, messages: &[impl AsRef<[u8]>]) -> (usize, usize) {
        if sponge::width(self.backend) == 1 {
            return (0, 0);
        }
        let mut total = 0;
        for (count, message) in messages.iter().enumerate() {
            let len = self.trailer_len(self.leaf_count(message.as_ref()));
            if len > TRAILERS_LEN - total {
                return (count, total);
            }
            total += len;
        }
        (messages.len(), total)
    }

    fn hash(
        &self,
        messages: &[impl AsRef<[u8]>],
        outputs: &mut [impl AsMut<[u8]>],
        trailers_len: usize,
    ) {
        let mut buffer;
        let mut trailers: &[u8] = &[];
        if trailers_len > 0 {
            buffer = [0; TRAILERS_LEN];
            self.write_trailers(&mut messages.iter().map(AsRef::as_ref), &mut buffer);
            trailers = &buffer;
        }

        let jobs = messages.iter().zip(outputs).map(|(message, output)| {
            let message = message.as_ref();
            let (mut input, mut domain) = (self.s(message), SINGLE_NODE);
            if let leaves @ 1.. = self.leaf_count(message) {
                (input, domain) = (input.take(CHUNK_LEN), FINAL_NODE);
                (input.0[3], trailers) = trailers.split_at(self.trailer_len(leaves));
            }
            Job { input, goal: Goal::Hash(domain, output.as_mut()) }
        });
        sponge::run(self.params, self.backend, jobs, Upcoming::NONE);
    }

    fn write_trailers(&self, messages: &mut dyn Iterator<Item = &[u8]>, mut buffer: &mut [u8]) {
        let jobs = messages.filter(|message| self.leaf_count(message) > 0).flat_map(|message| {
            let leaves = self.leaf_count(message);
            let mut next = |len: usize| buffer.split_off_mut(..len).expect("`measure` found room");
            let leaves_encoded = length_encode(leaves as u64);
            next(BEFORE_CVS.len()).copy_from_slice(&BEFORE_CVS);
            let cvs = next(leaves * self.params.capacity());
            next(leaves_encoded.len()).copy_from_slice(&leaves_encoded);
            next(AFTER_CVS.len()).copy_from_slice(&AFTER_CVS);

            let mut chunks = self.s(message);
            chunks.take(CHUNK_LEN);
            leaf_jobs(chunks, cvs, self.params)
        });
        sponge::run(self.params, self.backend, jobs, Upcoming::NONE);
    }

    /// The RFC's S.
    #[inline]
    fn s<'a>(&'a self, message: &'a [u8]) -> Rope<'a> {
        Rope::new([message, self.custom, self.length])
    }

    #[inline]
    fn leaf_count(&self, message: &[u8]) -> usize {
        ((self.s(message).len() - 1) / CHUNK_LEN as u64) as usize
    }

    #[inline]
    fn trailer_len(&self, leaves: usize) -> usize {
        if leaves == 0 {
            return 0;
        }
        let cvs_len = leaves * self.params.capacity();
        BEFORE_CVS.len() + cvs_len + length_encode(leaves as u64).len() + AFTER_CVS.len()
    }
}

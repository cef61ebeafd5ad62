//! Many messages side by side.
//!
//! Those of one chunk are a plain batch. The others take two passes: all their leaves, and then all
//! their final nodes. In between, what each final node has after S₀ (its "trailer") waits in a buffer
//! on the stack.

use keccak_sponge::internal::{
    Absorber, Batch, End, Job, Leaves, Params, Rope, Start, Upcoming, run,
};
use turboshake::Backend;

use crate::length::length_encode;
use crate::tree::{self, BEFORE_CVS, CHUNK, FINAL_NODE, SINGLE_NODE, Tree, after_cvs};

/// The size of the buffer for trailers. A message whose trailer would not fit is hashed alone, as
/// it has enough leaves to fill the vectors by itself.
const TRAILERS_LEN: usize = 4096;

/// The most messages that share the two passes.
const MAX_TREES: usize = 64;

type Message<'a> = (&'a [u8], &'a mut [u8]);

#[track_caller]
pub(crate) fn hash_many(
    params: Params,
    backend: Backend,
    messages: &[impl AsRef<[u8]>],
    custom: &[u8],
    outputs: &mut [impl AsMut<[u8]>],
) {
    assert_eq!(messages.len(), outputs.len(), "each message needs one output");
    let length = length_encode(custom.len() as u64);
    let ending = [custom, &length];
    // A message is short if it has fewer bytes than this, and so is one chunk with its ending.
    let least_long = (CHUNK + 1).saturating_sub(Rope::new(ending).len()) as usize;
    let is_short = move |message: &[u8]| message.len() < least_long;

    // Long messages are noticed in passing. A pass of its own would cost a batch of short ones 5%.
    let mut has_long = false;
    let saw_long = &mut has_long;
    let short = pairs(messages, outputs).filter(move |(message, _)| {
        if !is_short(message) {
            *saw_long = true;
        }
        is_short(message)
    });
    Batch { start: &Absorber::new(params, backend), ending, suffix: SINGLE_NODE }.hash_pairs(short);

    if has_long {
        let long = pairs(messages, outputs).filter(|(message, _)| !is_short(message));
        Trees { leaves: tree::leaves(params, backend), ending }.hash(long);
    }
}

fn pairs<'a>(
    messages: &'a [impl AsRef<[u8]>],
    outputs: &'a mut [impl AsMut<[u8]>],
) -> impl Iterator<Item = Message<'a>> {
    messages.iter().zip(outputs).map(|(message, output)| (message.as_ref(), output.as_mut()))
}

/// What the messages of several chunks have in common.
struct Trees<'a> {
    leaves: Leaves,
    /// C and `length_encode(|C|)`.
    ending: [&'a [u8]; 2],
}

impl Trees<'_> {
    #[inline(never)]
    fn hash<'b>(&self, messages: impl Iterator<Item = Message<'b>>) {
        let mut gathered: [Message; MAX_TREES] = core::array::from_fn(|_| Message::default());
        let (mut count, mut trailers_len) = (0, 0);
        for message in messages {
            let len = self.trailer_len(message.0);
            if !self.leaves.can_mix_messages() || len > TRAILERS_LEN {
                self.hash_alone(message);
                continue;
            }
            if count == MAX_TREES || trailers_len + len > TRAILERS_LEN {
                self.hash_together(&mut gathered[..count]);
                (count, trailers_len) = (0, 0);
            }
            gathered[count] = message;
            (count, trailers_len) = (count + 1, trailers_len + len);
        }
        self.hash_together(&mut gathered[..count]);
    }

    #[inline]
    fn hash_alone(&self, (message, output): Message) {
        Tree::hash(self.leaves.params, self.leaves.backend, message, self.ending[0])
            .squeeze(output);
    }

    #[inline]
    fn hash_together(&self, messages: &mut [Message]) {
        match messages {
            [] => return,
            [(message, output)] => return self.hash_alone((message, output)),
            _ => {}
        }
        let Leaves { params, backend, .. } = self.leaves;
        let mut trailers = [0; TRAILERS_LEN];

        let mut unwritten = &mut trailers[..];
        let leaf_jobs = messages.iter().flat_map(|&(message, _)| {
            let count = self.leaf_count(message);
            let mut next = |len: usize| unwritten.split_off_mut(..len).expect("the trailers fit");
            next(BEFORE_CVS.len()).copy_from_slice(&BEFORE_CVS);
            let cvs = next(count * self.leaves.value_len);
            after_cvs(count as u64, |bytes| next(bytes.len()).copy_from_slice(bytes));

            let mut chunks = self.with_ending(message);
            chunks.take(CHUNK);
            self.leaves.jobs(chunks, cvs)
        });
        run(params, backend, leaf_jobs, Upcoming::NONE);

        let mut unread = &trailers[..];
        let final_jobs = messages.iter_mut().map(|(message, output)| {
            let mut input = self.with_ending(message).take(CHUNK);
            (input.0[3], unread) = unread.split_at(self.trailer_len(message));
            Job { start: Start::Fresh, input, end: End::Pad(FINAL_NODE, output) }
        });
        run(params, backend, final_jobs, Upcoming::NONE);
    }

    /// The RFC's S: M ‖ C ‖ `length_encode(|C|)`.
    fn with_ending<'b>(&'b self, message: &'b [u8]) -> Rope<'b> {
        Rope::new([message, self.ending[0], self.ending[1]])
    }

    fn leaf_count(&self, message: &[u8]) -> usize {
        ((self.with_ending(message).len() - 1) / CHUNK) as usize
    }

    fn trailer_len(&self, message: &[u8]) -> usize {
        let count = self.leaf_count(message);
        let mut len = BEFORE_CVS.len() + count * self.leaves.value_len;
        after_cvs(count as u64, |bytes| len += bytes.len());
        len
    }
}

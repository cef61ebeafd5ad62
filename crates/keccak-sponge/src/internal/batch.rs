//! Hashes many messages with the same function.
//!
//! The fastest kernel takes a *group*: one message for each element of the vector, all with the same
//! number of blocks. So messages are sorted into groups as they come. Those that fit no group, and
//! those left over at the end, become jobs for [`run`].

mod groups;
mod sorter;

use keccak_p::internal::{self as keccak, Upcoming};

pub use self::groups::Groups;
use self::sorter::{Sorter, empty_buckets};
use super::{Absorber, End, HAS_ROOM_FOR_SHORTCUTS, Job, Rope, Start, run};
use crate::Suffix;

/// A message, and where its output goes.
type Message<'a> = (&'a [u8], &'a mut [u8]);

/// What the messages of a batch have in common. Each is hashed as prefix ‖ message ‖ ending.
#[derive(Clone, Copy, Debug)]
pub struct Batch<'a> {
    /// A sponge that has absorbed the prefix, which may be empty.
    pub start: &'a Absorber,
    /// Two strings that follow each message, such as C and `length_encode(|C|)`.
    pub ending: [&'a [u8]; 2],
    /// The bits between the ending and the padding.
    pub suffix: Suffix,
}

impl<'a> Batch<'a> {
    /// Hashes each message into the output with the same index.
    ///
    /// # Panics
    ///
    /// If there are not as many outputs as messages.
    #[track_caller]
    #[inline]
    pub fn hash(&self, messages: &[impl AsRef<[u8]>], outputs: &mut [impl AsMut<[u8]>]) {
        assert_eq!(messages.len(), outputs.len(), "each message needs one output");
        let pairs = messages.iter().zip(outputs);
        self.hash_pairs(pairs.map(|(message, output)| (message.as_ref(), output.as_mut())));
    }

    /// Hashes each message into the output that comes with it.
    // The buckets are large. In a caller's frame they would stay on the stack under its other work.
    #[inline(never)]
    pub fn hash_pairs<'b>(&self, messages: impl Iterator<Item = Message<'b>>)
    where
        'a: 'b,
    {
        let (params, backend) = (self.start.params(), self.start.backend());
        let job = |(message, output): Message<'b>| Job {
            start: Start::Prefix(self.start),
            input: Rope::new([message, self.ending[0], self.ending[1]]),
            end: End::Pad(self.suffix, output),
        };
        if keccak::MAX_WIDTH == 1 {
            return run(params, backend, messages.map(job), Upcoming::NONE);
        }
        // A lone message has nothing to share the vector with, and sorting would double its time.
        if HAS_ROOM_FOR_SHORTCUTS && messages.size_hint().1.is_some_and(|most| most <= 1) {
            for (message, output) in messages {
                let mut sponge = self.start.clone();
                sponge.absorb_rope(Rope::new([message, self.ending[0], self.ending[1]]));
                sponge.finish_into(self.suffix, output);
            }
            return;
        }
        let mut groups = Groups::new(self);
        let mut buckets = empty_buckets();
        let mut ungrouped = Sorter::new(&mut groups, &mut buckets, messages.fuse());
        // The sorter hashes each full group itself, and yields only the other messages. Often there
        // are none. Then skip `run`, which takes as long to set up as a short message does to hash.
        if let Some(first) = ungrouped.next() {
            let jobs = [first].into_iter().chain(&mut ungrouped).map(job);
            run(params, backend, jobs, Upcoming::NONE);
        }
    }
}

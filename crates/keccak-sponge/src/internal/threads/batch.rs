//! Shares a batch among threads.
//!
//! Messages may differ in length by any factor, so pieces are cut by their bytes and not by their number.

use core::convert::Infallible;
use core::mem;

use keccak_p::internal::Rate;

use super::wakeup::Wakeup;
use super::{KIB, MIN_PIECE_LEN, in_order, piece_len, threads_for};
use crate::Backend;
use crate::internal::FULL_GROUPS;

/// The work is estimated from this many messages at most. To add it up over millions would take longer
/// than hashing a piece, and the other threads would wait meanwhile. A batch with more messages is worth
/// threads even if all are empty, so it does little harm if the sample misses a long one.
const SAMPLE_SIZE: usize = 8192;

/// A tree's message of this length fills the vectors with its own leaves.
const LONG_TREE_LEN: usize = 256 * KIB;

/// A piece with more work than this takes longer than a thread takes to wake.
const LARGE_PIECE_LEN: usize = 512 * KIB;

/// Cuts a batch into pieces, and has `hash` take them on the rayon pool, if it is long enough to gain.
///
/// # Panics
///
/// If there are not as many outputs as messages.
#[track_caller]
pub fn hash_many<M: AsRef<[u8]> + Sync, O: AsMut<[u8]> + Send>(
    backend: Backend,
    messages: &[M],
    outputs: &mut [O],
    hash: impl Fn(&[M], &mut [O]) + Sync,
) {
    Rest::new(backend, messages, outputs, usize::MAX).share_out(hash);
}

/// [`hash_many`] for a tree hash. A long message is a piece by itself, and goes to `hash_long`, which
/// can then share its leaves among the threads that have nothing else to do.
///
/// # Panics
///
/// If there are not as many outputs as messages.
#[track_caller]
pub fn hash_many_trees<M: AsRef<[u8]> + Sync, O: AsMut<[u8]> + Send>(
    backend: Backend,
    messages: &[M],
    outputs: &mut [O],
    hash: impl Fn(&[M], &mut [O]) + Sync,
    hash_long: impl Fn(&[u8], &mut [u8]) + Sync,
) {
    Rest::new(backend, messages, outputs, LONG_TREE_LEN).share_out(|messages, outputs| {
        match (messages, &mut *outputs) {
            ([message], [output]) if message.as_ref().len() >= LONG_TREE_LEN => {
                hash_long(message.as_ref(), output.as_mut());
            }
            _ => hash(messages, outputs),
        }
    });
}

/// How many bytes it takes to hash a message. The padding makes even an empty one a block of work.
fn work_for(message: &impl AsRef<[u8]>, output: &mut impl AsMut<[u8]>) -> usize {
    message.as_ref().len().max(Rate::MAX) + output.as_mut().len()
}

/// The messages that are in no piece yet.
pub(super) struct Rest<'a, M, O> {
    messages: &'a [M],
    outputs: &'a mut [O],
    /// An estimate of their work.
    work: usize,
    threads: usize,
    /// The work of the whole batch, for each thread.
    share: usize,
    /// A message of this length or more is a piece by itself.
    lone_len: usize,
}

/// The size of a piece.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    count: usize,
    work: usize,
}

impl<'a, M: AsRef<[u8]> + Sync, O: AsMut<[u8]> + Send> Rest<'a, M, O> {
    #[track_caller]
    pub(super) fn new(
        backend: Backend,
        messages: &'a [M],
        outputs: &'a mut [O],
        lone_len: usize,
    ) -> Self {
        assert_eq!(messages.len(), outputs.len(), "each message needs one output");
        let (step, count) = (messages.len().div_ceil(SAMPLE_SIZE).max(1), messages.len());
        let sample = (0..count).step_by(step).map(|at| work_for(&messages[at], &mut outputs[at]));
        let work = sample.fold(0, usize::saturating_add).saturating_mul(step);
        let threads = threads_for(work, backend).min(count).max(1);
        Self { messages, outputs, work, threads, share: work / threads, lone_len }
    }

    fn share_out(mut self, hash: impl Fn(&[M], &mut [O]) + Sync) {
        let threads = self.threads;
        if threads == 1 {
            return hash(self.messages, self.outputs);
        }
        // Go on alone until a thread of the pool is awake. It would idle for as long as a large piece
        // takes, so before the first such piece, give it a moment.
        let (wakeup, mut has_waited) = (Wakeup::start(), false);
        while !wakeup.is_awake() {
            let extent = self.next_extent(MIN_PIECE_LEN / 2);
            if extent.work > LARGE_PIECE_LEN && !has_waited {
                wakeup.wait_briefly();
                has_waited = true;
                continue;
            }
            let Some((messages, outputs)) = self.take(extent) else { return };
            hash(messages, outputs);
        }
        wakeup.release();

        let next = |_| {
            loop {
                let extent = self.next_extent(piece_len(self.work, threads));
                let (messages, outputs) = self.take(extent)?;
                if extent.work <= self.share || messages[0].as_ref().len() < self.lone_len {
                    return Some((messages, outputs));
                }
                // This message outlasts all the rest, so it stays on this thread, and the others join it as
                // they come free. On another thread it would get no help from this one, which would only wait.
                hash(messages, outputs);
            }
        };
        let hash = |(messages, outputs): &mut (&[M], &mut [O])| hash(messages, outputs);
        let Ok(()) = in_order(threads, 4 * threads, next, hash, |_| Ok::<(), Infallible>(()));
    }

    /// The next piece has `wanted` bytes of work. It goes on to the end of a group, so that the vectors
    /// are full, unless it is by then all that one thread should do.
    pub(super) fn next_extent(&mut self, wanted: usize) -> Extent {
        let (mut count, mut work) = (0, 0_usize);
        for (message, output) in self.messages.iter().zip(&mut *self.outputs) {
            let is_lone = message.as_ref().len() >= self.lone_len;
            if is_lone && count > 0 {
                break;
            }
            count += 1;
            work = work.saturating_add(work_for(message, output));
            if is_lone || work >= self.share || (work >= wanted && count % FULL_GROUPS == 0) {
                break;
            }
        }
        Extent { count, work }
    }

    pub(super) fn take(
        &mut self,
        Extent { count, work }: Extent,
    ) -> Option<(&'a [M], &'a mut [O])> {
        let (messages, outputs);
        (messages, self.messages) = self.messages.split_at(count);
        (outputs, self.outputs) = mem::take(&mut self.outputs).split_at_mut(count);
        // The estimate may have been too low, but each message is at least a block.
        let least = self.messages.len().saturating_mul(Rate::MAX);
        self.work = self.work.saturating_sub(work).max(least);
        (count > 0).then_some((messages, outputs))
    }
}

//! Lets the last jobs take turns in the slots, so that no slot is idle at the end.
//!
//! Nine equal jobs in eight slots would take twice as long as eight, with the ninth running alone.
//! If each sits out a ninth of the time, they take only 9/8 as long.
//!
//! The jobs can all end by a deadline: the length of the longest, or an even share of the total. A
//! waiting job takes a slot when it has no more time to spare before that, and the job with the most
//! to spare waits in its place.

use core::mem;

use keccak_p::internal as keccak;
use keccak_p::{Backend, States};

use super::slot::Slot;
use super::{Queue, SLOTS};

/// Jobs of fewer blocks lose more by changing places than they gain.
const MIN_BLOCKS: u64 = 8;

/// The jobs that wait, with their states.
pub(super) struct Turns<'a> {
    waiting: [Slot<'a>; SLOTS],
    states: States<SLOTS>,
}

impl<'a> Turns<'a> {
    /// Whether the queue is down to its last jobs, and those that run are long enough to share.
    #[inline]
    pub(super) fn are_due(queue: &dyn Queue, running: &[Slot], rate: usize) -> bool {
        queue.most_left().is_some_and(|left| (1..=running.len()).contains(&left))
            && running.iter().any(|slot| slot.remaining() >= MIN_BLOCKS * rate as u64)
    }

    #[inline]
    pub(super) fn new(backend: Backend) -> Self {
        Self {
            waiting: core::array::from_fn(|_| Slot::idle()),
            states: States::with_backend(backend),
        }
    }

    pub(super) fn take_the_rest(&mut self, queue: &mut dyn Queue<'a>, rate: usize) {
        for (index, slot) in self.waiting.iter_mut().enumerate() {
            if queue.start_next(slot) {
                // This loads a prefix, and ends a job that needs no permutation.
                slot.deliver(&mut self.states, index, rate);
            }
        }
    }

    /// Gives an idle slot to the longest waiting job, if there is one.
    pub(super) fn resume(
        &mut self,
        slot: &mut Slot<'a>,
        states: &mut States<SLOTS>,
        index: usize,
    ) -> bool {
        self.longest().map(|waiter| self.swap(waiter, slot, states, index)).is_some()
    }

    /// Gives a slot to each job that can wait no longer. Returns how many bytes the running jobs may
    /// absorb before another is due: at least a block.
    pub(super) fn rotate(
        &mut self,
        running: &mut [Slot<'a>],
        states: &mut States<SLOTS>,
        rate: usize,
    ) -> usize {
        let (mut longest, mut total) = (0, 0);
        for remaining in running.iter().chain(&self.waiting).map(Slot::remaining) {
            (longest, total) = (remaining.max(longest), remaining + total);
        }
        let deadline = longest.max(total / running.len() as u64);

        while let Some(waiter) = self.longest() {
            let needed = self.waiting[waiter].remaining();
            let spare_time = usize::try_from(deadline - needed).unwrap_or(usize::MAX);
            if spare_time >= rate {
                return spare_time;
            }
            // A job that is squeezing keeps its slot: `deliver` would give its block twice.
            let absorbing = running.iter_mut().enumerate().filter(|(_, slot)| !slot.is_squeezing());
            match absorbing.min_by_key(|(_, slot)| slot.remaining()) {
                Some((index, slot)) if slot.remaining() + rate as u64 <= needed => {
                    self.swap(waiter, slot, states, index);
                }
                _ => return rate,
            }
        }
        usize::MAX
    }

    fn longest(&self) -> Option<usize> {
        let busy = (0..SLOTS).filter(|&index| !self.waiting[index].is_idle());
        busy.max_by_key(|&index| self.waiting[index].remaining())
    }

    fn swap(&mut self, waiter: usize, slot: &mut Slot<'a>, states: &mut States<SLOTS>, at: usize) {
        mem::swap(&mut self.waiting[waiter], slot);
        keccak::swap((&mut self.states, waiter), (states, at));
    }
}

//! Lets the last jobs take turns in the slots, so that no slot is idle at the end.
//!
//! Nine equal jobs in eight slots would take twice as long as eight, with the ninth running alone.
//! If each sits out a ninth of the time, they take only 9/8 as long.
//!
//! Time is counted here in bytes absorbed. All the jobs can end by a *deadline*, which is the length
//! of the longest job, or the total length divided among the slots if that is more. A job can wait
//! for as long as the deadline exceeds its own length. Then it takes the slot of the running job
//! that has the least left to do, which waits in its place.

use core::mem;

use keccak_p::internal as keccak;
use keccak_p::{Backend, States};

use super::slot::Slot;
use super::{Queue, SLOTS};

/// Turns begin only if a running job has this many blocks left. For shorter jobs, swapping the
/// states would take more time than it saves.
const MIN_BLOCKS: u64 = 8;

/// The jobs that wait, with their states.
pub(super) struct Turns<'a> {
    waiting: [Slot<'a>; SLOTS],
    states: States<SLOTS>,
}

impl<'a> Turns<'a> {
    /// Whether the queue is down to its last jobs, and those that run are long enough to share.
    #[inline]
    pub(super) fn should_begin(queue: &dyn Queue, running: &[Slot], rate: usize) -> bool {
        queue.jobs_left_hint().is_some_and(|left| (1..=running.len()).contains(&left))
            && running.iter().any(|slot| slot.remaining() >= MIN_BLOCKS * rate as u64)
    }

    /// It is never inlined, since the value is built on the stack before it is moved to its place.
    #[inline(never)]
    pub(super) fn begin(place: &mut Option<Self>, backend: Backend) -> &mut Self {
        place.insert(Self {
            waiting: core::array::from_fn(|_| Slot::idle()),
            states: States::with_backend(backend),
        })
    }

    /// Takes as many jobs from the queue as can wait here. That is all of them, unless the queue's
    /// hint was too low.
    pub(super) fn take_from_queue(&mut self, queue: &mut dyn Queue<'a>, rate: usize) {
        for (index, slot) in self.waiting.iter_mut().enumerate() {
            if queue.start_next(slot) {
                slot.load_start(&mut self.states, index);
                // A job that needs no permutation ends here.
                slot.deliver(&mut self.states, index, rate);
            }
        }
    }

    /// Gives an idle slot to the waiting job with the most input left, and says whether any waited.
    pub(super) fn fill_idle_slot(
        &mut self,
        slot: &mut Slot<'a>,
        states: &mut States<SLOTS>,
        index: usize,
    ) -> bool {
        self.longest().map(|waiter| self.swap(waiter, slot, states, index)).is_some()
    }

    /// Gives a slot to each job that can wait no longer. Returns how many bytes the running jobs may
    /// absorb before the next one needs a slot, which is at least a block.
    pub(super) fn swap_in_urgent_jobs(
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
            // A job that is squeezing keeps its slot. Its current block has been delivered, and would
            // be delivered again when the job came back.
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

    /// The index of the waiting job with the most input left.
    fn longest(&self) -> Option<usize> {
        let busy = (0..SLOTS).filter(|&index| !self.waiting[index].is_idle());
        busy.max_by_key(|&index| self.waiting[index].remaining())
    }

    fn swap(&mut self, waiter: usize, slot: &mut Slot<'a>, states: &mut States<SLOTS>, at: usize) {
        mem::swap(&mut self.waiting[waiter], slot);
        keccak::swap((&mut self.states, waiter), (states, at));
    }
}

//! One job under way, among several that share a vector.

use core::mem;

use keccak_p::States;
use keccak_p::internal as keccak;

use super::{Block, Goal, Job, SLOTS};
use crate::Domain;
use crate::rope::Rope;
use crate::sponge::PADDING_END;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Idle,
    /// The state still holds what the last job left there.
    New,
    /// The last block was put together in the spare one.
    Gathered,
    /// The last blocks were offered where they lie in the input.
    InPlace,
    Squeezing,
}

/// A job, and how far it has come. Its state is the one with the slot's index.
pub(super) struct Slot<'a> {
    job: Job<'a>,
    phase: Phase,
    /// How much of the current block the state already has. Only a continued sponge has any.
    position: usize,
}

impl<'a> Slot<'a> {
    pub(super) fn idle() -> Self {
        let job = Job { input: Rope::default(), goal: Goal::Hash(Domain::DEFAULT, &mut []) };
        Self { job, phase: Phase::Idle, position: 0 }
    }

    #[inline]
    pub(super) fn start(&mut self, job: Job<'a>) {
        *self = Self { job, phase: Phase::New, position: 0 };
    }

    pub(super) fn is_idle(&self) -> bool {
        self.phase == Phase::Idle
    }

    /// Whether the state must be cleared before it absorbs.
    pub(super) fn is_new(&self) -> bool {
        self.phase == Phase::New
    }

    pub(super) fn is_squeezing(&self) -> bool {
        self.phase == Phase::Squeezing
    }

    /// Hands over whatever result is ready, and says whether the slot is free for another job.
    #[inline]
    pub(super) fn deliver(
        &mut self,
        states: &mut States<SLOTS>,
        index: usize,
        rate: usize,
    ) -> bool {
        let is_done = match (&mut self.job.goal, self.phase) {
            (_, Phase::Idle) => true,
            (Goal::Hash(_, output), Phase::Squeezing) => {
                let len = output.len().min(rate);
                let piece;
                (piece, *output) = mem::take(output).split_at_mut(len);
                states.extract_bytes(index, 0, piece);
                output.is_empty()
            }
            (Goal::Hash(..), _) => false,
            (Goal::Continue(sponge), phase) => {
                if phase == Phase::New {
                    keccak::copy_in(states, index, &sponge.state);
                    (self.position, self.phase) = (sponge.position.into(), Phase::Gathered);
                }
                // The last bytes fill no block, so they need no permutation.
                let is_done = self.job.input.len() < (rate - self.position) as u64;
                if is_done {
                    keccak::copy_out(states, index, &mut sponge.state);
                    sponge.position = self.position as u8;
                    sponge.absorb_rope(self.job.input);
                }
                is_done
            }
        };
        if is_done {
            self.phase = Phase::Idle;
        }
        is_done
    }

    /// At least one block to absorb next: in the input if it lies there whole, or else in `spare`.
    #[inline]
    pub(super) fn offer<'b>(&mut self, spare: &'b mut Block, rate: usize) -> &'b [u8]
    where
        'a: 'b,
    {
        if self.is_squeezing() {
            // Absorbing zeros only permutes.
            return &[0; size_of::<Block>()];
        }
        let front = self.job.input.front();
        if self.position == 0 && front.len() >= rate {
            self.phase = Phase::InPlace;
            return front;
        }

        *spare = [0; _];
        let block = &mut spare[..rate];
        let start = mem::take(&mut self.position);
        let end = start + self.job.input.read(&mut block[start..]);
        self.phase = Phase::Gathered;
        if let Goal::Hash(domain, _) = self.job.goal
            && end < rate
        {
            block[end] = domain.get();
            block[rate - 1] ^= PADDING_END;
            self.phase = Phase::Squeezing;
        }
        block
    }

    /// Notes that `len` bytes of the offer were absorbed.
    #[inline]
    pub(super) fn consume(&mut self, len: usize) {
        if self.phase == Phase::InPlace {
            self.job.input.skip_front(len);
        }
    }
}

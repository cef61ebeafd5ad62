//! One job under way, among several that share a vector.
//!
//! The kernel absorbs only whole blocks. A slot gives it those straight from the job's input where
//! it can. A block that spans two parts of the input, or that needs padding, is put together in a
//! spare buffer.

use core::mem;

use keccak_p::States;
use keccak_p::internal::{self as keccak, Block};

use super::{End, Job, SLOTS, Start};
use crate::Suffix;
use crate::internal::{Params, Rope};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// The slot has no job.
    Idle,
    /// The job has not begun, and the state still holds what the last job left there.
    New,
    /// The job is absorbing, and its input holds just the bytes that the kernel has not been given.
    Absorbing,
    /// The kernel was given blocks inside the input. It may not take them all, so they stay there
    /// until [`Slot::consume`] says how many it took.
    AbsorbingInPlace,
    /// The kernel has been given the padding, so each permutation makes a block of output.
    Squeezing,
}

/// A job, and how far it has come. Its state is the one with the slot's index.
pub(super) struct Slot<'a> {
    pub(super) job: Job<'a>,
    phase: Phase,
    /// How many bytes of the current block the state already has. This is zero except at the start
    /// of a job whose prefix ends inside a block.
    position: usize,
}

impl<'a> Slot<'a> {
    #[inline]
    pub(super) const fn idle() -> Self {
        let end = End::Pad(Suffix::of::<0x01>(), &mut []);
        let job = Job { start: Start::Fresh, input: Rope([&[]; 4]), end };
        Self { job, phase: Phase::Idle, position: 0 }
    }

    #[inline]
    pub(super) fn start(&mut self, job: Job<'a>) {
        *self = Self { job, phase: Phase::New, position: 0 };
    }

    pub(super) fn is_idle(&self) -> bool {
        self.phase == Phase::Idle
    }

    /// Whether the state must still be cleared before it absorbs. See [`load_start`](Self::load_start).
    pub(super) fn needs_clearing(&self) -> bool {
        self.phase == Phase::New
    }

    pub(super) fn is_squeezing(&self) -> bool {
        self.phase == Phase::Squeezing
    }

    /// How many bytes are left to absorb.
    #[inline]
    pub(super) fn remaining(&self) -> u64 {
        if self.is_idle() { 0 } else { self.job.input.len() }
    }

    /// Hands over whatever result is ready, and says whether the slot is free for another job.
    #[inline]
    pub(super) fn deliver(
        &mut self,
        states: &mut States<SLOTS>,
        index: usize,
        rate: usize,
    ) -> bool {
        let is_done = match (&mut self.job.end, self.phase) {
            (_, Phase::Idle) => true,
            (End::Pad(_, output), Phase::Squeezing) => {
                let len = output.len().min(rate);
                let piece;
                (piece, *output) = mem::take(output).split_at_mut(len);
                states.extract_bytes(index, 0, piece);
                output.is_empty()
            }
            (End::Pad(..), _) => false,
            (End::Open(sponge), _) => {
                // The last bytes fill no block, so they need no permutation.
                let is_done = self.job.input.len() < (rate - self.position) as u64;
                if is_done {
                    keccak::copy_out(states, index, &mut sponge.0.state);
                    sponge.0.position = self.position as u32;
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

    /// Sets the state if the job is new. A fresh job that ends in padding is left as `New`, since
    /// nothing reads its state before the main loop clears all such states at once.
    #[inline]
    pub(super) fn load_start(&mut self, states: &mut States<SLOTS>, index: usize) {
        match (self.job.start, &self.job.end) {
            _ if self.phase != Phase::New => return,
            (Start::Fresh, End::Pad(..)) => return,
            (Start::Fresh, End::Open(_)) => states.reset(index),
            (Start::Prefix(prefix), _) => {
                keccak::copy_in(states, index, &prefix.0.state);
                self.position = prefix.position();
            }
        }
        self.phase = Phase::Absorbing;
    }

    /// The bytes to absorb next, which are at least one block. They are the front of the input if
    /// that has a whole block, and otherwise one block that is put together in `spare`.
    #[inline]
    pub(super) fn next_blocks<'b>(&mut self, spare: &'b mut Block, params: Params) -> &'b [u8]
    where
        'a: 'b,
    {
        let rate = params.rate();
        if self.is_squeezing() {
            // Absorbing zeros only permutes.
            return &[0; size_of::<Block>()][..rate];
        }
        let front = self.job.input.front();
        if self.position == 0 && front.len() >= rate {
            self.phase = Phase::AbsorbingInPlace;
            return front;
        }

        *spare = [0; _];
        let block = &mut spare[..rate];
        let start = mem::take(&mut self.position);
        let end = start + self.job.input.read(&mut block[start..]);
        self.phase = Phase::Absorbing;
        if let End::Pad(suffix, _) = self.job.end
            && end < rate
        {
            params.pad(block, end, suffix);
            self.phase = Phase::Squeezing;
        }
        block
    }

    /// Notes that the kernel absorbed `len` bytes of [`next_blocks`](Self::next_blocks).
    #[inline]
    pub(super) fn consume(&mut self, len: usize) {
        if self.phase == Phase::AbsorbingInPlace {
            self.job.input.skip_front(len);
        }
    }
}

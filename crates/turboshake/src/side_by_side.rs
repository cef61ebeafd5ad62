//! The sponge for several messages at once, one in each element of a SIMD vector.
//!
//! Each message has a slot. A slot moves bytes until it needs a permutation; then all the slots are
//! permuted together. A slot that finishes takes the next job, so unequal lengths waste nothing
//! until the jobs run out, and from then on the survivors move to ever narrower code.

use core::mem;

use keccak_p::internal::{self as keccak, Blocks, MAX_WIDTH, Upcoming};
use keccak_p::{Backend, States};

use crate::Domain;
use crate::rope::Rope;
use crate::sponge::{PADDING_END, Params, Sponge};

const SLOTS: usize = if MAX_WIDTH > 1 { MAX_WIDTH } else { 2 };

/// What a slot absorbs when it needs only a permutation and its neighbours have blocks.
static ZERO_BLOCK: [u8; 168] = [0; 168];

/// Work for one sponge.
#[derive(Debug)]
pub struct Job<'a> {
    /// The bytes to absorb.
    pub input: Rope<'a>,
    /// What they are absorbed for.
    pub goal: Goal<'a>,
}

/// Where a job starts and ends.
#[derive(Debug)]
pub enum Goal<'a> {
    /// The input is a whole message: pad it with this byte, and fill this output.
    Hash(Domain, &'a mut [u8]),
    /// The input continues this sponge's message, and more may follow.
    Continue(&'a mut Sponge),
}

/// Does every job. `upcoming` is what the caller will hash next, for prefetching.
#[inline]
pub fn run<'a>(
    params: Params,
    backend: Backend,
    mut jobs: impl Iterator<Item = Job<'a>>,
    upcoming: Upcoming,
) {
    if keccak::width(backend) > 1 {
        return run_in_slots(params, backend, &mut jobs, upcoming);
    }
    for Job { input, goal } in jobs {
        let absorb = |sponge: &mut Sponge| input.0.iter().for_each(|part| sponge.absorb(part));
        match goal {
            Goal::Continue(sponge) => absorb(sponge),
            Goal::Hash(domain, output) => {
                let mut sponge = Sponge::new(params, backend);
                absorb(&mut sponge);
                sponge.pad(domain);
                sponge.squeeze(output);
            }
        }
    }
}

fn run_in_slots<'a>(
    params: Params,
    backend: Backend,
    jobs: &mut dyn Iterator<Item = Job<'a>>,
    mut upcoming: Upcoming,
) {
    let (rate, rounds) = (params.rate(), params.rounds());
    let mut states = States::<SLOTS>::with_backend(backend);
    let mut slots: [Slot; SLOTS] = core::array::from_fn(|_| Slot::idle());
    // Busy slots stay at the front, which is where the narrower kernels work.
    let mut busy = keccak::width(backend);
    let mut jobs = jobs.fuse();

    loop {
        let mut inputs = [&ZERO_BLOCK[..]; SLOTS];
        let mut any_blocks = false;
        let mut index = 0;
        while index < busy {
            match slots[index].advance(&mut states, index, rate) {
                Need::Permutation => index += 1,
                Need::Blocks => {
                    inputs[index] = slots[index].front;
                    any_blocks = true;
                    index += 1;
                }
                Need::Job => match jobs.next() {
                    Some(job) => slots[index].start(job, &mut states, index),
                    None => {
                        busy -= 1;
                        if slots[busy].phase != Phase::Idle {
                            slots.swap(index, busy);
                            keccak::copy_within(&mut states, busy, index);
                        }
                    }
                },
            }
        }

        let inputs = &inputs[..busy];
        let Some(shortest) = inputs.iter().map(|input| input.len()).min() else {
            return;
        };
        if !any_blocks {
            keccak::permute_first(&mut states, busy, rounds);
            continue;
        }
        let len = shortest - shortest % rate;
        let blocks = Blocks { inputs, len, rate: params.rate, upcoming };
        keccak::absorb_first(&mut states, &blocks, rounds);
        upcoming = upcoming.skip(len.saturating_mul(busy));
        for slot in &mut slots[..busy] {
            if slot.phase == Phase::InBlocks {
                slot.front = &slot.front[len..];
            }
        }
    }
}

/// What a slot cannot do for itself.
enum Need {
    Job,
    Permutation,
    /// To absorb whole blocks from `Slot::front`.
    Blocks,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Idle,
    Absorbing,
    /// Absorbing, with the kernel reading straight from the input.
    InBlocks,
    Squeezing,
}

/// A job under way. Its state is the one with the slot's index.
struct Slot<'a> {
    phase: Phase,
    /// What is left of the part being absorbed.
    front: &'a [u8],
    job: Job<'a>,
    /// The index of the input's next part.
    next_part: usize,
    /// How much of the current block is absorbed.
    position: usize,
}

impl<'a> Slot<'a> {
    fn idle() -> Self {
        let job = Job { input: Rope::default(), goal: Goal::Hash(Domain::DEFAULT, &mut []) };
        Self { phase: Phase::Idle, front: &[], job, next_part: 0, position: 0 }
    }

    #[inline]
    fn start(&mut self, job: Job<'a>, states: &mut States<SLOTS>, index: usize) {
        let position = match &job.goal {
            Goal::Hash(..) => {
                states.reset(index);
                0
            }
            Goal::Continue(sponge) => {
                keccak::copy_in(states, index, &sponge.state);
                sponge.position.into()
            }
        };
        *self =
            Self { phase: Phase::Absorbing, front: job.input.0[0], job, next_part: 1, position };
    }

    #[inline]
    fn advance(&mut self, states: &mut States<SLOTS>, index: usize, rate: usize) -> Need {
        match self.phase {
            Phase::Idle => Need::Job,
            Phase::Absorbing | Phase::InBlocks => self.absorb(states, index, rate),
            Phase::Squeezing => self.squeeze(states, index, rate),
        }
    }

    #[inline]
    fn absorb(&mut self, states: &mut States<SLOTS>, index: usize, rate: usize) -> Need {
        self.phase = Phase::Absorbing;
        loop {
            if self.position == 0 && self.front.len() >= rate {
                self.phase = Phase::InBlocks;
                return Need::Blocks;
            }
            if !self.front.is_empty() {
                let piece;
                (piece, self.front) =
                    self.front.split_at(self.front.len().min(rate - self.position));
                states.add_bytes(index, self.position, piece);
                self.position += piece.len();
                if self.position == rate {
                    self.position = 0;
                    return Need::Permutation;
                }
            }
            let Some(part) = self.job.input.0.get(self.next_part) else {
                return self.end_input(states, index, rate);
            };
            self.front = part;
            self.next_part += 1;
        }
    }

    #[inline]
    fn end_input(&mut self, states: &mut States<SLOTS>, index: usize, rate: usize) -> Need {
        match &mut self.job.goal {
            Goal::Hash(domain, _) => {
                states.add_byte(index, self.position, domain.get());
                states.add_byte(index, rate - 1, PADDING_END);
                self.phase = Phase::Squeezing;
                Need::Permutation
            }
            Goal::Continue(sponge) => {
                keccak::copy_out(states, index, &mut sponge.state);
                sponge.position = self.position as u8;
                self.phase = Phase::Idle;
                Need::Job
            }
        }
    }

    #[inline]
    fn squeeze(&mut self, states: &States<SLOTS>, index: usize, rate: usize) -> Need {
        if let Goal::Hash(_, output) = &mut self.job.goal {
            let (len, piece) = (output.len().min(rate), mem::take(output));
            let (piece, rest) = piece.split_at_mut(len);
            states.extract_bytes(index, 0, piece);
            *output = rest;
            if !output.is_empty() {
                return Need::Permutation;
            }
        }
        self.phase = Phase::Idle;
        Need::Job
    }
}

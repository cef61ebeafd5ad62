//! Any sponges at once, one in each element of a SIMD vector.
//!
//! Each job has a slot. Every slot offers its next blocks, and the kernel absorbs as many as all of
//! them have. A slot that finishes takes the next job, so unequal lengths waste nothing until the
//! jobs run out. The last few jobs [take turns](turns), so that they end together. If they cannot,
//! the survivors move to ever narrower code.

mod slot;
mod turns;

use keccak_p::internal::{self as keccak, Block, Blocks, MAX_WIDTH, Upcoming};
use keccak_p::{Backend, States};

use self::slot::Slot;
use self::turns::Turns;
use super::{Absorber, FAVOURS_SIZE, Params, Rope};
use crate::Suffix;

const SLOTS: usize = if MAX_WIDTH > 1 { MAX_WIDTH } else { 2 };

/// Work for one sponge.
#[derive(Debug)]
pub struct Job<'a> {
    /// What the sponge is at first.
    pub start: Start<'a>,
    /// The bytes to absorb.
    pub input: Rope<'a>,
    /// What becomes of the sponge after them.
    pub end: End<'a>,
}

/// Where a [`Job`] starts.
#[derive(Clone, Copy, Debug)]
pub enum Start<'a> {
    /// With nothing absorbed.
    Fresh,
    /// As a copy of this sponge, which holds the start of the message: a key, say.
    Prefix(&'a Absorber),
}

/// How a [`Job`] ends.
#[derive(Debug)]
pub enum End<'a> {
    /// The message is whole: pad it after this suffix, and fill this output.
    Pad(Suffix, &'a mut [u8]),
    /// More may follow: leave the sponge here.
    Open(&'a mut Absorber),
}

/// Does every job. `upcoming` is what the caller will hash next, for prefetching.
#[inline]
pub fn run<'a>(
    params: Params,
    backend: Backend,
    jobs: impl Iterator<Item = Job<'a>>,
    upcoming: Upcoming,
) {
    if keccak::width(backend) > 1 {
        return run_in_slots(params, backend, &mut jobs.fuse(), upcoming);
    }
    for Job { start, input, end } in jobs {
        let mut sponge = match start {
            Start::Fresh => Absorber::new(params, backend),
            Start::Prefix(prefix) => prefix.clone(),
        };
        sponge.absorb_rope(input);
        match end {
            End::Pad(suffix, output) => sponge.finish_into(suffix, output),
            End::Open(target) => *target = sponge,
        }
    }
}

/// The jobs that have not started. It hides their iterator's type, so the engine is compiled once.
trait Queue<'a> {
    /// Starts the next job in `slot`, if there is one.
    fn start_next(&mut self, slot: &mut Slot<'a>) -> bool;

    /// How many jobs the iterator says are left at most. This decides only when turns begin, so a
    /// wrong hint can cost time but never loses a job.
    fn most_left(&self) -> Option<usize>;
}

impl<'a, I: Iterator<Item = Job<'a>>> Queue<'a> for I {
    fn start_next(&mut self, slot: &mut Slot<'a>) -> bool {
        self.next().map(|job| slot.start(job)).is_some()
    }

    fn most_left(&self) -> Option<usize> {
        self.size_hint().1
    }
}

fn run_in_slots<'a>(
    params: Params,
    backend: Backend,
    queue: &mut dyn Queue<'a>,
    mut upcoming: Upcoming,
) {
    let (rate, rounds, width) = (params.rate(), params.rounds(), keccak::width(backend));
    let mut states = States::<SLOTS>::with_backend(backend);
    let mut slots: [Slot; SLOTS] = core::array::from_fn(|_| Slot::idle());
    let mut spares: [Block; SLOTS] = [[0; _]; _];
    let mut turns: Option<Turns> = None;
    // Busy slots stay at the front, which is where the narrower kernels work.
    let mut busy = width;

    loop {
        let mut index = 0;
        while index < busy {
            if !slots[index].deliver(&mut states, index, rate) {
                index += 1;
                continue;
            }
            // The queue may have more jobs even after turns have begun, if its hint was too low.
            let slot = &mut slots[index];
            let is_refilled =
                turns.as_mut().is_some_and(|turns| turns.resume(slot, &mut states, index))
                    || queue.start_next(slot);
            if !is_refilled {
                busy -= 1;
                if !slots[busy].is_idle() {
                    slots.swap(index, busy);
                    keccak::copy_within(&mut states, busy, index);
                }
            }
        }
        let slots = &mut slots[..busy];
        if slots.is_empty() {
            break;
        }
        if slots.iter().all(Slot::is_squeezing) {
            keccak::permute_first(&mut states, busy, rounds);
            continue;
        }

        if !FAVOURS_SIZE && turns.is_none() && busy == width && Turns::are_due(queue, slots, rate) {
            turns.insert(Turns::new(backend)).take_the_rest(queue, rate);
        }
        let mut len = match &mut turns {
            None => usize::MAX,
            Some(turns) => turns.rotate(slots, &mut states, rate),
        };

        // Clearing all the states is as cheap as clearing one, whose lanes lie apart.
        if slots.iter().all(Slot::is_new) {
            states.reset_all();
        } else {
            (0..busy).filter(|&index| slots[index].is_new()).for_each(|index| states.reset(index));
        }
        let mut inputs: [&[u8]; SLOTS] = [&[]; _];
        for ((slot, spare), input) in slots.iter_mut().zip(&mut spares).zip(&mut inputs) {
            *input = slot.offer(spare, params);
            len = len.min(input.len());
        }
        let len = params.rate.blocks_in(len) * rate;
        let blocks = Blocks { inputs: &inputs[..busy], len, rate: params.rate, upcoming };
        keccak::absorb_first(&mut states, &blocks, rounds);
        upcoming = upcoming.skip(len.saturating_mul(busy));
        slots.iter_mut().for_each(|slot| slot.consume(len));
    }
    #[cfg(feature = "zeroize")]
    zeroize::Zeroize::zeroize(spares.as_flattened_mut());
}

//! Runs any number of sponges of any lengths, one in each element of a SIMD vector.
//!
//! The work for one sponge is a [`Job`], and the place of a job in the vector is a *slot*. The main
//! loop repeats three steps:
//!
//! 1. Each slot hands over any output that is ready. If its job is done, it takes the next one, and
//!    loads the state in which that starts.
//! 2. Each slot offers the blocks that it would absorb next.
//! 3. The kernel absorbs the same number of blocks for every slot, so no more than the smallest offer.
//!
//! So the vector stays full, however unequal the jobs are, until they run out. Two things keep the
//! end from being slow. The last few jobs [take turns](turns) in the slots: nine equal jobs in eight
//! slots then end together, and the ninth does not run alone. After that, once there are fewer jobs
//! than slots, they move to a narrower kernel.
//!
//! Where there is a sliced kernel, many long jobs first get a [head start](head_start) in it.

mod head_start;
mod slot;
mod turns;

use keccak_p::internal::{self as keccak, Block, Blocks, MAX_WIDTH, Upcoming};
use keccak_p::{Backend, States};

pub(super) use self::head_start::MIN_LONG_LEN;
use self::slot::Slot;
use self::turns::Turns;
use super::{Absorber, FAVOURS_SIZE, Params, Rope};
use crate::Suffix;

/// With a width of 1 the slots are never used, but `States` has no size below 2.
const SLOTS: usize = if MAX_WIDTH > 1 { MAX_WIDTH } else { 2 };

/// Work for one sponge.
#[derive(Debug)]
pub struct Job<'a> {
    /// The state in which the sponge starts.
    pub start: Start<'a>,
    /// The bytes to absorb.
    pub input: Rope<'a>,
    /// What to do once the input is absorbed.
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

impl Start<'_> {
    #[inline]
    fn sponge(self, params: Params, backend: Backend) -> Absorber {
        match self {
            Self::Fresh => Absorber::new(params, backend),
            Self::Prefix(prefix) => prefix.clone(),
        }
    }
}

/// How a [`Job`] ends.
#[derive(Debug)]
pub enum End<'a> {
    /// The message is complete. Add this suffix and the padding, and fill this output.
    Pad(Suffix, &'a mut [u8]),
    /// More of the message may follow. Store the unfinished sponge here.
    Open(&'a mut Absorber),
}

impl End<'_> {
    /// The same end, for a job that does not live as long.
    #[inline]
    fn reborrow(&mut self) -> End<'_> {
        match self {
            Self::Pad(suffix, output) => End::Pad(*suffix, output),
            Self::Open(sponge) => End::Open(sponge),
        }
    }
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
        let mut jobs = jobs.fuse();
        let count = jobs.size_hint().1.unwrap_or(usize::MAX);
        let is_done = keccak::sliced_width_for(backend, count).is_some()
            && head_start::run(params, backend, &mut jobs, upcoming);
        if !is_done {
            run_in_slots(params, backend, &mut jobs, upcoming);
        }
        return;
    }
    for Job { start, input, end } in jobs {
        let mut sponge = start.sponge(params, backend);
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
    fn jobs_left_hint(&self) -> Option<usize>;
}

impl<'a, I: Iterator<Item = Job<'a>>> Queue<'a> for I {
    fn start_next(&mut self, slot: &mut Slot<'a>) -> bool {
        self.next().map(|job| slot.start(job)).is_some()
    }

    fn jobs_left_hint(&self) -> Option<usize> {
        self.size_hint().1
    }
}

#[inline(never)]
fn run_in_slots<'a>(
    params: Params,
    backend: Backend,
    queue: &mut dyn Queue<'a>,
    mut upcoming: Upcoming,
) {
    let (rate, rounds, width) = (params.rate(), params.rounds(), keccak::width(backend));
    let mut states = States::<SLOTS>::with_backend(backend);
    let mut slots: [Slot; SLOTS] = core::array::from_fn(|_| Slot::idle());
    // A slot puts a block together here if the input does not hold it whole, as for the padding.
    let mut spares: [Block; SLOTS] = [[0; _]; _];
    let mut turns: Option<Turns> = None;
    // Busy slots stay at the front, which is where the narrower kernels work.
    let mut busy = width;

    loop {
        // Step 1: deliver results, and refill or retire the slots that are done.
        let mut index = 0;
        while index < busy {
            slots[index].load_start(&mut states, index);
            let is_free = slots[index].deliver(&mut states, index, rate);
            if !is_free {
                index += 1;
                continue;
            }
            // The queue may have more jobs even after turns have begun, if its hint was too low.
            let slot = &mut slots[index];
            let is_refilled =
                turns.as_mut().is_some_and(|turns| turns.fill_idle_slot(slot, &mut states, index))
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

        if !FAVOURS_SIZE
            && turns.is_none()
            && busy == width
            && Turns::should_begin(queue, slots, rate)
        {
            Turns::begin(&mut turns, backend).take_from_queue(queue, rate);
        }
        // The most bytes that the slots may absorb before this loop must look at them again.
        let mut len = match &mut turns {
            None => usize::MAX,
            Some(turns) => turns.swap_in_urgent_jobs(slots, &mut states, rate),
        };

        // The 25 words of one state are spread through `states`, so to clear all the states costs no
        // more than to clear one.
        if slots.iter().all(Slot::needs_clearing) {
            states.reset_all();
        } else {
            let uncleared = (0..busy).filter(|&index| slots[index].needs_clearing());
            uncleared.for_each(|index| states.reset(index));
        }

        // Steps 2 and 3: collect each slot's next blocks, and absorb them.
        let mut inputs: [&[u8]; SLOTS] = [&[]; _];
        for ((slot, spare), input) in slots.iter_mut().zip(&mut spares).zip(&mut inputs) {
            *input = slot.next_blocks(spare, params);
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

//! The sponge for several messages at once, one in each element of a SIMD vector.
//!
//! Each message has a slot. Every slot offers its next blocks, and the kernel absorbs as many as all
//! of them have. A slot that finishes takes the next job, so unequal lengths waste nothing until the
//! jobs run out, and from then on the survivors move to ever narrower code.

mod slot;

use keccak_p::internal::{self as keccak, Blocks, MAX_WIDTH, Upcoming};
use keccak_p::{Backend, States};

use self::slot::Slot;
use crate::Domain;
use crate::rope::Rope;
use crate::sponge::{Params, Sponge};

const SLOTS: usize = if MAX_WIDTH > 1 { MAX_WIDTH } else { 2 };

/// Room for a block of either rate.
type Block = [u8; 168];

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
    jobs: impl Iterator<Item = Job<'a>>,
    upcoming: Upcoming,
) {
    let mut jobs = jobs.fuse();
    if keccak::width(backend) > 1 {
        // A job is written straight to its slot: returning it would cost a short message a tenth.
        let mut take_job = |slot: &mut Slot<'a>| jobs.next().map(|job| slot.start(job)).is_some();
        return run_in_slots(params, backend, &mut take_job, upcoming);
    }
    for Job { input, goal } in jobs {
        match goal {
            Goal::Continue(sponge) => sponge.absorb_rope(input),
            Goal::Hash(domain, output) => {
                let mut sponge = Sponge::new(params, backend);
                sponge.absorb_rope(input);
                sponge.pad(domain);
                sponge.squeeze(output);
            }
        }
    }
}

fn run_in_slots<'a>(
    params: Params,
    backend: Backend,
    take_job: &mut dyn FnMut(&mut Slot<'a>) -> bool,
    mut upcoming: Upcoming,
) {
    let (rate, rounds) = (params.rate(), params.rounds());
    let mut states = States::<SLOTS>::with_backend(backend);
    let mut slots: [Slot; SLOTS] = core::array::from_fn(|_| Slot::idle());
    let mut spares: [Block; SLOTS] = [[0; _]; _];
    // Busy slots stay at the front, which is where the narrower kernels work.
    let mut busy = keccak::width(backend);

    loop {
        let mut index = 0;
        while index < busy {
            if !slots[index].deliver(&mut states, index, rate) {
                index += 1;
            } else if !take_job(&mut slots[index]) {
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

        // Clearing all the states is as cheap as clearing one, whose lanes lie apart.
        if slots.iter().all(Slot::is_new) {
            states.reset_all();
        } else {
            (0..busy).filter(|&index| slots[index].is_new()).for_each(|index| states.reset(index));
        }
        let mut inputs: [&[u8]; SLOTS] = [&[]; _];
        let mut shortest = usize::MAX;
        for ((slot, spare), input) in slots.iter_mut().zip(&mut spares).zip(&mut inputs) {
            *input = slot.offer(spare, rate);
            shortest = shortest.min(input.len());
        }
        let len = params.whole_blocks(shortest);
        let blocks = Blocks { inputs: &inputs[..busy], len, rate: params.rate, upcoming };
        keccak::absorb_first(&mut states, &blocks, rounds);
        upcoming = upcoming.skip(len.saturating_mul(busy));
        slots.iter_mut().for_each(|slot| slot.consume(len));
    }
    #[cfg(feature = "zeroize")]
    zeroize::Zeroize::zeroize(spares.as_flattened_mut());
}

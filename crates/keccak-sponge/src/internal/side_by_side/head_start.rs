//! Gives long jobs a head start in the sliced kernel, and leaves their ends to the slots.
//!
//! The sliced kernel is the fastest, but to put states in it and take them out costs more than a block.
//! So it suits jobs that each have many blocks in one slice, such as a tree's chunks.
//!
//! Jobs are taken in *sets* of twice the kernel's width. In each *pass*, the kernel takes those with the
//! most blocks, and absorbs as many as they all have. However unequal the jobs are, a few passes leave
//! little of them. What is left of each is a new job, whose prefix is the sponge that the passes made.

use keccak_p::Backend;
use keccak_p::internal::{self as keccak, Blocks, MAX_GROUP, Rate, Upcoming};

use super::slot::Slot;
use super::{Job, Queue, Start, run_in_slots};
use crate::internal::{Absorber, Params};

const SET_LEN: usize = 2 * MAX_GROUP;

/// A pass of fewer blocks would gain nothing.
const MIN_BLOCKS: usize = 8;

/// Jobs of this length get a pass at any rate.
pub(in crate::internal) const MIN_LONG_LEN: usize = MIN_BLOCKS * Rate::MAX;

/// Does jobs a set at a time, and says whether it has done them all. It stops after a set that was too
/// short for a pass, since the later jobs probably are too.
///
/// To take a job may hash a whole group of a batch, which needs much stack. So this frame is kept small.
#[inline(never)]
pub(super) fn run<'a>(
    params: Params,
    backend: Backend,
    queue: &mut dyn Queue<'a>,
    mut upcoming: Upcoming,
) -> bool {
    let mut set = [const { Slot::idle() }; SET_LEN];
    loop {
        let mut count = 0;
        while count < SET_LEN && queue.start_next(&mut set[count]) {
            count += 1;
        }
        let passed_len = run_set(params, backend, &mut set[..count], upcoming);
        if count < SET_LEN || passed_len == 0 {
            return count < SET_LEN;
        }
        upcoming = upcoming.skip(passed_len);
    }
}

/// Does the jobs, and returns how many of their bytes the passes took.
#[inline(never)]
fn run_set(params: Params, backend: Backend, set: &mut [Slot], upcoming: Upcoming) -> usize {
    // A job gets a sponge at its first pass.
    let mut sponges: [Option<Absorber>; SET_LEN] = [const { None }; _];
    let mut passed_len: usize = 0;
    while let Some(len) = pass(params, backend, set, &mut sponges, upcoming.skip(passed_len)) {
        passed_len = passed_len.saturating_add(len);
    }

    let mut rests = set.iter_mut().zip(&sponges).map(|(Slot { job, .. }, sponge)| {
        let start = sponge.as_ref().map_or(job.start, Start::Prefix);
        Job { start, input: job.input, end: job.end.reborrow() }
    });
    run_in_slots(params, backend, &mut rests, upcoming.skip(passed_len));
    passed_len
}

/// Absorbs blocks of the jobs that have the most, and returns how many bytes that was in all. Gives
/// `None` if too few jobs have enough.
fn pass(
    params: Params,
    backend: Backend,
    set: &mut [Slot],
    sponges: &mut [Option<Absorber>],
    upcoming: Upcoming,
) -> Option<usize> {
    let mut ready = [0; SET_LEN];
    for (index, Slot { job, .. }) in set.iter().enumerate() {
        let mut input = job.input;
        if let len @ 1.. = lead_in(params, job, sponges[index].as_ref()) {
            input.take(len);
        }
        ready[index] = params.rate.blocks_in(input.front().len());
    }
    let blocks = choose(backend, &mut ready[..set.len()])?;

    let (len, mut count) = (blocks * params.rate(), 0);
    let mut inputs: [&[u8]; MAX_GROUP] = Default::default();
    let mut states: [&mut [u8]; MAX_GROUP] = Default::default();
    for (index, (Slot { job, .. }, sponge)) in set.iter_mut().zip(sponges).enumerate() {
        if ready[index] < blocks {
            continue;
        }
        let lead_in = job.input.take(lead_in(params, job, sponge.as_ref()));
        let sponge = sponge.get_or_insert_with(|| job.start.sponge(params, backend));
        sponge.absorb_rope(lead_in);
        (inputs[count], states[count]) =
            (job.input.front(), keccak::bytes_mut(&mut sponge.0.state));
        job.input.skip_front(len);
        count += 1;
    }
    let blocks = Blocks { inputs: &inputs[..count], len, rate: params.rate, upcoming };
    keccak::absorb_sliced(backend, &mut states[..count], &blocks, params.rounds());
    Some(len.saturating_mul(count))
}

/// Given how many blocks each job has ready, sets that to 0 for the long jobs that do not fit in the
/// kernel. Returns how many the others all have, unless too few are long.
fn choose(backend: Backend, ready: &mut [usize]) -> Option<usize> {
    let is_long = |blocks: usize| blocks >= MIN_BLOCKS;
    let count = ready.iter().filter(|&&blocks| is_long(blocks)).count();
    for _ in keccak::sliced_width_for(backend, count)?..count {
        *ready.iter_mut().filter(|blocks| is_long(**blocks)).min()? = 0;
    }
    ready.iter().copied().filter(|&blocks| is_long(blocks)).min()
}

/// How many bytes a job must absorb alone before a pass: the rest of a block that its prefix has
/// started, or a block that spans two slices.
fn lead_in(params: Params, job: &Job, sponge: Option<&Absorber>) -> u64 {
    let position = match (sponge, job.start) {
        (None, Start::Prefix(prefix)) => prefix.position(),
        _ => 0,
    };
    let is_alone = position > 0 || job.input.front().len() < params.rate();
    if is_alone { (params.rate() - position) as u64 } else { 0 }
}

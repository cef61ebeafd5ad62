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

use super::{Job, Start, run_in_slots};
use crate::internal::{Absorber, Params};

const SET_LEN: usize = 2 * MAX_GROUP;

/// A pass of fewer blocks would gain nothing.
const MIN_BLOCKS: usize = 8;

/// Jobs of this length get a pass at any rate.
pub(in crate::internal) const MIN_LONG_LEN: usize = MIN_BLOCKS * Rate::MAX;

/// A job of a set, with its sponge once it has had a pass.
struct Runner<'a> {
    job: Job<'a>,
    sponge: Option<Absorber>,
}

/// Does every job. The back end must have a sliced kernel.
pub(super) fn run<'a>(
    params: Params,
    backend: Backend,
    jobs: &mut dyn Iterator<Item = Job<'a>>,
    mut upcoming: Upcoming,
) {
    let mut set: [Option<Runner>; SET_LEN] = [const { None }; _];
    loop {
        let mut count = 0;
        for (place, job) in set.iter_mut().zip(&mut *jobs) {
            *place = Some(Runner { job, sponge: None });
            count += 1;
        }
        let set = &mut set[..count];

        let mut has_gained = false;
        while let Some(len) = pass(params, backend, set, upcoming) {
            (upcoming, has_gained) = (upcoming.skip(len), true);
        }

        // If this set was too short to gain, the jobs after it probably are too. They then go straight
        // to the slots, which need not run empty after each set.
        let is_last = count < SET_LEN || !has_gained;
        let mut rests = set.iter_mut().flatten();
        let rests = (0..count).map(|_| rests.next().expect("counted").rest());
        let later = (&mut *jobs).take(if is_last { usize::MAX } else { 0 });
        #[allow(clippy::map_identity, reason = "it shortens the lifetime to that of the rests")]
        let later = later.map(|job| job);
        run_in_slots(params, backend, &mut rests.chain(later), upcoming);
        if is_last {
            return;
        }
    }
}

/// Absorbs blocks of the jobs that have the most, and returns how many bytes that was in all. Gives
/// `None` if too few jobs have enough.
fn pass(
    params: Params,
    backend: Backend,
    set: &mut [Option<Runner>],
    upcoming: Upcoming,
) -> Option<usize> {
    // The count of blocks that each long job has ready, and its index.
    let (mut ready, mut count) = ([(0, 0); SET_LEN], 0);
    for (index, runner) in set.iter().flatten().enumerate() {
        let blocks = runner.blocks_ready(params);
        if blocks >= MIN_BLOCKS {
            ready[count] = (blocks, index);
            count += 1;
        }
    }
    let width = keccak::sliced_width_for(backend, count)?;
    while count > width {
        let least = (0..count).min_by_key(|&place| ready[place].0)?;
        count -= 1;
        ready[least] = ready[count];
    }
    let len = ready[..count].iter().map(|&(blocks, _)| blocks).min()? * params.rate();
    let chosen = ready[..count].iter().fold(0_u64, |chosen, (_, index)| chosen | 1 << index);

    let mut inputs: [&[u8]; MAX_GROUP] = Default::default();
    let mut states: [&mut [u8]; MAX_GROUP] = Default::default();
    let runners =
        set.iter_mut().flatten().enumerate().filter(|(index, _)| chosen >> index & 1 == 1);
    for (place, (_, Runner { job, sponge })) in runners.enumerate() {
        let sponge = sponge.get_or_insert_with(|| job.start.sponge(params, backend));
        sponge.absorb_rope(job.input.take(lead_in(params, sponge.position(), job) as u64));
        inputs[place] = job.input.front();
        job.input.skip_front(len);
        states[place] = keccak::bytes_mut(&mut sponge.0.state);
    }
    let blocks = Blocks { inputs: &inputs[..count], len, rate: params.rate, upcoming };
    keccak::absorb_sliced(backend, &mut states[..count], &blocks, params.rounds());
    Some(len.saturating_mul(count))
}

/// How many bytes the job must absorb alone before a pass: the rest of a block that its sponge has
/// started, or a block that spans two slices.
fn lead_in(params: Params, position: usize, job: &Job) -> usize {
    let is_alone = position > 0 || job.input.front().len() < params.rate();
    if is_alone { params.rate() - position } else { 0 }
}

impl Runner<'_> {
    /// How many whole blocks follow the lead-in, in one slice.
    fn blocks_ready(&self, params: Params) -> usize {
        let position = match (&self.sponge, self.job.start) {
            (None, Start::Prefix(prefix)) => prefix.position(),
            _ => 0,
        };
        let mut input = self.job.input;
        if let len @ 1.. = lead_in(params, position, &self.job) {
            input.take(len as u64);
        }
        params.rate.blocks_in(input.front().len())
    }

    /// What is left of the job.
    fn rest(&mut self) -> Job<'_> {
        let Self { job, sponge } = self;
        let start = sponge.as_ref().map_or(job.start, Start::Prefix);
        Job { start, input: job.input, end: job.end.reborrow() }
    }
}

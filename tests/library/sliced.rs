//! Work that fills the sliced kernel, against the model. The other back ends do it in their own way.

use keccak_p::internal::widest;
use keccak_sponge::Suffix;
use keccak_sponge::internal::{End, Job, Rope, Start, Upcoming, run};
use support::{Function, Setup, backends, model, noise, squeeze};

use crate::batches::{Framing, RATES};

const WIDTH: usize = 16;

/// With fewer, AVX2 leaves out its loop that prepares blocks between the rounds.
const ROUNDS: usize = 12;

/// The digests would be right without it, so no other test would notice its absence.
#[test]
fn the_back_ends_that_should_have_one_do() {
    for backend in backends() {
        let width = keccak_p::internal::width(backend);
        let expected = if backend.name() == "avx2" { WIDTH } else { width };
        assert_eq!(widest(backend), expected, "{backend:?}");
    }
}

/// That loop works two blocks ahead, so five blocks reach its start, its middle and its end.
#[test]
fn groups_of_every_message_length() {
    for rate in RATES {
        for len in 0..=5 * rate + 1 {
            let framing = Framing::new(rate, ROUNDS, len % 2 * rate, [0, 1, 23][len % 3]);
            framing.check((0..WIDTH).map(|_| (len, 32)));
        }
    }
}

#[test]
fn groups_of_unequal_lengths() {
    for rate in RATES {
        for first in (0..4 * rate).step_by(13) {
            let framing = Framing::new(rate, ROUNDS, 0, first % 40);
            framing.check((0..2 * WIDTH).map(|index| (first + index % 3, 32)));
        }
    }
}

#[test]
fn groups_of_every_output_length() {
    for rate in RATES {
        for len in 0..=2 * rate + 1 {
            Framing::new(rate, 3, 0, 0).check((0..WIDTH).map(|_| (34, len)));
        }
    }
}

#[test]
fn groups_and_jobs_with_every_number_of_rounds() {
    for (rounds, rate) in (1..=24).flat_map(|rounds| [(rounds, 72), (rounds, 168)]) {
        let framing = Framing::new(rate, rounds, 0, 0);
        // The first of these outputs fits in one plane.
        framing.check((0..WIDTH).map(|_| (400, 40)));
        framing.check((0..WIDTH).map(|_| (400, 41)));
        framing.check((0..WIDTH + 1).map(|index| (10 * rate, index)));
    }
}

/// Jobs get their passes in sets of 32, and outputs of different lengths keep these out of any group.
#[test]
fn any_count_of_long_jobs() {
    for (count, rate) in (13..=18).chain(29..=34).chain([48, 64, 65]).zip(RATES.iter().cycle()) {
        let framing = Framing::new(*rate, ROUNDS, [0, 1, rate - 1][count % 3], count % 2);
        framing.check((0..count).map(|index| (10 * rate, index)));
        framing.check((0..count).map(|index| (8 * rate + index * 613 % 3000, index)));
        // A set that is too short for a pass comes before one that is not, and then after it.
        framing.check((0..count).map(|index| (index / 32 * 10 * rate, index)));
        framing.check((0..count).map(|index| (if index < 32 { 10 * rate } else { 9 }, index)));
    }
}

/// A tree gives it jobs that start inside a block, lie in several slices, and are not to be padded.
#[test]
fn jobs_in_pieces_that_stay_open() {
    let (bytes, suffix) = (noise(0, 5000), Suffix::of::<0x1F>());
    let framing = Framing::new(136, ROUNDS, 100, 0);
    for first_cut in [0, 1, 35, 36, 37, 136, 172, 1200, 1224] {
        let message = |index: usize| &bytes[index..][..4000 + index];
        for backend in backends() {
            let start = &framing.start(backend);
            let mut sponges = vec![start.clone(); WIDTH];
            let jobs = sponges.iter_mut().enumerate().map(|(index, sponge)| {
                let (first, rest) = message(index).split_at(first_cut);
                let (second, third) = rest.split_at(1300 + index % 2 * 7);
                let input = Rope::new([first, second, third]);
                Job { start: Start::Prefix(start), input, end: End::Open(sponge) }
            });
            run(start.params(), backend, jobs, Upcoming::NONE);
            for (index, sponge) in sponges.iter_mut().enumerate() {
                let mut output = [0; 32];
                sponge.finish_into(suffix, &mut output);
                assert_eq!(
                    output[..],
                    framing.model(message(index), 32),
                    "{first_cut}, {backend:?}"
                );
            }
        }
    }
}

/// `boundaries.rs` has the first group. From 14 chunks on, one that is not full is taken too.
#[test]
fn trees_of_every_message_length_around_the_later_groups() {
    let bytes = noise(0, 50 * 8192);
    for setup in [Function::Kt128, Function::Kt256, Function::M14].map(Setup::plain) {
        let edges = (29..=34).chain([46, 48, 49]).map(|chunks| chunks * 8192);
        let near_edges = edges.flat_map(|edge| edge - 2..=edge + 1);
        // The last leaf's final block takes every length, on both sides of the second group's end.
        let rate = if setup.function == Function::Kt128 { 168 } else { 0 };
        for len in near_edges.chain(32 * 8192 - rate..32 * 8192 + rate) {
            let message = &bytes[len % 64..][..len];
            let expected = setup.model(message, 32);
            for backend in backends().filter(|&backend| widest(backend) > 4) {
                assert_eq!(
                    squeeze(setup.hash(backend, message), 32),
                    expected,
                    "{len}, {backend:?}"
                );
            }
        }
    }
}

/// A first update of this length leaves a head of every kind for the second, and bytes staged or none.
#[test]
fn trees_in_two_updates() {
    let (setup, message) = (Setup::plain(Function::Kt128), noise(0, 35 * 8192 + 1400));
    let expected = setup.model(&message, 32);
    for backend in backends() {
        for cut in [13, 168, 6800, 8191, 8192, 8193, 8192 + 7000, 16 * 8192, 20 * 8192 + 5] {
            let mut hasher = setup.hasher(backend);
            message[..cut].chunks(8192).for_each(|piece| hasher.update(piece));
            hasher.update(&message[cut..]);
            assert_eq!(squeeze(hasher.finalize(b""), 32), expected, "{cut} on {backend:?}");
        }
    }
}

/// Short leaves go to the kernel only as a group, which need not be full.
#[test]
fn parallel_hash_with_any_count_of_blocks() {
    let bytes = noise(0, 34 * 1400);
    let derived =
        model::modes::Derived { strength: 128, custom: Vec::new(), len: 32, is_xof: false };
    for block_len in [1, 15, 200, 1400] {
        for len in (13..=18).chain(30..=34).map(|count| count * block_len - count % 2) {
            let expected = derived.parallel_hash(block_len, &bytes[..len]);
            for backend in backends() {
                let mut output = [0; 32];
                let hasher = keccak_modes::ParallelHash128::with_backend(block_len, b"", backend);
                hasher.unwrap().update(&bytes[..len]).finalize_into(&mut output);
                assert_eq!(output[..], expected, "{len} in blocks of {block_len} on {backend:?}");
            }
        }
    }
}

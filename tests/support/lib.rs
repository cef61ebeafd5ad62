//! What the tests share: the vectors, a naive model, and one interface over every algorithm.

mod checks;
pub mod fuzz;
mod hashers;
pub mod index;
pub mod saved;
pub mod steps;
mod vectors;

use keccak_p::Backend;

pub use hashers::{AnyHasher, Function, Setup};
pub use k12_model as model;
pub use vectors::{Vector, spelled, vectors};

/// Every back end that the CPU has, or just the one that `K12_ONLY_BACKEND` names. That spares a slow
/// emulator those that the real CPU runs.
pub fn backends() -> impl Iterator<Item = Backend> {
    let only = std::env::var("K12_ONLY_BACKEND").ok();
    let is_chosen =
        move |backend: &Backend| only.as_ref().is_none_or(|name| name == backend.name());
    assert!(Backend::available().any(|backend| is_chosen(&backend)), "the CPU lacks that back end");
    Backend::available().filter(is_chosen)
}

/// The RFC's test pattern: byte `i` is `i mod 251`.
pub fn pattern(len: usize) -> Vec<u8> {
    // Byte by byte, the longest vectors would take minutes under an emulator.
    let mut bytes = Vec::from_iter(0..=250).repeat(len.div_ceil(251));
    bytes.truncate(len);
    bytes
}

/// Lengths at which a hasher changes course: every one up to two blocks, then those around the
/// last block of a chunk, the shortest SIMD group, and each chunk boundary to just past the widest.
pub fn boundary_lengths(rate: usize) -> impl Iterator<Item = usize> {
    let last_block = 8192 / rate * rate;
    let in_chunks = [3 * rate, last_block, 8192 + rate, 8192 + 3 * 168, 8192 + last_block];
    let boundaries = in_chunks.into_iter().chain((1..=18).map(|chunks| chunks * 8192));
    (0..=2 * rate + 2).chain(boundaries.flat_map(|boundary| boundary - 3..=boundary + 2))
}

/// Repeatable bytes with no period, so that two swapped chunks never look alike.
pub fn noise(seed: u64, len: usize) -> Vec<u8> {
    let mut state = seed;
    let step = |_| {
        state = state.wrapping_mul(0x5851_F42D_4C95_7F2D).wrapping_add(1);
        (state >> 56) as u8
    };
    (0..len).map(step).collect()
}

/// Calls `check` with this many fixed seeds, or with `K12_SEEDS` of them for a longer run.
pub fn for_each_seed(default_count: u64, check: impl Fn(u64)) {
    let count = std::env::var("K12_SEEDS").map_or(default_count, |count| count.parse().unwrap());
    // Small seeds would give `noise` similar first bytes.
    for seed in (0..count).map(|index| index.wrapping_mul(0x9E37_79B9_7F4A_7C15)) {
        // The harness shows this only after a failure.
        println!("seed {seed}");
        check(seed);
    }
}

/// The next `len` bytes of a reader.
pub fn squeeze(mut reader: turboshake::Reader, len: usize) -> Vec<u8> {
    let mut output = vec![0; len];
    reader.squeeze(&mut output);
    output
}

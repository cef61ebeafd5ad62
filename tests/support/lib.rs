//! What the tests share: the vectors, a naive model, and one interface over every algorithm.

mod hashers;
pub mod model;
mod vectors;

pub use hashers::{AnyHasher, Function, Setup};
pub use vectors::{Vector, vectors};

/// The RFC's test pattern: byte `i` is `i mod 251`.
pub fn pattern(len: usize) -> Vec<u8> {
    (0..=250).cycle().take(len).collect()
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

/// The next `len` bytes of a reader.
pub fn squeeze(mut reader: turboshake::Reader, len: usize) -> Vec<u8> {
    let mut output = vec![0; len];
    reader.squeeze(&mut output);
    output
}

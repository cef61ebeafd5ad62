//! Runs SHAKE128 on four seeds at once with `keccak_p::States`, as ML-KEM does to expand its matrix.

use keccak_p::States;

const RATE: usize = 168;

fn main() {
    let seeds = [[0; 34], [1; 34], [2; 34], [3; 34]];
    let mut states = States::<4>::new();
    for (index, seed) in seeds.iter().enumerate() {
        states.add_bytes(index, 0, seed);
        states.add_byte(index, seed.len(), 0x1F);
        states.add_byte(index, RATE - 1, 0x80);
    }

    // Each permutation gives the next block of all four streams.
    states.permute_all(24);
    let mut blocks = [[0; RATE]; 4];
    states.extract_bytes_all(0, blocks.each_mut().map(|block| &mut block[..]));

    for block in blocks {
        println!("{}...", hex::encode(&block[..16]));
    }
}

//! Expands a seed into ML-KEM-512's matrix, as `SampleNTT` of FIPS 203 does.
//!
//! Each of the four entries samples from its own SHAKE128, and none knows in advance how much output
//! it needs. `hash_each` squeezes all four in lock step, for about the price of two.

use keccak_modes::Shake128;

const Q: u16 = 3329;
const COEFFICIENTS: usize = 256;

/// Reads `block` as numbers of 12 bits, and keeps those below q until the polynomial is full.
fn sample(block: &[u8], polynomial: &mut Vec<u16>) {
    let candidates = block.as_chunks().0.iter().flat_map(|&[low, middle, high]| {
        [u16::from_le_bytes([low, middle]) & 0xFFF, u16::from_le_bytes([middle, high]) >> 4]
    });
    let missing = COEFFICIENTS - polynomial.len();
    polynomial.extend(candidates.filter(|&candidate| candidate < Q).take(missing));
}

fn main() {
    let rho = [0x5A; 32];
    let entries = [[0, 0], [0, 1], [1, 0], [1, 1]];
    let seeds = entries.map(|[row, column]| [&rho[..], &[column, row]].concat());

    let mut readers = Shake128::hash_each(seeds.each_ref().map(Vec::as_slice));
    let mut matrix: [Vec<u16>; 4] = Default::default();
    while matrix.iter().any(|polynomial| polynomial.len() < COEFFICIENTS) {
        // 168 bytes are what one permutation gives.
        let mut blocks = [[0; 168]; 4];
        readers.squeeze(blocks.each_mut().map(|block| &mut block[..]));
        blocks.iter().zip(&mut matrix).for_each(|(block, polynomial)| sample(block, polynomial));
    }

    for (entry, polynomial) in entries.iter().zip(&matrix) {
        println!("A{entry:?} = {}, {}, ..., {}", polynomial[0], polynomial[1], polynomial[255]);
    }
}

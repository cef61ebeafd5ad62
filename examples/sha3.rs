//! Builds SHA3-256 and SHAKE128 on `keccak-sponge`, as a pattern for a mode of your own.

use keccak_sponge::{Sponge, Suffix};

// A suffix holds a function's domain bits, from the lowest bit up, and then the padding's first bit.
const SHA3: Suffix = Suffix::of::<0x06>();
const SHAKE: Suffix = Suffix::of::<0x1F>();

/// FIPS 202's KECCAK, with its rate in bytes.
fn sponge(rate: usize, suffix: Suffix, message: &[u8], output: &mut [u8]) {
    let mut sponge = Sponge::<1600>::new(rate, 24).expect("the rate is less than the state");
    sponge.update(message).finalize_xof(suffix).squeeze(output);
}

pub(crate) fn sha3_256(message: &[u8]) -> [u8; 32] {
    let mut digest = [0; 32];
    sponge(136, SHA3, message, &mut digest);
    digest
}

pub(crate) fn shake128(message: &[u8], output: &mut [u8]) {
    sponge(168, SHAKE, message, output);
}

fn main() {
    println!("SHA3-256: {}", hex::encode(sha3_256(b"abc")));

    let mut output = [0; 32];
    shake128(b"abc", &mut output);
    println!("SHAKE128: {}", hex::encode(output));
}

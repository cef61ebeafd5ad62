//! Builds SHA3-256 and SHAKE128 on `keccak_p::State`, as a pattern for a mode of your own.

use keccak_p::State;

const ROUNDS: usize = 24;

/// FIPS 202's sponge. `suffix` holds the domain bits and the padding's first bit.
fn sponge(rate: usize, suffix: u8, message: &[u8], output: &mut [u8]) {
    let mut state = State::new();
    let mut blocks = message.chunks_exact(rate);
    for block in &mut blocks {
        state.add_bytes(0, block);
        state.permute(ROUNDS);
    }

    let rest = blocks.remainder();
    state.add_bytes(0, rest);
    state.add_byte(rest.len(), suffix);
    state.add_byte(rate - 1, 0x80);

    for block in output.chunks_mut(rate) {
        state.permute(ROUNDS);
        state.extract_bytes(0, block);
    }
}

pub(crate) fn sha3_256(message: &[u8]) -> [u8; 32] {
    let mut digest = [0; 32];
    sponge(136, 0x06, message, &mut digest);
    digest
}

pub(crate) fn shake128(message: &[u8], output: &mut [u8]) {
    sponge(168, 0x1F, message, output);
}

fn main() {
    println!("SHA3-256: {}", hex::encode(sha3_256(b"abc")));

    let mut output = [0; 32];
    shake128(b"abc", &mut output);
    println!("SHAKE128: {}", hex::encode(output));
}

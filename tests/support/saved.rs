//! docs/saved-states.md transcribed as plainly as possible. It shares no code with the libraries.

use crate::{Function, Setup, model};

/// The state of a hasher that has taken `message`.
pub fn state(setup: &Setup, message: &[u8]) -> Vec<u8> {
    let function = setup.function;
    let (rate, rounds) = (function.rate(), function.rounds());
    let code = Function::UNKEYED.iter().position(|&other| other == function).unwrap() as u8 + 1;
    let domain = if function.is_turboshake() { setup.extra[0] } else { 0 };
    let mut body =
        [&b"K12st"[..], &[1, code, domain], &(message.len() as u64).to_le_bytes()].concat();

    if function.is_turboshake() {
        body.extend(sponge(function, message));
        return seal(&body);
    }
    let (first, rest) = message.split_at(message.len().min(8192));
    let mut node = first.to_vec();
    if rest.len() >= 8192 {
        node.extend([3, 0, 0, 0, 0, 0, 0, 0]);
    }
    let leaves = rest.chunks_exact(8192);
    let open_leaf = leaves.remainder();
    node.extend(leaves.flat_map(|leaf| model::sponge(rate, rounds, leaf, 0x0B, 200 - rate)));
    body.extend(sponge(function, &node));
    body.extend(sponge(function, open_leaf));
    seal(&body)
}

/// Appends the checksum.
pub fn seal(body: &[u8]) -> Vec<u8> {
    [body, &model::sponge(168, 12, body, 0x1F, 16)].concat()
}

/// A state without its checksum.
pub fn body(state: &[u8]) -> Vec<u8> {
    state[..state.len() - 16].to_vec()
}

fn sponge(function: Function, input: &[u8]) -> Vec<u8> {
    let mut lanes = [0; 25];
    for block in input.chunks(function.rate()) {
        let mut bytes = [0; 200];
        bytes[..block.len()].copy_from_slice(block);
        for (lane, bytes) in lanes.iter_mut().zip(bytes.as_chunks().0) {
            *lane ^= u64::from_le_bytes(*bytes);
        }
        if block.len() == function.rate() {
            model::permute(&mut lanes, function.rounds());
        }
    }
    lanes.iter().flat_map(|lane| lane.to_le_bytes()).collect()
}

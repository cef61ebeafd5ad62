//! The kernel that hashes a group of messages from start to end, one in each element of a vector.
//!
//! A short message is one permutation, so storing its state and loading it again would cost as much
//! as its rounds. Here the states are made in registers, and only the output leaves them.

use super::align_spills;
use super::block::{add_block, add_four, fetcher};
use crate::State;
use crate::bytes::{read_partial, write_partial};
use crate::rate::{Block, Rate};
use crate::round::{Planes, ROUND_CONSTANTS};
use crate::upcoming::Upcoming;
use crate::vector::{Vector, advance, load_one};

/// As many messages as the widest kernel holds, which take the same number of blocks.
#[derive(Clone, Copy, Debug)]
pub struct Group<'a> {
    /// What every state is at first.
    pub start: &'a State,
    /// One input for each state. Each holds at least `len` bytes.
    pub inputs: &'a [&'a [u8]],
    /// How many bytes to absorb from each input. They need not be whole blocks.
    pub len: usize,
    /// The final, padded blocks. Each input's bytes after its last whole block are XORed into the
    /// first of them.
    pub ending: Ending<'a>,
    /// How many blocks of the ending to absorb: 1 or 2.
    pub ending_blocks: usize,
    /// The size of a block.
    pub rate: Rate,
    /// How many rounds a permutation has.
    pub rounds: usize,
    /// Bytes that will be absorbed soon, to be fetched into the cache meanwhile.
    pub upcoming: Upcoming,
}

/// The last blocks of a [`Group`]'s messages, which hold the padding.
#[derive(Clone, Copy, Debug)]
pub enum Ending<'a> {
    /// The same for every message.
    Shared(&'a [Block; 2]),
    /// Each message's own first block, and each one's second.
    Own([&'a [Block]; 2]),
}

/// Hashes `W` messages. There may be fewer outputs, which must all have the length of the first.
///
/// # Safety
///
/// The CPU must have `V`'s features.
#[inline(always)]
pub(crate) unsafe fn hash<V: Vector<W>, const W: usize>(group: &Group, outputs: &mut [&mut [u8]]) {
    let &Group { start, len, ending, ending_blocks, rate, upcoming, .. } = group;
    let inputs: &[_; W] = group.inputs.try_into().expect("one input for each state");
    let mut starts = [core::ptr::null(); W];
    for state in 0..W {
        starts[state] = inputs[state][..len].as_ptr();
    }
    let (block_len, output_len) = (rate.bytes(), outputs[0].len());
    let constants = &ROUND_CONSTANTS[24 - group.rounds..];

    align_spills::<V>();
    // SAFETY: the caller vouches for the CPU.
    let mut state = [[unsafe { V::from_lanes([0; W]) }; 5]; 5];
    add_to_all(&mut state, start);

    // One loop absorbs and squeezes, so that the rounds are compiled once.
    let (mut absorbed, mut ended, mut squeezed) = (0_usize, 0, 0);
    loop {
        let mut blocks = None;
        if len - absorbed >= block_len {
            blocks = Some(advance(starts, absorbed));
            absorbed += block_len;
        } else if ended < ending_blocks {
            if absorbed < len {
                // SAFETY: each input has `len` bytes, as slicing it checked.
                unsafe { add_rest(&mut state, starts, absorbed, len) };
                absorbed = len;
            }
            match ending {
                Ending::Shared(shared) => add_shared(&mut state, &shared[ended]),
                Ending::Own(each) => {
                    let mut own = [core::ptr::null(); W];
                    for state in 0..W {
                        own[state] = each[ended][state].as_ptr();
                    }
                    blocks = Some(own);
                }
            }
            ended += 1;
        }
        if let Some(blocks) = blocks {
            // SAFETY: either the inputs had a block left, or these are `Block`s, which hold any rate.
            unsafe { add_block(&mut state, blocks, rate) };
        }

        // A 32-byte output needs only four lanes. So its last round is separate, and the compiler
        // drops what leads to the others.
        let ends_in_digest =
            has_digest_round::<V, W>() && ended == ending_blocks && output_len == 32;
        let (most, last) = constants.split_at(constants.len() - usize::from(ends_in_digest));
        V::rounds(
            &mut state,
            most,
            fetcher::<V, W>(upcoming.skip(absorbed.saturating_mul(W)), starts[0]),
        );
        if const { has_digest_round::<V, W>() }
            && let &[constant] = last
        {
            V::rounds(&mut state, &[constant], || ());
            let [[a, b, c, d, _], ..] = state;
            return write_four([a, b, c, d], outputs, 0);
        }

        if ended == ending_blocks {
            let count = block_len.min(output_len - squeezed);
            extract(&state, outputs, squeezed, count);
            squeezed += count;
            if squeezed == output_len {
                return;
            }
        }
    }
}

/// Without optimisation, a second copy of the round would only double the stack.
const fn has_digest_round<V: Vector<W>, const W: usize>() -> bool {
    V::HAS_DIGEST_ROUND && !cfg!(debug_assertions)
}

/// XORs `start` into every state.
#[inline(always)]
fn add_to_all<V: Vector<W>, const W: usize>(state: &mut Planes<V>, start: &State) {
    let (state, lanes) = (state.as_flattened_mut(), start.lanes.as_flattened());
    unrolled!(lane in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24] {
        state[lane] = state[lane].xor_constant(lanes[lane]);
    });
}

/// XORs one block into every state.
#[inline(always)]
fn add_shared<V: Vector<W>, const W: usize>(state: &mut Planes<V>, block: &Block) {
    const { assert!(Rate::MAX == 8 * 21) };
    let (state, words) = (state.as_flattened_mut(), block.as_chunks().0);
    unrolled!(lane in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20] {
        state[lane] = state[lane].xor_constant(u64::from_le_bytes(words[lane]));
    });
}

/// XORs bytes `from..len` of each input, which are less than a block, into the start of its state.
///
/// # Safety
///
/// Each pointer must be valid for reading `len` bytes, and `from` must be less than `len`.
#[inline(always)]
unsafe fn add_rest<V: Vector<W>, const W: usize>(
    state: &mut Planes<V>,
    starts: [*const u8; W],
    from: usize,
    len: usize,
) {
    let (sources, count) = (advance(starts, from), len - from);
    let (fours, lanes, bytes) = (count / 32, count % 32 / 8, count % 8);

    // SAFETY: `state` proves the CPU's features.
    let mut ragged = [unsafe { V::from_lanes([0; W]) }; 4];
    for (lane, vector) in ragged.iter_mut().enumerate().take(lanes) {
        // SAFETY: as above, and this lane ends by byte `count` of the sources.
        *vector = unsafe { load_one(advance(sources, 32 * fours + 8 * lane)) };
    }
    if bytes > 0 {
        let mut partial = [0; W];
        for state in 0..W {
            // SAFETY: the caller vouches for `len` bytes.
            let input = unsafe { core::slice::from_raw_parts(starts[state], len) };
            // A load that ends where the input does reads nothing beyond it.
            partial[state] = match input.last_chunk() {
                Some(&word) => u64::from_le_bytes(word) >> (64 - 8 * bytes),
                None => read_partial(input),
            };
        }
        // SAFETY: `state` proves the CPU's features.
        ragged[lanes] = unsafe { V::from_lanes(partial) };
    }

    let state = state.as_flattened_mut();
    unrolled!(four in [0 1 2 3 4 5] {
        if four < fours {
            // SAFETY: `state` proves the CPU's features, and these lanes end by byte `count`.
            add_four(state, 4 * four, unsafe { V::load_four(advance(sources, 32 * four)) });
        } else if 32 * four < count {
            add_four(state, 4 * four, ragged);
        }
    });
}

/// Copies the first `count` bytes of each state, at most a block, to its output from `offset` on.
#[inline(always)]
fn extract<V: Vector<W>, const W: usize>(
    state: &Planes<V>,
    outputs: &mut [&mut [u8]],
    offset: usize,
    count: usize,
) {
    let a = state.as_flattened();
    let mut ragged = [a[0]; 4];
    unrolled!(four in [0 1 2 3 4 5] {
        let vectors = [a[4 * four], a[4 * four + 1], a[4 * four + 2], a[4 * four + 3]];
        if four < count / 32 {
            write_four(vectors, outputs, offset + 32 * four);
        } else if four == count / 32 {
            ragged = vectors;
        }
    });

    let mut done = count - count % 32;
    for vector in ragged {
        if done == count {
            break;
        }
        let len = (count - done).min(8);
        for (output, lane) in outputs.iter_mut().zip(vector.to_lanes()) {
            let output = &mut output[offset + done..][..len];
            match output.first_chunk_mut() {
                Some(word) => *word = lane.to_le_bytes(),
                None => write_partial(lane, output),
            }
        }
        done += len;
    }
}

/// Copies four lanes of each state to its output from `offset` on.
#[inline(always)]
fn write_four<V: Vector<W>, const W: usize>(
    vectors: [V; 4],
    outputs: &mut [&mut [u8]],
    offset: usize,
) {
    let rows = V::transpose_four(vectors);
    for (state, row) in rows.iter().enumerate() {
        if let Some(output) = outputs.get_mut(state) {
            output[offset..offset + 32].copy_from_slice(row.map(u64::to_le_bytes).as_flattened());
        }
    }
}

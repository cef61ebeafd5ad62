//! Two states, in 128-bit vectors.
//!
//! Each round reads the lanes from one buffer and writes them to another. An engine keeps loads and
//! stores in order, so few vectors are live at once; with the lanes in locals it spills at random.

use core::arch::wasm32::*;
use core::mem;

use super::source_column;
use crate::bytes::{extract_plain, read_partial};
use crate::kernel::{Blocks, Ending, Group, Wide};
use crate::round::{Planes, RHO, ROUND_CONSTANTS};

pub(super) const KERNEL: Wide = Wide { width: 2, fewest: 2, permute, absorb, permute_separate };

fn permute(lanes: &mut [u64], stride: usize, rounds: usize) {
    let mut pair = Pair::load(lanes, stride, 1);
    pair.permute(rounds);
    pair.store(lanes, stride, 1);
}

fn permute_separate(states: &mut [[u64; 25]], rounds: usize) {
    let gap = 25 * (states.len() - 1);
    let mut pair = Pair::load(states.as_flattened(), 1, gap);
    pair.permute(rounds);
    pair.store(states.as_flattened_mut(), 1, gap);
}

fn absorb(lanes: &mut [u64], stride: usize, blocks: &Blocks, rounds: usize) {
    let mut first = &blocks.inputs[0][..blocks.len];
    let mut second = blocks.inputs.get(1).map_or(first, |input| &input[..blocks.len]);
    let rate = blocks.rate.bytes();

    let mut pair = Pair::load(lanes, stride, 1);
    while let (Some(first), Some(second)) = (first.split_off(..rate), second.split_off(..rate)) {
        pair.add_lanes(first.as_chunks().0, second.as_chunks().0);
        pair.permute(rounds);
    }
    pair.store(lanes, stride, 1);
}

pub(in crate::backend) fn hash_group(group: &Group, outputs: &mut [&mut [u8]]) {
    let rate = group.rate.bytes();
    let [mut first, mut second] = [0, 1].map(|state| &group.inputs[state][..group.len]);

    let mut pair = Pair::splat(&group.start.lanes);
    while let (Some(first), Some(second)) = (first.split_off(..rate), second.split_off(..rate)) {
        pair.add(first, second);
        pair.permute(group.rounds);
    }
    pair.add(first, second);
    for block in 0..group.ending_blocks {
        match group.ending {
            Ending::Shared(shared) => pair.add(&shared[block], &shared[block]),
            Ending::Own(each) => pair.add(&each[block][0], &each[block][1]),
        }
        pair.permute(group.rounds);
    }

    let (mut done, len) = (0, outputs[0].len());
    loop {
        let end = len.min(done + rate);
        // SAFETY: a vector is two lanes, the first state's first, and is more aligned than they are.
        let lanes = unsafe { &*(&raw const pair.lanes).cast::<[[u64; 2]; 25]>() };
        for (state, output) in outputs.iter_mut().enumerate() {
            extract_plain(lanes, state % 2, 0, &mut output[done..end]);
        }
        if end == len {
            return;
        }
        pair.permute(group.rounds);
        done = end;
    }
}

struct Pair {
    lanes: Planes<v128>,
    scratch: Planes<v128>,
}

impl Pair {
    /// Lane `i` of the first state is `words[i * stride]`, and the second's is `gap` further on.
    #[inline(never)]
    fn load(words: &[u64], stride: usize, gap: usize) -> Self {
        let zeros = [[u64x2_splat(0); 5]; 5];
        let mut pair = Self { lanes: zeros, scratch: zeros };
        for (index, lane) in pair.lanes.as_flattened_mut().iter_mut().enumerate() {
            *lane = u64x2(words[index * stride], words[index * stride + gap]);
        }
        pair
    }

    /// Two copies of one state. `load`'s loop would take a quarter as long as a permutation.
    #[inline(always)]
    fn splat(state: &[[u64; 1]; 25]) -> Self {
        let lanes = five!(y => five!(x => u64x2_splat(state[x + 5 * y][0])));
        Self { lanes, scratch: lanes }
    }

    #[inline(always)]
    fn add_lanes(&mut self, first: &[[u8; 8]], second: &[[u8; 8]]) {
        let words = first.iter().zip(second);
        for (lane, (first, second)) in self.lanes.as_flattened_mut().iter_mut().zip(words) {
            *lane = v128_xor(*lane, u64x2(u64::from_le_bytes(*first), u64::from_le_bytes(*second)));
        }
    }

    /// XORs bytes into the start of each state. The two slices have one length, of at most a block.
    #[inline(never)]
    fn add(&mut self, first: &[u8], second: &[u8]) {
        let ((first, first_rest), (second, second_rest)) = (first.as_chunks(), second.as_chunks());
        self.add_lanes(first, second);
        let lane = &mut self.lanes.as_flattened_mut()[first.len()];
        *lane = v128_xor(*lane, u64x2(read_partial(first_rest), read_partial(second_rest)));
    }

    /// The inverse of `load`.
    #[inline(never)]
    fn store(&self, words: &mut [u64], stride: usize, gap: usize) {
        for (index, &lane) in self.lanes.as_flattened().iter().enumerate() {
            words[index * stride] = u64x2_extract_lane::<0>(lane);
            words[index * stride + gap] = u64x2_extract_lane::<1>(lane);
        }
    }

    #[inline(never)]
    fn permute(&mut self, rounds: usize) {
        let (mut a, mut e) = (&mut self.lanes, &mut self.scratch);
        let mut c = five!(x => {
            v128_xor(v128_xor(v128_xor(v128_xor(a[0][x], a[1][x]), a[2][x]), a[3][x]), a[4][x])
        });
        for &constant in &ROUND_CONSTANTS[24 - rounds..] {
            round(a, e, &mut c, constant);
            mem::swap(&mut a, &mut e);
        }
        if rounds % 2 == 1 {
            self.lanes = self.scratch;
        }
    }
}

/// A round from `a` to `e`. `c` holds the parities of `a`'s columns, and then those of `e`'s.
#[inline(always)]
fn round(a: &Planes<v128>, e: &mut Planes<v128>, c: &mut [v128; 5], constant: u64) {
    let d = five!(x => v128_xor(c[(x + 4) % 5], rotate(c[(x + 1) % 5], 1)));
    five!(y => {
        let b = five!(x => {
            let column = source_column(x, y);
            rotate(v128_xor(a[x][column], d[column]), RHO[x][column] as u32)
        });
        five!(x => {
            let mut lane = v128_xor(b[x], v128_andnot(b[(x + 2) % 5], b[(x + 1) % 5]));
            if (x, y) == (0, 0) {
                lane = v128_xor(lane, u64x2_splat(constant));
            }
            e[y][x] = lane;
            c[x] = if y == 0 { lane } else { v128_xor(c[x], lane) };
        })
    });
}

#[inline(always)]
fn rotate(lane: v128, left: u32) -> v128 {
    // Shift counts are taken modulo 64, so this holds for 0 too.
    v128_or(u64x2_shl(lane, left), u64x2_shr(lane, 64 - left))
}

//! How an opaque state stores its lanes on a 32-bit CPU, and how bytes go in and out of that form.
//!
//! A lane is two words, its even bits and its odd bits, so that rotating it is rotating two words.
//! The form only moves bits about, so XOR and AND work on it directly.

use core::mem::transmute;

use crate::round::RHO;
use crate::storage::{Lanes, check_range};

/// Whether this target uses the form. Some have short pointers and yet 64-bit arithmetic.
pub(crate) const ENABLED: bool = !cfg!(any(
    target_pointer_width = "64",
    target_arch = "wasm32",
    target_arch = "x86_64",
    target_arch = "aarch64",
));

/// Whether a logic instruction rotates an operand for free. On Arm it does, except on Cortex-M0 and
/// M23, and a hard-float ABI is the only sign in stable Rust that rules out both.
const FREE_ROTATION: bool = cfg!(all(target_arch = "arm", target_abi = "eabihf"));

/// A lane's even bits and its odd bits.
pub(crate) type Halves = [u32; 2];

/// A word of the state, and how far to rotate it left.
pub(crate) struct Origin {
    pub(crate) lane: usize,
    pub(crate) half: usize,
    pub(crate) rotation: u32,
}

/// What ρ and π bring to this half of this lane.
pub(crate) const fn origin(lane: usize, half: usize) -> Origin {
    let (x, y) = ((lane % 5 + 3 * (lane / 5)) % 5, lane % 5);
    let rho = RHO[y][x] as usize;
    // An odd rotation turns even bits into odd ones, and odd bits into the next even ones.
    Origin { lane: x + 5 * y, half: half ^ (rho % 2), rotation: ((rho + 1 - half) / 2) as u32 }
}

/// How far a stored word has yet to be rotated left. Where rotating an operand is free, a round
/// leaves ρ undone, and whatever reads the word makes up for it.
pub(crate) const fn lag(lane: usize, half: usize) -> u32 {
    if FREE_ROTATION { origin(lane, half).rotation } else { 0 }
}

/// [`lag`], for lanes that are known only at run time.
const LAGS: [[u8; 2]; 25] = {
    let mut lags = [[0; 2]; 25];
    let mut lane = 0;
    while lane < 25 {
        lags[lane] = [lag(lane, 0) as u8, lag(lane, 1) as u8];
        lane += 1;
    }
    lags
};

/// Lends plain lanes to code that takes them as an opaque state stores them.
#[inline(always)]
pub(crate) fn with_stored_form(lanes: &mut [u64; 25], action: impl FnOnce(&mut [u64; 25])) {
    if !ENABLED {
        return action(lanes);
    }
    lanes.iter_mut().zip(&LAGS).for_each(|(lane, &lags)| *lane = encode(*lane, lags));
    action(lanes);
    lanes.iter_mut().zip(&LAGS).for_each(|(lane, &lags)| *lane = decode(*lane, lags));
}

/// A mask of the lane with this index, in the form that this target stores.
#[inline]
pub(crate) fn stored_mask(index: usize, mask: u64) -> u64 {
    if ENABLED { encode(mask, LAGS[index]) } else { mask }
}

/// XORs bytes into a state. Unlike the 64-bit code, this is written to take little flash.
#[track_caller]
#[inline(never)]
pub(crate) fn add<const N: usize>(
    lanes: &mut Lanes<N>,
    state: usize,
    mut offset: usize,
    mut bytes: &[u8],
) {
    check_range(offset, bytes.len());
    while !bytes.is_empty() {
        let mut partial = [[0; 8]];
        let (whole, len) = match bytes.as_chunks().0 {
            whole @ [_, ..] if offset.is_multiple_of(8) => (whole, 8 * whole.len()),
            _ => {
                let len = copy_some(bytes, &mut partial[0][offset % 8..]);
                (&partial[..], len)
            }
        };
        add_lanes(&mut lanes[offset / 8..], state, whole);
        (offset, bytes) = (offset + len, &bytes[len..]);
    }
}

/// XORs whole lanes into the first of `rows`, which reach to the end of the state.
#[inline(never)]
pub(crate) fn add_lanes<const N: usize>(rows: &mut [[u64; N]], state: usize, lanes: &[[u8; 8]]) {
    let lags = &LAGS[25 - rows.len()..];
    for ((row, lane), &lags) in rows.iter_mut().zip(lanes).zip(lags) {
        row[if N == 1 { 0 } else { state }] ^= encode(u64::from_le_bytes(*lane), lags);
    }
}

/// Copies bytes out of a state.
#[track_caller]
#[inline(never)]
pub(crate) fn extract<const N: usize>(
    lanes: &Lanes<N>,
    state: usize,
    mut offset: usize,
    mut out: &mut [u8],
) {
    check_range(offset, out.len());
    while !out.is_empty() {
        let lane = decode(lanes[offset / 8][state], LAGS[offset / 8]).to_le_bytes();
        let len = copy_some(&lane[offset % 8..], out);
        (offset, out) = (offset + len, &mut out[len..]);
    }
}

/// Copies as many bytes as both slices hold, and returns that number.
#[inline(always)]
fn copy_some(from: &[u8], to: &mut [u8]) -> usize {
    let len = from.len().min(to.len());
    to[..len].copy_from_slice(&from[..len]);
    len
}

#[inline(always)]
fn encode(lane: u64, lags: [u8; 2]) -> u64 {
    let (low, high) = (lane as u32, (lane >> 32) as u32);
    // This is `exchange::<16>`, in the form that Cortex-M4 has instructions for.
    let mut words = [low & 0xFFFF | high << 16, low >> 16 | high & 0xFFFF_0000];
    exchange::<8>(&mut words);
    exchange::<4>(&mut words);
    exchange::<2>(&mut words);
    exchange::<1>(&mut words);
    if FREE_ROTATION {
        words = [words[0].rotate_right(lags[0].into()), words[1].rotate_right(lags[1].into())];
    }
    // SAFETY: any eight bytes are a `u64`. The even word comes first in memory on every target.
    unsafe { transmute::<Halves, u64>(words) }
}

#[inline(always)]
fn decode(stored: u64, lags: [u8; 2]) -> u64 {
    // SAFETY: any eight bytes are two `u32`s.
    let mut words = unsafe { transmute::<u64, Halves>(stored) };
    if FREE_ROTATION {
        words = [words[0].rotate_left(lags[0].into()), words[1].rotate_left(lags[1].into())];
    }
    exchange::<1>(&mut words);
    exchange::<2>(&mut words);
    exchange::<4>(&mut words);
    exchange::<8>(&mut words);
    exchange::<16>(&mut words);
    u64::from(words[0]) | u64::from(words[1]) << 32
}

/// Cuts both words into runs of `RUN` bits, and swaps the odd runs of the first with the even runs
/// of the second. Five of these, from 16 down to 1, sort a lane into its even and its odd bits.
#[inline(always)]
fn exchange<const RUN: u32>([first, second]: &mut Halves) {
    let even_runs = const { u32::MAX / ((1 << RUN) + 1) };
    let difference = (*first >> RUN ^ *second) & even_runs;
    *first ^= difference << RUN;
    *second ^= difference;
}

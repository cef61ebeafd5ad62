//! The loops that a back end compiles for its instruction set.
//!
//! Everything generic here is `#[inline(always)]`, and no closure touches a vector: code that is
//! not inlined into a `#[target_feature]` entry point would call each intrinsic as a function.

use crate::bytes::Lanes;
use crate::lane::Lane;
use crate::round::{Planes, ROUND_CONSTANTS, rounds, rounds_with};
use crate::upcoming::Upcoming;

/// How many bytes of the state a sponge's block covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Rate {
    /// 17 lanes, for a capacity of 512 bits.
    Bytes136 = 136,
    /// 21 lanes, for a capacity of 256 bits.
    Bytes168 = 168,
}

impl Rate {
    /// The rate in bytes.
    #[inline(always)]
    pub const fn bytes(self) -> usize {
        self as usize
    }
}

/// A run of whole blocks for each of several states.
#[derive(Clone, Copy, Debug)]
pub struct Blocks<'a> {
    /// One input for each state. Each holds at least `len` bytes.
    pub inputs: &'a [&'a [u8]],
    /// How many bytes to absorb from each input: a multiple of the rate.
    pub len: usize,
    /// The size of a block.
    pub rate: Rate,
    /// Bytes that will be absorbed soon, to be fetched into the cache meanwhile.
    pub upcoming: Upcoming,
}

/// A back end's entry points for one state. Calling one needs the back end's CPU features.
pub(crate) struct Single {
    pub(crate) permute: unsafe fn(state: &mut [u64; 25], rounds: usize),
    /// `permute`, with the result written where the caller keeps it. Moving a state just after its
    /// lanes were stored one by one stalls a fast CPU for a fifth of a short hash.
    pub(crate) permuted: unsafe fn(state: &Lanes<1>, rounds: usize) -> Lanes<1>,
    /// Absorbs the whole blocks of `input`, and returns how many bytes they hold.
    pub(crate) absorb:
        unsafe fn(state: &mut [u64; 25], input: &[u8], rate: Rate, rounds: usize) -> usize,
}

/// [`Single::permuted`] for a back end that cannot spare the space for a second copy of its rounds.
#[inline(always)]
pub(crate) fn on_a_copy(
    permute: fn(&mut [u64; 25], usize),
    state: &Lanes<1>,
    rounds: usize,
) -> Lanes<1> {
    let mut copy = *state;
    permute(copy.as_flattened_mut().try_into().expect("25 rows of one lane"), rounds);
    copy
}

/// A back end's entry points for `width` states. Calling one needs the back end's CPU features.
///
/// Lane `i` of state `s` is `lanes[i * stride + s]`.
pub(crate) struct Wide {
    pub(crate) width: usize,
    pub(crate) permute: unsafe fn(lanes: &mut [u64], stride: usize, rounds: usize),
    /// States beyond the given inputs are left with meaningless contents.
    pub(crate) absorb: unsafe fn(lanes: &mut [u64], stride: usize, blocks: &Blocks, rounds: usize),
    /// Permutes `width` states that are not interleaved.
    pub(crate) permute_separate: unsafe fn(states: &mut [[u64; 25]], rounds: usize),
}

/// Builds the [`Single`] for a `Vector<1>`, compiled with the given CPU features.
macro_rules! single {
    ($vector:ty $(, $features:literal)?) => {{
        use $crate::bytes::Lanes;
        use $crate::kernel::{self, Rate, Single};
        use $crate::upcoming::Upcoming;

        $(#[target_feature(enable = $features)])?
        unsafe fn permute(state: &mut [u64; 25], rounds: usize) {
            // SAFETY: the caller vouches for the features, which are those that the vector needs.
            unsafe { kernel::permute::<$vector, 1>(state, 1, rounds) }
        }

        $(#[target_feature(enable = $features)])?
        unsafe fn absorb(state: &mut [u64; 25], input: &[u8], rate: Rate, rounds: usize) -> usize {
            let (len, upcoming) = (input.len(), Upcoming::NONE);
            // SAFETY: as in `permute`.
            unsafe { kernel::absorb::<$vector, 1>(state, 1, [input], len, rate, upcoming, rounds) }
        }

        $(#[target_feature(enable = $features)])?
        unsafe fn permuted(state: &Lanes<1>, rounds: usize) -> Lanes<1> {
            let mut state = *state;
            // SAFETY: as in `permute`.
            unsafe { kernel::permute::<$vector, 1>(state.as_flattened_mut(), 1, rounds) };
            state
        }

        Single { permute, permuted, absorb }
    }};
}
pub(crate) use single;

/// Builds the [`Wide`] for a `Vector<$width>`, compiled with the given CPU features.
#[allow(unused_macros, reason = "some targets have no SIMD back end")]
macro_rules! wide {
    ($vector:ty, $width:literal, $features:literal) => {{
        use $crate::kernel::{self, Blocks, Wide};

        #[target_feature(enable = $features)]
        unsafe fn permute(lanes: &mut [u64], stride: usize, rounds: usize) {
            // SAFETY: the caller vouches for the features, which are those that the vector needs.
            unsafe { kernel::permute::<$vector, $width>(lanes, stride, rounds) }
        }

        #[target_feature(enable = $features)]
        unsafe fn absorb(lanes: &mut [u64], stride: usize, blocks: &Blocks, rounds: usize) {
            let &Blocks { inputs, len, rate, upcoming } = blocks;
            let inputs = core::array::from_fn(|state| *inputs.get(state).unwrap_or(&inputs[0]));
            // SAFETY: as in `permute`.
            unsafe {
                kernel::absorb::<$vector, $width>(
                    lanes, stride, inputs, len, rate, upcoming, rounds,
                )
            };
        }

        #[target_feature(enable = $features)]
        unsafe fn permute_separate(states: &mut [[u64; 25]], rounds: usize) {
            let states = states.try_into().expect("one state for each vector element");
            const { assert!(cfg!(target_endian = "little")) };
            // SAFETY: as in `permute`, and the target is little-endian.
            unsafe { kernel::permute_separate::<$vector, $width>(states, rounds) }
        }

        Wide { width: $width, permute, absorb, permute_separate }
    }};
}
#[allow(unused_imports, reason = "some targets have no SIMD back end")]
pub(crate) use wide;

/// The same 64-bit lane of `W` states.
///
/// The functions that make a vector are unsafe: the CPU must have the features that the type
/// needs. So a value proves that it does, and the methods that take one are safe.
pub(crate) trait Vector<const W: usize>: Lane {
    unsafe fn from_lanes(lanes: [u64; W]) -> Self;

    fn to_lanes(self) -> [u64; W];

    /// Transposes four consecutive lanes of each state into four vectors.
    ///
    /// Each pointer must be valid for reading 32 bytes, and need not be aligned.
    #[inline(always)]
    unsafe fn load_four(sources: [*const u8; W]) -> [Self; 4] {
        // SAFETY: the caller vouches for the CPU and for 32 bytes at each pointer.
        unsafe {
            [
                load_one(sources),
                load_one(advance(sources, 8)),
                load_one(advance(sources, 16)),
                load_one(advance(sources, 24)),
            ]
        }
    }

    /// The inverse of `load_four`.
    #[inline(always)]
    fn transpose_four([a, b, c, d]: [Self; 4]) -> [[u64; 4]; W] {
        let (a, b, c, d) = (a.to_lanes(), b.to_lanes(), c.to_lanes(), d.to_lanes());
        core::array::from_fn(|state| [a[state], b[state], c[state], d[state]])
    }

    /// Hints that the cache line at `address` will be read. The address need not be valid.
    #[inline(always)]
    fn prefetch(_address: *const u8) {}
}

/// Repeats `$body` with `$index` as each literal in turn. A `for` loop that the compiler declined to
/// unroll would index the state at run time, and so force it out of the registers. Debug builds do
/// loop, since without optimisation each copy gets its own stack space.
macro_rules! unrolled {
    ($index:ident in [$($value:literal)+] $body:block) => {
        if const { cfg!(debug_assertions) } {
            for $index in [$($value),+] $body
        } else {$({
            let $index: usize = $value;
            $body
        })+}
    };
}

/// Permutes `W` interleaved states. The CPU must have `V`'s features.
#[inline(always)]
pub(crate) unsafe fn permute<V: Vector<W>, const W: usize>(
    lanes: &mut [u64],
    stride: usize,
    count: usize,
) {
    align_spills::<V>();
    // SAFETY: the caller vouches for the CPU.
    let mut state = unsafe { load::<V, W>(lanes, stride) };
    rounds(&mut state, &ROUND_CONSTANTS[24 - count..]);
    store(&state, lanes, stride);
}

/// Absorbs the whole blocks in the first `len` bytes of each input into `W` interleaved states, and
/// returns how many bytes that was. The CPU must have `V`'s features.
#[inline(always)]
pub(crate) unsafe fn absorb<V: Vector<W>, const W: usize>(
    lanes: &mut [u64],
    stride: usize,
    inputs: [&[u8]; W],
    len: usize,
    rate: Rate,
    upcoming: Upcoming,
    count: usize,
) -> usize {
    let mut starts = [core::ptr::null(); W];
    for state in 0..W {
        starts[state] = inputs[state][..len].as_ptr();
    }
    let constants = &ROUND_CONSTANTS[24 - count..];

    align_spills::<V>();
    // SAFETY: the caller vouches for the CPU.
    let mut state = unsafe { load::<V, W>(lanes, stride) };
    let mut done = 0;
    while len - done >= rate.bytes() {
        // SAFETY: the caller vouches for the CPU. Each input has `len` bytes, as slicing it
        // checked, and the loop's condition leaves a block of them after `done`.
        unsafe { add_block(&mut state, advance(starts, done), rate) };

        // Each round fetches its share of what comes next; all at once, they would stall.
        let ahead = upcoming.skip(done * W);
        let (mut address, share) =
            if ahead.len > 0 { (ahead.start, 168 * W / 12) } else { (starts[0], 0) };
        rounds_with(&mut state, constants, || {
            for line in 0..if W > 1 { W.div_ceil(4) } else { 0 } {
                V::prefetch(address.wrapping_add(64 * line));
            }
            address = address.wrapping_add(share);
        });
        done += rate.bytes();
    }
    store(&state, lanes, stride);
    done
}

/// Permutes `W` states that lie one after another. The CPU must have `V`'s features, and be
/// little-endian.
#[inline(always)]
#[allow(dead_code, reason = "some targets have no SIMD back end")]
pub(crate) unsafe fn permute_separate<V: Vector<W>, const W: usize>(
    states: &mut [[u64; 25]; W],
    count: usize,
) {
    align_spills::<V>();
    let starts = states.each_ref().map(|state| state.as_ptr().cast::<u8>());
    // SAFETY: the caller vouches for the CPU, and lane 24 is the last 8 of a state's 200 bytes.
    let mut state = [[unsafe { load_one::<V, W>(advance(starts, 8 * 24)) }; 5]; 5];
    unrolled!(lane in [0 4 8 12 16 20] {
        // SAFETY: the caller vouches for the CPU, and these four lanes end by lane 23.
        let four = unsafe { V::load_four(advance(starts, 8 * lane)) };
        state.as_flattened_mut()[lane..lane + 4].copy_from_slice(&four);
    });

    rounds(&mut state, &ROUND_CONSTANTS[24 - count..]);

    let a = state.as_flattened();
    unrolled!(lane in [0 4 8 12 16 20] {
        let rows = V::transpose_four([a[lane], a[lane + 1], a[lane + 2], a[lane + 3]]);
        for index in 0..W {
            states[index][lane..lane + 4].copy_from_slice(&rows[index]);
        }
    });
    let last = a[24].to_lanes();
    for index in 0..W {
        states[index][24] = last[index];
    }
}

/// Aligns the caller's stack frame for `V`. LLVM does that for a variable but not for a spilled
/// register, which would then straddle cache lines.
#[inline(always)]
fn align_spills<V>() {
    if const { align_of::<V>() > 16 } {
        core::hint::black_box(&mut core::mem::MaybeUninit::<V>::uninit());
    }
}

/// XORs a block into each state. Both rates are some fours of lanes, and one lane more.
///
/// Each pointer must be valid for reading a block.
#[inline(always)]
unsafe fn add_block<V: Vector<W>, const W: usize>(
    state: &mut Planes<V>,
    blocks: [*const u8; W],
    rate: Rate,
) {
    let state = state.as_flattened_mut();
    // SAFETY: `state` proves the CPU's features. Lanes 0 to 16 lie within a block of either rate,
    // and lanes up to 20 within one of 168 bytes.
    unsafe {
        if rate == Rate::Bytes168 {
            add_four(state, 17, V::load_four(advance(blocks, 8 * 17)));
        }
        unrolled!(lane in [0 4 8 12] {
            add_four(state, lane, V::load_four(advance(blocks, 8 * lane)));
        });
        state[16] = state[16].xor(load_one(advance(blocks, 8 * 16)));
    }
}

#[inline(always)]
fn add_four<L: Lane>(state: &mut [L], first: usize, four: [L; 4]) {
    unrolled!(index in [0 1 2 3] {
        state[first + index] = state[first + index].xor(four[index]);
    });
}

/// Gathers one lane of each state. The CPU must have `V`'s features, and each pointer must be valid
/// for reading 8 bytes.
#[inline(always)]
unsafe fn load_one<V: Vector<W>, const W: usize>(sources: [*const u8; W]) -> V {
    let mut lanes = [0; W];
    for state in 0..W {
        // SAFETY: the caller vouches for the 8 bytes, and a byte array needs no alignment.
        lanes[state] = u64::from_le_bytes(unsafe { *sources[state].cast() });
    }
    // SAFETY: the caller vouches for the CPU.
    unsafe { V::from_lanes(lanes) }
}

#[inline(always)]
fn advance<const W: usize>(mut pointers: [*const u8; W], bytes: usize) -> [*const u8; W] {
    for pointer in &mut pointers {
        *pointer = pointer.wrapping_add(bytes);
    }
    pointers
}

/// The CPU must have `V`'s features.
#[inline(always)]
unsafe fn load<V: Vector<W>, const W: usize>(lanes: &[u64], stride: usize) -> Planes<V> {
    assert!(stride <= 8 && lanes.len() >= 24 * stride + W);
    // SAFETY: the caller vouches for the CPU.
    let mut state = [[unsafe { V::from_lanes([0; W]) }; 5]; 5];
    for (index, vector) in state.as_flattened_mut().iter_mut().enumerate() {
        // SAFETY: the caller vouches for the CPU, and the assertion covers the last lane.
        *vector = unsafe { V::from_lanes(*lanes.as_ptr().add(index * stride).cast()) };
    }
    state
}

#[inline(always)]
fn store<V: Vector<W>, const W: usize>(state: &Planes<V>, lanes: &mut [u64], stride: usize) {
    assert!(stride <= 8 && lanes.len() >= 24 * stride + W);
    for (index, vector) in state.as_flattened().iter().enumerate() {
        // SAFETY: the assertion covers the last lane.
        unsafe { *lanes.as_mut_ptr().add(index * stride).cast() = vector.to_lanes() };
    }
}

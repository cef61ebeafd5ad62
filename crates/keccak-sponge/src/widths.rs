//! A state of any of the four widths, seen as bytes.

use keccak_p::internal::{Rate, absorb};
use keccak_p::{Backend, State};

use crate::{ParameterError, Suffix};

/// Keccak-p\[`WIDTH`\] with a fixed number of rounds, and its state.
#[derive(Clone)]
pub(crate) struct Permutation<const WIDTH: usize> {
    state: Storage,
    rounds: u8,
}

#[derive(Clone)]
enum Storage {
    /// The state is the first `WIDTH / 8` bytes.
    Narrow(NarrowState<100>),
    Full(State),
}

impl<const WIDTH: usize> Permutation<WIDTH> {
    /// The rounds of Keccak-f: 12 + 2ℓ, for lanes of 2^ℓ bits.
    const FULL_ROUNDS: usize = match WIDTH {
        200 | 400 | 800 | 1600 => 12 + 2 * (WIDTH / 25).ilog2() as usize,
        _ => panic!("the width must be 200, 400, 800 or 1600"),
    };

    #[inline]
    pub(crate) fn new(rounds: usize, backend: Backend) -> Result<Self, ParameterError> {
        if !(1..=Self::FULL_ROUNDS).contains(&rounds) {
            return Err(ParameterError::Rounds { found: rounds, most: Self::FULL_ROUNDS });
        }
        let state = match WIDTH {
            1600 => Storage::Full(State::with_backend(backend)),
            _ => Storage::Narrow(NarrowState::default()),
        };
        Ok(Self { state, rounds: rounds as u8 })
    }

    pub(crate) fn reset(&mut self) {
        self.clear(WIDTH / 8);
    }

    /// Sets the first `len` bytes to zero.
    pub(crate) fn clear(&mut self, len: usize) {
        match &mut self.state {
            Storage::Narrow(state) => state.0[..len].fill(0),
            Storage::Full(state) => state.overwrite_with_zeros(0, len),
        }
    }

    #[inline]
    pub(crate) fn add(&mut self, offset: usize, bytes: &[u8]) {
        match &mut self.state {
            Storage::Narrow(state) => state.add_bytes(offset, bytes),
            Storage::Full(state) => state.add_bytes(offset, bytes),
        }
    }

    #[inline]
    pub(crate) fn extract(&self, offset: usize, output: &mut [u8]) {
        match &self.state {
            Storage::Narrow(state) => state.extract_bytes(offset, output),
            Storage::Full(state) => state.extract_bytes(offset, output),
        }
    }

    /// Absorbs the whole blocks of `input` if a kernel has this rate, and gives the bytes left over.
    #[inline]
    pub(crate) fn absorb_blocks<'a>(&mut self, input: &'a [u8], rate: usize) -> &'a [u8] {
        match (&mut self.state, Rate::of(rate)) {
            (Storage::Full(state), Some(rate)) if WIDTH == 1600 && input.len() >= rate.bytes() => {
                absorb(state, input, rate, self.rounds.into())
            }
            _ => input,
        }
    }

    /// Ends an input of `len` bytes with `suffix` and pad10*1, for a rate of `rate_bits`.
    #[inline]
    pub(crate) fn pad_and_apply(&mut self, len: usize, suffix: Suffix, rate_bits: usize) {
        for (offset, byte) in suffix.padding(len, rate_bits) {
            self.add(offset, &[byte]);
        }
        self.apply();
    }

    #[inline]
    pub(crate) fn apply(&mut self) {
        let rounds = self.rounds.into();
        // Testing `WIDTH` keeps the other widths' rounds out of a program.
        match &mut self.state {
            Storage::Narrow(state) if WIDTH < 1600 => permute(&mut state.0[..WIDTH / 8], rounds),
            Storage::Full(state) if WIDTH == 1600 => state.permute(rounds),
            _ => unreachable!("the width decides the storage"),
        }
    }
}

/// A Keccak-p state of 25, 50 or 100 bytes, with the methods of [`State`].
#[derive(Clone)]
pub struct NarrowState<const BYTES: usize>([u8; BYTES]);

impl<const BYTES: usize> NarrowState<BYTES> {
    /// XORs `bytes` into the state from `offset` on.
    #[inline]
    pub fn add_bytes(&mut self, offset: usize, bytes: &[u8]) {
        xor(&mut self.0[offset..][..bytes.len()], bytes);
    }

    /// Fills `output` with the state's bytes from `offset` on.
    #[inline]
    pub fn extract_bytes(&self, offset: usize, output: &mut [u8]) {
        output.copy_from_slice(&self.0[offset..][..output.len()]);
    }

    /// XORs the state's bytes from `offset` on into `data`.
    #[inline]
    pub fn extract_and_add_bytes(&self, offset: usize, data: &mut [u8]) {
        xor(data, &self.0[offset..][..data.len()]);
    }

    /// Applies Keccak-p\[8 × `BYTES`, `rounds`\].
    #[inline]
    pub fn permute(&mut self, rounds: usize) {
        permute(&mut self.0, rounds);
    }
}

impl<const BYTES: usize> Default for NarrowState<BYTES> {
    fn default() -> Self {
        const { assert!(matches!(BYTES, 25 | 50 | 100)) };
        Self([0; BYTES])
    }
}

impl<const BYTES: usize> core::fmt::Debug for NarrowState<BYTES> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("NarrowState").finish_non_exhaustive()
    }
}

impl<const BYTES: usize> Drop for NarrowState<BYTES> {
    #[inline]
    fn drop(&mut self) {
        #[cfg(feature = "zeroize")]
        zeroize::Zeroize::zeroize(&mut self.0);
    }
}

#[inline]
fn xor(target: &mut [u8], source: &[u8]) {
    target.iter_mut().zip(source).for_each(|(target, source)| *target ^= source);
}

/// Always inlined, so that a constant length leaves only its own permutation.
#[inline(always)]
fn permute(state: &mut [u8], rounds: usize) {
    macro_rules! on_lanes {
        ($lane:ty, $permute:path) => {{
            let (words, _) = state.as_chunks_mut();
            let mut lanes = core::array::from_fn(|index| <$lane>::from_le_bytes(words[index]));
            $permute(&mut lanes, rounds);
            words.iter_mut().zip(&lanes).for_each(|(word, lane)| *word = lane.to_le_bytes());
            #[cfg(feature = "zeroize")]
            zeroize::Zeroize::zeroize(&mut lanes);
        }};
    }
    match state.len() {
        25 => keccak_p::p200(state.try_into().expect("25 lanes of one byte"), rounds),
        50 => on_lanes!(u16, keccak_p::p400),
        _ => on_lanes!(u32, keccak_p::p800),
    }
}

//! The sponge of FIPS 202, section 4, and of RFC 9861, section 2.2, for one message.
//!
//! An [`Absorber`] XORs the message into a state, and permutes after each block. Finishing it pads
//! the message and gives a [`Squeezer`], which reads the output from the state a block at a time.

use keccak_p::internal::{self as keccak, MAX_WIDTH, Rate, STATE_BYTES};
use keccak_p::{Backend, State};

use super::{HAS_ROOM_FOR_SHORTCUTS, Rope};
use crate::Suffix;

/// The rate and the number of rounds of a sponge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Params {
    pub(super) rate: Rate,
    rounds: u8,
}

impl Params {
    /// The sponge on Keccak-p\[1600, `rounds`\] with this rate.
    ///
    /// # Panics
    ///
    /// If `rounds` is not in `1..=24`. In a constant, that does not compile.
    pub const fn new(rate: Rate, rounds: usize) -> Self {
        assert!(matches!(rounds, 1..=24), "Keccak-p[1600] has 1 to 24 rounds");
        Self { rate, rounds: rounds as u8 }
    }

    /// The size of a block, in bytes.
    #[inline]
    pub const fn rate(self) -> usize {
        self.rate.bytes()
    }

    /// The bytes of the state that no block covers.
    #[inline]
    pub const fn capacity(self) -> usize {
        STATE_BYTES - self.rate()
    }

    /// How many rounds a permutation has.
    #[inline]
    pub const fn rounds(self) -> usize {
        self.rounds as usize
    }

    /// Adds the suffix and the padding to `block`, a buffer in which the message ends at `position`.
    #[inline]
    pub(super) fn pad(self, block: &mut [u8], position: usize, suffix: Suffix) {
        for (offset, byte) in suffix.padding(position, 8 * self.rate()) {
            block[offset] ^= byte;
        }
    }
}

/// A sponge that is taking its message.
///
/// It permutes as soon as a block is full, so its state depends only on the bytes, and never on how
/// they were sliced.
#[derive(Clone, Debug)]
pub struct Absorber(pub(super) Cursor);

impl Absorber {
    /// A sponge that has absorbed nothing.
    #[inline]
    pub fn new(params: Params, backend: Backend) -> Self {
        Self(Cursor { state: State::with_backend(backend), params, position: 0 })
    }

    /// This sponge's rate and rounds.
    #[inline]
    pub fn params(&self) -> Params {
        self.0.params
    }

    /// The back end that permutes this sponge.
    #[inline]
    pub fn backend(&self) -> Backend {
        self.0.state.backend()
    }

    /// How many bytes of the current block it has absorbed.
    #[inline]
    pub fn position(&self) -> usize {
        self.0.position as usize
    }

    /// Forgets all input.
    #[inline]
    pub fn reset(&mut self) {
        self.0.state.reset();
        self.0.position = 0;
    }

    /// Takes more of the message.
    #[inline]
    pub fn absorb(&mut self, input: &[u8]) {
        let position = self.position();
        // A mode appends a byte or two to a message, and a caller may give one number at a time. To call
        // the general loop for so little would take longer than the work.
        if HAS_ROOM_FOR_SHORTCUTS
            && input.len() <= 8
            && position + input.len() < self.0.params.rate()
        {
            keccak::add_word(&mut self.0.state, position, input);
            self.0.position += input.len() as u32;
        } else {
            self.0.absorb(input);
        }
    }

    /// [`absorb`](Self::absorb) for each part of `input`.
    #[inline]
    pub fn absorb_rope(&mut self, input: Rope) {
        input.0.iter().filter(|part| !part.is_empty()).for_each(|part| self.absorb(part));
    }

    /// Absorbs zeros up to the end of the current block, if one has been started.
    #[inline]
    pub fn fill_block(&mut self) {
        if self.0.position > 0 {
            self.0.permute();
        }
    }

    /// Ends the message and gives its output. This sponge is left empty, as a new one is.
    ///
    /// It does not take `self`, since a move copies the state. That would cost a microcontroller
    /// stack, and leave behind a copy that `zeroize` cannot reach.
    #[inline]
    pub fn finish(&mut self, suffix: Suffix) -> Squeezer {
        self.0.add_padding(suffix);
        // Without SIMD, permute in place, so that firmware needs only one copy of the rounds.
        let state = if MAX_WIDTH == 1 {
            self.0.permute();
            self.0.state.clone()
        } else {
            keccak::permuted(&self.0.state, self.0.params.rounds())
        };
        self.reset();
        Squeezer::new(state, self.0.params)
    }

    /// [`finish`](Self::finish) for an output of known length, which needs no second state.
    #[inline]
    pub fn finish_into(&mut self, suffix: Suffix, output: &mut [u8]) {
        self.0.add_padding(suffix);
        if HAS_ROOM_FOR_SHORTCUTS && output.len() <= self.0.params.rate() {
            keccak::permute_into(&mut self.0.state, self.0.params.rounds(), output);
        } else {
            self.0.permute();
            self.0.squeeze(output);
        }
        self.reset();
    }

    /// Writes the state in the byte order of FIPS 202. The position is not saved, since it follows
    /// from the length of the message.
    #[inline]
    pub fn save(&self, bytes: &mut [u8; STATE_BYTES]) {
        self.0.state.extract_bytes(0, bytes);
    }

    /// The sponge that [`save`](Self::save) wrote after `absorbed` bytes.
    ///
    /// Before its first permutation, a state is the message followed by zeros. This gives `None` if
    /// `absorbed` is less than a block and `bytes` do not have that form.
    pub fn restore(params: Params, bytes: &[u8; STATE_BYTES], absorbed: u64) -> Option<Self> {
        let position = (absorbed % params.rate() as u64) as usize;
        if absorbed == position as u64 && bytes[position..].iter().any(|&byte| byte != 0) {
            return None;
        }
        let mut sponge = Self::new(params, Backend::detect());
        sponge.0.state.add_bytes(0, bytes);
        sponge.0.position = position as u32;
        Some(sponge)
    }
}

/// A sponge that is giving its output. It permutes only when more output is asked for.
#[derive(Clone, Debug)]
pub struct Squeezer {
    cursor: Cursor,
    #[cfg(feature = "zeroize")]
    is_keyed: bool,
}

impl Squeezer {
    /// The output of a state that has been padded and permuted.
    #[inline(always)]
    pub(super) fn new(state: State, params: Params) -> Self {
        Self {
            cursor: Cursor { state, params, position: 0 },
            #[cfg(feature = "zeroize")]
            is_keyed: false,
        }
    }

    /// Fills `output` with the next bytes.
    #[inline]
    pub fn squeeze(&mut self, output: &mut [u8]) {
        #[cfg(feature = "zeroize")]
        let leaves_secrets = self.is_keyed && !keccak::LIES_AS_BYTES;
        #[cfg(not(feature = "zeroize"))]
        let leaves_secrets = false;
        // Most small reads end in the current block, and need only a copy.
        let position = self.cursor.position as usize;
        if HAS_ROOM_FOR_SHORTCUTS
            && !leaves_secrets
            && position + output.len() <= self.cursor.params.rate()
        {
            self.cursor.position += output.len() as u32;
            return self.cursor.state.extract_bytes(position, output);
        }
        #[cfg(feature = "zeroize")]
        if self.is_keyed {
            return super::wipe_stack_after(super::Depth::OneState, || self.cursor.squeeze(output));
        }
        self.cursor.squeeze(output);
    }

    /// Says that the state would give away a key, so that with `zeroize` each squeeze wipes the stack.
    #[inline]
    pub fn mark_keyed(&mut self) {
        #[cfg(feature = "zeroize")]
        (self.is_keyed = true);
    }
}

/// A state, and how much of its current block is used.
#[derive(Clone, Debug)]
pub(super) struct Cursor {
    pub(super) state: State,
    params: Params,
    /// A byte would hold it, but some CPUs are slow to load one that they have just stored.
    pub(super) position: u32,
}

impl Cursor {
    fn absorb(&mut self, mut input: &[u8]) {
        let (rate, rounds) = (self.params.rate(), self.params.rounds());
        while !input.is_empty() {
            if self.position == 0 && input.len() >= rate {
                input = keccak::absorb(&mut self.state, input, self.params.rate, rounds);
                continue;
            }
            let position = self.position as usize;
            let piece;
            (piece, input) = input.split_at(input.len().min(rate - position));
            self.state.add_bytes(position, piece);
            self.position += piece.len() as u32;
            if self.position as usize == rate {
                self.permute();
            }
        }
    }

    #[inline]
    pub(super) fn add_padding(&mut self, suffix: Suffix) {
        let [(first, suffix), (last, end)] =
            suffix.padding(self.position as usize, 8 * self.params.rate());
        self.state.add_byte(first, suffix);
        self.state.add_byte(last, end);
    }

    fn squeeze(&mut self, mut output: &mut [u8]) {
        let rate = self.params.rate();
        while !output.is_empty() {
            if self.position as usize == rate {
                self.permute();
            }
            let position = self.position as usize;
            let piece;
            (piece, output) = output.split_at_mut(output.len().min(rate - position));
            self.state.extract_bytes(position, piece);
            self.position += piece.len() as u32;
        }
    }

    #[inline]
    fn permute(&mut self) {
        self.state.permute(self.params.rounds());
        self.position = 0;
    }
}

impl Drop for Cursor {
    #[inline]
    fn drop(&mut self) {
        #[cfg(feature = "zeroize")]
        zeroize::Zeroize::zeroize(&mut self.position);
    }
}

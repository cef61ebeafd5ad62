//! The sponge of RFC 9861, section 2.2, for one message.

use keccak_p::internal::{self as keccak, Rate};
use keccak_p::{Backend, State};

use crate::rope::Rope;
use crate::{Domain, Reader};

/// The padding's last bit, XORed into the last byte of the last block.
pub(crate) const PADDING_END: u8 = 0x80;

/// What tells one sponge from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Params {
    pub(crate) rate: Rate,
    rounds: u8,
}

impl Params {
    /// The sponge with a capacity of 32 or 64 bytes on Keccak-p\[1600, `rounds`\]. Evaluate it in a
    /// constant, so that other values do not compile.
    pub const fn new(capacity: usize, rounds: usize) -> Self {
        let rate = match (capacity, rounds) {
            (32, 12) => Rate::Bytes168,
            (64, 12 | 14) => Rate::Bytes136,
            _ => panic!("no algorithm has this capacity and this number of rounds"),
        };
        Self { rate, rounds: rounds as u8 }
    }

    /// The size of a block, in bytes.
    #[inline]
    pub(crate) const fn rate(self) -> usize {
        self.rate.bytes()
    }

    /// The bytes of the state that no block covers. A chaining value has this size.
    #[inline]
    pub const fn capacity(self) -> usize {
        200 - self.rate()
    }

    /// `len` rounded down to a multiple of the rate. A constant divisor needs no division.
    #[inline]
    pub(crate) const fn whole_blocks(self, len: usize) -> usize {
        match self.rate {
            Rate::Bytes136 => len - len % 136,
            Rate::Bytes168 => len - len % 168,
        }
    }

    #[inline]
    pub(crate) const fn rounds(self) -> usize {
        self.rounds as usize
    }
}

/// A sponge. It absorbs until it is padded, and squeezes after that.
#[derive(Clone, Debug)]
pub struct Sponge {
    pub(crate) state: State,
    params: Params,
    /// How much of the current block is used. Absorbing permutes as soon as a block is full, so the
    /// state depends only on the bytes, never on how they were sliced. Squeezing permutes as late as
    /// it can.
    pub(crate) position: u8,
}

impl Sponge {
    /// A sponge that has absorbed nothing.
    #[inline]
    pub fn new(params: Params, backend: Backend) -> Self {
        Self { state: State::with_backend(backend), params, position: 0 }
    }

    /// This sponge's rate and rounds.
    #[inline]
    pub fn params(&self) -> Params {
        self.params
    }

    /// The back end that permutes this sponge.
    #[inline]
    pub fn backend(&self) -> Backend {
        self.state.backend()
    }

    /// Forgets all input.
    #[inline]
    pub fn reset(&mut self) {
        self.state.reset();
        self.position = 0;
    }

    /// Takes more of the message.
    pub fn absorb(&mut self, mut input: &[u8]) {
        let (rate, rounds) = (self.params.rate(), self.params.rounds());
        while !input.is_empty() {
            if self.position == 0 && input.len() >= rate {
                input = keccak::absorb(&mut self.state, input, self.params.rate, rounds);
                continue;
            }
            let position = usize::from(self.position);
            let piece;
            (piece, input) = input.split_at(input.len().min(rate - position));
            self.state.add_bytes(position, piece);
            self.position += piece.len() as u8;
            if usize::from(self.position) == rate {
                self.permute();
            }
        }
    }

    /// [`absorb`](Self::absorb) for each part of `input`.
    #[inline]
    pub fn absorb_rope(&mut self, input: Rope) {
        input.0.iter().filter(|part| !part.is_empty()).for_each(|part| self.absorb(part));
    }

    /// Ends the message.
    #[inline]
    pub fn pad(&mut self, domain: Domain) {
        self.add_padding(domain);
        self.permute();
    }

    /// Gives the next bytes of output, once the sponge is padded.
    pub fn squeeze(&mut self, mut output: &mut [u8]) {
        let rate = self.params.rate();
        while !output.is_empty() {
            if usize::from(self.position) == rate {
                self.permute();
            }
            let position = usize::from(self.position);
            let piece;
            (piece, output) = output.split_at_mut(output.len().min(rate - position));
            self.state.extract_bytes(position, piece);
            self.position += piece.len() as u8;
        }
    }

    /// Ends the message, and gives its output. The sponge is of no use until it is reset.
    #[inline]
    pub fn finish(&mut self, domain: Domain) -> Reader {
        self.add_padding(domain);
        let Self { ref state, params, .. } = *self;
        Reader(Self { state: keccak::permuted(state, params.rounds()), params, position: 0 })
    }

    /// Copies a padded sponge to a reader. It is slower than `finish`, but takes less stack.
    #[inline]
    pub fn to_reader(&self) -> Reader {
        Reader(self.clone())
    }

    /// If `domain` lands on a block's last byte, the padding shares that byte.
    #[inline]
    fn add_padding(&mut self, domain: Domain) {
        self.state.add_byte(self.position.into(), domain.get());
        self.state.add_byte(self.params.rate() - 1, PADDING_END);
    }

    #[inline]
    fn permute(&mut self) {
        self.state.permute(self.params.rounds());
        self.position = 0;
    }
}

impl Drop for Sponge {
    #[inline]
    fn drop(&mut self) {
        #[cfg(feature = "zeroize")]
        zeroize::Zeroize::zeroize(&mut self.position);
    }
}

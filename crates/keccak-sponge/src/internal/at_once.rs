//! The sponge for a message that is all in memory.
//!
//! A short message is one permutation, so all the work around that counts. This route keeps no
//! position, and so the compiler drops most of that work.

use keccak_p::internal as keccak;
use keccak_p::{Backend, State};

use super::{MAX_WIDTH, Params, Squeezer};
use crate::Suffix;

/// A whole message, and how to hash it.
#[derive(Clone, Copy)]
#[allow(missing_debug_implementations, reason = "it would show the message")]
pub struct AtOnce<'a> {
    /// The sponge.
    pub params: Params,
    /// The back end that permutes it.
    pub backend: Backend,
    /// The message.
    pub message: &'a [u8],
    /// Whether a zero byte follows the message, as `length_encode(0)` does in KangarooTwelve.
    pub ends_with_zero: bool,
    /// The bits before the padding.
    pub suffix: Suffix,
}

impl AtOnce<'_> {
    /// Whether this route is worth its code on this target, where there is another.
    pub const IS_WORTH_ITS_CODE: bool = MAX_WIDTH > 1;

    /// Fills an output of at most one block.
    #[inline(always)]
    pub fn digest(self, output: &mut [u8]) {
        assert!(output.len() <= self.params.rate());
        let mut state = State::with_backend(self.backend);
        self.absorb(&mut state);
        keccak::permute_into(&mut state, self.params.rounds(), output);
    }

    /// Gives an output of any length.
    #[inline(always)]
    pub fn squeezer(self) -> Squeezer {
        let mut state = State::with_backend(self.backend);
        self.absorb(&mut state);
        Squeezer::new(keccak::permuted(&state, self.params.rounds()), self.params)
    }

    /// Does all but the last permutation.
    #[inline(always)]
    fn absorb(self, state: &mut State) {
        let Self { params, mut message, .. } = self;
        if message.len() >= params.rate() {
            message = keccak::absorb(state, message, params.rate, params.rounds());
        }
        state.add_bytes(0, message);
        // To XOR a zero changes nothing, but it may complete the block.
        let mut end = message.len() + usize::from(self.ends_with_zero);
        if self.ends_with_zero && end == params.rate() {
            state.permute(params.rounds());
            end = 0;
        }
        for (offset, byte) in self.suffix.padding(end, 8 * params.rate()) {
            state.add_byte(offset, byte);
        }
    }
}

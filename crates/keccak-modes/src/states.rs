//! One interface over the states that Ketje and Keyak run on.

use keccak_p::{Backend, State, States};
use keccak_sponge::internal::NarrowState;

use crate::cipher::Direction;

/// `COUNT` Keccak-p states of `BYTES` each, which are permuted together.
pub(crate) trait StateSet {
    const BYTES: usize;
    #[cfg_attr(not(feature = "keyak"), allow(dead_code, reason = "Ketje has one state"))]
    const COUNT: usize = 1;

    fn zeros(backend: Backend) -> Self;

    fn add(&mut self, index: usize, offset: usize, bytes: &[u8]);

    fn extract(&self, index: usize, offset: usize, output: &mut [u8]);

    fn extract_and_add(&self, index: usize, offset: usize, data: &mut [u8]);

    fn permute(&mut self, rounds: usize);

    /// Uses a state as a key stream, and absorbs the plaintext. So the state becomes the ciphertext.
    #[inline(always)]
    fn crypt(&mut self, index: usize, offset: usize, data: &mut [u8], direction: Direction) {
        match direction {
            Direction::Encrypt => {
                self.add(index, offset, data);
                self.extract(index, offset, data);
            }
            Direction::Decrypt => {
                self.extract_and_add(index, offset, data);
                self.add(index, offset, data);
            }
        }
    }
}

/// Implements the methods of a lone state, which has no use for an index.
macro_rules! lone_state_methods {
    () => {
        #[inline(always)]
        fn add(&mut self, _: usize, offset: usize, bytes: &[u8]) {
            self.add_bytes(offset, bytes);
        }

        #[inline(always)]
        fn extract(&self, _: usize, offset: usize, output: &mut [u8]) {
            self.extract_bytes(offset, output);
        }

        #[inline(always)]
        fn extract_and_add(&self, _: usize, offset: usize, data: &mut [u8]) {
            self.extract_and_add_bytes(offset, data);
        }

        #[inline(always)]
        fn permute(&mut self, rounds: usize) {
            Self::permute(self, rounds);
        }
    };
}

impl<const BYTES: usize> StateSet for NarrowState<BYTES> {
    const BYTES: usize = BYTES;

    fn zeros(_: Backend) -> Self {
        Self::default()
    }

    lone_state_methods!();
}

impl StateSet for State {
    const BYTES: usize = 200;

    fn zeros(backend: Backend) -> Self {
        Self::with_backend(backend)
    }

    lone_state_methods!();
}

impl<const N: usize> StateSet for States<N> {
    const BYTES: usize = 200;
    const COUNT: usize = N;

    fn zeros(backend: Backend) -> Self {
        Self::with_backend(backend)
    }

    #[inline(always)]
    fn add(&mut self, index: usize, offset: usize, bytes: &[u8]) {
        self.add_bytes(index, offset, bytes);
    }

    #[inline(always)]
    fn extract(&self, index: usize, offset: usize, output: &mut [u8]) {
        self.extract_bytes(index, offset, output);
    }

    #[inline(always)]
    fn extract_and_add(&self, index: usize, offset: usize, data: &mut [u8]) {
        self.extract_and_add_bytes(index, offset, data);
    }

    #[inline(always)]
    fn permute(&mut self, rounds: usize) {
        self.permute_all(rounds);
    }
}

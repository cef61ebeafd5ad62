//! SpongePRG, from "Sponge-based pseudo-random number generators" and section 6 of "Duplexing the
//! sponge" (Bertoni, Daemen, Peeters, Van Assche).

use keccak_sponge::Suffix;
use keccak_sponge::internal::{Depth, LIES_AS_BYTES, OpenDuplex, wipe_stack_after};

use crate::Backend;

/// SpongePRG with a capacity of 254 bits, for about 128 bits of security.
pub type Prg128 = Prg<128>;

/// SpongePRG with a capacity of 510 bits, for about 256 bits of security.
pub type Prg256 = Prg<256>;

/// A generator of pseudo-random bytes that can be reseeded. Name it as [`Prg128`] or [`Prg256`].
///
/// **It never draws a seed by itself.** Its output is only as unpredictable as what you feed it, so
/// seed it with at least 32 bytes from the operating system (the `getrandom` crate), or from a
/// microcontroller's true random number generator. After a `fork`, feed each process a fresh seed.
/// It is not `Clone`, since a copy would repeat the output.
///
/// ```
/// use keccak_modes::Prg128;
///
/// let seed = [0x5A; 32]; // Fill it with `getrandom::fill`.
/// let mut prg = Prg128::new(&seed);
/// let mut key = [0; 32];
/// prg.fetch(&mut key);
/// prg.forget(); // The state no longer leads back to `key`.
/// prg.feed(b"more entropy, whenever there is some");
/// ```
pub struct Prg<const STRENGTH: usize> {
    duplex: OpenDuplex<1600>,
    /// How many bytes of input wait for the next duplexing call: always less than a block.
    fed: usize,
    /// How many bytes at the end of the last call's output are still to be fetched.
    ready: usize,
}

impl<const STRENGTH: usize> Prg<STRENGTH> {
    /// The bytes that one call takes and gives. The rate has two bits more, for the padding.
    const BLOCK: usize = crate::rate(STRENGTH);

    /// A generator that has been fed `seed`.
    #[must_use]
    pub fn new(seed: &[u8]) -> Self {
        Self::with_backend(seed, Backend::detect())
    }

    /// [`new`](Self::new) on a chosen back end, to test or measure it.
    #[must_use]
    pub fn with_backend(seed: &[u8], backend: Backend) -> Self {
        wipe_stack_after(Depth::OneState, || {
            let Ok(duplex) = OpenDuplex::new(8 * Self::BLOCK + 2, 24, backend) else {
                unreachable!("both rates are valid")
            };
            let mut prg = Self { duplex, fed: 0, ready: 0 };
            prg.feed(seed);
            prg
        })
    }

    /// Mixes in `seed`, on which all later output depends.
    ///
    /// Feeds in a row act as one feed of all their bytes. Even an empty feed drops the output that
    /// was computed but not yet fetched.
    pub fn feed(&mut self, mut seed: &[u8]) {
        wipe_stack_after(Depth::OneState, || {
            while !seed.is_empty() {
                let piece;
                (piece, seed) = seed.split_at(seed.len().min(Self::BLOCK - self.fed));
                self.duplex.add_input(self.fed, piece);
                self.fed += piece.len();
                if self.fed == Self::BLOCK {
                    self.duplexing();
                }
            }
        });
        self.ready = 0;
    }

    /// Fills `output` with the next bytes. They are the same however they are sliced.
    #[inline]
    pub fn fetch(&mut self, output: &mut [u8]) {
        // Where output that is ready needs only a plain copy, there is nothing to wipe.
        if LIES_AS_BYTES && output.len() <= self.ready {
            self.take_ready(output);
        } else {
            self.fetch_and_wipe(output);
        }
    }

    #[inline]
    fn take_ready(&mut self, output: &mut [u8]) {
        self.duplex.read_output(Self::BLOCK - self.ready, output);
        self.ready -= output.len();
    }

    fn fetch_and_wipe(&mut self, mut output: &mut [u8]) {
        wipe_stack_after(Depth::OneState, || {
            while !output.is_empty() {
                if self.ready == 0 {
                    self.duplexing();
                }
                let piece;
                let len = output.len().min(self.ready);
                (piece, output) = core::mem::take(&mut output).split_at_mut(len);
                self.take_ready(piece);
            }
        });
    }

    /// Makes the state irreversible: whoever steals it later cannot compute the earlier output.
    ///
    /// It costs two permutations. Later output is safe from a thief only after a fresh seed.
    pub fn forget(&mut self) {
        wipe_stack_after(Depth::OneState, || {
            self.duplexing();
            self.duplex.feed_back(Self::BLOCK);
            self.fed = Self::BLOCK;
            self.duplexing();
        });
        self.ready = 0;
    }

    fn duplexing(&mut self) {
        self.duplex.end_input(self.fed, Suffix::of::<0x01>());
        (self.fed, self.ready) = (0, Self::BLOCK);
    }
}

secret_state!(Prg<const STRENGTH: usize>, "Prg{STRENGTH}");

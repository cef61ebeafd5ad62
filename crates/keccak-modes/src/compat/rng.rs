//! The generators as `rand_core`'s. No method clashes, so they need no wrapper.

use keccak_sponge::internal::{Depth, wipe_stack_after};
pub use rand_core;
use rand_core::{Infallible, Rng, SeedableRng, TryCryptoRng, TryRng};

use crate::Prg;
pub use crate::{Prg128, Prg256};

/// Numbers are the next bytes of [`fetch`](Prg::fetch), in little-endian order.
///
/// ```
/// use keccak_modes::Prg128;
/// use keccak_modes::compat::rand_core::{Rng, SeedableRng};
///
/// let mut prg = Prg128::from_seed([0x5A; 32]); // Use random bytes.
/// println!("{}", prg.next_u64());
/// ```
impl<const STRENGTH: usize> TryRng for Prg<STRENGTH> {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        rand_core::utils::next_word_via_fill(self)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        rand_core::utils::next_word_via_fill(self)
    }

    fn try_fill_bytes(&mut self, output: &mut [u8]) -> Result<(), Infallible> {
        self.fetch(output);
        Ok(())
    }
}

impl<const STRENGTH: usize> TryCryptoRng for Prg<STRENGTH> {}

impl<const STRENGTH: usize> SeedableRng for Prg<STRENGTH> {
    type Seed = [u8; 32];

    fn from_seed(mut seed: [u8; 32]) -> Self {
        wipe_stack_after(Depth::OneState, || {
            let prg = Self::new(&seed);
            crate::wipe(&mut seed);
            prg
        })
    }

    // These two do what the trait's own do, which would leave the seed on the stack. `fork` and
    // `try_fork` call them.
    fn from_rng<R: Rng + ?Sized>(rng: &mut R) -> Self {
        wipe_stack_after(Depth::OneState, || {
            let mut seed = [0; 32];
            rng.fill_bytes(&mut seed);
            Self::new(&seed)
        })
    }

    fn try_from_rng<R: TryRng + ?Sized>(rng: &mut R) -> Result<Self, R::Error> {
        wipe_stack_after(Depth::OneState, || {
            let mut seed = [0; 32];
            rng.try_fill_bytes(&mut seed).map(|()| Self::new(&seed))
        })
    }
}

//! One sponge at a time, with the interface of the side-by-side engine.

use keccak_p::Backend;
use keccak_sponge::{Sponge, SpongeReader, Suffix};

pub(crate) struct Rate(usize);

impl Rate {
    pub(crate) const fn of(bytes: usize) -> Option<Self> {
        Some(Self(bytes))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Params(usize, usize);

impl Params {
    pub(crate) const fn new(rate: Rate, rounds: usize) -> Self {
        Self(rate.0, rounds)
    }
}

pub(crate) type Squeezer = SpongeReader<1600>;

#[derive(Clone)]
pub(crate) struct Absorber(Sponge<1600>, u8, u8);

impl Absorber {
    pub(crate) fn new(Params(rate, rounds): Params, backend: Backend) -> Self {
        let Ok(sponge) = Sponge::with_backend(rate, rounds, backend) else { unreachable!() };
        Self(sponge, rate as u8, 0)
    }
    pub(crate) fn absorb(&mut self, input: &[u8]) {
        self.0.update(input);
        self.2 = ((self.position() + input.len()) % usize::from(self.1)) as u8;
    }
    pub(crate) fn position(&self) -> usize {
        self.2.into()
    }
    pub(crate) fn reset(&mut self) {
        self.0.reset();
        self.2 = 0;
    }
    pub(crate) fn finish(&mut self, suffix: Suffix) -> Squeezer {
        self.0.finalize_xof(suffix)
    }
    pub(crate) fn finish_into(&mut self, suffix: Suffix, output: &mut [u8]) {
        self.finish(suffix).squeeze(output);
    }
}

pub(crate) struct Batch<'a> {
    pub(crate) start: &'a Absorber,
    pub(crate) ending: &'a [u8],
    pub(crate) suffix: Suffix,
}

impl Batch<'_> {
    #[track_caller]
    pub(crate) fn hash(&self, messages: &[impl AsRef<[u8]>], outputs: &mut [impl AsMut<[u8]>]) {
        assert!(messages.len() == outputs.len(), "each message needs one output");
        for (message, output) in messages.iter().zip(outputs) {
            let mut sponge = self.start.0.clone();
            sponge.update(message.as_ref()).update(self.ending);
            sponge.finalize_xof(self.suffix).squeeze(output.as_mut());
        }
    }
    #[cfg(feature = "rayon")]
    pub(crate) fn hash_rayon(
        &self,
        messages: &[impl AsRef<[u8]>],
        outputs: &mut [impl AsMut<[u8]>],
    ) {
        self.hash(messages, outputs);
    }
}

#[derive(Clone)]
pub(crate) struct LockStep<const N: usize>([Squeezer; N]);

impl<const N: usize> LockStep<N> {
    pub(crate) fn new(start: &Absorber, messages: [&[u8]; N], suffix: Suffix) -> Self {
        Self(messages.map(|message| start.0.clone().update(message).finalize_xof(suffix)))
    }
    pub(crate) fn squeeze(&mut self, outputs: [&mut [u8]; N]) {
        self.0.iter_mut().zip(outputs).for_each(|(reader, output)| reader.squeeze(output));
    }
}

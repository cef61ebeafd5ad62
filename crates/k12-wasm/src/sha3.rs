//! The algorithms of `k12-wasm/sha3`. None has a domain byte or a customization string.

use alloc::boxed::Box;

use keccak_modes::{Keccak224, Keccak256, Keccak384, Keccak512, Reader, Sha3, Shake};
use keccak_modes::{Sha3_224, Sha3_256, Sha3_384, Sha3_512, Shake128, Shake256};

use crate::one_shot;

/// JavaScript names an algorithm by its index here.
const ALGORITHMS: [Algorithm; 10] = [
    Algorithm::of::<Sha3_224>(),
    Algorithm::of::<Sha3_256>(),
    Algorithm::of::<Sha3_384>(),
    Algorithm::of::<Sha3_512>(),
    Algorithm::of::<Keccak224>(),
    Algorithm::of::<Keccak256>(),
    Algorithm::of::<Keccak384>(),
    Algorithm::of::<Keccak512>(),
    Algorithm::of::<Shake128>(),
    Algorithm::of::<Shake256>(),
];

struct Algorithm {
    new: fn() -> Box<dyn Function>,
    hash: fn(&[u8]) -> Output,
    hash_many: fn(&[&[u8]], &mut [u8], usize),
}

impl Algorithm {
    const fn of<F: Function + Default + 'static>() -> Self {
        Self { new: || Box::<F>::default(), hash: F::hash, hash_many: F::hash_many }
    }
}

pub(crate) fn hash(algorithm: usize, _domain: u8, message: &[u8], _custom: &[u8]) -> Output {
    (ALGORITHMS[algorithm].hash)(message)
}

pub(crate) fn hash_many(
    algorithm: usize,
    _domain: u8,
    messages: &[&[u8]],
    _custom: &[u8],
    outputs: &mut [u8],
    output_len: usize,
) {
    (ALGORITHMS[algorithm].hash_many)(messages, outputs, output_len);
}

pub(crate) struct State {
    function: Box<dyn Function>,
    count: u64,
}

impl State {
    pub(crate) fn new(algorithm: usize, _domain: u8) -> Self {
        Self { function: (ALGORITHMS[algorithm].new)(), count: 0 }
    }

    pub(crate) fn update(&mut self, input: &[u8]) {
        self.function.update(input);
        self.count += input.len() as u64;
    }

    pub(crate) fn count(&self) -> u64 {
        self.count
    }

    pub(crate) fn reset(&mut self) {
        self.function.reset();
        self.count = 0;
    }

    pub(crate) fn finalize(&self, _custom: &[u8]) -> Output {
        self.function.finalize()
    }
}

impl Clone for State {
    fn clone(&self) -> Self {
        Self { function: self.function.copy(), count: self.count }
    }
}

pub(crate) enum Output {
    /// A digest, and zeros after it. JavaScript reads it once, and whole.
    Fixed([u8; 64]),
    Endless(Reader),
}

impl Output {
    fn fixed(digest: &[u8]) -> Self {
        let mut bytes = [0; 64];
        bytes[..digest.len()].copy_from_slice(digest);
        Self::Fixed(bytes)
    }

    pub(crate) fn squeeze(&mut self, output: &mut [u8]) {
        match self {
            Self::Fixed(bytes) => output.copy_from_slice(&bytes[..output.len()]),
            Self::Endless(reader) => reader.squeeze(output),
        }
    }
}

/// What the library's types have in common. Each method calls the type's own of that name.
trait Function {
    fn hash(message: &[u8]) -> Output
    where
        Self: Sized;
    fn hash_many(messages: &[&[u8]], outputs: &mut [u8], output_len: usize)
    where
        Self: Sized;
    fn update(&mut self, input: &[u8]);
    fn reset(&mut self);
    fn finalize(&self) -> Output;
    fn copy(&self) -> Box<dyn Function>;
}

macro_rules! shared_methods {
    () => {
        fn update(&mut self, input: &[u8]) {
            Self::update(self, input);
        }

        fn reset(&mut self) {
            Self::reset(self);
        }

        fn copy(&self) -> Box<dyn Function> {
            Box::new(self.clone())
        }
    };
}

impl<const N: usize, const SUFFIX: u8> Function for Sha3<N, SUFFIX> {
    fn hash(message: &[u8]) -> Output {
        Output::fixed(Self::hash(message).as_bytes())
    }

    fn hash_many(messages: &[&[u8]], outputs: &mut [u8], _output_len: usize) {
        Self::hash_many(messages, outputs.as_chunks_mut().0);
    }

    fn finalize(&self) -> Output {
        Output::fixed(Self::finalize(self).as_bytes())
    }

    shared_methods!();
}

impl<const BITS: usize> Function for Shake<BITS> {
    fn hash(message: &[u8]) -> Output {
        Output::Endless(Self::hash(message))
    }

    fn hash_many(messages: &[&[u8]], outputs: &mut [u8], output_len: usize) {
        Self::hash_many(messages, &mut one_shot::split(outputs, output_len)[..messages.len()]);
    }

    fn finalize(&self) -> Output {
        Output::Endless(self.finalize_xof())
    }

    shared_methods!();
}

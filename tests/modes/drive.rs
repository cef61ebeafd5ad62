//! Runs a case through the libraries.

use keccak_modes::keyak::{Options, StartError, UnwrapError};
use keccak_modes::{
    Backend, CShake, Kmac, ParallelHash, Prg, Reader, Sha3, Shake, TupleHash, ketje, keyak,
};
use keccak_sponge::{Duplex, Sponge, Suffix};
use support::model::modes::Derived;

use crate::case::{Bytes, Case, PrgCall, REFUSED, Start};

/// Evaluates `$body` with the constant `$name` equal to `$value`, which is one of the options.
macro_rules! with_constant {
    ($name:ident: $kind:ty = $value:expr, [$($option:literal),+], $body:expr) => {
        match $value {
            $($option => {
                const $name: $kind = $option;
                $body
            })+
            other => panic!("{} cannot be {other}", stringify!($name)),
        }
    };
}
pub(crate) use with_constant;

/// A way to run a case, which must not change its output.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Way<'a> {
    pub(crate) backend: Backend,
    /// The lengths of the first pieces of an input or an output. The rest is one more piece.
    pub(crate) cuts: &'a [usize],
}

impl Way<'_> {
    fn feed(self, mut input: &[u8], update: &mut dyn FnMut(&[u8])) {
        for &cut in self.cuts {
            update(input.split_off(..cut.min(input.len())).unwrap());
        }
        update(input);
    }

    fn drain(self, len: usize, squeeze: &mut dyn FnMut(&mut [u8])) -> Bytes {
        let mut output = vec![0xAA; len];
        let mut rest = &mut output[..];
        for &cut in self.cuts {
            squeeze(rest.split_off_mut(..cut.min(rest.len())).unwrap());
        }
        squeeze(rest);
        output
    }

    fn read(self, len: usize, mut reader: Reader) -> Bytes {
        self.drain(len, &mut |piece| reader.squeeze(piece))
    }

    fn finish(self, derived: &Derived, xof: Reader, fixed: &dyn Fn(&mut [u8])) -> Bytes {
        if derived.is_xof {
            return self.read(derived.len, xof);
        }
        Self { cuts: &[], ..self }.drain(derived.len, &mut |output| fixed(output))
    }

    /// All the output of the case. Each hasher is first used and reset, and at the end cloned.
    pub(crate) fn run(self, case: &Case) -> Bytes {
        let backend = self.backend;
        macro_rules! fed {
            ($new:expr, $message:expr) => {{
                let mut hasher = $new;
                hasher.update(&[1; 200]).reset();
                self.feed($message, &mut |piece| _ = hasher.update(piece));
                hasher.clone()
            }};
        }
        macro_rules! finish {
            ($derived:expr, $hasher:expr) => {
                with_constant!(S: usize = $derived.strength, [128, 256], {
                    let hasher = $hasher;
                    self.finish($derived, hasher.finalize_xof(), &|out| hasher.finalize_into(out))
                })
            };
        }
        match case {
            Case::Sponge { shape, suffix, message, len } => {
                with_constant!(W: usize = shape.width, [200, 400, 800, 1600], {
                    let new = Sponge::<W>::with_backend(shape.rate / 8, shape.rounds, backend);
                    let suffix = Suffix::new(*suffix).unwrap();
                    let mut reader = fed!(new.unwrap(), message).finalize_xof(suffix);
                    self.drain(*len, &mut |piece| reader.squeeze(piece))
                })
            }
            Case::Duplex { shape, calls } => {
                with_constant!(W: usize = shape.width, [200, 400, 800, 1600], {
                    let mut duplex = Duplex::<W>::with_backend(shape.rate, shape.rounds, backend).unwrap();
                    duplex.duplexing(&[], Suffix::of::<1>(), &mut []).unwrap();
                    duplex.reset();
                    Vec::from_iter(calls.iter().flat_map(|(input, suffix, len)| {
                        let mut output = vec![0; *len];
                        let result = duplex.duplexing(input, Suffix::new(*suffix).unwrap(), &mut output);
                        result.map_or(REFUSED.to_vec(), |()| output)
                    }))
                })
            }
            Case::Prg { capacity, calls } => {
                with_constant!(S: usize = capacity / 2 + 1, [128, 256], {
                    self.generate(Prg::<S>::with_backend(&[], backend), calls)
                })
            }
            Case::Sha3 { bits, suffix, message } => {
                with_constant!(N: usize = bits / 8, [28, 32, 48, 64], {
                    with_constant!(SUFFIX: u8 = *suffix, [0x01, 0x06], {
                        let digest = fed!(Sha3::<N, SUFFIX>::with_backend(backend), message).finalize();
                        assert_eq!(digest, Sha3::<N, SUFFIX>::hash(message));
                        digest.as_bytes().to_vec()
                    })
                })
            }
            Case::CShake { strength, message, len, name, custom } => {
                with_constant!(S: usize = *strength, [128, 256], {
                    let hasher = fed!(CShake::<S>::with_backend(name, custom, backend), message);
                    let output = self.read(*len, hasher.finalize_xof());
                    if name.is_empty() && custom.is_empty() {
                        let shake = fed!(Shake::<S>::with_backend(backend), message);
                        assert_eq!(self.read(*len, shake.finalize_xof()), output);
                        assert_eq!(self.read(*len, Shake::<S>::hash(message)), output);
                    }
                    output
                })
            }
            Case::Kmac { derived, key, message } => {
                finish!(
                    derived,
                    fed!(Kmac::<S>::with_backend(key, &derived.custom, backend), message)
                )
            }
            Case::TupleHash { derived, strings } => finish!(derived, {
                let mut hasher = TupleHash::<S>::with_backend(&derived.custom, backend);
                hasher.push(b"forgotten").reset();
                strings.iter().fold(&mut hasher, |hasher, string| hasher.push(string)).clone()
            }),
            Case::ParallelHash { derived, block_size, message } => finish!(derived, {
                fed!(
                    ParallelHash::<S>::with_backend(*block_size, &derived.custom, backend).unwrap(),
                    message
                )
            }),
            Case::Session { start, messages } => converse(start, messages, backend),
        }
    }

    fn generate<const S: usize>(self, mut prg: Prg<S>, calls: &[PrgCall]) -> Bytes {
        let mut output = Vec::new();
        calls.iter().for_each(|call| match call {
            PrgCall::Feed(seed) => self.feed(seed, &mut |piece| prg.feed(piece)),
            PrgCall::Fetch(len) => output.extend(self.drain(*len, &mut |piece| prg.fetch(piece))),
            PrgCall::Forget => prg.forget(),
        });
        output
    }
}

/// The two ends take turns to wrap, and the other must get the plaintext back.
fn converse(start: &Start, messages: &[(Bytes, Bytes)], backend: Backend) -> Bytes {
    let (first, mut output) = open(start, backend, None).unwrap();
    let mut ends = [first, open(start, backend, Some(&output)).unwrap().0];
    for (associated, plaintext) in messages {
        let mut buffer = plaintext.clone();
        let tag = ends[0].wrap(associated, &mut buffer);
        output.extend([&buffer[..], &tag].concat());
        assert_eq!(ends[1].unwrap(associated, &mut buffer, &tag), Ok(()));
        assert_eq!(&buffer, plaintext);
        ends.reverse();
    }
    output
}

pub(crate) trait Session {
    fn wrap(&mut self, associated: &[u8], buffer: &mut [u8]) -> [u8; 16];
    fn unwrap(
        &mut self,
        associated: &[u8],
        buffer: &mut [u8],
        tag: &[u8],
    ) -> Result<(), UnwrapError>;
}

macro_rules! sessions {
    ($($ketje:literal: $Ketje:ident),+; $($keyak:literal: $Keyak:ident),+) => {
        sessions!($(ketje::$Ketje,)+ $(keyak::$Keyak,)+);

        /// Starts a session. If it has a start tag, this checks `their_tag`, or else gives one.
        pub(crate) fn open(
            start: &Start,
            backend: Backend,
            their_tag: Option<&[u8]>,
        ) -> Result<(Box<dyn Session>, Bytes), StartError> {
            let Start { key, nonce, .. } = start;
            let options = Options::new().forget(start.forget).backend(backend);
            Ok(match (start.instance, start.has_tag, their_tag) {
                $(($ketje, ..) => (Box::new(ketje::$Ketje::with_backend(key, nonce, backend)?), vec![]),)+
                $(
                    ($keyak, false, _) => (Box::new(keyak::$Keyak::with_options(key, nonce, options)?), vec![]),
                    ($keyak, true, Some(tag)) => {
                        (Box::new(keyak::$Keyak::verify_start_tag(key, nonce, options, tag)?), vec![])
                    }
                    ($keyak, true, None) => {
                        let (session, tag) = keyak::$Keyak::with_start_tag(key, nonce, options)?;
                        (Box::new(session), tag.to_vec())
                    }
                )+
                (other, ..) => panic!("there is no instance {other}"),
            })
        }
    };
    ($($session:ty,)+) => {$(
        impl Session for $session {
            fn wrap(&mut self, associated: &[u8], buffer: &mut [u8]) -> [u8; 16] {
                self.wrap(associated, buffer)
            }

            fn unwrap(&mut self, associated: &[u8], buffer: &mut [u8], tag: &[u8]) -> Result<(), UnwrapError> {
                self.unwrap(associated, buffer, tag)
            }
        }
    )+};
}

sessions!(
    "Jr": KetjeJr, "Sr": KetjeSr, "Minor": KetjeMinor, "Major": KetjeMajor;
    "River": RiverKeyak, "Lake": LakeKeyak, "Sea": SeaKeyak, "Ocean": OceanKeyak, "Lunar": LunarKeyak
);

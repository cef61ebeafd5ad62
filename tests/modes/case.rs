//! One use of one function, and what the naive model makes of it.

use support::model::ciphers::{Ketje, Keyak};
use support::model::modes::{self, Derived, Duplex, Prg, Shape};

pub(crate) type Bytes = Vec<u8>;

#[derive(Clone, Debug)]
pub(crate) enum Case {
    Sponge {
        shape: Shape,
        suffix: u8,
        message: Bytes,
        len: usize,
    },
    /// Each call has an input, a suffix and a length of output.
    Duplex {
        shape: Shape,
        calls: Vec<(Bytes, u8, usize)>,
    },
    Prg {
        capacity: usize,
        calls: Vec<PrgCall>,
    },
    /// SHA-3 or Keccak, by the suffix.
    Sha3 {
        bits: usize,
        suffix: u8,
        message: Bytes,
    },
    CShake {
        strength: usize,
        message: Bytes,
        len: usize,
        name: Bytes,
        custom: Bytes,
    },
    Kmac {
        derived: Derived,
        key: Bytes,
        message: Bytes,
    },
    TupleHash {
        derived: Derived,
        strings: Vec<Bytes>,
    },
    ParallelHash {
        derived: Derived,
        block_size: usize,
        message: Bytes,
    },
    /// Each message has associated data and plaintext.
    Session {
        start: Start,
        messages: Vec<(Bytes, Bytes)>,
    },
}

#[derive(Clone, Debug)]
pub(crate) enum PrgCall {
    Feed(Bytes),
    Fetch(usize),
    Forget,
}

pub(crate) const KETJE: [&str; 4] = ["Jr", "Sr", "Minor", "Major"];
pub(crate) const KEYAK: [&str; 5] = ["River", "Lake", "Sea", "Ocean", "Lunar"];

/// How a session of Ketje or Keyak starts. Only Keyak has the two flags.
#[derive(Clone, Debug)]
pub(crate) struct Start {
    pub(crate) instance: &'static str,
    pub(crate) key: Bytes,
    pub(crate) nonce: Bytes,
    pub(crate) forget: bool,
    pub(crate) has_tag: bool,
}

impl Start {
    pub(crate) fn plain(instance: &'static str, key: Bytes, nonce: Bytes) -> Self {
        Self { instance, key, nonce, forget: false, has_tag: false }
    }
}

impl Case {
    /// All the output of the case, in order.
    pub(crate) fn model(&self) -> Bytes {
        match self {
            Self::Sponge { shape, suffix, message, len } => {
                modes::sponge(*shape, message, *suffix, *len)
            }
            Self::Duplex { shape, calls } => {
                let mut duplex = Duplex::new(*shape);
                let outputs =
                    calls.iter().map(|(input, suffix, len)| duplex.duplexing(input, *suffix, *len));
                outputs.flat_map(|output| output.unwrap_or(REFUSED.to_vec())).collect()
            }
            Self::Prg { capacity, calls } => {
                let (mut prg, mut output) = (Prg::new(*capacity), Vec::new());
                calls.iter().for_each(|call| match call {
                    PrgCall::Feed(seed) => prg.feed(seed),
                    PrgCall::Fetch(len) => output.extend(prg.fetch(*len)),
                    PrgCall::Forget => prg.forget(),
                });
                output
            }
            Self::Sha3 { bits, suffix, message } => {
                modes::keccak(*bits, message, *suffix, bits / 8)
            }
            Self::CShake { strength, message, len, name, custom } => {
                modes::cshake(*strength, message, *len, name, custom)
            }
            Self::Kmac { derived, key, message } => derived.kmac(key, message),
            Self::TupleHash { derived, strings } => derived.tuple_hash(strings),
            Self::ParallelHash { derived, block_size, message } => {
                derived.parallel_hash(*block_size, message)
            }
            Self::Session { start, messages } if KETJE.contains(&start.instance) => {
                let mut ketje = Ketje::new(start.instance, &start.key, &start.nonce);
                messages
                    .iter()
                    .flat_map(|(associated, text)| ketje.wrap(associated, text))
                    .collect()
            }
            Self::Session { start: Start { instance, key, nonce, forget, has_tag }, messages } => {
                let (mut keyak, mut output) = Keyak::new(instance, key, nonce, *forget, *has_tag);
                output.extend(
                    messages
                        .iter()
                        .flat_map(|(associated, text)| keyak.wrap(associated, text, *forget)),
                );
                output
            }
        }
    }
}

/// Stands for the output of a duplexing call that does not fit.
pub(crate) const REFUSED: &[u8] = b"refused";

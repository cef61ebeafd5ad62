//! Every row of modes.tsv, on every back end that the CPU has.
//!
//! A row has a function, its arguments in the order that [`parse`] takes them, and the output: as
//! hex, or as its KT128 digest if it is over 64 bytes. An independent Python model computed them.

use std::iter::Peekable;
use std::str::Split;

use support::model::modes::{Derived, Shape};

use crate::case::{Bytes, Case, KETJE, KEYAK, PrgCall, Start};
use crate::drive::Way;

struct Arguments(Peekable<Split<'static, char>>);

impl Arguments {
    fn word(&mut self) -> &'static str {
        self.0.next().expect("another argument")
    }

    fn number(&mut self) -> usize {
        self.word().parse().unwrap()
    }

    fn suffix(&mut self) -> u8 {
        u8::from_str_radix(self.word().strip_prefix("0x").unwrap(), 16).unwrap()
    }

    fn bytes(&mut self) -> Bytes {
        support::spelled(self.word())
    }

    /// The table gives the width in bytes, and the rate in units of `rate_unit` bits.
    fn shape(&mut self, rate_unit: usize) -> Shape {
        Shape { width: 8 * self.number(), rate: rate_unit * self.number(), rounds: self.number() }
    }

    fn derived(&mut self) -> Derived {
        let (strength, is_xof, len) = (self.number(), self.number() == 1, self.number());
        Derived { strength, is_xof, len, custom: self.bytes() }
    }

    fn prg_call(&mut self) -> PrgCall {
        let word = self.word();
        match word.parse() {
            Ok(0) => PrgCall::Forget,
            Ok(len) => PrgCall::Fetch(len),
            Err(_) => PrgCall::Feed(support::spelled(word)),
        }
    }

    fn rest<T>(&mut self, item: fn(&mut Self) -> T) -> Vec<T> {
        std::iter::from_fn(|| self.0.peek().is_some().then(|| item(self))).collect()
    }
}

fn parse(function: &str, a: &mut Arguments) -> Case {
    match function {
        "sponge" => Case::Sponge {
            shape: a.shape(8),
            suffix: a.suffix(),
            message: a.bytes(),
            len: a.number(),
        },
        "duplex" => Case::Duplex {
            shape: a.shape(1),
            calls: a.rest(|a| (a.bytes(), a.suffix(), a.number())),
        },
        "prg" => Case::Prg { capacity: a.number(), calls: a.rest(Arguments::prg_call) },
        "sha3" => Case::Sha3 { bits: a.number(), suffix: 0x06, message: a.bytes() },
        "keccak" => Case::Sha3 { bits: a.number(), suffix: 0x01, message: a.bytes() },
        "cshake" => {
            let (strength, message, len) = (a.number(), a.bytes(), a.number());
            let mut strings = a.rest(Arguments::bytes).into_iter();
            let [name, custom] = [(); 2].map(|()| strings.next().unwrap_or_default());
            Case::CShake { strength, message, len, name, custom }
        }
        "kmac" => Case::Kmac { derived: a.derived(), key: a.bytes(), message: a.bytes() },
        "tuplehash" => Case::TupleHash { derived: a.derived(), strings: a.rest(Arguments::bytes) },
        "parallelhash" => {
            Case::ParallelHash { derived: a.derived(), block_size: a.number(), message: a.bytes() }
        }
        "ketje" | "keyak" => {
            let instance = a.word();
            assert!(KETJE.contains(&instance) || KEYAK.contains(&instance));
            let [forget, has_tag] = [(); 2].map(|()| function == "keyak" && a.number() == 1);
            let start = Start { instance, forget, has_tag, key: a.bytes(), nonce: a.bytes() };
            Case::Session { start, messages: a.rest(|a| (a.bytes(), a.bytes())) }
        }
        _ => panic!("there is no function {function}"),
    }
}

fn check_all(run: &dyn Fn(&Case) -> Bytes) {
    let rows = Vec::from_iter(include_str!("../support/modes.tsv").lines().skip(1));
    assert_eq!(rows.len(), 165);
    for row in rows {
        let [function, arguments, expected] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("a row has three cells: {row}");
        };
        let mut arguments = Arguments(arguments.split(' ').peekable());
        let output = run(&parse(function, &mut arguments));
        assert_eq!(arguments.0.next(), None, "{row}");
        let found = match output.len() {
            ..=64 => format!("hex:{}", hex::encode(output)),
            _ => format!("kt128:{}", kangarootwelve::kt128(&output)),
        };
        assert_eq!(found, expected, "{row}");
    }
}

fn check_on_every_back_end(cuts: &[usize]) {
    for backend in support::backends() {
        println!("back end: {}", backend.name());
        check_all(&|case| Way { backend, cuts }.run(case));
    }
}

#[test]
fn at_once() {
    check_on_every_back_end(&[]);
}

#[test]
fn sliced() {
    check_on_every_back_end(&[1, 0, 7, 64, 100, 3, 1000, 9000]);
}

#[test]
fn the_model_agrees() {
    check_all(&Case::model);
}

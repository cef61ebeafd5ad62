//! Every row of modes.tsv, without an allocator. tests/modes/vectors.rs describes the table.

#![no_std]
#![no_main]

mod harness;
mod pattern;

use core::iter::Peekable;
use core::str::Split;

use cortex_m_semihosting::{debug, hprintln};
use kangarootwelve::Kt128;
use keccak_modes::ketje::{KetjeJr, KetjeMajor, KetjeMinor, KetjeSr};
use keccak_modes::keyak::{LakeKeyak, LunarKeyak, OceanKeyak, Options, RiverKeyak, SeaKeyak};
use keccak_modes::{CShake, Kmac, ParallelHash, Prg, Sha3, TupleHash};
use keccak_sponge::{Duplex, Sponge, Suffix};

static PATTERN: [u8; 24_577] = pattern::pattern();

#[cortex_m_rt::entry]
fn main() -> ! {
    let passed = include_str!("../../tests/support/modes.tsv").lines().skip(1).map(check).count();
    assert_eq!(passed, 165);
    hprintln!("{} vectors of the other modes passed", passed);
    harness::exit(debug::EXIT_SUCCESS)
}

fn check(line: &'static str) {
    let mut cells = line.split('\t');
    let [function, arguments, expected] = core::array::from_fn(|_| cells.next().unwrap());
    let mut row = Row { arguments: arguments.split(' ').peekable(), output: Kt128::new() };
    row.run(function);

    // There is no room to keep the output, so a short one is compared by its digest too.
    let (form, digits) = expected.split_once(':').unwrap();
    let expected = Bytes::hex(digits);
    let is_right = match form {
        "hex" => row.output.finalize() == kangarootwelve::kt128(&expected),
        _ => row.output.finalize() == *expected,
    };
    assert!(is_right, "wrong output: {line}");
}

enum Bytes {
    Pattern(usize),
    Literal([u8; 64], usize),
}

impl Bytes {
    fn hex(digits: &str) -> Self {
        let (mut bytes, len) = ([0; 64], digits.len() / 2);
        hex::decode_to_slice(digits, &mut bytes[..len]).unwrap();
        Self::Literal(bytes, len)
    }
}

impl core::ops::Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match self {
            Self::Pattern(len) => &PATTERN[..*len],
            Self::Literal(bytes, len) => &bytes[..*len],
        }
    }
}

struct Row {
    arguments: Peekable<Split<'static, char>>,
    output: Kt128,
}

impl Row {
    fn word(&mut self) -> &'static str {
        self.arguments.next().unwrap()
    }

    fn has_more(&mut self) -> bool {
        self.arguments.peek().is_some()
    }

    fn number(&mut self) -> usize {
        self.word().parse().unwrap()
    }

    fn suffix(&mut self) -> Suffix {
        Suffix::new(u8::from_str_radix(&self.word()[2..], 16).unwrap()).unwrap()
    }

    /// A string that the row leaves out is empty.
    fn bytes(&mut self) -> Bytes {
        match self.arguments.next().and_then(|word| word.split_once(':')) {
            Some(("ptn", len)) => Bytes::Pattern(len.parse().unwrap()),
            Some((_, digits)) => Bytes::hex(digits),
            None => Bytes::Pattern(0),
        }
    }

    #[inline(never)]
    fn emit(&mut self, len: usize, fill: &mut dyn FnMut(&mut [u8])) {
        let buffer = &mut [0; 4200][..len];
        fill(buffer);
        self.output.update(buffer);
    }

    fn run(&mut self, function: &str) {
        match (function, self.word()) {
            ("sponge" | "duplex", "25") => self.construction::<200>(function),
            ("sponge" | "duplex", "50") => self.construction::<400>(function),
            ("sponge" | "duplex", "100") => self.construction::<800>(function),
            ("sponge" | "duplex", "200") => self.construction::<1600>(function),
            ("sha3" | "keccak", "224") => self.digest::<28>(function),
            ("sha3" | "keccak", "256") => self.digest::<32>(function),
            ("sha3" | "keccak", "384") => self.digest::<48>(function),
            ("sha3" | "keccak", "512") => self.digest::<64>(function),
            ("prg", "254") => self.prg::<128>(),
            ("prg", "510") => self.prg::<256>(),
            ("ketje" | "keyak", instance) => self.session(instance),
            (_, "128") => self.sp_800_185::<128>(function),
            (_, "256") => self.sp_800_185::<256>(function),
            _ => panic!("unknown function {function}"),
        }
    }

    #[inline(never)]
    fn construction<const WIDTH: usize>(&mut self, function: &str) {
        let (rate, rounds) = (self.number(), self.number());
        if function == "sponge" {
            let (suffix, message, len) = (self.suffix(), self.bytes(), self.number());
            let mut reader =
                Sponge::<WIDTH>::new(rate, rounds).unwrap().update(&message).finalize_xof(suffix);
            return self.emit(len, &mut |output| reader.squeeze(output));
        }
        let mut duplex = Duplex::<WIDTH>::new(rate, rounds).unwrap();
        while self.has_more() {
            let (input, suffix, len) = (self.bytes(), self.suffix(), self.number());
            self.emit(len, &mut |output| duplex.duplexing(&input, suffix, output).unwrap());
        }
    }

    #[inline(never)]
    fn digest<const N: usize>(&mut self, function: &str) {
        let hash = if function == "sha3" { Sha3::<N>::hash } else { Sha3::<N, 0x01>::hash };
        let digest = hash(&self.bytes());
        self.output.update(digest.as_bytes());
    }

    #[inline(never)]
    fn prg<const STRENGTH: usize>(&mut self) {
        let mut prg = Prg::<STRENGTH>::new(&[]);
        while self.has_more() {
            match self.arguments.next_if(|word| word.parse::<usize>().is_ok()) {
                None => prg.feed(&self.bytes()),
                Some("0") => prg.forget(),
                Some(len) => self.emit(len.parse().unwrap(), &mut |output| prg.fetch(output)),
            }
        }
    }

    #[inline(never)]
    fn sp_800_185<const STRENGTH: usize>(&mut self, function: &str) {
        if function == "cshake" {
            let (message, len) = (self.bytes(), self.number());
            let mut reader = CShake::<STRENGTH>::new(&self.bytes(), &self.bytes())
                .update(&message)
                .finalize_xof();
            return self.emit(len, &mut |output| reader.squeeze(output));
        }
        let (is_xof, len, custom) = (self.number() == 1, self.number(), self.bytes());
        macro_rules! finish {
            ($new:expr, $absorb:ident) => {{
                let mut hasher = $new;
                while self.has_more() {
                    hasher.$absorb(&self.bytes());
                }
                self.emit(len, &mut |output| {
                    if is_xof {
                        hasher.finalize_xof().squeeze(output)
                    } else {
                        hasher.finalize_into(output)
                    }
                })
            }};
        }
        match function {
            "kmac" => finish!(Kmac::<STRENGTH>::new(&self.bytes(), &custom), update),
            "tuplehash" => finish!(TupleHash::<STRENGTH>::new(&custom), push),
            _ => finish!(ParallelHash::<STRENGTH>::new(self.number(), &custom).unwrap(), update),
        }
    }

    fn session(&mut self, instance: &str) {
        macro_rules! ketje {
            ($session:ty) => {
                |row| {
                    let mut session = <$session>::new(&row.bytes(), &row.bytes()).unwrap();
                    row.messages(&mut |associated, buffer| session.wrap(associated, buffer));
                }
            };
        }
        macro_rules! keyak {
            ($session:ty) => {
                |row| {
                    let (options, has_tag) =
                        (Options::new().forget(row.number() == 1), row.number() == 1);
                    let (key, nonce) = (row.bytes(), row.bytes());
                    let mut session = row.start(
                        has_tag,
                        || <$session>::with_options(&key, &nonce, options).unwrap(),
                        || <$session>::with_start_tag(&key, &nonce, options).unwrap(),
                    );
                    row.messages(&mut |associated, buffer| session.wrap(associated, buffer));
                }
            };
        }
        // Each gets a frame of its own: the smaller board has 16 KiB of memory.
        let run: fn(&mut Self) = match instance {
            "Jr" => ketje!(KetjeJr),
            "Sr" => ketje!(KetjeSr),
            "Minor" => ketje!(KetjeMinor),
            "Major" => ketje!(KetjeMajor),
            "River" => keyak!(RiverKeyak),
            "Lake" => keyak!(LakeKeyak),
            "Sea" => keyak!(SeaKeyak),
            "Ocean" => keyak!(OceanKeyak),
            _ => keyak!(LunarKeyak),
        };
        run(self);
    }

    #[inline(never)]
    fn start<S>(
        &mut self,
        has_tag: bool,
        plain: impl Fn() -> S,
        tagged: impl Fn() -> (S, [u8; 16]),
    ) -> S {
        if !has_tag {
            return plain();
        }
        let (session, tag) = tagged();
        self.output.update(&tag);
        session
    }

    fn messages(&mut self, wrap: &mut Wrap) {
        while self.has_more() {
            let (associated, plaintext) = (self.bytes(), self.bytes());
            self.emit(plaintext.len() + 16, &mut |output| {
                let (buffer, tag) = output.split_at_mut(plaintext.len());
                buffer.copy_from_slice(&plaintext);
                tag.copy_from_slice(&wrap(&associated, buffer));
            });
        }
    }
}

type Wrap<'a> = dyn FnMut(&[u8], &mut [u8]) -> [u8; 16] + 'a;

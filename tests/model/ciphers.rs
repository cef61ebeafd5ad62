//! Encryption with Ketje v2 and Keyak v2, in the layers that their submissions define.

use std::collections::VecDeque;

use crate::modes::{Bits, keccak_p, padded, to_bits, to_bytes, xor};

fn keypack(key: &[u8], len: usize) -> Vec<u8> {
    let mut pack = [&[len as u8], key, &[1]].concat();
    pack.resize(len, 0);
    pack
}

/// A session of Ketje: MonkeyWrap on MonkeyDuplex.
#[derive(Debug)]
pub struct Ketje {
    state: Bits,
    rho: usize,
    /// ℓ, the bits of each tag.
    pub tag_bits: usize,
}

impl Ketje {
    /// Starts the instance `Jr`, `Sr`, `Minor` or `Major`.
    pub fn new(instance: &str, key: &[u8], nonce: &[u8]) -> Self {
        let (width, rho) = match instance {
            "Jr" => (200, 16),
            "Sr" => (400, 32),
            "Minor" => (800, 128),
            _ => (1600, 256),
        };
        let state = padded(to_bits(&[&keypack(key, key.len() + 2), nonce].concat()), width);
        assert_eq!(state.len(), width);
        let mut ketje = Self { state, rho, tag_bits: 128 };
        ketje.twisted(12);
        ketje
    }

    fn pi(&mut self) {
        let lanes: Vec<_> = self.state.chunks(self.state.len() / 25).collect();
        let moved = (0..25).map(|i| (i % 5, i / 5)).map(|(x, y)| lanes[(x + 3 * y) % 5 + 5 * x]);
        self.state = Vec::from_iter(moved).concat();
    }

    fn twisted(&mut self, rounds: usize) {
        // π has order 24.
        (0..23).for_each(|_| self.pi());
        keccak_p(&mut self.state, rounds);
        self.pi();
    }

    fn step(&mut self, block: &[bool], frame: &[bool], rounds: usize) -> Bits {
        xor(&mut self.state, &padded([block, frame].concat(), self.rho + 4));
        self.twisted(rounds);
        self.state[..self.rho].to_vec()
    }

    /// The ciphertext, and then the tag.
    pub fn wrap(&mut self, associated: &[u8], plaintext: &[u8]) -> Vec<u8> {
        let (mut a, mut b) = (to_bits(associated), to_bits(plaintext));
        while a.len() > self.rho {
            self.step(&Vec::from_iter(a.drain(..self.rho)), &[false, false], 1);
        }
        let (mut z, mut c) = (self.step(&a, &[false, true], 1), Bits::new());
        loop {
            let block = Vec::from_iter(b.drain(..b.len().min(self.rho)));
            c.extend(block.iter().zip(&z).map(|(bit, stream)| bit ^ stream));
            if b.is_empty() {
                z = self.step(&block, &[true, false], 6);
                break;
            }
            z = self.step(&block, &[true, true], 1);
        }
        while z.len() < self.tag_bits {
            z.extend(self.step(&[], &[false], 1));
        }
        to_bytes(&[&c, &z[..self.tag_bits]].concat())
    }
}

type Stream = VecDeque<u8>;

#[derive(Clone, Debug)]
struct Piston {
    s: Vec<u8>,
    rs: usize,
    ra: usize,
    /// How much output has gone into a tag.
    et: usize,
}

impl Piston {
    fn crypt(&mut self, input: &mut Stream, output: &mut Vec<u8>) {
        let mut omega = self.et;
        while omega < self.rs
            && let Some(byte) = input.pop_front()
        {
            self.s[omega] ^= byte;
            output.push(self.s[omega]);
            omega += 1;
        }
        self.s[self.ra + 1] ^= omega as u8;
    }

    fn inject(&mut self, input: &mut Stream, is_crypting: bool) {
        let mut omega = if is_crypting { self.rs } else { 0 };
        self.s[self.ra + 2] ^= omega as u8;
        while omega < self.ra
            && let Some(byte) = input.pop_front()
        {
            self.s[omega] ^= byte;
            omega += 1;
        }
        self.s[self.ra + 3] ^= omega as u8;
    }

    /// With a length, this ends a message and gives that much tag.
    fn spark(&mut self, tag_len: Option<usize>) -> Vec<u8> {
        self.s[self.ra] ^= tag_len.map_or(0, |len| if len == 0 { 255 } else { len as u8 });
        let mut bits = to_bits(&self.s);
        keccak_p(&mut bits, 12);
        (self.s, self.et) = (to_bytes(&bits), tag_len.unwrap_or(0));
        self.s[..self.et].to_vec()
    }
}

/// A session of Keyak: the Motorist on its pistons.
#[derive(Debug)]
pub struct Keyak(Vec<Piston>);

impl Keyak {
    /// Starts the instance `River`, `Lake`, `Sea`, `Ocean` or `Lunar`, and gives its start tag, which
    /// is empty unless `has_tag`.
    pub fn new(
        instance: &str,
        key: &[u8],
        nonce: &[u8],
        forget: bool,
        has_tag: bool,
    ) -> (Self, Vec<u8>) {
        let (b, count) = match instance {
            "River" => (800_usize, 1),
            "Lake" => (1600, 1),
            "Sea" => (1600, 2),
            "Ocean" => (1600, 4),
            _ => (1600, 8),
        };
        let w = b / 25;
        let (rs, ra) = (w / 8 * ((b - 256) / w), w / 8 * ((b - 32) / w));
        let mut keyak = Self(vec![Piston { s: vec![0; b / 8], rs, ra, et: 0 }; count]);
        let suv = [&keypack(key, w / 8 * (256 + 9_usize).div_ceil(w)), nonce].concat();
        keyak.inject_collective(&suv, true);
        if forget {
            keyak.make_knot();
        }
        let tag = keyak.get_tags(if has_tag { 16 } else { 0 }, 0);
        (keyak, tag)
    }

    fn spark(&mut self) {
        self.0.iter_mut().for_each(|piston| _ = piston.spark(None));
    }

    fn get_tags(&mut self, first: usize, others: usize) -> Vec<u8> {
        let lengths = std::iter::once(first).chain(std::iter::repeat(others));
        self.0.iter_mut().zip(lengths).flat_map(|(piston, len)| piston.spark(Some(len))).collect()
    }

    fn inject_collective(&mut self, x: &[u8], diversify: bool) {
        let count = self.0.len() as u8;
        let ending = |index| if diversify { vec![count, index] } else { vec![] };
        let mut streams =
            Vec::from_iter((0..count).map(|i| Stream::from([x, &ending(i)].concat())));
        while !streams[0].is_empty() {
            self.0.iter_mut().zip(&mut streams).for_each(|(piston, x)| piston.inject(x, false));
            if !streams[0].is_empty() {
                self.spark();
            }
        }
    }

    fn make_knot(&mut self) {
        let chaining_values = self.get_tags(32, 32);
        self.inject_collective(&chaining_values, false);
    }

    /// The ciphertext, and then the tag.
    pub fn wrap(&mut self, associated: &[u8], plaintext: &[u8], forget: bool) -> Vec<u8> {
        let (mut a, mut input) =
            (Stream::from(associated.to_vec()), Stream::from(plaintext.to_vec()));
        let mut output = Vec::new();
        loop {
            let is_crypting = !input.is_empty();
            if is_crypting {
                self.0.iter_mut().for_each(|piston| piston.crypt(&mut input, &mut output));
            }
            self.0.iter_mut().for_each(|piston| piston.inject(&mut a, is_crypting));
            if input.is_empty() && a.is_empty() {
                break;
            }
            self.spark();
        }
        if self.0.len() > 1 || forget {
            self.make_knot();
        }
        [output, self.get_tags(16, 0)].concat()
    }
}

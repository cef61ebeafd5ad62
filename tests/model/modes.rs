//! The sponge, the duplex, SP 800-185 and SpongePRG, on strings of bits as their texts have them.

use crate::permute_lanes;

/// A string of bits. In a byte, the lowest comes first.
pub(crate) type Bits = Vec<bool>;

pub(crate) fn to_bits(bytes: &[u8]) -> Bits {
    bytes.iter().flat_map(|byte| (0..8).map(move |bit| byte >> bit & 1 == 1)).collect()
}

pub(crate) fn to_bytes(bits: &[bool]) -> Vec<u8> {
    bits.chunks(8).map(|byte| number(byte) as u8).collect()
}

fn number(bits: &[bool]) -> u64 {
    bits.iter().rfold(0, |high, &bit| high << 1 | u64::from(bit))
}

/// `message`, and then the bits of a delimited suffix without its delimiter.
fn with_suffix(message: &[u8], suffix: u8) -> Bits {
    let mut bits = to_bits(&[message, &[suffix]].concat());
    while bits.pop() == Some(false) {}
    bits
}

/// Appends pad10*1.
pub(crate) fn padded(mut bits: Bits, rate: usize) -> Bits {
    bits.push(true);
    bits.resize((bits.len() + 1).next_multiple_of(rate) - 1, false);
    bits.push(true);
    bits
}

pub(crate) fn xor(state: &mut [bool], block: &[bool]) {
    assert!(block.len() <= state.len());
    state.iter_mut().zip(block).for_each(|(state, bit)| *state ^= bit);
}

/// Keccak-p, at the width that `state` has.
pub(crate) fn keccak_p(state: &mut [bool], rounds: usize) {
    let w = state.len() / 25;
    let mut lanes = std::array::from_fn(|index| number(&state[w * index..][..w]));
    match w {
        8 => permute_lanes::<8>(&mut lanes, rounds),
        16 => permute_lanes::<16>(&mut lanes, rounds),
        32 => permute_lanes::<32>(&mut lanes, rounds),
        _ => permute_lanes::<64>(&mut lanes, rounds),
    }
    for (bits, lane) in state.chunks_mut(w).zip(lanes) {
        bits.iter_mut().enumerate().for_each(|(z, bit)| *bit = lane >> z & 1 == 1);
    }
}

/// The parameters of a sponge or a duplex.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// The size of the state, in bits.
    pub width: usize,
    /// The size of a block, in bits.
    pub rate: usize,
    /// The rounds of Keccak-p.
    pub rounds: usize,
}

/// Algorithm 8 of FIPS 202, with `len` bytes of output.
pub fn sponge(shape: Shape, message: &[u8], suffix: u8, len: usize) -> Vec<u8> {
    let mut state = vec![false; shape.width];
    for block in padded(with_suffix(message, suffix), shape.rate).chunks(shape.rate) {
        xor(&mut state, block);
        keccak_p(&mut state, shape.rounds);
    }
    let mut z = state[..shape.rate].to_vec();
    while z.len() < 8 * len {
        keccak_p(&mut state, shape.rounds);
        z.extend(&state[..shape.rate]);
    }
    to_bytes(&z[..8 * len])
}

/// Keccak\[c\] of FIPS 202, for a capacity of twice `strength` bits.
pub fn keccak(strength: usize, message: &[u8], suffix: u8, len: usize) -> Vec<u8> {
    sponge(Shape { width: 1600, rate: 1600 - 2 * strength, rounds: 24 }, message, suffix, len)
}

/// A duplex object.
#[derive(Debug)]
pub struct Duplex(Shape, Bits);

impl Duplex {
    /// One with a state of zeros.
    pub fn new(shape: Shape) -> Self {
        Self(shape, vec![false; shape.width])
    }

    /// One call, if its input and output fit.
    pub fn duplexing(&mut self, input: &[u8], suffix: u8, len: usize) -> Option<Vec<u8>> {
        let Self(shape, state) = self;
        let block = padded(with_suffix(input, suffix), shape.rate);
        (block.len() == shape.rate && 8 * len <= shape.rate).then(|| {
            xor(state, &block);
            keccak_p(state, shape.rounds);
            to_bytes(&state[..8 * len])
        })
    }
}

/// SpongePRG, with its two buffers.
#[derive(Debug)]
pub struct Prg {
    duplex: Duplex,
    rho: usize,
    input: Vec<u8>,
    output: Vec<u8>,
}

impl Prg {
    /// One with this capacity in bits, and no seed.
    pub fn new(capacity: usize) -> Self {
        let shape = Shape { width: 1600, rate: 1600 - capacity, rounds: 24 };
        Self {
            duplex: Duplex::new(shape),
            rho: (shape.rate - 2) / 8,
            input: vec![],
            output: vec![],
        }
    }

    fn flush(&mut self) -> Vec<u8> {
        self.duplex.duplexing(&std::mem::take(&mut self.input), 0x01, self.rho).unwrap()
    }

    /// Takes a seed.
    pub fn feed(&mut self, seed: &[u8]) {
        for &byte in seed {
            self.input.push(byte);
            if self.input.len() == self.rho {
                self.flush();
            }
        }
        self.output.clear();
    }

    /// Gives `len` bytes.
    pub fn fetch(&mut self, len: usize) -> Vec<u8> {
        while self.output.len() < len {
            let block = self.flush();
            self.output.extend(block);
        }
        self.output.drain(..len).collect()
    }

    /// Feeds a block of output back.
    pub fn forget(&mut self) {
        let block = self.flush();
        self.feed(&block);
    }
}

fn right_encode(x: usize) -> Vec<u8> {
    if x == 0 { vec![0, 1] } else { crate::length_encode(x as u64) }
}

fn left_encode(x: usize) -> Vec<u8> {
    let mut bytes = right_encode(x);
    bytes.rotate_right(1);
    bytes
}

fn encode_string(s: &[u8]) -> Vec<u8> {
    [&left_encode(8 * s.len()), s].concat()
}

fn bytepad(x: &[u8], strength: usize) -> Vec<u8> {
    let w = (1600 - 2 * strength) / 8;
    let mut z = [&left_encode(w), x].concat();
    z.resize(z.len().next_multiple_of(w), 0);
    z
}

/// cSHAKE, with the function name `n` and the customization string `s`.
pub fn cshake(strength: usize, x: &[u8], len: usize, n: &[u8], s: &[u8]) -> Vec<u8> {
    if n.is_empty() && s.is_empty() {
        return keccak(strength, x, 0x1F, len);
    }
    let header = bytepad(&[encode_string(n), encode_string(s)].concat(), strength);
    keccak(strength, &[&header, x].concat(), 0x04, len)
}

/// The parameters that KMAC, TupleHash and ParallelHash share.
#[derive(Clone, Debug)]
pub struct Derived {
    /// 128 or 256.
    pub strength: usize,
    /// Whether the length is left unbound.
    pub is_xof: bool,
    /// The bytes of output.
    pub len: usize,
    /// The customization string.
    pub custom: Vec<u8>,
}

impl Derived {
    fn finish(&self, name: &str, mut new_x: Vec<u8>) -> Vec<u8> {
        new_x.extend(right_encode(if self.is_xof { 0 } else { 8 * self.len }));
        cshake(self.strength, &new_x, self.len, name.as_bytes(), &self.custom)
    }

    /// KMAC.
    pub fn kmac(&self, key: &[u8], x: &[u8]) -> Vec<u8> {
        self.finish("KMAC", [&bytepad(&encode_string(key), self.strength), x].concat())
    }

    /// TupleHash.
    pub fn tuple_hash(&self, x: &[Vec<u8>]) -> Vec<u8> {
        self.finish("TupleHash", x.iter().flat_map(|string| encode_string(string)).collect())
    }

    /// ParallelHash, with blocks of `b` bytes.
    pub fn parallel_hash(&self, b: usize, x: &[u8]) -> Vec<u8> {
        // The model on bytes is faster, which counts for long messages under an emulator.
        let value_len = self.strength / 4;
        let mut z = left_encode(b);
        z.extend(x.chunks(b).flat_map(|x| crate::sponge(200 - value_len, 24, x, 0x1F, value_len)));
        z.extend(right_encode(x.len().div_ceil(b)));
        self.finish("ParallelHash", z)
    }
}

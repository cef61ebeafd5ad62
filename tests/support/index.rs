//! Indexes as docs/distributed.md specifies them, made with the naive model; and forgeries of them.

use kangarootwelve::{Algorithm, kt128};

use crate::model;

/// The algorithms that have an index.
pub const TREES: [Algorithm; 3] = [Algorithm::Kt128, Algorithm::Kt256, Algorithm::M14];

/// The length of an index's header.
pub const HEADER_LEN: usize = 106;

const CHUNK: usize = 8192;

/// The index of `file`.
pub fn of(algorithm: Algorithm, file: &[u8]) -> Vec<u8> {
    let (rate, rounds) = match algorithm {
        Algorithm::Kt128 => (168, 12),
        Algorithm::Kt256 => (136, 12),
        _ => (136, 14),
    };
    let entry = |(number, chunk): (usize, &[u8])| {
        if number > 0 && chunk.len() == CHUNK {
            model::sponge(rate, rounds, chunk, 0x0B, 200 - rate)
        } else {
            chunk.to_vec()
        }
    };
    let body: Vec<u8> = file.chunks(CHUNK).enumerate().flat_map(entry).collect();
    with_body(algorithm, file.len() as u64, &body)
}

/// An index that claims this length and has this body, with right checksums.
pub fn with_body(algorithm: Algorithm, file_len: u64, body: &[u8]) -> Vec<u8> {
    let code = 3 + TREES.iter().position(|&tree| tree == algorithm).unwrap() as u8;
    let numbers = [1, 1, file_len, 0, file_len, 0, 0, 0].map(u64::to_le_bytes);
    let preamble = [&b"K12pt\x01"[..], &[HEADER_LEN as u8, 0, code, 0]].concat();
    reseal([&preamble, numbers.as_flattened(), &[0; 32], body, &[0; 32]].concat())
}

/// What lies between an index's header and its last checksum.
pub fn body(index: &[u8]) -> &[u8] {
    &index[HEADER_LEN..index.len() - 32]
}

/// Makes both checksums right again, as a forger would, as far as there is room for them.
pub fn reseal(mut index: Vec<u8>) -> Vec<u8> {
    let header_len = index.get(6..8).map(|len| u16::from_le_bytes([len[0], len[1]]).into());
    for end in header_len.into_iter().chain([index.len()]) {
        if (32..=index.len()).contains(&end) {
            let checksum = kt128(&index[..end - 32]);
            index[end - 32..end].copy_from_slice(checksum.as_bytes());
        }
    }
    index
}

/// The digest that the hasher gives, which other tests hold to the model.
pub fn digest(algorithm: Algorithm, file: &[u8], customization: &[u8]) -> Vec<u8> {
    let output = algorithm.hash(file, Default::default(), customization).unwrap();
    crate::squeeze(output, algorithm.digest_len())
}

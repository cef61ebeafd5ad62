//! `--join`: finishes the hash from its parts.

use std::io::{self, Read};

use kangarootwelve::{Algorithm, Kt, Kt128, Reader, leaves};

use super::format::{self, Body, CHECKSUM_LEN};
use super::set::Part;
use super::{Failure, Function};
use crate::input::Input;
use crate::progress::Progress;

/// Whole chaining values of either size, and more than a chunk.
const BUFFER_LEN: usize = 64 * 1024;

/// The output for the whole file. The parts are in order, and belong together.
pub(super) fn join(
    parts: &mut [Part],
    function: &Function,
    progress: &Progress,
) -> Result<Reader, Failure> {
    match parts[0].header.algorithm {
        Algorithm::Kt128 => join_as::<32, 12>(parts, function, progress),
        Algorithm::Kt256 => join_as::<64, 12>(parts, function, progress),
        Algorithm::M14 => join_as::<64, 14>(parts, function, progress),
        other => unreachable!("{other} has no parts"),
    }
}

fn join_as<const N: usize, const ROUNDS: usize>(
    parts: &mut [Part],
    function: &Function,
    progress: &Progress,
) -> Result<Reader, Failure> {
    let mut hasher = Kt::<N, ROUNDS>::new();
    for part in parts {
        absorb(&mut hasher, part, progress)
            .map_err(|error| Failure::Input(part.path.clone(), error))?;
    }
    let customization = function.customization.unwrap_or_default();
    Ok(match function.key {
        // HopMAC(K, M, C) = KT(K, KT(M, C)), so only the join needs the key.
        Some(key) => Kt::<N, ROUNDS>::hash(key, hasher.finalize_custom(customization).as_bytes()),
        None => hasher.finalize_custom_xof(customization),
    })
}

/// Appends a part's range to the message. After an error the hasher is of no use.
fn absorb<const N: usize, const ROUNDS: usize>(
    hasher: &mut Kt<N, ROUNDS>,
    part: &mut Part,
    progress: &Progress,
) -> io::Result<()> {
    let Body { head_len, leaves, tail_len } = part.header.body();
    let mut body = Checksummed::new(part)?;
    let mut values_left = leaves * N as u64;
    progress.begin_input(&part.path, Some(values_left));

    hasher.update(body.next(head_len)?);
    while values_left > 0 {
        let (offset, values) = (hasher.count(), body.next(values_left.min(BUFFER_LEN as u64))?);
        leaves::absorb(hasher, offset, values).map_err(io::Error::other)?;
        values_left -= values.len() as u64;
        progress.advance(values.len() as u64);
    }
    hasher.update(body.next(tail_len)?);
    progress.end_input();
    body.end()
}

/// A part's body, with the checksum of the part so far.
struct Checksummed {
    stream: Input,
    checksum: Kt128,
    buffer: Vec<u8>,
}

impl Checksummed {
    fn new(part: &mut Part) -> io::Result<Self> {
        let mut checksum = Kt128::new();
        checksum.update(&part.header.to_bytes());
        Ok(Self { stream: part.take_body()?, checksum, buffer: vec![0; BUFFER_LEN] })
    }

    fn next(&mut self, len: u64) -> io::Result<&[u8]> {
        let bytes = &mut self.buffer[..len as usize];
        format::read_exact(&mut self.stream, bytes)?;
        self.checksum.update(bytes);
        Ok(bytes)
    }

    fn end(mut self) -> io::Result<()> {
        let expected = self.checksum.finalize();
        if expected != *self.next(CHECKSUM_LEN as u64)? {
            return Err(format::damaged());
        }
        match self.stream.take(1).read_to_end(&mut Vec::new())? {
            0 => Ok(()),
            _ => Err(format::invalid("there is more after the part's end: give each part a file")),
        }
    }
}

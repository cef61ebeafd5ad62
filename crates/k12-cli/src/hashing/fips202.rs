//! SHA-3 and SHAKE. They are serial, so one file takes one thread.

use std::io::{self, BufReader, Write};

use keccak_modes::{Sha3, Shake128, Shake256};

use super::{Digest, Source};
use crate::algorithm::Fips202;

const READ_LEN: usize = 128 * 1024;

pub(super) fn hash(
    algorithm: Fips202,
    source: Source,
    seek: u64,
    length: u64,
) -> io::Result<Digest> {
    let output = match algorithm {
        Fips202::Sha3_224 => return sha3::<28>(source),
        Fips202::Sha3_256 => return sha3::<32>(source),
        Fips202::Sha3_384 => return sha3::<48>(source),
        Fips202::Sha3_512 => return sha3::<64>(source),
        Fips202::Shake128 => absorb(Shake128::new(), source)?.finalize_xof(),
        Fips202::Shake256 => absorb(Shake256::new(), source)?.finalize_xof(),
    };
    Ok(Digest::streamed(output, seek, length))
}

fn sha3<const N: usize>(source: Source) -> io::Result<Digest> {
    Ok(Digest::Whole(absorb(Sha3::<N>::new(), source)?.finalize().as_bytes().into()))
}

fn absorb<H: Write>(mut hasher: H, source: Source) -> io::Result<H> {
    source.feed(|reader| {
        io::copy(&mut BufReader::with_capacity(READ_LEN, reader), &mut hasher).map(drop)
    })?;
    Ok(hasher)
}

pub(super) fn hash_many(algorithm: Fips202, messages: &[&[u8]], outputs: &mut [Vec<u8>]) {
    match algorithm {
        Fips202::Sha3_224 => sha3_many::<28>(messages, outputs),
        Fips202::Sha3_256 => sha3_many::<32>(messages, outputs),
        Fips202::Sha3_384 => sha3_many::<48>(messages, outputs),
        Fips202::Sha3_512 => sha3_many::<64>(messages, outputs),
        Fips202::Shake128 => Shake128::hash_many(messages, outputs),
        Fips202::Shake256 => Shake256::hash_many(messages, outputs),
    }
}

fn sha3_many<const N: usize>(messages: &[&[u8]], outputs: &mut [Vec<u8>]) {
    let mut digests = vec![[0; N]; messages.len()];
    Sha3::<N>::hash_many(messages, &mut digests);
    outputs.iter_mut().zip(digests).for_each(|(output, digest)| output.copy_from_slice(&digest));
}

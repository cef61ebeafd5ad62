//! Calls the libraries' hasher for a function that is chosen at run time.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Write};
use std::mem;
use std::ops::ControlFlow;

use k12_list::Stamp;
use kangarootwelve::internal::{Absorb, OnProgress};
use kangarootwelve::{AnyHasher, AnyHopMac};
use keccak_modes::{Keccak256, Sha3_224, Sha3_256, Sha3_384, Sha3_512, Shake128, Shake256};

use super::{Digest, Function, Parameters, Request};
use crate::files::{Input, patiently};
use crate::report::Progress;

const FITS: &str = "the parameters were fitted to the function";

const READ_LEN: usize = 128 * 1024;

/// Hashes one input, and fails if it changes meanwhile.
pub(super) fn hash(
    parameters: &Parameters,
    request: &Request,
    source: TrackedInput,
) -> io::Result<Digest> {
    let (digest, size) = hash_message(parameters, request.function, request.length, source)?;
    // A file on FUSE or in `/proc` may end before or after the size that it states.
    Ok(digest.with_stamp(source.input.stamp().map(|stamp| Stamp { size, ..stamp })))
}

/// Gives the digest, and the count of bytes that were hashed.
pub(super) fn hash_message(
    parameters: &Parameters,
    function: Function,
    length: u64,
    source: impl Message,
) -> io::Result<(Digest, u64)> {
    let (domain, seek) = (parameters.domain.unwrap_or_default(), parameters.seek);
    macro_rules! fixed {
        ($hasher:ident) => {{
            let (hasher, count) = source.write_to($hasher::new())?;
            (Digest::new(Cursor::new(*hasher.finalize().as_bytes()), seek, length), count)
        }};
    }
    macro_rules! shake {
        ($hasher:ident) => {{
            let (hasher, count) = source.write_to($hasher::new())?;
            (Digest::new(hasher.finalize_xof(), seek, length), count)
        }};
    }
    Ok(match function {
        Function::Rfc9861(algorithm) => {
            let mut hasher = AnyHasher::with_domain(algorithm, domain).expect(FITS);
            source.give_to(hasher.absorber())?;
            let output = hasher.finalize_custom_xof(parameters.customization()).expect(FITS);
            (Digest::new(output, seek, length), hasher.count())
        }
        Function::HopMac(algorithm) => {
            let mut mac =
                AnyHopMac::new(algorithm, parameters.key.as_ref().expect(FITS)).expect(FITS);
            source.give_to(mac.absorber())?;
            let output = mac.finalize_custom_xof(parameters.customization());
            (Digest::new(output, seek, length), mac.count())
        }
        Function::Sha3_224 => fixed!(Sha3_224),
        Function::Sha3_256 => fixed!(Sha3_256),
        Function::Sha3_384 => fixed!(Sha3_384),
        Function::Sha3_512 => fixed!(Sha3_512),
        Function::Keccak256 => fixed!(Keccak256),
        Function::Shake128 => shake!(Shake128),
        Function::Shake256 => shake!(Shake256),
    })
}

/// Hashes each message into the output with its index, side by side in the SIMD vectors.
pub(super) fn hash_many(
    parameters: &Parameters,
    function: Function,
    messages: &[&[u8]],
    outputs: &mut [Vec<u8>],
) {
    let (custom, domain) = (parameters.customization(), parameters.domain.unwrap_or_default());
    match function {
        Function::Rfc9861(hash) => hash.hash_many(messages, domain, custom, outputs).expect(FITS),
        Function::HopMac(hash) => {
            let key = parameters.key.as_ref().expect(FITS);
            AnyHopMac::mac_many(hash, key, messages, custom, outputs).expect(FITS);
        }
        Function::Sha3_224 => via_arrays(outputs, |arrays| Sha3_224::hash_many(messages, arrays)),
        Function::Sha3_256 => via_arrays(outputs, |arrays| Sha3_256::hash_many(messages, arrays)),
        Function::Sha3_384 => via_arrays(outputs, |arrays| Sha3_384::hash_many(messages, arrays)),
        Function::Sha3_512 => via_arrays(outputs, |arrays| Sha3_512::hash_many(messages, arrays)),
        Function::Keccak256 => via_arrays(outputs, |arrays| Keccak256::hash_many(messages, arrays)),
        Function::Shake128 => Shake128::hash_many(messages, outputs),
        Function::Shake256 => Shake256::hash_many(messages, outputs),
    }
}

/// The functions of fixed length write only to arrays of that length.
fn via_arrays<const N: usize>(outputs: &mut [Vec<u8>], hash: impl FnOnce(&mut [[u8; N]])) {
    let mut arrays = vec![[0; N]; outputs.len()];
    hash(&mut arrays);
    outputs.iter_mut().zip(arrays).for_each(|(output, array)| output.copy_from_slice(&array));
}

/// What can be hashed: a [`TrackedInput`], or bytes in memory.
pub(super) trait Message: Read + Sized {
    fn give_to(self, hasher: &mut dyn Absorb) -> io::Result<()>;

    fn feed(self, update: impl FnOnce(Self) -> io::Result<()>) -> io::Result<()> {
        update(self)
    }

    /// Gives the hasher back, with the count of bytes that it has taken.
    fn write_to<H: Write>(self, mut hasher: H) -> io::Result<(H, u64)> {
        let mut count = 0;
        self.feed(|reader| {
            count = io::copy(&mut BufReader::with_capacity(READ_LEN, reader), &mut hasher)?;
            Ok(())
        })?;
        Ok((hasher, count))
    }
}

impl Message for &[u8] {
    fn give_to(self, hasher: &mut dyn Absorb) -> io::Result<()> {
        hasher.absorb(self);
        Ok(())
    }
}

impl Message for TrackedInput<'_> {
    fn give_to(self, hasher: &mut dyn Absorb) -> io::Result<()> {
        if self.uses_pool {
            self.feed_pool(|file, progress| hasher.absorb_file(file, progress))
        } else {
            self.feed(|mut reader| hasher.absorb_reader(&mut reader))
        }
    }

    fn feed(self, update: impl FnOnce(Self) -> io::Result<()>) -> io::Result<()> {
        let confirm_unchanged = self.input.watch();
        update(self).and_then(|()| confirm_unchanged())
    }
}

/// An input on its way to a hasher.
#[derive(Clone, Copy)]
pub(super) struct TrackedInput<'a> {
    pub(super) input: &'a Input,
    pub(super) progress: Option<&'a Progress>,
    /// Whether to share the work among the threads. Only the tree hashes can.
    pub(super) uses_pool: bool,
}

impl TrackedInput<'_> {
    /// `update` watches the file itself, and passes on the count of bytes that it has read so far.
    pub(super) fn feed_pool(
        self,
        mut update: impl FnMut(&File, OnProgress) -> io::Result<()>,
    ) -> io::Result<()> {
        patiently(|| {
            let mut counted = 0;
            update(self.input.file(), &mut |total| {
                self.advance(total - mem::replace(&mut counted, total));
                ControlFlow::Continue(())
            })
        })
    }

    fn advance(&self, len: u64) {
        if let Some(progress) = self.progress {
            progress.advance(len);
        }
    }
}

impl Read for TrackedInput<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.input.read(buffer).inspect(|&len| self.advance(len as u64))
    }
}

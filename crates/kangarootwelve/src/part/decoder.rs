//! Reads a part, front to back, and gives its entries to a hasher.
//!
//! A header may claim any length. Nothing is set aside for it: the body is read in small pieces, so a
//! false length only makes the part turn out to be cut short.

#[cfg(feature = "std")]
use std::io::{self, Read};
#[cfg(feature = "std")]
use std::vec::Vec;

use keccak_sponge::internal::{Rope, Tree as _};
use subtle::ConstantTimeEq;

use super::header::{self, PREAMBLE_LEN};
use super::malformed::Defect;
use super::{CHECKSUM_LEN, Fraction, Header, Layout, Malformed, VERSION};
use crate::index::error::{MIN_DIGEST_LEN, OpenError};
use crate::tree::{CHUNK, Tree};
use crate::{Algorithm, Backend, Kt128, Reader};

/// The most chaining values that are asked of a source at a time.
const VALUES_AT_ONCE: u64 = 2048;

/// Where a part's bytes come from.
pub trait PartSource {
    /// What reading fails with.
    type Error: From<OpenError>;

    /// The next `len` bytes, or all that are left if those are fewer.
    ///
    /// # Errors
    ///
    /// If they cannot be read.
    fn next(&mut self, len: usize) -> Result<&[u8], Self::Error>;
}

impl PartSource for &[u8] {
    type Error = OpenError;

    fn next(&mut self, len: usize) -> Result<&[u8], OpenError> {
        let bytes;
        (bytes, *self) = self.split_at(len.min(self.len()));
        Ok(bytes)
    }
}

/// A reader as a [`PartSource`]. It never reads ahead.
#[cfg(feature = "std")]
#[derive(Debug)]
pub struct Stream<R> {
    reader: R,
    buffer: Vec<u8>,
}

#[cfg(feature = "std")]
impl<R: Read> Stream<R> {
    /// Starts where `reader` stands.
    pub fn new(reader: R) -> Self {
        Self { reader, buffer: Vec::new() }
    }
}

#[cfg(feature = "std")]
impl<R: Read> PartSource for Stream<R> {
    type Error = io::Error;

    fn next(&mut self, len: usize) -> io::Result<&[u8]> {
        self.buffer.clear();
        self.reader.by_ref().take(len as u64).read_to_end(&mut self.buffer)?;
        Ok(&self.buffer)
    }
}

/// A hasher that can take chaining values in place of chunks.
pub trait Finisher {
    /// Appends the first chunk or the tail.
    fn absorb_bytes(&mut self, bytes: &[u8]);

    /// Appends whole leaves. The hasher must be at the start of one, and have the values' algorithm.
    fn absorb_leaves(&mut self, values: &[u8]);
}

impl Finisher for Tree {
    fn absorb_bytes(&mut self, bytes: &[u8]) {
        self.absorb(Rope::new([bytes]));
    }

    fn absorb_leaves(&mut self, values: &[u8]) {
        self.absorb_values(values);
    }
}

/// A part that is being read: first its header, and then its body.
#[allow(missing_debug_implementations, reason = "it would have nothing to show")]
pub struct Decoder<S> {
    source: S,
    /// It has taken all the bytes so far.
    checksum: Tree,
}

impl<S: PartSource> Decoder<S> {
    /// Reads nothing yet.
    pub fn new(source: S) -> Self {
        Self { source, checksum: Tree::new(Kt128::PARAMS, Backend::detect()) }
    }

    /// Reads the header, and nothing after it. Gives the file's name too.
    ///
    /// # Errors
    ///
    /// If the source fails, or has no sound header.
    pub fn header(&mut self) -> Result<(Header, &[u8]), S::Error> {
        let preamble = self.source.next(PREAMBLE_LEN)?;
        let (version, len) = header::read_preamble(preamble).map_err(refuse)?;
        self.checksum.absorb_bytes(preamble);
        let (fields, stored) = exactly(&mut self.source, len)?.split_at(len - CHECKSUM_LEN);
        self.checksum.absorb_bytes(fields);

        // The checksum comes first, so that damage is never mistaken for anything else.
        check_sum(&self.checksum, stored)?;
        self.checksum.absorb_bytes(stored);
        match Header::from_fields(fields) {
            _ if version > VERSION => Err(refuse(Defect::NewerVersion(version)).into()),
            Some(header) if version == VERSION => Ok(header),
            _ => Err(refuse(Defect::Inconsistent).into()),
        }
    }

    /// Reads the rest, and appends the part's range to `hasher`, which must be at its start. `progress`
    /// gets the length of each piece of the body.
    ///
    /// # Errors
    ///
    /// If the source fails, or the part is not sound to its very end. The hasher is then of no use.
    pub fn body(
        mut self,
        header: &Header,
        hasher: &mut impl Finisher,
        mut progress: impl FnMut(usize),
    ) -> Result<(), S::Error> {
        absorb_body(header, &mut self.source, hasher, |piece| {
            self.checksum.absorb_bytes(piece);
            progress(piece.len());
        })?;
        check_sum(&self.checksum, exactly(&mut self.source, CHECKSUM_LEN)?)?;
        match self.source.next(1)? {
            [] => Ok(()),
            _ => Err(refuse(Defect::TooLong).into()),
        }
    }
}

/// Gives `hasher` the entries of the header's range, and shows `inspect` each piece of them.
pub(crate) fn absorb_body<S: PartSource>(
    header: &Header,
    source: &mut S,
    hasher: &mut impl Finisher,
    mut inspect: impl FnMut(&[u8]),
) -> Result<(), S::Error> {
    let mut range = header.range();
    while !range.is_empty() {
        let left = range.end - range.start;
        let leaves = if range.start == 0 { 0 } else { (left / CHUNK).min(VALUES_AT_ONCE) };
        let covered = left.min(leaves.max(1) * CHUNK);
        let entries;
        if leaves == 0 {
            entries = exactly(source, covered as usize)?;
            hasher.absorb_bytes(entries);
        } else {
            entries = exactly(source, leaves as usize * header.algorithm.digest_len())?;
            hasher.absorb_leaves(entries);
        }
        inspect(entries);
        range.start += covered;
    }
    Ok(())
}

/// What is known of an index once it has led to the right digest.
#[derive(Clone, Copy, Debug)]
pub struct CheckedIndex {
    /// The file's chunks.
    pub layout: Layout,
    /// Where the body starts in the stored index.
    pub body_start: usize,
}

/// Reads a whole index, and checks it against a digest that the caller trusts. `admit` sees what the
/// header claims, and may refuse the index before its body is read.
///
/// The checksums only tell an accident from a lie, since a forger can make them right. What rules out
/// a forgery is that the entries are the input of the tree's final node. The file's length is bound
/// too: it decides how many chaining values that node has, and where the customization string starts.
///
/// # Errors
///
/// If the source fails, or the index is not that of a file with this digest.
pub fn check_index<S: PartSource>(
    source: S,
    algorithm: Algorithm,
    digest: &[u8],
    customization: &[u8],
    admit: impl FnOnce(Layout) -> Result<(), S::Error>,
    progress: impl FnMut(usize),
) -> Result<CheckedIndex, S::Error> {
    let mut tree = Tree::new(algorithm.tree_params().ok_or(OpenError::NoTree)?, Backend::detect());
    if digest.len() < MIN_DIGEST_LEN {
        return Err(OpenError::ShortDigest.into());
    }
    let mut decoder = Decoder::new(source);
    let (header, _name) = decoder.header()?;
    let body_start = decoder.checksum.count as usize;
    if header.fraction != Fraction::WHOLE {
        return Err(refuse(Defect::NotWhole(header.fraction)).into());
    }
    if header.algorithm != algorithm {
        return Err(
            OpenError::OtherAlgorithm { found: header.algorithm, expected: algorithm }.into()
        );
    }
    let layout = Layout { algorithm, file_len: header.file_len };
    admit(layout)?;
    decoder.body(&header, &mut tree, progress)?;
    if !starts_with(tree.output(&[], customization), digest) {
        return Err(OpenError::WrongDigest.into());
    }
    Ok(CheckedIndex { layout, body_start })
}

/// Compares in constant time, since a secret customization string makes a digest a MAC.
fn starts_with(mut output: Reader, expected: &[u8]) -> bool {
    let mut is_equal = subtle::Choice::from(1);
    for expected in expected.chunks(32) {
        let found = &mut [0; 32][..expected.len()];
        output.squeeze(found);
        is_equal &= found.ct_eq(expected);
    }
    is_equal.into()
}

#[inline]
fn check_sum(checksum: &Tree, stored: &[u8]) -> Result<(), OpenError> {
    if starts_with(checksum.output(&[], &[]), stored) {
        Ok(())
    } else {
        Err(refuse(Defect::WrongChecksum))
    }
}

fn exactly<S: PartSource>(source: &mut S, len: usize) -> Result<&[u8], S::Error> {
    let bytes = source.next(len)?;
    if bytes.len() == len { Ok(bytes) } else { Err(refuse(Defect::CutShort).into()) }
}

fn refuse(defect: Defect) -> OpenError {
    OpenError::Malformed(Malformed(defect))
}

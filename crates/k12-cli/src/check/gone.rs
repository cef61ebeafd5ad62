//! The listed files that an audit did not find, to be looked up by content.
//!
//! When a top folder is renamed, that is every file. So their lines go to a temporary file, and
//! memory holds only an index of 24 bytes for each.

use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use subtle::ConstantTimeEq;
use tempfile::SpooledTempFile;

use super::rules::Claim;
use crate::algorithm::Algorithm;
use crate::name;

/// Up to this size, the lines stay in memory too.
const SPOOL_LEN: usize = 32 << 20;

/// The start of a digest. A list's digests are at least this long, or else all of one length.
type Prefix = [u8; 16];

/// Set in an offset once a file has been found with that line's content.
const IS_FOUND: u64 = 1 << 63;

pub(super) struct Gone {
    lines: BufWriter<SpooledTempFile>,
    lines_len: u64,
    /// Each line's digest, and its offset in `lines`.
    index: Vec<(Prefix, u64)>,
    /// The algorithms that the lines use, each with its longest digest.
    functions: Vec<(Algorithm, u64)>,
}

impl Gone {
    pub(super) fn new() -> Self {
        let lines = BufWriter::new(SpooledTempFile::new(SPOOL_LEN));
        Self { lines, lines_len: 0, index: Vec::new(), functions: Vec::new() }
    }

    pub(super) fn add(&mut self, claim: &Claim) -> io::Result<()> {
        let (algorithm, length) = (claim.request.algorithm, claim.request.length);
        match self.functions.iter_mut().find(|(known, _)| *known == algorithm) {
            Some((_, longest)) => *longest = length.max(*longest),
            None => self.functions.push((algorithm, length)),
        }
        self.index.push((prefix(&claim.digest), self.lines_len));
        let name = name::to_bytes(claim.name());
        // A line is at most 1 MiB, so the lengths fit.
        let [digest_len, name_len] = [claim.digest.len(), name.len()].map(|len| len as u32);
        for part in [&digest_len.to_le_bytes()[..], &name_len.to_le_bytes(), &claim.digest, &name] {
            self.lines.write_all(part)?;
            self.lines_len += part.len() as u64;
        }
        Ok(())
    }

    /// Ends the adding, and says how a file must be hashed to be looked up.
    pub(super) fn seal(&mut self) -> io::Result<Vec<(Algorithm, u64)>> {
        self.index.sort_unstable();
        self.lines.flush().map(|()| self.functions.clone())
    }

    /// The name under which this content is listed. Of several, each is given in its turn.
    pub(super) fn find(&mut self, digest: &[u8]) -> io::Result<Option<PathBuf>> {
        let wanted = prefix(digest);
        // Lines with one digest are found in order, so those already found come first.
        let next = (self.index)
            .partition_point(|&(at, offset)| at < wanted || (at == wanted && offset >= IS_FOUND));
        let has_digest = |&place: &usize| self.index.get(place).is_some_and(|at| at.0 == wanted);
        let Some(place) = [next, next.wrapping_sub(1)].into_iter().find(has_digest) else {
            return Ok(None);
        };
        let (listed, name) = self.read(self.index[place].1 & !IS_FOUND)?;
        if !digest.get(..listed.len()).is_some_and(|start| start.ct_eq(&listed).into()) {
            return Ok(None);
        }
        self.index[place].1 |= IS_FOUND;
        Ok(Some(name))
    }

    /// The names that were never found, in the order of the lists.
    pub(super) fn into_missing(mut self) -> impl Iterator<Item = io::Result<PathBuf>> {
        let mut index = std::mem::take(&mut self.index);
        index.retain(|&(_, offset)| offset < IS_FOUND);
        index.sort_unstable_by_key(|&(_, offset)| offset);
        index.into_iter().map(move |(_, offset)| Ok(self.read(offset)?.1))
    }

    /// A line's digest and name.
    fn read(&mut self, offset: u64) -> io::Result<(Vec<u8>, PathBuf)> {
        let lines = self.lines.get_mut();
        let mut lengths = [[0; 4]; 2];
        lines.seek(SeekFrom::Start(offset))?;
        lines.read_exact(lengths.as_flattened_mut())?;
        let [digest_len, name_len] = lengths.map(|len| u32::from_le_bytes(len) as usize);
        let mut digest = vec![0; digest_len + name_len];
        lines.read_exact(&mut digest)?;
        let name = name::from_bytes(digest.split_off(digest_len));
        Ok((digest, name.ok_or(io::ErrorKind::InvalidData)?))
    }
}

fn prefix(digest: &[u8]) -> Prefix {
    std::array::from_fn(|index| digest.get(index).copied().unwrap_or(0))
}

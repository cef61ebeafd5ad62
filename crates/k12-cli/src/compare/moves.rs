//! Pairs the listed names that are gone with new files that have the same content.
//!
//! Each name is paired at most once. A file that has kept its base name has the best claim, as when
//! a folder was renamed, so it is paired as soon as the walk meets it. A file with another base name
//! must wait for the end of the walk, since a better claim may still come. To keep the walk's order,
//! the verdicts after it wait too.
//!
//! When a top folder is renamed, every name is gone. So names are spooled, and memory holds only an
//! index of 24 bytes for each.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use super::Sink;
use super::check::Claim;
use crate::files::{Accept, Key, Spool, name};
use crate::hashing::{Digest, Function, Request, Scheduler};
use crate::report::{self, Failure, Finding, Verdict};

/// A keyed hash of a function and a digest. Its key is random, so 96 bits will not collide.
type Content = [u8; 12];

/// The fields are in the order by which the index is sorted.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Gone {
    content: Content,
    /// A hash of the base name, or 0 once base names no longer matter.
    base_name: u32,
    /// Where the name is in the spool, which is also its order in the lists, plus `IS_PAIRED`.
    offset: u64,
}

const IS_PAIRED: u64 = 1 << 63;

pub(super) struct Moves {
    key: Key,
    index: Vec<Gone>,
    gone_names: Spool,
    /// The functions that the gone names' lines use, each with the lengths of its digests.
    functions: Vec<(Function, BTreeSet<u64>)>,
    /// For each verdict that waits: the file, its old name if it has one, and the contents by which
    /// it may still get one.
    waiting: Spool,
}

impl Moves {
    pub(super) fn new() -> Self {
        let (gone_names, waiting) = (Spool::new(), Spool::new());
        Self { key: Key::random(), index: Vec::new(), gone_names, functions: Vec::new(), waiting }
    }

    pub(super) fn add_gone(&mut self, Claim { name, function, digest }: &Claim) -> io::Result<()> {
        match self.functions.iter_mut().find(|(known, _)| known == function) {
            Some((_, lengths)) => _ = lengths.insert(digest.len() as u64),
            None => self.functions.push((*function, [digest.len() as u64].into())),
        }
        let (content, base_name) = (self.content(*function, digest), self.base_name(name));
        self.index.push(Gone { content, base_name, offset: self.gone_names.len() });
        self.gone_names.write_record(&[&name::to_bytes(name)])
    }

    /// Ends the adding, and says how to hash a new file. If nothing is gone, none need be read.
    pub(super) fn start_pairing(&mut self) -> impl Fn(&Path) -> Option<Request> + use<> {
        self.index.sort_unstable();
        let first = self.functions.first().cloned();
        move |path| first.as_ref().map(|(function, lengths)| request(path, *function, lengths))
    }

    /// Takes a new file, which has been hashed as `start_pairing` said.
    pub(super) fn pair(
        &mut self,
        Request { path, .. }: Request,
        digest: Digest,
        scheduler: &Scheduler,
        sink: Sink,
    ) -> Result<(), Failure> {
        let (mut contents, mut hashed_ahead) = (Vec::new(), Some(digest));
        for (function, lengths) in &self.functions {
            let hash = || scheduler.hash(&request(&path, *function, lengths));
            let digest = match hashed_ahead.take().map_or_else(hash, Ok) {
                Ok(digest) => digest.into_vec(),
                Err(error) => return sink(Finding::File(&path, Verdict::New(Some(error)))),
            };
            contents.extend(
                lengths.iter().map(|&len| self.content(*function, &digest[..len as usize])),
            );
        }
        let old_name = self.take_name(&contents, self.base_name(&path)).map_err(failed)?;
        contents.retain(|content| {
            old_name.is_none()
                && self.index.binary_search_by_key(content, |gone| gone.content).is_ok()
        });
        // All empty files are alike, so content alone does not show that one has moved.
        if !contents.is_empty() && path.metadata().is_ok_and(|file| file.len() == 0) {
            contents.clear();
        }
        if contents.is_empty() && self.waiting.len() == 0 {
            return sink(Finding::File(&path, verdict(old_name)));
        }
        let record =
            [&name::to_bytes(&path), &old_name.unwrap_or_default()[..], contents.as_flattened()];
        self.waiting.write_record(&record).map_err(failed)
    }

    /// Gives the verdicts that have waited, and then the names that are missing, in the lists' order.
    pub(super) fn finish(mut self, sink: Sink) -> Result<(), Failure> {
        self.index.retain(|gone| gone.offset < IS_PAIRED);
        self.index.iter_mut().for_each(|gone| gone.base_name = 0);
        self.index.sort_unstable();
        let mut offset = 0;
        while offset < self.waiting.len() {
            let [path, old_name, contents] =
                self.waiting.read_record(&mut offset).map_err(failed)?;
            let old_name = match old_name.is_empty() {
                true => self.take_name(contents.as_chunks().0, 0).map_err(failed)?,
                false => Some(old_name),
            };
            sink(Finding::File(&name::from_bytes_lossy(&path), verdict(old_name)))?;
        }

        self.index.retain(|gone| gone.offset < IS_PAIRED);
        self.index.sort_unstable_by_key(|gone| gone.offset);
        for Gone { mut offset, .. } in self.index {
            let [name] = self.gone_names.read_record(&mut offset).map_err(failed)?;
            sink(Finding::File(&name::from_bytes_lossy(&name), Verdict::missing()))?;
        }
        Ok(())
    }

    /// Pairs the first name that is not yet paired, and that has one of the contents and the base name.
    fn take_name(&mut self, contents: &[Content], base_name: u32) -> io::Result<Option<Vec<u8>>> {
        for &content in contents {
            // Equal entries are paired in order, so the paired ones among them all come first.
            let compare = |gone: &Gone| (gone.content, gone.base_name).cmp(&(content, base_name));
            let next = self.index.partition_point(|gone| {
                compare(gone).is_lt() || (compare(gone).is_eq() && gone.offset >= IS_PAIRED)
            });
            if let Some(gone) = self.index.get_mut(next).filter(|gone| compare(gone).is_eq()) {
                let [name] = self.gone_names.read_record(&mut { gone.offset })?;
                gone.offset |= IS_PAIRED;
                return Ok(Some(name));
            }
        }
        Ok(None)
    }

    fn content(&self, function: Function, digest: &[u8]) -> Content {
        let Key(low, high) = self.key.join(function.tag().as_bytes()).join(digest);
        let bytes = [low.to_le_bytes(), high.to_le_bytes()];
        *bytes.as_flattened().first_chunk().expect("a key is longer")
    }

    fn base_name(&self, path: &Path) -> u32 {
        // A list from Windows may part folders with backslashes.
        let bytes = name::to_bytes(path);
        let base_name = bytes.rsplit(|byte| b"/\\".contains(byte)).next().unwrap_or_default();
        self.key.join(base_name).0 as u32
    }
}

/// A shorter digest is a prefix of a longer one, so the longest serves for all.
fn request(path: &Path, function: Function, lengths: &BTreeSet<u64>) -> Request {
    let length = *lengths.last().expect("a function comes with a length");
    Request { path: PathBuf::from(path), accept: Accept::RegularFile, function, length }
}

fn verdict(old_name: Option<Vec<u8>>) -> Verdict {
    old_name.map_or(Verdict::New(None), |name| Verdict::MovedFrom(name::from_bytes_lossy(&name)))
}

/// For the spools' errors, which say that they are a temporary file's.
pub(super) fn failed(error: io::Error) -> Failure {
    Failure::Other(report::cause(&error))
}

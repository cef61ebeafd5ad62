//! Pairs the listed names that are gone with new files that have the same content.
//!
//! Each name is paired at most once. A file that has kept its base name has the best claim, as when
//! a folder was renamed, so it is paired as soon as the walk meets it. A file with another base name
//! must wait for the end of the walk, since a better claim may still come. To keep the walk's order,
//! the verdicts after it wait too.
//!
//! When a top folder is renamed, every name is gone. So names are spooled, and memory holds only an
//! index of them.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use super::OnFinding;
use super::check::Claim;
use super::gone::{Content, GoneIndex, base_name};
use crate::files::{Accept, Link, Spool, is_a_directory, name};
use crate::hashing::{Digest, Function, Request, Scheduler};
use crate::report::{self, Failure, Finding, Verdict};

pub(super) struct Moves {
    /// It knows each name by its place in the spool.
    index: GoneIndex,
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
        Self { index: GoneIndex::new(), gone_names, functions: Vec::new(), waiting }
    }

    pub(super) fn add_gone(&mut self, Claim { name, function, digest }: &Claim) -> io::Result<()> {
        match self.functions.iter_mut().find(|(known, _)| known == function) {
            Some((_, lengths)) => _ = lengths.insert(digest.len() as u64),
            None => self.functions.push((*function, [digest.len() as u64].into())),
        }
        let (content, name) = (self.content(*function, digest), name::to_bytes(name));
        self.index.add(content, &[base_name(&name)], self.gone_names.len());
        self.gone_names.write_record(&[&name])
    }

    /// Ends the adding, and says how to hash a new file. If nothing is gone, none need be read.
    pub(super) fn start_pairing(&mut self) -> impl Fn(&Path) -> Option<Request> + use<> {
        self.index.sort();
        let first = self.functions.first().cloned();
        move |path| first.as_ref().map(|(function, lengths)| request(path, *function, lengths))
    }

    /// Takes a new file, which has been hashed as `start_pairing` said.
    pub(super) fn pair(
        &mut self,
        Request { path, .. }: Request,
        digest: Digest,
        scheduler: &Scheduler,
        on_finding: OnFinding,
    ) -> Result<(), Failure> {
        let mut hashed_ahead = Some(digest);
        let hash = |request: Request| {
            hashed_ahead.take().map_or_else(|| scheduler.hash(&request), Ok).map(Digest::into_vec)
        };
        self.pair_by(&path, hash, on_finding)
    }

    pub(super) fn pair_link(
        &mut self,
        path: &Path,
        link: &Link,
        scheduler: &Scheduler,
        on_finding: OnFinding,
    ) -> Result<(), Failure> {
        let hash = |Request { function, length, .. }| {
            Ok(scheduler.parameters.hash_link(function, &link.target, length))
        };
        self.pair_by(path, hash, on_finding)
    }

    fn pair_by(
        &mut self,
        path: &Path,
        mut hash: impl FnMut(Request) -> io::Result<Vec<u8>>,
        on_finding: OnFinding,
    ) -> Result<(), Failure> {
        let mut contents = Vec::new();
        for (function, lengths) in &self.functions {
            let digest = match hash(request(path, *function, lengths)) {
                Ok(digest) => digest,
                Err(error) => return on_finding(Finding::File(path, Verdict::New(Some(error)))),
            };
            contents.extend(
                lengths.iter().map(|&len| self.content(*function, &digest[..len as usize])),
            );
        }
        let name = name::to_bytes(path);
        let old_name = self.take_name(&contents, &[base_name(&name)]).map_err(failed)?;
        contents.retain(|&content| old_name.is_none() && self.index.has(content));
        // All empty files are alike, so content alone does not show that one has moved.
        let is_empty = || path.symlink_metadata().is_ok_and(|at| at.is_file() && at.len() == 0);
        if !contents.is_empty() && is_empty() {
            contents.clear();
        }
        if contents.is_empty() && self.waiting.len() == 0 {
            return on_finding(Finding::File(path, verdict(old_name)));
        }
        let record = [&name, &old_name.unwrap_or_default()[..], contents.as_flattened()];
        self.waiting.write_record(&record).map_err(failed)
    }

    /// Gives the verdicts that have waited, and then the names that are missing, in the lists' order.
    pub(super) fn finish(mut self, on_finding: OnFinding) -> Result<(), Failure> {
        self.index.forget_likeness();
        let mut offset = 0;
        while offset < self.waiting.len() {
            let [path, old_name, contents] =
                self.waiting.read_record(&mut offset).map_err(failed)?;
            let old_name = if old_name.is_empty() {
                self.take_name(contents.as_chunks().0, &[]).map_err(failed)?
            } else {
                Some(old_name)
            };
            on_finding(Finding::File(&name::from_bytes_lossy(&path), verdict(old_name)))?;
        }

        for mut offset in self.index.into_unpaired() {
            let [name] = self.gone_names.read_record(&mut offset).map_err(failed)?;
            let path = name::from_bytes_lossy(&name);
            let verdict =
                if path.is_dir() { Verdict::Missing(is_a_directory()) } else { Verdict::missing() };
            on_finding(Finding::File(&path, verdict))?;
        }
        Ok(())
    }

    /// Pairs the first name that is not yet paired, and that has one of the contents and the likeness.
    fn take_name(
        &mut self,
        contents: &[Content],
        likeness: &[&[u8]],
    ) -> io::Result<Option<Vec<u8>>> {
        let offset = contents.iter().find_map(|&content| self.index.take(content, likeness));
        offset
            .map(|mut offset| self.gone_names.read_record(&mut offset).map(|[name]| name))
            .transpose()
    }

    fn content(&self, function: Function, digest: &[u8]) -> Content {
        self.index.content(&[function.tag().as_bytes(), digest])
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

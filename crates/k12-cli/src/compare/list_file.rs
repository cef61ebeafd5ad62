//! A list that is open to be checked.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use k12_list::{Checksum, Details, Ending, Entry, List, Malformed};

use super::copy::CopyGuard;
use super::{Checker, Listed};
use crate::files::{Accept, Input, directory, name, spelling, streams};
use crate::report::Flaw;

/// What it takes to read a list's bytes as entries, the same way each time.
pub(crate) struct Reading {
    pub(super) name: PathBuf,
    ending: Ending,
    /// Known in advance, this keeps the lines above the signed text from being checked.
    is_signed: bool,
}

/// Opens the list. The number is where it starts in the file, if it can be read twice.
pub(super) fn open(name: &Path, ending: Ending) -> io::Result<(Reading, Input, Option<u64>)> {
    let mut input = Input::open(&directory::from_start(name), Accept::Anything)?;
    input.wake();
    let start = input.position();
    let is_signed = start.map(|start| input.peek(start, |file| k12_list::has_signed_message(file)));
    let reading =
        Reading { is_signed: is_signed.unwrap_or(Ok(false))?, ..Reading::new(name, ending) };
    Ok((reading, input, start))
}

impl Reading {
    /// For a list that is read once, with no look ahead for a signature.
    pub(crate) fn new(name: &Path, ending: Ending) -> Self {
        Self { name: name.into(), ending, is_signed: false }
    }

    /// The entries with their line numbers, as many at a time as one read completes.
    pub(super) fn blocks(
        &self,
        bytes: impl Read,
    ) -> impl Iterator<Item = io::Result<Vec<(u64, Entry)>>> {
        let mut list = List::new(bytes, self.ending);
        if self.is_signed {
            list.expect_signed_message();
        }
        std::iter::from_fn(move || list.next_entries().transpose())
    }

    /// The same for a check, which ends with an error at a line that may mean either of two files.
    pub(super) fn blocks_to_check(
        &self,
        bytes: impl Read,
    ) -> impl Iterator<Item = io::Result<Vec<(u64, Entry)>>> {
        let is_guarded = !directory::was_entered() && !streams::is_dash(&self.name);
        let mut guard = is_guarded.then(|| CopyGuard::new(&self.name));
        self.blocks(bytes).map(move |block| {
            let objection = block.iter().flatten().find_map(|(_, entry)| match entry {
                Entry::Checksum(line) => guard.as_mut()?.objection(line),
                _ => None,
            });
            objection.map_or(block, |cause| Err(io::Error::other(cause)))
        })
    }

    /// Says whether `--update` wrote the list.
    pub(super) fn learn_names(
        &self,
        bytes: impl Read,
        checker: Checker,
        listed: &mut Listed,
    ) -> io::Result<bool> {
        let mut is_from_update = false;
        for block in self.blocks(bytes) {
            for (_, entry) in block? {
                let Ok(line) = self.checksum(entry) else { continue };
                is_from_update |= line.details.is_from_update();
                let is_checked =
                    checker.rules.function_for(&line, &checker.scheduler.parameters).is_ok();
                if let Some(name) = name::from_bytes(line.name) {
                    listed.insert(&name, is_checked);
                }
            }
        }
        listed.end_list();
        Ok(is_from_update)
    }

    /// What the entry says of a file, or else what the user should be told of it.
    pub(crate) fn checksum(&self, entry: Entry) -> Result<Checksum, Flaw> {
        Err(match entry {
            Entry::Checksum(checksum) if self.has_swallowed_lines(&checksum.name) => {
                Flaw::Malformed(Malformed::Newlines)
            }
            Entry::Checksum(checksum) => return Ok(checksum),
            Entry::Lone(digest) => match self.file_of_lone_digest() {
                Some(path) => {
                    let name = name::to_bytes(&path).into();
                    return Ok(Checksum { tag: None, digest, name, details: Details::default() });
                }
                None => Flaw::Malformed(Malformed::NoName),
            },
            Entry::RecordedError { name, cause } => {
                Flaw::RecordedError(name::from_bytes_lossy(&name), cause)
            }
            Entry::Malformed(cause) => Flaw::Malformed(cause),
            Entry::NotAList(cause) => Flaw::Unusable(format!("not a checksum list: {cause}")),
            Entry::Signed => Flaw::UncheckedSignature,
        })
    }

    /// Lines that were read as one long name must not pass for a missing file. A file that really
    /// has such a name is checked.
    fn has_swallowed_lines(&self, name: &[u8]) -> bool {
        let exists = || name::from_bytes(name.into()).is_some_and(|path| path.exists());
        self.ending.seems_to_swallow_lines(name) && !exists()
    }

    /// The file that a list with only a digest stands for: `f` for `f.k12`, if it is there.
    fn file_of_lone_digest(&self) -> Option<PathBuf> {
        self.name.extension()?;
        let path = if directory::was_entered() {
            PathBuf::from(self.name.file_stem()?)
        } else {
            self.name.with_extension("")
        };
        let is_there = path.exists() || spelling::respell(&path).is_some();
        (is_there && !streams::is_dash(&path)).then_some(path)
    }
}

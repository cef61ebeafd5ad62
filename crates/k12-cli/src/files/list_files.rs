//! The names of a list, and of the files that go with it.

use std::fs::{File, Metadata};
use std::io::{self, ErrorKind};
use std::iter;
use std::path::{self, Path, PathBuf};

use kangarootwelve::{Hash, Kt128};

use super::{FileError, Key};

const MAX_LINKS: usize = 40;

/// A list's own files.
pub(crate) struct ListFiles {
    named: PathBuf,
    /// Where the name leads. If the name is a link, this file is replaced and the link stays.
    pub(super) real: PathBuf,
    /// The copy of a list that was taken over.
    pub(super) old: PathBuf,
    /// The lines that have left the list, and the damage that was seen.
    pub(super) history: PathBuf,
    // These two are removed without asking, so they have names that no one else would choose.
    pub(super) temporary: PathBuf,
    pub(super) lock: PathBuf,
}

impl ListFiles {
    pub(crate) fn of(list: &Path) -> Self {
        let named = path::absolute(list).unwrap_or(list.into());
        // `canonicalize` would fail for a link to a list that is yet to be made.
        let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
        let real = iter::successors(Some(named.clone()), follow).take(MAX_LINKS).last();
        let real = real.expect("the name itself comes first");
        let suffixes = [".old", ".k12sum-history", ".k12sum-new", ".k12sum-lock"];
        let [old, history, temporary, lock] = suffixes.map(|suffix| {
            let mut name = real.clone().into_os_string();
            name.push(suffix);
            PathBuf::from(name)
        });
        Self { named, real, old, history, temporary, lock }
    }

    pub(crate) fn all(&self) -> [&Path; 6] {
        [&self.named, &self.real, &self.old, &self.history, &self.temporary, &self.lock]
    }

    /// The files that are there only during a run, or after one that was killed.
    pub(crate) fn transient(&self) -> [&Path; 2] {
        [&self.temporary, &self.lock]
    }

    /// For a run that has no lock. If two runs shared the name, one could rename the other's
    /// half-written file over the list.
    pub(crate) fn choose_own_temporary(&mut self) {
        self.temporary = with_random_suffix(&self.temporary);
    }

    pub(crate) fn lock(&self) -> &Path {
        &self.lock
    }

    pub(crate) fn old(&self) -> &Path {
        &self.old
    }

    pub(crate) fn history(&self) -> &Path {
        &self.history
    }

    /// The folder in which the list really lies.
    pub(crate) fn folder(&self) -> PathBuf {
        let folder = self.real.parent().unwrap_or(&self.real);
        folder.canonicalize().unwrap_or_else(|_| folder.into())
    }

    /// The list's state, or `None` if there is no list yet.
    pub(crate) fn metadata(&self) -> io::Result<Option<Metadata>> {
        match self.real.metadata() {
            Ok(metadata) if metadata.is_file() => Ok(Some(metadata)),
            Ok(_) => Err(io::Error::other("not a checksum list: it is not a regular file")),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Fails if to keep a copy of the list would overwrite something else. A run that was killed may
    /// have left that very copy.
    pub(crate) fn confirm_room_for_old(&self) -> Result<(), FileError> {
        match self.old.symlink_metadata() {
            Err(_) => Ok(()),
            Ok(old) if old.is_file() && digest(&self.old).ok() == digest(&self.real).ok() => Ok(()),
            Ok(_) => {
                let cause = "the list that is taken over would be kept here: move this file away";
                Err(FileError(self.old.clone(), io::Error::other(cause)))
            }
        }
    }
}

/// The digest of a file's content, or `None` if there is no such file.
pub(super) fn digest(path: &Path) -> io::Result<Option<Hash<32>>> {
    match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        file => Ok(Some(Kt128::new().update_reader(file?)?.finalize())),
    }
}

/// A name that no other run has.
pub(super) fn with_random_suffix(path: &Path) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(format!("-{:08x}", Key::random().0 as u32));
    name.into()
}

//! What it takes to rewrite a list safely.
//!
//! The new list is written beside the old one, forced to the disk, and then renamed over it. So at
//! every moment the name leads to one whole list. The lock is on a further file, since each rename
//! puts another file under the list's name.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::iter;
use std::path::{self, Path, PathBuf};

use k12_list::Stamp;

use super::{FileError, Identity, append, error_in};

const MAX_LINKS: usize = 40;

/// A list's own files.
pub(crate) struct ListFiles {
    named: PathBuf,
    /// Where the name leads. If the name is a link, this file is replaced and the link stays.
    real: PathBuf,
    /// The copy of a list that was taken over.
    old: PathBuf,
    // These two are removed without asking, so they have names that no one else would choose.
    temporary: PathBuf,
    lock: PathBuf,
}

impl ListFiles {
    pub(crate) fn of(list: &Path) -> Self {
        let named = path::absolute(list).unwrap_or(list.into());
        // `canonicalize` would fail for a link to a list that is yet to be made.
        let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
        let real = iter::successors(Some(named.clone()), follow).take(MAX_LINKS).last();
        let real = real.expect("the name itself comes first");
        let [old, temporary, lock] = [".old", ".k12sum-new", ".k12sum-lock"].map(|suffix| {
            let mut name = real.clone().into_os_string();
            name.push(suffix);
            PathBuf::from(name)
        });
        Self { named, real, old, temporary, lock }
    }

    pub(crate) fn all(&self) -> [&Path; 5] {
        [&self.named, &self.real, &self.old, &self.temporary, &self.lock]
    }

    pub(crate) fn old(&self) -> &Path {
        &self.old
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
        let digest = |path: &Path| {
            let mut hasher = kangarootwelve::Kt128::new();
            hasher.update_reader(File::open(path).ok()?).ok()?;
            Some(hasher.finalize())
        };
        match self.old.symlink_metadata() {
            Err(_) => Ok(()),
            Ok(old) if old.is_file() && digest(&self.old) == digest(&self.real) => Ok(()),
            Ok(_) => {
                let cause = "the list that is taken over would be kept here: move this file away";
                Err(FileError(self.old.clone(), io::Error::other(cause)))
            }
        }
    }
}

/// The right to rewrite a list, which one run has at a time.
pub(crate) struct Rewriter<'a> {
    files: &'a ListFiles,
    _lock: File,
    /// The list as we found it, or last wrote it.
    state: Option<Metadata>,
    /// The list must be copied to `LIST.old` before it is first replaced.
    pub(crate) owes_old_copy: bool,
}

impl<'a> Rewriter<'a> {
    /// If another run has the lock, this calls `before_waiting` and waits. Read the list afterwards.
    pub(crate) fn lock(files: &'a ListFiles, before_waiting: impl FnOnce()) -> io::Result<Self> {
        let mut before_waiting = Some(before_waiting);
        let lock = loop {
            let lock = File::options().read(true).append(true).create(true).open(&files.lock)?;
            append::wait_for_lock(&lock, || before_waiting.take().map_or((), |call| call()))?;
            // The run that we waited for has removed its lock file, and a third may have made another.
            if Identity::of(&lock) == Identity::at(&files.lock) {
                break lock;
            }
        };
        let mut rewriter = Self { files, _lock: lock, state: None, owes_old_copy: false };
        rewriter.state = files.metadata()?;
        // A run that was killed may have left this.
        let _ = fs::remove_file(&files.temporary);
        Ok(rewriter)
    }

    /// Replaces the list with what `write` writes. After an error, the list is still whole.
    pub(crate) fn replace(
        &mut self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), FileError> {
        let ListFiles { real, old, .. } = self.files;
        if self.owes_old_copy {
            self.files.confirm_room_for_old()?;
            let copy = |output: &mut dyn Write| io::copy(&mut File::open(real)?, output).map(drop);
            self.put(old, copy).map_err(error_in(old))?;
            self.owes_old_copy = false;
        }
        self.put(real, write).map_err(error_in(real))?;
        self.state = self.files.metadata().map_err(error_in(real))?;
        Ok(())
    }

    fn put(
        &self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        let temporary = &self.files.temporary;
        let written = (self.write_temporary(write))
            .and_then(|()| self.confirm_list_unchanged())
            .and_then(|()| fs::rename(temporary, path));
        written.inspect_err(|_| _ = fs::remove_file(temporary))?;
        // The rename lasts once the folder is on the disk. Not every system can be asked for that, and
        // if it is not done, a crash leaves the old list, which is whole.
        let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
        Ok(())
    }

    fn write_temporary(
        &self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        let list = self.files.metadata()?;
        let mut options = File::options();
        // A private list must not be open to others even for a moment.
        #[cfg(unix)]
        if list.is_some() {
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        let explain = |error: io::Error| match error.kind() {
            ErrorKind::AlreadyExists => {
                io::Error::other("its .k12sum-new file is in the way, and cannot be removed")
            }
            _ => error,
        };
        let file = options.write(true).create_new(true).open(&self.files.temporary);
        let file = file.map_err(explain)?;
        list.iter().try_for_each(|list| copy_access(list, &file))?;
        let mut output = BufWriter::with_capacity(1 << 16, &file);
        write(&mut output).and_then(|()| output.flush())?;
        file.sync_all()
    }

    /// An editor, or a run of `--skip-listed`, does not take our lock.
    fn confirm_list_unchanged(&self) -> io::Result<()> {
        match self.files.metadata()?.as_ref().map(Stamp::of) == self.state.as_ref().map(Stamp::of) {
            true => Ok(()),
            false => {
                Err(io::Error::other("another program has changed it, so it is left as it is"))
            }
        }
    }
}

impl Drop for Rewriter<'_> {
    fn drop(&mut self) {
        // Windows may refuse to open a name that is being removed, so there the lock file stays.
        if cfg!(unix) {
            let _ = fs::remove_file(&self.files.lock);
        }
    }
}

fn copy_access(list: &Metadata, file: &File) -> io::Result<()> {
    // Only root can give a file away, and only a member can give it to a group.
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(file, None, Some(list.gid()));
        let _ = fchown(file, Some(list.uid()), None);
    }
    // FAT gives all files one mode, and may refuse to be told it.
    match file.metadata()?.permissions() == list.permissions() {
        true => Ok(()),
        false => file.set_permissions(list.permissions()),
    }
}

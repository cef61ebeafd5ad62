//! The lock that lets one run at a time write to a list, be it an update or a resume.
//!
//! It is on a file beside the list, for two reasons. Each save puts another file under the list's name.
//! And on Windows and on SMB mounts, a lock on the list would stop our own output from reaching it.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use super::{Identity, ListFiles, access};

/// It is held until it is dropped, or the process dies.
pub(crate) struct Lock {
    _file: File,
    path: PathBuf,
}

impl Lock {
    /// If another run has the lock, this calls `before_waiting` and waits. Read the list afterwards.
    pub(crate) fn take(files: &ListFiles, before_waiting: impl FnOnce()) -> io::Result<Self> {
        let (path, mut before_waiting) = (&files.lock, Some(before_waiting));
        loop {
            let Some((file, is_new)) = open(files)? else { continue };
            let locked = try_lock(&file).and_then(|is_ours| {
                if is_ours {
                    return Ok(());
                }
                if let Some(announce) = before_waiting.take() {
                    announce();
                }
                file.lock()
            });
            if locked.is_err() && is_new {
                let _ = fs::remove_file(path);
            }
            locked?;
            // The run that we waited for has removed its lock file, and a third may have made another.
            if Identity::of(&file) == Identity::at(path) {
                return Ok(Self { _file: file, path: path.clone() });
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Windows may refuse to open a name that is being removed, so there the lock file stays.
        if cfg!(unix) {
            let _ = fs::remove_file(&self.path);
        }
    }
}

/// Gives the lock file and whether we have made it, or `None` if another run has just removed it.
fn open(ListFiles { real, lock, .. }: &ListFiles) -> io::Result<Option<(File, bool)>> {
    // With the list's access, a file that a killed run leaves behind serves all who use the list.
    match access::create_like(real, lock) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
        created => return created.map(|(file, _)| Some((file, true))),
    }
    // NFS locks only a file that is open for writing. Elsewhere it is enough that we may read it.
    match File::options().read(true).write(true).open(lock).or_else(|_| File::open(lock)) {
        Err(error) if error.kind() == ErrorKind::NotFound && !lock.is_symlink() => Ok(None),
        opened => opened.map(|file| Some((file, false))),
    }
}

/// Says whether we have got the lock. Otherwise another run has it.
fn try_lock(file: &File) -> io::Result<bool> {
    match file.try_lock() {
        Ok(()) => Ok(true),
        Err(TryLockError::WouldBlock) => Ok(false),
        // On an SMB mount, Linux gives this error for a lock that is taken.
        Err(TryLockError::Error(error)) if error.kind() == ErrorKind::PermissionDenied => Ok(false),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

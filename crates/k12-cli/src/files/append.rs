//! What it takes to add to a list safely.
//!
//! The user adds to one with `k12sum … --skip-listed list >> list`. So the lines go through standard
//! output, which is the list, and `k12sum` never shortens or rewrites the file.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use k12_list::Ending;

/// Keeps other runs from adding to the list until the returned file is dropped, or the process dies.
/// If another run has the lock, this calls `before_waiting` and waits.
pub(crate) fn lock(list: &Path, before_waiting: impl FnOnce()) -> io::Result<File> {
    // On Windows a lock on the list would also stop our own standard output from writing to it. So
    // there we lock a temporary file, which is named after a digest of the list's path.
    #[cfg(windows)]
    let list = &{
        let name = kangarootwelve::kt128(list.canonicalize()?.as_os_str().as_encoded_bytes());
        std::env::temp_dir().join(format!("k12sum-{name}.lock"))
    };
    // We open the file afresh, since runs that inherit standard output from one shell would share a
    // lock on it. To lock a file, NFS needs the right to write it, and Windows the right to read it.
    let file = File::options().read(true).append(true).create(cfg!(windows)).open(list)?;
    match file.try_lock() {
        Ok(()) => {}
        Err(TryLockError::WouldBlock) => {
            before_waiting();
            file.lock()?;
        }
        Err(TryLockError::Error(error)) => return Err(error),
    }
    Ok(file)
}

/// Whether bytes that are added to the list now would become part of its last line.
pub(crate) fn ends_mid_line(list: &Path, ending: Ending) -> bool {
    let mut last = [0];
    let read = |mut file: File| file.seek(SeekFrom::End(-1)).and_then(|_| file.read(&mut last));
    File::open(list).and_then(read).is_ok() && !ending.is_end(last[0])
}

//! What it takes to add to a list safely.
//!
//! The user adds to one with `k12sum … --skip-listed list >> list`. So the lines go through standard
//! output, which is the list, and `k12sum` never shortens or rewrites the file.

use std::fs::{File, TryLockError};
use std::io::{self, Read};
use std::path::Path;

use k12_list::Ending;

use super::{Input, streams};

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
    let file = match streams::is_dash(list) {
        true => streams::duplicate(io::stdin())?,
        false => File::options().read(true).append(true).create(cfg!(windows)).open(list)?,
    };
    wait_for_lock(&file, before_waiting).map(|()| file)
}

pub(super) fn wait_for_lock(file: &File, before_waiting: impl FnOnce()) -> io::Result<()> {
    match file.try_lock() {
        Ok(()) => Ok(()),
        Err(TryLockError::WouldBlock) => {
            before_waiting();
            file.lock()
        }
        Err(TryLockError::Error(error)) => Err(error),
    }
}

/// Whether a line can be added to the list now. It cannot if it would become part of the last line,
/// or if the list is UTF-16.
pub(crate) fn takes_a_line(list: &Input, ending: Ending) -> io::Result<bool> {
    let Some(last_at) = list.file().metadata()?.len().checked_sub(1) else { return Ok(true) };
    // The list may be standard input, which is still to be read from where it stands.
    let [first, last] = [0, last_at].map(|at| {
        let mut byte = [0];
        list.peek(at, |mut file| file.read_exact(&mut byte)).map(|()| byte[0])
    });
    // UTF-16's byte-order mark starts with one of these, which no UTF-8 has.
    Ok(ending.is_end(last?) && !matches!(first?, 0xFE | 0xFF))
}

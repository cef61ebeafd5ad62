//! What it takes to add to a list safely.
//!
//! The user adds to one with `k12sum … --skip-listed list >> list`. So the lines go through standard
//! output, which is the list, and `k12sum` never shortens or rewrites the file.

use std::io::{self, Read};

use k12_list::Ending;

use super::Input;

/// Whether standard output was opened with `>>`, on a file that has no name any more.
#[cfg(unix)]
pub(crate) fn output_has_lost_its_name() -> bool {
    use rustix::fs::{FileType, OFlags, fcntl_getfl, fstat};

    fcntl_getfl(io::stdout()).is_ok_and(|flags| flags.contains(OFlags::APPEND))
        && fstat(io::stdout()).is_ok_and(|file| {
            FileType::from_raw_mode(file.st_mode) == FileType::RegularFile && file.st_nlink == 0
        })
}

/// A shell on Windows lets no one replace the file that it has opened.
#[cfg(windows)]
pub(crate) fn output_has_lost_its_name() -> bool {
    false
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

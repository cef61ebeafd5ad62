//! Which names lead to standard input, and what it is used for.

use std::io;
use std::path::Path;
use std::sync::OnceLock;

use super::streams::is_dash;
#[cfg(unix)]
use super::{Identity, closed, streams::duplicate};

/// What reads standard input, if that is not a file to be hashed.
static STDIN_USE: OnceLock<&'static str> = OnceLock::new();

/// Whether to read this file is to read standard input, as for `/dev/stdin`.
#[cfg(unix)]
pub(crate) fn leads_to_stdin(path: &Path) -> bool {
    use std::io::IsTerminal;
    use std::os::unix::fs::FileTypeExt;

    const MAX_LINKS: usize = 40;

    // On macOS these names do not have the identity of the stream, so links are followed by hand.
    let is_alias = |path: std::path::PathBuf| {
        ["/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"].iter().any(|alias| path == Path::new(alias))
    };
    let follow = |link: &std::path::PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    // A regular file that is also standard input can be read twice under its own name.
    let is_read_once = |metadata: std::fs::Metadata| {
        let kind = metadata.file_type();
        (kind.is_fifo() || kind.is_socket() || (kind.is_char_device() && io::stdin().is_terminal()))
            && duplicate(io::stdin()).is_ok_and(|stdin| Identity::of(&stdin) == Identity::at(path))
    };
    std::iter::successors(Some(path.into()), follow).take(MAX_LINKS).any(is_alias)
        || path.metadata().is_ok_and(is_read_once)
}

#[cfg(not(unix))]
pub(crate) fn leads_to_stdin(_: &Path) -> bool {
    false
}

/// Whether an argument for which `-` means standard input reads it, under any name.
pub(crate) fn reads_stdin(path: &Path) -> bool {
    is_dash(path) || leads_to_stdin(path)
}

/// Whether opening this name a second time gives the same bytes again, from their start.
pub(crate) fn can_be_reopened(path: &Path) -> bool {
    // On macOS, `/dev/fd/N` shares its position with the descriptor.
    !reads_stdin(path) && path.is_file() && !path.starts_with("/dev/fd")
}

/// Gives standard input to one use. If another has it, that one is the error.
pub(crate) fn reserve(purpose: &'static str) -> Result<(), &'static str> {
    match *STDIN_USE.get_or_init(|| purpose) {
        first if first == purpose => Ok(()),
        first => Err(first),
    }
}

/// The use that has taken standard input, if hashing this file would read it too.
pub(crate) fn conflict(path: &Path) -> Option<&'static str> {
    STDIN_USE.get().copied().filter(|_| reads_stdin(path))
}

/// Fails if standard input is closed, and this file is another name for it.
pub(crate) fn confirm_open(path: &Path) -> io::Result<()> {
    #[cfg(unix)]
    if closed::STDIN.load(std::sync::atomic::Ordering::Relaxed) && reads_stdin(path) {
        return Err(io::Error::other("Bad file descriptor: standard input is closed"));
    }
    let _ = path;
    Ok(())
}

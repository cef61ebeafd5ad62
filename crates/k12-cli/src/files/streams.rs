//! The standard streams: naming, copying and closing them.

use std::ffi::OsStr;
use std::fs::File;
use std::io;

#[cfg(unix)]
use super::closed;

pub(crate) fn is_dash(name: impl AsRef<OsStr>) -> bool {
    name.as_ref() == "-"
}

pub(crate) fn is_stdout_closed() -> bool {
    #[cfg(unix)]
    return closed::STDOUT.load(std::sync::atomic::Ordering::Relaxed);
    #[cfg(not(unix))]
    return false;
}

/// Closes standard output and our copy of it. NFS, for one, reports a full disk or quota only now:
/// Linux when the first descriptor is closed, and the BSDs when the last is.
pub(crate) fn close_stdout(copy: Box<dyn io::Write>) -> io::Result<()> {
    #[cfg(unix)]
    let last = duplicate(io::stdout());
    #[cfg(unix)]
    nix::unistd::close(std::os::fd::AsRawFd::as_raw_fd(&io::stdout()))?;
    drop(copy);
    #[cfg(unix)]
    last.map_or(Ok(()), nix::unistd::close)?;
    Ok(())
}

/// A standard stream as a file at the same position, which has no buffer and hides no error.
#[cfg(unix)]
pub(crate) fn duplicate(stream: impl std::os::fd::AsFd) -> io::Result<File> {
    stream.as_fd().try_clone_to_owned().map(File::from)
}

#[cfg(windows)]
pub(crate) fn duplicate(stream: impl std::os::windows::io::AsHandle) -> io::Result<File> {
    stream.as_handle().try_clone_to_owned().map(File::from)
}

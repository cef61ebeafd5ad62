//! Forces what was written to the disk, as far as the file system can do that.

use std::fs::File;
use std::io;
use std::path::Path;

/// Closes the file too, since a server that cannot be made to flush reports its errors only then.
pub(super) fn finish_file(file: File) -> io::Result<()> {
    flush(&file)?;
    #[cfg(unix)]
    nix::unistd::close(file)?;
    Ok(())
}

/// A rename lasts once its folder is on the disk. Windows opens no folder, and Unix none that may only
/// be written to. A crash may then bring back the old file, which is whole.
pub(super) fn finish_rename(renamed: &Path) -> io::Result<()> {
    match renamed.parent().map(File::open) {
        Some(Ok(folder)) => flush(&folder),
        _ => Ok(()),
    }
}

fn flush(file: &File) -> io::Result<()> {
    let flushed = file.sync_all();
    // On macOS that was `F_FULLFSYNC`, which a network share may lack though it has `fsync`.
    #[cfg(unix)]
    let flushed = match flushed {
        Err(error) if is_unsupported(&error) => rustix::fs::fsync(file).map_err(Into::into),
        flushed => flushed,
    };
    match flushed {
        Err(error) if is_unsupported(&error) => Ok(()),
        flushed => flushed,
    }
}

/// Whether the file system lacks the call that gave this error. The systems say so in many ways.
pub(super) fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    let codes = {
        use nix::libc::{EINVAL, ENOSYS, ENOTSUP, ENOTTY, EOPNOTSUPP};
        [EINVAL, ENOSYS, ENOTSUP, ENOTTY, EOPNOTSUPP]
    };
    #[cfg(windows)]
    let codes = {
        const ERROR_INVALID_FUNCTION: i32 = 1;
        const ERROR_NOT_SUPPORTED: i32 = 50;
        [ERROR_INVALID_FUNCTION, ERROR_NOT_SUPPORTED]
    };
    error.kind() == io::ErrorKind::Unsupported
        || error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

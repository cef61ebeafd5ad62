//! Makes a file that is open to the same people as another.
//!
//! A list is saved as a new file, which would otherwise get its access from the folder and the user.
//! Where the list's access cannot be kept, the new file's is narrower, and never wider.

#[cfg(unix)]
mod posix_acl;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;

#[cfg(unix)]
use self::unix as system;
#[cfg(windows)]
use self::windows as system;

/// Makes an empty file at `path`, with the access of `model` if that exists. The texts say what could
/// not be kept.
pub(super) fn create_like(model: &Path, path: &Path) -> io::Result<(File, Vec<String>)> {
    let mut options = File::options();
    options.read(true).write(true).create_new(true);
    let metadata = match model.metadata() {
        Ok(metadata) => metadata,
        Err(error) if error.kind() == ErrorKind::NotFound => {
            return Ok((options.open(path)?, Vec::new()));
        }
        Err(error) => return Err(error),
    };
    // Whoever opens the file now can read it later, so it must not be open to others even for a moment.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.open(path)?;
    match system::copy_access(model, &metadata, path, &file) {
        Ok(losses) => Ok((file, losses)),
        Err(error) => {
            let _ = fs::remove_file(path);
            Err(error)
        }
    }
}

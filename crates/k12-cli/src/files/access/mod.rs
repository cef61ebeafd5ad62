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

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind};
use std::path::Path;

#[cfg(all(unix, not(target_os = "macos")))]
use self::unix::acl_of;
#[cfg(windows)]
use self::windows::{acl_of, copy_access};

/// Makes an empty file at `path`, with the access of `model` if that exists. The texts say what could
/// not be kept.
pub(super) fn create_like(model: &Path, path: &Path) -> io::Result<(File, Vec<String>)> {
    let mut options = File::options();
    options.read(true).write(true).create_new(true);
    let wanted: Metadata = match model.metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            return Ok((options.open(path)?, Vec::new()));
        }
        metadata => metadata?,
    };
    // Whoever opens the file now can read it later, so it must not be open to others even for a moment.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.open(path)?;
    match copy_access(model, &wanted, path, &file) {
        Ok(losses) => Ok((file, losses)),
        Err(error) => {
            let _ = fs::remove_file(path);
            Err(error)
        }
    }
}

/// Whether both files exist, and are open to the same people.
pub(super) fn is_same(first: &Path, second: &Path) -> bool {
    let access = |path: &Path| {
        let metadata = path.symlink_metadata().ok()?;
        #[cfg(unix)]
        let owners = {
            use std::os::unix::fs::MetadataExt;
            (metadata.uid(), metadata.gid())
        };
        #[cfg(windows)]
        let owners = ();
        Some((metadata.permissions(), owners, acl_of(path)))
    };
    access(first).is_some_and(|first| Some(first) == access(second))
}

#[cfg(target_os = "macos")]
fn acl_of(path: &Path) -> Vec<exacl::AclEntry> {
    exacl::getfacl(path, None).unwrap_or_default()
}

#[cfg(unix)]
#[cfg_attr(not(target_os = "macos"), expect(unused_variables, reason = "only macOS needs `path`"))]
fn copy_access(
    model: &Path,
    wanted: &Metadata,
    path: &Path,
    file: &File,
) -> io::Result<Vec<String>> {
    // On macOS an ACL is no attribute, and names its users and groups whoever owns the file. A file
    // system that has no ACLs gives an error.
    #[cfg(target_os = "macos")]
    {
        let [acl, found] = [model, path].map(acl_of);
        if found != acl {
            exacl::setfacl(&[path], &acl, None).map_err(acl_is_lost)?;
        }
    }
    unix::copy_access(model, wanted, file)
}

fn acl_is_lost(error: io::Error) -> io::Error {
    io::Error::other(format!("its ACL cannot be given to a new file: {error}"))
}

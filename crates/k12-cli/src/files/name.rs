//! A file's name, as the bytes that a list holds.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

/// On Windows, folders are parted by `/`, so that the list also works elsewhere.
pub(crate) fn to_bytes(path: &Path) -> Cow<'_, [u8]> {
    let bytes = path.as_os_str().as_encoded_bytes();
    if cfg!(windows) {
        return bytes.iter().map(|&byte| if byte == b'\\' { b'/' } else { byte }).collect();
    }
    bytes.into()
}

/// Gives `None` for bytes that no name on this system has.
pub(crate) fn from_bytes(bytes: Vec<u8>) -> Option<PathBuf> {
    #[cfg(unix)]
    return Some(<std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes).into());
    #[cfg(not(unix))]
    return String::from_utf8(bytes).ok().map(PathBuf::from);
}

/// For a name that is only to be shown.
pub(crate) fn from_bytes_lossy(bytes: &[u8]) -> PathBuf {
    from_bytes(bytes.into()).unwrap_or_else(|| (*String::from_utf8_lossy(bytes)).into())
}

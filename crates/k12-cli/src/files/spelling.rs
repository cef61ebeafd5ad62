//! Finds a listed file whose name another system spelled differently.

use std::ffi::OsStr;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use unicode_normalization::{UnicodeNormalization, is_nfc, is_nfd};

use super::name;

/// The file's name on this disk, if the exact name is absent and another spelling is there: `/` for
/// Windows's `\`, or accents composed or decomposed.
pub(crate) fn respell(path: &Path) -> Option<PathBuf> {
    let bytes = name::to_bytes(path);
    // A backslash in front would lead from the root.
    let has_backslash = bytes.contains(&b'\\') && bytes[0] != b'\\';
    let has_accent = !bytes.is_ascii() && {
        let text = path.to_string_lossy();
        !is_nfc(&text) || !is_nfd(&text)
    };
    if !(has_backslash || has_accent) || !is_absent(path) {
        return None;
    }
    let slashed = || bytes.iter().map(|&byte| if byte == b'\\' { b'/' } else { byte }).collect();
    find(path).or_else(|| find(&name::from_bytes(has_backslash.then(slashed)?)?))
}

/// Tries each Unicode form for the whole path, and then for each of its parts.
fn find(path: &Path) -> Option<PathBuf> {
    let find_in = |folder: PathBuf, part: &OsStr| {
        let others =
            part.to_str().map(unicode_forms).into_iter().flatten().map(|form| folder.join(form));
        [folder.join(part)].into_iter().chain(others).find(|path| !is_absent(path))
    };
    find_in(PathBuf::new(), path.as_os_str())
        .or_else(|| path.iter().try_fold(PathBuf::new(), find_in))
}

/// The name with its accents composed, and with them decomposed.
pub(super) fn unicode_forms(name: &str) -> [String; 2] {
    [name.nfc().collect(), name.nfd().collect()]
}

/// A name that is too long counts as absent, since a whole path with backslashes is one name here.
pub(super) fn is_absent(path: &Path) -> bool {
    let kind = path.symlink_metadata().err().map(|error| error.kind());
    matches!(kind, Some(ErrorKind::NotFound | ErrorKind::InvalidFilename))
}

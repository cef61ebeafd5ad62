//! Finds a listed file whose name another system spelled differently.

use std::ffi::OsStr;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use unicode_normalization::{UnicodeNormalization, is_nfc, is_nfd};

use super::name;

/// The file's name on this disk, if the exact name is absent and another spelling is there: `/` for
/// Windows's `\`, or accents composed or decomposed.
pub(crate) fn respell(path: &Path) -> Option<PathBuf> {
    if !may_be_misspelled(path) {
        return None;
    }
    find(path).or_else(|| find(&with_slashes(path)?))
}

/// For an absent name that may have another spelling here: where its file would be. The folders that
/// exist are spelled as the disk spells them.
pub(crate) fn where_it_would_be(path: &Path) -> Option<PathBuf> {
    let path = may_be_misspelled(path).then(|| with_slashes(path).unwrap_or(path.into()))?;
    let join = |folder: PathBuf, part| find_in(&folder, part).unwrap_or_else(|| folder.join(part));
    Some(path.iter().fold(PathBuf::new(), join))
}

fn may_be_misspelled(path: &Path) -> bool {
    let has_accent = !name::to_bytes(path).is_ascii() && {
        let text = path.to_string_lossy();
        !is_nfc(&text) || !is_nfd(&text)
    };
    (has_accent || with_slashes(path).is_some()) && is_absent(path)
}

/// Gives `None` for a name with no backslash, or with one in front, which would lead from the root.
fn with_slashes(path: &Path) -> Option<PathBuf> {
    let bytes = name::to_bytes(path);
    let slashed = || bytes.iter().map(|&byte| if byte == b'\\' { b'/' } else { byte }).collect();
    name::from_bytes((bytes.contains(&b'\\') && bytes[0] != b'\\').then(slashed)?)
}

/// Tries each Unicode form for the whole path, and then for each of its parts.
fn find(path: &Path) -> Option<PathBuf> {
    find_in(Path::new(""), path.as_os_str())
        .or_else(|| path.iter().try_fold(PathBuf::new(), |folder, part| find_in(&folder, part)))
}

fn find_in(folder: &Path, part: &OsStr) -> Option<PathBuf> {
    let others =
        part.to_str().map(unicode_forms).into_iter().flatten().map(|form| folder.join(form));
    [folder.join(part)].into_iter().chain(others).find(|path| !is_absent(path))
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

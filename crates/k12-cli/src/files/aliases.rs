//! Folders in which a file opens under more than one spelling.
//!
//! macOS and Windows ignore the case of a name, and macOS its Unicode form too. A list may have
//! `photo.jpg`, and that opens, but a walk shows `PHOTO.JPG`. No call asks a folder whether it is like
//! that, so we try the first listed name under another spelling. Only if that opens is the folder
//! read, to learn how it spells its entries.

use std::ffi::OsStr;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::{Key, readers, spelling};

/// What is known of one folder.
pub(super) enum Aliases {
    /// Whether it has been seen to tell cases apart, and whether Unicode forms.
    Unknown([bool; 2]),
    /// The key of each entry, after a hash that all its spellings share, and in the order of that.
    Entries(Box<[(u64, Key)]>),
}

impl Aliases {
    pub(super) const NONE: Self = Self::Unknown([true; 2]);

    /// The key of the entry that `name` opens, if that entry is spelled differently.
    pub(super) fn find(&mut self, folder: &Path, folder_key: Key, name: &OsStr) -> Option<Key> {
        let name = name.to_str()?;
        let exists = |name: &str| !spelling::is_absent(&folder.join(name));
        if let Self::Unknown(tells_apart) = self {
            let mut may_have_aliases = false;
            for (tells_apart, respell) in tells_apart.iter_mut().zip([other_case, other_form]) {
                if !*tells_apart && let Some(other) = respell(name) {
                    may_have_aliases |= exists(&other);
                    *tells_apart = exists(name);
                }
            }
            *self = Self::Entries(may_have_aliases.then(|| read_entries(folder, folder_key))?);
        }
        let Self::Entries(entries) = self else { return None };
        let wanted = shared_hash(folder_key, name);
        let rest = &entries[entries.partition_point(|&(hash, _)| hash < wanted)..];
        // If several entries are alike, then the name is one of them or we cannot tell which it opens.
        match rest[..rest.partition_point(|&(hash, _)| hash == wanted)] {
            [(_, key)] if key != folder_key.join(name.as_bytes()) && exists(name) => Some(key),
            _ => None,
        }
    }
}

fn other_case(name: &str) -> Option<String> {
    // Some file systems ignore the case of ASCII letters alone, so those are tried first.
    let cases =
        [str::to_ascii_uppercase, str::to_ascii_lowercase, str::to_uppercase, str::to_lowercase];
    cases.into_iter().map(|case| case(name)).find(|other| other != name)
}

fn other_form(name: &str) -> Option<String> {
    let forms = (!name.is_ascii()).then(|| spelling::unicode_forms(name))?;
    forms.into_iter().find(|other| other != name)
}

/// An entry that cannot be read is left out. At worst its file is then reported as new.
fn read_entries(folder: &Path, key: Key) -> Box<[(u64, Key)]> {
    let entries = readers::retry_alone(|| Path::new(".").join(folder).read_dir());
    let entries = entries.into_iter().flatten().map_while(Result::ok);
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    let mut keys: Box<[_]> =
        names.map(|name| (shared_hash(key, &name), key.join(name.as_bytes()))).collect();
    keys.sort_unstable();
    keys
}

fn shared_hash(folder_key: Key, name: &str) -> u64 {
    // Going through upper case joins letters that have two lower cases, such as σ and ς.
    let folded = name.nfd().flat_map(char::to_uppercase).flat_map(char::to_lowercase);
    folder_key.join(folded.collect::<String>().as_bytes()).0
}

//! Which location in the file system a name stands for.
//!
//! `d/f`, `./d//f` and `/home/me/d/f` may be one location, and an audit must know that of ten million
//! names. So a location is kept as a key of 16 bytes: the `SipHash` of the name's last part, keyed with
//! the key of its folder. A walk can then compute each entry's key with no system call. The first key
//! is random, so no one can choose names that collide.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};

use super::aliases::Aliases;
use super::{Key, Keys};

/// Remembering a folder saves system calls for each further name in it.
const MAX_REMEMBERED_FOLDERS: usize = 1 << 17;

/// Each folder above a name is remembered by its whole path, so a longer name would take too much
/// memory. It is known only by its text.
const MAX_PATH_LEN: usize = 8192;

#[derive(Default)]
pub(crate) struct NameSet {
    pub(crate) as_spelled: Keys,
    /// The other files that lines stand for, such as one that was found under another spelling.
    pub(crate) claimed: Keys,
}

impl NameSet {
    pub(crate) fn leads_to(&self, on_disk: Key) -> bool {
        self.as_spelled.contains(&on_disk) || self.claimed.contains(&on_disk)
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Location {
    pub(crate) as_spelled: Key,
    /// This differs if the file system ignores case or Unicode form, and shows another spelling.
    pub(crate) on_disk: Key,
    pub(crate) is_under_root: bool,
    /// One of the folders on the way is a link that was not followed.
    pub(crate) is_behind_link: bool,
}

pub(crate) struct Locations {
    first_key: Key,
    /// The folders that are to be walked, and the links by which they were named.
    roots: Keys,
    /// Links outside the roots are followed in any case.
    follows_links_under_roots: bool,
    folders: Vec<(Location, Aliases)>,
    /// Where each folder is in `folders`.
    indexes: HashMap<OsString, usize>,
    /// A list mostly names a folder's files one after another.
    last: Option<(OsString, usize)>,
}

impl Locations {
    pub(crate) fn new(roots: &[PathBuf], follows_links_under_roots: bool) -> Self {
        let mut locations = Self {
            first_key: Key::random(),
            roots: Keys::default(),
            follows_links_under_roots,
            folders: Vec::new(),
            indexes: HashMap::new(),
            last: None,
        };
        // A root that lies behind a link in another root has a further key once that one is known.
        for _ in 0..2 {
            let own =
                roots.iter().flat_map(|root| [locations.of_file(root), locations.of_folder(root)]);
            let keys: Vec<_> = own.map(|location| location.on_disk).collect();
            locations.roots.extend(keys);
            locations.forget_folders();
        }
        locations
    }

    /// The location of the name itself, even if that is a link.
    pub(crate) fn of_file(&mut self, path: &Path) -> Location {
        if self.folders.len() >= MAX_REMEMBERED_FOLDERS {
            self.forget_folders();
        }
        self.of_entry(path)
    }

    pub(crate) fn of_folder(&mut self, path: &Path) -> Location {
        let index = self.remember(path);
        self.folders[index].0
    }

    fn forget_folders(&mut self) {
        (self.folders, self.indexes, self.last) = Default::default();
    }

    fn of_entry(&mut self, path: &Path) -> Location {
        let mut parts = path.components();
        let name = match parts.next_back() {
            Some(Component::Prefix(_) | Component::RootDir) | None => return self.of_text(path),
            _ if path.as_os_str().len() > MAX_PATH_LEN => return self.of_text(path),
            Some(name) => name.as_os_str(),
        };
        let index = self.remember(parts.as_path());
        let (folder, aliases) = &mut self.folders[index];
        let exact = folder.on_disk.join(name.as_encoded_bytes());
        let as_spelled = if folder.as_spelled == folder.on_disk {
            exact
        } else {
            folder.as_spelled.join(name.as_encoded_bytes())
        };
        let on_disk = aliases.find(parts.as_path(), folder.on_disk, name).unwrap_or(exact);
        Location { as_spelled, on_disk, ..*folder }
    }

    /// A location for a path that has no folder to start from.
    fn of_text(&self, path: &Path) -> Location {
        let key = self.first_key.join(path.as_os_str().as_encoded_bytes());
        Location { as_spelled: key, on_disk: key, ..Location::default() }
    }

    fn remember(&mut self, folder: &Path) -> usize {
        let name = folder.as_os_str();
        if let Some((_, index)) = self.last.as_ref().filter(|(last, _)| last == name) {
            return *index;
        }
        let index = self.indexes.get(name).copied().unwrap_or_else(|| {
            // Each folder needs the one above. To start from the top keeps the stack shallow.
            let is_unknown = |above: &&Path| {
                name.len() <= MAX_PATH_LEN && !self.indexes.contains_key(above.as_os_str())
            };
            let unknown: Vec<_> = folder.ancestors().skip(1).take_while(is_unknown).collect();
            for folder in unknown.into_iter().rev().chain([folder]) {
                let found = self.look_up(folder);
                self.folders.push(found);
                self.indexes.insert(folder.into(), self.folders.len() - 1);
            }
            self.folders.len() - 1
        });
        self.last = Some((name.into(), index));
        index
    }

    fn look_up(&mut self, folder: &Path) -> (Location, Aliases) {
        // This drops a slash at the end, with which a link would pass for a folder.
        let folder = match folder.components().as_path() {
            path if path.as_os_str().is_empty() => Path::new("."),
            path => path,
        };
        let mut location =
            if folder == Path::new(".") { self.of_text(folder) } else { self.of_entry(folder) };
        let kind = folder.symlink_metadata().map(|metadata| metadata.file_type());
        let is_link = kind.as_ref().is_ok_and(|kind| kind.is_symlink());
        let is_root = self.roots.contains(&location.on_disk);
        location.is_behind_link = !is_root
            && (location.is_behind_link
                || (is_link && location.is_under_root && !self.follows_links_under_roots));
        location.is_under_root |= is_root;

        // Only the system knows where a link, `.` or `..` leads, or on Windows a short name.
        let needs_resolving = is_link || folder.file_name().is_none() || cfg!(windows);
        let real =
            (needs_resolving && !location.is_behind_link).then(|| folder.canonicalize().ok());
        if let Some(real) = real.flatten().filter(|real| real != folder) {
            location = self.of_folder(&real);
        }
        (location, if kind.is_ok() { Aliases::Unknown([false; 2]) } else { Aliases::NONE })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overlong_names_are_told_apart_by_their_text() {
        let mut locations = Locations::new(&[], false);
        let [a, again, b] = ["a", "a", "b"]
            .map(|last| locations.of_file(Path::new(&("d/".repeat(MAX_PATH_LEN) + last))));
        assert!(a.as_spelled == a.on_disk && a.on_disk == again.on_disk && a.on_disk != b.on_disk);
    }
}

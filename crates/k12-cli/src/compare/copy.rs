//! Keeps a check of a copy from reading the originals, when the copy has carried its list along.

use std::path::{Path, PathBuf};

use k12_list::{Checksum, Place};

use super::start::Start;
use crate::files::{ListFiles, name};
use crate::report::shell_word;

/// Looks at the lines of a list whose names are taken from the current folder.
pub(super) struct CopyGuard<'a> {
    list: &'a Path,
    /// The place of the last line, and what it says. All lines mostly have the same.
    last: Option<(Place, Option<Elsewhere>)>,
}

/// What a place says, if that is not simply the current folder.
struct Elsewhere {
    start: Start,
    /// The list's folder, as the names spell it.
    folder: PathBuf,
    /// From the current folder, that spelling leads to a list of the same name.
    has_twin_here: bool,
}

impl<'a> CopyGuard<'a> {
    pub(super) fn new(list: &'a Path) -> Self {
        Self { list, last: None }
    }

    /// Gives the reason to refuse the list, if the line could as well mean a file beside the list.
    ///
    /// A list that is kept outside its files' folders is used on any copy of them, unless those here
    /// have a list of their own. So is one that has been copied by itself, and has no file beside it.
    pub(super) fn objection(&mut self, line: &Checksum) -> Option<String> {
        let place = line.details.place.as_ref()?;
        if self.last.as_ref().is_none_or(|(last, _)| last != place) {
            self.last = Some((place.clone(), self.elsewhere(place)));
        }
        let Elsewhere { start, folder, has_twin_here } = self.last.as_ref()?.1.as_ref()?;
        let name = name::from_bytes(line.name.clone())?;
        let other = start.path(start.rename(name.clone()));
        let is_ambiguous = (*has_twin_here || lies_among(folder, &name))
            && other.symlink_metadata().is_ok()
            && real_folder_of(&other) != real_folder_of(&name);
        is_ambiguous.then(|| self.message(start, name.has_root()))
    }

    fn elsewhere(&self, place: &Place) -> Option<Elsewhere> {
        let folder = name::from_bytes_lossy(place.list_folder()?);
        let beside = ListFiles::of(self.list).folder();
        // A list in the current folder plainly means relative names to start there.
        let is_plain = Start::at(&beside) == Start::default() && !folder.has_root();
        let start = Start::recorded(place, &beside)
            .filter(|start| !is_plain && *start != Start::default())?;
        let has_twin_here = self.list.file_name().is_some_and(|list| folder.join(list).is_file());
        Some(Elsewhere { start, folder, has_twin_here })
    }

    fn message(&self, start: &Start, is_absolute: bool) -> String {
        // A name that starts with a dash would be an option.
        let is_like_option = self.list.as_os_str().as_encoded_bytes().starts_with(b"-");
        let list = Path::new(if is_like_option { "." } else { "" }).join(self.list);
        let (list, here) = (shell_word(&list), if is_absolute { "/" } else { "." });
        let for_copy = match &start.renamed {
            None => format!("k12sum -c {list} -C {}", shell_word(&start.folder)),
            // No folder that `-C` could name gives the copy's files their listed names.
            Some((_, new)) => {
                let beside = ListFiles::of(self.list).folder();
                let folder = if is_absolute { beside } else { start.real_folder().join(new) };
                format!("k12sum --update {list} {} --dry-run", shell_word(&folder))
            }
        };
        format!(
            "it lies among files that it describes, but from here its names lead to others. To check \
             those that it lies among, run `{for_copy}`. To check the others, run \
             `k12sum -c {list} -C {here}`"
        )
    }
}

/// Whether a list in this folder is under the same top folder as the name, which may be `.` too.
fn lies_among(list_folder: &Path, name: &Path) -> bool {
    let top: PathBuf = name.parent().into_iter().flat_map(Path::components).take(1).collect();
    top == Path::new(".") || list_folder.starts_with(top)
}

fn real_folder_of(file: &Path) -> Option<PathBuf> {
    Path::new(".").join(file).parent()?.canonicalize().ok()
}

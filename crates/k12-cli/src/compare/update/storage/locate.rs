//! Finds the folder that the names of a loaded list start from, and how they spell the list's own.
//!
//! The list's place says where they start, unless the list has none yet, or has been moved by itself,
//! or is being used on a copy of its files. So the current folder is tried too, and those above the
//! list. The update's folders show which is meant.

use std::path::{Component, Path, PathBuf};

use k12_list::Place;

use super::{List, Table, has_relative_name};
use crate::compare::Listed;
use crate::compare::start::Start;
use crate::files::name;

/// This many files in their places settle it.
const ENOUGH: usize = 64;

/// `place` is what the list has recorded, and `folders` are the update's.
pub(super) fn locate(list: &mut List, place: Option<&Place>, folders: &[PathBuf], listed: &Listed) {
    let List { lines, start, folder: list_folder, spellings, kept_place, .. } = list;
    let home = place.and_then(|place| Start::recorded(place, list_folder));
    *start = find_start(lines, home.as_ref(), list_folder, listed);
    // If the files are still at home too, then this run is on a copy, and the list has not moved.
    if home.is_some_and(|home| home != *start && count_found(lines, &home, &|_| true) > Some(0)) {
        *kept_place = place.cloned();
    }

    spellings.extend(place.and_then(Place::list_folder).map(name::from_bytes_lossy));
    spellings.extend(folders.iter().find_map(|folder| {
        let rest = list_folder.strip_prefix(folder.canonicalize().ok()?).ok()?;
        let name = start.name_for_folder(folder).filter(|_| has_relative_name(lines.lines()));
        Some(name.as_ref().unwrap_or(folder).join(rest).components().collect())
    }));
}

/// Takes the start from which most listed files are found in the update's folders. The recorded one
/// wins a tie, and holds if the names lead there from none.
fn find_start(
    lines: &Table,
    recorded: Option<&Start>,
    list_folder: &Path,
    listed: &Listed,
) -> Start {
    let mut starts: Vec<_> = recorded.cloned().into_iter().collect();
    for start in [Start::default()].into_iter().chain(list_folder.ancestors().map(Start::at)) {
        if !starts.contains(&start) && !recorded.is_some_and(|home| is_part_of(lines, home, &start))
        {
            starts.push(start);
        }
    }
    let (mut best, mut most) = (0, None);
    for (index, start) in starts.iter().enumerate() {
        if most < Some(ENOUGH) {
            let found = count_found(lines, start, &|folder| listed.is_under_folders(folder));
            (best, most) = if found > most { (index, found) } else { (best, most) };
        }
    }
    starts.swap_remove(best)
}

/// Whether `other` is only a subfolder of an archive that lists the files of `home` itself. It may
/// well have some of the same names, as each album has its `cover.jpg`.
fn is_part_of(lines: &Table, home: &Start, other: &Start) -> bool {
    let found = |start| count_found(lines, start, &|_| true);
    other.real_folder().starts_with(home.real_folder())
        && lines.lines().any(|line| matches!(line.folder, b"" | b"./"))
        && found(other) <= found(home)
}

/// How many listed files are in their places, in the folders that are wanted. It gives `None` if no
/// name leads there. An empty copy of the archive gives 0, so that its files are found to be gone.
fn count_found(lines: &Table, start: &Start, is_wanted: &dyn Fn(&Path) -> bool) -> Option<usize> {
    // A folder that is of no use costs one look, however many files it has.
    let mut last_folder = None;
    let leading_there = lines.lines().filter_map(|line| {
        let name = || start.rename(line.path());
        if last_folder.is_none_or(|(folder, _)| folder != line.folder) {
            let is_useful = |folder: &Path| {
                Path::new(".").join(start.path(top_folder(folder))).is_dir()
                    && is_wanted(&start.path(folder.into()))
            };
            last_folder = Some((line.folder, name().parent().is_some_and(is_useful)));
        }
        last_folder.is_some_and(|(_, is_useful)| is_useful).then(|| start.path(name()))
    });
    let mut paths = leading_there.peekable();
    paths.peek()?;
    Some(paths.filter(|path| path.symlink_metadata().is_ok()).take(ENOUGH).count())
}

/// For `../d/e`, it is `../d`.
fn top_folder(folder: &Path) -> PathBuf {
    let first_name = folder.components().position(|part| matches!(part, Component::Normal(_)));
    folder.components().take(first_name.map_or(usize::MAX, |at| at + 1)).collect()
}

//! Finds the folder that the names of a loaded list start from.
//!
//! The list's place says where that is, unless the list has none yet, or has been moved by itself, or
//! is being used on a copy of its files. So the current folder is tried too, and those above the list.
//! The files show which is meant.

use std::path::Path;

use super::Table;
use crate::compare::Listed;
use crate::compare::start::Start;

/// This many files in their places settle it.
const ENOUGH: usize = 64;

/// Takes the start from which most listed files are found in the update's folders, or else anywhere.
pub(super) fn find_start(
    lines: &Table,
    recorded: Option<Start>,
    list_folder: &Path,
    listed: &Listed,
) -> Start {
    let mut starts: Vec<_> = recorded.into_iter().chain([Start::default()]).collect();
    for above in list_folder.ancestors().map(Start::at) {
        starts.extend((!starts.contains(&above)).then_some(above));
    }
    starts.dedup();
    let is_in_folders = |folder: &Path| listed.is_under_folders(folder);
    let tests: [&dyn Fn(&Path) -> bool; 2] = [&is_in_folders, &|_| true];
    for is_wanted in tests {
        let (mut best, mut most) = (0, 0);
        for (index, start) in starts.iter().enumerate() {
            let found = if most < ENOUGH { count_found(lines, start, is_wanted) } else { 0 };
            if found > most {
                (best, most) = (index, found);
            }
        }
        if most > 0 {
            return starts.swap_remove(best);
        }
    }
    starts.swap_remove(0)
}

pub(super) fn leads_to_files(lines: &Table, start: &Start) -> bool {
    count_found(lines, start, &|_| true) > 0
}

/// How many listed files are in their places, in the folders that are wanted.
fn count_found(lines: &Table, start: &Start, is_wanted: &dyn Fn(&Path) -> bool) -> usize {
    // A folder that is of no use costs one look, however many files it has.
    let mut last_folder = None;
    let found = lines.lines().filter(|line| {
        let path = || start.path(start.rename(line.path()));
        if last_folder.is_none_or(|(folder, _)| folder != line.folder) {
            let is_useful =
                |folder: &Path| Path::new(".").join(folder).is_dir() && is_wanted(folder);
            last_folder = Some((line.folder, path().parent().is_some_and(is_useful)));
        }
        last_folder.is_some_and(|(_, is_useful)| is_useful) && path().symlink_metadata().is_ok()
    });
    found.take(ENOUGH).count()
}

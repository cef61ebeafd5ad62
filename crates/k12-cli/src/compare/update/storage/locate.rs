//! Finds the folder that the names of a loaded list start from, and how they spell the list's own.
//!
//! The list's place says where they start, unless the list has none yet, or has been moved by itself,
//! or is being used on a copy of its files. The update's folders show which is meant: the names must
//! lead there.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use k12_list::Place;

use super::{Line, List, Table, has_relative_name};
use crate::compare::Listed;
use crate::compare::start::{Start, without_dot};
use crate::files::name;

/// This many files in their places settle it.
const ENOUGH: usize = 64;

/// The update's folder looks like a copy of the listed files, whose names would start from here.
pub(super) struct LikeACopy(pub(super) PathBuf);

/// `place` is what the list has recorded, and `folders` are the update's.
pub(super) fn locate(
    list: &mut List,
    list_name: &Path,
    place: Option<Place>,
    folders: &[PathBuf],
    listed: &Listed,
) -> Result<(), LikeACopy> {
    let search = Search { lines: &list.lines, list_folder: &list.folder, listed };
    let place = place.or_else(|| search.place_of_original(list_name));
    let recorded = place.as_ref().and_then(|place| Start::recorded(place, &list.folder));
    let home = recorded.filter(|home| search.believes_rename(home));
    let start = search.start(home.as_ref(), folders)?;

    list.spellings.extend(place.as_ref().and_then(Place::list_folder).map(name::from_bytes_lossy));
    list.spellings.extend(folders.iter().find_map(|folder| {
        let rest = list.folder.strip_prefix(folder.canonicalize().ok()?).ok()?;
        let name = start.name_for_folder(folder).filter(|_| has_relative_name(list.lines.lines()));
        Some(name.as_ref().unwrap_or(folder).join(rest).components().collect())
    }));
    // If the files are still at home too, then this run is on a copy, and the list has not moved.
    let is_away = home.is_some_and(|home| home != start && search.found_anywhere(&home) > 0);
    (list.start, list.kept_place) = (start, place.filter(|_| is_away));
    Ok(())
}

struct Search<'a> {
    lines: &'a Table,
    list_folder: &'a Path,
    listed: &'a Listed,
}

impl Search<'_> {
    /// Chooses the folder that the names start from. `home` is the one that the list's recorded
    /// place gives. It is chosen if, from there, some listed file is found in the update's folders.
    /// Otherwise it competes with the current folder, the list's folder and those above that. The
    /// one that finds the most listed files wins, and the earlier one wins a tie.
    fn start(&self, home: Option<&Start>, folders: &[PathBuf]) -> Result<Start, LikeACopy> {
        if let Some(home) = home.filter(|home| self.found_in_folders(home) > Some(0)) {
            return Ok(home.clone());
        }
        let others =
            [Start::default()].into_iter().chain(self.list_folder.ancestors().map(Start::at));
        let is_part = home.map(|home| self.part_test(home));
        let others = others.filter(|other| is_part.as_ref().is_none_or(|is_part| !is_part(other)));
        if let Some((start, _)) = self.best(home.cloned().into_iter().chain(others)) {
            return Ok(start);
        }

        // No name leads there, so the folders are new, or else are a copy that lies somewhere else.
        let start = home.cloned().unwrap_or_default();
        let is_elsewhere = |folder: &PathBuf| !folder.starts_with(start.real_folder());
        let folder =
            folders.first().and_then(|folder| folder.canonicalize().ok()).filter(is_elsewhere);
        match self.best(folder.iter().flat_map(|folder| folder.ancestors()).map(Start::at)) {
            // If the listed files are gone, then they have simply moved there.
            Some((copy, 1..)) if self.found_anywhere(&start) > 0 => {
                Err(LikeACopy(copy.real_folder()))
            }
            _ => Ok(start),
        }
    }

    /// The first start with the most files in the update's folders, and their count.
    fn best(&self, starts: impl Iterator<Item = Start>) -> Option<(Start, usize)> {
        let mut best: Option<(Start, usize)> = None;
        for start in starts {
            let most = best.as_ref().map(|&(_, most)| most);
            if most < Some(ENOUGH)
                && let Some(found) =
                    self.found_in_folders(&start).filter(|&found| Some(found) > most)
            {
                best = Some((start, found));
            }
        }
        best
    }

    /// Guesses the place of a list that records none. It looks in the folders above the first
    /// listed name for a file with the list's own file name. If there is one, that is taken to be
    /// this list or its original, and its folder becomes the place.
    fn place_of_original(&self, list_name: &Path) -> Option<Place> {
        let (first, list_name) = (self.lines.lines().next()?.path(), list_name.file_name()?);
        let folder = first.ancestors().skip(1).find(|folder| folder.join(list_name).is_file())?;
        let folder = if folder == Path::new("") { Path::new(".") } else { folder };
        Some(Place::Within(name::to_bytes(folder).into()))
    }

    /// The list may lie in a folder with another name than the one that it recorded. Either that
    /// folder was renamed or copied with the list in it, or the list was moved alone. This gives
    /// true for the first case, and when there is no rename. The new name must find at least as
    /// many files as the old one. If it finds none, the list must lie in one of the update's
    /// folders.
    fn believes_rename(&self, home: &Start) -> bool {
        let Some((old, _)) = &home.renamed else { return true };
        let renamed =
            || self.lines.lines().filter(|line| without_dot(&line.path()).starts_with(old));
        let carried = count_found(renamed(), home, &|_| true);
        let left_behind =
            count_found(renamed(), &Start { renamed: None, ..home.clone() }, &|folder| {
                self.listed.is_under_folders(folder)
            });
        carried >= left_behind
            && (carried > Some(0) || self.listed.is_under_folders(self.list_folder))
    }

    /// Gives a test for starts to reject: those that lie inside a listed folder, and find no more
    /// files than `home` does. Such a start can match names by chance, as each album has its
    /// `cover.jpg`.
    fn part_test(&self, home: &Start) -> impl Fn(&Start) -> bool {
        let (mut tops, mut last_folder) = (HashSet::new(), None);
        for line in self.lines.lines() {
            if last_folder.replace(line.folder) != Some(line.folder) {
                tops.extend(home.rename(line.path()).parent().map(top_folder));
            }
        }
        let start = home.real_folder();
        let tops: Vec<_> =
            tops.iter().filter_map(|top| start.join(top).canonicalize().ok()).collect();
        move |other| {
            let folder = other.real_folder();
            tops.iter().any(|top| folder.starts_with(top))
                && self.found_anywhere(other) <= self.found_anywhere(home)
        }
    }

    fn found_in_folders(&self, start: &Start) -> Option<usize> {
        count_found(self.lines.lines(), start, &|folder| self.listed.is_under_folders(folder))
    }

    fn found_anywhere(&self, start: &Start) -> usize {
        count_found(self.lines.lines(), start, &|_| true).unwrap_or(0)
    }
}

/// How many listed files are in their places, in the folders that are wanted. It gives `None` if no
/// name leads there. An empty copy of the archive gives 0, so that its files are found to be gone.
fn count_found<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    start: &Start,
    is_wanted: &dyn Fn(&Path) -> bool,
) -> Option<usize> {
    // A folder that is of no use costs one look, however many files it has.
    let mut last_folder = None;
    let leading_there = lines.filter_map(|line| {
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

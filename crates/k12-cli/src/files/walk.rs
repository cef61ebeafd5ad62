//! The files under a folder: depth first, each folder's entries in byte order.
//!
//! No folder stays open, and a huge one is sorted a page at a time, so memory stays flat.

use std::collections::{BinaryHeap, VecDeque};
use std::ffi::OsStr;
use std::fs::FileType;
use std::io;
use std::path::PathBuf;

use super::walk_ahead::{self, Listing, RawEntry};
use super::walk_filter::{Filter, Position};
use super::{Exclusions, Key, NameSet, Unfit, readers};

/// How many names are held at once. Each further page costs one more reading of the folder.
const PAGE_LEN: usize = 1 << 18;

/// A folder is read at most about this often. Past that its pages grow, or the time would be quadratic.
const MAX_PAGES: usize = 8;

/// How many of a folder's subfolders the readers list ahead.
const MAX_FOLDERS_AHEAD: usize = 16;

/// Once the folders above hold this many listings, a folder lists only its next subfolder ahead. That
/// bounds the memory in a deep tree.
const MAX_LISTINGS_ABOVE: usize = 64;

/// It gives each regular file with `Ok`, and anything else with the reason why it is not hashed.
pub(crate) struct Walk<'a> {
    /// From the root down to the current folder.
    folders: Vec<Folder>,
    page_len: usize,
    filter: Filter<'a>,
}

impl<'a> Walk<'a> {
    /// Leaves out what is excluded, and the files in `known`, which comes with the root's key.
    pub(crate) fn new(
        root: PathBuf,
        exclusions: &'a Exclusions,
        known: Option<(&'a NameSet, Key)>,
    ) -> Self {
        let filter = Filter::new(exclusions.under(&root), known.map(|(names, _)| names));
        let position = Position::root(known.map(|(_, key)| key).unwrap_or_default());
        Self { folders: vec![Folder::new(root, position, PAGE_LEN)], page_len: PAGE_LEN, filter }
    }

    /// First reads all folders on all threads, and then walks only those that have something to
    /// give. That is quicker when nearly every file is left out, as in an audit.
    pub(crate) fn surveyed(mut self) -> Self {
        if let Some(root) = self.folders.first() {
            self.filter.survey(&root.path, root.position.clone());
        }
        self
    }
}

impl Iterator for Walk<'_> {
    type Item = (PathBuf, io::Result<()>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let folder = self.folders.last_mut()?;
            match folder.next_entry(&self.filter) {
                Ok(Some((name, kind))) => {
                    let path = folder.path.join(&*name);
                    match kind {
                        Kind::Folder => {
                            let position = folder.position.join(&name);
                            let listing = folder.take_listing(&self.filter);
                            let listings_above = folder.listings_above + folder.ahead.len();
                            let subfolder = Folder::new(path, position, self.page_len);
                            self.folders.push(Folder { listing, listings_above, ..subfolder });
                        }
                        Kind::File => return Some((path, Ok(()))),
                        Kind::Other(unfit) => return Some((path, Err(unfit.into()))),
                    }
                }
                Ok(None) => drop(self.folders.pop()),
                Err(error) => return Some((self.folders.pop()?.path, Err(error))),
            }
        }
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    File,
    Folder,
    Other(Unfit),
}

impl Kind {
    fn of(file_type: FileType) -> Self {
        match Unfit::of_type(file_type) {
            Some(unfit) => Self::Other(unfit),
            None if file_type.is_dir() => Self::Folder,
            None => Self::File,
        }
    }
}

type Entry = (Box<OsStr>, Kind);

struct Folder {
    path: PathBuf,
    position: Position,
    /// The next entries, last first.
    page: Vec<Entry>,
    page_len: usize,
    /// The next page has the names after this one. It is `None` if there is no next page.
    resume_after: Option<Box<OsStr>>,
    /// This folder's own entries, if a reader was asked for them.
    listing: Option<Listing>,
    /// The listings of the next subfolders, each with its index in the page.
    ahead: VecDeque<(usize, Listing)>,
    /// How many listings the folders above this one hold.
    listings_above: usize,
    /// From this index on, the page has been searched for subfolders to list ahead.
    searched_from: usize,
}

impl Folder {
    fn new(path: PathBuf, position: Position, page_len: usize) -> Self {
        Self {
            path,
            position,
            page: Vec::new(),
            page_len,
            resume_after: Some(Box::default()),
            listing: None,
            ahead: VecDeque::new(),
            listings_above: 0,
            searched_from: 0,
        }
    }

    fn next_entry(&mut self, filter: &Filter) -> io::Result<Option<Entry>> {
        if self.page.is_empty()
            && let Some(after) = self.resume_after.take()
        {
            self.read_page(&after, filter)?;
        }
        Ok(self.page.pop())
    }

    /// Gives the listing of the subfolder that has just left the page, and starts those of the next.
    fn take_listing(&mut self, filter: &Filter) -> Option<Listing> {
        let readers = readers::if_started()?;
        let is_listed = self.ahead.front().is_some_and(|&(index, _)| index == self.page.len());
        let taken = is_listed.then(|| self.ahead.pop_front()).flatten();

        self.searched_from = self.searched_from.min(self.page.len());
        let most = if self.listings_above < MAX_LISTINGS_ABOVE { MAX_FOLDERS_AHEAD } else { 1 };
        while self.ahead.len() < most && self.searched_from > 0 {
            self.searched_from -= 1;
            let (name, kind) = &self.page[self.searched_from];
            if *kind == Kind::Folder && !filter.has_nothing_in(&self.position.join(name)) {
                let listing = Listing::start(readers, self.path.join(&**name));
                self.ahead.push_back((self.searched_from, listing));
            }
        }
        taken.map(|(_, listing)| listing)
    }

    fn read_page(&mut self, after: &OsStr, filter: &Filter) -> io::Result<()> {
        if filter.has_nothing_in(&self.position) {
            return Ok(());
        }
        match self.listing.take().and_then(Listing::wait) {
            Some(entries) => self.fill_page(entries.into_iter().map(Ok), after, filter),
            None => readers::retry_alone(|| {
                self.fill_page(
                    walk_ahead::entries(&self.path, self.position.is_root())?,
                    after,
                    filter,
                )
            }),
        }
    }

    fn fill_page(
        &mut self,
        entries: impl Iterator<Item = io::Result<RawEntry>>,
        after: &OsStr,
        filter: &Filter,
    ) -> io::Result<()> {
        // The heap keeps the least names that come after `after`.
        let mut first = BinaryHeap::from(std::mem::take(&mut self.page));
        let (mut total, mut has_more) = (0, false);
        for entry in entries {
            let (name, file_type) = entry?;
            // If the type cannot be had, opening the entry reports why.
            let kind = file_type.map_or(Kind::File, Kind::of);
            if filter.leaves_out(&self.position, &name, kind == Kind::Folder) {
                continue;
            }
            total += 1;
            if name.as_os_str() <= after {
                continue;
            }
            let entry = (name.into_boxed_os_str(), kind);
            if first.len() < self.page_len {
                first.push(entry);
                continue;
            }
            has_more = true;
            if let Some(mut last) = first.peek_mut().filter(|last| entry < **last) {
                *last = entry;
            }
        }
        self.resume_after = first.peek().filter(|_| has_more).map(|(name, _)| name.clone());
        self.page = first.into_vec();
        self.page.sort_unstable_by(|a, b| b.cmp(a));
        self.searched_from = self.page.len();
        self.page_len = self.page_len.max(total / MAX_PAGES);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn any_page_length_gives_every_file_once_and_in_order() {
        let root = tempfile::tempdir().unwrap();
        fs::create_dir(root.path().join("25-folder")).unwrap();
        let mut names: Vec<String> = (0..50).map(|number| number.to_string()).collect();
        names.extend(["a", "b", "c"].map(|name| format!("25-folder/{name}")));
        names.sort();
        let expected: Vec<PathBuf> = names.iter().map(|name| root.path().join(name)).collect();
        for path in &expected {
            fs::write(path, "").unwrap();
        }

        let nothing = Exclusions::new(&[]).unwrap();
        for page_len in [1, 2, 3, 17, 50, 51, 52] {
            let mut walk = Walk { page_len, ..Walk::new(root.path().into(), &nothing, None) };
            walk.folders[0].page_len = page_len;
            assert_eq!(walk.map(|(path, _)| path).collect::<Vec<_>>(), expected, "{page_len}");
        }
    }

    #[test]
    #[cfg(unix)]
    fn a_link_that_takes_the_place_of_a_folder_is_not_followed() {
        let [root, outside] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let folder = root.path().join("z");
        fs::create_dir(&folder).unwrap();
        for at in [&root, &outside] {
            fs::write(at.path().join("a"), "").unwrap();
        }

        let nothing = Exclusions::new(&[]).unwrap();
        let mut walk = Walk::new(root.path().into(), &nothing, None);
        assert!(walk.next().unwrap().1.is_ok());
        fs::remove_dir(&folder)
            .and_then(|()| std::os::unix::fs::symlink(&outside, &folder))
            .unwrap();
        let rest: Vec<_> =
            walk.map(|(path, is_file)| (path, Unfit::of(&is_file.unwrap_err()))).collect();
        assert_eq!(rest, [(folder, Some(Unfit::Link))]);
    }

    #[test]
    fn a_deep_tree_holds_few_listings() {
        const DEPTH: usize = 20;
        let root = tempfile::tempdir().unwrap();
        let mut deepest = root.path().to_owned();
        for _ in 0..DEPTH {
            for name in 0..=MAX_FOLDERS_AHEAD {
                fs::create_dir(deepest.join(name.to_string())).unwrap();
            }
            deepest.push("0");
        }
        fs::write(deepest.join("file"), "").unwrap();

        readers::start(1).unwrap();
        let nothing = Exclusions::new(&[]).unwrap();
        let mut walk = Walk::new(root.path().into(), &nothing, None);
        assert_eq!(walk.next().unwrap().0, deepest.join("file"));
        let listings: usize = walk.folders.iter().map(|folder| folder.ahead.len()).sum();
        assert!((MAX_LISTINGS_ABOVE..MAX_LISTINGS_ABOVE + DEPTH).contains(&listings), "{listings}");
    }
}

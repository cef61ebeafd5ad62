//! The files under a folder: depth first, each folder's entries in byte order.
//!
//! No folder stays open, and a huge one is sorted a page at a time, so memory stays flat.

mod filter;

use std::collections::BinaryHeap;
use std::ffi::OsStr;
use std::fs::{self, FileType};
use std::io;
use std::path::PathBuf;

use self::filter::{Filter, Place};
use crate::exclude::Exclusions;
use crate::listed::Listed;

/// How many names are held at once. Each further page costs one more reading of the folder.
const PAGE_LEN: usize = 1 << 18;

/// Pages grow rather than pass this count, or the time would be quadratic.
const MAX_PAGES: usize = 8;

pub(crate) enum Found {
    File,
    /// Neither a file nor a folder, but this.
    Other(&'static str),
    Unreadable(io::Error),
}

pub(crate) struct Walk<'a> {
    /// From the root down to the current folder.
    folders: Vec<Folder>,
    page_len: usize,
    filter: Filter<'a>,
}

impl<'a> Walk<'a> {
    /// Leaves out what the patterns exclude, and the files that are listed.
    pub(crate) fn new(root: PathBuf, patterns: &[String], listed: Option<&'a Listed>) -> Self {
        let exclusions = Exclusions::new(patterns, &root).expect("the options were validated");
        Self::with_page_len(root, Filter::new(exclusions, listed), PAGE_LEN)
    }

    /// First has the pool find the folders with something to give, and then enters only those. That
    /// pays when nearly every file is listed.
    pub(crate) fn surveyed(mut self) -> Self {
        if let Some(root) = self.folders.first() {
            self.filter.survey(&root.path);
        }
        self
    }

    fn with_page_len(root: PathBuf, filter: Filter<'a>, page_len: usize) -> Self {
        let place = filter.root(&root);
        Self { folders: vec![Folder::new(root, place, page_len)], page_len, filter }
    }
}

impl Iterator for Walk<'_> {
    type Item = (PathBuf, Found);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let folder = self.folders.last_mut()?;
            match folder.next_entry(&self.filter) {
                Ok(Some((name, kind))) => {
                    let path = folder.path.join(&*name);
                    match kind {
                        Kind::Folder => {
                            let place = folder.place.join(&name);
                            self.folders.push(Folder::new(path, place, self.page_len));
                        }
                        Kind::File => return Some((path, Found::File)),
                        Kind::Link => return Some((path, Found::Other("a symbolic link"))),
                        Kind::Special => {
                            return Some((path, Found::Other("a pipe, socket or device")));
                        }
                    }
                }
                Ok(None) => drop(self.folders.pop()),
                Err(error) => return Some((self.folders.pop()?.path, Found::Unreadable(error))),
            }
        }
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    File,
    Folder,
    Link,
    Special,
}

impl Kind {
    fn of(file_type: FileType) -> Self {
        match file_type {
            _ if file_type.is_file() => Self::File,
            _ if file_type.is_dir() => Self::Folder,
            _ if file_type.is_symlink() => Self::Link,
            _ => Self::Special,
        }
    }
}

type Entry = (Box<OsStr>, Kind);

struct Folder {
    path: PathBuf,
    place: Place,
    /// The next entries, last first.
    page: Vec<Entry>,
    page_len: usize,
    /// The next page has the names after this one. It is `None` if there is no next page.
    resume_after: Option<Box<OsStr>>,
}

impl Folder {
    fn new(path: PathBuf, place: Place, page_len: usize) -> Self {
        Self { path, place, page: Vec::new(), page_len, resume_after: Some(Box::default()) }
    }

    fn next_entry(&mut self, filter: &Filter) -> io::Result<Option<Entry>> {
        if self.page.is_empty()
            && let Some(after) = self.resume_after.take()
        {
            self.read_page(&after, filter)?;
        }
        Ok(self.page.pop())
    }

    fn read_page(&mut self, after: &OsStr, filter: &Filter) -> io::Result<()> {
        if filter.has_nothing_in(&self.place) {
            return Ok(());
        }
        let mut first = BinaryHeap::from(std::mem::take(&mut self.page));
        let (mut total, mut has_more) = (0, false);
        for entry in fs::read_dir(&self.path)? {
            let entry = entry?;
            let name = entry.file_name();
            // If the type cannot be had, opening the entry reports why.
            let kind = entry.file_type().map_or(Kind::File, Kind::of);
            if filter.leaves_out(&self.place, &name, kind == Kind::Folder) {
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
        self.page_len = self.page_len.max(total / MAX_PAGES);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_page_length_gives_every_file_once_and_in_order() {
        let root = tempfile::tempdir().unwrap();
        fs::create_dir(root.path().join("25-folder")).unwrap();
        let mut names: Vec<String> = (0..50).map(|number| number.to_string()).collect();
        names.extend(["a", "b", "c"].map(|name| format!("25-folder/{name}")));
        names.sort();
        let expected: Vec<PathBuf> = names.iter().map(|name| root.path().join(name)).collect();
        expected.iter().for_each(|path| fs::write(path, "").unwrap());

        for page_len in [1, 2, 3, 17, 50, 51, 52] {
            let walk = Walk::with_page_len(root.path().into(), Filter::default(), page_len);
            assert_eq!(walk.map(|(path, _)| path).collect::<Vec<_>>(), expected, "{page_len}");
        }
    }
}

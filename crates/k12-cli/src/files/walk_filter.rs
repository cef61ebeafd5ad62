//! What a walk leaves out. It acts before the names are sorted, so they take no memory.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{fs, io};

use ignore::gitignore::Gitignore;
use rayon_core::Scope;

use super::{Key, Keys, NameSet, readers};

pub(super) struct Filter<'a> {
    excluded: Cow<'a, Gitignore>,
    known: Option<&'a NameSet>,
    /// After a survey, the folders under which something is not left out.
    worth_entering: Option<Keys>,
}

/// Where a folder is, in the two forms that the filter needs.
#[derive(Clone)]
pub(super) struct Position {
    from_root: PathBuf,
    key: Key,
}

impl Position {
    pub(super) fn root(key: Key) -> Self {
        Self { from_root: PathBuf::new(), key }
    }

    pub(super) fn is_root(&self) -> bool {
        self.from_root.as_os_str().is_empty()
    }

    pub(super) fn join(&self, name: &OsStr) -> Self {
        Self { from_root: self.from_root.join(name), key: self.key.join(name.as_encoded_bytes()) }
    }
}

impl<'a> Filter<'a> {
    pub(super) fn new(excluded: Cow<'a, Gitignore>, known: Option<&'a NameSet>) -> Self {
        Self { excluded, known, worth_entering: None }
    }

    pub(super) fn leaves_out(&self, position: &Position, name: &OsStr, is_folder: bool) -> bool {
        let is_known = |known: &NameSet| known.leads_to(position.key.join(name.as_encoded_bytes()));
        let is_excluded =
            || self.excluded.matched(position.from_root.join(name), is_folder).is_ignore();
        (!is_folder && self.known.is_some_and(is_known))
            || (!self.excluded.is_empty() && is_excluded())
    }

    pub(super) fn has_nothing_in(&self, position: &Position) -> bool {
        self.worth_entering
            .as_ref()
            .is_some_and(|worth_entering| !worth_entering.contains(&position.key))
    }

    /// Reads every folder, in any order and on all threads. With small folders this saves an audit 8 to 25%.
    pub(super) fn survey(&mut self, root: &Path, position: Position) {
        let survey =
            Survey { filter: self, root, worth_entering: Mutex::new(Some(Keys::default())) };
        match readers::if_started() {
            Some(readers) => readers.scope(|scope| survey.visit(position, Vec::new(), scope)),
            None => rayon_core::in_place_scope(|scope| survey.visit(position, Vec::new(), scope)),
        }
        self.worth_entering =
            survey.worth_entering.into_inner().unwrap_or_else(PoisonError::into_inner);
    }
}

struct Survey<'a> {
    filter: &'a Filter<'a>,
    root: &'a Path,
    /// `None` after an error, which may have hidden any folder. The walk then enters them all.
    worth_entering: Mutex<Option<Keys>>,
}

impl Survey<'_> {
    /// `trail` has the keys of the folders above this one.
    fn visit<'s>(&'s self, position: Position, mut trail: Vec<Key>, scope: &Scope<'s>) {
        trail.push(position.key);
        let has_file = || -> io::Result<bool> {
            let mut has_file = false;
            for entry in fs::read_dir(self.root.join(&position.from_root))? {
                let entry = entry?;
                let (name, is_folder) = (entry.file_name(), entry.file_type()?.is_dir());
                if !is_folder {
                    has_file = has_file || !self.filter.leaves_out(&position, &name, false);
                } else if !self.filter.leaves_out(&position, &name, true) {
                    let (position, trail) = (position.join(&name), trail.clone());
                    scope.spawn(move |scope| self.visit(position, trail, scope));
                }
            }
            Ok(has_file)
        };
        let has_file = has_file();
        match (has_file, &mut *self.worth_entering.lock().unwrap_or_else(PoisonError::into_inner)) {
            (Ok(true), Some(worth_entering)) => worth_entering.extend(trail),
            (Ok(_), _) => {}
            (Err(_), worth_entering) => *worth_entering = None,
        }
    }
}

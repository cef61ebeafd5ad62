//! What a walk leaves out. It acts before the names are sorted, so they take no memory.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{fs, io};

use rayon_core::Scope;

use crate::exclude::Exclusions;
use crate::listed::{Key, Keys, Listed};

#[derive(Default)]
pub(super) struct Filter<'a> {
    exclusions: Option<Exclusions>,
    listed: Option<&'a Listed>,
    /// After a survey, the folders under which something is not left out.
    fruitful: Option<Keys>,
}

/// A folder, as the filter knows it.
pub(super) struct Place {
    from_root: PathBuf,
    key: Key,
}

impl Place {
    pub(super) fn join(&self, name: &OsStr) -> Self {
        Self { from_root: self.from_root.join(name), key: self.key.join(name) }
    }
}

impl<'a> Filter<'a> {
    pub(super) fn new(exclusions: Option<Exclusions>, listed: Option<&'a Listed>) -> Self {
        Self { exclusions, listed, fruitful: None }
    }

    pub(super) fn root(&self, path: &Path) -> Place {
        let key = self.listed.map(|listed| listed.folder_key(path)).unwrap_or_default();
        Place { from_root: PathBuf::new(), key }
    }

    pub(super) fn leaves_out(&self, place: &Place, name: &OsStr, is_folder: bool) -> bool {
        let is_listed = |listed: &Listed| listed.contains_key(place.key.join(name));
        let is_excluded = |rules: &Exclusions| rules.covers(&place.from_root.join(name), is_folder);
        (!is_folder && self.listed.is_some_and(is_listed))
            || self.exclusions.as_ref().is_some_and(is_excluded)
    }

    pub(super) fn has_nothing_in(&self, place: &Place) -> bool {
        self.fruitful.as_ref().is_some_and(|fruitful| !fruitful.contains(&place.key))
    }

    /// Reads every folder, in any order and on all threads.
    pub(super) fn survey(&mut self, root: &Path) {
        let survey = Survey { filter: self, root, fruitful: Mutex::new(Some(Keys::default())) };
        rayon_core::in_place_scope(|scope| survey.visit(self.root(root), Vec::new(), scope));
        self.fruitful = survey.fruitful.into_inner().unwrap_or_else(PoisonError::into_inner);
    }
}

struct Survey<'a> {
    filter: &'a Filter<'a>,
    root: &'a Path,
    /// `None` after an error, which may have hidden any folder. The walk then enters them all.
    fruitful: Mutex<Option<Keys>>,
}

impl Survey<'_> {
    /// `trail` has the keys of the folders above this one.
    fn visit<'s>(&'s self, place: Place, mut trail: Vec<Key>, scope: &Scope<'s>) {
        trail.push(place.key);
        let has_file = || -> io::Result<bool> {
            let mut has_file = false;
            for entry in fs::read_dir(self.root.join(&place.from_root))? {
                let entry = entry?;
                let (name, is_folder) = (entry.file_name(), entry.file_type()?.is_dir());
                if !is_folder {
                    has_file = has_file || !self.filter.leaves_out(&place, &name, false);
                } else if !self.filter.leaves_out(&place, &name, true) {
                    let (place, trail) = (place.join(&name), trail.clone());
                    scope.spawn(move |scope| self.visit(place, trail, scope));
                }
            }
            Ok(has_file)
        };
        let has_file = has_file();
        match (has_file, &mut *self.fruitful.lock().unwrap_or_else(PoisonError::into_inner)) {
            (Ok(true), Some(fruitful)) => fruitful.extend(trail),
            (Ok(_), _) => {}
            (Err(_), fruitful) => *fruitful = None,
        }
    }
}

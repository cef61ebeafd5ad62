//! A list as it was loaded. It does not change during the run.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use k12_list::{Checksum, Object, Place};

use super::{Line, Table};
use crate::compare::start::{Start, without_dot};
use crate::hashing::Function;

pub(crate) struct List {
    /// They are in the order of their names.
    pub(in crate::compare::update) lines: Table,
    pub(in crate::compare::update) form: Form,
    pub(in crate::compare::update) start: Start,
    /// The real folder in which it lies.
    pub(super) folder: PathBuf,
    /// How its names might spell that folder: as it has recorded, or as the command line does.
    pub(super) spellings: Vec<PathBuf>,
    /// The place that it had, if this run is only on a copy of the files that it stands among.
    pub(super) kept_place: Option<Place>,
    /// There is no list on the disk yet.
    pub(crate) is_new: bool,
    /// No line of the list was written by `--update`, as when `k12sum -r` made it. The update
    /// "takes it over": it rewrites it as JSON lines, and keeps the original as `LIST.old`.
    pub(crate) is_taken_over: bool,
    /// It is to be written even if no file has changed, as when it is out of order or has moved.
    pub(in crate::compare::update) is_stale: bool,
}

/// What all the lines share.
pub(in crate::compare::update) struct Form {
    pub(crate) function: Function,
    /// What each line has as its [`k12_list::Details::options`].
    pub(super) options: Option<Vec<u8>>,
    /// The lengths of the digests. A shorter digest is a prefix of a longer one, so files are hashed to
    /// the longest, and looked up by the shortest.
    pub(crate) shortest: usize,
    pub(crate) longest: usize,
}

impl Form {
    pub(super) fn object(&self, line: Line, place: Option<&Place>) -> Object {
        let mut checksum = line.to_checksum();
        checksum.details.options.clone_from(&self.options);
        checksum.details.place = place.cloned();
        checksum.to_object(self.function.tag())
    }

    /// Whether the line's digest can be compared with ours.
    pub(super) fn fits(&self, line: &Checksum) -> bool {
        line.tag.as_deref() == Some(self.function.tag())
            && line.details.options == self.options
            && line.digest.len() >= self.shortest
    }
}

impl List {
    pub(in crate::compare::update) fn write<'a>(
        &self,
        mut lines: impl Iterator<Item = Line<'a>>,
        place: &Place,
        output: &mut dyn Write,
    ) -> io::Result<()> {
        lines.try_for_each(|line| {
            output.write_all(self.form.object(line, Some(place)).into_line().as_bytes())
        })
    }

    /// The place that the list has among these names.
    pub(in crate::compare::update) fn place<'a>(
        &self,
        lines: impl Iterator<Item = Line<'a>> + Clone,
    ) -> Place {
        let is_taken_by_names =
            |detour| lines.clone().any(|line| without_dot(&line.path()).starts_with(detour));
        let spelled = (self.spellings.iter().map(|spelled| without_dot(spelled))).find(|spelled| {
            self.start.detour(spelled, &self.folder).is_some_and(is_taken_by_names)
        });
        let found = || self.start.place(&self.folder, spelled, has_relative_name(lines.clone()));
        self.kept_place.clone().unwrap_or_else(found)
    }
}

#[cfg(test)]
impl List {
    pub(in crate::compare::update) fn of(checksums: &[Checksum]) -> Self {
        let mut lines = Table::default();
        for checksum in checksums {
            lines.push(Line::of(checksum));
        }
        let form = Form { function: Function::KT256, options: None, shortest: 32, longest: 32 };
        let (start, folder, spellings, kept_place, is_new, is_taken_over, is_stale) =
            Default::default();
        Self { lines, form, start, folder, spellings, kept_place, is_new, is_taken_over, is_stale }
    }
}

pub(in crate::compare::update) fn has_relative_name<'a>(
    mut lines: impl Iterator<Item = Line<'a>>,
) -> bool {
    lines.any(|line| !Path::has_root(&line.path()))
}

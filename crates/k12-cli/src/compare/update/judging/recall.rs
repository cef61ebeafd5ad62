//! Picks out the few lines, of the list and of its history, that resemble a file in doubt.
//!
//! The history streams past, and only such lines are held.

use super::likeness::KeyMaker;
use super::likeness::Trait::{BaseName, Content, Damage, Time};
use crate::compare::gone::{GoneIndex, shorten};
use crate::compare::update::observations::Observations;
use crate::compare::update::storage::{Id, Line, Table};
use crate::files::FileError;

/// Passes each record of the history to the function that it is given.
pub(in crate::compare::update) type Past<'a> =
    &'a mut dyn FnMut(&mut dyn FnMut(Line)) -> Result<(), FileError>;

/// Gives the lines that resemble some of the files. A file that is just as a record of the history
/// has it is no longer in doubt, and leaves `files`.
pub(super) fn resembling(
    seen: &mut Observations,
    keys: KeyMaker,
    files: &mut Vec<Id>,
    past: Past,
) -> Result<Vec<Id>, FileError> {
    if files.is_empty() {
        return Ok(Vec::new());
    }
    let sieve = Sieve::new(seen, keys, files);
    let (mut recalled, mut returned) = (Table::default(), Vec::new());
    let exactly = |line: Line| keys.of(line, &[Content, BaseName, Time]).map(shorten);
    let index_files = || {
        let mut index = GoneIndex::new();
        for (id, key) in files.iter().filter_map(|&id| Some((id, exactly(seen.get(id))?))) {
            index.add(key, &[], id.into());
        }
        index.sort();
        index
    };
    let mut in_doubt = None;
    past(&mut |record| {
        if !sieve.lets_through(record) {
            return;
        }
        // If a disk whose files were accepted as missing is mounted again, each file matches a
        // record exactly. Such a record is not held in memory: the file says the same, and is used
        // instead.
        let key = exactly(record).filter(|_| record.damage.is_none());
        match key.and_then(|key| in_doubt.get_or_insert_with(index_files).take(key, &[])) {
            Some(file) => returned.push(file as Id),
            None => recalled.push(record),
        }
    })?;
    drop(in_doubt);

    returned.sort_unstable();
    files.retain(|id| returned.binary_search(id).is_err());
    let sieve = if returned.is_empty() { sieve } else { Sieve::new(seen, keys, files) };
    let is_relevant = |&id: &Id| sieve.lets_through(seen.get(id));
    let mut lines: Vec<_> = seen.lines().chain(returned).filter(is_relevant).collect();
    lines.extend(seen.recall(recalled));
    Ok(lines)
}

/// The contents and the times of some files.
struct Sieve {
    keys: KeyMaker,
    contents: Vec<u64>,
    periods: Vec<i64>,
}

impl Sieve {
    fn new(seen: &Observations, keys: KeyMaker, files: &[Id]) -> Self {
        let files = files.iter().map(|&id| seen.get(id));
        let mut contents: Vec<_> =
            files.clone().filter_map(|file| Some(keys.of(file, &[Content])?.0)).collect();
        let mut periods: Vec<_> = files.filter_map(|file| Some(file.time?.period())).collect();
        contents.sort_unstable();
        periods.sort_unstable();
        periods.dedup();
        Self { keys, contents, periods }
    }

    /// Whether the line has about the time of one of the files, or its content, as sound or as damage.
    fn lets_through(&self, line: Line) -> bool {
        let is_near = |period: i64| {
            let first = self.periods.partition_point(|&other| other < period - 1);
            self.periods.get(first).is_some_and(|&other| other <= period + 1)
        };
        let has = |content| {
            self.keys
                .of(line, &[content])
                .is_some_and(|key| self.contents.binary_search(&key.0).is_ok())
        };
        line.time.is_some_and(|time| is_near(time.period())) || has(Content) || has(Damage)
    }
}

//! What a run has seen so far. The observer writes it, and the judge reads it.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::storage::{Id, Line, List, Table};

/// What has become of a line's file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum State {
    /// The run has not come to it yet.
    Unseen,
    /// It has the listed content, or it was not read and has the listed size and time.
    Sound,
    /// It has the listed content under a new time, or it was not read and has only the listed size.
    Retimed {
        was_read: bool,
    },
    /// It is there, but it was not read or could not be, and nothing shows that it is sound.
    Unknown,
    /// The name has other content.
    Changed,
    Gone(Reach),
    /// An earlier run found another file moved over this line's file. So the list has two lines
    /// with this name: this one, which has the `missing` flag, and one for the file that is there
    /// now.
    Displaced(Reach),
}

/// Whether an update is about a name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Reach {
    /// A walk of its folders would meet the name.
    Inside,
    Excluded,
    Outside,
}

impl State {
    pub(super) fn is_gone(self) -> bool {
        matches!(self, Self::Gone(_) | Self::Displaced(_))
    }

    /// Whether the line's name may no longer hold the listed content, so that a moved file can
    /// claim the line. `Unseen` counts too, because at a checkpoint that file may yet prove to be
    /// gone.
    pub(super) fn has_lost_content(self) -> bool {
        self.is_gone() || matches!(self, Self::Changed | Self::Unseen)
    }
}

/// One thing that the observer has seen.
#[derive(Default)]
pub(super) struct Sight<'a> {
    /// It is `None` for a name that is not listed.
    pub(super) line: Option<(Id, State)>,
    /// It is `None` if no file was read, or if the file is just as its line says.
    pub(super) file: Option<Line<'a>>,
    /// `--accept-file` has the name.
    pub(super) is_accepted: bool,
    /// The file is a hard link to that of this line, which was not read.
    pub(super) linked_to: Option<Id>,
}

/// Here and in `judging`, "the files" are only those that are unlisted or differ from their lines.
/// A file that is just as its line says is not stored: only the state of its line is.
///
/// One sequence of `Id`s numbers first the list's lines, then those files, and then the records
/// recalled from the history. So `get` gives a `Line` for any of the three.
pub(super) struct Observations<'a> {
    pub(super) list: &'a List,
    states: Vec<State>,
    files: Table,
    recalled: Table,
    /// For each file, the line that has its name.
    own_lines: Vec<Option<Id>>,
    accepted: HashSet<Id>,
    links: HashMap<Id, Id>,
}

impl<'a> Observations<'a> {
    pub(super) fn new(list: &'a List) -> Self {
        let (files, recalled, own_lines, accepted, links) = Default::default();
        let states = vec![State::Unseen; list.lines.len() as usize];
        Self { list, states, files, recalled, own_lines, accepted, links }
    }

    pub(super) fn add(&mut self, Sight { line, file, is_accepted, linked_to }: Sight) {
        if let Some((id, state)) = line {
            self.states[id as usize] = state;
            if is_accepted {
                self.accepted.insert(id);
            }
        }
        if let Some(file) = file {
            let id = self.files().end;
            self.files.push(file);
            self.own_lines.push(line.map(|(id, _)| id));
            if is_accepted {
                self.accepted.insert(id);
            }
            if let Some(line) = linked_to {
                self.links.insert(id, line);
            }
        }
    }

    /// Holds these lines of the history, and gives their numbers, which last until a file is added.
    pub(super) fn recall(&mut self, lines: Table) -> Range<Id> {
        self.recalled = lines;
        self.files().end..self.files().end + self.recalled.len()
    }

    pub(super) fn lines(&self) -> Range<Id> {
        self.list.lines.ids()
    }

    pub(super) fn files(&self) -> Range<Id> {
        self.lines().end..self.lines().end + self.files.len()
    }

    pub(super) fn get(&self, id: Id) -> Line<'_> {
        let files = self.files();
        if id < files.start {
            self.list.lines.get(id)
        } else if id < files.end {
            self.files.get(id - files.start)
        } else {
            self.recalled.get(id - files.end)
        }
    }

    /// Gives `None` for what is not a line of the list.
    pub(super) fn state(&self, id: Id) -> Option<State> {
        self.states.get(id as usize).copied()
    }

    pub(super) fn own_line(&self, file: Id) -> Option<Id> {
        self.own_lines[self.index(file)]
    }

    /// A file's place among the files.
    pub(super) fn index(&self, file: Id) -> usize {
        (file - self.files().start) as usize
    }

    /// For a file or a line.
    pub(super) fn is_accepted(&self, id: Id) -> bool {
        !self.accepted.is_empty() && self.accepted.contains(&id)
    }

    pub(super) fn linked_to(&self, file: Id) -> Option<Id> {
        self.links.get(&file).copied()
    }
}

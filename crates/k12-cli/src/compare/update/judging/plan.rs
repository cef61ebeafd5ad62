//! What the rulings make of the list and of its history.

use std::iter;

use super::renames::Renames;
use super::rules::{self, Edit, Loss, Ruling};
use crate::compare::update::observations::{Observations, Reach, State};
use crate::compare::update::settings::Consent;
use crate::compare::update::storage::{Event, Id, Line};

pub(in crate::compare::update) struct Plan {
    /// For each file.
    edits: Vec<Edit>,
    /// For each line.
    fates: Vec<Fate>,
}

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Stays,
    /// A file's new line has its digest.
    LivesOn,
    /// A file has been accepted in its place.
    GivenUp,
    /// Its content has turned up nowhere. If the line stays, it may need a mark to say so.
    Lost {
        loss: Loss,
        is_marked: bool,
    },
}

impl Plan {
    /// A file with no ruling is left for later, and so is its line.
    pub(crate) fn new(
        seen: &Observations,
        rulings: impl Iterator<Item = Option<Ruling>> + Clone,
        consent: Option<Consent>,
    ) -> Self {
        let edit = |(file, ruling): (Id, Option<Ruling>)| {
            let (own, is_accepted) = (seen.own_line(file), seen.is_accepted(file));
            let consent = consent.unwrap_or_default();
            match ruling.map(|ruling| rules::edit(ruling, own, is_accepted, consent)) {
                // A file that is as corrupt as it was gives no reason to write.
                Some(Edit::Mark(line)) if own == Some(line) && is_marked_as(seen, line, file) => {
                    Edit::Nothing
                }
                edit => edit.unwrap_or(Edit::Nothing),
            }
        };
        let edits: Vec<_> = seen.files().zip(rulings.clone()).map(edit).collect();

        // A line that has lost its name is lost, unless some file proves to be its own.
        let lost = Fate::Lost { loss: Loss::Reported, is_marked: false };
        let first_fate =
            |id| if seen.state(id).is_some_and(State::is_gone) { lost } else { Fate::Stays };
        let mut fates: Vec<_> = seen.lines().map(first_fate).collect();
        let outcomes = seen.files().zip(&edits).zip(rulings);
        for ((file, edit), ruling) in outcomes.clone() {
            if let Some(own) = seen.own_line(file).filter(|_| *edit != Edit::Nothing) {
                let has_come_over = ruling.and_then(source).is_some();
                fates[own as usize] = if has_come_over { lost } else { Fate::GivenUp };
            }
        }
        for ((_, edit), ruling) in outcomes.clone() {
            let (line, fate) = match (*edit, ruling.and_then(source)) {
                (Edit::Refresh(line) | Edit::Mark(line), _) => (line, Fate::LivesOn),
                (Edit::Adopt, Some(line)) => (line, Fate::GivenUp),
                _ => continue,
            };
            let is_open = |old: &&mut Fate| ![Fate::Stays, Fate::LivesOn].contains(old);
            if let Some(old) = fates.get_mut(line as usize).filter(is_open) {
                *old = fate;
            }
        }

        let moves = outcomes.filter_map(|((file, _), ruling)| Some((source(ruling?)?, file)));
        let renames = renames(seen, &fates, moves);
        for (id, fate) in seen.lines().zip(&mut fates).filter(|(_, fate)| **fate == lost) {
            let (state, line) = (seen.state(id).expect("it is a line"), seen.get(id));
            let is_left_behind =
                state == State::Gone(Reach::Outside) && renames.covers(&line.path());
            let is_marked = line.is_missing || is_left_behind || !state.is_gone();
            let is_accepted = consent.is_some() && seen.is_accepted(id);
            let loss = rules::loss(state, is_marked, is_accepted, consent.unwrap_or_default());
            *fate = Fate::Lost { loss, is_marked };
        }
        Self { edits, fates }
    }

    /// Whether the file's content goes into the list in spite of its ruling.
    pub(crate) fn adopts(&self, seen: &Observations, file: Id) -> bool {
        self.edits[seen.index(file)] == Edit::Adopt
    }

    /// The lines that are missing, each with whether that is accepted.
    pub(crate) fn missing(&self) -> impl Iterator<Item = (Id, bool)> {
        (0..).zip(&self.fates).filter_map(|(id, fate)| match fate {
            Fate::Lost { loss, .. } if *loss != Loss::Overlooked => {
                Some((id, *loss == Loss::Accepted))
            }
            _ => None,
        })
    }

    /// How many lines stay with no verdict, though their files are gone from such a place.
    pub(crate) fn overlooked(&self, seen: &Observations, reach: Reach) -> u64 {
        let is_overlooked = |fate| matches!(fate, Fate::Lost { loss: Loss::Overlooked, .. });
        let overlooked = seen.lines().filter(|&id| is_overlooked(self.fates[id as usize]));
        overlooked.filter(|&id| seen.state(id) == Some(State::Gone(reach))).count() as u64
    }

    /// Whether some listed file has been found, in its place or in another. A damaged one counts only
    /// if its line has a time, since a list with none may be of another key or algorithm.
    pub(crate) fn has_found_file(&self, seen: &Observations) -> bool {
        let is_there =
            |id| seen.state(id).is_some_and(|state| !state.is_gone() && state != State::Unseen);
        let is_found = |edit: &Edit| match *edit {
            Edit::Refresh(_) => true,
            Edit::Mark(line) => seen.get(line).time.is_some(),
            Edit::Nothing | Edit::Adopt => false,
        };
        seen.lines().any(is_there) || self.edits.iter().any(is_found)
    }

    pub(crate) fn changes_list(&self, seen: &Observations) -> bool {
        let stays_as_it_is =
            |id| self.line(seen, id).is_some_and(|line| line.is_missing == seen.get(id).is_missing);
        self.edits.iter().any(|&edit| edit != Edit::Nothing)
            || seen.lines().any(|id| self.fates[id as usize] != Fate::Stays && !stays_as_it_is(id))
    }

    /// The lines of the new list, in any order.
    pub(crate) fn unordered<'a>(
        &'a self,
        seen: &'a Observations,
    ) -> impl Iterator<Item = Line<'a>> {
        (0..seen.files().end).filter_map(|id| self.line(seen, id))
    }

    /// The lines of the new list, in order, and none of them twice.
    pub(crate) fn lines<'a>(&'a self, seen: &'a Observations) -> impl Iterator<Item = Line<'a>> {
        let is_edited = |&file: &Id| self.edits[seen.index(file)] != Edit::Nothing;
        let mut files: Vec<_> = seen.files().filter(is_edited).collect();
        // The files come in a few long runs, which this kind of sort turns to account.
        files.sort_by(|&a, &b| seen.get(a).order(seen.get(b)));
        let mut new = files.into_iter().filter_map(|id| self.line(seen, id)).peekable();
        let mut kept = seen.lines().filter_map(|id| self.line(seen, id)).peekable();
        iter::from_fn(move || {
            let is_first = |line: &Line| kept.peek().is_none_or(|kept| line.order(*kept).is_lt());
            let line = new.next_if(is_first).or_else(|| kept.next())?;
            while new.next_if(|next| next.order(line).is_eq()).is_some() {}
            Some(line)
        })
    }

    /// What the history gains, each record with the number of its line or file.
    pub(crate) fn records<'a>(
        &'a self,
        seen: &'a Observations,
    ) -> impl Iterator<Item = (Id, Event, Line<'a>)> {
        let has_left = move |&id: &Id| match self.fates[id as usize] {
            Fate::Stays => false,
            // Its mark may not, and may be older than the history.
            Fate::LivesOn => seen.get(id).damage.is_some(),
            Fate::GivenUp => true,
            Fate::Lost { loss, .. } => loss == Loss::Accepted,
        };
        let left = seen.lines().filter(has_left).map(|id| (id, Event::Left, seen.get(id)));
        let marked =
            seen.files().filter(|&file| matches!(self.edits[seen.index(file)], Edit::Mark(_)));
        left.chain(marked.filter_map(|file| Some((file, Event::Damaged, self.line(seen, file)?))))
    }

    /// What the new list has for a line or a file.
    fn line<'a>(&self, seen: &'a Observations, id: Id) -> Option<Line<'a>> {
        if let Some(fate) = self.fates.get(id as usize) {
            return match *fate {
                Fate::Stays => Some(seen.get(id)),
                Fate::LivesOn | Fate::GivenUp | Fate::Lost { loss: Loss::Accepted, .. } => None,
                Fate::Lost { is_marked, .. } => {
                    Some(Line { is_missing: is_marked, ..seen.get(id) })
                }
            };
        }
        match self.edits[seen.index(id)] {
            Edit::Nothing => None,
            Edit::Refresh(line) => Some(seen.get(line).refreshed_by(seen.get(id))),
            Edit::Mark(line) => Some(seen.get(line).marked_by(seen.get(id))),
            Edit::Adopt => Some(seen.get(id)),
        }
    }
}

/// The line that a file has brought with it from another name.
fn source(ruling: Ruling) -> Option<Id> {
    match ruling {
        Ruling::Moved(line) | Ruling::MovedAndCorrupt(line) => Some(line),
        _ => None,
    }
}

fn is_marked_as(seen: &Observations, line: Id, file: Id) -> bool {
    seen.get(line).is_marked_with(seen.get(file)) && !seen.get(line).is_missing
}

/// It is empty unless some line is lost outside the update's folders.
fn renames(seen: &Observations, fates: &[Fate], moves: impl Iterator<Item = (Id, Id)>) -> Renames {
    let mut renames = Renames::default();
    let is_lost_outside = |id: Id| {
        matches!(fates[id as usize], Fate::Lost { .. })
            && seen.state(id) == Some(State::Gone(Reach::Outside))
    };
    if seen.lines().any(is_lost_outside) {
        for id in seen.lines().filter(|&id| !seen.state(id).is_some_and(State::is_gone)) {
            renames.note_in_place(&seen.get(id).path());
        }
        for (line, file) in moves.filter(|(line, _)| seen.lines().contains(line)) {
            renames.note_move(&seen.get(line).path(), &seen.get(file).path());
        }
    }
    renames
}

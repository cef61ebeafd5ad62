//! What the rulings make of the list and of its history.

use std::cell::LazyCell;
use std::collections::HashMap;
use std::iter;

use super::renames::Renames;
use super::rules::{self, ListEdit, Loss, Ruling};
use super::trust::Trust;
use crate::compare::update::observations::{Observations, Reach, State};
use crate::compare::update::settings::Consent;
use crate::compare::update::storage::{Event, Id, Line};

pub(in crate::compare::update) struct Plan {
    /// For each file.
    edits: Vec<ListEdit>,
    /// For each line.
    fates: Vec<Fate>,
    /// Maps a line with no time to the file that its content has moved to, if the line stays in the
    /// list. That happens when its name now holds an edit that has not been accepted. The line gets
    /// the moved file's size and time. With no time, the next run would report that edit as
    /// corrupt.
    timed_by: HashMap<Id, Id>,
}

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Stays,
    /// The line stays, but without its size and time. Its file was not read, and most sound files
    /// near it have new times, which this run saves. If the line kept its old time, a later run
    /// would see only this file's time as new, and would take rot in it for an edit.
    LosesTime,
    /// A file's new line has its digest.
    LivesOn,
    /// A file has been accepted in its place.
    GivenUp,
    /// No file was paired with the line. If the line stays, it may be written with
    /// `"missing":true`. That is needed when its name would not show the loss, because another file
    /// has the name or its folder was renamed.
    Lost {
        loss: Loss,
        is_flagged_missing: bool,
    },
}

/// A line is this until the rules have been asked about its loss.
const LOST: Fate = Fate::Lost { loss: Loss::Reported, is_flagged_missing: false };

impl Plan {
    /// The plan of a checkpoint. A file with no ruling is left for later, and nothing is accepted.
    pub(crate) fn for_checkpoint(seen: &Observations, settled: &[Option<Ruling>]) -> Self {
        Self::new(seen, settled.iter().copied(), None)
    }

    pub(crate) fn for_end(seen: &Observations, rulings: &[Ruling], consent: Consent) -> Self {
        let mut plan = Self::new(seen, rulings.iter().copied().map(Some), Some(consent));
        let trust = LazyCell::new(|| Trust::among_proven(seen));
        for (id, fate) in seen.lines().zip(&mut plan.fates) {
            if matches!(seen.state(id), Some(State::Unknown | State::Retimed { was_read: false }))
                && !rules::is_timeless(seen.get(id))
                && !trust.trusts_times_in(seen.get(id).folder)
            {
                *fate = Fate::LosesTime;
            }
        }
        plan
    }

    fn new(
        seen: &Observations,
        rulings: impl Iterator<Item = Option<Ruling>> + Clone,
        consent: Option<Consent>,
    ) -> Self {
        let edit = |(file, ruling): (Id, Option<Ruling>)| {
            ruling.map_or(ListEdit::Nothing, |ruling| {
                edit(seen, file, ruling, consent.unwrap_or_default())
            })
        };
        let edits: Vec<_> = seen.files().zip(rulings.clone()).map(edit).collect();
        let sources =
            seen.files().zip(rulings).filter_map(|(file, ruling)| Some((source(ruling?)?, file)));
        let mut fates = fates(seen, &edits, sources.clone());

        let stays_with_no_time = |&(line, file): &(Id, Id)| {
            edits[seen.index(file)] == ListEdit::Refresh(line)
                && fates[line as usize] == Fate::Stays
                && seen.get(line).time.is_none()
        };
        let timed_by = sources.clone().filter(stays_with_no_time).collect();

        let renames = renames(seen, &fates, sources);
        for (id, fate) in seen.lines().zip(&mut fates).filter(|(_, fate)| **fate == LOST) {
            let (state, line) = (seen.state(id).expect("it is a line"), seen.get(id));
            let is_left_behind =
                state == State::Gone(Reach::Outside) && renames.covers(&line.path());
            let is_flagged_missing = line.is_missing || is_left_behind || !state.is_gone();
            let is_accepted = consent.is_some() && seen.is_accepted(id);
            let loss =
                rules::loss(state, is_flagged_missing, is_accepted, consent.unwrap_or_default());
            *fate = Fate::Lost { loss, is_flagged_missing };
        }
        Self { edits, fates, timed_by }
    }

    /// Whether the file's content goes into the list in spite of its ruling.
    pub(crate) fn adopts(&self, seen: &Observations, file: Id) -> bool {
        self.edits[seen.index(file)] == ListEdit::Adopt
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
        let is_found = |edit: &ListEdit| match *edit {
            ListEdit::Refresh(_) => true,
            ListEdit::Mark(line) => seen.get(line).time.is_some(),
            ListEdit::Nothing | ListEdit::Adopt => false,
        };
        seen.lines().any(is_there) || self.edits.iter().any(is_found)
    }

    pub(crate) fn changes_list(&self, seen: &Observations) -> bool {
        let is_changed = |(id, fate): (Id, &Fate)| match *fate {
            Fate::Stays => false,
            Fate::Lost { loss, is_flagged_missing } => {
                loss == Loss::Accepted || is_flagged_missing != seen.get(id).is_missing
            }
            Fate::LosesTime | Fate::LivesOn | Fate::GivenUp => true,
        };
        self.edits.iter().any(|&edit| edit != ListEdit::Nothing)
            || seen.lines().zip(&self.fates).any(is_changed)
    }

    /// The lines of the new list, in any order.
    pub(crate) fn unordered<'a>(
        &'a self,
        seen: &'a Observations,
    ) -> impl Iterator<Item = Line<'a>> + Clone {
        (0..seen.files().end).filter_map(|id| self.line(seen, id))
    }

    /// The lines of the new list, in order, and none of them twice.
    pub(crate) fn lines<'a>(&'a self, seen: &'a Observations) -> impl Iterator<Item = Line<'a>> {
        let is_edited = |&file: &Id| self.edits[seen.index(file)] != ListEdit::Nothing;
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
            Fate::Stays | Fate::LosesTime => false,
            // The digest stays in the list, but the new line may drop or replace the mark. The
            // history may not have that mark yet, so a marked line is recorded.
            Fate::LivesOn => seen.get(id).damage.is_some(),
            Fate::GivenUp => true,
            Fate::Lost { loss, .. } => loss == Loss::Accepted,
        };
        let left = seen.lines().filter(has_left).map(|id| (id, Event::Left, seen.get(id)));
        let marked =
            seen.files().filter(|&file| matches!(self.edits[seen.index(file)], ListEdit::Mark(_)));
        left.chain(marked.filter_map(|file| Some((file, Event::Damaged, self.line(seen, file)?))))
    }

    /// What the new list has for a line or a file.
    fn line<'a>(&self, seen: &'a Observations, id: Id) -> Option<Line<'a>> {
        if let Some(fate) = self.fates.get(id as usize) {
            return match *fate {
                Fate::Stays => {
                    let Line { size, time, .. } = seen.get(*self.timed_by.get(&id).unwrap_or(&id));
                    Some(Line { size, time, ..seen.get(id) })
                }
                Fate::LosesTime => Some(Line { time: None, ..seen.get(id) }),
                Fate::LivesOn | Fate::GivenUp | Fate::Lost { loss: Loss::Accepted, .. } => None,
                Fate::Lost { is_flagged_missing, .. } => {
                    Some(Line { is_missing: is_flagged_missing, ..seen.get(id) })
                }
            };
        }
        match self.edits[seen.index(id)] {
            ListEdit::Nothing => None,
            ListEdit::Refresh(line) => Some(seen.get(line).refreshed_by(seen.get(id))),
            ListEdit::Mark(line) => Some(seen.get(line).marked_by(seen.get(id))),
            ListEdit::Adopt => Some(seen.get(id)),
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

fn edit(seen: &Observations, file: Id, ruling: Ruling, consent: Consent) -> ListEdit {
    let own = seen.own_line(file);
    let is_marked_so = |line: Line| line.is_marked_with(seen.get(file)) && !line.is_missing;
    match rules::edit(ruling, own, seen.is_accepted(file), consent) {
        // A file that is as corrupt as it was gives no reason to write.
        ListEdit::Mark(line) if own == Some(line) && is_marked_so(seen.get(line)) => {
            ListEdit::Nothing
        }
        edit => edit,
    }
}

/// What the files' edits do to the lines. `sources` has each line that a file has brought with it.
fn fates(
    seen: &Observations,
    edits: &[ListEdit],
    sources: impl Iterator<Item = (Id, Id)> + Clone,
) -> Vec<Fate> {
    // First the lines that have lost their names: to nothing, to an edit, or to a file from elsewhere.
    let if_gone = |id| if seen.state(id).is_some_and(State::is_gone) { LOST } else { Fate::Stays };
    let mut fates: Vec<_> = seen.lines().map(if_gone).collect();
    let edited = seen.files().filter(|&file| edits[seen.index(file)] != ListEdit::Nothing);
    for own in edited.filter_map(|file| seen.own_line(file)) {
        fates[own as usize] = Fate::GivenUp;
    }
    for own in sources.clone().filter_map(|(_, file)| seen.own_line(file)) {
        fates[own as usize] = LOST;
    }

    // Then those of them whose file has been found, and those whose digest a new line carries on.
    let mut find = |line: Id, fate| {
        if let Some(old) = fates.get_mut(line as usize).filter(|old| **old != Fate::Stays) {
            *old = fate;
        }
    };
    for (line, _) in sources {
        find(line, Fate::GivenUp);
    }
    for edit in edits {
        if let ListEdit::Refresh(line) | ListEdit::Mark(line) = *edit {
            find(line, Fate::LivesOn);
        }
    }
    fates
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

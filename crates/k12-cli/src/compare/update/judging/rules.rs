//! The rules of an update. The first half gives a file its ruling, from what is known of it. The
//! second half turns a ruling, and the user's consent, into a change to the list.

use super::witnesses::{Index, Witnesses};
use crate::compare::update::observations::{Reach, State};
use crate::compare::update::settings::Consent;
use crate::compare::update::storage::{Id, Line};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::compare::update) enum Ruling {
    /// It has its own line's content.
    Sound,
    /// It has the content of this line.
    Moved(Id),
    /// It is a damaged form of the file that this `Id` describes, and its own line gets the mark.
    /// If the `Id` has another name, the verdict says "moved from", even when the file is a copy.
    Corrupt(Id),
    /// The same, for a file that has no line of its own left, and so gets this one.
    MovedAndCorrupt(Id),
    Edited,
    New,
}

/// All that is known of one file.
#[derive(Clone, Copy)]
pub(super) struct Case<'a> {
    pub(super) file: Line<'a>,
    /// The line that has its name.
    pub(super) own: Option<(Id, Line<'a>)>,
    /// The sound content of that line has turned up under another name.
    pub(super) has_made_room: bool,
    /// The line whose name has lost this very content.
    pub(super) moved_from: Option<Id>,
    /// A line whose file was not read, and is this very file under another name.
    pub(super) linked_to: Option<(Id, Line<'a>)>,
}

/// What the files beside one say of its time.
#[derive(Clone, Copy)]
pub(super) struct Neighbours {
    /// Most sound ones have new times too, so a new time is no sign of an edit.
    pub(super) have_new_times: bool,
    /// They were made along with it, and none is a copy of a listed file.
    pub(super) are_a_batch: bool,
}

impl Case<'_> {
    /// The rules that need no other line than its own and the one that it has moved from.
    pub(super) fn plain_ruling(self) -> Option<Ruling> {
        let Self { file, own, moved_from, linked_to, .. } = self;
        if own.is_some_and(|(_, line)| line.has_content_of(file)) {
            return Some(Ruling::Sound);
        }
        // Content comes first, whatever the times say.
        if let Some(old) = moved_from {
            return Some(Ruling::Moved(old));
        }
        let rotten = own.filter(|&(_, line)| shows_rot(line, file));
        let linked = linked_to.filter(|(_, line)| !line.has_content_of(file));
        rotten.or(linked).map(|(id, _)| Ruling::Corrupt(id))
    }

    /// The rules for a file that those have left in doubt.
    pub(super) fn ruling(self, witnesses: &Witnesses, neighbours: Neighbours) -> Ruling {
        let Self { file, own, has_made_room, .. } = self;
        if let Some(original) = known_damage(file, witnesses, &witnesses.by_damage)
            .or_else(|| listed_damage(file, witnesses))
            .or_else(|| returned_damage(file, witnesses))
            .or_else(|| original_by_time(file, witnesses, neighbours))
        {
            return Ruling::Corrupt(original);
        }

        let seen = witnesses.seen;
        // A new time is no sign of an edit if most sound neighbours have one too, or if the line
        // has no time or has a mark. Changed content then counts as corrupt, with two exceptions:
        // another line has the new content as sound, or the old content has moved to another name.
        let tells_nothing = |line: Line| neighbours.have_new_times || is_timeless(line);
        // A list that gives one name two digests does not show which of them is right.
        let is_rival = |id| seen.lines().contains(&id) && seen.get(id).has_name_of(file);
        let is_known_content =
            || !file.is_empty() && witnesses.by_content.find(file).is_some_and(|id| !is_rival(id));
        let original = match own {
            Some((id, line)) => {
                (tells_nothing(line) && !has_made_room && is_same_kind(line, file)).then_some(id)
            }
            // If it has moved too, its base name is all that is left to know it by.
            None => witnesses.timeless_by_name.find(file).filter(|&id| tells_nothing(seen.get(id))),
        };
        match original.filter(|_| !is_known_content()) {
            Some(original) => Ruling::Corrupt(original),
            None if own.is_some() => Ruling::Edited,
            None => Ruling::New,
        }
    }
}

/// For a file that lacks its line's content. An edit gives a file a new time, and rot does not. Once a
/// file has been found corrupt, no new time excuses it.
pub(super) fn shows_rot(line: Line, file: Line) -> bool {
    line.damage.is_some() || (line.has_time_of(file) && is_same_kind(line, file))
}

/// Whether a file may have any time, and still be this line's. One that was taken over has no time.
pub(super) fn is_timeless(line: Line) -> bool {
    line.time.is_none() || line.damage.is_some()
}

/// Rot does not make a link of a file.
fn is_same_kind(line: Line, file: Line) -> bool {
    line.link.is_some() == file.link.is_some()
}

/// Finds the file's content in `marks`, an index of marked lines or of the corrupt files of this run.
///
/// A sound file may have the same bytes: the user may have accepted them, or they may be empty or
/// all zeros. So if the file is empty, or some line has its content as sound, it counts as damaged
/// only if it also has the time of the entry in `marks`. It never counts as damaged if one line has
/// both its content as sound and its time.
pub(super) fn known_damage(file: Line, witnesses: &Witnesses, marks: &Index) -> Option<Id> {
    let marked = marks.find(file)?;
    if witnesses.by_content.find_with_time(file).is_some() {
        return None;
    }
    let is_only_damage = !file.is_empty() && witnesses.by_content.find(file).is_none();
    marks.find_with_time(file).or(is_only_damage.then_some(marked))
}

/// While the list still has the mark, the damaged file may have been moved or copied without its time.
fn listed_damage(file: Line, witnesses: &Witnesses) -> Option<Id> {
    let marked = witnesses.listed_by_damage.find(file).filter(|_| !file.is_empty())?;
    witnesses.by_content.find_with_time(file).is_none().then_some(marked)
}

/// The damaged file may have been put back under its own name, where that content was never sound.
fn returned_damage(file: Line, witnesses: &Witnesses) -> Option<Id> {
    let marked = witnesses.by_damage_and_whole_name.find(file)?;
    let is_sound = witnesses.by_content_and_whole_name.find(file).is_some()
        || witnesses.by_content.find_with_time(file).is_some();
    (!is_sound).then_some(marked)
}

/// Finds the line of which this file is a damaged move or copy. Those keep the time, base name and
/// size, so a file that shares all three with a line, but has other content, counts as damaged. The
/// exceptions are in `is_sound` below.
///
/// If no line shares all three, the time and either the size or the base name are enough, because
/// the file may have been renamed or cut short. That is weaker evidence, so it counts only if the
/// line's file is not known to be sound in its place, and no other content has that time.
fn original_by_time(file: Line, witnesses: &Witnesses, neighbours: Neighbours) -> Option<Id> {
    let find = |index: &Index| index.find_with_time(file);
    if let Some(twin) = find(&witnesses.by_name_and_size) {
        // Of several such lines, that of the file's own name is the likeliest.
        let twin = find(&witnesses.past_by_whole_name).unwrap_or(twin);
        let state = witnesses.seen.state(twin);
        let has_left = state.is_some_and(State::has_lost_content);
        let is_accounted_for = (state.is_some() && !has_left) || witnesses.pairing.is_taken(twin);
        let is_other_copy = || {
            find(&witnesses.by_content).is_some()
                || witnesses.by_content_and_name.find(file).is_some()
        };
        // Files that share a time may share the rest too: a batch of new ones, or a copy of another.
        let is_sound = find(&witnesses.by_content_and_name).is_some()
            || (neighbours.are_a_batch && !has_left)
            || (is_accounted_for && is_other_copy());
        return (!is_sound).then_some(twin);
    }
    let departed =
        find(&witnesses.departed_by_size).or_else(|| find(&witnesses.departed_by_name))?;
    find(&witnesses.by_content).is_none().then_some(departed)
}

/// What the list gets for a file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ListEdit {
    /// Its own line stays as it is.
    Nothing,
    /// This line, with the file's name and time.
    Refresh(Id),
    /// This line, with the file's name and marked with its content.
    Mark(Id),
    /// A line that says what the file is now.
    Adopt,
}

/// `is_accepted` says that `--accept-file` names the file.
pub(super) fn edit(
    ruling: Ruling,
    own: Option<Id>,
    is_accepted: bool,
    consent: Consent,
) -> ListEdit {
    match ruling {
        Ruling::Sound => own.map_or(ListEdit::Adopt, ListEdit::Refresh),
        Ruling::Moved(old) => ListEdit::Refresh(old),
        Ruling::New => ListEdit::Adopt,
        _ if is_accepted => ListEdit::Adopt,
        Ruling::Edited if consent.to_edited => ListEdit::Adopt,
        Ruling::Edited => ListEdit::Nothing,
        Ruling::Corrupt(original) => ListEdit::Mark(own.unwrap_or(original)),
        Ruling::MovedAndCorrupt(original) => ListEdit::Mark(original),
    }
}

/// What is done about a line whose content has turned up nowhere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Loss {
    /// The update is not about it.
    Overlooked,
    Reported,
    Accepted,
}

/// Decides whether a lost line is ignored, reported as missing, or dropped. A line that has or is
/// getting the `missing` flag counts even outside the update's folders.
pub(super) fn loss(
    state: State,
    is_flagged_missing: bool,
    is_accepted: bool,
    consent: Consent,
) -> Loss {
    let (reach, has_consent) = match state {
        State::Gone(reach) => (reach, consent.to_missing),
        // Another file has been put over it. To the user that may as well have been an edit.
        State::Displaced(reach) => (reach, consent.to_missing || consent.to_edited),
        _ => (Reach::Inside, consent.to_missing || consent.to_edited),
    };
    match reach {
        // Its disk may not be mounted.
        Reach::Outside if !is_flagged_missing => Loss::Overlooked,
        _ if is_accepted || has_consent => Loss::Accepted,
        Reach::Excluded => Loss::Overlooked,
        _ => Loss::Reported,
    }
}

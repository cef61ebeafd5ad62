//! Turns the observations into a ruling on each file, and a plan for the list. It opens no file
//! itself: the caller passes in the history's records.
//!
//! A file's *own line* is the line with its name. A file is *sound* if it has the content that its
//! line records. A *mark* is the digest of a corrupt file's content, kept in its line beside the
//! good digest. A file is *in doubt* if `Case::plain_ruling` gives it no ruling.
//!
//! `rules.rs` decides. The other files find the facts that it asks for.

mod batches;
mod likeness;
mod pairing;
mod plan;
mod recall;
mod renames;
mod rules;
#[cfg(test)]
mod tests;
mod trust;
mod witnesses;

use std::cell::LazyCell;
use std::rc::Rc;

use self::likeness::{KeyMaker, Trait};
use self::pairing::Pairing;
pub(super) use self::plan::Plan;
use self::recall::Past;
pub(super) use self::rules::Ruling;
use self::rules::{Case, Neighbours};
use self::trust::Trust;
use self::witnesses::{Index, Witnesses};
use super::observations::{Observations, State};
use super::storage::Id;
use crate::files::FileError;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Moment {
    /// More files are to come, and any of them may show that times cannot be trusted.
    Checkpoint,
    End,
}

/// Gives a ruling on each file, in their order.
pub(super) fn judge(
    seen: &mut Observations,
    past: Past,
    moment: Moment,
) -> Result<Vec<Ruling>, FileError> {
    let keys = KeyMaker::new(seen.list.form.shortest);
    let mut pairing = Pairing::of_sound_files(seen, keys);
    let (mut rulings, mut in_doubt) = (Vec::with_capacity(seen.files().len()), Vec::new());
    for file in seen.files() {
        let plain = case(seen, &pairing, file).plain_ruling();
        in_doubt.extend(plain.is_none().then_some(file));
        // A file in doubt gets this ruling for now. It keeps it if the history has an unmarked
        // record with its content, base name and time. Otherwise `resolve_doubts` rules again.
        let benign = if seen.own_line(file).is_some() { Ruling::Edited } else { Ruling::New };
        rulings.push(plain.unwrap_or(benign));
    }

    let lines = recall::resembling(seen, keys, &mut in_doubt, past)?;
    if !in_doubt.is_empty() {
        resolve_doubts(seen, keys, &pairing, lines.into(), &in_doubt, &mut rulings, moment);
    }
    hand_over_lines(seen, &mut pairing, &mut rulings);
    Ok(rulings)
}

/// Whether a checkpoint may save and report this ruling before the other files have been seen. A
/// settled file may still be corrupt. Settled rulings are also printed first at the end.
///
/// A new file is settled, because otherwise the checkpoints of a first listing would save nothing.
/// If it later proves to be a copy of a corrupt file, the final save replaces its line.
///
/// A move is settled only if it keeps the base name, since a later file may have a better claim to
/// the line. A sound file with a new time is not settled. If a killed run had saved some new times,
/// the next run would see those as unchanged, and could take rot beside them for an edit.
pub(super) fn is_settled(seen: &Observations, id: Id, ruling: Ruling) -> bool {
    let (file, own) = (seen.get(id), seen.own_line(id));
    let keeps_time = |id: Id| seen.get(id).time.is_none() || seen.get(id).has_time_of(file);
    match ruling {
        Ruling::New => true,
        Ruling::Sound => own.is_some_and(keeps_time),
        Ruling::Moved(old) => {
            own.is_none() && keeps_time(old) && seen.get(old).base_name() == file.base_name()
        }
        Ruling::Corrupt(line) => {
            own == Some(line) && rules::shows_rot(seen.get(line), file) && !seen.is_accepted(id)
        }
        Ruling::MovedAndCorrupt(_) | Ruling::Edited => false,
    }
}

fn case<'a>(seen: &'a Observations, pairing: &Pairing, file: Id) -> Case<'a> {
    let with_line = |id| (id, seen.get(id));
    Case {
        file: seen.get(file),
        own: seen.own_line(file).map(with_line),
        has_made_room: seen.own_line(file).is_some_and(|own| pairing.is_taken(own)),
        moved_from: pairing.source(seen, file),
        linked_to: seen.linked_to(file).map(with_line),
    }
}

fn resolve_doubts(
    seen: &Observations,
    keys: KeyMaker,
    pairing: &Pairing,
    lines: Rc<[Id]>,
    in_doubt: &[Id],
    rulings: &mut [Ruling],
    moment: Moment,
) {
    let now = LazyCell::new(|| Trust::among_files(seen, pairing));
    let before = LazyCell::new(|| Trust::among_lines(seen, pairing));
    let is_final = moment == Moment::End;
    let is_timeless = |&id: &Id| {
        let is_lost = seen.state(id).is_some_and(State::is_gone) && !pairing.is_taken(id);
        let line = || seen.get(id);
        is_lost
            && (!is_final || rules::is_timeless(line()) || !before.trusts_times_in(line().folder))
    };
    let timeless = seen.lines().filter(is_timeless).collect();
    let witnesses = Witnesses::new(seen, pairing, keys, lines, timeless, in_doubt);
    let in_batches = batches::files_in_batches(seen, &witnesses, in_doubt);
    for &file in in_doubt {
        let neighbours = Neighbours {
            have_new_times: !is_final || !now.trusts_times_in(seen.get(file).folder),
            are_a_batch: in_batches[seen.index(file)],
        };
        rulings[seen.index(file)] = case(seen, pairing, file).ruling(&witnesses, neighbours);
    }

    // The damage that this run has found is known damage too, as in a hard link or a copy.
    let is_corrupt = |file: &Id| matches!(rulings[seen.index(*file)], Ruling::Corrupt(_));
    let corrupt =
        Index::new(seen, keys, &[Trait::Content], seen.files().filter(is_corrupt).collect());
    for &file in in_doubt {
        if !matches!(rulings[seen.index(file)], Ruling::Corrupt(_))
            && let Some(other) = rules::known_damage(seen.get(file), &witnesses, &corrupt)
        {
            rulings[seen.index(file)] = rulings[seen.index(other)];
        }
    }
}

/// Finds a line for each corrupt file that has none, or whose own has gone to a sound file.
fn hand_over_lines(seen: &Observations, pairing: &mut Pairing, rulings: &mut [Ruling]) {
    let needs_line = |file: Id, original: Id| {
        seen.own_line(file).is_none_or(|own| own != original && pairing.is_taken(own))
    };
    let damaged = seen.files().zip(&*rulings).filter_map(|(file, ruling)| match *ruling {
        Ruling::Corrupt(original) if needs_line(file, original) => Some((file, original)),
        _ => None,
    });
    let damaged: Vec<_> = damaged.collect();
    if !damaged.is_empty() {
        pairing.add_damaged(seen, &damaged);
    }
    for (file, original) in damaged {
        let line = pairing.source(seen, file).unwrap_or(original);
        rulings[seen.index(file)] = Ruling::MovedAndCorrupt(line);
    }
}

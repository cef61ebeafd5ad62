//! What the manual says that `--update` does with a whole folder. It shares no code with `k12sum`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// A file or link as it is, or as its line has it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct State {
    pub(super) digest: String,
    /// The size and the time. A line that was taken over may have none.
    pub(super) stamp: Option<(u64, String)>,
    pub(super) corrupt: Option<String>,
    pub(super) is_link: bool,
}

impl State {
    fn is_empty(&self) -> bool {
        self.stamp.as_ref().is_some_and(|(size, _)| *size == 0)
    }

    fn time(&self) -> Option<&String> {
        self.stamp.as_ref().map(|(_, time)| time)
    }

    fn seems_rewritten_as(&self, file: &Self) -> bool {
        self.time().map_or(self.is_link != file.is_link, |time| Some(time) != file.time())
    }

    fn marked(&self, file: &Self) -> Self {
        Self { corrupt: Some(file.digest.clone()), ..self.clone() }
    }
}

pub(super) type States = BTreeMap<PathBuf, State>;

#[derive(Debug, Default)]
pub(super) struct Options {
    pub(super) quick: bool,
    pub(super) edited: bool,
    pub(super) missing: bool,
    pub(super) file: Option<PathBuf>,
}

#[derive(Default)]
pub(super) struct Outcome {
    pub(super) list: States,
    /// Each name with its status, as `--json` gives it.
    pub(super) verdicts: Vec<(PathBuf, String)>,
    pub(super) fails: bool,
}

impl Outcome {
    fn note(&mut self, name: &Path, status: &str, line: Option<State>, fails: bool) {
        self.verdicts.push((name.into(), status.into()));
        self.list.extend(line.map(|line| (name.into(), line)));
        self.fails |= fails;
    }
}

/// Gives `None` if the run is refused.
pub(super) fn update(list: &States, tree: &States, options: &Options) -> Option<Outcome> {
    let mut outcome = Outcome::default();
    let is_accepted = |name: &Path| options.file.as_deref() == Some(name);
    let (mut free, mut changed) = (Vec::new(), Vec::new());
    for (name, line) in list {
        let is_trusted = options.quick && line.corrupt.is_none() && !is_accepted(name);
        match tree.get(name) {
            None => free.push(name),
            Some(file) if is_trusted && file.stamp == line.stamp => {
                outcome.list.insert(name.clone(), line.clone());
            }
            Some(file) if file.digest == line.digest => {
                outcome.list.insert(name.clone(), file.clone());
            }
            Some(_) => changed.push(name),
        }
    }
    let (gone_count, left) = (free.len(), [&free[..], &changed[..]].concat());
    let is_sound =
        |file: &State| !file.is_empty() && left.iter().any(|old| list[*old].digest == file.digest);
    let damaged_original = |name: &PathBuf, needs_base_name: bool, free: &[&PathBuf]| {
        let file = &tree[name];
        let has_base_name = |old: &PathBuf| old.file_name() == name.file_name();
        let alike: Vec<_> = (left.iter().copied())
            .filter(|&old| old != name)
            .filter(|&old| {
                list[old].stamp == file.stamp && (has_base_name(old) || !needs_base_name)
            })
            .collect();
        if !alike.is_empty() && alike.iter().all(|&old| list[old].digest != file.digest) {
            return alike.into_iter().min_by_key(|old| (!free.contains(old), *old));
        }
        (list.keys())
            .filter(|&old| old != name && list[old].corrupt.as_ref() == Some(&file.digest))
            .filter(|_| !is_sound(file))
            .filter(|old| {
                !file.is_empty() || (free.contains(old) && !list[*old].seems_rewritten_as(file))
            })
            .min_by_key(|old| {
                (!free.contains(old), !(free.contains(old) && has_base_name(old)), *old)
            })
    };
    let has_only_its_name = |old: &PathBuf, name: &PathBuf| {
        (list[old].stamp.is_none() || list[old].corrupt.is_some())
            && old.file_name() == name.file_name()
            && list[old].digest != tree[name].digest
    };

    let mut unlisted: Vec<_> = tree.keys().filter(|name| !list.contains_key(*name)).collect();
    let (mut suspects, mut is_any_found) = (Vec::new(), gone_count < list.len());
    for round in ["base name and time", "base name", "content"] {
        unlisted.retain(|&name| {
            let file = &tree[name];
            let fits = |old: &PathBuf, time: Option<&String>| {
                let has_base_name = old.file_name() == name.file_name();
                list[old].digest == file.digest
                    && match round {
                        "base name and time" => has_base_name && list[old].time() == time,
                        "base name" => has_base_name,
                        _ => !file.is_empty(),
                    }
            };
            let position = |time| free.iter().position(|old| fits(old, time));
            if let Some(index) = position(file.time()).or(position(None)) {
                free.remove(index);
                is_any_found |= round == "base name and time" || !file.is_empty();
                outcome.note(name, "moved", Some(file.clone()), false);
                return false;
            }
            let is_damaged = damaged_original(name, true, &free).is_some();
            let may_be_damaged =
                !is_sound(file) && free.iter().any(|old| has_only_its_name(old, name));
            let is_suspect = round == "base name and time" && (is_damaged || may_be_damaged);
            is_any_found |= is_damaged;
            suspects.extend(is_suspect.then_some(name));
            !is_suspect
        });
    }
    if !is_any_found && !list.is_empty() {
        return None;
    }

    for name in suspects {
        let by_name = free.iter().copied().find(|old| has_only_its_name(old, name));
        let Some(old) = damaged_original(name, true, &free).or(by_name) else {
            unlisted.push(name);
            continue;
        };
        let is_duplicate = |other: &&PathBuf| list[*other].digest == list[old].digest;
        let own = free.iter().position(|&other| other == old);
        let duplicate = free.iter().position(is_duplicate).filter(|_| !list[old].is_empty());
        own.or(duplicate).into_iter().for_each(|index| _ = free.remove(index));
        let line =
            if is_accepted(name) { tree[name].clone() } else { list[old].marked(&tree[name]) };
        outcome.note(name, "corrupt", Some(line), !is_accepted(name));
    }
    // These lines have the sound digest of a file that was moved over another, damaged.
    let originals: BTreeMap<_, _> = (changed.iter())
        .filter(|name| !is_accepted(name) && list[**name].seems_rewritten_as(&tree[**name]))
        .filter_map(|name| Some((damaged_original(name, false, &free)?, &tree[*name])))
        .collect();
    for &name in &changed {
        let (line, file) = (&list[name], &tree[name]);
        let is_edited = line.corrupt.is_none()
            && line.seems_rewritten_as(file)
            && damaged_original(name, false, &free).is_none();
        let is_taken =
            is_accepted(name) || (is_edited && options.edited && !originals.contains_key(name));
        let kept = if is_edited { line.clone() } else { line.marked(file) };
        let status = if is_edited { "edited" } else { "corrupt" };
        outcome.note(name, status, Some(if is_taken { file.clone() } else { kept }), !is_taken);
    }
    for name in unlisted {
        outcome.note(name, "new", Some(tree[name].clone()), false);
    }
    let present_damage: Vec<_> =
        outcome.list.values().filter_map(|line| line.corrupt.clone()).collect();
    for name in free {
        let line = originals.get(name).map_or(list[name].clone(), |file| list[name].marked(file));
        let is_tied = line.corrupt.as_ref().is_some_and(|damage| present_damage.contains(damage));
        let stays = (!options.missing || is_tied) && !is_accepted(name);
        outcome.note(name, "missing", stays.then_some(line), stays);
    }
    Some(outcome)
}

//! The lines that could explain a file, in indexes that do not change once they are built.

use std::cell::{LazyCell, OnceCell};
use std::rc::Rc;

use super::likeness::Trait::{self, BaseName, Content, Damage, Folder, Size};
use super::likeness::{KeyMaker, as_damage};
use super::pairing::Pairing;
use crate::compare::update::observations::{Observations, State};
use crate::compare::update::storage::{Id, Line};
use crate::compare::update::time::Time;

/// Unless a field says otherwise, an index is built from what `recall::resembling` picked: the
/// lines of the list and of the history that resemble a file in doubt. In the fields' names, `name`
/// means the base name, and `whole_name` includes the folder.
pub(super) struct Witnesses<'a> {
    pub(super) seen: &'a Observations<'a>,
    pub(super) pairing: &'a Pairing,
    pub(super) by_content: Index<'a>,
    pub(super) by_content_and_name: Index<'a>,
    pub(super) by_content_and_whole_name: Index<'a>,
    pub(super) by_name_and_size: Index<'a>,
    pub(super) by_damage: Index<'a>,
    pub(super) by_damage_and_whole_name: Index<'a>,
    /// It has only the list's lines, and the next only the history's.
    pub(super) listed_by_damage: Index<'a>,
    pub(super) past_by_whole_name: Index<'a>,
    /// These two have only the lines whose file has left, and whose time no other content has. Many
    /// files share a time, as in an unpacked package, and that is no evidence.
    pub(super) departed_by_name: Index<'a>,
    pub(super) departed_by_size: Index<'a>,
    /// It has the lines whose file is gone, and may not be known by its time.
    pub(super) timeless_by_name: Index<'a>,
}

impl<'a> Witnesses<'a> {
    /// `files` are those that need explaining.
    pub(super) fn new(
        seen: &'a Observations,
        pairing: &'a Pairing,
        keys: KeyMaker,
        lines: Rc<[Id]>,
        timeless: Rc<[Id]>,
        files: &[Id],
    ) -> Self {
        let shared = LazyCell::new(|| [&*lines, files].map(|ids| shared_times(seen, keys, ids)));
        let is_departed = |&id: &Id| {
            let is_own = |time| shared.iter().all(|times| times.binary_search(&time).is_err());
            let is_in_place = [State::Sound, State::Retimed { was_read: true }];
            seen.state(id).is_none_or(|state| !is_in_place.contains(&state))
                && seen.get(id).time.is_some_and(is_own)
        };
        let only = |is_kept: &dyn Fn(&Id) -> bool| -> Rc<[Id]> {
            lines.iter().copied().filter(is_kept).collect()
        };
        let (departed, marked) = (only(&is_departed), only(&|&id| seen.get(id).damage.is_some()));
        let listed_marks = marked.iter().copied().filter(|id| seen.lines().contains(id)).collect();
        let index = |traits, ids| Index::new(seen, keys, traits, ids);
        Self {
            seen,
            pairing,
            by_content: index(&[Content], lines.clone()),
            by_content_and_name: index(&[Content, BaseName], lines.clone()),
            by_content_and_whole_name: index(&[Content, Folder, BaseName], lines.clone()),
            by_name_and_size: index(&[BaseName, Size], lines.clone()),
            by_damage: index(&[Damage], marked.clone()),
            by_damage_and_whole_name: index(&[Damage, Folder, BaseName], marked),
            listed_by_damage: index(&[Damage], listed_marks),
            past_by_whole_name: index(&[Folder, BaseName], only(&|&id| id >= seen.files().end)),
            departed_by_name: index(&[BaseName], departed.clone()),
            departed_by_size: index(&[Size], departed),
            timeless_by_name: index(&[BaseName], timeless),
        }
    }
}

/// The times that more than one content has, in order.
fn shared_times(seen: &Observations, keys: KeyMaker, ids: &[Id]) -> Vec<Time> {
    let mut ids = ids.to_vec();
    ids.sort_by_cached_key(|&id| seen.get(id).time.map(|time| time.0 as u64));
    let content = |id: Id| keys.of(seen.get(id), &[Content]);
    let mut times: Vec<_> = (ids.chunk_by(|&a, &b| seen.get(a).time == seen.get(b).time))
        .filter(|alike| alike[1..].iter().any(|&id| content(id) != content(alike[0])))
        .filter_map(|alike| seen.get(alike[0]).time)
        .collect();
    times.sort_unstable();
    times
}

/// Finds the lines that share some traits with a file. Most runs never ask some of the indexes, so
/// each is built when it is first asked.
pub(super) struct Index<'a> {
    seen: &'a Observations<'a>,
    keys: KeyMaker,
    traits: &'static [Trait],
    ids: Rc<[Id]>,
    /// Each line after its key, in the order of the keys and then of the lines' times.
    entries: OnceCell<Vec<(ShortKey, Id)>>,
}

/// It is two halves so that an entry takes 12 bytes and not 16.
type ShortKey = (u32, u32);

impl<'a> Index<'a> {
    pub(super) fn new(
        seen: &'a Observations,
        keys: KeyMaker,
        traits: &'static [Trait],
        ids: Rc<[Id]>,
    ) -> Self {
        Self { seen, keys, traits, ids, entries: OnceCell::new() }
    }

    pub(super) fn find(&self, file: Line) -> Option<Id> {
        self.alike(file).first().map(|&(_, id)| id)
    }

    /// Finds a line that has the file's time too.
    pub(super) fn find_with_time(&self, file: Line) -> Option<Id> {
        let (alike, time_of) = (self.alike(file), |id| self.seen.get(id).time);
        file.time.filter(|_| !alike.is_empty())?.same_as().find_map(|times| {
            let first = alike.partition_point(|&(_, id)| time_of(id) < Some(*times.start()));
            alike.get(first).map(|&(_, id)| id).filter(|&id| time_of(id) <= Some(*times.end()))
        })
    }

    fn alike(&self, file: Line) -> &[(ShortKey, Id)] {
        let entries = self.entries.get_or_init(|| self.build());
        let wanted = if entries.is_empty() { None } else { self.key(as_damage(file)) };
        let rest = &entries[entries.partition_point(|entry| Some(entry.0) < wanted)..];
        &rest[..rest.partition_point(|entry| Some(entry.0) == wanted)]
    }

    fn build(&self) -> Vec<(ShortKey, Id)> {
        let entry = |&id: &Id| Some((self.key(self.seen.get(id))?, id));
        let mut entries: Vec<_> = self.ids.iter().filter_map(entry).collect();
        entries.sort_unstable();
        for alike in entries.chunk_by_mut(|a, b| a.0 == b.0) {
            alike.sort_by_cached_key(|&(_, id)| self.seen.get(id).time);
        }
        entries
    }

    fn key(&self, line: Line) -> Option<ShortKey> {
        self.keys.of(line, self.traits).map(|key| (key.0 as u32, key.1 as u32))
    }
}

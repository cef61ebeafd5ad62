//! Which of the listed names an update is about, and what it calls the files that it finds.

use std::path::{Path, PathBuf};

use crate::compare::Listed;
use crate::compare::start::Start;
use crate::compare::update::observations::Reach;
use crate::compare::update::settings::Settings;
use crate::compare::update::storage::{List, has_relative_name};
use crate::files::{Excluded, KeyMap, spelling, streams};

pub(super) struct Scope<'a> {
    listed: &'a Listed,
    start: &'a Start,
    roots: Vec<Root<'a>>,
    /// The index of each root, by its key.
    indexes: KeyMap<usize>,
    /// The folder of the last name, after those above it. The next name mostly shares them.
    trail: Vec<(PathBuf, Vec<Way>)>,
}

/// One of the update's folders.
struct Root<'a> {
    path: &'a Path,
    excluded: Excluded<'a>,
    /// How the list spells it, if it has a name under it.
    as_listed: Option<PathBuf>,
    /// How to spell it otherwise.
    as_new: PathBuf,
}

/// One way for a walk to reach a folder: the index of the root that it starts at, and the folder's
/// path from that root. The path is `None` if `--exclude` stops that walk on the way. Roots may be
/// nested, so a folder may have several ways, and one that is not excluded is enough.
type Way = (usize, Option<PathBuf>);

impl<'a> Scope<'a> {
    pub(super) fn new(settings: &'a Settings, list: &'a List, listed: &'a Listed) -> Self {
        let Settings { folders, exclusions, .. } = settings;
        let is_relative = has_relative_name(list.lines.lines());
        let root = |path: &'a PathBuf| Root {
            path,
            excluded: Excluded::new(exclusions, path),
            as_listed: None,
            as_new: is_relative
                .then(|| list.start.name_for_folder(path))
                .flatten()
                .unwrap_or(path.clone()),
        };
        // Of two spellings of one folder, the walk takes the first.
        let indexes = folders.iter().enumerate().rev();
        let indexes = indexes.map(|(index, path)| (listed.key_of_folder(path), index)).collect();
        let roots = folders.iter().map(root).collect();
        Self { listed, start: &list.start, roots, indexes, trail: Vec::new() }
    }

    pub(super) fn reach(&mut self, path: &Path) -> Reach {
        match self.reach_as_spelled(path) {
            // A name such as `data\f` is in `data`, even once there is no file to show that.
            Reach::Outside => spelling::where_it_would_be(path)
                .map_or(Reach::Outside, |path| self.reach_as_spelled(&path)),
            reach => reach,
        }
    }

    /// The name for a new file. If the list has `data/a`, then `b` in `/srv/data` becomes `data/b`, so
    /// that the list still serves for a copy of the folder.
    pub(super) fn name_for(&self, root: usize, walked: PathBuf) -> PathBuf {
        let Root { path, as_listed, as_new, .. } = &self.roots[root];
        let name = as_listed.as_ref().unwrap_or(as_new);
        let name = match walked.strip_prefix(path) {
            Ok(rest) if name.as_os_str() != path.as_os_str() => name.join(rest),
            _ => walked,
        };
        // To a check, a bare `-` is standard input.
        if streams::is_dash(&name) { "./-".into() } else { name }
    }

    fn reach_as_spelled(&mut self, path: &Path) -> Reach {
        let name = self.start.name_of(path);
        let (Some(folder), Some(base)) = (name.parent(), name.file_name()) else {
            return Reach::Outside;
        };
        if self.trail.last().is_none_or(|(last, _)| last.as_os_str() != folder.as_os_str()) {
            if !self.listed.is_under_folders(&self.start.path(folder.into())) {
                return Reach::Outside;
            }
            self.go_to(folder);
        }
        let ways = self.trail.last().map_or(&[][..], |(_, ways)| ways);
        let is_open = |(root, rest): &Way| {
            rest.as_ref().is_some_and(|rest| !self.roots[*root].excluded.has(rest, base, false))
        };
        if ways.iter().any(is_open) {
            Reach::Inside
        } else if ways.is_empty() {
            Reach::Outside
        } else {
            Reach::Excluded
        }
    }

    /// Makes the trail end at this folder. Each folder's ways follow from those of the one above.
    fn go_to(&mut self, folder: &Path) {
        let mut new_folders = Vec::new();
        for above in folder.ancestors() {
            // Any folder on the trail that is no shorter than this one is not above it.
            let (name, len) = (above.as_os_str(), above.as_os_str().len());
            let is_left = |(last, _): &mut (PathBuf, _)| {
                last.as_os_str().len() >= len && last.as_os_str() != name
            };
            while self.trail.pop_if(is_left).is_some() {}
            if self.trail.last().is_some_and(|(last, _)| last.as_os_str() == name) {
                break;
            }
            new_folders.push(above);
            // What comes before `.` or `..` is not a folder above.
            if above.file_name().is_none() {
                self.trail.clear();
                break;
            }
        }
        for name in new_folders.into_iter().rev() {
            let folder = self.start.path(name.into());
            if let Some(&root) = self.root_at(&folder) {
                self.roots[root].as_listed.get_or_insert_with(|| name.into());
            }
            let mut ways = self.ways_into(&folder, self.trail.last().map_or(&[], |(_, ways)| ways));
            if ways.is_empty() && self.listed.is_under_folders(&folder) {
                // The name starts below a root, or goes through a link that leads there.
                let real = Path::new(".").join(folder).canonicalize().unwrap_or_default();
                let descent = Vec::from_iter(real.ancestors()).into_iter().rev();
                ways = descent.fold(ways, |above, folder| self.ways_into(folder, &above));
            }
            self.trail.push((name.into(), ways));
        }
    }

    fn ways_into(&self, folder: &Path, above: &[Way]) -> Vec<Way> {
        let mut ways = folder.file_name().map_or(Vec::new(), |name| {
            let go_on = |(root, rest): &Way| {
                let is_open = |rest: &&PathBuf| !self.roots[*root].excluded.has(rest, name, true);
                (*root, rest.as_ref().filter(is_open).map(|rest| rest.join(name)))
            };
            above.iter().map(go_on).collect()
        });
        ways.extend(self.root_at(folder).map(|&root| (root, Some(PathBuf::new()))));
        ways
    }

    fn root_at(&self, folder: &Path) -> Option<&usize> {
        self.indexes.get(&self.listed.key_of_folder(folder))
    }
}

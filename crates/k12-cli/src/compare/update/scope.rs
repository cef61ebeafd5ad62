//! Which of the listed names an update is about: those that a walk of its folders would meet.

use std::path::{Path, PathBuf};

use crate::compare::Listed;
use crate::files::{Excluded, Exclusions, Key, spelling, streams};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    /// Under the folder with this index.
    Inside(usize),
    Excluded,
    Outside,
}

pub(super) struct Scope<'a> {
    listed: &'a Listed,
    roots: Vec<Root<'a>>,
    /// The folder of the last name, and the ways to it. The next name mostly has the same.
    last: Option<(PathBuf, Vec<Way>)>,
}

struct Root<'a> {
    path: &'a Path,
    key: Key,
    excluded: Excluded<'a>,
    /// How the list spells this folder, if it has a name under it.
    as_listed: Option<PathBuf>,
}

/// The index of a root above some folder, and the path from there, or `None` if that is excluded.
type Way = (usize, Option<PathBuf>);

impl<'a> Scope<'a> {
    pub(super) fn new(
        folders: &'a [PathBuf],
        exclusions: &'a Exclusions,
        listed: &'a Listed,
    ) -> Self {
        let root = |path: &'a PathBuf| Root {
            path,
            key: listed.key_of_folder(path),
            excluded: Excluded::new(exclusions, path),
            as_listed: None,
        };
        Self { listed, roots: folders.iter().map(root).collect(), last: None }
    }

    pub(super) fn reach(&mut self, name: &Path) -> Reach {
        match self.reach_as_spelled(name) {
            // A name such as `data\f` is in `data`, even once there is no file to show that.
            Reach::Outside => spelling::where_it_would_be(name)
                .map_or(Reach::Outside, |path| self.reach_as_spelled(&path)),
            reach => reach,
        }
    }

    fn reach_as_spelled(&mut self, name: &Path) -> Reach {
        let (Some(folder), Some(base)) = (name.parent(), name.file_name()) else {
            return Reach::Outside;
        };
        let last = self.last.take().filter(|(last, _)| last.as_os_str() == folder.as_os_str());
        let (folder, ways) = last.unwrap_or_else(|| (folder.into(), self.ways_to(folder)));
        let is_open = |(index, path): &&Way| {
            path.as_ref().is_some_and(|path| !self.roots[*index].excluded.has_file(path, base))
        };
        let reach = match ways.iter().find(is_open) {
            Some(&(index, _)) => Reach::Inside(index),
            None if ways.is_empty() => Reach::Outside,
            None => Reach::Excluded,
        };
        self.last = Some((folder, ways));
        reach
    }

    /// The name for a new file. If the list has `data/a`, then `b` in `/srv/data` becomes `data/b`, so
    /// that the list still serves for a copy of the folder.
    pub(super) fn name_for(&self, root: usize, walked: PathBuf) -> PathBuf {
        let Root { path, as_listed, .. } = &self.roots[root];
        match (as_listed, walked.strip_prefix(path)) {
            // To a check, a bare `-` is standard input.
            (Some(as_listed), Ok(rest)) if streams::is_dash(as_listed.join(rest)) => "./-".into(),
            (Some(as_listed), Ok(rest)) => as_listed.join(rest),
            _ => walked,
        }
    }

    fn ways_to(&mut self, folder: &Path) -> Vec<Way> {
        if !self.listed.is_under_folders(folder) {
            return Vec::new();
        }
        let ways = self.ways_by_name(folder, true);
        if !ways.is_empty() {
            return ways;
        }
        // The name starts below a root, or goes through a link that leads there.
        let real = |above: &Path| {
            let rest = folder.strip_prefix(above).ok()?;
            Some(Path::new(".").join(above).canonicalize().ok()?.join(rest))
        };
        folder.ancestors().find_map(real).map_or(ways, |real| self.ways_by_name(&real, false))
    }

    fn ways_by_name(&mut self, folder: &Path, is_as_listed: bool) -> Vec<Way> {
        let mut ways = Vec::new();
        for above in folder.ancestors() {
            let (key, rest) = (self.listed.key_of_folder(above), folder.strip_prefix(above));
            let rest = rest.expect("it is an ancestor");
            for (index, root) in self.roots.iter_mut().enumerate().filter(|(_, at)| at.key == key) {
                ways.push((index, (!root.excluded.has_folder(rest)).then(|| rest.into())));
                if is_as_listed {
                    root.as_listed.get_or_insert_with(|| above.into());
                }
            }
            // What comes before `.` or `..` is not a folder above.
            if above.file_name().is_none() {
                break;
            }
        }
        // The outermost root comes first.
        ways.reverse();
        ways
    }
}

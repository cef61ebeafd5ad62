//! `--exclude`: patterns that act as a `.gitignore` file in the folder that is walked.

use std::path::{Component, Path};

use ignore::gitignore::{Gitignore, GitignoreBuilder};

pub(crate) struct Exclusions(Gitignore);

impl Exclusions {
    /// Gives `None` if there are no patterns.
    pub(crate) fn new(patterns: &[String], root: &Path) -> Result<Option<Self>, ignore::Error> {
        if patterns.is_empty() {
            return Ok(None);
        }
        let mut builder = GitignoreBuilder::new(".");
        for pattern in patterns {
            builder.add_line(None, &as_gitignore_line(pattern, root))?;
        }
        builder.build().map(|rules| Some(Self(rules)))
    }

    /// The path leads from the root.
    pub(crate) fn covers(&self, path: &Path, is_folder: bool) -> bool {
        self.0.matched(path, is_folder).is_ignore()
    }
}

/// Mends the patterns that people type, but that would match nothing in a `.gitignore` file.
fn as_gitignore_line(pattern: &str, root: &Path) -> String {
    let (negation, glob) = pattern.split_at(usize::from(pattern.starts_with('!')));
    match below_root(glob, root).or(glob.strip_prefix("./")) {
        Some(rest) => format!("{negation}/{rest}"),
        None if pattern.starts_with('#') => format!("\\{pattern}"),
        None => pattern.into(),
    }
}

/// The rest of a pattern that starts with the root's own name, as the printed names do.
fn below_root<'a>(glob: &'a str, root: &Path) -> Option<&'a str> {
    let name = root.to_str()?.trim_start_matches("./").trim_end_matches('/');
    let rest = glob.trim_start_matches("./").strip_prefix(name)?.strip_prefix('/')?;
    let parts = Path::new(name).components().filter(|part| matches!(part, Component::Normal(_)));
    let is_also_inside = root.join(parts.collect::<std::path::PathBuf>()).exists();
    (!rest.is_empty() && !is_also_inside).then_some(rest)
}

//! `--exclude`: patterns that act as a `.gitignore` file in the folder that is walked.
//!
//! People also type patterns that would match nothing in such a file. Where it is clear what they
//! meant, the pattern is rewritten, and where it is not, they get a warning.

use std::borrow::Cow;
use std::env;
use std::ffi::OsStr;
use std::path::{self, Component, Path, PathBuf};

use ignore::gitignore::{Gitignore, GitignoreBuilder};

use super::name;

pub(crate) struct Exclusions {
    /// Each pattern as its `!`, if it has one, and the rest.
    patterns: Vec<(&'static str, String)>,
    /// The patterns as they are for any folder whose own name starts none of them.
    compiled: Gitignore,
}

impl Exclusions {
    pub(crate) fn new(patterns: &[String]) -> Result<Self, ignore::Error> {
        let split = |pattern: &String| {
            let pattern = if cfg!(windows) { pattern.replace('\\', "/") } else { pattern.clone() };
            // `"$folder/cache"` has two slashes if the folder's name ends with one.
            let pattern = pattern.replace("//", "/");
            pattern.strip_prefix('!').map_or(("", pattern.clone()), |glob| ("!", glob.into()))
        };
        let patterns: Vec<_> = patterns.iter().map(split).collect();
        Ok(Self { compiled: compile(&patterns, &[])?, patterns })
    }

    /// The rules for the paths that lead from `root`.
    pub(super) fn under(&self, root: &Path) -> Cow<'_, Gitignore> {
        if self.patterns.iter().all(|(_, glob)| !glob.contains('/')) {
            return Cow::Borrowed(&self.compiled);
        }
        // A pattern may name the folder as it was typed, from the top, or from the current folder.
        let real = root.canonicalize().ok();
        let here = Path::new(".").canonicalize().unwrap_or_default();
        let from_here = real.as_ref().and_then(|real| Some(real.strip_prefix(here).ok()?.into()));
        // A shell's `$PWD` keeps the links by which the current folder was reached.
        let by_shell = env::var_os("PWD").map(|here| Path::new(&here).join(root));
        let by_shell = by_shell.filter(|path| path.canonicalize().ok() == real);
        let names = [Some(root.into()), path::absolute(root).ok(), by_shell, real, from_here];
        let names: Vec<_> = names.into_iter().flatten().map(as_text).collect();
        let is_named = |glob| names.iter().any(|name| after_folder(glob, name).is_some());
        let is_affected = self.patterns.iter().any(|(_, glob)| is_named(glob));
        let compiled = is_affected.then(|| compile(&self.patterns, &names).ok()).flatten();
        compiled.map_or(Cow::Borrowed(&self.compiled), Cow::Owned)
    }

    /// Warnings of patterns that are unlikely to match what was meant in any folder.
    pub(crate) fn warnings(&self) -> impl Iterator<Item = String> {
        self.patterns.iter().filter_map(|(_, glob)| {
            let follows_backslash = |part: &str| part.starts_with(char::is_alphanumeric);
            let cause = if glob.contains("[:") && glob.contains(":]") {
                "classes such as [:digit:] are not known: write a range, such as [0-9]"
            } else if glob.replace(r"\\", "").split('\\').skip(1).any(follows_backslash) {
                "a backslash only escapes the next character, and / parts folders"
            } else if glob.contains('{')
                && ["{,", ",,", ",}"].iter().any(|empty| glob.contains(empty))
            {
                "an empty choice in braces matches nothing: give a pattern for each choice"
            } else {
                return None;
            };
            Some(format!("WARNING: --exclude {glob}: {cause}"))
        })
    }

    /// With `-r d`, the pattern `d/x` means `d/x`, as the names are printed. To git it means `d/d/x`.
    /// Both are left out, and this gives a warning if the second could exist.
    pub(crate) fn ambiguity(&self, root: &Path) -> Option<String> {
        let name = (!self.patterns.is_empty()).then(|| as_text(root.into()))?;
        let (glob, rest) =
            self.patterns.iter().find_map(|(_, glob)| Some((glob, after_folder(glob, &name)?)))?;
        let parts = root.components().filter(|part| matches!(part, Component::Normal(_)));
        let inner = root.join(parts.collect::<PathBuf>());
        (inner != root && inner.is_dir()).then(|| {
            let inner = as_text(inner);
            format!(
                "WARNING: --exclude {glob} could start at {name} or at {inner}, and is applied to \
                 both: /{rest} means only the first"
            )
        })
    }
}

/// What a walk of one folder would leave out. Paths lead from that folder, and need not exist.
pub(crate) struct Excluded<'a>(Cow<'a, Gitignore>);

impl<'a> Excluded<'a> {
    pub(crate) fn new(exclusions: &'a Exclusions, root: &Path) -> Self {
        Self(exclusions.under(root))
    }

    /// For a file or folder whose own folder is not excluded.
    pub(crate) fn has(&self, folder: &Path, name: &OsStr, is_folder: bool) -> bool {
        !self.0.is_empty() && self.0.matched(folder.join(name), is_folder).is_ignore()
    }
}

fn compile(patterns: &[(&str, String)], root_names: &[String]) -> Result<Gitignore, ignore::Error> {
    let mut builder = GitignoreBuilder::new(".");
    for (negation, glob) in patterns {
        let as_typed = match glob.strip_prefix("./") {
            Some(rest) => format!("/{rest}"),
            None if glob.starts_with('#') => format!("\\{glob}"),
            None => glob.clone(),
        };
        let below_root = root_names.iter().filter_map(|name| after_folder(glob, name));
        for glob in below_root.map(|rest| format!("/{rest}")).chain([as_typed]) {
            builder.add_line(None, &format!("{negation}{}", escape_plain_braces(&glob)))?;
        }
    }
    builder.build()
}

fn as_text(folder: PathBuf) -> String {
    let folder: PathBuf = folder.components().collect();
    let bytes = name::to_bytes(&folder);
    String::from_utf8_lossy(&bytes).trim_start_matches("./").trim_end_matches('/').into()
}

/// The rest of a pattern that starts with this folder's name.
fn after_folder<'a>(glob: &'a str, folder: &str) -> Option<&'a str> {
    let rest = glob.trim_start_matches("./").strip_prefix(folder)?.strip_prefix('/')?;
    (!rest.is_empty() && !folder.is_empty()).then_some(rest)
}

/// As in a shell, braces offer a choice only if they hold a comma. Any others are part of the name.
fn escape_plain_braces(glob: &str) -> String {
    // For each brace that is still open: where it is, and whether it holds a comma.
    let (mut open, mut plain) = (Vec::new(), Vec::new());
    let mut bytes = glob.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'[' if glob[at..].contains(']') => _ = bytes.find(|&(_, byte)| byte == b']'),
            b'{' => open.push((at, false)),
            b',' => {
                if let Some((_, has_comma)) = open.last_mut() {
                    *has_comma = true;
                }
            }
            b'}' => match open.pop() {
                Some((_, true)) => {}
                start => plain.extend(start.map(|(start, _)| start).into_iter().chain([at])),
            },
            _ => {}
        }
    }
    plain.extend(open.into_iter().map(|(at, _)| at));
    let escaped =
        |(at, character)| plain.contains(&at).then_some('\\').into_iter().chain([character]);
    glob.char_indices().flat_map(escaped).collect()
}

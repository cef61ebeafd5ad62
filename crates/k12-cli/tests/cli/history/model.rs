//! What the manual says that an audit and a resume do. It shares no code with `k12sum`.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use super::tree::{COMPOSED, DECOMPOSED, Name, Node, Tree};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Plain,
    Tagged,
    Zero,
}

#[derive(Clone)]
pub(super) struct Line {
    name: Name,
    pub(super) digest: String,
}

impl Form {
    pub(super) const ALL: [Self; 3] = [Self::Plain, Self::Tagged, Self::Zero];

    pub(super) fn options(self) -> &'static str {
        if self == Self::Tagged { "--tag" } else { self.check_options() }
    }

    pub(super) fn check_options(self) -> &'static str {
        if self == Self::Zero { "-z" } else { "" }
    }

    fn end(self) -> u8 {
        if self == Self::Zero { 0 } else { b'\n' }
    }

    fn write(self, Line { name, digest }: &Line) -> Vec<u8> {
        let escape = |byte: &u8| match byte {
            b'\\' | b'\n' | b'\r' if self != Self::Zero => byte.escape_ascii().collect(),
            _ => vec![*byte],
        };
        let shown: Vec<u8> = name.0.iter().flat_map(escape).collect();
        let (mark, digest): (&[u8], _) =
            (if shown == name.0 { b"" } else { b"\\" }, digest.as_bytes());
        match self {
            Self::Tagged => [mark, b"KT128 (", &shown, b") = ", digest, b"\n"].concat(),
            _ => [mark, digest, b"  ", &shown, &[self.end()]].concat(),
        }
    }

    /// A list's whole lines, and what follows them.
    pub(super) fn split_stump(self, list: &[u8]) -> (&[u8], &[u8]) {
        list.split_at(list.iter().rposition(|&byte| byte == self.end()).map_or(0, |at| at + 1))
    }

    pub(super) fn parse(self, list: &[u8]) -> Vec<Line> {
        let lines = list.split(|&byte| byte == self.end()).filter(|line| !line.is_empty());
        lines.map(|line| self.parse_line(line).unwrap()).collect()
    }

    /// Takes a line with a whole digest and a name.
    fn parse_line(self, line: &[u8]) -> Option<Line> {
        let escaped = line.strip_prefix(b"\\");
        let line = escaped.unwrap_or(line);
        let (digest, shown) = match self {
            Self::Tagged => {
                let (rest, digest) = line.strip_prefix(b"KT128 (")?.split_last_chunk::<64>()?;
                (digest, rest.strip_suffix(b") = ")?)
            }
            _ => (line.first_chunk::<64>()?, line.get(66..).filter(|name| !name.is_empty())?),
        };
        let (mut name, mut bytes) = (Vec::new(), shown.iter());
        while let Some(&byte) = bytes.next() {
            name.push(if byte == b'\\' && escaped.is_some() {
                *b"\n\r\\".get(b"nr\\".iter().position({
                    let letter = bytes.next();
                    move |known| Some(known) == letter
                })?)?
            } else {
                byte
            });
        }
        Some(Line { name: Name(name), digest: String::from_utf8(digest.into()).ok()? })
    }
}

/// Where a listed name's file is: under that name, or else under its other Unicode form, unless that
/// is listed too.
fn place(name: &Name, lines: &[Line], tree: &Tree) -> PathBuf {
    let other = match name.path().file_name().map(OsStr::as_bytes) {
        Some(COMPOSED) => DECOMPOSED,
        Some(DECOMPOSED) => COMPOSED,
        _ => return name.path().into(),
    };
    let other = name.path().with_file_name(OsStr::from_bytes(other));
    let stands_in = !tree.contains_key(name.path())
        && tree.contains_key(&other)
        && lines.iter().all(|line| line.name.path() != other);
    if stands_in { other } else { name.path().into() }
}

/// The line of each file that the list lacks.
fn unlisted(lines: &[Line], tree: &Tree) -> Vec<Line> {
    let is_listed = |path: &Path| lines.iter().any(|line| place(&line.name, lines, tree) == path);
    let line = |(path, node): (&PathBuf, &Node)| {
        Some(Line { name: Name::of(path), digest: node.digest()? })
    };
    tree.iter().filter(|(path, _)| !is_listed(path)).filter_map(line).collect()
}

/// A name, its status as `--json` gives it, and the name that it moved from.
pub(super) type Verdict = (Name, String, Option<Name>);

pub(super) fn audit(lines: &[Line], tree: &Tree) -> Vec<Verdict> {
    let (mut verdicts, mut gone) = (Vec::new(), Vec::new());
    for line in lines {
        let path = place(&line.name, lines, tree);
        let is_at_link = path.ancestors().any(|part| tree.get(part) == Some(&Node::Link));
        let status = match tree.get(&path) {
            _ if is_at_link => "failed",
            Some(node) if node.digest().as_ref() == Some(&line.digest) => "ok",
            Some(Node::Folder) | None => {
                gone.push(line);
                continue;
            }
            Some(_) => "failed",
        };
        verdicts.push((line.name.clone(), status.into(), None));
    }

    let mut new = unlisted(lines, tree);
    for needs_same_base_name in [true, false] {
        new.retain(|file| {
            let is_empty = tree[file.name.path()] == Node::File(Vec::new());
            let Some(index) = gone.iter().position(|old| {
                let has_same_base_name =
                    old.name.path().file_name() == file.name.path().file_name();
                old.digest == file.digest
                    && (has_same_base_name || !(needs_same_base_name || is_empty))
            }) else {
                return true;
            };
            verdicts.push((
                file.name.clone(),
                "moved".into(),
                Some(gone.remove(index).name.clone()),
            ));
            false
        });
    }
    verdicts.extend(new.into_iter().map(|file| (file.name, "new".into(), None)));
    verdicts.extend(gone.into_iter().map(|old| (old.name.clone(), "missing".into(), None)));
    verdicts
}

/// What a resume comes to, and the list after it, or `None` if it refuses.
pub(super) fn resume(form: Form, list: &[u8], tree: &Tree) -> (&'static str, Option<Vec<u8>>) {
    let (whole, stump) = form.split_stump(list);
    let mut lines = form.parse(whole);
    if contradicts_options(&lines, tree) {
        return ("options refused", None);
    }
    let (mut list, mut outcome) = (whole.to_vec(), "added");
    if !stump.is_empty() {
        let (candidates, as_it_stands) = (unlisted(&lines, tree), form.parse_line(stump));
        let names_a_file = |last: &Line| {
            let listed = [&lines[..], std::slice::from_ref(last)].concat();
            let path = place(&last.name, &listed, tree);
            candidates.iter().any(|file| file.name.path() == path)
        };
        let completed = candidates.iter().find(|file| form.write(file).starts_with(stump));
        let last;
        (outcome, last) = match (as_it_stands, completed) {
            (Some(last), _) if names_a_file(&last) => ("line ended", last),
            (_, Some(last)) => ("stump completed", last.clone()),
            // A tagged line ends with its digest, so with all of that it is whole.
            (Some(last), None) if form == Form::Tagged => ("line ended", last),
            _ => return ("stump refused", None),
        };
        list.extend(form.write(&last));
        lines.push(last);
        if contradicts_options(&lines, tree) {
            return ("options refused", None);
        }
    }
    list.extend(unlisted(&lines, tree).iter().flat_map(|line| form.write(line)));
    (outcome, Some(list))
}

/// Whether some listed files are there, and none of them matches. Any match shows the options, so here
/// a name's other Unicode form stands in for it even if that is listed too.
fn contradicts_options(lines: &[Line], tree: &Tree) -> bool {
    let matches =
        |line: &Line| Some(tree.get(&place(&line.name, &[], tree))?.digest()? == line.digest);
    lines.iter().filter_map(matches).max() == Some(false)
}

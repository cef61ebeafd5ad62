//! The folder `d`: random changes to it, and reading all of it.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use fastrand::Rng;
use rustix::fs::{CWD, Mode, mkfifoat};

use crate::support::Scratch;

pub(super) const COMPOSED: &[u8] = "\u{E9}".as_bytes();
pub(super) const DECOMPOSED: &[u8] = "e\u{301}".as_bytes();

/// Names are few, so that they meet. Some are the start of another, or differ only in spelling.
const FILES: [&[u8]; 13] = [
    b"a", b"A", b"ab", b"a b ", b"x\ny", b"x\\y", b"\r", b"*", b"#", b"\xFF", b"a) = 00", COMPOSED,
    DECOMPOSED,
];
const FOLDERS: [&str; 6] = ["d", "d", "d/p", "d/q", "d/p/q", "d/r\n"];

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Name(pub(super) Vec<u8>);

impl Name {
    pub(super) fn path(&self) -> &Path {
        Path::new(OsStr::from_bytes(&self.0))
    }

    pub(super) fn of(path: &Path) -> Self {
        Self(path.as_os_str().as_bytes().into())
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0.escape_ascii())
    }
}

#[derive(PartialEq)]
pub(super) enum Node {
    File(Vec<u8>),
    Folder,
    Link,
    Pipe,
}

impl Node {
    pub(super) fn digest(&self) -> Option<String> {
        let Self::File(contents) = self else { return None };
        Some(kangarootwelve::kt128(contents).to_string())
    }
}

/// Paths compare part by part, so this has the order of `k12sum -r`.
pub(super) type Tree = BTreeMap<PathBuf, Node>;

pub(super) fn scan(scratch: &Scratch) -> Tree {
    let (mut tree, mut folders) = (Tree::new(), vec![PathBuf::from("d")]);
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(scratch.path(&folder)).unwrap().map(Result::unwrap) {
            let (name, kind) = (folder.join(entry.file_name()), entry.file_type().unwrap());
            folders.extend(kind.is_dir().then(|| name.clone()));
            let node = match kind {
                _ if kind.is_file() => Node::File(fs::read(entry.path()).unwrap()),
                _ if kind.is_dir() => Node::Folder,
                _ if kind.is_symlink() => Node::Link,
                _ => Node::Pipe,
            };
            tree.insert(name, node);
        }
    }
    tree
}

/// Makes one change. One that the tree does not allow, such as a move onto a full folder, just fails.
pub(super) fn change(scratch: &Scratch, random: &mut Rng) {
    let tree = scan(scratch);
    let mut existing = |test: fn(&Node) -> bool| {
        let names: Vec<_> = tree.iter().filter(|(_, node)| test(node)).collect();
        // Under the file `a`, no change can make anything that a later one would stumble on.
        scratch.path(random.choice(names).map_or(Path::new("a/nothing"), |(name, _)| name))
    };
    let [file, other] = [(); 2].map(|()| existing(|node| matches!(node, Node::File(_))));
    let any = existing(|node| *node != Node::Folder);
    let folder = existing(|node| *node == Node::Folder);
    let new_folder = scratch.path(random.choice(FOLDERS).unwrap());
    let new = new_folder.join(OsStr::from_bytes(random.choice(FILES).unwrap()));
    let outside = scratch.path(format!("outside-{}", random.u64(..)));
    let contents = random.choice(["", "", "1", "1", "2", "3", "4", "5", "6", "7"]).unwrap();

    // A write to a pipe would wait, so a file is always written elsewhere and then moved.
    let put = |path: &Path, contents: &[u8]| {
        fs::write(&outside, contents)?;
        fs::create_dir_all(path.parent().unwrap())?;
        fs::rename(&outside, path)
    };
    let hollow_out =
        |path: &Path| fs::rename(path, &outside).and_then(|()| symlink(&outside, path));
    let _ = match random.u8(..24) {
        0..10 => put(&new, contents.as_bytes()),
        10 | 11 => put(&file, contents.as_bytes()),
        12 | 13 => fs::remove_file(any),
        14 | 15 => fs::rename(file, new),
        16 => fs::read(file).and_then(|contents| put(&new, &contents)),
        17 => fs::hard_link(file, new),
        18 => [(&file, &outside), (&other, &file), (&outside, &other)]
            .into_iter()
            .try_for_each(|(from, to)| fs::rename(from, to)),
        19 => fs::rename(folder, new_folder),
        20 => hollow_out(&file),
        21 => hollow_out(&folder),
        22 => symlink(file, new),
        _ => fs::remove_file(&any).and_then(|()| Ok(mkfifoat(CWD, any, Mode::RWXU)?)),
    };
}

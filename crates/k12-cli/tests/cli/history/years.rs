//! Years of an archive that `--update` keeps: a month's changes, some rot, and then an update.
//!
//! Each run must do what the model in `keeper.rs` does. Apart from that, no digest of rot may ever be
//! in the list, unless `--accept-file` has put it there.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use fastrand::Rng;
use rustix::fs::{AtFlags, CWD, Timespec, Timestamps, utimensat};

use super::keeper::{self, Options, State, States};
use super::tree::{self, DECOMPOSED, Node};
use super::{Seen, live_all, name_in, verdicts};
use crate::support::{Scratch, run};

const MONTHS: usize = 60;

/// The archive's own clock runs from here. A time after its end is the real one, of a fresh write.
const START: i64 = 1_000_000_000;
const END: i64 = 1_500_000_000;

struct Archive {
    scratch: Scratch,
    random: Rng,
    clock: i64,
    /// Each digest of rot, with the name and state of the file when it rotted.
    rot: BTreeMap<String, (PathBuf, State)>,
    seen: Seen,
}

impl Archive {
    fn note(&mut self, event: &str) {
        *self.seen.entry(event.into()).or_default() += 1;
    }

    fn set_time(&self, name: &Path, tv_sec: i64) {
        let time = Timespec { tv_sec, tv_nsec: 1 };
        let times = Timestamps { last_access: time, last_modification: time };
        utimensat(CWD, self.scratch.path(name), &times, AtFlags::SYMLINK_NOFOLLOW).unwrap();
    }

    fn touch(&mut self, name: &Path) {
        self.clock += self.random.i64(1..100_000);
        self.set_time(name, self.clock);
    }

    /// The files and links. Those that were just written get the archive's time.
    fn scan(&mut self) -> States {
        let mut states = States::new();
        for (name, node) in tree::scan(&self.scratch) {
            let path = self.scratch.path(&name);
            let contents = match node {
                Node::File(contents) => contents,
                Node::Link => {
                    [b"link\0", path.read_link().unwrap().as_os_str().as_bytes()].concat()
                }
                _ => continue,
            };
            if path.symlink_metadata().unwrap().mtime() > END {
                self.touch(&name);
            }
            let metadata = path.symlink_metadata().unwrap();
            let stamp = Some((metadata.len(), format!("{}.000000001", metadata.mtime())));
            let digest = kangarootwelve::kt128(&contents).to_string();
            states.insert(
                name,
                State { digest, stamp, corrupt: None, is_link: metadata.is_symlink() },
            );
        }
        states
    }

    /// The list's bytes, or `None` while there is no list.
    fn stored(&self) -> Option<Vec<u8>> {
        fs::read(self.scratch.path("s")).ok()
    }

    fn list(&self) -> States {
        if self.stored().is_none() {
            return States::new();
        }
        let lines = self.scratch.objects("s").into_iter().map(|line| {
            let text = |key: &str| line[key].as_str().map(String::from);
            let digest = text("digest").or(text("link_digest")).unwrap();
            let stamp = line["size"].as_u64().zip(text("mtime"));
            let name = name_in(&line, "name").unwrap().path().into();
            (
                name,
                State { digest, stamp, corrupt: text("corrupt"), is_link: text("link").is_some() },
            )
        });
        lines.collect()
    }

    fn change(&mut self) {
        let (tree, list) = (self.scan(), self.list());
        let Some((name, file)) = self.random.choice(&tree) else {
            return tree::change(&self.scratch, &mut self.random);
        };
        let path = self.scratch.path(name);
        let metadata = path.symlink_metadata().unwrap();
        let is_plain = metadata.is_file() && metadata.nlink() == 1;
        match self.random.u8(..12) {
            0 => self.touch(name),
            1 | 2 if is_plain => fs::write(path, format!("{:016x}", self.random.u64(..))).unwrap(),
            3..6 if is_plain && metadata.len() == 16 && list.get(name) == Some(file) => {
                let contents = format!("rot{:013x}", self.random.u64(..1 << 52));
                fs::write(&path, &contents).unwrap();
                self.set_time(name, metadata.mtime());
                let digest = kangarootwelve::kt128(contents.as_bytes()).to_string();
                self.rot.insert(digest, (name.clone(), file.clone()));
                if self.random.bool() {
                    let folder = self.scratch.path(["d/p", "d/q"][self.random.usize(..2)]);
                    let _ = fs::rename(path, folder.join(name.file_name().unwrap()));
                }
            }
            _ => tree::change(&self.scratch, &mut self.random),
        }
        // The model of an update knows nothing of other spellings, which that of an audit covers.
        for name in tree::scan(&self.scratch).keys() {
            if name.file_name().unwrap().as_bytes() == DECOMPOSED {
                let _ = fs::remove_file(self.scratch.path(name));
            }
        }
    }

    /// Rot that gets another time or base name before any run has seen it cannot be told from an edit
    /// or a new file. Nor can a copy of it, while `--quick` does not read the original.
    fn forget_hidden_rot(&mut self, tree: &States, list: &States) {
        self.rot.retain(|digest, (name, sound)| {
            let files: Vec<_> = tree.iter().filter(|(_, file)| file.digest == *digest).collect();
            list.values().any(|line| line.corrupt.as_ref() == Some(digest))
                || matches!(files[..], [(now, file)]
                    if now.file_name() == name.file_name() && file.stamp == sound.stamp)
        });
    }

    fn update(&mut self) {
        let (tree, before, bytes) = (self.scan(), self.list(), self.stored());
        self.forget_hidden_rot(&tree, &before);
        let [quick, edited, missing] = [(); 3].map(|()| self.random.bool());
        let names: Vec<_> = tree.keys().chain(before.keys()).collect();
        let file = self.random.choice(names).filter(|_| self.random.bool()).cloned();
        let (options, is_dry) =
            (Options { quick, edited, missing, file }, self.random.u8(..8) == 0);

        let threads = self.random.usize(1..4);
        let mut command =
            self.scratch.command(&format!("--update s d --json --num-threads {threads}"));
        let flags = ["--quick", "--accept=edited", "--accept=missing", "--dry-run"];
        let chosen = flags.into_iter().zip([quick, edited, missing, is_dry]);
        command.args(chosen.filter_map(|(flag, is_set)| is_set.then_some(flag)));
        options.file.iter().for_each(|name| _ = command.arg("--accept-file").arg(name));
        let ran = run(&mut command);

        let after = self.list();
        if let Some(file) = options.file.as_ref().and_then(|name| tree.get(name)) {
            self.rot.remove(&file.digest).iter().for_each(|_| self.note("rot accepted"));
        }
        let blessed = after.iter().find(|(_, line)| self.rot.contains_key(&line.digest));
        assert_eq!(blessed, None, "{options:?}\n{before:?}\n{tree:?}");

        if before.is_empty() && tree.is_empty() {
            ran.exits(1).says("there is no file to list");
            return assert_eq!(self.stored(), None);
        }
        let Some(mut expected) = keeper::update(&before, &tree, &options) else {
            assert_eq!(self.stored(), bytes);
            ran.exits(1).says("every listed file is gone");
            fs::remove_file(self.scratch.path("s")).unwrap();
            return self.rot.clear();
        };
        let mut found = Vec::new();
        for (name, status, from) in verdicts(&ran) {
            self.note(&format!("{status}{}", if from.is_some() { " from" } else { "" }));
            found.push((PathBuf::from(name.path()), status));
        }
        found.sort();
        expected.verdicts.sort();
        assert_eq!(found, expected.verdicts, "{options:?}\n{before:?}\n{tree:?}");
        assert_eq!(&after, if is_dry { &before } else { &expected.list }, "{options:?}");
        assert!(after != before || self.stored() == bytes, "the bytes changed for nothing");
        ran.exits(expected.fails.into());
        if !expected.fails && !quick && !is_dry {
            self.scratch.run("-c s --audit d --quiet").exits(0).prints("");
            self.note("passed");
        }
    }
}

fn live(seed: u64, seen: Seen) -> Seen {
    let (scratch, random) = (Scratch::new(), Rng::with_seed(seed));
    let mut archive = Archive { scratch, random, clock: START, rot: BTreeMap::new(), seen };
    archive.scratch.write("d/first", "first");
    (0..30).for_each(|_| archive.change());
    // Every other archive starts with a list that has no times.
    if seed.is_multiple_of(2) {
        let list = archive.scratch.write("d/kept", "kept").run("-r d --json").stdout;
        archive.scratch.write("s", list);
    }
    for _ in 0..MONTHS {
        (0..archive.random.usize(..6)).for_each(|_| archive.change());
        // A list is taken over only if some file still shows its options.
        let list = archive.list();
        if !list.is_empty() && list.values().all(|line| line.stamp.is_none()) {
            let _ = fs::remove_file(archive.scratch.path("d/kept"));
            archive.scratch.write("d/kept", "kept");
        }
        archive.update();
    }
    archive.seen
}

const EVENTS: [&str; 8] =
    ["new", "moved from", "edited", "missing", "corrupt", "corrupt from", "rot accepted", "passed"];

#[test]
fn years_of_updates_follow_the_model_and_bless_no_rot() {
    live_all(12, live, &EVENTS);
}

#[test]
#[ignore = "takes some minutes"]
fn many_more_years_of_updates_follow_the_model() {
    live_all(300, live, &EVENTS);
}

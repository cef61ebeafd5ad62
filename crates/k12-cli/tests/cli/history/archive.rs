//! An archive on the disk, and the things that happen to one. It knows which contents are rot.
//!
//! The folders `d` and `e` are listed. `d/disk` comes and goes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{MetadataExt, symlink};
use std::path::{Path, PathBuf};

use fastrand::Rng;
use rustix::fs::{AtFlags, CWD, Timespec, Timestamps, utimensat};

use crate::support::Scratch;

pub(super) const FOLDERS: [&str; 7] = ["d", "e", "d/p", "d/q", "d/p/q", "d/disk", "e/r\n"];
const FILES: [&[u8]; 8] = [b"a", b"b", b"c", b"1", b"2", b"x.tmp", b"a b ", b"\xFF"];

#[derive(Clone, Debug, PartialEq)]
pub(super) struct File {
    pub(super) digest: String,
    pub(super) size: u64,
    pub(super) seconds: i64,
}

pub(super) type Files = BTreeMap<PathBuf, File>;

/// What may happen in a history.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Hazards {
    /// Files are moved, copied and touched, and no content is ever lost.
    None,
    /// They are added, edited and deleted too, but no time is changed by anything else.
    Edits,
    /// All of those, and rot.
    Rot,
}

pub(super) struct Archive {
    pub(super) scratch: Scratch,
    pub(super) random: Rng,
    pub(super) hazards: Hazards,
    clock: i64,
    /// Each digest of rot, with the name and the state of the file just before.
    pub(super) rot: BTreeMap<String, (PathBuf, File)>,
    /// The sound bytes for each digest of rot, as a backup has them.
    backup: BTreeMap<String, Vec<u8>>,
}

impl Archive {
    pub(super) fn new(seed: u64, hazards: Hazards) -> Self {
        let (scratch, random) = (Scratch::new(), Rng::with_seed(seed));
        let (rot, backup) = Default::default();
        let mut archive = Self { scratch, random, hazards, clock: 1_000_000_000, rot, backup };
        // These two never change, so that no run finds everything gone.
        for name in ["d/kept/f", "e/kept/f"] {
            archive.scratch.write(name, name);
            archive.touch(Path::new(name));
        }
        for _ in 0..20 {
            archive.add();
        }
        archive
    }

    pub(super) fn files(&self) -> Files {
        let (mut files, mut folders) = (Files::new(), vec![PathBuf::from("d"), "e".into()]);
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(self.scratch.path(&folder)).unwrap().map(Result::unwrap) {
                let (name, metadata) = (folder.join(entry.file_name()), entry.metadata().unwrap());
                let contents = if metadata.is_dir() {
                    folders.push(name);
                    continue;
                } else if metadata.is_symlink() {
                    [b"link\0", entry.path().read_link().unwrap().as_os_str().as_bytes()].concat()
                } else if entry.file_name().as_bytes().starts_with(b"sums") {
                    continue;
                } else {
                    fs::read(entry.path()).unwrap()
                };
                let digest = kangarootwelve::kt128(&contents).to_string();
                files
                    .insert(name, File { digest, size: metadata.len(), seconds: metadata.mtime() });
            }
        }
        files
    }

    /// Makes one change. One that the tree does not allow just fails.
    pub(super) fn change(&mut self, listed: &BTreeSet<(PathBuf, String)>) {
        let mut files = self.files();
        files.retain(|name, _| !name.parent().unwrap().ends_with("kept"));
        let [Some((name, file)), Some((other, _))] = [(); 2].map(|()| self.random.choice(&files))
        else {
            return self.add();
        };
        let (path, new) = (self.scratch.path(name), self.free_name());
        let is_plain = !path.is_symlink();
        let (has_edits, has_touches) =
            (self.hazards >= Hazards::Edits, self.hazards != Hazards::Edits);
        match self.random.u8(..24) {
            0 | 1 => self.rename(name, &new),
            2 => self.rename(name, &new.with_file_name(name.file_name().unwrap())),
            3 => {
                let aside = Path::new("aside");
                self.rename(name, aside);
                self.rename(other, name);
                self.rename(aside, if name == other { name } else { other });
            }
            4 => {
                self.rename(name, &new);
                self.rename(other, name);
            }
            5 => self.rename(Path::new("d/p"), &new.with_file_name("moved")),
            6 => _ = fs::hard_link(&path, self.scratch.path(new)),
            7 if is_plain => self.copy(name, &new, true),
            8 if is_plain && has_touches => self.copy(name, &new, false),
            9 => {
                let keeps_times = !has_touches || self.random.bool();
                for name in files.keys().filter(|other| other.parent() == name.parent()) {
                    let copy = new.with_file_name("copy").join(name.file_name().unwrap());
                    self.copy(name, &copy, keeps_times);
                }
            }
            10 if has_touches => self.touch(name),
            // These are as if the whole archive had been copied, with no times or with coarser ones.
            11 if has_touches && self.random.bool() => {
                self.files().keys().for_each(|name| self.touch(name));
            }
            11 if has_touches => {
                self.files().iter().for_each(|(name, file)| self.set_time(name, file.seconds, 0));
            }
            12 if has_edits => {
                let [disk, away] = ["d/disk", "unplugged"].map(Path::new);
                if self.scratch.path(away).exists() {
                    self.rename(away, disk);
                } else {
                    self.rename(disk, away);
                }
            }
            13 | 14 if has_edits && is_plain => {
                fs::write(path, format!("{:016x}", self.random.u64(..))).unwrap();
                self.touch(name);
            }
            15 if has_edits => fs::remove_file(path).unwrap(),
            16 if has_edits => fs::rename(path, self.scratch.path(other)).unwrap(),
            17..21 if self.hazards == Hazards::Rot && is_plain && file.size == 16 => {
                if let Some(sound) = self.backup.get(&file.digest) {
                    fs::write(path, sound).unwrap();
                    self.touch(name);
                } else if listed.contains(&(name.clone(), file.digest.clone())) {
                    self.damage(name, file);
                }
            }
            _ if has_edits => self.add(),
            _ => {}
        }
    }

    fn damage(&mut self, name: &Path, file: &File) {
        let (path, rot) =
            (self.scratch.path(name), format!("rot{:013x}", self.random.u64(..1 << 52)));
        let (digest, metadata) =
            (kangarootwelve::kt128(rot.as_bytes()).to_string(), path.metadata().unwrap());
        self.backup.insert(digest.clone(), fs::read(&path).unwrap());
        self.rot.insert(digest, (name.into(), file.clone()));
        fs::write(path, rot).unwrap();
        self.set_time(name, metadata.mtime(), metadata.mtime_nsec());
    }

    fn add(&mut self) {
        let name = self.free_name();
        let path = self.scratch.path(&name);
        // A new duplicate of a file that is gone would look like that file, copied without its time.
        let has_duplicates = self.hazards != Hazards::Edits;
        match self.random.u8(..10) {
            0 => symlink(format!("to {}", self.random.u64(..)), path),
            1 if has_duplicates => fs::write(path, ""),
            2 if has_duplicates => fs::write(path, "a common content"),
            _ => fs::write(path, format!("{:016x}", self.random.u64(..))),
        }
        .unwrap();
        self.touch(&name);
    }

    /// A name that nothing has, in a folder that exists.
    fn free_name(&mut self) -> PathBuf {
        let is_unplugged = self.scratch.path("unplugged").exists();
        let folders = FOLDERS.into_iter().filter(|&folder| !is_unplugged || folder != "d/disk");
        let folder = Path::new(self.random.choice(Vec::from_iter(folders)).unwrap());
        fs::create_dir_all(self.scratch.path(folder)).unwrap();
        let name = folder.join(std::ffi::OsStr::from_bytes(self.random.choice(FILES).unwrap()));
        if self.exists(&name) { folder.join(self.random.u64(..).to_string()) } else { name }
    }

    fn exists(&self, name: &Path) -> bool {
        self.scratch.path(name).symlink_metadata().is_ok()
    }

    fn rename(&self, from: &Path, to: &Path) {
        if !self.exists(to) {
            let _ = fs::rename(self.scratch.path(from), self.scratch.path(to));
        }
    }

    fn copy(&mut self, from: &Path, to: &Path, keeps_time: bool) {
        let metadata = self.scratch.path(from).symlink_metadata().unwrap();
        if metadata.is_file() && !self.exists(to) {
            self.scratch.write(to, fs::read(self.scratch.path(from)).unwrap());
            self.set_time(to, metadata.mtime(), metadata.mtime_nsec());
            if !keeps_time {
                self.touch(to);
            }
        }
    }

    fn touch(&mut self, name: &Path) {
        self.clock += self.random.i64(10..100_000);
        self.set_time(name, self.clock, 123_456_789);
    }

    fn set_time(&self, name: &Path, tv_sec: i64, tv_nsec: i64) {
        let time = Timespec { tv_sec, tv_nsec };
        let times = Timestamps { last_access: time, last_modification: time };
        utimensat(CWD, self.scratch.path(name), &times, AtFlags::SYMLINK_NOFOLLOW).unwrap();
    }
}

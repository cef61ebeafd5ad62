//! Years of an archive that `--update` keeps: a month's changes, and then an update of any kind.
//!
//! The checks know what has really happened to each file, and share no rule with `k12sum`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::archive::{Archive, FOLDERS, File, Files, Hazards};
use super::{Seen, live_all, name_in, verdicts};
use crate::support::{Ran, run};

const MONTHS: usize = 40;

#[derive(Debug)]
struct Update {
    folders: Vec<&'static str>,
    flags: Vec<&'static str>,
    accepted: Option<PathBuf>,
}

impl Update {
    fn has(&self, flag: &str) -> bool {
        self.flags.contains(&flag)
    }

    fn reaches(&self, name: &Path) -> bool {
        let is_excluded = self.has("--exclude=*.tmp") && name.ends_with("x.tmp");
        !is_excluded && self.folders.iter().any(|folder| name.starts_with(folder))
    }

    fn reads_everything(&self) -> bool {
        self.folders == ["d", "e"] && !self.has("--quick") && !self.has("--exclude=*.tmp")
    }
}

struct Keeper {
    archive: Archive,
    list: &'static str,
    ever_listed: BTreeSet<String>,
    /// The contents of rot that some run has reported, and that the keeper has not accepted.
    known_rot: BTreeSet<String>,
    seen: Seen,
}

fn digest(line: &Value) -> String {
    line["digest"].as_str().or(line["link_digest"].as_str()).unwrap().into()
}

fn name(line: &Value) -> PathBuf {
    name_in(line, "name").unwrap().path().into()
}

impl Keeper {
    fn note(&mut self, event: &str) {
        *self.seen.entry(event.into()).or_default() += 1;
    }

    /// The bytes of the list and of its history.
    fn stored(&self) -> [Vec<u8>; 2] {
        let path = |suffix| self.archive.scratch.path(format!("{}{suffix}", self.list));
        ["", ".k12sum-history"].map(|suffix| fs::read(path(suffix)).unwrap_or_default())
    }

    fn lines(&self) -> [Vec<Value>; 2] {
        let parse = |bytes: Vec<u8>| {
            serde_json::Deserializer::from_slice(&bytes).into_iter().map(Result::unwrap).collect()
        };
        self.stored().map(parse)
    }

    fn listed(&self) -> BTreeSet<(PathBuf, String)> {
        self.lines()[0].iter().map(|line| (name(line), digest(line))).collect()
    }

    fn choose(&mut self, files: &Files) -> Update {
        let Archive { random, scratch, .. } = &mut self.archive;
        let mut folders: Vec<_> =
            (0..random.usize(1..4)).map(|_| random.choice(FOLDERS).unwrap()).collect();
        folders.retain(|folder| scratch.path(folder).is_dir());
        if folders.is_empty() || random.bool() {
            folders = vec!["d", "e"];
        }
        let odds = [
            ("--quick", 3),
            ("--accept=edited", 2),
            ("--accept=missing", 2),
            ("--exclude=*.tmp", 4),
        ];
        let flags = odds
            .into_iter()
            .filter(|&(_, odds)| random.u8(..odds) == 0)
            .map(|(flag, _)| flag)
            .collect();
        let mut update = Update { folders, flags, accepted: None };
        let reached: Vec<_> = files.keys().filter(|name| update.reaches(name)).collect();
        update.accepted = random.choice(reached).filter(|_| random.u8(..4) == 0).cloned();
        update
    }

    /// Runs it from the archive's own folder, from the root, or from within `d`.
    fn run(&mut self, update: &Update, more: &str) -> Ran {
        let Archive { random, scratch, .. } = &mut self.archive;
        let (current, way) = match random.u8(..3) {
            0 => (scratch.path(""), PathBuf::new()),
            1 => ("/".into(), scratch.path("")),
            _ => (scratch.path("d/kept"), "../..".into()),
        };
        let mut command =
            scratch.command(&format!("--json --num-threads {} {more}", random.u8(1..4)));
        command.current_dir(current).args(&update.flags).arg("--update").arg(way.join(self.list));
        command.args(update.folders.iter().map(|folder| way.join(folder)));
        if let Some(name) = &update.accepted {
            command.arg("--accept-file").arg(way.join(name));
        }
        run(&mut command)
    }

    fn update(&mut self) {
        let (files, bytes, [before, _]) = (self.archive.files(), self.stored(), self.lines());
        let update = self.choose(&files);
        let trial = self.run(&update, "--dry-run");
        assert_eq!(self.stored(), bytes, "a dry run has written");
        let ran = self.run(&update, "").exits(trial.status.unwrap()).prints(&trial.stdout);
        let context = format!("{update:?}\n{}{}\n{files:?}\n{before:?}", ran.text(), ran.stderr);
        let mut statuses = BTreeMap::<_, Vec<_>>::new();
        for (name, status, from) in verdicts(&ran) {
            self.note(&format!("{status}{}", if from.is_some() { " from" } else { "" }));
            statuses.entry(PathBuf::from(name.path())).or_default().push(status);
        }
        let has = |name: &Path, status: &str| {
            statuses.get(name).is_some_and(|all| all.iter().any(|it| it == status))
        };

        // Nothing is forgotten, and nothing is given up without consent.
        let [after, history] = self.lines();
        let in_list: BTreeSet<_> = after.iter().map(digest).collect();
        let remembered = in_list.iter().cloned().chain(history.iter().map(digest)).collect();
        self.ever_listed.extend(before.iter().map(digest));
        assert!(self.ever_listed.is_subset(&remembered), "a digest is lost: {context}");
        assert!(self.stored()[1].starts_with(&bytes[1]), "the history has lost bytes");
        let has_consent = update.has("--accept=edited")
            || update.has("--accept=missing")
            || update.accepted.is_some();
        assert!(
            has_consent || before.iter().all(|line| in_list.contains(&digest(line))),
            "{context}"
        );

        // Rot is reported whenever it is read, and is never listed.
        if let Some(file) = update.accepted.as_ref().map(|name| &files[name]) {
            self.known_rot.remove(&file.digest);
            if self.archive.rot.remove(&file.digest).is_some() {
                self.note("rot accepted");
            }
        }
        self.forget_hidden_rot(&update, &files, &before);
        for (name, file) in files.iter().filter(|(name, _)| update.reaches(name)) {
            if self.archive.rot.contains_key(&file.digest)
                && !is_passed_over(&update, name, file, &before)
            {
                assert!(has(name, "corrupt"), "{name:?} is rot: {context}");
                self.known_rot.insert(file.digest.clone());
            }
        }
        assert!(!in_list.iter().any(|digest| self.archive.rot.contains_key(digest)), "{context}");

        if self.archive.hazards < Hazards::Rot {
            // An empty file that is moved over another, where all times are new, could have been cut short.
            let is_alarm = |(name, file): (&PathBuf, &File)| file.size > 0 && has(name, "corrupt");
            assert!(!files.iter().any(is_alarm), "it is sound: {context}");
        }
        if ran.status == Some(0) && update.reads_everything() {
            let audit = format!("-c {} --audit d --audit e --quiet", self.list);
            self.archive.scratch.run(&audit).exits(0).prints("");
            self.note("passed");
        }
        // A second run has nothing new to say, and nothing to write.
        let bytes = self.stored();
        let again = self.run(&Update { accepted: None, ..update }, "");
        let is_news = |(_, status, _): &(_, String, _)| status == "new" || status == "moved";
        assert!(!verdicts(&again).iter().any(is_news), "{}{context}", again.text());
        assert!(self.stored() == bytes, "{}{context}", again.text());
    }

    /// Rot that no run has seen can be known only while some file that is read has it, with the time and
    /// the base name of a line that has the sound content. Otherwise it may pass, and is forgotten here.
    fn forget_hidden_rot(&mut self, update: &Update, files: &Files, list: &[Value]) {
        self.archive.rot.retain(|rot, (old_name, sound)| {
            let holders = || files.iter().filter(|(_, file)| file.digest == *rot);
            let is_read = |(name, file): &(&PathBuf, &File)| {
                update.reaches(name) && !is_passed_over(update, name, file, list)
            };
            let shows = |(now, file): (&PathBuf, &File)| {
                let is_its_line =
                    |line: &&Value| name(line) == *old_name && digest(line) == sound.digest;
                now.file_name() == old_name.file_name()
                    && list.iter().filter(is_its_line).any(|line| has_stamp(line, file))
            };
            self.known_rot.contains(rot)
                || holders().filter(is_read).any(shows)
                || !holders().any(|holder| is_read(&holder))
        });
    }
}

fn has_stamp(line: &Value, file: &File) -> bool {
    let seconds = line["mtime"].as_str().and_then(|time| time.split('.').next()?.parse().ok());
    line["size"] == file.size && seconds == Some(file.seconds)
}

/// Whether `--quick` has no reason to read the file.
fn is_passed_over(update: &Update, file_name: &Path, file: &File, list: &[Value]) -> bool {
    let is_unchanged = |line: &Value| {
        name(line) == file_name
            && has_stamp(line, file)
            && line["corrupt"].is_null()
            && line["missing"].is_null()
    };
    update.has("--quick")
        && update.accepted.as_deref() != Some(file_name)
        && list.iter().any(is_unchanged)
}

fn live(seed: u64, seen: Seen) -> Seen {
    let hazards = [Hazards::Rot, Hazards::None, Hazards::Rot, Hazards::Edits][seed as usize % 4];
    let mut archive = Archive::new(seed, hazards);
    let list = archive.random.choice(["sums", "d/sums", "e/kept/sums"]).unwrap();
    // Some archives start from a list that has no times.
    if archive.random.bool() {
        archive.scratch.write(list, archive.scratch.run("-r d e").stdout);
    }
    archive.scratch.run(&format!("--update {list} d e")).exits(0);
    let (ever_listed, known_rot) = Default::default();
    let mut keeper = Keeper { archive, list, ever_listed, known_rot, seen };
    for _ in 0..MONTHS {
        let listed = keeper.listed();
        for _ in 0..keeper.archive.random.usize(..6) {
            keeper.archive.change(&listed);
        }
        keeper.update();
    }
    keeper.seen
}

const EVENTS: [&str; 8] =
    ["new", "moved from", "edited", "missing", "corrupt", "corrupt from", "rot accepted", "passed"];

#[test]
fn years_of_updates_forget_nothing_and_bless_no_rot() {
    live_all(12, live, &EVENTS);
}

#[test]
#[ignore = "takes some minutes"]
fn many_more_years_of_updates_do_the_same() {
    live_all(400, live, &EVENTS);
}

//! Random histories of an archive, against a plain model of what each audit and resume should do.
//!
//! The model reads the whole tree and the whole list into memory, and compares them with loops. Two
//! things must hold whatever happens: status 0 means that the tree is as listed, and no run drops or
//! alters a byte of the list. `K12_SEED=N` runs only that history.
//!
//! `years.rs` has the histories of `--update`.

mod archive;
mod model;
mod tree;
mod years;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::thread;
use std::time::Duration;

use fastrand::Rng;
use serde_json::Value;

use self::model::{Form, Line};
use self::tree::{Name, Node};
use crate::support::{Ran, Scratch, run};

const STEPS: usize = 12;

/// How often each verdict, and each outcome of a run, came up.
type Seen = BTreeMap<String, u32>;

struct History {
    scratch: Scratch,
    random: Rng,
    form: Form,
    seen: Seen,
}

impl History {
    fn lines(&self) -> Vec<Line> {
        self.form.parse(&self.scratch.read("s"))
    }

    fn change_tree(&mut self, most: usize) {
        for _ in 0..self.random.usize(..=most) {
            tree::change(&self.scratch, &mut self.random);
        }
    }

    fn note(&mut self, event: &str) {
        *self.seen.entry(event.into()).or_default() += 1;
    }

    fn resume_command(&mut self) -> std::process::Command {
        let (options, threads) = (self.form.options(), self.random.usize(1..4));
        let arguments = format!("{options} --num-threads {threads} -r d --skip-listed s");
        let mut command = self.scratch.command(&arguments);
        command.stdout(File::options().append(true).open(self.scratch.path("s")).unwrap());
        command
    }

    fn resume(&mut self) {
        let (before, tree) = (self.scratch.read("s"), tree::scan(&self.scratch));
        let ran = run(&mut self.resume_command());
        let (outcome, expected) = model::resume(self.form, &before, &tree);
        self.note(outcome);
        let after = self.scratch.read("s");
        assert!(after.starts_with(&before), "the list lost bytes");
        match expected {
            Some(list) => {
                assert_eq!(after.escape_ascii().to_string(), list.escape_ascii().to_string());
                ran.exits(0);
            }
            None => assert_eq!((ran.status, &after), (Some(1), &before), "{}", ran.stderr),
        }
        // The keeper does as the message advises, or gives up on a list in which nothing matches.
        match outcome {
            "stump refused" => {
                self.scratch.write("s", self.form.split_stump(&before).0);
            }
            "options refused" => _ = self.scratch.write("s", ""),
            _ => return,
        }
        self.resume();
    }

    /// A resume is killed. As with a full disk, its last line may be cut short too.
    fn resume_in_part(&mut self) {
        let before = self.scratch.read("s");
        let mut child = self.resume_command().spawn().unwrap();
        if self.random.u8(..3) == 0 {
            thread::sleep(Duration::from_micros(self.random.u64(..5000)));
            child.kill().unwrap();
        }
        child.wait().unwrap();
        let after = self.scratch.read("s");
        assert!(after.starts_with(&before), "the killed run lost bytes");
        // One draw, however far the run came, keeps the later ones the same for this seed.
        let share = self.random.usize(..=1100);
        let kept = match share {
            0..1000 => (after.len() - before.len()) * share / 1000,
            _ => (after.len() - before.len()).saturating_sub(1),
        };
        self.scratch.write("s", &after[..before.len() + kept]);
    }

    fn audit(&mut self) {
        let (lines, tree) = (self.lines(), tree::scan(&self.scratch));
        let (options, threads) = (self.form.check_options(), self.random.usize(1..4));
        let lists = if self.random.u8(..5) == 0 { "s s" } else { "s" };
        let ran = (self.scratch)
            .run(&format!("{options} --num-threads {threads} --json -c {lists} --audit d"));
        let mut expected = model::audit(&lines, &tree);
        let mut found = verdicts(&ran);
        expected.sort();
        found.sort();
        assert_eq!(found, expected, "{}", ran.stderr);
        expected.iter().for_each(|(_, status, _)| self.note(status));

        // This goes by contents alone, so that it does not lean on the verdicts above.
        let mut listed: Vec<_> = lines.iter().map(|line| line.digest.clone()).collect();
        let mut present: Vec<_> = tree.values().filter_map(Node::digest).collect();
        listed.sort();
        present.sort();
        assert!(ran.status != Some(0) || listed == present, "a false pass");
        let passes = !lines.is_empty() && expected.iter().all(|(_, status, _)| status == "ok");
        self.note(if passes { "passed" } else { "did not pass" });
        ran.exits(i32::from(!passes));
    }

    /// The keeper accepts the tree as it is.
    fn start_afresh(&mut self) {
        self.scratch.write("s", "");
        self.resume();
    }
}

fn name_in(object: &Value, key: &str) -> Option<Name> {
    match object[format!("{key}_hex")].as_str() {
        Some(digits) => Some(Name(hex::decode(digits).unwrap())),
        None => object[key].as_str().map(|text| Name(text.into())),
    }
}

fn verdicts(ran: &Ran) -> Vec<model::Verdict> {
    let objects = serde_json::Deserializer::from_slice(&ran.stdout).into_iter().map(Result::unwrap);
    let verdict = |object: Value| {
        let status = object["status"].as_str().unwrap().into();
        Some((name_in(&object, "name")?, status, name_in(&object, "from")))
    };
    objects.filter_map(verdict).collect()
}

fn live(seed: u64, seen: Seen) -> Seen {
    let mut random = Rng::with_seed(seed);
    let form = random.choice(Form::ALL).unwrap();
    let mut history = History { scratch: Scratch::new(), random, form, seen };
    fs::create_dir(history.scratch.path("d")).unwrap();
    history.change_tree(30);
    history.start_afresh();
    for _ in 0..STEPS {
        history.change_tree(4);
        match history.random.u8(..6) {
            0 => history.resume(),
            1 | 2 => {
                history.resume_in_part();
                history.change_tree(2);
                history.resume();
            }
            3 => history.start_afresh(),
            _ => {}
        }
        history.audit();
    }
    history.seen
}

/// Runs the histories, and sees that each of the events came up in some.
fn live_all(count: u64, live: fn(u64, Seen) -> Seen, events: &[&str]) {
    if let Ok(seed) = std::env::var("K12_SEED") {
        live(seed.parse().unwrap(), Seen::new());
        return;
    }
    let seeds = (0..count).inspect(|seed| println!("K12_SEED={seed}"));
    let seen = seeds.fold(Seen::new(), |seen, seed| live(seed, seen));
    println!("{seen:?}");
    for &event in events {
        assert!(seen.contains_key(event), "no history had a case of {event}");
    }
}

const EVENTS: [&str; 9] = [
    "ok",
    "failed",
    "missing",
    "new",
    "moved",
    "passed",
    "added",
    "stump completed",
    "stump refused",
];

#[test]
fn audits_and_resumes_follow_the_model() {
    live_all(60, live, &EVENTS);
}

#[test]
#[ignore = "takes some minutes"]
fn many_more_histories_follow_the_model() {
    live_all(2000, live, &EVENTS);
}

//! `--check --audit`: verifies the listed files, and names the new and moved ones in some folders.

use std::path::PathBuf;

use crate::compare::{self, Checker, Rules};
use crate::files::{Exclusions, Operands, directory};
use crate::hashing::Scheduler;
use crate::report::{Failure, Finding, Output, Results, Style, Verdict};

pub(crate) struct Audit {
    pub(crate) lists: Operands,
    pub(crate) folders: Vec<PathBuf>,
    pub(crate) exclusions: Exclusions,
    pub(crate) allows_links: bool,
    pub(crate) rules: Rules,
    pub(crate) style: Style,
}

impl Audit {
    pub(super) fn run(self, scheduler: &Scheduler, output: &Output) -> Result<bool, Failure> {
        let Self { lists, folders, exclusions, allows_links, rules, style } = self;
        let (results, lists) = (Results { style, output }, lists.read_all()?);
        output.protect_lists(&lists, rules.ending);
        for warning in folders.iter().filter_map(|folder| exclusions.ambiguity(folder)) {
            results.warn(warning)?;
        }

        let mut audit =
            compare::Audit::new(Checker { rules: &rules, scheduler }, &folders, allows_links);
        let lists: Vec<_> = lists.into_iter().map(|list| audit.learn(list)).collect();
        if lists.is_empty() {
            return Err(Failure::Other("no list was named".into()));
        }

        let (mut changed, mut missing, mut new, mut moved, mut unreadable) = (0_u64, 0, 0, 0, 0);
        let mut print = |finding: Finding| {
            match finding {
                Finding::File(_, Verdict::Failed | Verdict::Replaced(_)) => changed += 1,
                Finding::File(_, Verdict::Missing(_)) if !style.ignores_missing => missing += 1,
                Finding::File(_, Verdict::New(_)) => new += 1,
                Finding::File(_, Verdict::MovedFrom(_)) => moved += 1,
                Finding::File(_, Verdict::Unreadable(_)) => unreadable += 1,
                _ => {}
            }
            results.print(finding)
        };
        let (mut all_pass, mut all_read) = (true, true);
        for list in lists {
            let name = list.0.clone();
            let tally = audit.check(list, &mut print)?;
            all_read &= !tally.is_abandoned;
            all_pass &= results.summarize(&name, tally)?;
        }
        // Names that lead out of a copy have checked the originals, whatever the copy holds.
        for link in folders.iter().filter(|path| !allows_links && directory::is_left_by_link(path))
        {
            let cause = "it leads out of -C's folder through a symbolic link, so it is no copy";
            output.say_of(link, format_args!("{cause} (--allow-links follows it)"))?;
            all_pass = false;
        }
        if !audit.listed.reaches_folders {
            let warning = "no listed name is under the audited folder";
            if directory::was_entered() {
                results.warn(format_args!("{warning}, so -C's copy was not checked"))?;
                all_pass = false;
            } else if all_pass {
                results.warn(format_args!("{warning}; to check a copy, give -C"))?;
            }
        }
        if !all_read {
            output.say("no new files were looked for, since a list could not be read")?;
        }
        audit.finish(if all_read { &folders } else { &[] }, &exclusions, &mut print)?;

        let is_same = [changed, missing, new, moved] == [0; 4];
        if !is_same {
            let counts = format!("{changed} changed, {missing} missing, {new} new, {moved} moved");
            results.warn(format_args!("audit: {counts}"))?;
        }
        Ok(all_pass && is_same && unreadable == 0_u64)
    }
}

//! The rules, on lists and files that are only described.
//!
//! A line or a file is written `NAME CONTENT DAY`, and a line's mark follows after `!`. The day `-`
//! stands for no time. Commas part them.

use std::time::{Duration, UNIX_EPOCH};

use k12_list::{Checksum, Details, Stamp};

use super::{Moment, Plan, Ruling, is_settled, judge};
use crate::compare::update::observations::{Observations, Reach, Sight, State};
use crate::compare::update::settings::Consent;
use crate::compare::update::storage::{Line, List};

fn parse(text: &str) -> Vec<Checksum> {
    let digest = |content: &str| format!("{content:32}").into_bytes();
    let checksum = |text: &str| {
        let (text, damage) =
            text.split_once('!').map_or((text, None), |(a, b)| (a, Some(digest(b))));
        let [name, content, day] = Vec::from_iter(text.split_whitespace())[..] else {
            panic!("{text}")
        };
        let time = |day: u64| UNIX_EPOCH + Duration::from_secs(day * 86_400);
        let stamp =
            day.parse().ok().map(|day| Stamp { size: content.len() as u64, time: time(day) });
        let details = Details { stamp, damage, ..Details::default() };
        Checksum { tag: None, digest: digest(content), name: name.into(), details }
    };
    text.split_terminator(',').map(checksum).collect()
}

fn describe(line: Line) -> String {
    let text = |bytes| String::from_utf8_lossy(bytes).trim().to_owned();
    let mark = line.damage.map(|damage| format!(" !{}", text(damage))).unwrap_or_default();
    format!("{} {}{mark}", line.path().display(), text(line.digest))
}

/// The verdicts, the new list, and the records for the history, with all changes accepted.
fn update(list: &str, history: &str, disk: &str, moment: Moment) -> [String; 3] {
    let (list, history, disk) = (List::of(&parse(list)), parse(history), parse(disk));
    let mut seen = Observations::new(&list);
    for id in list.lines.ids() {
        let line = list.lines.get(id);
        let file = disk.iter().map(Line::of).find(|file| file.has_name_of(line));
        let state = match file {
            None => State::Gone(Reach::Inside),
            Some(file) if !line.has_content_of(file) => State::Changed,
            Some(file) if line.time.is_some() && line != file => State::Retimed { was_read: true },
            Some(_) => State::Sound,
        };
        let file = file.filter(|&file| file != line);
        seen.add(Sight { line: Some((id, state)), file, ..Sight::default() });
    }
    let is_unlisted = |file: &Line| !list.lines.lines().any(|line| line.has_name_of(*file));
    for file in disk.iter().map(Line::of).filter(is_unlisted) {
        seen.add(Sight { file: Some(file), ..Sight::default() });
    }

    let mut past = |take: &mut dyn FnMut(Line)| {
        history.iter().map(Line::of).for_each(take);
        Ok(())
    };
    let Ok(rulings) = judge(&mut seen, &mut past, moment) else { unreachable!() };
    let if_settled = |(file, &ruling)| is_settled(&seen, file, ruling).then_some(ruling);
    let plan = match moment {
        Moment::End => {
            Plan::for_end(&seen, &rulings, Consent { to_edited: true, to_missing: true })
        }
        Moment::Checkpoint => {
            Plan::for_checkpoint(&seen, &Vec::from_iter(seen.files().zip(&rulings).map(if_settled)))
        }
    };

    let name = |id| seen.get(id).path().display().to_string();
    let verdicts = seen.files().zip(rulings).filter_map(|(file, ruling)| {
        Some(match ruling {
            Ruling::Sound => return None,
            Ruling::Moved(old) => format!("{} moved {}", name(file), name(old)),
            Ruling::Corrupt(old) | Ruling::MovedAndCorrupt(old) => {
                format!("{} corrupt {}", name(file), name(old))
            }
            Ruling::Edited => format!("{} edited", name(file)),
            Ruling::New => format!("{} new", name(file)),
        })
    });
    let records = plan.records(&seen).map(|(.., line)| describe(line));
    [verdicts.collect(), plan.lines(&seen).map(describe).collect(), Vec::from_iter(records)]
        .map(|parts| parts.join(", "))
}

#[test]
fn each_rule_gives_its_verdict() {
    for [list, history, disk, verdicts] in [
        // It has the content of a line whose name no longer holds it.
        ["a one 1", "", "b one 9", "b moved a"],
        ["a one 1, b two 1", "", "a two 1, b one 1", "a moved b, b moved a"],
        ["a one 1", "", "a one 1, b one 1", "b new"],
        ["a one 1, b two 2", "", "a two 2, b one 1, x/a one 1", "a moved b, b moved a, x/a new"],
        ["a one 1, b one 2", "", "a ONE 9, c one 2", "a edited, c moved b"],
        ["a one 1, b one 1", "", "a ONE 9, c one 1", "a edited, c moved b"],
        ["a one 1, b two 2", "", "a six 7, b two 8, c one 9", "a edited, c moved a"],
        ["a one 1, b two 2", "", "a two 7, b two 8", "a edited"],
        ["a one 1 !two, b two 2", "", "a two 1", "a corrupt a"],
        // Its content is known as damage.
        ["a one 1 !0ne", "", "a one 1, b 0ne 9", "b corrupt a"],
        ["", "a one 1 !0ne", "b 0ne 9", "b corrupt a"],
        ["z 000 5", "a one 1 !000", "z 000 5, b 000 9, c 000 1", "b new, c corrupt a"],
        ["z 000 5, a one 1 !000", "", "z 000 5, b 000 9", "b corrupt a"],
        // It has a line's time, size and base name.
        ["x/a one 1", "", "x/a one 1, y/a 0ne 1", "y/a corrupt x/a"],
        ["", "x/a one 1", "y/a 0ne 1", "y/a corrupt x/a"],
        [
            "",
            "x/a one 3, y/a two 2, z/a six 1",
            "p/a 0ne 3, q/a tw0 2, r/a s1x 1",
            "p/a corrupt x/a, q/a corrupt y/a, r/a corrupt z/a",
        ],
        [
            "",
            "x/a one 1, y/a two 1",
            "x/a on3 1, y/a tw0 1, y/b 1 9",
            "x/a corrupt x/a, y/a corrupt y/a, y/b new",
        ],
        ["x/a one 1, y/a two 1", "", "x/a one 1, y/a two 1, z/a two 1", "z/a new"],
        ["x/a one 1, y/b two 1", "", "x/a one 1, y/a two 1, y/b two 1", "y/a new"],
        ["x/a one 1, y/b two 1", "", "x/c one 1, y/a two 1, y/b two 1", "x/c moved x/a, y/a new"],
        ["x/a one 1, y/a two 2", "", "x/a one 1, y/a two 2, z/a two 1", "z/a new"],
        ["x/a one 1, z 000 5", "", "x/a one 1, y/a 000 1, z 000 5", "y/a corrupt x/a"],
        ["x/a one 1, z 000 1", "", "y/a 000 1, z 000 1", "y/a corrupt x/a"],
        ["x/a one 1, y/a two 2", "", "y/a two 2, z/a two 1", "z/a corrupt x/a"],
        ["x/a one 1, y/a one 2", "", "p/a one 1, q/a 0ne 1", "p/a moved x/a, q/a corrupt y/a"],
        // It has the time and one of the others, of a line whose file has left.
        ["a one 1", "", "b 0ne 1", "b corrupt a"],
        ["a one 1", "", "x/a on 1", "x/a corrupt a"],
        ["a one 1", "", "b on 1", "b new"],
        ["a one 1", "", "a one 1, b 0ne 1", "b new"],
        ["a one 1, c four 1", "", "b 0ne 1, c four 1", "b new"],
        // It is listed, and its time is the same or tells nothing.
        ["a one 1", "", "a 0ne 1", "a corrupt a"],
        ["a one -", "", "a 0ne 9", "a corrupt a"],
        ["a one -, b two 2", "", "a two 9, b two 2", "a edited"],
        ["a one 1 !0ne", "", "a worse 9", "a corrupt a"],
        ["a one 1, b two 2", "", "a 0ne 8, b two 9", "a corrupt a"],
        ["a one 1, b two 2, c six 3", "", "a ONE 8, b two 9, c six 3", "a edited"],
        ["a one 1, b two 2, c six -", "", "a 0ne 8, b two 9, c six 3", "a corrupt a"],
        ["x/a one -", "", "y/a other 9", "y/a corrupt x/a"],
        ["x/a one 1", "", "y/a other 9", "y/a new"],
        ["x/a one 1 !0ne", "", "y/a other 9", "y/a corrupt x/a"],
        ["x/a one 1, x/b two 2", "", "y/a 0ne 8, y/b two 9", "y/a corrupt x/a, y/b moved x/b"],
        [
            "x/a one 1, x/b two 2, z/c six 3",
            "",
            "y/b two 9, z/a ten 8, z/c six 3",
            "y/b moved x/b, z/a new",
        ],
    ] {
        assert_eq!(
            update(list, history, disk, Moment::End)[0],
            verdicts,
            "{list} | {history} | {disk}"
        );
    }
}

#[test]
fn each_line_that_leaves_the_list_goes_to_the_history() {
    for [list, disk, after, records] in [
        ["a one 1", "b one 1", "b one", ""],
        ["a one 1", "a ONE 9", "a ONE", "a one"],
        ["a one 1, b two 2", "b two 2", "b two", "a one"],
        ["a one 1, b two 2", "b one 1", "b one", "b two"],
        ["a one 1", "a 0ne 1", "a one !0ne", "a one !0ne"],
        // A damaged copy does not take the line of a lost file that only shares its base name.
        [
            "a one 1, y/a other 5",
            "a one 1, x/a 0ne 1",
            "a one, x/a one !0ne",
            "y/a other, x/a one !0ne",
        ],
        ["a one 1 !0ne", "a 0ne 1", "a one !0ne", ""],
        ["a one 1 !0ne", "a one 1", "a one", "a one !0ne"],
        [
            "a one 1 !000, b two 1 !000",
            "c 000 9, d 000 9",
            "c one !000, d two !000",
            "a one !000, b two !000, c one !000, d two !000",
        ],
    ] {
        assert_eq!(update(list, "", disk, Moment::End)[1..], [after, records], "{list} | {disk}");
    }
}

#[test]
fn a_checkpoint_saves_only_the_settled_rulings() {
    for [list, disk, after] in [
        ["a one 1", "a one 1, b two 2", "a one, b two"],
        ["x/a one 1", "y/a one 1", "y/a one"],
        ["a one 1", "a 0ne 1", "a one !0ne"],
        // The rest of the folder may prove to have new times, and the other name a better claim.
        ["x/a one 1", "y/a 0ne 9", "x/a one"],
        ["a one 1", "a ONE 9", "a one"],
        ["a one 1", "b one 1", "a one"],
        ["a one 1, b two 2", "a 0ne 9, b two 2", "a one, b two"],
        ["x/a one 1, x/b two 2", "x/b two 2, y/a 0ne 9", "x/a one, x/b two"],
    ] {
        assert_eq!(update(list, "", disk, Moment::Checkpoint)[1], after, "{list} | {disk}");
    }
}

//! `--update`: its verdicts, and what each does to the list.

mod clues;
#[cfg(unix)]
mod links;
mod lists;
mod past;
#[cfg(unix)]
mod place;
#[cfg(target_os = "linux")]
mod safety;
mod scope;

use std::fs::{self, File};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde_json::Value;

use crate::support::{Ran, Scratch};

/// A time long ago, which no file system that the tests run on has to round.
fn day(number: u64) -> SystemTime {
    UNIX_EPOCH + Duration::new(1_000_000_000 + number * 86_400, 123_456_700)
}

impl Scratch {
    /// The folder `d` with three files, and its `list`.
    pub(crate) fn archive() -> Self {
        let scratch = Self::new();
        scratch.put("d/a", "one", 1).put("d/e/b", "two", 2).put("d/e/c", "three", 3);
        scratch.update("").exits(0).prints("d/a: NEW\nd/e/b: NEW\nd/e/c: NEW\n");
        scratch
    }

    pub(crate) fn put(&self, name: &str, contents: &str, on_day: u64) -> &Self {
        self.write(name, contents).set_time(name, day(on_day))
    }

    fn set_time(&self, name: &str, time: SystemTime) -> &Self {
        File::options().write(true).open(self.path(name)).unwrap().set_modified(time).unwrap();
        self
    }

    fn rename(&self, from: &str, to: &str) -> &Self {
        fs::create_dir_all(self.path(to).parent().unwrap()).unwrap();
        fs::rename(self.path(from), self.path(to)).unwrap();
        self
    }

    fn remove(&self, name: &str) -> &Self {
        let path = self.path(name);
        if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }.unwrap();
        self
    }

    fn update(&self, options: &str) -> Ran {
        self.run(&format!("--update list d {options}"))
    }

    /// Runs an update that must not write the list.
    #[track_caller]
    pub(crate) fn keeps_list(&self, arguments: &str) -> Ran {
        let state = || {
            let time = self.path("list").metadata().unwrap().modified().unwrap();
            (String::from_utf8_lossy(&self.read("list")).into_owned(), time)
        };
        let before = state();
        let ran = self.run(&format!("--update list {arguments}"));
        assert_eq!(state(), before);
        ran
    }

    pub(crate) fn objects(&self, list: &str) -> Vec<Value> {
        let bytes = self.read(list);
        serde_json::Deserializer::from_slice(&bytes).into_iter().map(Result::unwrap).collect()
    }

    fn names(&self, list: &str) -> String {
        let objects = self.objects(list);
        objects.iter().map(|line| line["name"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
    }

    /// Asserts that the history has a record of this event and name, with the digest of these contents.
    #[track_caller]
    fn remembers(&self, event: &str, name: &str, contents: &str) {
        let digest = kangarootwelve::kt128(contents.as_bytes()).to_string();
        let (records, key) = (
            self.objects("list.k12sum-history"),
            if event == "left" { "digest" } else { "corrupt" },
        );
        let is_it = |at: &Value| at["event"] == event && at["name"] == name && at[key] == *digest;
        assert!(records.iter().any(is_it), "{records:?}");
    }

    /// Asserts which contents the list has under the name.
    #[track_caller]
    fn lists(&self, name: &str, contents: &str) {
        let line = self.objects("list").into_iter().find(|line| line["name"] == name).unwrap();
        assert_eq!(line["digest"], kangarootwelve::kt128(contents.as_bytes()).to_string());
    }
}

#[test]
fn a_new_list_checks_and_an_update_with_no_change_leaves_it() {
    let scratch = Scratch::archive();
    scratch.run("-c list --audit d").succeeds().prints("d/a: OK\nd/e/b: OK\nd/e/c: OK\n");
    for options in ["", "--quick", "--quiet", "--accept edited,missing", "--num-threads 1"] {
        scratch.keeps_list(&format!("d {options}")).succeeds().prints("");
    }
}

#[test]
fn lines_are_in_the_order_of_a_walk_whatever_the_history() {
    let scratch = Scratch::archive();
    scratch.put("d/e.txt", "4", 4).put("d/e/a/x", "5", 5).put("d/B", "6", 6).rename("d/a", "d/z");
    scratch.update("").exits(0);
    assert_eq!(scratch.names("list"), "d/B d/e/a/x d/e/b d/e/c d/e.txt d/z");
    scratch.run("--update fresh d").exits(0);
    assert_eq!(scratch.read("list"), scratch.read("fresh"));
}

#[test]
fn each_kind_of_change_gets_its_verdict() {
    let scratch = Scratch::archive();
    scratch.put("d/f", "four", 4).put("d/g", "five", 5).put("d/h", "six", 6).update("").exits(0);
    scratch.put("d/a", "0ne", 1).put("d/f", "4", 9).remove("d/g").put("d/new", "seven", 9);
    scratch.rename("d/h", "d/i").rename("d/e/b", "d/x/b").put("d/x/b", "tw0", 2);
    let verdicts = "d/a: CORRUPT\nd/new: NEW\nd/x/b: CORRUPT, moved from d/e/b\nd/f: EDITED\n\
        d/i: MOVED from d/h\nd/g: MISSING\n";
    let summary = "k12sum: update: 1 new, 1 moved, 1 edited, 1 missing, 2 corrupt\n";
    scratch.keeps_list("d --dry-run").exits(1).prints(verdicts).says_only(summary);
    scratch.keeps_list("d --dry-run --json --accept missing").exits(1).prints(
        r#"{"name":"d/a","status":"corrupt"}
{"name":"d/new","status":"new"}
{"name":"d/x/b","status":"corrupt","from":"d/e/b"}
{"name":"d/f","status":"edited"}
{"name":"d/i","status":"moved","from":"d/h"}
{"name":"d/g","status":"missing","accepted":true}
"#,
    );
    scratch.update("").exits(1).prints(verdicts);
    assert_eq!(scratch.names("list"), "d/a d/e/c d/f d/g d/i d/new d/x/b");
    for (name, contents) in [("d/a", "one"), ("d/f", "four"), ("d/g", "five"), ("d/x/b", "two")] {
        scratch.lists(name, contents);
    }
}

#[test]
fn edits_and_losses_are_taken_in_only_with_consent() {
    let scratch = Scratch::archive();
    scratch.put("d/a", "ONE", 9).remove("d/e/b");
    scratch.keeps_list("d").exits(1).prints("d/a: EDITED\nd/e/b: MISSING\n");
    scratch.keeps_list("d --accept edited,missing --dry-run").exits(0);
    scratch.update("--accept edited").exits(1).says("1 edited, 1 missing; 1 accepted");
    scratch.lists("d/a", "ONE");
    scratch.update("--accept missing").exits(0).prints("d/e/b: MISSING\n");
    assert_eq!(scratch.names("list"), "d/a d/e/c");
}

#[test]
fn a_touched_file_gets_its_new_time_so_that_later_rot_shows() {
    for options in ["", "--quick"] {
        let scratch = Scratch::archive();
        scratch.put("d/a", "one", 9).update(options).succeeds().prints("");
        scratch.put("d/a", "0ne", 9).update("--accept edited").exits(1).prints("d/a: CORRUPT\n");
    }
}

#[test]
fn rot_is_reported_on_every_run_until_it_is_repaired() {
    let scratch = Scratch::archive();
    let update = || scratch.update("--accept edited,missing --quick").exits(1);
    scratch.put("d/a", "0ne", 1).update("").exits(1).prints("d/a: CORRUPT\n");
    update().prints("d/a: CORRUPT\n");
    scratch.put("d/a", "0ne", 9);
    update().prints("d/a: CORRUPT\n");
    scratch.remove("d/a").put("d/renamed", "0ne", 10);
    update().prints("d/renamed: CORRUPT, moved from d/a\n");
    scratch.remove("d/renamed").put("d/e/renamed", "worse", 11);
    update().prints("d/e/renamed: CORRUPT, moved from d/renamed\n");
    scratch.run("-c list --quiet").exits(1).prints("d/e/renamed: FAILED\n");
    scratch.put("d/e/renamed", "one", 12).update("--quick").succeeds().prints("");
    scratch.put("d/e/renamed", "edit", 13).update("").exits(1).prints("d/e/renamed: EDITED\n");
}

#[test]
fn accept_file_takes_one_file_as_it_is_whatever_its_verdict() {
    let scratch = Scratch::archive();
    scratch.put("d/f", "four", 4).put("d/g", "five", 5).update("").exits(0);
    scratch.put("d/a", "0ne", 1).put("d/f", "4", 9).remove("d/g").put("d/e/c", "thr33", 3);
    scratch.remove("d/e/b").put("d/b", "tw0", 2);
    let names = "--accept-file ./d/a --accept-file d/f --accept-file d/g --accept-file d/b";
    scratch.update(names).exits(1).says("4 accepted");
    scratch.update("").exits(1).prints("d/e/c: CORRUPT\n");
    scratch.update("--accept-file d/e/c").exits(0).prints("d/e/c: CORRUPT\n");
    scratch.run("-c list --audit d --quiet").succeeds();
    scratch.put("d/a", "on3", 1).update("--quick --accept-file d/a").exits(0);
    scratch.lists("d/a", "on3");
    scratch.keeps_list("d --accept-file d/typo").exits(1).says("d/typo: --accept-file names no");
}

#[test]
fn quick_reads_only_what_is_new_or_has_another_size_or_time() {
    let scratch = Scratch::archive();
    scratch.put("d/a", "0ne", 1).put("d/e/b", "cut short", 2).put("d/e/c", "THREE", 9);
    let ran = scratch.put("d/new", "", 9).update("--quick").exits(1);
    ran.prints("d/e/b: CORRUPT\nd/new: NEW\nd/e/c: EDITED\n");
    scratch.lists("d/a", "one");
}

#[test]
fn rot_in_a_renamed_top_folder_is_not_blessed() {
    let scratch = Scratch::archive();
    scratch.rename("d", "photos").put("photos/e/b", "tw0", 2).remove("photos/e/c");
    scratch.run("--update list photos").exits(1).prints(
        "photos/a: MOVED from d/a\nphotos/e/b: CORRUPT, moved from d/e/b\nd/e/c: MISSING\n",
    );
    scratch.keeps_list("photos").exits(1).prints("photos/e/b: CORRUPT\nd/e/c: MISSING\n");
    scratch.run("--update list photos --accept-file d/e/c").exits(1);
    assert_eq!(scratch.names("list"), "photos/a photos/e/b");
}

#[test]
fn rot_is_not_hidden_by_a_duplicate_or_a_sound_copy() {
    let scratch = Scratch::archive();
    scratch.put("d/x/f", "same", 4).put("d/y/f", "same", 5).update("").exits(0);
    scratch.remove("d/x").remove("d/y").put("d/p/g", "same", 5).put("d/q/f", "s4me", 4);
    scratch.remove("d/a").put("d/p/a", "one", 9).put("d/q/a", "0ne", 1);
    scratch.update("--accept edited,missing").exits(1).prints(
        "d/q/a: CORRUPT, moved from d/a\nd/q/f: CORRUPT, moved from d/x/f\n\
         d/p/a: MOVED from d/a\nd/p/g: MOVED from d/y/f\n",
    );
    scratch.lists("d/q/a", "one");
    scratch.lists("d/q/f", "same");
}

#[test]
fn files_that_rot_to_the_same_zeros_keep_their_own_digests() {
    let scratch = Scratch::archive();
    scratch.put("d/e/a", "six", 4).put("d/e/blank", "000", 5).update("").exits(0);
    scratch.rename("d/e", "d/x").put("d/x/a", "000", 4).put("d/x/b", "000", 2);
    scratch.update("--accept missing").exits(1).says("2 moved, 2 corrupt");
    scratch.remove("d/x/a").remove("d/x/b").put("d/y/b", "000", 8).put("d/z/a", "000", 9);
    let ran = scratch.update("--accept missing").exits(1);
    ran.prints("d/y/b: CORRUPT, moved from d/x/b\nd/z/a: CORRUPT, moved from d/x/a\n");
    scratch.lists("d/y/b", "two");
    scratch.lists("d/z/a", "six");
}

#[test]
fn duplicates_keep_their_own_lines_and_an_empty_file_moves_only_with_its_name() {
    let scratch = Scratch::archive();
    scratch.put("d/x/f", "same", 4).put("d/y/f", "same", 5).put("d/x/nil", "", 6).update("");
    scratch.rename("d/x/f", "d/q/f").rename("d/y/f", "d/p/f").rename("d/x/nil", "d/void");
    scratch.put("d/r/f", "same", 9).update("").exits(1).prints(
        "d/p/f: MOVED from d/y/f\nd/q/f: MOVED from d/x/f\nd/r/f: NEW\nd/void: NEW\n\
         d/x/nil: MISSING\n",
    );
}

#[test]
fn a_damaged_file_that_is_moved_over_another_costs_neither_its_digest() {
    let scratch = Scratch::archive();
    let ran = scratch.remove("d/a").put("d/e/c", "0ne", 1).update("--accept edited,missing");
    ran.exits(1).prints("d/e/c: CORRUPT, moved from d/a\nd/a: MISSING\n");
    scratch.remembers("left", "d/a", "one");
    scratch.lists("d/e/c", "three");
    let ran = scratch.put("d/e/c", "0ne", 9).update("--accept edited,missing");
    ran.exits(1).prints("d/e/c: CORRUPT\n");
    scratch.put("d/e/c", "one", 1).update("--accept-file d/e/c").exits(0);
    scratch.remembers("left", "d/e/c", "three");
}

#[test]
fn a_corrupt_file_that_makes_room_for_a_sound_copy_stays_corrupt() {
    for aside in ["d/backup", "d/a.bad"] {
        let scratch = Scratch::archive();
        scratch.put("d/backup", "one", 7).put("d/a", "0ne", 1).update("").exits(1);
        scratch.put(aside, "0ne", 1).put("d/a", "one", 7);
        let ran = scratch.update("--accept edited").exits(1);
        ran.prints(format!("{aside}: CORRUPT, moved from d/a\n"));
        scratch.update("--accept edited").exits(1).prints(format!("{aside}: CORRUPT\n"));
        scratch.remove(aside).update("--accept missing").exits(0);
    }
}

#[test]
fn a_corrupt_file_that_is_empty_is_known_by_its_time() {
    let scratch = Scratch::archive();
    scratch.put("d/a", "", 1).update("").exits(1).prints("d/a: CORRUPT\n");
    let ran = scratch.rename("d/a", "d/z").put("d/nil", "", 9).update("--accept missing");
    ran.exits(1).prints("d/nil: NEW\nd/z: CORRUPT, moved from d/a\n");
    scratch.lists("d/z", "one");
}

#[test]
fn a_damaged_file_is_known_even_if_another_has_taken_its_name() {
    let scratch = Scratch::archive();
    scratch.put("d/old/a", "0ne", 1).put("d/a", "second edition", 9);
    let ran = scratch.update("--accept edited").exits(1);
    ran.prints("d/old/a: CORRUPT, moved from d/a\nd/a: EDITED\n");
    scratch.lists("d/old/a", "one");
}

#[test]
fn a_time_that_a_copy_has_rounded_is_the_same_time() {
    let whole = |seconds: u64| UNIX_EPOCH + Duration::from_secs(1_000_086_400 + seconds);
    let exfat = whole(0) + Duration::from_millis(120);
    for (time, verdict) in
        [(whole(0), "CORRUPT"), (whole(2), "CORRUPT"), (exfat, "CORRUPT"), (whole(3), "EDITED")]
    {
        let scratch = Scratch::archive();
        scratch.write("d/a", "0ne").set_time("d/a", time);
        scratch.update("--dry-run").exits(1).prints(format!("d/a: {verdict}\n"));
        let ran = scratch.rename("d/a", "d/x/a").update("").exits(1);
        assert_eq!(ran.text().contains("CORRUPT, moved from d/a"), verdict == "CORRUPT");
    }
}

#[test]
fn an_update_of_a_copy_with_rounded_times_does_not_hide_rot_in_the_original() {
    let scratch = Scratch::archive();
    let rounded = day(1) - Duration::from_nanos(123_456_700);
    scratch.set_time("d/a", rounded).keeps_list("d").succeeds().prints("");
    scratch.rename("d/a", "d/moved").update("").exits(0).prints("d/moved: MOVED from d/a\n");
    scratch
        .put("d/moved", "0ne", 1)
        .update("--accept edited")
        .exits(1)
        .prints("d/moved: CORRUPT\n");
}

#[test]
fn a_coarse_time_is_not_listed_while_an_edit_could_still_get_it() {
    let scratch = Scratch::archive();
    // This is the time that FAT would give a write now.
    let fat_time = || {
        let seconds = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs();
        UNIX_EPOCH + Duration::from_secs(seconds / 2 * 2)
    };
    scratch.write("d/f", "1").set_time("d/f", fat_time()).update("").exits(0);
    scratch.write("d/f", "2").set_time("d/f", fat_time());
    scratch.update("--quick").exits(1).prints("d/f: EDITED\n");
}

#[test]
fn a_file_whose_name_a_folder_has_taken_is_gone() {
    let scratch = Scratch::archive();
    scratch.rename("d/a", "d/held").rename("d/held", "d/a/a").remove("d/e").put("d/e", "4", 9);
    let ran = scratch.update("").exits(1);
    ran.prints("d/a/a: MOVED from d/a\nd/e: NEW\nd/e/b: MISSING\nd/e/c: MISSING\n");
}

#[test]
fn misuses_are_usage_errors() {
    let scratch = Scratch::archive();
    for (arguments, cause) in [
        ("--update list", "one or more folders"),
        ("--update - d", "must be a file"),
        ("--update list d --accept corrupt", "--accept-file"),
        ("--update list d --accept edited,all", "invalid value 'all'"),
        ("--update list d -c", "cannot be used with"),
        ("--update list d --audit d", "cannot be used with"),
        ("--update list d --tag", "cannot be used with"),
        ("--update list d -l 65537", "up to 65536 bytes"),
        ("--quick d/a", "--update"),
        ("--dry-run d/a", "--update"),
        ("--accept edited d/a", "--update"),
        ("-c list --accept-file d/a", "needs --update"),
    ] {
        scratch.run(arguments).exits(2).prints("").says(cause);
    }
    scratch.run("-c list --quie").succeeds().prints("");
}

#[test]
fn status_leaves_only_the_exit_status() {
    let scratch = Scratch::archive();
    scratch.put("d/new", "four", 4).update("--status").succeeds().prints("");
    scratch.lists("d/new", "four");
    scratch.put("d/a", "0ne", 1).update("--status --exclude c").exits(1).prints("").says_only("");
    scratch.remembers("damaged", "d/a", "0ne");
    scratch.remove("d").write("d/x", "").update("--status").exits(1).says("every listed file");
}

#[test]
#[cfg(target_os = "linux")]
fn a_time_before_1970_is_not_the_one_as_long_after() {
    let (scratch, span) = (Scratch::archive(), Duration::from_secs(1_000_000));
    scratch.set_time("d/a", UNIX_EPOCH - span).update("").succeeds();
    let ran = scratch.write("d/a", "0ne").set_time("d/a", UNIX_EPOCH + span).update("");
    ran.exits(1).prints("d/a: EDITED\n");
}

#[test]
fn edits_are_printed_before_renames_whatever_their_names() {
    let scratch = Scratch::archive();
    let ran = scratch.put("d/e/c", "3", 9).put("d/e/b", "2", 9).update("--accept edited").exits(0);
    ran.prints("d/e/b: EDITED\nd/e/c: EDITED\n");
    // The file that is renamed over another has a line, so it is seen before the edited one.
    let ran = scratch.rename("d/e/b", "d/a").put("d/e/c", "33", 10).update("").exits(1);
    ran.prints("d/e/c: EDITED\nd/a: MOVED from d/e/b\nd/a: MISSING\n");
}

//! Which files an update is about: subfolders, exclusions, other spellings, and the list's own files.

use std::fs;

use crate::support::{Scratch, run};

#[test]
fn an_update_of_a_subfolder_leaves_the_other_lines() {
    let scratch = Scratch::archive();
    scratch.put("d/a", "0ne", 1).keeps_list("d/e").succeeds().prints("");
    let ran = scratch.remove("d/a").keeps_list("d/e --accept missing").exits(0).prints("");
    ran.says("gone from other folders: 1");
    let ran = scratch.put("d/e/a", "0ne", 1).run("--update list d/e").exits(1);
    ran.prints("d/e/a: CORRUPT, moved from d/a\n");
}

#[test]
fn a_disk_that_is_not_mounted_loses_no_line() {
    let scratch = Scratch::archive();
    scratch.put("disk/f", "four", 4).run("--update list d disk").exits(0).prints("disk/f: NEW\n");
    scratch.remove("disk/f").keeps_list("d disk").exits(1).prints("disk/f: MISSING\n");
    scratch.remove("disk").keeps_list("d disk --accept missing").exits(1).says("k12sum: disk: ");
    scratch.keeps_list("d --accept missing --quiet").succeeds();

    scratch.remove("d").put("d/stray", "five", 5);
    scratch.keeps_list("d --accept missing").exits(1).says("every listed file is gone");
    scratch.keeps_list("d/stray").exits(1).says("it is not a folder");
}

#[test]
fn an_excluded_file_is_not_read_but_is_counted() {
    for pattern in ["e", "e/", "/e", "d/e", "[bc]", "e/*"] {
        let scratch = Scratch::archive();
        scratch.put("d/e/b", "tw0", 2).remove("d/e/c").put("d/e/x/c", "new", 9);
        let arguments = format!("d --exclude {pattern} --accept edited");
        let summary = "k12sum: update: 2 listed files not read\n";
        scratch.keeps_list(&arguments).exits(0).prints("").says_only(summary);
        scratch.keeps_list(&format!("{arguments} --quiet")).succeeds();

        let ran = scratch.update(&format!("--exclude {pattern} --accept missing")).exits(0);
        ran.prints("d/e/c: MISSING\n").says("1 missing; 1 accepted; 1 listed file not read");
        assert_eq!(scratch.names("list"), "d/a d/e/b");
    }
}

#[test]
fn any_spelling_of_the_folder_means_the_same_names() {
    let scratch = Scratch::archive();
    let absolute = scratch.path("d").display().to_string();
    for folder in ["./d", "d/", "d/e/..", "d d", "d/e d", &absolute] {
        scratch.keeps_list(folder).succeeds().prints("");
    }
    scratch.put("d/e/f", "four", 4).remove("d/e/c");
    let ran = scratch.run(&format!("--update list {absolute} d/e --accept missing")).exits(0);
    ran.prints("d/e/f: NEW\nd/e/c: MISSING\n");
    scratch.run("-C d/e --update other .").exits(0).prints("./b: NEW\n./f: NEW\n");
    let ran = scratch.remove("d/e/f").run("-C d/e --update other .. --exclude a").exits(1);
    ran.prints("./f: MISSING\n");
}

#[test]
fn a_name_from_another_system_keeps_its_spelling() {
    let scratch = Scratch::archive();
    scratch.put("d/caf\u{E9}", "four", 4).update("").exits(0);
    scratch.rename("d/caf\u{E9}", "d/held").rename("d/held", "d/cafe\u{301}");
    scratch.keeps_list("d").succeeds().prints("");
    scratch.put("d/cafe\u{301}", "f0ur", 4).update("--accept-file d/cafe\u{301}").exits(0);
    scratch.lists("d/caf\u{E9}", "f0ur");
}

#[test]
fn directory_applies_to_the_folders_and_accepted_names_but_not_to_the_list() {
    let scratch = Scratch::archive();
    scratch.rename("d", "backup/d").update("-C backup").succeeds().prints("");
    scratch.put("backup/d/a", "0ne", 1).update("-C backup --accept-file d/a").exits(0);
    scratch.lists("d/a", "0ne");
}

#[test]
fn the_list_and_its_helper_files_are_never_listed() {
    let scratch = Scratch::new();
    let plain = scratch.put("d/a", "one", 1).write("d/list", "").run("-r d").succeeds().stdout;
    scratch.write("d/list", plain).write("d/list.k12sum-new", "left by a kill");
    scratch.run("--update d/list d --dry-run").succeeds().prints("");
    for _ in 0..2 {
        scratch.run("--update d/list d").exits(0).prints("");
        assert_eq!(scratch.names("d/list"), "d/a");
    }
    assert!(scratch.path("d/list.old").exists() && !scratch.path("d/list.k12sum-new").exists());
    scratch.run("-c d/list --audit d").succeeds().prints("d/a: OK\n");

    let log = fs::File::create(scratch.path("d/log")).unwrap();
    run(scratch.command("--update d/list d").stdout(log)).exits(0).says("log: skipped");
}

#[test]
fn a_file_that_leaves_an_excluded_folder_is_followed_and_checked() {
    let scratch = Scratch::archive();
    scratch.rename("d/e/b", "d/b").remove("d/e/c").put("d/c", "thr33", 3);
    let ran = scratch.update("--exclude e/").exits(1);
    ran.prints("d/b: MOVED from d/e/b\nd/c: CORRUPT, moved from d/e/c\n");
    scratch.lists("d/c", "three");
}

#[test]
fn a_damaged_file_is_known_even_if_its_name_in_another_folder_is_used_again() {
    let scratch = Scratch::archive();
    scratch.put("d/e/a", "0ne", 1).put("d/a", "another", 9);
    scratch.run("--update list d/e").exits(1).prints("d/e/a: CORRUPT, moved from d/a\n");
    scratch.update("--accept edited").exits(1);
    scratch.lists("d/e/a", "one");
}

#[test]
fn a_file_is_missing_if_the_rest_of_its_folder_has_moved_and_the_old_name_is_used_again() {
    let scratch = Scratch::archive();
    scratch.put("disk/f", "four", 4).run("--update list d disk").exits(0);
    scratch.remove("disk").rename("d", "2026").remove("2026/a").put("d/next", "five", 5);
    let moves = "2026/e/b: MOVED from d/e/b\n2026/e/c: MOVED from d/e/c\n";
    scratch.run("--update list 2026").exits(1).prints(format!("{moves}d/a: MISSING\n"));
    scratch.keeps_list("2026").exits(1).prints("d/a: MISSING\n");
    scratch.run("--update list 2026 --accept missing").exits(0).prints("d/a: MISSING\n");
    assert_eq!(scratch.names("list"), "2026/e/b 2026/e/c disk/f");
}

#[test]
fn a_list_that_is_updated_from_another_folder_loses_track_of_no_file() {
    let scratch = Scratch::archive();
    scratch.run("-C d --update other .").exits(0);
    let ran = scratch.remove("d/e/c").remove("a").run("--update other d").exits(1);
    ran.prints("./e/c: MISSING\n");
}

#[test]
fn a_copy_of_one_file_does_not_cost_an_unplugged_disk_its_lines() {
    for copy in ["d/copy", "d/f"] {
        let scratch = Scratch::archive();
        scratch.put("usb/x/f", "four", 4).put("usb/x/g", "five", 5).put("usb/y/h", "six", 6);
        scratch.update("usb").exits(0);
        scratch.put(copy, "four", 9).rename("usb", "unplugged").update("--accept missing").exits(0);
        assert!(scratch.names("list").ends_with("usb/y/h"));
        let ran = scratch.rename("unplugged", "usb").put("usb/x/g", "f1ve", 5).update("usb");
        assert!(ran.exits(1).text().contains("usb/x/g: CORRUPT\n"));
    }
}

#[test]
#[cfg(unix)]
fn a_gone_name_from_another_system_is_missing() {
    let long = format!("d\\{}\\{}", "x".repeat(200), "y".repeat(200));
    for (folder, name) in [("d", "d\\e\\f"), ("d", &long), ("cafe\u{301}", "caf\u{E9}/f")] {
        let (scratch, line) = (Scratch::new(), crate::support::line);
        let kept = format!("{folder}/a");
        scratch.put(&kept, "one", 1).write("list", line(b"one", &kept) + &line(b"two", name));
        let ran = scratch.run(&format!("--update list {folder} --json")).exits(1);
        assert!(ran.text().contains(r#""status":"missing""#), "{ran:?}");
        scratch.run(&format!("--update list {folder} --accept missing")).exits(0);
        assert_eq!(scratch.names("list"), kept);
    }
}

#[test]
fn a_file_named_as_a_dash_is_not_listed_as_standard_input() {
    let scratch = Scratch::new();
    scratch.put("d/a", "one", 1).write("list", crate::support::line(b"one", "a"));
    scratch.put("d/-", "two", 2).run("-C d --update list .").exits(0).prints("./-: NEW\n");
    scratch.put("d/-", "tw0", 2).run("-C d --update list .").exits(1).prints("./-: CORRUPT\n");
}

#[test]
fn accept_file_reaches_files_that_are_excluded_or_in_other_folders() {
    let scratch = Scratch::archive();
    scratch.put("d/a", "1", 9).remove("d/e/c");
    let ran = scratch.run("--update list d/e --exclude c --accept-file d/a --accept-file d/e/c");
    ran.exits(0).prints("d/a: EDITED\nd/e/c: MISSING\n");
    scratch.lists("d/a", "1");
    assert_eq!(scratch.names("list"), "d/a d/e/b");
}

#[test]
fn a_folder_that_still_has_a_listed_file_has_not_been_renamed() {
    let scratch = Scratch::archive();
    scratch.put("d/e/f", "four", 4).update("").exits(0);
    let ran = scratch.rename("d/e/b", "new/b").remove("d/e/c").run("--update list new");
    ran.exits(0).prints("new/b: MOVED from d/e/b\n").says("gone from other folders: 1");
}

#[test]
fn a_file_of_another_folder_is_gone_if_a_folder_has_its_name() {
    let scratch = Scratch::archive();
    scratch.remove("d/a").put("d/a/f", "four", 4).keeps_list("d/e").exits(0).says("folders: 1");
}

#[test]
fn the_summary_counts_the_excluded_files_that_are_there() {
    Scratch::archive().keeps_list("d --exclude e").exits(0).says("2 listed files not read");
}

#[test]
#[cfg(unix)]
fn a_file_outside_that_cannot_be_looked_at_has_not_moved() {
    let scratch = Scratch::archive();
    scratch.put("far/g", "five", 5).update("far").exits(0);
    scratch.rename("far/g", "d/g").shell("rmdir far; ln -s far far").succeeds();
    scratch.update("").exits(0).prints("d/g: NEW\n");
}

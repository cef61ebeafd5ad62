//! How a file is known: first by its content, and then by its time, where that can be trusted.

use std::time::{Duration, UNIX_EPOCH};

use super::day;
use crate::support::Scratch;

#[test]
fn renumbered_and_swapped_files_have_moved() {
    for days in [[1, 2], [1, 1]] {
        let scratch = Scratch::new();
        scratch.put("d/1", "one", days[0]).put("d/2", "two", days[1]).update("").exits(0);
        let ran = scratch.rename("d/2", "d/3").rename("d/1", "d/2").update("").exits(0);
        ran.prints("d/2: MOVED from d/1\nd/3: MOVED from d/2\n");
        let ran = scratch.rename("d/2", "t").rename("d/3", "d/2").rename("t", "d/3").update("");
        ran.exits(0).prints("d/2: MOVED from d/3\nd/3: MOVED from d/2\n");
        scratch.run("-c list --audit d --quiet").succeeds();
        assert!(!scratch.path("list.k12sum-history").exists());
    }
}

#[test]
fn rot_in_a_renumbered_file_keeps_the_digest_of_that_file() {
    let scratch = Scratch::archive();
    scratch.rename("d/e/b", "d/e/z").remove("d/a").put("d/e/b", "0ne", 1);
    let ran = scratch.update("--accept edited,missing").exits(1);
    ran.prints("d/e/b: CORRUPT, moved from d/a\nd/e/z: MOVED from d/e/b\n");
    scratch.put("d/e/b", "one", 1).update("").succeeds();
}

#[test]
fn a_file_that_another_is_moved_over_is_missing_until_that_is_accepted() {
    for consent in ["--accept missing", "--accept edited", "--accept-file d/e/b"] {
        let scratch = Scratch::archive();
        let ran = scratch.rename("d/a", "d/e/b").update("").exits(1);
        ran.prints("d/e/b: MOVED from d/a\nd/e/b: MISSING\n");
        scratch.keeps_list("d --quick").exits(1).prints("d/e/b: MISSING\n");
        scratch.run("-c list --quiet").exits(1).prints("d/e/b: FAILED\n");
        scratch.update(consent).exits(0).prints("d/e/b: MISSING\n");
        scratch.remembers("left", "d/e/b", "two");
        scratch.run("-c list --audit d --quiet").succeeds();

        let ran = Scratch::archive().rename("d/a", "d/e/b").update(consent).exits(0);
        ran.prints("d/e/b: MOVED from d/a\nd/e/b: MISSING\n");
    }
    let scratch = Scratch::archive();
    scratch.rename("d/a", "d/e/b").update("").exits(1);
    scratch.keeps_list("d --exclude b").exits(0).prints("");
    scratch
        .put("d/restored", "two", 9)
        .update("")
        .exits(0)
        .prints("d/restored: MOVED from d/e/b\n");
}

#[test]
fn a_file_that_is_cut_short_does_not_pass_for_an_empty_one_that_is_gone() {
    let scratch = Scratch::archive();
    scratch.put("d/x/a", "", 1).update("").exits(0);
    let ran = scratch.remove("d/x").put("d/a", "", 1).update("--accept edited,missing");
    ran.exits(1).prints("d/a: CORRUPT\nd/x/a: MISSING\n");
}

#[test]
fn rot_is_known_though_the_file_is_renamed_or_cut_short() {
    for (name, contents) in [("d/beach", "0ne"), ("d/x/a", "on"), ("d/x/a", "")] {
        let scratch = Scratch::archive();
        scratch.put("d/nil", "", 4).update("").exits(0);
        let ran = scratch.remove("d/a").put(name, contents, 1).update("--accept edited,missing");
        ran.exits(1).prints(format!("{name}: CORRUPT, moved from d/a\n"));
        scratch.lists(name, "one");
    }
}

#[test]
fn a_time_that_many_contents_share_is_no_evidence() {
    let scratch = Scratch::archive();
    scratch.put("d/p/f", "aaaa", 4).put("d/p/g", "bbbb", 4).update("").exits(0);
    let ran = scratch.remove("d/p/f").put("d/p/h", "cccc", 4).update("--accept missing");
    ran.exits(0).prints("d/p/h: NEW\nd/p/f: MISSING\n");

    // Another release of the package has the same names, sizes and time.
    scratch.put("d/q/g", "dddd", 4).put("d/q/h", "eeee", 4).update("").exits(0).says("2 new");
    // A copy of it shows itself by its sound files.
    let ran = scratch.put("d/r/g", "dddd", 4).put("d/r/h", "ee3e", 4).update("").exits(1);
    ran.prints("d/r/g: NEW\nd/r/h: CORRUPT, moved from d/p/h\n");

    // The time of `d/a` is its own in the list, but not among the new files.
    let ran = scratch.remove("d/r").remove("d/a").put("d/s/x", "111", 1).put("d/s/y", "22", 1);
    ran.update("--accept missing").exits(0).says("2 new, 3 missing");
}

#[test]
fn rot_in_a_copy_of_a_listed_folder_is_known_by_its_original() {
    let scratch = Scratch::archive();
    scratch.put("d/copy/b", "two", 2).put("d/copy/c", "thr33", 3).put("d/lone/a", "0ne", 1);
    scratch.update("--quick").exits(1).prints(
        "d/copy/b: NEW\nd/copy/c: CORRUPT, moved from d/e/c\nd/lone/a: CORRUPT, moved from d/a\n",
    );
    scratch.put("d/copy/c", "three", 3).put("d/lone/a", "one", 9).update("").succeeds();
}

#[test]
#[cfg(unix)]
fn a_new_hard_link_to_a_rotten_file_is_corrupt_even_if_that_is_not_read() {
    for (arguments, first) in
        [("d", "d/a: CORRUPT\n"), ("d --quick", ""), ("d/e", ""), ("d --exclude a", "")]
    {
        let scratch = Scratch::archive();
        scratch.shell("ln d/a d/e/g && ln d/e/b d/e/h").succeeds();
        let ran = scratch.put("d/a", "0ne", 1).run(&format!("--update list {arguments}")).exits(1);
        ran.prints(format!("{first}d/e/h: NEW\nd/e/g: CORRUPT, moved from d/a\n"));
        scratch.lists("d/e/g", "one");
    }
}

#[test]
fn a_copy_of_rot_is_corrupt_in_the_run_that_finds_the_rot() {
    let scratch = Scratch::archive();
    let ran = scratch.put("d/a", "0ne", 1).put("d/copy", "0ne", 9).update("").exits(1);
    ran.prints("d/a: CORRUPT\nd/copy: CORRUPT, moved from d/a\n");
}

#[test]
fn where_all_times_have_changed_a_new_time_excuses_nothing() {
    // The nearest sound files are in the folder below, in the same one, and in the one above.
    for (name, sound, days) in [("d/a", "one", 1), ("d/e/b", "two", 2), ("d/e/x/f", "four", 4)] {
        let scratch = Scratch::archive();
        scratch.put("d/e/x/f", "four", 4).update("").exits(0);
        scratch.put("d/a", "one", 11).put("d/e/b", "two", 12).put("d/e/c", "three", 13);
        scratch.put("d/e/x/f", "four", 14).put(name, "r0t", days + 10);
        for _ in 0..2 {
            scratch.update("--accept edited").exits(1).prints(format!("{name}: CORRUPT\n"));
        }
        scratch.lists(name, sound);
    }
}

#[test]
fn a_run_that_reads_only_the_sound_files_does_not_hide_that_all_times_have_changed() {
    for arguments in ["d/e", "d --exclude a"] {
        for rot in ["0ne", "on"] {
            let scratch = Scratch::archive();
            scratch.put("d/a", rot, 11).put("d/e/b", "two", 12).put("d/e/c", "three", 13);
            scratch.run(&format!("--update list {arguments}")).exits(0).prints("");
            scratch.update("--accept edited").exits(1).prints("d/a: CORRUPT\n");
        }
        let scratch = Scratch::archive();
        scratch.put("d/a", "ONE", 11).keeps_list(arguments).exits(0);
        scratch.update("").exits(1).prints("d/a: EDITED\n");
    }
}

#[test]
fn an_edit_is_one_while_most_files_beside_it_keep_their_times() {
    let scratch = Scratch::archive();
    scratch.put("d/f", "four", 4).put("d/g", "five", 5).update("").exits(0);
    // Those further down do not count, and half is not most.
    scratch.put("d/e/b", "two", 12).put("d/e/c", "three", 13).put("d/f", "four", 14);
    scratch.put("d/a", "ONE", 11).update("").exits(1).prints("d/a: EDITED\n");
}

#[test]
fn rot_in_a_folder_that_has_moved_without_its_times_is_known_by_its_name() {
    let scratch = Scratch::archive();
    scratch.remove("d/e").put("d/x/b", "tw0", 12).put("d/x/c", "three", 13);
    let ran = scratch.update("--accept edited,missing").exits(1);
    ran.prints("d/x/b: CORRUPT, moved from d/e/b\nd/x/c: MOVED from d/e/c\n");
}

#[test]
fn a_list_with_rounded_times_finds_rot_in_the_original_and_takes_its_times() {
    for (listed, rest) in [(0, 123_456_700), (123_000_000, 456_700), (120_000_000, 3_456_700)] {
        let scratch = Scratch::archive();
        let (exact, time) = (scratch.read("list"), day(1) - Duration::from_nanos(rest));
        assert_eq!(time.duration_since(UNIX_EPOCH).unwrap().subsec_nanos(), listed);
        scratch.remove("list").set_time("d/a", time).update("").exits(0);
        scratch.put("d/a", "0ne", 1).update("--dry-run").exits(1).prints("d/a: CORRUPT\n");
        scratch.put("d/a", "one", 1).update("").succeeds();
        assert_eq!(scratch.read("list") == exact, listed != 123_000_000);
    }
}

#[test]
fn a_time_that_is_off_by_a_millisecond_is_the_same() {
    for (micros, verdict) in [(1000, "CORRUPT"), (1001, "EDITED")] {
        let off = Duration::from_micros(micros);
        for time in [day(1) + off, day(1) - off] {
            let ran = Scratch::archive().write("d/a", "0ne").set_time("d/a", time).update("");
            ran.exits(1).prints(format!("d/a: {verdict}\n"));
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_dated_after_2262_can_be_edited() {
    let scratch = Scratch::archive();
    scratch.put("d/a", "one", 100_000).update("").succeeds();
    // Some file systems cannot keep such a time.
    if scratch.path("d/a").metadata().unwrap().modified().unwrap() == day(100_000) {
        scratch.put("d/a", "ONE", 100_001).update("").exits(1).prints("d/a: EDITED\n");
        scratch.put("d/a", "0ne", 100_000).update("").exits(1).prints("d/a: CORRUPT\n");
    }
}

/// The rounded times cross every edge of the periods by which lines are picked out.
#[test]
fn rot_in_a_moved_file_is_known_whichever_time_is_rounded_and_in_either_direction() {
    for second in [1_000_000_000, 1_000_000_002, 1_000_000_014] {
        let exact = UNIX_EPOCH + Duration::new(second, 1_234_567_800);
        for rounded in [second, second + 2].map(|at| UNIX_EPOCH + Duration::from_secs(at)) {
            for [listed, found] in [[exact, rounded], [rounded, exact]] {
                let scratch = Scratch::new();
                scratch.write("d/x/a", "one").set_time("d/x/a", listed).update("").exits(0);
                scratch.remove("d/x").write("d/y/a", "0ne").set_time("d/y/a", found);
                scratch.update("").exits(1).prints("d/y/a: CORRUPT, moved from d/x/a\n");
            }
        }
    }
}

#[test]
#[cfg(unix)]
fn hard_links_to_many_unread_files_each_find_their_own() {
    let scratch = Scratch::new();
    // Made in this order, the files' inodes are unlikely to be in the order of their names.
    let numbers = [7, 3, 9, 1, 8, 2, 6, 4, 5];
    for number in numbers {
        scratch.put(&format!("d/{number}"), &format!("sound {number}"), number);
    }
    scratch.update("").exits(0);
    for number in numbers {
        scratch.put(&format!("d/{number}"), &format!("s0und {number}"), number);
    }
    scratch.shell("for n in $(ls d); do ln d/$n d/link$n; done").succeeds();
    scratch.update("--quick").exits(1).says("update: 9 corrupt");
}

#[test]
fn an_overwritten_file_that_turns_up_rotten_is_no_longer_missing() {
    let scratch = Scratch::archive();
    scratch.rename("d/a", "d/e/b").update("").exits(1);
    scratch.put("d/x/b", "tw0", 2).update("").exits(1).prints("d/x/b: CORRUPT, moved from d/e/b\n");
    assert!(scratch.objects("list").iter().all(|line| line.get("missing").is_none()));
}

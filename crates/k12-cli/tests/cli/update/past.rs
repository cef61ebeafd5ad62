//! The history: what it takes, and what it gives away later.

use crate::support::Scratch;

const HISTORY: &str = "list.k12sum-history";

#[test]
fn it_takes_each_line_that_leaves_and_each_damage_once() {
    let scratch = Scratch::archive();
    scratch.put("d/a", "0ne", 1).put("d/e/b", "TWO", 9).remove("d/e/c");
    scratch.update("--accept edited,missing --dry-run").exits(1);
    assert!(!scratch.path(HISTORY).exists());
    let lines = scratch.objects("list");
    for _ in 0..2 {
        scratch.update("--accept edited,missing").exits(1);
        assert_eq!(scratch.names(HISTORY), "d/e/b d/e/c d/a");
    }
    scratch.remembers("damaged", "d/a", "0ne");
    let records = scratch.objects(HISTORY);
    for key in ["name", "algorithm", "digest", "size", "mtime"] {
        assert_eq!(records[0][key], lines[1][key]);
    }
    let date = humantime::parse_rfc3339(records[0]["date"].as_str().unwrap()).unwrap();
    assert!(date.elapsed().unwrap() < crate::support::PATIENCE);

    let before = scratch.read(HISTORY);
    scratch.update("--accept-file d/a").exits(0);
    scratch.remembers("left", "d/a", "one");
    assert!(scratch.read(HISTORY).starts_with(&before));
}

#[test]
fn a_disk_that_comes_back_is_checked_though_its_lines_were_given_up() {
    let scratch = Scratch::archive();
    scratch.put("d/e/twin/b", "two", 2).update("").exits(0);
    scratch.rename("d/e", "unplugged").update("--accept missing").exits(0);
    scratch.rename("unplugged", "d/e").put("d/e/twin/b", "tw0", 2).put("d/e/x/c", "thr33", 3);
    scratch.update("--accept edited,missing").exits(1).prints(
        "d/e/b: NEW\nd/e/c: NEW\nd/e/twin/b: CORRUPT\nd/e/x/c: CORRUPT, moved from d/e/c\n",
    );
    scratch.put("d/e/twin/b", "two", 9).put("d/e/x/c", "three", 3).update("").succeeds();
}

#[test]
fn a_corrupt_file_that_was_set_aside_is_corrupt_under_any_name() {
    for (name, verdict) in [
        ("d/a", "CORRUPT"),
        ("d/z", "CORRUPT, moved from d/a"),
        ("d/e/b", "CORRUPT, moved from d/a"),
    ] {
        let scratch = Scratch::archive();
        scratch.put("d/a", "0ne", 1).update("").exits(1);
        scratch.remove("d/a").update("--accept missing").exits(0);
        let ran = scratch.put(name, "0ne", 9).update("--accept edited").exits(1);
        ran.prints(format!("{name}: {verdict}\n"));
    }
}

#[test]
fn damage_is_still_known_once_its_line_has_been_healed() {
    let scratch = Scratch::archive();
    scratch.put("d/e/b", "tw0", 2).update("").exits(1);
    scratch.rename("d/e/b", "d/y/b").put("d/e/b", "two", 2).run("--update list d/e").exits(0);
    scratch.update("").exits(1).prints("d/y/b: CORRUPT, moved from d/e/b\n");
}

#[test]
fn an_accepted_edit_does_not_hide_the_rotten_file_that_made_room_for_it() {
    let scratch = Scratch::archive();
    scratch.put("d/a", "tw0", 2).put("d/e/b", "second edition", 9);
    scratch.run("--update list d/e --accept edited").exits(0);
    scratch.remembers("left", "d/e/b", "two");
    scratch.update("--accept edited").exits(1).prints("d/a: CORRUPT, moved from d/e/b\n");
}

#[test]
fn a_content_that_was_accepted_is_no_longer_damage() {
    let scratch = Scratch::archive();
    scratch.put("d/a", "0ne", 1).update("").exits(1);
    scratch.update("--accept-file d/a").exits(0);
    scratch.put("d/x/a", "0ne", 1).put("d/copy", "0ne", 9).update("").exits(0).says("2 new");
    scratch.remove("d/a").remove("d/x").remove("d/copy").update("--accept missing").exits(0);
    scratch.put("d/a", "0ne", 1).put("d/later", "0ne", 10).update("").exits(0).says("2 new");
}

#[test]
fn a_file_that_was_once_cut_to_nothing_condemns_no_other_empty_file() {
    let scratch = Scratch::archive();
    scratch.put("d/a", "", 1).update("").exits(1);
    scratch.remove("d/a").update("--accept missing").exits(0);
    scratch.put("d/x/a", "", 9).update("").exits(0).prints("d/x/a: NEW\n");
    let ran = scratch.put("d/a", "", 10).put("d/z", "", 1).update("").exits(1);
    ran.prints("d/a: CORRUPT\nd/z: CORRUPT, moved from d/a\n");

    // Once it has been accepted there, the file may be empty again.
    scratch.remove("d/z").update("--accept missing --accept-file d/a").exits(0);
    for (contents, day) in [("full", 11), ("", 12)] {
        scratch.put("d/a", contents, day).update("--accept edited").exits(0);
    }
}

#[test]
fn to_delete_it_forgets_the_past_and_breaks_nothing() {
    let scratch = Scratch::archive();
    scratch.put("d/a", "0ne", 1).remove("d/e/b").update("--accept missing").exits(1);
    let ran = scratch.remove(HISTORY).put("d/e/b", "tw0", 2).update("").exits(1);
    ran.prints("d/a: CORRUPT\nd/e/b: NEW\n");
}

#[test]
fn it_outlives_its_list_but_says_nothing_of_another_key() {
    let scratch = Scratch::archive();
    scratch.put("d/a", "0ne", 1).update("").exits(1);
    for options in ["--key-file a", "-a kt256", "-a turboshake128", "-l 40"] {
        scratch.remove("list").update(options).exits(0).says("3 new");
    }
    scratch.remove("list").update("").exits(1).says("2 new, 1 corrupt");
}

#[test]
fn a_damaged_line_is_named_and_the_others_still_serve() {
    let scratch = Scratch::archive();
    scratch.remove("d/a").update("--accept missing").exits(0);
    let whole = scratch.read(HISTORY);
    scratch.write(HISTORY, [&whole[..], &whole[..40]].concat());
    scratch.remove("d/e/b").update("--accept missing").exits(0);
    let ran = scratch.put("d/a", "0ne", 1).put("d/e/b", "tw0", 2).update("").exits(1);
    ran.prints("d/a: CORRUPT\nd/e/b: CORRUPT\n").says("history:2: the line is damaged");

    scratch.put("d/new", "", 9).write(HISTORY, "x".repeat(2 << 20));
    scratch.keeps_list("d").exits(1).prints("").says("history: line 1: the line is over 1 MiB");
}

#[test]
fn a_record_may_be_cut_short_at_any_byte() {
    let scratch = Scratch::archive();
    scratch.put("d/é\u{1F600}", "four", 4).update("").exits(0);
    scratch.remove("d/é\u{1F600}").update("--accept missing").exits(0);
    let whole = scratch.put("d/new", "five", 5).read(HISTORY);
    for len in 1..whole.len() - 1 {
        let zeros = &[0; 9][..len % 2 * 9];
        let ran = scratch.write(HISTORY, [&whole[..len], zeros].concat()).update("--dry-run");
        ran.exits(0).says("history:1: the line is damaged");
    }
}

#[test]
fn one_that_has_been_saved_in_another_form_stops_the_run() {
    let scratch = Scratch::archive();
    scratch.remove("d/a").update("--accept missing").exits(0);
    let whole = String::from_utf8(scratch.put("d/a", "0ne", 1).read(HISTORY)).unwrap();
    let spread = whole.replace(",", ",\n");
    let utf16 = format!("\u{FEFF}{whole}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (history, cause) in [
        (spread.clone().into_bytes(), "line 2 is not a record"),
        (
            (whole.clone() + &whole.replace("digest", "dig3st")).into_bytes(),
            "line 2 is not a record",
        ),
        (utf16, "it is in UTF-16"),
    ] {
        scratch.write(HISTORY, history).keeps_list("d --status").exits(1).says(cause);
    }
}

#[test]
fn it_is_never_listed_and_never_new() {
    let scratch = Scratch::new();
    scratch.put("d/a", "one", 1).run("--update d/list d").exits(0);
    scratch.put("d/a", "ONE", 9).run("--update d/list d --accept edited").exits(0);
    assert!(scratch.path("d/list.k12sum-history").exists());
    scratch.run("--update d/list d").succeeds().prints("");
    scratch.run("-c d/list --audit d").succeeds().prints("d/a: OK\n");
}

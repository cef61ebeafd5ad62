//! `--audit`.

use std::fs::{self, File};

use crate::support::{A, B, Scratch, line, run};

/// A folder `d` with four files, and its list `SUMS`.
fn archive(options: &str) -> Scratch {
    let scratch = Scratch::new();
    for name in ["changed", "deleted", "kept", "sub/moved"] {
        scratch.write(format!("d/{name}"), name);
    }
    scratch.write("SUMS", scratch.run(&format!("{options} -r d")).succeeds().stdout);
    scratch
}

fn rename(scratch: &Scratch, from: &str, to: &str) {
    fs::rename(scratch.path(from), scratch.path(to)).unwrap();
}

#[test]
fn each_kind_of_difference_is_named_and_counted() {
    for options in [
        "",
        "-a kt256 --tag",
        "-a turboshake128 -l 4",
        "--key-file a --seek 3",
        "-l 2000",
        "-a sha3-224",
    ] {
        let scratch = archive(options);
        let audit = |more| scratch.run(&format!("{options} {more} -c SUMS --audit d"));
        audit("--quiet").succeeds().prints("");

        scratch.write("d/changed", "!").write("d/new", "kept");
        rename(&scratch, "d/sub/moved", "d/here");
        fs::remove_file(scratch.path("d/deleted")).unwrap();
        let found = "d/here: MOVED from d/sub/moved\nd/new: NEW\n";
        audit("")
            .exits(1)
            .prints(format!(
                "d/changed: FAILED\nd/kept: OK\n{found}d/deleted: FAILED open or read\n"
            ))
            .says("k12sum: d/deleted: No such file")
            .says("k12sum: audit: 1 changed, 1 missing, 1 new, 1 moved\n");
        let lenient = audit("--quiet --ignore-missing").exits(1).says("0 missing");
        lenient.prints(format!("d/changed: FAILED\n{found}"));
        audit("--status").exits(1).prints("").never_says("audit");
    }
}

#[test]
fn any_one_difference_fails() {
    let changes: [(fn(&Scratch), _); 4] = [
        (|scratch| _ = scratch.write("d/kept", ""), "1 changed, 0 missing, 0 new, 0 moved"),
        (|scratch| rename(scratch, "d/kept", "out"), "0 changed, 1 missing, 0 new, 0 moved"),
        (|scratch| _ = scratch.write("d/sub/x/y/.z", ""), "0 changed, 0 missing, 1 new, 0 moved"),
        (|scratch| rename(scratch, "d/sub", "d/bus"), "0 changed, 0 missing, 0 new, 1 moved"),
    ];
    for (change, counts) in changes {
        let scratch = archive("");
        change(&scratch);
        for threads in [1, 3] {
            scratch
                .run(&format!("-c SUMS --audit d --num-threads {threads}"))
                .exits(1)
                .says(counts);
        }
    }
}

#[test]
fn a_renamed_top_folder_is_all_moves() {
    let scratch = archive("");
    rename(&scratch, "d", "e");
    let ran = scratch.run("-c SUMS --audit e").exits(1);
    ran.says_only("k12sum: audit: 0 changed, 0 missing, 0 new, 4 moved\n");
}

#[test]
fn files_with_one_content_are_paired_in_order() {
    let scratch = Scratch::new();
    let list = ["1", "2", "3"].map(|name| line(b"same", name)).concat();
    scratch.write("d/x", "same").write("d/y", "same");
    let moves = "d/x: MOVED from 1\nd/y: MOVED from 2\n";
    scratch.check("--audit d", &list).exits(1).prints(format!("{moves}3: FAILED open or read\n"));
    let copies = scratch.check("--audit d", line(b"same", "1")).exits(1);
    copies.prints("d/x: MOVED from 1\nd/y: NEW\n");
}

#[test]
fn files_with_one_base_name_are_paired_first() {
    let scratch = Scratch::new();
    let list = ["d/m/p", "d/z/q"].map(|name| line(b"same", name)).concat();
    let ran = scratch.write("d/y/q", "same").check("--audit d", &list).exits(1);
    ran.prints("d/y/q: MOVED from d/z/q\nd/m/p: FAILED open or read\n");

    // A file that comes earlier does not take the name that a later one is to get.
    scratch.write("d/a", "same").write("d/b", "same").write("d/c", "other");
    let ran = scratch.check("--audit d", ["d/z/q", "d/m/p"].map(|old| line(b"same", old)).concat());
    ran.exits(1).prints("d/a: MOVED from d/m/p\nd/b: NEW\nd/c: NEW\nd/y/q: MOVED from d/z/q\n");
}

#[test]
fn an_empty_file_moves_only_with_its_base_name() {
    let scratch = Scratch::new();
    scratch.write("d/other", "").write("d/sub/lock", "");
    let ran = scratch.check("--audit d", line(b"", "d/empty") + &line(b"", "d/lock")).exits(1);
    ran.prints("d/other: NEW\nd/sub/lock: MOVED from d/lock\nd/empty: FAILED open or read\n");
}

#[test]
fn a_name_that_is_listed_twice_gets_one_verdict() {
    let scratch = Scratch::new();
    scratch.write("d/f", "1");
    let [right, wrong] = [b"1", b"2"].map(|contents| line(contents, "d/f"));
    let (respelled, refused) = (line(b"1", "./d//f"), format!("MD5 (d/f) = {A}\n"));
    let (old, gone) = (line(b"1", "old"), line(b"3", "gone"));
    for (list, results, status) in [
        ([&*right, &right, &right], "d/f: OK\n", 0),
        ([&respelled, &right, ""], "d/f: OK\n", 0),
        ([&right, &wrong, ""], "d/f: FAILED\n", 1),
        ([&wrong, &right, ""], "d/f: FAILED\n", 1),
        ([&wrong, &wrong, &refused], "d/f: FAILED\n", 1),
        ([&old, &old, ""], "d/f: MOVED from old\n", 1),
        ([&gone, &right, &gone], "d/f: OK\ngone: FAILED open or read\n", 1),
    ] {
        scratch.check("--audit d", list.concat()).exits(status).prints(results);
        scratch.pipe("-c --audit d", list.concat()).exits(status).prints(results);
    }
    scratch.write("s", right).run("-c s s --audit d").succeeds().prints("d/f: OK\n");
}

#[test]
fn what_ignore_missing_passes_over_is_named() {
    let scratch = archive("");
    rename(scratch.write("d/sub/moved", "rot"), "d/sub", "d/bus");
    scratch.write("more", scratch.run("-r d --skip-listed SUMS").stdout);
    let ran = scratch.run("-c SUMS more --audit d --ignore-missing --quiet").exits(0);
    ran.prints("").says_only("k12sum: d/sub/moved: skipped: not found\n");
}

#[test]
fn a_move_needs_the_whole_digest_under_any_of_the_algorithms() {
    let scratch = Scratch::new();
    scratch.write("1", "1").write("2", "2");
    let list = ["--tag -a m14 1", "-l 16 2"].map(|options| scratch.run(options).text()).concat();
    scratch.write("d/a", scratch.read("a"));
    ["1", "2"].iter().for_each(|name| rename(&scratch, name, &format!("d/{name}")));
    let ran = scratch.check("--audit d", format!("{list}{}00  old\n", &A[..62])).exits(1);
    ran.prints("d/1: MOVED from 1\nd/2: MOVED from 2\nd/a: NEW\nold: FAILED open or read\n");
}

#[test]
fn the_folder_may_be_spelled_unlike_the_names() {
    let scratch = archive("");
    let mut spellings = vec!["./d/".into(), "d/sub/..".into(), "d/sub".into(), scratch.path("d")];
    #[cfg(unix)]
    std::os::unix::fs::symlink("d", scratch.path("link")).unwrap();
    spellings.extend(cfg!(unix).then(|| "link/".into()));
    for folder in spellings {
        run(scratch.command("-c SUMS --audit").arg(folder)).succeeds();
    }
    scratch.write("other", scratch.run("-r ./d/").stdout).run("-c other --audit d").succeeds();
}

#[test]
fn neither_the_lists_nor_the_report_are_new() {
    let scratch = archive("");
    scratch.write("d/more", scratch.run("a b").stdout);
    let (list, report) = (File::open(scratch.path("SUMS")), File::create(scratch.path("report")));
    let mut command = scratch.command("-c - d/more --audit .");
    run(command.stdin(list.unwrap()).stdout(report.unwrap())).succeeds();
}

#[test]
fn excluded_files_are_not_new_but_listed_ones_are_checked() {
    let scratch = archive("");
    scratch.write("d/x.tmp", "").write("d/cache/x", "");
    let audit =
        || scratch.run("-c SUMS --quiet --audit d --exclude *.tmp --exclude cache/ --exclude kept");
    audit().succeeds();
    scratch.write("d/kept", "");
    audit().exits(1).prints("d/kept: FAILED\n");
}

#[test]
fn a_copy_is_audited_from_its_own_folder() {
    let scratch = archive("");
    fs::create_dir(scratch.path("copy")).unwrap();
    rename(&scratch, "d", "copy/d");
    scratch.run("-c SUMS -C copy --audit .").succeeds();
    scratch.write("copy/d/x", "").run("-c SUMS -C copy --audit d --quiet").prints("d/x: NEW\n");
}

#[test]
fn a_file_whose_line_is_refused_is_not_new() {
    let scratch = Scratch::new();
    scratch.write("d/a", "1").write("d/short", "2");
    let ran = scratch.check("--audit d", line(b"1", "d/a") + &format!("{}  d/short\n", &A[..8]));
    ran.exits(1).prints("d/a: OK\n").says("1 line was refused");
}

#[test]
fn only_a_name_that_is_listed_twice_waits_for_its_verdict() {
    let ran = Scratch::new().check("--audit .", format!("{A}  a\n{B}  b\n{A}  a\n"));
    ran.succeeds().prints("b: OK\na: OK\n");
}

#[test]
fn what_cannot_be_read_fails_the_audit() {
    let scratch = archive("");
    scratch.run("-c SUMS --audit gone --ignore-missing").exits(1).says("k12sum: gone: ");
    scratch.run("-c SUMS --audit a").exits(1).says("k12sum: a: ");
    scratch.run("-c gone --audit d").exits(1).prints("").says("no new files were looked for");
    let empty = scratch.run("-c b --audit d/sub").exits(1).says("no checksum lines");
    empty.prints("d/sub/moved: NEW\n");
    fs::create_dir(scratch.path("e")).unwrap();
    let nothing = scratch.check("--audit e --ignore-missing", line(b"", "gone"));
    nothing.exits(1).says("no file was verified");
}

#[test]
#[cfg(target_os = "linux")]
fn a_deep_name_needs_no_deep_stack() {
    let scratch = Scratch::new();
    scratch.write("list", line(b"", &"x/".repeat(3000)));
    scratch.shell("ulimit -s 1024 && k12sum -c list --audit .").exits(1).says("too long");
}

#[test]
fn a_file_has_moved_even_if_a_folder_has_taken_its_name_or_a_file_that_of_its_folder() {
    let scratch = Scratch::new();
    scratch.write("d/a/a", "1").write("d/b", "2");
    let ran = scratch.check("--audit d", line(b"1", "d/a") + &line(b"2", "d/b/b")).exits(1);
    ran.prints("d/a/a: MOVED from d/a\nd/b: MOVED from d/b/b\n")
        .says_only("k12sum: audit: 0 changed, 0 missing, 0 new, 2 moved\n");

    let list = line(b"1", "d/a/a") + &line(b"2", "d/b") + &line(b"3", "d/a");
    let ran = scratch.check("--audit d --quiet", &list).exits(1).says("1 missing");
    ran.prints("d/a: FAILED open or read\n").says("d/a: Is a directory");
    // A plain check looks for no move, and fails as `sha256sum` does.
    scratch.check("--ignore-missing", &list).exits(1).says("d/a: Is a directory");
}

#[test]
#[cfg(unix)]
fn a_link_has_moved_even_if_a_folder_has_taken_its_name() {
    let scratch = Scratch::archive();
    scratch.shell("ln -s a d/l && k12sum --update list d").exits(0);
    let ran = scratch.shell("mv d/l t; mkdir d/l; mv t d/l/l; k12sum -c list --audit d --quiet");
    ran.exits(1).prints("d/l/l: MOVED from d/l\n");
}

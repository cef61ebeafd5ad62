//! Audits of a backup that has the right names, but something other than files under them.

use crate::support::{Scratch, line};

const AUDIT: &str = "k12sum -c s --audit d";

/// The folder `d` with the files `a` and `sub/b`, and its list `s`.
fn archive() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("d/a", "a").write("d/sub/b", "b").shell("k12sum -r d >s").succeeds();
    scratch
}

#[test]
fn links_to_the_originals_are_no_backup() {
    let scratch = archive();
    let links = "mkdir -p bk/d/sub && ln -s $PWD/d/a bk/d && ln -s $PWD/d/sub/b bk/d/sub";
    scratch.shell(links).succeeds();
    for options in ["", "--ignore-missing", "--exclude a", "--num-threads 1"] {
        let ran = scratch.shell(&format!("{AUDIT} -C bk {options}")).exits(1);
        ran.prints("d/a: FAILED\nd/sub/b: FAILED\n")
            .says("d/a: it is a symbolic link (--allow-links follows it)")
            .says("WARNING: 2 listed files are not regular")
            .says("2 changed")
            .never_says("no checksum lines");
    }
    let all_ok = "d/a: OK\nd/sub/b: OK\n";
    scratch.shell(&format!("{AUDIT} -C bk --allow-links")).succeeds().prints(all_ok);
    scratch.run("-c s -C bk").succeeds().prints(all_ok);
}

#[test]
fn a_link_in_place_of_a_folder_is_no_backup_either() {
    let scratch = archive();
    scratch.shell("mkdir -p bk/d && cp d/a bk/d && ln -s $PWD/d/sub bk/d/sub").succeeds();
    let ran = scratch.shell(&format!("{AUDIT} -C bk")).exits(1);
    ran.prints("d/a: OK\nd/sub/b: FAILED\n").says("d/sub/b: it is behind a symbolic link");
    scratch.shell(&format!("{AUDIT} -C bk --allow-links --quiet")).succeeds();
    // A link that is itself named is followed, as it is by `-r`.
    scratch.shell("cd bk && k12sum -c ../s --audit d --audit d/sub --quiet").succeeds();

    for name in ["d/sub/../sub/b", "./d//sub/./b", "d/../d/sub/b"] {
        scratch.write("odd", line(b"a", "d/a") + &line(b"b", name));
        scratch.run("-c odd --audit d -C bk").exits(1).says("behind a symbolic link");
    }
}

#[test]
fn a_copy_that_is_one_link_to_the_original_is_no_backup() {
    let scratch = archive();
    scratch.shell("mkdir bk && ln -s $PWD/d bk/d").succeeds();
    scratch.shell(&format!("{AUDIT} -C bk")).exits(1).says("d: it leads out of -C's folder");
    scratch.shell(&format!("{AUDIT} -C bk --allow-links")).succeeds();
    scratch
        .shell(&format!("rm bk/d && cp -r d bk/v2 && ln -s v2 bk/d && {AUDIT} -C bk"))
        .succeeds();
}

#[test]
fn a_folder_behind_a_link_can_be_named_like_any_other() {
    let scratch = archive();
    scratch.write("o/sub/x", "x").shell("ln -s ../o d/l && k12sum -r d/l/sub >>s").succeeds();
    scratch.shell(&format!("{AUDIT} --audit d/l/sub --quiet")).succeeds();
}

#[test]
fn a_file_in_two_of_the_folders_gets_one_verdict() {
    let ran =
        archive().shell(&format!("mv d/a d/sub && {AUDIT} --audit ./d/sub --audit d --quiet"));
    ran.exits(1).prints("d/sub/a: MOVED from d/a\n");
}

#[test]
fn resuming_and_auditing_agree_on_a_folder_that_became_a_link() {
    let scratch = archive();
    scratch.shell("mv d/sub d/real && ln -s real d/sub").succeeds();
    let audit = || scratch.shell(&format!("{AUDIT} --quiet")).exits(1);
    audit().prints("d/sub/b: FAILED\nd/real/b: NEW\n");
    scratch.shell("k12sum -r d --skip-listed s >>s").exits(0);
    audit().prints("d/sub/b: FAILED\n");
}

#[test]
fn a_broken_link_is_not_a_missing_file() {
    let scratch = archive();
    scratch.shell("ln -sf nowhere d/a").succeeds();
    scratch.shell(&format!("{AUDIT} --ignore-missing --quiet")).exits(1).prints("d/a: FAILED\n");
}

#[test]
fn links_outside_the_audited_folder_are_followed() {
    let scratch = archive();
    scratch.shell("ln -s a link && ln -s d/sub way && k12sum link way/b /dev/null >>s").succeeds();
    scratch.shell(&format!("{AUDIT} --quiet")).succeeds();
}

#[test]
fn the_originals_do_not_stand_in_for_an_empty_copy() {
    let scratch = archive();
    let ran = scratch.shell(&format!("k12sum -r $PWD/d >s; mkdir -p bk/d; {AUDIT} -C bk --quiet"));
    ran.exits(1).says("no listed name is under the audited folder");
    scratch.run("-c s --audit bk/d --quiet").exits(0).says("to check a copy, give -C");
}

#[test]
fn an_audit_waits_for_no_pipe() {
    let scratch = archive();
    scratch.shell("rm d/a && mkfifo d/a").succeeds();
    for options in ["--audit d", "--audit d --allow-links", "--audit d/sub"] {
        let ran = scratch.run(&format!("-c s {options}")).exits(1);
        ran.prints("d/a: FAILED\nd/sub/b: OK\n").says("d/a: it is a pipe, socket or device");
    }
    scratch.shell("printf a >d/a & k12sum -c s --quiet").succeeds();

    scratch.shell("ln -sf /dev/zero d/a").succeeds();
    scratch.run("-c s --audit d --allow-links --quiet").exits(1).prints("d/a: FAILED\n");
}

#[test]
fn what_replaces_a_file_during_a_walk_is_skipped() {
    use std::io::Read;

    for (replace, what) in [("mkfifo", "a pipe, socket or device"), ("ln -s a", "a symbolic link")]
    {
        let scratch = Scratch::new();
        // The first line overfills the pipe, so k12sum waits with the folder already read.
        let mut command = scratch.write("d/a", "").write("d/z", "").command("-r d -l 1000000");
        let mut child = command.spawn().unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        scratch.shell(&format!("rm d/z && {replace} d/z")).succeeds();
        let ran = crate::support::Ran::from(child.wait_with_output().unwrap()).exits(0);
        assert!(
            ran.says_only(&format!("k12sum: d/z: skipped: {what}\n")).text().ends_with("d/a\n")
        );
    }
}

#[test]
fn a_quiet_audit_is_silent_about_links_that_are_not_listed() {
    let scratch = archive();
    scratch.shell("ln -s a d/l && mkfifo d/p").succeeds();
    scratch.shell(&format!("{AUDIT} --quiet")).succeeds().prints("");
    scratch.shell(AUDIT).exits(0).says("d/l: skipped: a symbolic link");
}

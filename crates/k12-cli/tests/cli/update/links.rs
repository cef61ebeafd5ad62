//! Symbolic links: in the folder, and as the way to the list.

use std::os::unix::fs::symlink;

use crate::support::Scratch;

fn with_links() -> Scratch {
    let scratch = Scratch::archive();
    for (target, name) in [("a", "d/to-file"), ("e", "d/to-folder"), ("nowhere", "d/dangling")] {
        symlink(target, scratch.path(name)).unwrap();
    }
    scratch.update("").exits(0).prints("d/dangling: NEW\nd/to-file: NEW\nd/to-folder: NEW\n");
    scratch
}

#[test]
fn links_are_listed_by_their_target_and_checked() {
    let scratch = with_links();
    assert_eq!(scratch.objects("list")[1]["link"], "nowhere");
    scratch.keeps_list("d").succeeds().prints("");
    let all_ok = scratch.run("-c list --audit d").succeeds().stdout;
    assert_eq!(scratch.run("-c list").succeeds().prints(all_ok).text().lines().count(), 6);
    scratch.run("-r d --json --skip-listed list").exits(0).prints("");

    // The same content is there, but no longer the same link.
    scratch.shell("cd d; ln -sf ./a to-file; rm dangling; printf nowhere > dangling").succeeds();
    scratch.shell("touch -h -t 202001010000 d/to-file d/dangling").succeeds();
    for check in ["-c list --quiet", "-c list --quiet --audit d"] {
        scratch.run(check).exits(1).prints("d/dangling: FAILED\nd/to-file: FAILED\n");
    }
    scratch
        .update("--quick --accept edited")
        .exits(0)
        .prints("d/dangling: EDITED\nd/to-file: EDITED\n");
    scratch.run("-c list --quiet --audit d").succeeds();
}

#[test]
fn links_move_come_and_go_as_files_do() {
    let scratch = with_links();
    scratch.shell("cd d; mv to-file renamed; rm dangling; ln -s other new").succeeds();
    let audit = scratch
        .run("-c list --quiet --audit d")
        .exits(1)
        .prints("d/new: NEW\nd/renamed: MOVED from d/to-file\nd/dangling: FAILED open or read\n");
    scratch.shell("cat list | k12sum -c - --quiet --audit d").exits(1).prints(audit.stdout);
    let update = scratch.update("").exits(1);
    update.prints("d/new: NEW\nd/renamed: MOVED from d/to-file\nd/dangling: MISSING\n");
}

#[test]
fn a_link_does_not_stand_in_for_a_file_or_a_folder() {
    let scratch = Scratch::archive();
    scratch.shell("mv d/a d/e . && ln -s ../a ../e d").succeeds();
    let ran = scratch.update("").exits(1);
    ran.prints("d/e: NEW\nd/a: EDITED\nd/e/b: MISSING\nd/e/c: MISSING\n");
}

#[test]
fn under_a_key_a_link_cannot_be_forged() {
    let scratch = Scratch::new();
    scratch.shell("mkdir d; ln -s good d/l; k12sum --key-file a --update list d").exits(0);
    scratch.shell("ln -sf evil d/l; sed s/good/evil/ list > forged").succeeds();
    scratch.run("--key-file a -c forged").exits(1).prints("d/l: FAILED\n");
}

#[test]
fn a_list_that_is_reached_by_a_link_is_replaced_where_it_is() {
    let scratch = Scratch::new();
    scratch.put("d/a", "one", 1).shell("ln -s real d/list; ln -s d alias").succeeds();
    scratch.run("--update d/list d").exits(0).prints("d/a: NEW\n");
    scratch.put("d/b", "two", 2).run("--update alias/list alias").exits(0).prints("d/b: NEW\n");
    assert!(scratch.path("d/list").is_symlink());
    assert_eq!(scratch.names("d/real"), "d/a d/b");
}

#[test]
fn a_pipe_is_skipped_and_never_waited_for() {
    let scratch = Scratch::archive();
    scratch.shell("rm d/a; mkfifo d/a d/pipe").succeeds();
    scratch.keeps_list("d").exits(1).prints("d/a: MISSING\n").says("d/pipe: skipped");
    scratch.keeps_list("d --quiet").exits(1).prints("d/a: MISSING\n").never_says("skipped");
}

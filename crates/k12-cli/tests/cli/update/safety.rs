//! The list stays whole through kills, a full disk, other runs, and files that cannot be read.

use std::fs::{self, File, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::thread;
use std::time::{Duration, Instant};

use crate::process::{endless_file, finish, has_open, wait_until};
use crate::support::{K12SUM, Ran, Scratch, run};

/// For a checkpoint that leaves no trace to wait for.
const PAST_ONE_CHECKPOINT: Duration = Duration::from_secs(40);

fn add_files(scratch: &Scratch, folder: &str, count: usize) {
    (0..count).for_each(|n| _ = scratch.write(format!("{folder}/{n}"), format!("{folder}{n}")));
}

/// Starts an update that gets no further than a new file, until that is cut short.
fn start_stalled(scratch: &Scratch, options: &str) -> (Child, File) {
    let file = endless_file(scratch, "d/zz");
    let child = scratch.command(&format!("--update list d {options}")).spawn().unwrap();
    wait_until(|| has_open(&child, &scratch.path("d/zz")));
    (child, file)
}

#[track_caller]
fn assert_is_waiting(child: &mut Child) {
    let mut message = String::new();
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut message).unwrap();
    assert_eq!(message, "k12sum: list: waiting for another process that has locked it\n");
}

#[test]
fn the_list_keeps_its_mode_and_leaves_no_helper_files() {
    let scratch = Scratch::archive();
    for mode in [0o600, 0o664, 0o444] {
        fs::set_permissions(scratch.path("list"), Permissions::from_mode(mode)).unwrap();
        scratch.write(format!("d/{mode}"), "").update("").exits(0);
        assert_eq!(scratch.path("list").metadata().unwrap().permissions().mode() & 0o7777, mode);
    }
    scratch.run("--update none d --dry-run").exits(0);
    scratch.shell("ls -A").prints("a\nb\nd\nlist\n");
}

#[test]
fn a_kill_at_any_moment_leaves_the_old_list_or_the_new_one() {
    let scratch = Scratch::archive();
    let old = scratch.run("-r d").stdout;
    add_files(&scratch, "d/new", 300);
    let started = Instant::now();
    scratch.write("list", &old).update("").exits(0);
    let (new, whole_run) = (scratch.read("list"), started.elapsed());
    for step in 0..25 {
        scratch.write("list", &old).remove("list.old");
        let mut child = scratch.command("--update list d").spawn().unwrap();
        thread::sleep(whole_run * step / 20);
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!([&old, &new].contains(&&scratch.read("list")));
        scratch.update("").exits(0);
        assert!(scratch.read("list") == new && scratch.read("list.old") == old);
    }
}

#[test]
#[ignore = "waits half a minute for a checkpoint"]
fn a_killed_run_keeps_its_work_but_gives_up_no_digest() {
    let scratch = Scratch::archive();
    scratch.put("d/f", "four", 4).put("d/g", "five", 5).put("old/p", "p", 6).put("old/q", "q", 7);
    scratch.put("d/r", "rots", 8).put("d/t/sound", "s", 10).put("d/t/u", "u", 11);
    scratch.update("old").exits(0);
    scratch.rename("old/p", "d/p").remove("old").put("d/r", "r0ts", 8);
    scratch.put("d/t/sound", "s", 20).put("d/t/u", "0", 21);
    scratch.rename("d/e", "d/x").put("d/x/b", "tw0", 2).put("d/a", "ONE", 9).remove("d/f");
    let before = scratch.rename("d/g", "d/h").put("d/new", "six", 9).read("list");
    let (mut child, _) = start_stalled(&scratch, "--accept edited,missing --num-threads 1");
    wait_until(|| scratch.read("list") != before);
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(
        scratch.names("list"),
        "d/a d/e/b d/f d/g d/new d/p d/r d/t/sound d/t/u d/x/c old/q"
    );
    scratch.remembers("damaged", "d/r", "r0ts");
    scratch.remove("d/zz").update("--quick").exits(1).prints(
        "d/r: CORRUPT\nd/t/u: CORRUPT\nd/x/b: CORRUPT, moved from d/e/b\nd/a: EDITED\n\
         d/h: MOVED from d/g\nd/f: MISSING\nold/q: MISSING\n",
    );
}

#[test]
#[ignore = "waits half a minute for a checkpoint"]
fn what_a_checkpoint_has_settled_is_reported_and_recorded_once() {
    let scratch = Scratch::archive();
    let before = scratch.put("d/a", "0ne", 1).put("d/n", "four", 4).remove("d/e/b").read("list");
    let (file, later_file) = (endless_file(&scratch, "d/zz"), endless_file(&scratch, "d/zzz"));
    let mut command = scratch.command("--update list d --accept missing --num-threads 1");
    let child = command.stdout(File::create(scratch.path("verdicts")).unwrap()).spawn().unwrap();
    wait_until(|| scratch.read("list") != before);
    file.set_len(0).unwrap();
    let early = "d/a: CORRUPT\nd/n: NEW\nd/zz: FAILED open or read\n";
    wait_until(|| scratch.read("verdicts") == early.as_bytes());
    later_file.set_len(0).unwrap();
    finish(child).exits(1);
    let late = "d/zzz: FAILED open or read\nd/e/b: MISSING\n";
    assert_eq!(scratch.read("verdicts"), [early, late].concat().as_bytes());
    assert_eq!(scratch.names("list.k12sum-history"), "d/a d/e/b");
}

#[test]
#[ignore = "waits over half a minute for a checkpoint"]
fn a_checkpoint_that_fails_is_told_and_the_run_goes_on() {
    let scratch = Scratch::archive();
    let (child, file) = start_stalled(scratch.put("d/b", "four", 4), "--num-threads 1");
    scratch.write("list.k12sum-new/f", "");
    thread::sleep(PAST_ONE_CHECKPOINT);
    scratch.remove("list.k12sum-new");
    file.set_len(0).unwrap();
    finish(child).exits(1).says("list: the work so far cannot be saved");
    assert_eq!(scratch.names("list"), "d/a d/b d/e/b d/e/c");
}

#[test]
#[ignore = "waits over half a minute for a checkpoint"]
fn a_checkpoint_writes_nothing_while_the_run_may_yet_be_refused() {
    let scratch = Scratch::archive();
    let before = scratch.remove("d").put("d/new", "four", 4).read("list");
    let (child, file) = start_stalled(&scratch, "--num-threads 1");
    thread::sleep(PAST_ONE_CHECKPOINT);
    file.set_len(0).unwrap();
    finish(child).exits(1);
    assert_eq!(scratch.read("list"), before);
}

#[test]
#[ignore = "waits half a minute for a checkpoint"]
fn a_killed_first_listing_keeps_its_work() {
    let scratch = Scratch::new();
    let (mut child, _) = start_stalled(scratch.put("d/a", "one", 1), "--num-threads 1");
    wait_until(|| scratch.path("list").exists());
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(scratch.names("list"), "d/a");
}

#[test]
fn a_write_that_fails_leaves_the_list_as_it_was() {
    let scratch = Scratch::archive();
    add_files(&scratch, "d/new", 100);
    let before = scratch.read("list");
    let ran = scratch.shell("trap '' XFSZ; ulimit -f 4; k12sum --update list d");
    ran.exits(1).says("list: File too large");
    assert_eq!(scratch.read("list"), before);
    scratch.shell("ls -A").prints("a\nb\nd\nlist\n");
}

#[test]
fn no_digest_is_given_up_if_the_verdict_cannot_be_printed() {
    let scratch = Scratch::archive();
    scratch
        .put("d/a", "ONE", 9)
        .shell("k12sum --update list d --accept edited >/dev/full")
        .exits(1);
    scratch.shell("k12sum --update list d --accept edited >>list").exits(1).says("output file");
    scratch.lists("d/a", "one");
}

#[test]
fn a_second_run_waits_and_then_sees_what_the_first_has_done() {
    let scratch = Scratch::archive();
    let (first, file) = start_stalled(scratch.put("d/b", "four", 4), "");
    let mut second = scratch.put("other/f", "5", 5).command("--update list other").spawn().unwrap();
    assert_is_waiting(&mut second);
    file.set_len(0).unwrap();
    finish(first).exits(1).prints("d/b: NEW\nd/zz: FAILED open or read\n");
    finish(second).exits(0).prints("other/f: NEW\n");
    assert_eq!(scratch.names("list"), "d/a d/b d/e/b d/e/c other/f");
}

/// Starts `k12sum -r d --skip-listed list >> list`.
fn start_resume(scratch: &Scratch) -> Child {
    let list = File::options().append(true).open(scratch.path("list")).unwrap();
    scratch.command("-r d --skip-listed list").stdout(list).spawn().unwrap()
}

#[test]
fn an_update_waits_for_a_resume_and_keeps_its_lines() {
    let scratch = Scratch::archive();
    let file = endless_file(scratch.put("d/b", "four", 4), "d/zz");
    let resume = start_resume(&scratch);
    wait_until(|| has_open(&resume, &scratch.path("d/zz")));
    let mut update = scratch.put("other/f", "5", 5).command("--update list other").spawn().unwrap();
    assert_is_waiting(&mut update);
    file.set_len(0).unwrap();
    finish(resume).exits(1).says("d/zz: the file changed");
    finish(update).exits(0).prints("other/f: NEW\n");
    assert_eq!(scratch.names("list"), "d/a d/b d/e/b d/e/c other/f");
}

#[test]
fn a_resume_waits_for_an_update_and_does_not_write_to_the_list_that_it_replaced() {
    let scratch = Scratch::archive();
    let (update, file) = start_stalled(scratch.put("d/b", "four", 4), "");
    // With a second name, the replaced list does not show that it has lost its first.
    fs::hard_link(scratch.path("list"), scratch.path("snapshot")).unwrap();
    let mut resume = start_resume(&scratch);
    assert_is_waiting(&mut resume);
    file.set_len(0).unwrap();
    finish(update).exits(1);
    finish(resume).exits(1).says("list: it was replaced").says("run the command again");

    // The update may also come between the shell's opening of the list and the start of the resume.
    let late = "{ k12sum --update list d >&2; k12sum a --skip-listed list; } >>list";
    scratch.shell(late).exits(1).says("it was replaced");
    assert_eq!(scratch.names("list"), "d/a d/b d/e/b d/e/c d/zz");
}

#[test]
fn a_waiting_resume_writes_no_comment_to_the_list() {
    let scratch = Scratch::archive();
    let (update, file) = start_stalled(scratch.put("d/b", "four", 4), "");
    let open = || File::options().append(true).open(scratch.path("list")).unwrap();
    let mut command = scratch.command("-r d --skip-listed list");
    let mut resume = command.stdout(open()).stderr(open()).spawn().unwrap();
    // The kernel's table of locks has a line with an arrow for each process that waits.
    let waits = |line: &str| line.contains("->") && line.contains(&format!(" {} ", resume.id()));
    wait_until(|| fs::read_to_string("/proc/locks").unwrap().lines().any(waits));
    file.set_len(0).unwrap();
    finish(update).never_says("another program");
    assert_eq!(resume.wait().unwrap().code(), Some(1));
    assert_eq!(scratch.names("list"), "d/a d/b d/e/b d/e/c");
}

#[test]
fn a_list_that_only_gets_another_time_meanwhile_is_saved() {
    let scratch = Scratch::archive();
    let (child, file) = start_stalled(scratch.put("d/b", "four", 4), "");
    scratch.shell("touch -d 2001-01-01 list").succeeds();
    file.set_len(0).unwrap();
    finish(child).never_says("another program");
    assert_eq!(scratch.names("list"), "d/a d/b d/e/b d/e/c");
}

#[test]
fn a_list_that_a_save_has_left_under_its_temporary_name_is_recovered() {
    let scratch = Scratch::archive();
    let list = scratch.rename("list", "list.k12sum-new").read("list.k12sum-new");
    let ran = scratch.put("d/a", "0ne", 1).update("").exits(1).prints("d/a: CORRUPT\n");
    ran.says("list: it was gone, and is restored").never_says("new list");

    // A first run that was killed as it wrote has left nothing of use.
    scratch.put("d/a", "one", 1).remove("list").write("list.k12sum-new", &list[..50]);
    scratch.update("").exits(0).says("new list").says("3 new");
}

#[test]
fn a_resume_fails_if_an_editor_replaces_its_list() {
    let scratch = Scratch::archive();
    let file = endless_file(&scratch, "d/zz");
    let resume = start_resume(&scratch);
    wait_until(|| has_open(&resume, &scratch.path("d/zz")));
    scratch.shell("cp list edited && mv edited list").succeeds();
    file.set_len(0).unwrap();
    finish(resume).exits(1).says("list: it was replaced");
}

#[test]
fn the_lock_file_of_a_resume_is_neither_listed_nor_new() {
    let scratch = Scratch::new();
    scratch.shell("k12sum -r . --skip-listed sums >>sums; ls -A").exits(0).prints("a\nb\nsums\n");
    let ran = scratch.write("sums.k12sum-lock", "").run("-c sums --audit .");
    ran.succeeds().prints("./a: OK\n./b: OK\n");
}

#[test]
fn a_link_in_place_of_the_lock_file_is_not_written_through() {
    let scratch = Scratch::archive();
    scratch.put("d/b", "four", 4).shell("ln -s elsewhere list.k12sum-lock").succeeds();
    scratch.update("").exits(0).prints("d/b: NEW\n").says("it cannot be locked");
    assert!(!scratch.path("elsewhere").exists());
}

#[test]
fn many_runs_at_once_lose_no_line() {
    let scratch = Scratch::new();
    // Each folder has its own day. A file with another's time, size and base name would be its damaged copy.
    for folder in 0..8 {
        for n in 0..20 {
            scratch.put(&format!("d{folder}/{n}"), &format!("{folder} {n}"), folder + 1);
        }
    }
    let start = |folder| scratch.command(&format!("--update list d{folder}")).spawn().unwrap();
    let children: Vec<_> = (0..8).map(start).collect();
    children.into_iter().for_each(|child| _ = finish(child).exits(0));
    assert_eq!(scratch.objects("list").len(), 160);
}

#[test]
fn what_another_program_writes_meanwhile_is_not_overwritten() {
    let scratch = Scratch::archive();
    let (child, file) = start_stalled(scratch.put("d/b", "four", 4), "");
    scratch.shell("k12sum --json a >> list").succeeds();
    file.set_len(0).unwrap();
    finish(child).exits(1).says("another program has changed it");
    assert_eq!(scratch.names("list"), "d/a d/e/b d/e/c a");
}

/// Root can read anything, so root runs a copy of the program as another user.
fn update_unprivileged(scratch: &Scratch, options: &str) -> Ran {
    if !rustix::process::geteuid().is_root() {
        return scratch.update(options);
    }
    scratch.shell(&format!("cp '{K12SUM}' program && chmod 777 .")).succeeds();
    let mut command = Command::new(scratch.path("program"));
    command.current_dir(scratch.path("")).uid(65534).gid(65534);
    run(command.args(["--update", "list", "d"]).args(options.split_whitespace()))
}

#[test]
fn what_cannot_be_read_keeps_its_line() {
    let scratch = Scratch::archive();
    let before = scratch.rename("d/a", "d/e/a").read("list");
    scratch.shell("chmod -R a+rX . && chmod 0 d/e").succeeds();
    let ran = update_unprivileged(&scratch, "--accept edited").exits(1);
    let failed = ["d/e/b", "d/e/c", "d/e"].map(|name| format!("{name}: FAILED open or read\n"));
    ran.prints(failed.concat() + "d/a: MISSING\n");
    assert_eq!(scratch.read("list"), before);
    scratch.shell("chmod 755 d/e").succeeds();
    scratch.update("").exits(0).prints("d/e/a: MOVED from d/a\n");
}

#[test]
fn a_list_that_cannot_be_looked_at_or_saved_says_why() {
    let scratch = Scratch::archive();
    scratch.run("--update a/list d --dry-run").exits(1).prints("").says("a/list: Not a directory");
    scratch.write("list.k12sum-new/f", "").write("d/new", "");
    scratch.keeps_list("d").exits(1).says("its .k12sum-new file is in the way");
}

#[test]
fn the_history_follows_the_mode_of_the_list_and_is_written_though_that_is_read_only() {
    let scratch = Scratch::archive();
    scratch.shell("chmod -R a+rX .").succeeds();
    let mut before = Vec::new();
    for (day, mode) in (5..).zip(["644", "444", "444", "640"]) {
        scratch.put("d/a", &day.to_string(), day);
        scratch.shell(&format!("chmod {mode} list && chmod a+r d/a")).succeeds();
        update_unprivileged(&scratch, "--accept edited").exits(0);
        let modes = scratch.shell("stat -c %a list list.k12sum-history").text();
        assert_eq!(modes.lines().next(), modes.lines().last());
        let after = scratch.read("list.k12sum-history");
        assert!(after.len() > before.len() && after.starts_with(&before));
        before = after;
    }
    scratch.shell("chmod 600 list").succeeds();
    scratch.keeps_list("d").succeeds();
    scratch.shell("stat -c %a list.k12sum-history").prints("600\n");
    assert_eq!(scratch.read("list.k12sum-history"), before);
}

#[test]
fn the_history_is_added_to_in_place() {
    let scratch = Scratch::archive();
    scratch.put("d/a", "ONE", 8).update("--accept edited").exits(0);
    scratch.shell("ln list.k12sum-history link").succeeds();
    scratch.put("d/a", "UNO", 9).update("--accept edited").exits(0);
    assert_eq!(scratch.names("link"), "d/a d/a");
}

#[test]
fn no_line_leaves_the_list_unless_the_history_has_taken_it() {
    let scratch = Scratch::archive();
    add_files(&scratch, "d/new", 100);
    scratch.put("d/a", "ONE", 9).update("--accept edited").exits(0);
    let before = [scratch.read("list"), scratch.read("list.k12sum-history")];
    let ran = scratch
        .remove("d/new")
        .shell("trap '' XFSZ; ulimit -f 4; k12sum --update list d --accept missing");
    ran.exits(1).says("list.k12sum-history: File too large");
    assert_eq!([scratch.read("list"), scratch.read("list.k12sum-history")], before);
}

#[test]
fn a_link_or_a_pipe_in_place_of_the_history_is_refused_at_once() {
    for (make, cause) in
        [("ln -s a", "a symbolic link"), ("mkfifo", "a pipe"), ("mkdir", "directory")]
    {
        let scratch = Scratch::archive();
        scratch.put("d/a", "ONE", 9).shell(&format!("{make} list.k12sum-history")).succeeds();
        let ran = scratch.keeps_list("d --accept edited").exits(1).prints("");
        ran.says("list.k12sum-history: ").says(cause);
    }
}

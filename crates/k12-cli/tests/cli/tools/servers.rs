//! Saving and locking a list where the system answers as a file server may. `strace` gives the answers.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, kill_process_group};

use crate::process::endless_file;
use crate::support::{K12SUM, Ran, Scratch, line};

impl Scratch {
    /// Runs `k12sum` in a shell, with a fault in the syntax of `strace -e inject`.
    pub(super) fn with_fault(&self, fault: &str, arguments: &str) -> Ran {
        self.shell(&format!("strace -f -o /dev/null -e inject={fault} k12sum {arguments}"))
    }
}

#[test]
#[ignore = "needs strace"]
fn a_list_is_saved_where_it_cannot_be_forced_to_the_disk() {
    for error in ["EOPNOTSUPP", "EINVAL", "ENOSYS", "ENOTTY"] {
        let scratch = Scratch::archive();
        scratch.put("d/new", "four", 4);
        scratch.with_fault(&format!("fsync:error={error}"), "--update list d").exits(0);
        scratch.keeps_list("d").succeeds().prints("");
    }
}

#[test]
#[ignore = "needs strace"]
fn a_save_that_is_bound_to_fail_ends_the_run_before_any_file_is_read() {
    let scratch = Scratch::archive();
    let before = scratch.put("d/new", "four", 4).read("list");
    let ran = scratch.with_fault("fsync:error=EIO", "--update list d");
    ran.exits(1).prints("").says("list: it cannot be saved").says("Input/output error");
    assert_eq!(scratch.read("list"), before);
    scratch.shell("ls -A").prints("a\nb\nd\nlist\n");
}

#[test]
#[ignore = "needs strace, and waits half a minute for a checkpoint"]
fn a_checkpoint_that_fails_is_reported_while_the_work_goes_on() {
    let scratch = Scratch::archive();
    endless_file(scratch.put("d/new", "four", 4), "d/zz");
    let mut command = Command::new("strace");
    command
        .args("-f --seccomp-bpf -o /dev/null -e /^rename -e inject=/^rename:error=EIO".split(' '));
    command.arg(K12SUM).args("--update list d --num-threads 1".split(' '));
    command.current_dir(scratch.path("")).stdout(Stdio::null()).stderr(Stdio::piped());
    let (mut child, mut message) = (command.process_group(0).spawn().unwrap(), String::new());
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut message).unwrap();
    kill_process_group(Pid::from_child(&child), Signal::KILL).unwrap();
    child.wait().unwrap();
    assert!(message.ends_with("list: the work so far cannot be saved: Input/output error\n"));
}

#[test]
#[ignore = "needs strace"]
fn without_locks_an_update_and_a_resume_warn_and_go_on() {
    let scratch = Scratch::archive();
    // This may be the file of a run on a machine where locks do work.
    scratch.put("d/new", "four", 4).write("list.k12sum-new", "half a list");
    for command in ["--update list d", "a --skip-listed sums >>sums"] {
        let ran = scratch.with_fault("flock:error=ENOLCK", command).exits(0);
        ran.says("it cannot be locked, so start no second run: No locks available");
    }
    assert_eq!(scratch.objects("list").len(), 4);
    assert_eq!(scratch.read("list.k12sum-new"), b"half a list");
    scratch.run("-c sums").succeeds().prints("a: OK\n");
    scratch.shell("ls -A").prints("a\nb\nd\nlist\nlist.k12sum-new\nsums\n");
}

/// On an SMB mount, Linux answers EACCES for a lock that is taken.
#[test]
#[ignore = "needs strace"]
fn a_lock_that_is_denied_is_waited_for() {
    let scratch = Scratch::archive();
    for command in ["--update list d", "a --skip-listed sums >>sums"] {
        let ran = scratch.with_fault("flock:error=EACCES:when=1", command).exits(0);
        ran.says("waiting for another process").never_says("cannot be locked");
    }
}

/// On an SMB mount, a lock on the list would stop every other descriptor from reading or writing it.
#[test]
#[ignore = "needs strace"]
fn the_list_itself_is_never_locked() {
    let scratch = Scratch::new();
    let list = File::create(scratch.path("sums")).unwrap();
    list.lock().unwrap();
    scratch.shell("strace -y -e flock -o trace k12sum b --skip-listed sums >>sums").succeeds();
    assert_eq!(scratch.read("sums"), line(b"", "b").as_bytes());
    scratch.shell("grep -c flock trace; grep -c sums.k12sum-lock trace").prints("1\n1\n");
}

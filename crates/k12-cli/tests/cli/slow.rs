//! Files that are slow to open, for which `k12sum` starts its readers.
//!
//! The files are behind a chain of very long symbolic links. No machine can follow that quickly, so
//! these tests need neither a special mount nor luck.

use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::process::{Command, Stdio};
use std::thread;

use rustix::fs::{CWD, Mode, mkfifoat};

use crate::support::{A, B, K12SUM, Ran, Scratch, line, pattern};

const READERS: usize = 32;

/// Has the folder `d`, and `slow/d` is a slow way to it.
fn slow_scratch() -> Scratch {
    let scratch = Scratch::new();
    fs::create_dir(scratch.path("d")).unwrap();
    // XFS takes links of up to 1024 bytes, and Linux follows up to 40 of them.
    let mut target = ".".to_owned();
    for link in (0..35).map(|number| format!("link-{number}")).chain(["slow".into()]) {
        symlink("d/../".repeat(200) + &target, scratch.path(&link)).unwrap();
        target = link;
    }
    scratch
}

/// Writes files of every kind of length, in folders of every kind of size. Gives each file's slow
/// name and its line, in the order of a walk.
fn write_tree(scratch: &Scratch) -> (Vec<String>, Vec<String>) {
    let name = |index: usize| match index {
        ..160 => format!("d/a/{}/{:02}/{index:03}", index / 100, index / 4 % 25),
        160..420 => format!("d/b/{index}"),
        _ => format!("d/c{:02}/{index}", index % 20),
    };
    let mut names: Vec<_> = (0..460).map(name).collect();
    names.sort();
    let files = names.iter().enumerate().map(|(index, name)| {
        let len = match index % 150 {
            40 => 0,
            50 => 128 * 1024,
            60 => 128 * 1024 + 1,
            70 => 2 << 20,
            _ => index + 1,
        };
        scratch.write(name, pattern(len));
        (format!("slow/{name}"), line(&pattern(len), &format!("slow/{name}")))
    });
    files.unzip()
}

/// Runs a command that reads the named pipe `pipe`. Gives a table from `/proc`, as it stood when the
/// pipe's turn came.
fn look_at_pipe(scratch: &Scratch, command: &mut Command, table: &str) -> (String, Ran) {
    let _ = mkfifoat(CWD, scratch.path("pipe"), Mode::RWXU);
    let child = command.spawn().unwrap();
    let (table, pipe) = (format!("/proc/{}/{table}", child.id()), scratch.path("pipe"));
    let looker = thread::spawn(move || {
        let _held_open = File::create(pipe).unwrap();
        fs::read_to_string(table).unwrap()
    });
    let ran = Ran::from(child.wait_with_output().unwrap()).succeeds();
    (looker.join().unwrap(), ran)
}

fn field(table: &str, name: &str) -> usize {
    let value = table.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':')).unwrap();
    value.split_whitespace().next().unwrap().parse().unwrap()
}

#[test]
fn readers_start_unless_threads_are_limited_or_cannot_start() {
    let scratch = slow_scratch();
    let expected = write_tree(&scratch).1.concat() + &format!("{B}  pipe\n");
    let threads = |options: &str, variables: &[(&str, &str)]| {
        let mut command = scratch.command(&format!("{options} -r slow/d pipe"));
        let (status, ran) = look_at_pipe(&scratch, command.envs(variables.to_vec()), "status");
        ran.prints(&expected);
        field(&status, "Threads")
    };
    let cores = thread::available_parallelism().unwrap().get();
    assert_eq!(threads("", &[]), if cores < READERS { cores + READERS } else { cores });
    assert_eq!(threads("--num-threads 1", &[]), 1);
    assert_eq!(threads("--num-threads 3", &[]), 3);
    assert_eq!(threads("", &[("RAYON_NUM_THREADS", "3")]), 3);
    if cfg!(target_pointer_width = "64") {
        // No stack this large can be mapped.
        assert_eq!(threads("", &[("RUST_MIN_STACK", &(1_u64 << 60).to_string())]), 1);
    }
}

#[test]
fn every_command_keeps_its_order_and_its_verdicts() {
    let scratch = slow_scratch();
    let (names, lines) = write_tree(&scratch);
    scratch.run(&names.join(" ")).succeeds().prints(lines.concat());
    scratch.write("first", lines[..70].concat());
    scratch.run("-r slow/d --skip-listed first").succeeds().prints(lines[70..].concat());

    let (changed, gone) = (&names[111], &names[333]);
    scratch.write(changed, "changed").write("d/a/1/07/new", "new");
    fs::remove_file(scratch.path(gone)).unwrap();
    let verdicts = names.iter().map(|name| match name {
        _ if name == changed => format!("{name}: FAILED\n"),
        _ if name == gone => format!("{name}: FAILED open or read\n"),
        _ => format!("{name}: OK\n"),
    });
    scratch.check("", lines.concat()).exits(1).prints(verdicts.collect::<String>());
    scratch.check("--quiet --audit slow/d", lines.concat()).exits(1).prints(format!(
        "{changed}: FAILED\nslow/d/a/1/07/new: NEW\n{gone}: FAILED open or read\n"
    ));
}

#[test]
fn few_free_descriptors_change_nothing() {
    let scratch = slow_scratch();
    let expected = write_tree(&scratch).1.concat();
    for (limit, threads) in [(12, 1), (16, 2), (24, 2)] {
        let script = format!("ulimit -n {limit}; k12sum --num-threads {threads} -r slow/d");
        scratch.shell(&script).succeeds().prints(&expected);
    }
    // The pool needs one for each core.
    let cores = thread::available_parallelism().unwrap().get();
    for limit in [14, 24, 40].map(|more| cores + more) {
        let script = format!("ulimit -n {limit}; k12sum -r slow/d 3<a 4<a 5<a 6<a 7<a 8<a 9<a");
        scratch.shell(&script).succeeds().prints(&expected);
    }
}

#[test]
fn little_address_space_means_fewer_readers() {
    let scratch = slow_scratch();
    let cores = thread::available_parallelism().unwrap().get();
    let script = format!("ulimit -v {}; exec \"$0\" \"$@\"", (cores + 1) * 256 * 1024);
    let mut command = Command::new("sh");
    command.args(["-c", &script, K12SUM]).args(["slow/a"; 100]).arg("pipe");
    command.current_dir(scratch.path("")).env_remove("RAYON_NUM_THREADS");
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let (status, ran) = look_at_pipe(&scratch, &mut command, "status");
    ran.prints(format!("{A}  slow/a\n").repeat(100) + &format!("{B}  pipe\n"));
    assert!(field(&status, "Threads") <= 2 * cores + 1, "{status}");
}

/// A large file waits for its turn as a pipe does, but only a pipe can hold the run at that moment.
#[test]
fn reading_ahead_has_ended_when_an_input_gets_its_turn() {
    const LATER_LEN: usize = 1 << 20;
    let scratch = slow_scratch();
    scratch.write("later", pattern(LATER_LEN));
    // Each of four threads has four batches under way, and one of those has the pipe.
    let names = "slow/a ".repeat(100) + "pipe" + &" slow/later".repeat(15);
    let mut command = scratch.command(&format!("--num-threads 4 {names}"));
    let (io, _) = look_at_pipe(&scratch, &mut command, "io");
    assert!(field(&io, "rchar") >= 15 * LATER_LEN, "{io}");
}

#[test]
fn the_readers_take_little_memory() {
    let scratch = slow_scratch();
    scratch.write("gathered", pattern(128 * 1024)).write("alone", pattern(200_000));
    let names = "slow/gathered slow/gathered slow/gathered slow/alone ".repeat(500) + "pipe";
    let (status, _) = look_at_pipe(&scratch, &mut scratch.command(&names), "status");
    assert!(field(&status, "VmHWM") < 32 * 1024, "{status}");
}

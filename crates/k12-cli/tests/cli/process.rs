//! What only shows while `k12sum` runs: its memory, threads and open files, through `/proc`.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::process::{Child, Command};
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Resource, Rlimit, prlimit};

use crate::support::{A, B, PATIENCE, Ran, Scratch, line, pattern};

const MIB: u64 = 1 << 20;
const MEMORY_LIMIT_KIB: u64 = 32 * 1024;

/// A number from one of the child's tables in `/proc`.
fn field(child: &Child, table: &str, name: &str) -> u64 {
    let table = fs::read_to_string(format!("/proc/{}/{table}", child.id())).unwrap();
    let value = table.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':')).unwrap();
    value.split_whitespace().next().unwrap().parse().unwrap()
}

#[track_caller]
pub(crate) fn assert_memory_is_flat(child: &Child) {
    let peak = field(child, "status", "VmHWM");
    assert!(peak < MEMORY_LIMIT_KIB, "{peak} KiB");
}

pub(crate) fn has_open(child: &Child, path: &Path) -> bool {
    let path = path.canonicalize().unwrap();
    let mut open = fs::read_dir(format!("/proc/{}/fd", child.id())).unwrap().flatten();
    open.any(|file| file.path().read_link().is_ok_and(|target| target == path))
}

fn bytes_read(child: &Child) -> u64 {
    field(child, "io", "rchar")
}

pub(crate) fn wait_until(mut condition: impl FnMut() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < PATIENCE);
        thread::sleep(Duration::from_millis(1));
    }
}

/// A file that takes no space, and is too long to be hashed before a test acts.
pub(crate) fn endless_file(scratch: &Scratch, name: &str) -> File {
    let file = File::create_new(scratch.path(name)).unwrap();
    file.set_len(1 << 40).unwrap();
    file
}

pub(crate) fn finish(child: Child) -> Ran {
    child.wait_with_output().unwrap().into()
}

#[test]
fn a_file_that_is_truncated_meanwhile_is_an_error() {
    let scratch = Scratch::new();
    scratch.write("SUMS", format!("{A}  big\n{A}  a\n"));
    for (arguments, stdout) in [
        ("big a", format!("{A}  a\n")),
        ("--num-threads 1 big a", format!("{A}  a\n")),
        ("-c SUMS", "big: FAILED open or read\na: OK\n".into()),
    ] {
        let file = endless_file(&scratch, "big");
        let child = scratch.command(arguments).spawn().unwrap();
        wait_until(|| bytes_read(&child) > 16 * MIB);
        file.set_len(100).unwrap();
        finish(child)
            .exits(1)
            .prints(stdout)
            .says("k12sum: big: the file changed while it was read");
        fs::remove_file(scratch.path("big")).unwrap();
    }
}

#[test]
fn a_file_that_is_overwritten_or_extended_meanwhile_is_an_error() {
    for offset in [0, 1 << 40] {
        let scratch = Scratch::new();
        let mut file = endless_file(&scratch, "big");
        file.set_modified(std::time::UNIX_EPOCH).unwrap();
        // KT128 has the same watch, but it reads at offsets and so leaves the position where it is.
        let child =
            scratch.command("-a turboshake128").stdin(file.try_clone().unwrap()).spawn().unwrap();
        wait_until(|| file.stream_position().unwrap() > 0);
        file.write_all_at(b"new", offset).unwrap();
        // The child shares this position, and is spared the rest.
        file.seek(SeekFrom::End(0)).unwrap();
        finish(child).exits(1).prints("").says("changed");
    }
}

#[test]
fn large_files_are_read_in_large_pieces_one_at_a_time() {
    let scratch = Scratch::new();
    let (first, second) = (endless_file(&scratch, "first"), endless_file(&scratch, "second"));
    let child = scratch.command("--num-threads 8 first second").spawn().unwrap();
    wait_until(|| {
        assert!(!has_open(&child, &scratch.path("second")));
        bytes_read(&child) > 256 * MIB
    });
    assert!(has_open(&child, &scratch.path("first")));
    let maps = fs::read_to_string(format!("/proc/{}/maps", child.id())).unwrap();
    assert!(!maps.contains("/first"));
    assert!(bytes_read(&child) / field(&child, "io", "syscr") > 100_000);
    assert_memory_is_flat(&child);
    second.set_len(0).unwrap();
    first.set_len(0).unwrap();
    finish(child).exits(1).prints(format!("{B}  second\n"));
}

#[test]
fn a_pipe_over_4_gib_takes_little_memory() {
    let scratch = Scratch::new();
    let mut child = scratch.command("").spawn().unwrap();
    let (stdin, zeros) = (child.stdin.as_mut().unwrap(), vec![0; MIB as usize]);
    (0..4096).for_each(|_| stdin.write_all(&zeros).unwrap());
    stdin.write_all(&[0]).unwrap();
    assert_memory_is_flat(&child);
    let digest = "de244bc1ddf84370651648928f9ae558782bdceb56ec61fdd44c061ccfbf5c59";
    finish(child).succeeds().prints(format!("{digest}  -\n"));
}

#[test]
fn a_long_digest_takes_little_memory() {
    let scratch = Scratch::new();
    let mut child = scratch.command("-l 1000000000000 a").spawn().unwrap();
    let mut digits = child.stdout.as_mut().unwrap().take(100 * MIB);
    assert_eq!(std::io::copy(&mut digits, &mut std::io::sink()).unwrap(), 100 * MIB);
    assert_memory_is_flat(&child);
    drop(child.stdout.take());
    finish(child).exits(1);
}

/// Hashes a pipe, and gives the count of threads that did it.
fn threads_used(command: &mut Command) -> u64 {
    let message = pattern(8 * MIB as usize);
    let mut child = command.args(["-", "a", "b"]).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(&message).unwrap();
    let threads = field(&child, "status", "Threads");
    finish(child).succeeds().prints(line(&message, "-") + &format!("{A}  a\n{B}  b\n"));
    threads
}

#[test]
fn the_thread_count_comes_from_the_option_or_the_environment() {
    let scratch = Scratch::new();
    let cores = thread::available_parallelism().unwrap().get() as u64;
    assert_eq!(threads_used(&mut scratch.command("")), cores);
    for (options, threads) in [("", 3), ("--num-threads 0", 3), ("--num-threads 1", 1)] {
        assert_eq!(threads_used(scratch.command(options).env("RAYON_NUM_THREADS", "3")), threads);
    }
    assert_eq!(threads_used(&mut scratch.command("--num-threads 1000000")), 256);
    assert_eq!(threads_used(scratch.command("").env("RAYON_NUM_THREADS", "2000")), 256);
}

#[cfg(target_pointer_width = "64")]
#[test]
fn one_thread_does_it_all_if_no_other_can_start() {
    // No stack this large can be mapped. Unlike a limit on processes, that holds for root too.
    let scratch = Scratch::new();
    let mut command = scratch.command("--num-threads 4");
    assert_eq!(threads_used(command.env("RUST_MIN_STACK", (1_u64 << 60).to_string())), 1);
}

/// Starts `k12sum` on four threads, with few files to spare.
fn spawn_confined(scratch: &Scratch, arguments: &str) -> Child {
    let child = scratch.command(&format!("--num-threads 4 {arguments}")).spawn().unwrap();
    let limit = Rlimit { current: Some(16), maximum: Some(16) };
    prlimit(Some(Pid::from_child(&child)), Resource::Nofile, limit).unwrap();
    child
}

/// Reads `count` lines. The last input is the open pipe, so the child is then still there to measure.
fn expect_lines(mut child: Child, count: usize, expected: impl Fn(usize) -> String) -> Ran {
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    (0..count).for_each(|index| assert_eq!(lines.next().unwrap().unwrap(), expected(index)));
    assert_memory_is_flat(&child);
    finish(child)
}

#[test]
fn a_list_of_a_million_lines_takes_little_memory() {
    let scratch = Scratch::new();
    scratch.write("SUMS", format!("{A}  a\n").repeat(1_000_000) + &format!("{B}  -\n"));
    let child = spawn_confined(&scratch, "-c SUMS");
    expect_lines(child, 1_000_000, |_| "a: OK".into()).succeeds().prints("-: OK\n");
}

fn hash_one_folder_of(count: usize) {
    let scratch = Scratch::new();
    let name = |index| format!("d/file-{index:07}.txt");
    fs::create_dir(scratch.path("d")).unwrap();
    (0..count).for_each(|index| drop(File::create(scratch.path(name(index))).unwrap()));
    let child = spawn_confined(&scratch, "-r d -");
    expect_lines(child, count, |index| format!("{B}  {}", name(index))).succeeds();
}

#[test]
fn many_files_need_few_descriptors() {
    hash_one_folder_of(5000);
}

#[test]
#[ignore = "takes a minute to make the files"]
fn a_million_files_take_little_memory() {
    hash_one_folder_of(1_000_000);
}

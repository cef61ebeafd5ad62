//! Files that are written while they are read.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::os::unix::fs::FileExt;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, UNIX_EPOCH};

use crate::support::{A, Ran, Scratch};

/// Hashes a file `count` times while it is rewritten in place from one version to another.
fn race(len: usize, count: usize, options: &str, restores_time: bool) {
    let (scratch, versions) = (Scratch::new(), [vec![1; len], vec![2; len]]);
    let lines = versions
        .each_ref()
        .map(|version| scratch.write("f", version).run(&format!("{options} f")).succeeds().text());
    let file = File::options().write(true).open(scratch.path("f")).unwrap();
    let is_done = AtomicBool::new(false);
    let ran = thread::scope(|scope| {
        scope.spawn(|| {
            for turn in (0..).take_while(|_| !is_done.load(Relaxed)) {
                file.write_all_at(&versions[turn % 2], 0).unwrap();
                if restores_time {
                    file.set_modified(UNIX_EPOCH).unwrap();
                }
                // The pauses let some reads start, which the next write then meets.
                thread::sleep(Duration::from_micros([0, 50, 0, 1000, 0, 5000, 0][turn % 7]));
            }
        });
        let ran = scratch.run(&format!("{options} {}", "f ".repeat(count)));
        is_done.store(true, Relaxed);
        ran
    });
    let printed = ran.text();
    for line in printed.split_inclusive('\n') {
        assert!(lines.iter().any(|whole| whole == line), "a mixture, at {len} bytes");
    }
    let errors = count - printed.lines().count();
    ran.exits(i32::from(errors > 0))
        .says_only(&"k12sum: f: the file changed while it was read\n".repeat(errors));
}

#[test]
fn a_digest_is_that_of_one_version_at_every_size() {
    for (len, count) in [(128 << 10, 300), (1_000_000, 100), (16 << 20, 10)] {
        race(len, count, "", false);
        race(len, count, "--num-threads 1", true);
        race(len, count / 5, "--key-file a", true);
        race(len, count / 5, "-a turboshake128", false);
    }
}

#[test]
fn a_list_that_loses_lines_while_it_is_checked_fails() {
    let (scratch, line) = (Scratch::new(), format!("{A}  a\n"));
    let mut child = scratch.write("SUMS", line.repeat(100_000)).command("-c SUMS").spawn().unwrap();
    // The pipe holds far fewer results than the list has lines.
    let mut results = BufReader::new(child.stdout.take().unwrap());
    results.read_line(&mut String::new()).unwrap();
    let list = File::options().write(true).open(scratch.path("SUMS")).unwrap();
    list.set_len(90_000 * line.len() as u64).unwrap();
    results.read_to_end(&mut Vec::new()).unwrap();
    let ran = Ran::from(child.wait_with_output().unwrap()).exits(1);
    ran.says_only("k12sum: SUMS: the file changed while it was read\n");
}

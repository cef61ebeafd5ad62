//! `--part` and `--join`.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use kangarootwelve::{Algorithm, Domain, kt128};

use crate::support::{Ran, Scratch, line, pattern};

const CHUNK: usize = 8192;

/// Writes the parts of `f` to `p1`, `p2` and so on, and gives their names, last first.
fn split(scratch: &Scratch, options: &str, count: usize) -> String {
    let write = |index| {
        let part = scratch.run(&format!("{options} --part {index}/{count} f")).succeeds();
        scratch.write(format!("p{index}"), part.stdout);
        format!("p{index} ")
    };
    (1..=count).rev().map(write).collect()
}

/// A folder with `f`, of five chunks and a bit, and its three parts.
fn three_parts() -> Scratch {
    let scratch = Scratch::new();
    split(scratch.write("f", pattern(5 * CHUNK + 100)), "", 3);
    scratch
}

#[track_caller]
fn refuses(scratch: &Scratch, arguments: &str) -> Ran {
    scratch.run(&format!("--join {arguments}")).exits(1).prints("")
}

fn set_modified(scratch: &Scratch, name: &str, seconds: u64) {
    let file = File::options().write(true).open(scratch.path(name)).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(seconds)).unwrap();
}

#[test]
fn the_join_is_the_digest_of_the_whole_at_every_boundary() {
    let scratch = Scratch::new();
    let cases = [(0, 2), (1, 1), (CHUNK - 1, 2), (CHUNK, 2), (CHUNK + 1, 1), (CHUNK + 1, 3)];
    let longer = [(2 * CHUNK, 2), (3 * CHUNK + 1, 4), (300 * CHUNK + 5, 2)];
    for (len, count) in cases.into_iter().chain(longer) {
        let parts = split(scratch.write("f", pattern(len)), "", count);
        scratch.run(&format!("--join {parts}")).succeeds().prints(line(&pattern(len), "f"));
    }
}

#[test]
fn parts_that_are_long_enough_for_threads_stop_at_their_ends() {
    let (scratch, file) = (Scratch::new(), crate::ranges::noise(7 << 20 | 5));
    let parts = split(scratch.write("f", &file), "--num-threads 3", 3);
    scratch.run(&format!("--join {parts}")).succeeds().prints(line(&file, "f"));
}

#[test]
fn every_tree_function_and_layout_joins() {
    let scratch = Scratch::new();
    scratch.write("f", pattern(70 * CHUNK + 9));
    for (for_parts, for_join) in [
        ("-a kt256", "--tag"),
        ("-a m14 --num-threads 1", "-a m14 -l 100 --no-names"),
        ("--key-file a", "--key-file a --tag"),
        ("--custom x -a kt256", "--custom x --key-file a --tag"),
        ("", "--custom x --raw"),
        ("", "--json --seek 500"),
    ] {
        let parts = split(&scratch, for_parts, 2);
        let whole = scratch.run(&format!("{for_parts} {for_join} f")).succeeds();
        scratch.run(&format!("--join {for_join} {parts}")).succeeds().prints(whole.stdout);
    }
}

#[test]
fn a_part_can_come_from_standard_input() {
    let scratch = three_parts();
    let joined = scratch.pipe("--join p3 - p1", fs::read(scratch.path("p2")).unwrap());
    joined.succeeds().prints(line(&pattern(5 * CHUNK + 100), "f"));
}

#[test]
fn parts_are_found_from_the_current_folder_and_can_be_named_in_a_file() {
    let scratch = Scratch::new();
    split(scratch.write("data/f", pattern(3 * CHUNK)), "-C data", 2);
    let joined = scratch.pipe("-C data --join --files-from -", "p2\np1\n");
    joined.succeeds().prints(line(&pattern(3 * CHUNK), "f"));
    refuses(&scratch, "--files-from b").says("no part was named");
}

#[test]
fn a_part_depends_on_its_range_alone_and_copies_may_differ_in_name_but_not_in_time() {
    let scratch = Scratch::new();
    let bytes = pattern(4 * CHUNK);
    let (first, second) = bytes.split_at(2 * CHUNK);
    scratch.write("f", [first, &[0; 2 * CHUNK]].concat());
    set_modified(&scratch, "f", 1_000_000_000);
    scratch.write("p1", scratch.run("--part 1/2 f").succeeds().stdout);

    for (name, seconds) in [("copy/f", 1_000_000_000), ("g", 1_000_000_000), ("h", 1_000_000_002)] {
        // Windows tells copies apart by when they were made.
        std::thread::sleep(Duration::from_millis(20));
        scratch.write(name, [&[0; 2 * CHUNK], second].concat());
        set_modified(&scratch, name, seconds);
        scratch.write("p2", scratch.run(&format!("--part 2/2 {name}")).succeeds().stdout);
        if seconds == 1_000_000_000 {
            scratch.run("--join p2 p1").succeeds().prints(line(&bytes, "f"));
        } else {
            refuses(&scratch, "p2 p1").says("different modification times").says("touch -r");
        }
    }
}

#[test]
fn missing_and_repeated_parts_are_named() {
    let scratch = three_parts();
    refuses(&scratch, "p3 p1").says_only("k12sum: part 2/3 is missing\n");
    refuses(&scratch, "p2").says("parts 1/3, 3/3 are missing");
    refuses(&scratch, "p1 p2 p2").says("p2: part 2/3 is repeated");
    refuses(&scratch, "p1 p2 p3 p1").says("p1: part 1/3 is repeated");
    refuses(&scratch, "p1 p2 gone").says("gone: ");

    scratch.write("p", scratch.run(&format!("--part 2/{} f", u64::MAX)).succeeds().stdout);
    refuses(&scratch, "p").says(&format!("and {} more are missing", u64::MAX - 11));
}

#[test]
fn a_part_that_does_not_belong_is_refused() {
    let scratch = three_parts();
    scratch.write("g", pattern(5 * CHUNK + 101));
    for (arguments, cause) in [
        ("--part 2/3 f -a kt256", "q: the part is for KT256, but p1 is for KT128"),
        ("--part 2/3 g", "of a file of 41061 bytes, but p1 is of a file of 41060 bytes"),
        ("--part 2/4 f", "the part is one of 4, but p1 is one of 3"),
        ("--part 2/3 f --key-file a", "made with --key-file, so --join needs it too"),
        ("--part 2/3 f --custom x", "made with a customization string"),
    ] {
        refuses(scratch.write("q", scratch.run(arguments).succeeds().stdout), "p1 q p3")
            .says(cause);
    }
    refuses(&scratch, "-a m14 p1 p2 p3").says("the part is for KT128, but -a asks for M14");

    scratch.write("q", scratch.run("--part 1/1 f -a m14").succeeds().stdout);
    refuses(&scratch, "--key-file a q").says("M14, which has no HopMAC");
}

/// Windows tells files apart by their creation times, which Wine makes up from the modification times.
#[test]
#[cfg(unix)]
fn parts_from_before_and_after_a_change_are_refused() {
    let scratch = three_parts();
    scratch.write("f", vec![7; 5 * CHUNK + 100]);
    set_modified(&scratch, "f", 1_000_000_000);
    scratch.write("p2", scratch.run("--part 2/3 f").succeeds().stdout);
    refuses(&scratch, "p1 p2 p3").says("p2: the file changed between this part and p1");
}

#[test]
#[cfg(unix)]
fn a_part_that_is_replaced_after_its_check_is_refused() {
    let scratch = three_parts();
    scratch.write("q", scratch.run("--part 2/3 f -a m14").succeeds().stdout);
    // The pipe is opened once the headers before it have been read.
    let line = "mkfifo pipe; k12sum --join p1 p2 pipe & { cp q p2; cat p3; } >pipe; wait $!";
    scratch.shell(line).exits(1).prints("").says("p2: the part changed while it was read");
}

/// Files on two machines may have one inode number.
#[test]
#[cfg(target_os = "linux")]
fn a_part_has_its_files_creation_time() {
    let scratch = three_parts();
    let created = scratch.path("f").metadata().unwrap().created().unwrap_or(SystemTime::UNIX_EPOCH);
    let nanoseconds = created.duration_since(SystemTime::UNIX_EPOCH).unwrap().as_nanos() as u64;
    assert_eq!(scratch.read("p1")[58..66], nanoseconds.to_le_bytes());
}

#[test]
fn damage_anywhere_is_refused() {
    let scratch = three_parts();
    let part = fs::read(scratch.path("p3")).unwrap();
    let with = |bytes: &[u8]| refuses(scratch.write("p3", bytes), "p1 p2 p3");
    // One byte of each field, of the chaining value, of the tail and of the checksum.
    for at in [0, 5, 6, 7, 8, 9, 10, 18, 26, 34, 50, 74, 75, 107, 139, part.len() - 1] {
        let mut damaged = part.clone();
        damaged[at] ^= 1;
        with(&damaged).says("damaged");
    }
    for len in [3, 50, 107, 150, part.len() - 1] {
        with(&part[..len]).says("p3: the part is cut short");
    }
    with(b"").says("the part is empty");
    with(&part.repeat(2)).says("more after the part's end: give each part a file");
    with(b"\xFF\xFEK\x001\x002\x00p\x00t\x00").says("saved as text");
    with(&pattern(500)).says("not a part");
}

/// Part 2/2 of a file `f` of three chunks and a byte, built from docs/distributed.md alone.
fn by_the_manual(version: u8, start: u64) -> Vec<u8> {
    let mut part = [&b"K12pt"[..], &[version], &107_u16.to_le_bytes(), &[3, 0]].concat();
    let numbers = [2, 2, 24_577, start, 24_577, 0, 0, 1_000_000_000 * 1_000_000_000];
    part.extend(numbers.into_iter().flat_map(u64::to_le_bytes));
    part.push(b'f');
    part.extend(kt128(&part).as_bytes());

    let (file, mut value) = (pattern(24_577), [0; 32]);
    let leaf =
        Algorithm::TurboShake128.hash(&file[2 * CHUNK..3 * CHUNK], Domain::of::<0x0B>(), b"");
    leaf.unwrap().squeeze(&mut value);
    part.extend(value.into_iter().chain([file[3 * CHUNK]]));
    part.extend(kt128(&part).as_bytes());
    part
}

#[test]
fn version_1_stays_readable() {
    let scratch = Scratch::new();
    set_modified(scratch.write("f", pattern(24_577)), "f", 1_000_000_000);
    scratch.write("p1", scratch.run("--part 1/2 f").succeeds().stdout);

    scratch.write("p2", by_the_manual(1, 16_384));
    scratch.run("--join p1 p2").succeeds().prints(line(&pattern(24_577), "f"));
    refuses(scratch.write("p2", by_the_manual(2, 16_384)), "p1 p2").says("the newer format 2");
    refuses(scratch.write("p2", by_the_manual(1, 8192)), "p1 p2").says("inconsistent");
}

#[test]
fn misuse_is_explained() {
    let scratch = Scratch::new();
    for (arguments, cause) in [
        ("--part 0/2 a", "I counts from 1"),
        ("--part 3/2 a", "I counts from 1"),
        ("--part 2 a", "such as 3/8"),
        ("--part 1/2", "the name of one file"),
        ("--part 1/2 a b", "the name of one file"),
        ("--part 1/2 a -a turboshake128", "TurboSHAKE128 has no tree"),
        ("--join a -a turboshake256", "TurboSHAKE256 has no tree"),
        ("--join - -", "only one part"),
        ("--part 1/2 --join a", "cannot be used with"),
        ("--part 1/2 --tag a", "cannot be used with"),
        ("--join -c a", "cannot be used with"),
        ("--join -r a", "cannot be used with"),
    ] {
        scratch.run(arguments).exits(2).prints("").says(cause);
    }
    scratch.run("--part 1/2 .").exits(1).prints("").says("Is a directory");
}

#[test]
#[cfg(target_os = "linux")]
fn what_has_no_true_length_gives_no_part() {
    let scratch = Scratch::new();
    scratch.pipe("--part 1/2 /dev/stdin", "").exits(1).prints("").says("not a pipe");
    scratch.run("--part 1/2 /proc/version").exits(1).prints("").says("whose length is known");
    scratch.run("--part 1/1 /sys/devices/system/cpu/online").exits(1).says("misstates its size");
    let failed = scratch.run("--part 1/1 /dev/zero").exits(1).says("longer than its stated size");
    refuses(scratch.write("p", failed.stdout), "p").says("cut short");
}

#[test]
fn a_join_takes_its_parts_from_a_file_for_raw_output_and_needs_a_real_customization() {
    let scratch = Scratch::new();
    scratch.write("part", scratch.run("--part 1/1 a --custom c").succeeds().stdout);
    let whole = scratch.run("--raw a --custom c").succeeds().stdout;
    scratch.pipe("--join --raw --files-from - --custom c", "part").succeeds().prints(whole);
    scratch.run("--join part --custom=").exits(1).says("--join needs it too");
}

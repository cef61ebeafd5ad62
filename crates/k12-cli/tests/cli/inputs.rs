//! Inputs other than a readable regular file.

use std::fs::File;
use std::io::{Seek, SeekFrom, Write};
use std::thread;
use std::time::Duration;

use crate::support::{A, B, Ran, Scratch, line, pattern, run};

#[test]
fn one_bad_input_does_not_stop_the_others() {
    let ran = Scratch::new().run("a gone a/x b").exits(1).prints(format!("{A}  a\n{B}  b\n"));
    let ran = ran.says("k12sum: gone: ").says("k12sum: a/x: ").never_says("os error");
    assert_eq!(ran.stderr.lines().count(), 2);
}

#[test]
fn a_directory_gets_a_hint() {
    let ran = Scratch::new().write("d/x", "").run("d a").exits(1).prints(format!("{A}  a\n"));
    ran.says_only("k12sum: d: Is a directory (use -r to hash the files in it)\n");
}

#[test]
fn standard_input_is_binary_and_is_read_once() {
    let bytes = b"\r\n\x1A\0\xFF\n";
    let scratch = Scratch::new();
    scratch.write("-", "not standard input");
    scratch.pipe("", bytes).succeeds().prints(line(bytes, "-"));
    scratch.pipe("- -", bytes).succeeds().prints(line(bytes, "-") + &line(b"", "-"));
    scratch.run("./-").succeeds().prints(line(b"not standard input", "./-"));
}

#[test]
fn standard_input_is_hashed_from_where_it_stands() {
    let scratch = Scratch::new();
    for len in [100, 5 << 20] {
        let contents = pattern(len);
        let mut file = File::open(scratch.write("file", &contents).path("file")).unwrap();
        file.seek(SeekFrom::Start(7)).unwrap();
        let ran = run(scratch.command("").stdin(file.try_clone().unwrap()));
        ran.succeeds().prints(line(&contents[7..], "-"));
        assert_eq!(file.stream_position().unwrap(), len as u64);
    }
}

/// Writes the first and last bytes of a long message a few at a time.
fn trickle(mut writer: impl Write, message: &[u8]) {
    let (head, rest) = message.split_at(30);
    let (body, tail) = rest.split_at(rest.len() - 30);
    for piece in head.chunks(3).chain([body]).chain(tail.chunks(3)) {
        writer.write_all(piece).unwrap();
        thread::sleep(Duration::from_millis(5));
    }
}

#[test]
fn standard_input_may_come_a_few_bytes_at_a_time() {
    let (scratch, message) = (Scratch::new(), pattern(10 << 20));
    let mut child = scratch.command("").spawn().unwrap();
    trickle(child.stdin.take().unwrap(), &message);
    Ran::from(child.wait_with_output().unwrap()).succeeds().prints(line(&message, "-"));
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;

    use rustix::fs::{Advice, CWD, Mode, OFlags, fadvise, fcntl_setfl, mkfifoat};

    use super::*;

    #[test]
    fn standard_streams_may_be_non_blocking() {
        let (scratch, message) = (Scratch::new(), pattern(100));
        let ((stdin, to_child), (from_child, stdout)) =
            (std::io::pipe().unwrap(), std::io::pipe().unwrap());
        fcntl_setfl(&stdin, OFlags::NONBLOCK).unwrap();
        fcntl_setfl(&stdout, OFlags::NONBLOCK).unwrap();
        let child = scratch.command("-l 500000").stdin(stdin).stdout(stdout).spawn().unwrap();
        trickle(to_child, &message);
        thread::sleep(Duration::from_millis(100));
        let printed = std::io::read_to_string(from_child).unwrap();
        Ran::from(child.wait_with_output().unwrap()).succeeds();
        scratch.pipe("-l 500000", message).prints(printed);
    }

    #[test]
    fn a_file_whose_stated_size_is_wrong_is_read_to_its_end() {
        let names = ["/proc/version", "/proc/filesystems", "/sys/devices/system/cpu/possible"];
        for name in names.into_iter().filter(|name| fs::exists(name).unwrap()) {
            let contents = fs::read(name).unwrap();
            assert_ne!(fs::metadata(name).unwrap().len(), contents.len() as u64);
            Scratch::new().run(name).succeeds().prints(line(&contents, name));
        }
        Scratch::new().run("/dev/null").succeeds().prints(format!("{B}  /dev/null\n"));
    }

    #[test]
    fn fifos_are_opened_once_and_in_turn() {
        let scratch = Scratch::new();
        for name in ["first", "second"] {
            mkfifoat(CWD, scratch.path(name), Mode::RWXU).unwrap();
        }
        let child = scratch.command("first a second").spawn().unwrap();
        let long = pattern(10 << 20);
        fs::write(scratch.path("first"), &long).unwrap();
        fs::write(scratch.path("second"), "short").unwrap();
        let expected = line(&long, "first") + &format!("{A}  a\n") + &line(b"short", "second");
        Ran::from(child.wait_with_output().unwrap()).succeeds().prints(expected);
    }

    #[test]
    fn a_file_may_be_in_the_cache_in_any_part() {
        let (scratch, contents) = (Scratch::new(), pattern(20 << 20));
        let file = File::open(scratch.write("file", &contents).path("file")).unwrap();
        file.sync_all().unwrap();
        for cached in [0, 4 << 20, 18 << 20] {
            fadvise(&file, cached, None, Advice::DontNeed).unwrap();
            scratch.run("--num-threads 4 file").succeeds().prints(line(&contents, "file"));
        }
    }

    #[test]
    fn a_failed_read_is_reported() {
        // Nothing is mapped at the start of a process's memory.
        let ran = Scratch::new().run("/proc/self/mem a").exits(1).prints(format!("{A}  a\n"));
        ran.says_only("k12sum: /proc/self/mem: Input/output error\n");
        Scratch::new().run("-c /proc/self/mem").exits(1).says("Input/output error");
    }
}

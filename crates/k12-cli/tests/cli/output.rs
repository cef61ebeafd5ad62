//! What is written, and where it cannot be.

use std::io::{Read, Write};

use crate::support::{A, B, Ran, Scratch, pattern};

#[test]
fn each_layout() {
    let scratch = Scratch::new();
    for (options, expected) in [
        ("", format!("{A}  a\n{B}  b\n")),
        ("-b", format!("{A} *a\n{B} *b\n")),
        ("--tag", format!("KT128 (a) = {A}\nKT128 (b) = {B}\n")),
        ("--no-names", format!("{A}\n{B}\n")),
        ("-z", format!("{A}  a\0{B}  b\0")),
        ("--zero --tag", format!("KT128 (a) = {A}\0KT128 (b) = {B}\0")),
        ("-z --no-names", format!("{A}\0{B}\0")),
    ] {
        scratch.run(&format!("{options} a b")).succeeds().prints(expected);
    }
}

#[test]
fn keccak256_is_the_hash_of_ethereum() {
    const EMPTY: &str = "c5d2460186f7233c927e7db2dcc703c0e500b653ca82273b7bfad8045d85a470";
    let scratch = Scratch::new();
    scratch.run("-a keccak256 b -").succeeds().prints(format!("{EMPTY}  b\n{EMPTY}  -\n"));
    scratch.check("", format!("KECCAK-256(b)= {EMPTY}")).succeeds().prints("b: OK\n");
    scratch.check("", format!("{EMPTY}  b")).exits(1).says("try -a keccak256\n");
}

#[test]
fn each_tag_and_default_length() {
    let scratch = Scratch::new();
    for (options, tag, bytes) in [
        ("-a kt128", "KT128", 32),
        ("-a kt256", "KT256", 64),
        ("-a m14", "M14", 64),
        ("-a turboshake128", "TurboSHAKE128", 32),
        ("-a turboshake256", "TurboSHAKE256", 64),
        ("-a sha3-224", "SHA3-224", 28),
        ("-a sha3-384 -l 48", "SHA3-384", 48),
        ("-a keccak256", "Keccak-256", 32),
        ("-a shake128", "SHAKE128", 32),
        ("-a shake256", "SHAKE256", 64),
        ("--key-file a", "HopMAC128", 32),
        ("--key-file a -a kt256", "HopMAC256", 64),
    ] {
        let digest = scratch.run(&format!("{options} --no-names b")).text();
        assert_eq!(digest.len(), 2 * bytes + 1);
        let tagged = scratch.run(&format!("{options} --tag b"));
        tagged.succeeds().prints(format!("{tag} (b) = {digest}"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn names_are_escaped_as_gnu_does_it() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let scratch = Scratch::new();
    let name = OsStr::from_bytes(b"\\\n\r\t\xFF\xC3\xA9");
    let escaped = b"\\\\\\n\\r\t\xFF\xC3\xA9";
    scratch.write(name, "");
    let run = |options| crate::support::run(scratch.command(options).arg(name)).succeeds();
    run("").prints([b"\\", B.as_bytes(), b"  ", escaped, b"\n"].concat());
    run("--tag").prints([b"\\KT128 (", &escaped[..], b") = ", B.as_bytes(), b"\n"].concat());
    run("-z").prints([B.as_bytes(), b"  ", name.as_bytes(), b"\0"].concat());
}

#[cfg(windows)]
#[test]
fn windows_names_get_slashes_and_wildcards() {
    let scratch = Scratch::new();
    scratch.write("d/x.txt", "").write("d/y.txt", "");
    scratch.run(r"d\x.txt").succeeds().prints(format!("{B}  d/x.txt\n"));
    scratch.run(r"d\*.txt").succeeds().prints(format!("{B}  d/x.txt\n{B}  d/y.txt\n"));
    // Only operands are expanded, and a name that exists is no pattern.
    scratch.write("1.tmp", "").write("2.tmp", "").write("d/3.tmp", "").write("[a]", "");
    let in_d = format!("{B}  d/x.txt\n{B}  d/y.txt\n");
    scratch.run("-r d --exclude *.tmp").succeeds().prints(&in_d);
    scratch.run(r"-r d --exclude d\3.tmp").succeeds().prints(&in_d);
    scratch.run("[a]").succeeds().prints(format!("{B}  [a]\n"));
    scratch.check("", format!("{B}  d\\x.txt\r\n")).succeeds().prints("d/x.txt: OK\n");
}

#[test]
fn a_closed_pipe_ends_the_run_without_a_message() {
    let scratch = Scratch::new();
    scratch.write("SUMS", format!("{A}  a\n").repeat(100_000));
    let many = format!("-l 1000 {}", "a ".repeat(2000));
    for arguments in ["-l 18446744073709551615 a", "--raw -l 999999999999 a", &many, "-c SUMS"] {
        let mut child = scratch.command(arguments).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        Ran::from(child.wait_with_output().unwrap()).exits(1).says_only("");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_is_reported() {
    use std::fs::File;

    use crate::support::run;

    let scratch = Scratch::new();
    let full = || File::options().write(true).open("/dev/full").unwrap();
    scratch.write("SUMS", format!("{A}  a\n"));
    for arguments in ["a", "a b", "--raw a", "-l 999999 a", "-c SUMS", "--help", "--man", "-V"] {
        run(scratch.command(arguments).stdout(full()))
            .exits(1)
            .says_only("k12sum: standard output: write error: No space left on device\n");
    }
    let read_only = File::open(scratch.path("b")).unwrap();
    run(scratch.command("a").stdout(read_only)).exits(1).says("Bad file descriptor");
    run(scratch.command("gone a").stderr(full())).exits(1).prints(format!("{A}  a\n"));
}

#[test]
fn messages_keep_their_place_among_the_lines() {
    let scratch = Scratch::new();
    let log = std::fs::File::create(scratch.path("log")).unwrap();
    let mut command = scratch.command("a gone b");
    crate::support::run(command.stdout(log.try_clone().unwrap()).stderr(log)).exits(1);
    let log = std::fs::read_to_string(scratch.path("log")).unwrap();
    let starts: Vec<_> = log.lines().map(|line| &line[..12]).collect();
    assert_eq!(starts, [&A[..12], "k12sum: gone", &B[..12]]);
}

#[test]
fn a_line_does_not_wait_for_a_slow_input() {
    let scratch = Scratch::new();
    let mut child = scratch.command("b -").spawn().unwrap();
    let mut first = [0; 68];
    child.stdout.as_mut().unwrap().read_exact(&mut first).unwrap();
    assert_eq!(first, format!("{B}  b\n").as_bytes());
    child.stdin.take().unwrap().write_all(&pattern(17)).unwrap();
    Ran::from(child.wait_with_output().unwrap()).succeeds().prints(format!("{A}  -\n"));
}

//! `--check`: verdicts, counts, and which lines the options allow.

use std::io::{Read, Write};

use crate::support::{A, B, Ran, Scratch, pattern, thinned};

#[test]
fn whatever_is_written_verifies_under_the_same_options() {
    let scratch = Scratch::new();
    scratch.write("key", "secret");
    for function in [
        "",
        "-a kt256 --custom x",
        "-a m14 --custom-file key",
        "-a turboshake128 --domain 0b",
        "-a turboshake256 -l 3",
        "--key-file key --custom x",
        "--seek 7",
        "-a sha3-224",
        "-a shake256 -l 2000 --seek 1",
        "--key-file key --seek 5000",
        "--key-file key -a kt256 -l 5000",
    ] {
        for layout in thinned(["", "-b", "--tag", "-z", "-z --tag -r"], 4) {
            let options = format!("{function} {layout}");
            let verdicts = |text: &str| {
                if layout.contains("-z") { text.replace('\n', "\0") } else { text.into() }
            };
            let list = scratch.write("c", "1").run(&format!("{options} a c")).succeeds().stdout;
            scratch.check(&options, &list).succeeds().prints(verdicts("a: OK\nc: OK\n"));
            let changed = scratch.write("c", "2").check(&options, &list);
            changed.exits(1).prints(verdicts("a: OK\nc: FAILED\n"));
        }
    }
}

#[test]
fn every_byte_of_a_digest_counts() {
    let scratch = Scratch::new();
    let good = scratch.run("-l 2500 a").stdout;
    for digit in [0, 63, 2047, 2048, 4999] {
        let mut bad = good.clone();
        bad[digit] = if bad[digit] == b'0' { b'1' } else { b'0' };
        scratch.check("", bad).exits(1).prints("a: FAILED\n");
    }
}

#[test]
fn each_kind_of_failure_is_counted_apart() {
    let scratch = Scratch::new();
    let faults = format!("{B}  a\n{A}  gone\ntitle\nMD5 (a) = {A}\n");
    let verdicts = "a: FAILED\ngone: FAILED open or read\n";
    let once = scratch.check("", format!("{faults}{B}  b\n"));
    once.exits(1).prints(format!("{verdicts}b: OK\n")).says("k12sum: gone: ").says(
        "k12sum: WARNING: 1 line is improperly formatted\n\
         k12sum: WARNING: 1 line was refused\n\
         k12sum: WARNING: 1 listed file could not be read\n\
         k12sum: WARNING: 1 computed checksum did NOT match\n",
    );
    scratch.check("", faults.repeat(3)).exits(1).prints(verdicts.repeat(3)).says(
        "k12sum: WARNING: 3 lines are improperly formatted\n\
         k12sum: WARNING: 3 lines were refused\n\
         k12sum: WARNING: 3 listed files could not be read\n\
         k12sum: WARNING: 3 computed checksums did NOT match\n",
    );
    for fault in faults.lines() {
        scratch.check("", format!("{B}  b\n{fault}\n{B}  b\n")).exits(1);
        scratch.check("", fault).exits(1);
    }
}

#[test]
fn quiet_and_status_print_less() {
    let scratch = Scratch::new();
    let (good, bad) = (format!("{A}  a\n"), format!("{A}  a\n{A}  b\ntitle\n"));
    scratch.check("--quiet", &good).succeeds().prints("");
    scratch.check("--quiet", &bad).exits(1).prints("b: FAILED\n").says("did NOT match");
    scratch.check("--status", &good).succeeds().prints("");
    scratch.check("--status", &bad).exits(1).prints("").says_only("");
}

#[test]
fn a_list_that_verifies_nothing_fails() {
    let scratch = Scratch::new();
    for list in ["", "\n\n", "# only a comment\n", "\u{FEFF}", "a title\n"] {
        scratch.check("", list).exits(1).prints("").says("k12sum: SUMS: no checksum lines found");
    }
    let missing = scratch.check("--ignore-missing", format!("{A}  gone\n"));
    missing.exits(1).prints("").says("k12sum: SUMS: no file was verified");
    for list in [format!("{B}  a"), format!("{A}  gone"), format!("MD5 (a) = {A}")] {
        scratch.check("", list).exits(1).never_says("no checksum lines");
    }
}

#[test]
fn ignore_missing_passes_over_nothing_else() {
    let scratch = Scratch::new();
    let list = format!("{A}  gone\n{A}  a\n{A}  no/folder\n");
    scratch.check("--ignore-missing", &list).succeeds().prints("a: OK\n");
    let folder = scratch.write("d/x", "").check("--ignore-missing", format!("{list}{A}  d\n"));
    folder.exits(1).prints("a: OK\nd: FAILED open or read\n").says("k12sum: d: Is a directory\n");
}

#[test]
fn one_bad_list_does_not_stop_the_others() {
    let scratch = Scratch::new();
    scratch.write("good", format!("{A}  a\n")).write("d/x", "");
    scratch.run("-c good good").succeeds().prints("a: OK\na: OK\n");
    let missing = if cfg!(unix) { "gone: No such file" } else { "gone: " };
    for (bad, cause) in [("gone", missing), ("b", "b: no checksum"), ("d", "d: Is a directory")] {
        let ran = scratch.run(&format!("-c good {bad} good")).exits(1).prints("a: OK\na: OK\n");
        assert_eq!(ran.says(&format!("k12sum: {cause}")).stderr.lines().count(), 1);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_list_that_breaks_off_fails_though_its_lines_matched() {
    use std::os::fd::OwnedFd;
    use std::os::unix::net::UnixStream;

    // A socket that is closed with bytes unread gives its peer an error in place of the end.
    let (mut ours, mut theirs) = UnixStream::pair().unwrap();
    ours.write_all(format!("{A}  a\n").as_bytes()).unwrap();
    theirs.write_all(b"unread").unwrap();
    drop(ours);
    let ran = crate::support::run(Scratch::new().command("-c").stdin(OwnedFd::from(theirs)));
    ran.exits(1).prints("a: OK\n").says_only("k12sum: -: Connection reset by peer\n");
}

#[test]
fn standard_input_is_the_list_or_a_listed_file_but_not_both() {
    let scratch = Scratch::new();
    scratch.pipe("-c", format!("{A}  a\n")).succeeds().prints("a: OK\n");
    let listed = scratch.write("SUMS", format!("{A}  -\n")).pipe("-c SUMS", pattern(17));
    listed.succeeds().prints("-: OK\n");
    let both = scratch.pipe("-c -", format!("{B}  -\n{A}  gone\n{A}  a\n")).exits(1);
    let both = both.prints("-: FAILED open or read\ngone: FAILED open or read\na: OK\n");
    assert_eq!(both.stderr.matches("standard input is already the list").count(), 1);
}

#[test]
fn a_slow_list_is_checked_as_it_comes() {
    let scratch = Scratch::new();
    let mut child = scratch.command("-c").spawn().unwrap();
    // The reads part a CRLF, and then a line.
    for piece in
        [format!("{A}  a\r"), format!("\n{A}  a\n{}", &A[..9]), format!("{}  a\n", &A[9..])]
    {
        child.stdin.as_mut().unwrap().write_all(piece.as_bytes()).unwrap();
        let mut verdict = [0; 6];
        child.stdout.as_mut().unwrap().read_exact(&mut verdict).unwrap();
        assert_eq!(&verdict, b"a: OK\n");
    }
    child.stdin.take().unwrap().write_all(b"title").unwrap();
    Ran::from(child.wait_with_output().unwrap()).exits(1).says("-:4: malformed");
}

#[test]
fn each_line_goes_by_its_own_tag() {
    let scratch = Scratch::new();
    let mut list = String::new();
    for algorithm in ["m14", "sha3-512", "turboshake128", "kt128", "shake256"] {
        list += &scratch.run(&format!("--tag -a {algorithm} a")).text();
        list += &format!("{B}  b\n");
    }
    scratch.check("", list.repeat(20)).succeeds().prints("a: OK\nb: OK\n".repeat(100));
}

#[test]
fn a_short_digest_needs_its_length_named() {
    let scratch = Scratch::new();
    for list in [format!("{}  a\n", &A[..30]), format!("KT128 (a) = {}\n", &A[..30])] {
        scratch.check("", &list).exits(1).prints("").says("SUMS:1: ").says("-l 15 accepts it");
        scratch.check("-l 15", &list).succeeds().prints("a: OK\n");
        scratch.check("-l 14", &list).exits(1).prints("");
    }
    scratch.check("", format!("{}  a\n", &A[..32])).succeeds().prints("a: OK\n");
}

#[test]
fn an_untagged_digest_takes_the_chosen_algorithm_and_its_own_length() {
    let scratch = Scratch::new();
    let list = scratch.run("-a m14 -l 20 a").stdout;
    scratch.check("-a m14", &list).succeeds().prints("a: OK\n");
    scratch.check("-a m14 -l 20", &list).succeeds().prints("a: OK\n");
    scratch.check("", &list).exits(1).prints("a: FAILED\n");
    let other_length = scratch.check("-a m14 -l 32", &list).exits(1).prints("");
    other_length.says("SUMS:1: the digest has 20 bytes, but -l asks for 32");
}

#[test]
fn a_tag_that_contradicts_the_options_is_refused() {
    let scratch = Scratch::new();
    scratch.write("key", "secret");
    for (written, checked, cause) in [
        ("", "-a kt256", "the tag KT128 contradicts -a"),
        ("--key-file key", "--key-file key -a kt256", "the tag HopMAC128 contradicts -a"),
        ("", "--key-file key", "KT128 takes no key"),
        ("--key-file key", "", "HopMAC128 needs a key: give --key-file"),
        ("--key-file key -a kt256", "-a kt256", "HopMAC256 needs a key"),
        ("-a turboshake128", "--custom x", "TurboSHAKE128 takes no customization string"),
        ("-a sha3-256", "--key-file key", "SHA3-256 takes no key"),
        ("-a shake128", "--custom x", "SHAKE128 takes no customization string"),
        ("-a sha3-256", "--seek 1", "SHA3-256 takes no --seek"),
        ("", "--domain 0b", "KT128 takes no --domain"),
    ] {
        let list = scratch.run(&format!("--tag {written} a")).stdout;
        scratch.check(checked, list).exits(1).prints("").says(&format!("SUMS:1: {cause}"));
    }
}

#[test]
fn a_sha3_digest_must_be_whole() {
    let scratch = Scratch::new();
    let digest = scratch.run("-a sha3-512 --no-names a").text();
    let cause = "SUMS:1: a SHA3-512 digest has 64 bytes, not 32";
    scratch.check("", format!("SHA3-512 (a) = {}", &digest[..64])).exits(1).prints("").says(cause);
    scratch.check("-a sha3-512", format!("{}  a", &digest[..64])).exits(1).prints("").says(cause);
}

#[test]
fn only_the_right_key_verifies() {
    let scratch = Scratch::new();
    scratch.write("key", "secret").write("other", "secret\n");
    let list = scratch.run("--key-file key -a kt256 --tag a").stdout;
    scratch.check("--key-file key", &list).succeeds().prints("a: OK\n");
    scratch.check("--key-file other", &list).exits(1).prints("a: FAILED\n");
    scratch.check("--key-file key", format!("{A}  a\n")).exits(1).prints("a: FAILED\n");
}

#[test]
fn another_tools_tag_is_named() {
    let scratch = Scratch::new();
    for tag in ["SHA256", "BLAKE2b-256", "SHA512/256", "MD5", "ED2K"] {
        for line in ["TAG (a) = HEX", "TAG(a)= HEX", "TAG (a) = bm90IGhleA=="] {
            let list = line.replace("TAG", tag).replace("HEX", A);
            scratch.check("", list).exits(1).prints("").says("SUMS:1: ").says(tag);
        }
    }
}

//! SHA-3 lists, exchanged with the programs that write them.

use crate::support::{Scratch, pattern};

/// One for each way that a file is read, and a name that could be misread.
const NAMES: &str = "a b mid large 'x) = y 1'";
const ALL_OK: &str = "a: OK\nb: OK\nmid: OK\nlarge: OK\nx) = y 1: OK\n";
const SIZES: [u32; 4] = [224, 256, 384, 512];

fn files() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("mid", pattern(200_000)).write("large", pattern(3 << 20)).write("x) = y 1", "");
    scratch
}

/// The command's list passes under these options, and fails once a file has changed.
#[track_caller]
fn assert_is_read(scratch: &Scratch, command: &str, options: &str) {
    let list = scratch.shell(&format!("{command} {NAMES}")).succeeds().stdout;
    scratch.check(options, &list).succeeds().prints(ALL_OK);
    let changed = scratch.write("b", "!").check(&format!("{options} --quiet"), &list);
    changed.exits(1).prints("b: FAILED\n");
    scratch.write("b", "");
}

#[track_caller]
fn assert_same_output(scratch: &Scratch, command: &str, options: &str) {
    let theirs = scratch.shell(&format!("{command} {NAMES}")).succeeds().stdout;
    scratch.shell(&format!("k12sum {options} {NAMES}")).succeeds().prints(theirs);
}

#[test]
#[ignore = "needs openssl"]
fn openssl() {
    let scratch = files();
    let shakes = ["shake128", "shake256"].map(|name| (name.into(), "-xoflen 200"));
    for (name, length) in SIZES.map(|size| (format!("sha3-{size}"), "")).into_iter().chain(shakes) {
        let command = format!("openssl dgst -{name} {length}");
        assert_is_read(&scratch, &command, "");
        assert_is_read(&scratch, &format!("{command} -c"), "");
        assert_is_read(&scratch, &format!("{command} -r"), &format!("-a {name}"));
    }
    assert_is_read(&scratch, "openssl dgst -shake128 -xoflen 16", "");
    assert_same_output(&scratch, "openssl dgst -sha3-256 -r", "-a sha3-256 -b");
}

#[test]
#[ignore = "needs rhash"]
fn rhash() {
    let scratch = files();
    for size in SIZES {
        let (command, option) = (format!("rhash --sha3-{size}"), format!("-a sha3-{size}"));
        assert_is_read(&scratch, &command, &option);
        assert_is_read(&scratch, &format!("{command} --sfv"), &option);
        assert_is_read(&scratch, &format!("{command} --bsd"), "");
        assert_same_output(&scratch, &command, &option);
        assert_same_output(&scratch, &format!("{command} --bsd"), &format!("{option} --tag"));
    }
    let several = scratch.shell("rhash --bsd --sha3-224 --sha3-512 a | k12sum -c");
    several.succeeds().prints("a: OK\na: OK\n");
    scratch.shell("rhash --sha3-384 a | k12sum -c").exits(1).says("try -a sha3-384");
    scratch.shell("rhash --sha3-256 --base64 a | k12sum -c").exits(1).says("base64");
}

#[test]
#[ignore = "needs Perl's sha3sum"]
fn sha3sum() {
    let scratch = files();
    let shakes = [(128_000, "-a shake128 -l 168".into()), (256_000, "-a shake256 -l 136".into())];
    for (number, options) in
        SIZES.map(|size| (size, format!("-a sha3-{size}"))).into_iter().chain(shakes)
    {
        let command = format!("sha3sum -a {number}");
        assert_is_read(&scratch, &format!("{command} -b"), &options);
        assert_is_read(&scratch, &format!("{command} --tag"), "");
        assert_same_output(&scratch, &command, &options);
        assert_same_output(&scratch, &format!("{command} --tag"), &format!("{options} --tag"));
    }
    let escaped = scratch.write("x\\\ny", "").shell("sha3sum --tag x?*y | k12sum -c");
    escaped.succeeds().prints("\\x\\\\\\ny: OK\n");
    scratch.shell("sha3sum -U a | k12sum -c -a sha3-224").exits(1).says("a mode of sha3sum");
}

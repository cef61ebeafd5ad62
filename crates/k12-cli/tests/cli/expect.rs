//! `--expect` with no index.

use crate::support::{A, B, Scratch, thinned};

#[test]
fn a_file_is_checked_against_one_digest() {
    let scratch = Scratch::new();
    let expect = |arguments: &str| scratch.run(&format!("--expect {A} {arguments}"));
    expect("a").succeeds().prints("a: OK\n");
    expect("b").exits(1).prints("b: FAILED\n");
    expect("gone").exits(1).prints("gone: FAILED open or read\n").says("k12sum: gone: ");
    scratch.pipe(&format!("--expect {}", B.to_uppercase()), "").succeeds().prints("-: OK\n");
    scratch.pipe(&format!("--expect {B}"), "x").exits(1).prints("-: FAILED\n");

    expect("a --quiet").succeeds().prints("");
    expect("b --status").exits(1).prints("").says_only("");
    expect("b --json").exits(1).prints("{\"name\":\"b\",\"status\":\"failed\"}\n");
    scratch.write("d/a", "other");
    expect("-z -C d a").exits(1).prints("a: FAILED\0");
}

#[test]
fn the_digest_may_be_of_any_function_and_length() {
    let scratch = Scratch::new();
    let all = ["-a kt256", "-a sha3-256", "--key-file a", "--custom x", "--seek 9", "-a shake128"];
    for options in thinned(all, 3) {
        let digest = scratch.run(&format!("{options} --no-names a")).succeeds().text();
        scratch.run(&format!("{options} --expect {digest} a")).succeeds().prints("a: OK\n");
        scratch.run(&format!("{options} --expect {digest} b")).exits(1).prints("b: FAILED\n");
        scratch.run(&format!("--expect {digest} a")).exits(1).prints("a: FAILED\n").says("-a");
    }
    scratch.run(&format!("--expect {} a", &A[..32])).succeeds();
    scratch.run(&format!("--expect {}0 a", &A[..63])).exits(1);
}

#[test]
fn a_forgotten_algorithm_is_named() {
    let scratch = Scratch::new();
    let digest = scratch.run("-a sha3-256 --no-names a").text();
    scratch.run(&format!("--expect {digest} a")).exits(1).says("try -a sha3-256");
}

#[test]
fn misuse_is_explained() {
    let scratch = Scratch::new();
    for (arguments, cause) in [
        ("a b", "one file"),
        ("-l 16 a", "the length that -l names"),
        ("-a sha3-512 a", "has 64 bytes, not 32"),
        ("--range 0-8191 a", "--verify"),
        ("--pass a", "--verify"),
        ("-r .", "cannot be used with"),
        ("-c a", "cannot be used with"),
        ("--index a", "cannot be used with"),
        ("--ignore-missing gone", "cannot be used with"),
        ("--files-from b", "cannot be used with"),
        ("--update list .", "cannot be used with"),
    ] {
        scratch.run(&format!("--expect {A} {arguments}")).exits(2).prints("").says(cause);
    }
    scratch.run(&format!("--expect {} a", &A[..30])).exits(2).says("under 16 bytes");
}

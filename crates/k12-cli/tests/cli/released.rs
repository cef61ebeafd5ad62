//! The `k12sum` of commit 902e3bf wrote the lists in released/, so never write them anew. Each
//! still checks, still notices a change, and is still what the same command writes.

use crate::support::{Scratch, pattern};

macro_rules! list {
    ($name:literal) => {
        include_bytes!(concat!("released/", $name, ".k12"))
    };
}

/// A list, the options that wrote it, and those of them that checking it needs.
type Released = (&'static [u8], &'static str, &'static str);

#[test]
fn each_algorithm_and_layout() {
    let lists: [Released; _] = [
        (list!("plain"), "", ""),
        (list!("binary"), "-b", ""),
        (list!("tagged"), "--tag", ""),
        (list!("zero"), "-z", "-z"),
        (list!("short"), "-l 8", "-l 8"),
        (list!("long"), "-l 200", ""),
        (list!("kt256"), "-a kt256", "-a kt256"),
        (list!("m14"), "-a m14 --tag", ""),
        (list!("turboshake128"), "-a turboshake128 --domain 0b", "-a turboshake128 --domain 0b"),
        (list!("turboshake256"), "-a turboshake256 --tag", ""),
        (list!("custom"), "--custom label", "--custom label"),
        (list!("hopmac128"), "--key-file key", "--key-file key"),
        (list!("hopmac256"), "-a kt256 --key-file key --tag", "--key-file key"),
    ];
    let scratch = Scratch::new();
    scratch.write("key", pattern(32)).write("d/e/caf\u{E9}", pattern(100_000));
    for (list, writing, checking) in lists {
        let results = |last: &str| {
            let lines = format!("a: OK\nb: OK\nd/e/caf\u{E9}: OK\nd/two words: {last}\n");
            if checking == "-z" { lines.replace('\n', "\0") } else { lines }
        };
        scratch.write("d/two words", pattern(8192));
        scratch.check(checking, list).succeeds().prints(results("OK"));
        scratch.run(&format!("{writing} -r a b d")).succeeds().prints(list);

        scratch.write("d/two words", pattern(8193));
        scratch.check(checking, list).exits(1).prints(results("FAILED"));
    }
}

/// Other systems refuse some of these names.
#[test]
#[cfg(target_os = "linux")]
fn awkward_names() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let names: [&[u8]; _] = [
        b" lead",
        b"trail ",
        b"*star",
        b"#hash",
        b";semi",
        b"back\\slash",
        b"line\nfeed",
        b"return\r",
        b"tab\t",
        b"esc\x1B[2K",
        b"latin\xE9",
        b"cafe\xCC\x81",
        b"x) = y",
    ];
    let names = names.map(OsStr::from_bytes);
    let lists: [Released; _] = [
        (list!("names-plain"), "", ""),
        (list!("names-tagged"), "--tag", ""),
        (list!("names-zero"), "-z", "-z"),
    ];
    let scratch = Scratch::new();
    for (list, writing, checking) in lists {
        for (name, len) in names.iter().zip(1..) {
            scratch.write(name, pattern(len));
        }
        let results = scratch.check(checking, list).succeeds().text();
        assert_eq!(results.matches(": OK").count(), names.len(), "{results}");
        crate::support::run(scratch.command(writing).args(names)).succeeds().prints(list);

        for name in names {
            scratch.write(name, "changed");
        }
        let results = scratch.check(checking, list).exits(1).text();
        assert_eq!(results.matches(": FAILED").count(), names.len(), "{results}");
    }
}

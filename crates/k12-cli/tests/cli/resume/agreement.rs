//! Whether the options of a resumed run are those that wrote its list.

use super::append;
use crate::support::{A, B, Scratch, line};

#[test]
fn a_list_of_another_function_is_not_added_to() {
    let scratch = Scratch::new();
    scratch.write("key", "secret").write("other", "secret too");
    for (written, resumed, cause) in [
        ("--key-file key", "", "none of the 2 listed files that were tried matches"),
        ("--key-file key", "--key-file other --tag", "none of the"),
        ("--key-file key --tag", "--key-file other --tag", "none of the"),
        ("--key-file key --tag", "", "HopMAC128 lines, and new ones would be KT128"),
        ("-a sha3-256", "", "none of the"),
        ("-a sha3-256 --json", "--json", "SHA3-256 lines"),
        ("-a kt256", "", "none of the"),
        ("--custom x --tag", "--tag", "none of the"),
        ("", "--seek 1", "none of the"),
        ("-a turboshake128", "-a turboshake128 --domain 0b", "none of the"),
    ] {
        let list = scratch.run(&format!("{written} a b")).succeeds().stdout;
        append(scratch.write("sums", &list), &format!("{resumed} key"), "sums")
            .exits(1)
            .says(cause);
        assert_eq!(scratch.read("sums"), list);
        append(&scratch, &format!("{written} key"), "sums").succeeds();
        let added = scratch.run(&format!("{written} key")).stdout;
        assert_eq!(scratch.read("sums"), [list, added].concat());
    }
}

#[test]
fn one_file_that_still_matches_confirms_the_options() {
    let scratch = Scratch::new();
    let changed: String = (0..40).map(|name| line(b"old", &format!("d/{name}"))).collect();
    (0..40).for_each(|name| _ = scratch.write(format!("d/{name}"), ""));
    append(scratch.write("sums", format!("{changed}{A}  a\n")), "b", "sums").succeeds();

    let unsure = append(scratch.write("sums", format!("{A}  gone\n")), "b", "sums").exits(0);
    unsure.says("none of its files is here, so the options cannot be confirmed");
    let longer = append(scratch.write("sums", format!("{A}{A}  gone\n")), "b", "sums").exits(1);
    longer.says("digests of 64 bytes, and new ones get 32");
}

#[test]
fn lengths_that_no_one_check_would_take_are_not_mixed() {
    let scratch = Scratch::new();
    for (written, resumed) in [("-l 8", ""), ("", "-l 8"), ("--tag -l 8", "--tag")] {
        let list = scratch.run(&format!("{written} a")).stdout;
        append(scratch.write("sums", &list), &format!("{resumed} b"), "sums").exits(1).says("-l");
        assert_eq!(scratch.read("sums"), list);
    }
    scratch
        .write("sums", line(b"", "b"))
        .run("-l 64 a --skip-listed sums")
        .exits(0)
        .says("32 bytes");
}

#[test]
fn lengths_that_one_check_takes_are_mixed() {
    let scratch = Scratch::new();
    for (written, resumed) in [("--tag -l 16", "--tag"), ("--tag", "--tag -l 16")] {
        let list = scratch.run(&format!("{written} a")).stdout;
        append(scratch.write("sums", list), &format!("{resumed} b"), "sums").succeeds();
        scratch.run("-c sums --quiet").succeeds();
    }
    // Without tags, the other length may be a slip.
    let ran = append(scratch.write("sums", format!("{A}  a\n")), "-l 16 b", "sums").exits(0);
    ran.says("digests of 32 bytes, and new ones get 16");
    assert_eq!(scratch.read("sums"), format!("{A}  a\n{}  b\n", &B[..32]).as_bytes());
}

#[test]
fn a_tag_confirms_all_but_a_key_and_a_customization_string() {
    let scratch = Scratch::new();
    let resume =
        |options: &str| append(&scratch, &format!("--tag {options} b"), "sums").exits(0).stderr;
    for (options, is_hidden) in [("", false), ("--key-file a", true), ("--custom x", true)] {
        scratch.write("sums", "");
        assert_eq!(resume(options), "", "an empty list has no options");
        scratch.write(
            "sums",
            scratch.run(&format!("--tag {options} b")).text().replace("(b)", "(gone)"),
        );
        assert_eq!(resume(options).contains("the options cannot be confirmed"), is_hidden);
    }
}

#[test]
fn only_regular_files_are_tried() {
    let scratch = Scratch::new();
    scratch.write("-", "no line means this file").write("sums", format!("{A}  -\n"));
    let ran = scratch.pipe("- --skip-listed sums", "piped");
    ran.succeeds().prints(line(b"piped", "-"));
}

#[test]
fn the_files_that_are_tried_are_spread_over_a_long_list() {
    let scratch = Scratch::new();
    let changed = |count: usize| format!("{B}  a\n").repeat(count);
    for (count, tried) in [(128, 128), (129, 65), (1000, 125)] {
        let ran = append(scratch.write("sums", changed(count)), "b", "sums");
        ran.exits(1).says(&format!("none of the {tried} listed files"));
    }
    append(scratch.write("sums", changed(1000) + &format!("{A}  a\n")), "b", "sums").succeeds();
}

/// A gigabyte takes too long under an emulator.
#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn trying_stops_after_a_gigabyte() {
    let scratch = Scratch::new();
    scratch.shell("truncate -s 256M big").succeeds();
    let ran = append(scratch.write("sums", format!("{A}  big\n").repeat(6)), "b", "sums");
    ran.exits(1).says("none of the 4 listed files");
}

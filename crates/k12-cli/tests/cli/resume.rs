//! `--skip-listed`.

use std::fs::File;

use crate::lists::utf16;
use crate::support::{A, B, Ran, Scratch, line, run, thinned};

/// `k12sum ARGUMENTS --skip-listed LIST >> LIST`
fn append(scratch: &Scratch, arguments: &str, list: &str) -> Ran {
    let file = File::options().append(true).create(true).open(scratch.path(list)).unwrap();
    run(scratch.command(&format!("{arguments} --skip-listed {list}")).stdout(file))
}

#[test]
fn a_list_that_is_cut_at_any_byte_is_completed() {
    let scratch = Scratch::new();
    // A cut can turn the second name into the first.
    scratch.write("d/x", "1").write("d/xé", "2");
    for options in ["", "--tag --key-file a", "-z -b", "--json -z"] {
        let arguments = format!("{options} -l 16 -r d");
        let whole = scratch.run(&arguments).succeeds().stdout;
        for len in thinned((0..=whole.len()).rev(), 23) {
            append(scratch.write("sums", &whole[..len]), &arguments, "sums").exits(0);
            assert_eq!(scratch.read("sums"), whole, "{options}, {len}");
        }
    }
}

#[test]
fn new_files_are_added_and_listed_ones_are_not_read() {
    let scratch = Scratch::new();
    append(&scratch, "-r .", "sums").exits(0).says("skipped: the output file");
    scratch.write("a", "changed").write("d/new", "1");
    append(&scratch, "-r a b d", "sums").succeeds();
    let expected = format!("{A}  ./a\n{B}  ./b\n{}", line(b"1", "d/new"));
    assert_eq!(scratch.read("sums"), expected.as_bytes());
    scratch.pipe("--files-from - --skip-listed sums", "a\nd//new\n").succeeds().prints("");
    scratch
        .run("-C d new ../a --skip-listed sums")
        .succeeds()
        .prints(line(b"1", "new") + &line(b"changed", "../a"));
}

#[test]
fn the_removed_line_is_shown_and_a_comment_is_kept() {
    let scratch = Scratch::new();
    let ran = append(scratch.write("sums", format!("{B}  b\n{B}  a\0\0\0")), "a b", "sums");
    ran.exits(0).says(&format!("sums: the last line is cut short, so it is removed: {B}  a\n"));
    assert_eq!(scratch.read("sums"), format!("{B}  b\n{A}  a\n").as_bytes());

    append(scratch.write("sums", "# title"), "a", "sums").succeeds();
    assert_eq!(scratch.read("sums"), format!("# title\n{A}  a\n").as_bytes());
}

#[test]
fn a_list_that_is_not_the_output_is_left_as_it_is() {
    let (scratch, list) = (Scratch::new(), format!("{B}  b\n{A}  a"));
    let ran = scratch.write("sums", &list).run("a b --skip-listed sums").exits(0);
    // Under `tee -a`, this ends the line that was cut.
    ran.prints(format!("\n{A}  a\n")).says("does not count");
    assert_eq!(scratch.read("sums"), list.as_bytes());
}

#[test]
fn a_file_that_cannot_be_added_to_is_never_touched() {
    let (scratch, list) = (Scratch::new(), format!("{A}  a\n{A}  c\n"));
    for (options, contents, cause) in [
        ("", list.replace('\n', "\0").into_bytes(), "needs -z"),
        ("-z", list.clone().into(), "leave out -z"),
        ("", "my only notes".into(), "no checksum lines"),
        ("", "my notes\nmore".into(), "no checksum lines"),
        ("", utf16(&format!("\u{FEFF}{list}"), u16::to_le_bytes), "UTF-16"),
        ("", format!("-----BEGIN PGP SIGNED MESSAGE-----\n\n{list}").into(), "signed"),
    ] {
        append(scratch.write("sums", &contents), &format!("{options} b"), "sums")
            .exits(1)
            .says(cause);
        assert_eq!(scratch.read("sums"), contents);
    }
    scratch.run("a --skip-listed gone").exits(1).prints("").says("k12sum: gone: ");
}

#[test]
fn a_doubtful_list_gets_a_warning() {
    let scratch = Scratch::new();
    scratch.write("sums", format!("{A}  a\n{}  b\n", &B[1..]));
    let ran = scratch.run("a b --skip-listed sums").exits(0).prints(format!("{B}  b\n"));
    ran.says("sums:2: malformed line").never_says("bytes");
    scratch.run("-a kt256 a --skip-listed sums").says("digests of 32 bytes, and new ones get 64");
}

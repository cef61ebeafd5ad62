//! Lists as people and other programs save them.

use crate::support::{A, B, Scratch, pattern, run};

const BOTH_OK: &str = "a: OK\nb: OK\n";
const MIB: usize = 1 << 20;

pub(crate) fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn line_ends_and_encodings_make_no_difference() {
    let scratch = Scratch::new();
    scratch.write("é😀", "");
    for clean in [format!("{A}  a\n{B}  é😀\n"), format!("KT128 (a) = {A}\nKT128 (é😀) = {B}\n")]
    {
        let windows = format!("\u{FEFF}{}", clean.replace('\n', "\r\n"));
        for list in [
            clean.replace('\n', "\r\n").into(),
            clean.replace('\n', "\r").into(),
            clean.replace('\n', "\r\r\n").into(),
            clean.trim_end().into(),
            format!("\u{FEFF}{clean}").into(),
            clean.replace('\n', "\n\u{FEFF}").into(),
            utf16(&windows, u16::to_le_bytes),
            utf16(&windows, u16::to_be_bytes),
        ] {
            scratch.check("", &list).succeeds().prints("a: OK\né😀: OK\n");
            scratch.pipe("-c", &list).succeeds().prints("a: OK\né😀: OK\n");
        }
    }
    let long = format!("\u{FEFF}{}", format!("{B}  é😀\r\n").repeat(3000));
    scratch.check("", utf16(&long, u16::to_le_bytes)).succeeds().prints("é😀: OK\n".repeat(3000));
}

#[test]
fn spelling_and_spacing_make_no_difference() {
    let scratch = Scratch::new();
    let upper = A.to_uppercase();
    for first in [
        format!("{upper}  a"),
        format!("{A} *a"),
        format!("0x{A}  a"),
        format!("{A} a"),
        format!("{A}\ta"),
        format!(" \t {A}  a"),
        format!("\\{A}  a"),
        format!("\n  \t\n# comment\n  # {B}  a\n{A}  a\n"),
        format!("; made by a Windows tool\n  ;{B}  a\n{A}  a"),
        format!("  kt128 (a) = {upper} \t"),
        format!("KT128(a)= {A}"),
    ] {
        scratch.check("", format!("{first}\n{B}  b\n")).succeeds().prints(BOTH_OK);
    }
}

#[test]
fn a_shake_tag_may_state_the_length_in_bits() {
    let scratch = Scratch::new();
    for name in ["SHAKE128", "SHAKE256"] {
        let digest = scratch.run(&format!("-a {name} -l 40 --no-names a")).text();
        scratch.check("", format!("{name}-320 (a) = {digest}")).succeeds().prints("a: OK\n");
        let cut = scratch.check("", format!("{name}-320 (a) = {}", &digest[..64])).exits(1);
        cut.prints("").says(&format!("the {name}-320 digest has 256 bits"));
    }
}

#[test]
fn awkward_names_round_trip() {
    let mut names = vec!["two  spaces", "x) = y", "(x", " leading", "#x", "-x", "KT128 (a) = 00"];
    if cfg!(unix) {
        names.extend(["*x", "*", " ", " *x", "\tx", "x ", "x\ny", "x\r", "\\", "\\n", "\u{FFFD}"]);
    }
    let mut names: Vec<std::ffi::OsString> = names.into_iter().map(Into::into).collect();
    #[cfg(target_os = "linux")]
    names.push(std::os::unix::ffi::OsStringExt::from_vec(b"\xFF\xFEx".into()));
    names.push("a".into());

    let scratch = Scratch::new();
    for (index, name) in names.iter().enumerate() {
        scratch.write(name, pattern(index));
    }
    for layout in ["", "-b", "--tag", "-z", "-z --tag"] {
        let list = run(scratch.command(layout).arg("--").args(&names)).succeeds().stdout;
        let verdicts = scratch.check(layout, list).succeeds().text();
        assert_eq!(verdicts.matches(": OK").count(), names.len(), "{layout}");
    }
    #[cfg(unix)]
    scratch.check("", format!("\\{B}  x\\ny\n")).prints("\\x\\ny: FAILED\n");
}

#[test]
fn a_malformed_line_is_named_and_the_rest_is_checked() {
    let scratch = Scratch::new();
    for (line, cause) in [
        ("Checksums for release 1".into(), "expected 'HEX  NAME' or 'TAG (NAME) = HEX'"),
        (format!("{}  a", &A[1..]), "an odd count of hex digits (63)"),
        (format!("KT128 (a) = {A}0"), "an odd count of hex digits (65)"),
        (format!("{A}x  a"), "the digest has 'x', which is not a hex digit"),
        (format!("{A}\u{a0}name"), "the digest has U+00A0, which may be invisible"),
        (format!("(a) = {A}"), "expected"),
        (format!("KT128 (a = {A}"), "expected"),
        (format!("KT128 (a) {A}"), "expected"),
        (format!("KT128 (a) = {A}x"), "the KT128 digest is not in hex"),
        ("KT128 (a) = ".into(), "the KT128 digest is not in hex"),
        ("a/dfoiORmNtHcuNkePjhmw83EgX2qak6Jz9R3zcSKIgA  a".into(), "the digest is in base64"),
        ("a_dfoiORmNtHcuNkePjhmw  a".into(), "the digest is in base64"),
        ("KT128 (a) = a/dfoiORmNtHcuNkePjhmw==".into(), "the KT128 digest is in base64"),
        (format!("G{}  a", &A[1..]), "the digest has 'G'"),
        (r#"{"name":"a"}"#.into(), "expected one JSON object"),
        (A.into(), "the digest has no file name"),
        (format!("{A}  "), "the digest has no file name"),
        (format!("KT128 () = {A}"), "the digest has no file name"),
        (format!("\\{A}  a\\t"), "in an escaped name"),
        (format!("\\{A}  a\\"), "in an escaped name"),
        (format!("{A}  a\0b"), "a NUL byte"),
    ] {
        for end in ["\n", "\r\n"] {
            let ran = scratch
                .check("", ["#", &format!("{A}  a"), "", &line, &format!("{B}  b")].join(end));
            ran.exits(1).prints(BOTH_OK).says(&format!("k12sum: SUMS:4: malformed line: {cause}"));
        }
    }
}

#[test]
fn a_list_in_a_form_that_cannot_be_told_names_the_cause() {
    let scratch = Scratch::new();
    let list = format!("{A}  a\n");
    scratch.check("", list.replace('\n', "\0")).exits(1).prints("").says("needs -z");
    scratch.check("", list.replace('\n', "\0").repeat(20_000)).exits(1).says("needs -z");
    scratch.check("", utf16(&list, u16::to_le_bytes)).exits(1).prints("").says("byte-order mark");
    scratch.check("-z", format!("\\{A}  a\0")).exits(1).says("malformed");
}

#[test]
fn a_line_may_have_one_mebibyte_and_no_more() {
    let scratch = Scratch::new();
    let longest = scratch.run(&format!("-l {} ./a", (MIB - 5) / 2)).text();
    assert_eq!(longest.len(), MIB);
    scratch.check("", format!(" {longest}")).succeeds().prints("./a: OK\n");
    let ran = scratch.check("", format!("{A}  a\n  {longest}{B}  b\n")).exits(1).prints("a: OK\n");
    ran.says_only("k12sum: SUMS:2: not a checksum list: the line is over 1 MiB\n");
}

#[test]
fn a_binary_file_with_short_lines_is_refused_at_once() {
    let scratch = Scratch::new();
    let ran = scratch.check("", b"\x7FELF\0\n".repeat(100_000)).exits(1);
    assert!(ran.says("SUMS:8: not a checksum list: the file is binary").stderr.len() < 1000);

    // Damage inside a list, or a long preamble, does not hide the lines after it.
    let damaged = format!("{A}  a\n{}{B}  b\n", "\0\n".repeat(20));
    scratch.check("", damaged).exits(1).prints(BOTH_OK);
    scratch.check("", format!("{}{A}  a\n", "title\n".repeat(20))).exits(1).prints("a: OK\n");
}

#[cfg(unix)]
#[test]
fn an_endless_line_is_refused() {
    Scratch::new().run("-c /dev/zero").exits(1).says("/dev/zero:1: not a checksum list");
}

#[test]
fn a_lone_digest_stands_for_the_file_that_its_list_is_named_after() {
    let scratch = Scratch::new();
    scratch.write("d/f.iso", pattern(17)).write("copy/f.iso", "other");
    for list in [A.into(), format!("{A}\r\n"), format!("\u{FEFF}# f\n{} \n\n", A.to_uppercase())] {
        scratch.write("d/f.iso.k12", list).run("-c d/f.iso.k12").succeeds().prints("d/f.iso: OK\n");
    }
    scratch.run("-c d/f.iso.k12 -C copy").exits(1).prints("f.iso: FAILED\n");
    scratch.write("b.k12", A).run("-c b.k12").exits(1).prints("b: FAILED\n");

    let no_name = ":1: malformed line: the digest has no file name";
    scratch.write("gone.k12", A).run("-c --ignore-missing gone.k12").exits(1).says(no_name);
    scratch.check("", A).exits(1).prints("").says(no_name);
    scratch.pipe("-c", A).exits(1).prints("").says(no_name);
    scratch.write("a.k12", format!("{A}\n{A}\n")).run("-c a.k12").exits(1).prints("").says(no_name);
    let more = scratch.write("a.k12", format!("{A}\n{B}  b\n")).run("-c a.k12");
    more.exits(1).prints("b: OK\n").says(no_name);
}

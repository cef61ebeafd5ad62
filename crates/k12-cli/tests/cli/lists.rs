//! Lists as people and other programs save them.

use crate::support::{A, B, Scratch, pattern, run};

const BOTH_OK: &str = "a: OK\nb: OK\n";
const MIB: usize = 1 << 20;

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

fn signed(text: &str) -> String {
    format!(
        "-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA512\n\n{text}\
         -----BEGIN PGP SIGNATURE-----\nComment: x\n\niHUEARYKAB0WIQ+/\n=Ab3d\n\
         -----END PGP SIGNATURE-----\n"
    )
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
        format!("{A} a"),
        format!("{A}\ta"),
        format!(" \t {A}  a"),
        format!("\\{A}  a"),
        format!("\n  \t\n# comment\n  # {B}  a\n{A}  a\n"),
        format!("  kt128 (a) = {upper} \t"),
        format!("KT128(a)= {A}"),
    ] {
        scratch.check("", format!("{first}\n{B}  b\n")).succeeds().prints(BOTH_OK);
    }
}

#[test]
fn signed_lines_are_checked_with_a_notice() {
    let scratch = Scratch::new();
    let list = signed(&format!("# release\n{A}  a\n\n- {B}  b\n"));
    let notice = "k12sum: SUMS: the PGP signature is not checked: use gpg --verify\n";
    for list in [list.clone(), list.replace('\n', "\r\n"), format!("\n# above\n{list}\n# below\n")]
    {
        scratch.check("", list).exits(0).prints(BOTH_OK).says_only(notice);
    }
    scratch.check("", list.repeat(2)).exits(0).prints(BOTH_OK.repeat(2));
    scratch.check("", signed(&format!("{B}  a\n"))).exits(1).prints("a: FAILED\n");
    scratch.check("", signed("")).exits(1).says("no checksum lines");
}

#[test]
fn a_line_outside_the_signed_text_fails() {
    let scratch = Scratch::new();
    let (list, extra) = (signed(&format!("{A}  a\n")), format!("{B}  b\n"));
    for (before, line) in [("Hash:", 2), ("Comment:", 6), ("=Ab3d", 9)] {
        let ran = scratch.check("", list.replace(before, &format!("{extra}{before}")));
        let cause = format!("SUMS:{line}: malformed line: it is outside the signed text");
        ran.exits(1).prints("a: OK\n").says(&cause);
    }
    scratch.check("", format!("{list}{extra}")).exits(1).prints("a: OK\n").says("SUMS:11: ");
    scratch.check("", format!("{extra}{list}")).exits(1).says("above are outside the signed text");
    for end in ["\n\n", "-----BEGIN PGP SIGNATURE", "-----END"] {
        scratch.check("", &list[..list.find(end).unwrap()]).exits(1).says("cut short");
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
        (format!("{A}x  a"), "expected"),
        (format!("(a) = {A}"), "expected"),
        (format!("KT128 (a = {A}"), "expected"),
        (format!("KT128 (a) {A}"), "expected"),
        (format!("KT128 (a) = {A}x"), "the KT128 digest is not in hex"),
        ("KT128 (a) = ".into(), "the KT128 digest is not in hex"),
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

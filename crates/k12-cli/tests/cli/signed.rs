//! Clear-signed lists. `tools/gpg.rs` compares us with the real program.

use crate::lists::utf16;
use crate::support::{A, B, Scratch};

const SIGNATURE: &str = "iHUEARYKAB0WIQ+/\n";

fn signed(text: &str) -> String {
    format!(
        "-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA512\n\n{text}\
         -----BEGIN PGP SIGNATURE-----\nComment: x\n\n{SIGNATURE}=Ab3d\n\
         -----END PGP SIGNATURE-----\n"
    )
}

#[test]
fn signed_lines_are_checked_with_a_notice() {
    let scratch = Scratch::new();
    let list = signed(&format!("\u{FEFF}# release\n{A}  a\n\n- {B}  b\n"));
    let notice = "k12sum: SUMS: the PGP signature is not checked: use gpg --verify\n";
    for list in [
        list.clone().into_bytes(),
        list.replace('\n', "\r\n").into(),
        list.replace('\n', " \t\r\r\n").into(),
        list.replace("a\n\n- ", "a\r").into(),
        format!("\n# above\n{list}\n# below\n").into(),
        utf16(&format!("\u{FEFF}{list}"), u16::to_le_bytes),
    ] {
        scratch.check("", list).exits(0).prints("a: OK\nb: OK\n").says_only(notice);
    }
    scratch.check("", signed(&format!("{B}  a\n"))).exits(1).prints("a: FAILED\n");
    scratch.check("", signed("")).exits(1).says("no checksum lines");
}

#[test]
fn a_line_outside_the_signed_text_is_not_checked_and_fails() {
    let scratch = Scratch::new();
    let (list, extra) = (signed(&format!("{A}  a\n")), format!("{B}  b\n"));
    for (before, line) in
        [("-----BEGIN PGP SIGNED", 1), ("Hash:", 2), ("Comment:", 6), ("=Ab3d", 9)]
    {
        let ran = scratch.check("", list.replace(before, &format!("{extra}{before}")));
        let cause = format!("SUMS:{line}: malformed line: it is outside the signed text");
        ran.exits(1).prints("a: OK\n").says(&cause);
    }
    scratch.check("", format!("{list}{extra}")).exits(1).prints("a: OK\n").says("SUMS:11: ");
    let far_above = format!("{}{list}", extra.repeat(2000));
    scratch.check("", far_above).exits(1).prints("a: OK\n");
    // A pipe cannot be searched ahead.
    for above in [&extra, "{\"name\":\"gone\",\"error\":\"gone\"}\n"] {
        let ran = scratch.pipe("-c", format!("{above}{list}"));
        ran.exits(1).says("above are outside the signed text");
    }

    let early_end = signed(&format!("{A}  a\n-----BEGIN PGP MESSAGE-----\n{extra}"));
    scratch.check("", early_end).exits(1).prints("a: OK\n");
}

#[test]
fn a_list_holds_one_signed_message_whose_armor_gpg_sees() {
    let scratch = Scratch::new();
    let (list, other) = (signed(&format!("{A}  a\n")), signed(&format!("{B}  b\n")));
    scratch.check("", format!("{list}{other}")).exits(1).prints("a: OK\n").says("only one");
    for before in [" ", "\t", "\u{FEFF}", "\r", "#\r", "\x0C"] {
        let other = other.replace("-----BEGIN", &format!("{before}-----BEGIN"));
        scratch.check("", format!("{list}{other}")).exits(1).prints("a: OK\n");
        scratch.check("", format!("{other}{list}")).exits(1).prints("").says("first column");
    }
    scratch.check("", list.replace('\n', "\r")).exits(1).prints("").says("lone CR");
}

#[test]
fn armor_that_only_gpg_would_see_fails() {
    let scratch = Scratch::new();
    let list = signed(&format!("{A}  a\n"));
    scratch.check("-z", format!("{B}  b\0#\n{list}")).exits(1).says("hides PGP armor");
    for padding in ["\n", " \n"] {
        let mut bytes = utf16(&format!("\u{FEFF}{B}  b\n#"), u16::to_le_bytes);
        bytes.extend(format!(" {padding}{list}").bytes());
        scratch.check("", bytes).exits(1).says("hides PGP armor");
    }
}

#[cfg(unix)]
#[test]
fn a_name_with_armor_is_escaped_so_that_it_spoils_no_list() {
    for options in ["-z", "-z --binary", "-z --tag"] {
        let scratch = Scratch::new();
        scratch
            .write("d/a\n-----BEGIN PGP", "a")
            .write("d/m\n-----BEGIN PGP SIGNATURE-----\\", "m");
        let list = scratch.run(&format!("-r d {options}")).succeeds().text();
        assert!(list.contains("d/a\n-----BEGIN PGP") && list.contains("\0\\"), "{list:?}");
        assert!(list.contains(r"d/m\n-----BEGIN PGP SIGNATURE-----\\"), "{list:?}");
        let checked = scratch.check("-z", list).succeeds().text();
        assert_eq!(checked.matches(": OK").count(), 2);
    }
}

#[test]
fn what_the_signature_does_not_cover_cannot_hide_a_file() {
    let scratch = Scratch::new();
    for blanks in [" ", "\t", " \t \r"] {
        let list = signed(&format!("{A}  a\n{A}  b{blanks}\n"));
        scratch.check("--ignore-missing", list).exits(1).prints("a: OK\nb: FAILED\n");
    }
    for padding in [" ", "\r"] {
        let list = signed(&format!("{A}  a\n{A}  b{}x\n", padding.repeat(20_000)));
        scratch.check("--ignore-missing", list).exits(1).says("too long for gpg");
    }
    let padded = |len| signed(&format!("{:len$}\n", format!("{A}  a")));
    scratch.check("", padded(19_994)).exits(0).prints("a: OK\n");
    scratch.check("", padded(19_995)).exits(1).says("too long for gpg");
    // Before a lone CR, the blank is signed, and is a part of the name.
    scratch.check("", signed(&format!("{A}  a \r{B}  b\n"))).exits(1).says("lone CR");
}

#[test]
fn text_that_is_not_dash_escaped_is_read_as_it_is() {
    let scratch = Scratch::new();
    let verbatim =
        |text| signed(text).replace("SHA512\n", "SHA512\nNotDashEscaped: You need GnuPG\n");
    let (escaped, with_blanks) = (format!("- {A}  a\n"), format!("{A}  a\r{B}  c \n"));
    scratch.check("", verbatim(&escaped)).exits(1).prints("").says("malformed line");
    // Windows drops a blank at the end of a name.
    if cfg!(unix) {
        scratch.write("c ", scratch.read("b")).check("", verbatim(&with_blanks)).exits(0);
    }
}

#[test]
fn a_signature_that_is_cut_short_or_empty_fails() {
    let scratch = Scratch::new();
    let list = signed(&format!("{A}  a\n"));
    for end in ["\n\n", "-----BEGIN PGP SIGNATURE", "-----END"] {
        scratch.check("", &list[..list.find(end).unwrap()]).exits(1).says("cut short");
    }
    let all = format!("Comment: x\n\n{SIGNATURE}=Ab3d\n");
    for rest in ["", "\n", "Comment: x\n\n", "\n=Ab3d\n"] {
        scratch.check("", list.replace(&all, rest)).exits(1).says("signature is empty");
    }
}

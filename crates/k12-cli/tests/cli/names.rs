//! Listed names: how they are found on the disk, and how they are shown.

#[cfg(target_os = "linux")]
use crate::support::line;
use crate::support::{A, B, Scratch, pattern};

#[test]
fn an_absent_name_is_looked_for_in_its_other_spellings() {
    let (composed, decomposed) = ("\u{E9}", "e\u{301}");
    let deep = "folder/".repeat(if cfg!(unix) { 50 } else { 5 }) + "f";
    for (listed, on_disk) in [
        (r"d\f".into(), "d/f".into()),
        (r".\d\f".into(), "d/f".into()),
        (deep.replace('/', r"\"), deep),
        (composed.into(), decomposed.into()),
        (decomposed.into(), composed.into()),
        (format!(r"{composed}\{composed}"), format!("{decomposed}/{composed}")),
    ] {
        let scratch = Scratch::new();
        let list = format!("{A}  a\n{B}  b\n{A}  {listed}\n");
        scratch.write(&on_disk, pattern(17)).check("--audit . --quiet", &list).succeeds();
        scratch.run("-r . --skip-listed SUMS --exclude SUMS").succeeds().prints("");
        let changed = scratch.write(&on_disk, "").check("--ignore-missing", &list);
        assert!(changed.exits(1).text().ends_with(": FAILED\n"), "{listed}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_exact_name_wins() {
    for (exact, other, shown) in [(r"d\f", "d/f", r"\d\\f"), ("\u{E9}", "e\u{301}", "\u{E9}")] {
        let scratch = Scratch::new();
        scratch.write(exact, "changed").write(other, "");
        scratch.check("", format!("{B}  {exact}\n")).exits(1).prints(format!("{shown}: FAILED\n"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_does_not_stand_in_for_another_that_is_listed_beside_it() {
    for (kept, deleted) in [("\u{E9}", "e\u{301}"), ("e\u{301}", "\u{E9}"), ("x/f", r"x\f")] {
        let scratch = Scratch::new();
        scratch.write(format!("d/{kept}"), "");
        for [first, second] in [[kept, deleted], [deleted, kept]] {
            let list = format!("{B}  d/{first}\n{B}  d/{second}\n");
            for options in ["", "--audit d"] {
                let ran = scratch.check(options, &list).exits(1).says("No such file");
                assert_eq!(ran.text().matches(": OK").count(), 1);
                assert!(ran.text().contains(&format!("d/{kept}: OK")));
            }
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn two_lists_may_spell_one_file_differently() {
    let scratch = Scratch::new();
    scratch.write("d/\u{e9}", "").write("here", line(b"", "d/\u{e9}"));
    scratch.write("mac", line(b"", "d/e\u{301}")).write("windows", line(b"", "d\\\u{e9}"));
    for lists in ["here mac windows", "windows mac here"] {
        scratch.run(&format!("-c {lists} --audit d --quiet")).succeeds();
    }
    scratch.write("both", line(b"", "d/e\u{301}") + &line(b"", "d/\u{e9}"));
    scratch.run("-c windows both --audit d --quiet").exits(1).says("1 missing");
}

#[test]
fn ignore_missing_speaks_of_a_file_that_may_be_there() {
    let scratch = Scratch::new();
    let mut doubts = vec![(&b" b"[..], "starts with a blank")];
    // Windows refuses a name that is not UTF-8, and drops the blanks from the end of a name.
    if cfg!(target_os = "linux") {
        doubts.extend([(&b"caf\xE9"[..], "not UTF-8"), (b"b ", "ends in a blank")]);
    }
    for (name, doubt) in doubts {
        let list = [format!("{A}  a\n{B}  ").as_bytes(), name].concat();
        scratch.check("--ignore-missing", &list).exits(0).prints("a: OK\n").says(doubt);
        scratch.check("", &list).exits(1).says(doubt);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn no_name_draws_on_the_terminal() {
    let scratch = Scratch::new();
    for (name, shown) in [
        ("\x1B[2K\x1B[Ggood: OK\x1B[8m", r"\\u{1b}[2K\u{1b}[Ggood: OK\u{1b}[8m"),
        ("\x08\t\x7F\u{9B}", r"\\u{8}\t\u{7f}\u{9b}"),
        ("\u{202E}\u{2067}\u{61C}\u{2028}", r"\\u{202e}\u{2067}\u{61c}\u{2028}"),
        ("👩\u{200D}🔬 \"é'", "👩\u{200D}🔬 \"é'"),
    ] {
        let list = format!("{A}  {name}\n");
        let missing = scratch.check("", &list).prints(format!("{shown}: FAILED open or read\n"));
        assert!(!missing.stderr.contains(name));
        scratch.write(name, "").check("", &list).prints(format!("{shown}: FAILED\n"));
        // A list keeps its bytes.
        crate::support::run(scratch.command("").arg(name)).prints(format!("{B}  {name}\n"));
    }
    let raw = scratch.check("", [A.as_bytes(), b"  \x9B\xE9"].concat());
    raw.prints(b"\\\\x9b\xE9: FAILED open or read\n");
    for argument in ["--\u{202E}\x08", "-a\u{202E}\x08", "--audit=\u{202E}\x08"] {
        scratch.run(&format!("-c SUMS {argument}")).never_says("\u{202E}").never_says("\x08");
    }
}

#[cfg(unix)]
#[test]
fn a_missing_name_is_quoted_so_that_the_cause_shows() {
    let scratch = Scratch::new();
    let cases: [(&[u8], _, _); 7] = [
        (b"a ", "'a '", " (the name ends in a blank)"),
        (b"a\t", r"'a\t'", " (the name ends in a blank)"),
        ("a\u{A0}".as_bytes(), r"'a\u{a0}'", " (the name ends in a blank)"),
        (b" a", "' a'", " (the name starts with a blank)"),
        (br"d\a", r"'d\a'", " (the name holds backslashes, but / parts folders here)"),
        ("\x1B[2J\u{200B}".as_bytes(), r"'\u{1b}[2J\u{200b}'", ""),
        (b"a b", "a b", ""),
    ];
    for (name, shown, hint) in cases {
        let ran = scratch.check("", [A.as_bytes(), b"  ", name, b"\n"].concat()).exits(1);
        ran.says(&format!("k12sum: {shown}: No such file or directory{hint}\n"));
    }
    scratch.check("", [A.as_bytes(), b"  caf\xE9"].concat()).exits(1).says(r"'caf\xe9'");
    let folder = scratch.write("d /x", "").check("", format!("{A}  d \n"));
    folder.says("k12sum: 'd ': Is a directory\n");
}

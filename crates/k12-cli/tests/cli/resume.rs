//! `--skip-listed`.

mod agreement;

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
fn a_stump_is_completed_wherever_its_file_now_comes() {
    let scratch = Scratch::new();
    scratch.write("d/early", "1").write("d/late", "2").write("names", "d/early\nd/late\n");
    for arguments in ["-r d", "--files-from names"] {
        for len in [20, 70] {
            let ran =
                append(scratch.write("sums", &line(b"2", "d/late")[..len]), arguments, "sums");
            ran.exits(0).says("sums: the last line is cut short, so it is completed");
            let expected = line(b"2", "d/late") + &line(b"1", "d/early");
            assert_eq!(scratch.read("sums"), expected.as_bytes());
        }
    }
}

#[test]
fn a_comment_that_lacks_its_line_end_is_kept() {
    let scratch = Scratch::new();
    append(scratch.write("sums", "# title"), "a", "sums").succeeds();
    assert_eq!(scratch.read("sums"), format!("# title\n{A}  a\n").as_bytes());
}

#[test]
fn a_title_above_lines_that_end_with_nul_costs_only_the_first_of_them() {
    let (scratch, list) = (Scratch::new(), format!("# title\n{A}  a\0{B}  b\0"));
    append(scratch.write("sums", &list), "-z a b", "sums").exits(0).says("sums:1: malformed line");
    assert_eq!(scratch.read("sums"), format!("{list}{A}  a\0").as_bytes());
}

#[test]
fn a_whole_line_that_lacks_only_its_end_keeps_its_digest() {
    for options in ["", "--tag", "--json", "-z"] {
        let scratch = Scratch::new();
        let arguments = format!("{options} -r d");
        let list = scratch.write("d/a", "a").write("d/c", "c").run(&arguments).stdout;
        scratch.write("sums", &list[..list.len() - 1]).write("d/c", "rot").write("d/cc", "new");
        append(&scratch, &arguments, "sums").exits(0);
        assert!(scratch.read("sums").starts_with(&list), "{options}");
        let ending = if options == "-z" { "-z" } else { "" };
        let audit = scratch.run(&format!("{ending} -c sums --audit d --quiet")).exits(1);
        assert_eq!(audit.text().trim_end_matches(['\n', '\0']), "d/c: FAILED");
    }
}

#[test]
fn a_line_that_may_be_whole_or_cut_short_is_left_to_the_user() {
    let scratch = Scratch::new();
    scratch.write("x.tar", "other, or damaged").write("x.tar.gz", "1");
    let stump = line(b"1", "x.tar").replace('\n', "");
    for arguments in ["x.tar.gz", "x.tar x.tar.gz"] {
        let ran = append(scratch.write("sums", &stump), arguments, "sums").exits(1);
        ran.says("may be whole or the start of the line for x.tar.gz").says(&stump);
        assert_eq!(scratch.read("sums"), stump.as_bytes());
    }
}

#[test]
fn one_line_with_the_other_ending_is_not_taken_for_a_stump() {
    let scratch = Scratch::new();
    for options in ["a", "a b", "--tag a", "--json a"] {
        let list = scratch.run(options).stdout;
        for resume in ["-z b", "-z a b"] {
            append(scratch.write("sums", &list), resume, "sums").exits(1).says("leave out -z");
            assert_eq!(scratch.read("sums"), list);
        }
        scratch.run("-z b --skip-listed sums").exits(1).says("leave out -z").prints("");
    }
    let joined = format!("{A}  a\0{A}  x\n{B}  y\n{B}  z\0");
    append(scratch.write("sums", &joined), "-z b", "sums").exits(1).says("leave out -z");
}

#[test]
#[cfg(unix)]
fn a_last_line_may_name_a_changed_file_with_a_newline() {
    let (scratch, list) = (Scratch::new(), format!("{A}  a\0{A}  x\ny"));
    append(scratch.write("x\ny", "changed").write("sums", &list), "-z -r .", "sums").exits(0);
    assert!(scratch.read("sums").starts_with(format!("{list}\0").as_bytes()));
}

#[test]
#[cfg(unix)]
fn a_line_whose_name_holds_armor_is_completed_and_then_skipped() {
    let scratch = Scratch::new();
    scratch.write("d/a", "a").write("d/m\n-----BEGIN PGP SIGNATURE-----", "m");
    let whole = scratch.run("-z -r d").succeeds().stdout;
    for cut in [0, 1, 20, 60] {
        append(scratch.write("sums", &whole[..whole.len() - cut]), "-z -r d", "sums").exits(0);
        assert_eq!(scratch.read("sums"), whole, "{cut}");
    }
}

#[test]
#[cfg(unix)]
fn a_gone_name_with_only_a_newline_or_only_a_digest_is_not_taken_for_many_lines() {
    let scratch = Scratch::new();
    let list = format!("{A}  a\0{A}  x\ny\0{A}  {B}\0");
    append(scratch.write("sums", &list), "-z a b", "sums").succeeds();
    assert_eq!(scratch.read("sums"), format!("{list}{B}  b\0").as_bytes());
}

#[test]
#[cfg(unix)]
fn a_list_on_standard_input_may_be_the_output() {
    let scratch = Scratch::new();
    scratch.shell("k12sum a >s; k12sum -a sha3-256 a b --skip-listed - <s >>s").exits(1);
    scratch.shell("k12sum a b --skip-listed - <s >>s").succeeds();
    assert_eq!(scratch.read("s"), format!("{A}  a\n{B}  b\n").as_bytes());
}

#[test]
#[cfg(unix)]
fn no_message_spoils_a_list_that_is_refused() {
    let scratch = Scratch::new();
    let whole = format!("{A}  a\n");
    for (options, list) in [
        ("", format!("{whole}{A}  g").into_bytes()),
        ("", br#"{"a":1}"#.into()),
        ("-z", whole.clone().into()),
        ("", [0xFE, 0xFF].into_iter().chain(whole.bytes().flat_map(|byte| [0, byte])).collect()),
    ] {
        scratch
            .write("s", &list)
            .shell(&format!("k12sum {options} b --skip-listed s >>s 2>&1"))
            .exits(1);
        assert_eq!(scratch.read("s"), list);
    }
    scratch.write("s", whole).shell("k12sum --key-file no b --skip-listed s >>s 2>&1").exits(1);
    scratch.run("-c s").succeeds().prints("a: OK\n");
}

#[test]
fn runs_at_the_same_time_take_turns() {
    let scratch = Scratch::new();
    let count = if cfg!(windows) { 100 } else { 3000 };
    (0..count).for_each(|name| _ = scratch.write(format!("d/{name}"), ""));
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| append(&scratch, "-r d --skip-listed ./sums", "sums").exits(0));
        }
    });
    assert!(scratch.read("sums") == scratch.run("-r d").stdout, "lines were lost or repeated");
}

#[cfg(unix)]
#[test]
fn lines_go_to_the_end_however_the_list_was_opened() {
    let scratch = Scratch::new();
    scratch
        .write("sums", format!("{A}  a\n"))
        .shell("k12sum a b --skip-listed sums 1<>sums")
        .succeeds();
    assert_eq!(scratch.read("sums"), format!("{A}  a\n{B}  b\n").as_bytes());
}

#[cfg(unix)]
#[test]
fn messages_that_go_to_the_list_are_comments() {
    for options in ["", "-z"] {
        let scratch = Scratch::new();
        let list =
            scratch.write("d/a", "a").write("d/b", "b").run(&format!("{options} -r d")).stdout;
        scratch.write("s", &list[..list.len() - 2]).shell("ln -s a d/l").succeeds();
        let resume = format!("k12sum {options} -r d --skip-listed s >>s 2>&1");
        scratch.shell(&format!("ulimit -f 100; {resume} && {resume}")).succeeds();
        let resumed = scratch.read("s");
        assert!(resumed.starts_with(&list), "{}", resumed.escape_ascii());
        let comments =
            String::from_utf8(resumed).unwrap().matches("# k12sum: d/l: skipped").count();
        assert_eq!(comments, 2);
        scratch.run(&format!("{options} -c s --audit d --quiet")).succeeds();
    }
}

#[cfg(unix)]
#[test]
fn a_usage_error_leaves_a_new_list_fit_for_the_mended_command() {
    let scratch = Scratch::new();
    for options in
        ["-z", "-bz", "--zero", "--ze", "-z --json", "-z --js", "-b --num-threads 1 --custom z"]
    {
        let resume = format!("k12sum {options} a --skip-listed s");
        scratch.write("s", "").shell(&format!("{resume} --bogus >>s 2>&1")).exits(2);
        scratch.shell(&format!("{resume} >>s")).succeeds();
    }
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
fn a_list_that_is_only_read_may_be_signed_or_damaged() {
    let (scratch, list) = (Scratch::new(), format!("{A}  a\n"));
    let resume = |list: String| scratch.write("sums", list).run("a b --skip-listed sums");
    let signed = format!("-----BEGIN PGP SIGNED MESSAGE-----\n\n{list}");
    resume(signed).exits(0).prints(format!("{B}  b\n"));
    resume(format!("\0\0\n{list}")).exits(0).prints(format!("{B}  b\n")).says("sums:1: malformed");
    resume(format!("{list}{}", &B[..9])).exits(0).says("does not count");
    resume(format!("{A}  a")).exits(0).says("does not count");
    resume("my only notes".into()).exits(1).says("no checksum lines");
}

#[test]
fn a_record_of_an_error_needs_only_its_line_end() {
    let scratch = Scratch::new();
    let [first, error, last] =
        ["a", "gone", "b"].map(|name| scratch.run(&format!("--json {name}")).text());
    let resume = |list: &str| append(scratch.write("sums", list), "--json a b", "sums");
    resume(&format!("{first}{}", error.trim_end())).succeeds();
    assert_eq!(scratch.read("sums"), format!("{first}{error}{last}").as_bytes());
    resume(&format!("{error}{first}{}", &last[..20])).exits(0).says("it is completed");
    assert_eq!(scratch.read("sums"), format!("{error}{first}{last}").as_bytes());
    // Alone, it could be anybody's JSON.
    resume(error.trim_end()).exits(1).says("no checksum lines");
}

#[test]
#[cfg(unix)]
fn a_stump_is_not_completed_by_what_a_walk_would_skip_or_cannot_read_twice() {
    let scratch = Scratch::new();
    scratch.write("d/x2", "1").shell("ln -s x2 d/x").succeeds();
    let whole = line(b"1", "d/x2");
    append(scratch.write("sums", whole.trim_end_matches("2\n")), "-r d", "sums").exits(0);
    assert_eq!(scratch.read("sums"), whole.as_bytes());

    let resume = "printf piped | k12sum - a --skip-listed sums >>sums";
    scratch.write("sums", &A[..20]).shell(resume).exits(0);
    assert_eq!(scratch.read("sums"), format!("{A}  a\n{}", line(b"piped", "-")).as_bytes());
}

#[test]
#[cfg(unix)]
fn without_a_walk_a_link_leads_to_its_folder() {
    let scratch = Scratch::new();
    scratch.write("o/x", "x").write("sums", line(b"x", "d/l/x"));
    let ran = scratch.shell("mkdir d; ln -s ../o d/l; k12sum d o/x --skip-listed sums");
    ran.exits(1).prints("").says("k12sum: d: ");
}

#[test]
fn a_file_that_cannot_be_added_to_is_never_touched() {
    let (scratch, list) = (Scratch::new(), format!("{A}  a\n{A}  c\n"));
    for (options, contents, cause) in [
        ("", list.replace('\n', "\0").into_bytes(), "needs -z"),
        ("-z", list.clone().into(), "leave out -z"),
        ("-z", format!("{B}  b\0{list}").into(), "leave out -z"),
        ("-z", format!("{list}{B}  b\0").into(), "leave out -z"),
        ("", format!("{list}{B}  b\0").into(), "needs -z"),
        ("", format!("{B}  b\0{list}{list}").into(), "needs -z"),
        ("", format!("{list}{B}  b\0\0\0").into(), "zero bytes"),
        ("", format!("{list}{}", &A[..20]).into(), "not the start of a line"),
        ("", format!("{list}{A}  gon").into(), "not the start of a line"),
        ("", r#"{"a":1}"#.into(), "no checksum lines"),
        ("--json", r#"{"name":"me"}"#.into(), "no checksum lines"),
        ("", "password".into(), "no checksum lines"),
        ("", A.into(), "no checksum lines"),
        ("-l 2000000", B[..9].into(), "no checksum lines"),
        ("", vec![0; 4096], "zero bytes"),
        ("", "be quiet\n".into(), "digests of 1 bytes"),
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

#[test]
fn json_lines_can_follow_an_sfv_list() {
    let scratch = Scratch::new();
    let json = scratch.run("--json b").succeeds().text();
    let list = format!("; Generated by RHash v1.4.3\na {A}\n{json}");
    scratch.check("", list).succeeds().prints("a: OK\nb: OK\n");
}

//! `--json`.

use serde_json::{Value, json};

use crate::support::{A, B, Ran, Scratch, line, run};

fn objects(ran: &Ran) -> Vec<Value> {
    let text = str::from_utf8(&ran.stdout).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_input_gets_an_object() {
    let scratch = Scratch::new();
    let ran = scratch.run("--json a gone").exits(1).says("k12sum: gone: ");
    let found = objects(&ran);
    assert_eq!(found[0], json!({"name": "a", "algorithm": "KT128", "digest": A}));
    assert_eq!(found[1], json!({"name": "gone", "error": found[1]["error"].as_str().unwrap()}));
    scratch
        .check("", ran.stdout)
        .exits(0)
        .prints("a: OK\n")
        .says("SUMS:2: the list records an error for gone");

    let long = scratch.run("--json --key-file a -l 100000 b").succeeds();
    assert_eq!(objects(&long)[0]["algorithm"], "HopMAC128");
    scratch.check("--key-file a", long.stdout).succeeds();
}

#[test]
fn a_list_is_checked_with_the_z_that_wrote_it() {
    let scratch = Scratch::new();
    let list = scratch.run("-z --json a b").succeeds().text();
    let starts = ["", "\u{FEFF}", "# k12sum: a message\n"].map(|start| format!("{start}{list}"));
    let ends = ["\n# a comment\r\n", "\0"].map(|end| list.replace('\n', end));
    for list in starts.into_iter().chain(ends) {
        scratch.check("-z", &list).succeeds().prints("a: OK\0b: OK\0");
        scratch.check("-z", list.replace(B, A)).exits(1).prints("a: OK\0b: FAILED\0");
    }
}

#[test]
#[cfg(unix)]
fn only_a_first_record_shows_that_lines_end_with_newlines() {
    let scratch = Scratch::new();
    let record = scratch.write("x\ny", "x").run("--json a").text().replace('\n', "\0");
    let list = record + &scratch.pipe("-z --files-from -", "x\ny").text();
    scratch.check("-z", list).succeeds().prints("a: OK\0x\ny: OK\0");
}

#[test]
fn a_recorded_error_is_no_longer_mentioned_once_the_file_is_listed() {
    let scratch = Scratch::new();
    let first = scratch.run("--json a late").exits(1).stdout;
    let second = scratch.write("late", "").run("--json late").succeeds().stdout;
    scratch.check("--quiet", [first, second].concat()).succeeds();
}

#[test]
fn each_result_gets_an_object() {
    let scratch = Scratch::new();
    scratch.write("d/moved", "1").write("d/new", "2");
    let list =
        format!("{A}  a\n{A}  b\n{B}  d\ntitle\nMD5 (a) = {A}\n{B}  gone\n{}", line(b"1", "old"));
    let mut found = objects(&scratch.check("--json --audit d", &list).exits(1));
    let errors = found.iter_mut().filter_map(|object| object.as_object_mut()?.remove("error"));
    assert_eq!(errors.count(), 4);
    let expected = json!([
        {"name": "a", "status": "ok"},
        {"name": "b", "status": "failed"},
        {"list": "SUMS", "line": 4, "status": "malformed"},
        {"list": "SUMS", "line": 5, "status": "refused"},
        {"name": "d/moved", "status": "moved", "from": "old"},
        {"name": "d/new", "status": "new"},
        {"name": "d", "status": "missing"},
        {"name": "gone", "status": "missing"},
    ]);
    assert_eq!(Value::from(found), expected);
    assert_eq!(objects(&scratch.check("--json", &list).exits(1))[2]["status"], "unreadable");
    assert_eq!(objects(&scratch.run("--json -c gone").exits(1))[0]["status"], "unusable");
    scratch.check("--json --status", list).exits(1).prints("");
}

#[test]
fn names_survive_a_round_trip() {
    let scratch = Scratch::new();
    let mut names = vec!["é😀", " x", "\u{202E}"];
    if cfg!(unix) {
        names.extend(["\"", "\\n", "x\ny\r", "\x1B\x7F\u{9B}", "\u{FFFD}"]);
    }
    for name in names {
        let ran = run(scratch.write(name, "").command("--json").arg(name)).succeeds();
        assert_eq!(objects(&ran), [json!({"name": name, "algorithm": "KT128", "digest": B})]);
        assert!(!ran.text().contains(['\x1B', '\u{9B}', '\u{202E}']));
        let checked = scratch.check("--json", ran.stdout).succeeds();
        assert_eq!(objects(&checked), [json!({"name": name, "status": "ok"})]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_that_is_not_utf8_comes_in_hex_too() {
    let scratch = Scratch::new();
    let name: &std::ffi::OsStr = std::os::unix::ffi::OsStrExt::from_bytes(b"x\xFF");
    let ran = run(scratch.write(name, "").command("--json").arg(name)).succeeds();
    assert_eq!(objects(&ran)[0]["name_hex"], "78ff");
    let checked = scratch.check("--json", ran.stdout).succeeds();
    assert_eq!(
        objects(&checked),
        [json!({"name": "x\u{FFFD}", "name_hex": "78ff", "status": "ok"})]
    );
}

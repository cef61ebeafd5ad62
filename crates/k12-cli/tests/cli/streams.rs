//! Standard streams that are closed, or that are asked to serve twice.

use crate::support::{A, B, Scratch};

#[test]
fn closed_standard_input_is_not_an_empty_one() {
    let scratch = Scratch::new();
    scratch.write("SUMS", format!("{B}  -\n"));
    for arguments in [
        "",
        "-",
        "/dev/stdin",
        "-c",
        "--files-from -",
        "--custom-file /dev/stdin a",
        "-c --status SUMS",
    ] {
        let ran = scratch.shell(&format!("k12sum {arguments} <&-"));
        ran.exits(1).prints("").says("standard input is closed");
    }
    scratch.shell("k12sum a <&-").succeeds().prints(format!("{A}  a\n"));
    for opening in ["</dev/null", "0<>/dev/null", "</dev/null 2>&-"] {
        scratch.shell(&format!("k12sum {opening}")).succeeds().prints(format!("{B}  -\n"));
    }
}

#[test]
fn closed_standard_output_fails_whatever_would_be_written() {
    let scratch = Scratch::new();
    scratch.write("SUMS", format!("{A}  a\n"));
    for arguments in ["a", "a <&-", "--raw a", "-c SUMS", "--help", "--version", "--man"] {
        let ran = scratch.shell(&format!("k12sum {arguments} >&-")).exits(1);
        ran.says_only("k12sum: standard output: write error: Bad file descriptor: it is closed\n");
    }
    scratch.shell("k12sum a <&- >&- 2>&-").exits(1);
    for line in ["k12sum -c --status SUMS >&-", "k12sum a >/dev/null", "k12sum a 1<>/dev/null"] {
        scratch.shell(line).succeeds();
    }
}

#[test]
fn standard_input_serves_one_purpose() {
    let scratch = Scratch::new();
    scratch.write("key", "secret").shell("ln -s /dev/stdin link").succeeds();
    for arguments in [
        "--key-file /dev/stdin",
        "--key-file /dev/fd/0 a -",
        "--key-file link /dev/stdin",
        "--custom-file /dev/stdin",
        "--key-file /dev/stdin -c",
        "--custom-file /dev/stdin -c /dev/stdin",
        "--key-file /dev/stdin --custom-file /dev/stdin a",
        "--key-file /dev/stdin --files-from -",
        "--files-from - -",
        "--skip-listed -",
    ] {
        let ran = scratch.shell(&format!("cat key | k12sum {arguments}"));
        ran.exits(2).prints("").says("standard input cannot be both");
    }
    scratch.shell("k12sum --key-file /dev/stdin < key").exits(2);
    scratch.shell("k12sum --key-file link < key").exits(2);

    let tag = scratch.run("--key-file key a").stdout;
    scratch.shell("cat key | k12sum --key-file /dev/stdin a").succeeds().prints(&tag);
    scratch.shell("cat a | k12sum --key-file key /dev/stdin").succeeds();
    scratch.shell("k12sum --key-file key < key").succeeds();
    scratch.shell("k12sum --custom-file /dev/null < /dev/null").succeeds();
}

#[test]
fn a_listed_name_cannot_read_standard_input_again() {
    let scratch = Scratch::new();
    scratch.write("key", "secret").write("SUMS", scratch.run("--key-file key").stdout);
    let keyed = scratch.shell("cat key | k12sum --key-file /dev/stdin -c SUMS");
    keyed.exits(1).prints("-: FAILED open or read\n").says("standard input is already the key");
    for (list, name) in [("/dev/stdin", "-"), ("-", "/dev/stdin")] {
        let ran = scratch.shell(&format!("echo '{B}  {name}' | k12sum -c {list}"));
        ran.exits(1).says("standard input is already the list");
    }
}

#[test]
fn no_input_is_also_an_output() {
    let scratch = Scratch::new();
    let list = format!("{A}  a\n{B}  gone\n");
    for arguments in [
        "-c s",
        "-c <s",
        "-c s --audit .",
        "--files-from s",
        "--key-file s a",
        "--custom-file s a",
        "--part 1/1 s",
        "--join s",
        "s",
        "<s",
    ] {
        let ran = scratch.write("s", &list).shell(&format!("k12sum {arguments} >>s"));
        ran.exits(1).says("it is the output file");
        assert_eq!(scratch.read("s"), list.as_bytes(), "{arguments}");
    }
    // As with `k12sum * >s`, when `s` is there from the last time.
    scratch.shell("k12sum a s >s").exits(0).says("s: skipped: the output file");
    assert_eq!(scratch.read("s"), format!("{A}  a\n").as_bytes());

    scratch.shell("ulimit -f 100; k12sum -c s >>s 2>&1").exits(1);
    assert_eq!(
        scratch.read("s"),
        format!("{A}  a\n# k12sum: s: it is the output file\n").as_bytes()
    );
    scratch.shell("k12sum -r . 2>log >s && k12sum -c s --audit . --quiet 2>>log").succeeds();
}

#[test]
fn output_that_a_pipe_appends_to_the_list_is_not_read() {
    let scratch = Scratch::new();
    // Each of these lines causes a message, which would be such a line too. `head` ends a runaway.
    let list = crate::support::line(b"", "b") + &"no checksum\n".repeat(5000);
    for arguments in ["-c s", "-c s --audit .", "a --skip-listed s", "--files-from s"] {
        scratch.write("s", &list).shell(&format!("k12sum {arguments} 2>&1 | head -n 50000 >>s"));
        let count = scratch.read("s").iter().filter(|&&byte| byte == b'\n').count();
        assert!((10_000..10_020).contains(&count), "{arguments}: {count} lines");
    }
}

#[test]
fn a_message_in_a_list_ends_as_its_lines_do() {
    for (written, command, end) in [
        ("-z", "-z --skip-listed list --unknown", b'\0'),
        ("-z", "--zero --skip-listed list --unknown", b'\0'),
        ("-z", "-rz --skip-listed list --unknown", b'\0'),
        ("-z", "-c -z list", b'\0'),
        ("-z --json", "-z --json --skip-listed list --unknown", b'\n'),
        ("", "-r zebra --skip-listed list --size", b'\n'),
        ("", "-c list --allow-links", b'\n'),
        ("", "--update list .", b'\n'),
    ] {
        let scratch = Scratch::new();
        let list = scratch.run(&format!("{written} a")).stdout;
        scratch.write("list", &list).shell(&format!("k12sum {command} 2>> list")).says_only("");
        let added = scratch.read("list").split_off(list.len());
        assert!(
            added.starts_with(b"# k12sum: ") && added.ends_with(&[end]),
            "{command}: {added:?}"
        );
    }
}

#[test]
fn messages_do_not_spoil_a_list_however_it_is_named() {
    for command in [
        "k12sum -r d --skip-listed - < list >> list 2>&1",
        "k12sum -c < list 2>> list",
        "echo list | k12sum -c --files-from - 2>> list",
        "echo list | k12sum -c --files-from - --audit d 2>> list",
        "k12sum -r d --skip-listed list --unknown >> list 2>&1",
        "k12sum -r d --skip-listed=list -l 0 >> list 2>&1",
    ] {
        let scratch = Scratch::new();
        scratch.write("d/f", "").shell("k12sum -r d > list && ln -s f d/l").succeeds();
        scratch.shell(command).says_only("");
        assert!(
            String::from_utf8_lossy(&scratch.read("list")).contains("\n# k12sum: "),
            "{command}"
        );
        scratch.run("-c list").succeeds().prints("d/f: OK\n");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_pipe_that_takes_the_output_is_not_read() {
    Scratch::new().run("/dev/stdout").exits(1).says("the output file");
}

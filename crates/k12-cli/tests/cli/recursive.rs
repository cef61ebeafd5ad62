//! `--recursive`.

use std::fs::{self, File};

use crate::support::{A, Scratch, line, run};

#[test]
fn folders_go_depth_first_in_byte_order() {
    let scratch = Scratch::new();
    // Sorting whole paths would put `m.txt` before `m/x`.
    let names = [".hidden", "10", "9", "Z", "m/deep/x", "m/x", "m.txt", "é"];
    let names = names.map(|name| format!("d/{name}"));
    names.iter().rev().for_each(|name| _ = scratch.write(name, name));
    fs::create_dir(scratch.path("d/empty")).unwrap();

    let list: String = names.iter().map(|name| line(name.as_bytes(), name)).collect();
    scratch.run("-r d/").succeeds().prints(&list);
    scratch.run("-r d/empty").succeeds().prints("");
    let mixed = scratch.pipe("--recursive a d - gone", "piped").exits(1).says("k12sum: gone: ");
    mixed.prints(format!("{A}  a\n{list}{}", line(b"piped", "-")));
    scratch.check("--quiet", list).succeeds();
}

#[test]
fn the_output_file_is_skipped() {
    let scratch = Scratch::new();
    for inputs in [".", "./a ./aa.k12 ./b"] {
        let list = File::create(scratch.path("aa.k12")).unwrap();
        let ran = run(scratch.command(&format!("-r {inputs}")).stdout(list));
        ran.exits(0).says("aa.k12: skipped: the output file\n");
        scratch.run("-c aa.k12").succeeds().prints("./a: OK\n./b: OK\n");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn links_and_pipes_are_skipped_unless_named() {
    use std::os::unix::fs::symlink;

    use rustix::fs::{CWD, Mode, mkfifoat};

    let scratch = Scratch::new();
    scratch.write("d/file", "1");
    for (target, link) in [("gone", "d/broken"), ("file", "d/link"), (".", "d/loop")] {
        symlink(target, scratch.path(link)).unwrap();
    }
    mkfifoat(CWD, scratch.path("d/pipe"), Mode::RWXU).unwrap();
    scratch.run("-r d").exits(0).prints(line(b"1", "d/file")).says_only(
        "k12sum: d/broken: skipped: a symbolic link\n\
         k12sum: d/link: skipped: a symbolic link\n\
         k12sum: d/loop: skipped: a symbolic link\n\
         k12sum: d/pipe: skipped: a pipe, socket or device\n",
    );
    let named = scratch.run("-r d/link d/loop").exits(0);
    named.prints(line(b"1", "d/link") + &line(b"1", "d/loop/file"));
}

#[cfg(target_os = "linux")]
#[test]
fn an_unreadable_folder_does_not_stop_the_walk() {
    // Root may read any folder, but none whose path is too long.
    let scratch = Scratch::new();
    let deep = format!("{}/", "x".repeat(200)).repeat(12);
    scratch
        .write(format!("d/{deep}file"), "1")
        .write(format!("e/{deep}file"), "")
        .write("d/z", "2");
    fs::rename(scratch.path("e"), scratch.path(format!("d/{deep}e"))).unwrap();
    let ran = scratch.run("-r d").exits(1).says("File name too long");
    ran.prints(line(b"1", &format!("d/{deep}file")) + &line(b"2", "d/z"));
    let list = line(b"1", &format!("d/{deep}file")) + &line(b"2", "d/z");
    scratch.check("--audit d", list).exits(1).says("File name too long");
}

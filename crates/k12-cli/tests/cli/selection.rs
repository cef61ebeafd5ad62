//! Which files are hashed: `--exclude`, `--files-from` and `-C`.

use std::io::{Read, Write};

use crate::lists::utf16;
use crate::support::{A, B, Ran, Scratch, line, run};

#[test]
fn patterns_lead_from_the_folder_that_is_walked() {
    let scratch = Scratch::new();
    let names = ["#x", "keep.o", "sub/tmp/y", "sub/x.o", "tmp"];
    names.iter().for_each(|name| _ = scratch.write(format!("d/{name}"), ""));
    for (patterns, left) in [
        ("*.o", "#x sub/tmp/y tmp"),
        ("*.o !keep.o", "#x keep.o sub/tmp/y tmp"),
        ("tmp", "#x keep.o sub/x.o"),
        ("tmp/", "#x keep.o sub/x.o tmp"),
        ("/tmp #*", "keep.o sub/tmp/y sub/x.o"),
        ("sub !sub/x.o", "#x keep.o tmp"),
        ("d/sub/tmp ./tmp", "#x keep.o sub/x.o"),
    ] {
        let options: String =
            patterns.split(' ').map(|glob| format!(" --exclude {glob}")).collect();
        let list: String = left.split(' ').map(|name| line(b"", &format!("d/{name}"))).collect();
        scratch.run(&format!("-r d {options}")).succeeds().prints(list);
    }
    scratch.run("-r a --exclude a").succeeds().prints(format!("{A}  a\n"));
}

#[test]
fn a_pattern_matches_what_was_meant_or_gets_a_warning() {
    let scratch = Scratch::new();
    let names = ["cache/x", "x.a", "x.o", "{3F25-4F89}.dat"];
    names.iter().for_each(|name| _ = scratch.write(format!("d/{name}"), ""));
    let without = |left_out: &[&str]| -> String {
        let kept = names.iter().filter(|name| !left_out.contains(name));
        kept.map(|name| line(b"", &format!("d/{name}"))).collect()
    };
    let exclude = |pattern: &str| run(scratch.command("-r d --exclude").arg(pattern));
    for pattern in ["{3F25-4F89}.dat", "{*}.dat", "{3F*", "{3F25-4F89}.{dat,bin}", "[{]*"] {
        exclude(pattern).succeeds().prints(without(&["{3F25-4F89}.dat"]));
    }
    exclude("*.{o,a}").succeeds().prints(without(&["x.a", "x.o"]));
    exclude("[[:digit:]]").exits(0).says("classes such as [:digit:] are not known");
    #[cfg(unix)]
    {
        exclude(r"d\cache").exits(0).says("/ parts folders");
        exclude(r"\{3F25-4F89\}.dat").succeeds().prints(without(&["{3F25-4F89}.dat"]));
        let absolute = scratch.path("d").canonicalize().unwrap().join("cache");
        exclude(absolute.to_str().unwrap()).succeeds().prints(without(&["cache/x"]));
    }

    // The folder and the pattern may start from different places.
    let absolute = scratch.path("d").into_os_string();
    for (folder, pattern) in
        [("d/.".into(), "d/cache"), ("d".into(), "d//cache"), (absolute, "d/cache")]
    {
        let ran = run(scratch.command("--exclude").arg(pattern).arg("-r").arg(folder)).succeeds();
        assert_eq!(ran.text().lines().count(), names.len() - 1, "{}", ran.text());
    }

    scratch.write("d/d/cache/y", "");
    exclude("d/cache").exits(0).prints(without(&["cache/x"])).says("could start at d or at d/d");
    exclude("/d/cache").succeeds().prints(without(&[]));
}

#[test]
fn names_come_from_a_file_however_it_was_saved() {
    let scratch = Scratch::new();
    let list = format!("{A}  a\n{B}  b\n");
    // Wine is slow to open a file.
    let many = if cfg!(windows) { 100 } else { 20_000 };
    let windows = "\u{FEFF}a\r\n\r\nb\r\n";
    for names in
        [b"a\nb\n".into(), b"a\nb".into(), windows.into(), utf16(windows, u16::to_le_bytes)]
    {
        scratch.write("names", &names).run("--files-from names").succeeds().prints(&list);
        scratch.pipe("--files-from -", names).succeeds().prints(&list);
    }
    scratch.pipe("-z --files-from -", "a\0b\0").succeeds().prints(list.replace('\n', "\0"));
    scratch.pipe("a --files-from -", "b").succeeds().prints(&list);
    scratch.pipe("--files-from -", "a\nb\n".repeat(many)).succeeds().prints(list.repeat(many));
    scratch.pipe("--files-from b", "not a name").succeeds().prints("");
    scratch.write("-", "").pipe("--files-from -", "-\n").succeeds().prints(format!("{B}  ./-\n"));
    scratch
        .write("d/x", "")
        .pipe("-r --files-from -", "d")
        .succeeds()
        .prints(format!("{B}  d/x\n"));
    scratch
        .write("SUMS", list)
        .pipe("-c --files-from -", "SUMS")
        .succeeds()
        .prints("a: OK\nb: OK\n");
}

#[test]
fn names_that_cannot_be_used_fail() {
    let scratch = Scratch::new();
    scratch.pipe("--files-from -", "gone\na").exits(1).prints(format!("{A}  a\n")).says("gone: ");
    scratch.run("--files-from gone").exits(1).says("k12sum: gone: ");
    scratch.pipe("--files-from -", "a\0b\0").exits(1).prints("").says("need -z");
    scratch.pipe("-z --files-from -", "a\nb\n").exits(1).prints("").says("must end with NUL");
    scratch
        .write("names", "x".repeat(2 << 20))
        .run("--files-from names")
        .exits(1)
        .says("over 1 MiB");
    scratch.run("-c --files-from b").exits(1).says("no list was named");
}

#[test]
fn names_are_hashed_as_they_come() {
    let scratch = Scratch::new();
    let mut child = scratch.command("--files-from -").spawn().unwrap();
    for piece in ["a\n.", "/a\n"] {
        child.stdin.as_mut().unwrap().write_all(piece.as_bytes()).unwrap();
        let mut digest = [0; 68];
        child.stdout.as_mut().unwrap().read_exact(&mut digest).unwrap();
        assert!(digest.starts_with(A.as_bytes()));
    }
    Ran::from(child.wait_with_output().unwrap()).succeeds().prints("a\n");
}

#[test]
fn only_the_hashed_and_listed_names_are_taken_from_the_directory() {
    let scratch = Scratch::new();
    scratch.write("key", "secret").write("names", "x\n");
    scratch.write("d/x", "1").write("copy/x", "1").write("copy/key", "").write("copy/SUMS", "");
    let list = scratch.run("--key-file key -C d --files-from names").succeeds().stdout;
    scratch.check("--key-file key -C copy", &list).succeeds().prints("x: OK\n");
    scratch.write("copy/x", "2").check("--key-file key -C copy", &list).exits(1);
    scratch.run("-C d -r .").succeeds().prints(line(b"1", "./x"));
    scratch.run("-C gone a").exits(1).prints("").says("k12sum: gone: ");
}

#[test]
fn a_name_that_leads_out_of_the_directory_fails() {
    let scratch = Scratch::new();
    scratch.write("d/x", "1").write("copy/x", "1").write("copy/e/y", "").write("copy2/x", "1");
    let absolute = |name| scratch.path(name).display().to_string();
    let (original, neighbour, gone) = (absolute("d/x"), absolute("copy2/x"), absolute("gone/x"));
    let outside = [&original, &neighbour, &gone, "../d/x", "e/../../d/x", "..\\d\\x"];
    for name in outside {
        for options in ["", "--ignore-missing"] {
            let list = line(b"1", "x") + &line(b"1", name);
            let ran = scratch.check(&format!("-C copy {options}"), list).exits(1);
            ran.prints("x: OK\n").says("SUMS:2: ").says("is outside -C's folder");
        }
    }
    for name in [&absolute("copy/x"), "../copy/x", "e/../x", "./x"] {
        scratch.check("-C copy", line(b"1", name)).succeeds();
    }
    #[cfg(unix)]
    {
        scratch.shell("ln -s copy link").succeeds();
        scratch.check("-C link", line(b"1", &absolute("link/x"))).succeeds();
    }
}

#[test]
#[cfg(unix)]
fn a_pattern_may_start_with_the_shells_name_for_the_current_folder() {
    let scratch = Scratch::new();
    let line = r#"ln -s real link && cd link && k12sum -r d --exclude "$PWD/d/x""#;
    let ran = scratch.write("real/d/f", "").write("real/d/x/g", "").shell(line);
    ran.succeeds().prints(crate::support::line(b"", "d/f"));
}

#[test]
fn an_empty_choice_gets_a_warning() {
    for pattern in ["a{,.bak}", "a{.bak,}", "a{.bak,,.old}"] {
        Scratch::new().run(&format!("-r . --exclude {pattern}")).exits(0).says("an empty choice");
    }
    Scratch::new().run("-r . --exclude [,}]x --exclude {x,y}").succeeds();
}

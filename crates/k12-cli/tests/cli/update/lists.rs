//! The lists that `--update` takes over, and those that it refuses.

use crate::support::{Scratch, line, thinned};

fn with_list_by(options: &str) -> Scratch {
    let scratch = Scratch::archive();
    scratch.write("list", scratch.run(&format!("{options} -r d")).succeeds().stdout);
    scratch
}

#[test]
fn a_list_of_any_form_is_taken_over_and_kept() {
    let forms = [
        ("", ""),
        ("--tag", ""),
        ("--json", ""),
        ("-b", ""),
        ("-z", "-z"),
        ("-l 20", ""),
        ("-l 8", "-l 8"),
        ("-a sha3-256", "-a sha3-256"),
        ("--key-file a --tag", "--key-file a"),
    ];
    for (writing, updating) in thinned(forms, 4) {
        let scratch = with_list_by(writing);
        let original = scratch.read("list");
        scratch.keeps_list(&format!("d {updating} --dry-run")).succeeds();
        assert!(!scratch.path("list.old").exists());
        scratch.update(updating).exits(0).prints("").says("list.old: ");
        scratch.keeps_list(&format!("d {updating}")).succeeds();
        assert_eq!(scratch.read("list.old"), original);
        scratch.run(&format!("--update fresh d {}", writing.replace("--tag", ""))).exits(0);
        assert_eq!(scratch.read("list"), scratch.read("fresh"), "{writing}");
    }
}

#[test]
fn a_list_as_people_save_it_is_taken_over() {
    let scratch = Scratch::archive();
    let expected = scratch.read("list");
    let lines = [line(b"three", "d\\e\\c"), line(b"one", "d/a"), line(b"two", "d/e/b")];
    let text = format!("\u{FEFF}# Photos\n\n{}{}", lines.concat(), lines[1]).replace('\n', "\r\n");
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    scratch.write("list", utf16).update("").exits(0).prints("");
    assert_eq!(
        String::from_utf8(scratch.read("list")).unwrap().replace(r"\\", "/").as_bytes(),
        expected
    );
}

#[test]
fn a_file_that_differs_from_a_list_without_times_is_corrupt() {
    let scratch = with_list_by("");
    scratch.put("d/a", "edited", 9).remove("d/e/b").put("d/x/b", "tw0", 9);
    let update = || scratch.update("--quick --accept edited,missing").exits(1);
    update().prints("d/a: CORRUPT\nd/x/b: CORRUPT, moved from d/e/b\n");
    update().prints("d/a: CORRUPT\nd/x/b: CORRUPT\n");
    scratch.lists("d/x/b", "two");
}

#[test]
fn a_file_that_takes_the_name_of_one_that_has_moved_is_an_edit_on_later_runs_too() {
    let scratch = with_list_by("");
    let ran = scratch.rename("d/a", "d/a.1").put("d/a", "next", 9).update("").exits(1);
    ran.prints("d/a: EDITED\nd/a.1: MOVED from d/a\n");
    scratch.update("--accept edited").exits(0).prints("d/a: EDITED\n");
}

#[test]
fn a_name_with_two_digests_keeps_both_until_the_file_is_accepted() {
    let scratch = with_list_by("");
    scratch.write("list", [scratch.read("list"), line(b"earlier", "d/a").into()].concat());
    scratch.update("").exits(1).prints("d/a: CORRUPT\n");
    assert_eq!(scratch.names("list"), "d/a d/a d/e/b d/e/c");
    scratch.update("--accept-file d/a").exits(0);
    assert_eq!(scratch.names("list"), "d/a d/e/b d/e/c");
}

#[test]
fn an_earlier_old_list_is_never_overwritten() {
    let scratch = with_list_by("");
    scratch.write("list.old", "precious").keeps_list("d").exits(1).says("move this file away");
    assert_eq!(scratch.read("list.old"), b"precious");
    // A run that was killed may have come this far.
    scratch.write("list.old", scratch.read("list")).update("").exits(0);
}

#[test]
fn a_list_is_not_taken_over_until_some_line_has_a_time() {
    let scratch = with_list_by("");
    scratch.keeps_list("d --exclude *").exits(0);
    scratch.update("").exits(0).says("list.old: ");
}

#[test]
fn what_is_not_a_list_is_refused() {
    let scratch = Scratch::archive();
    let own = String::from_utf8(scratch.read("list")).unwrap();
    let signed = format!(
        "-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA512\n\n{}-----BEGIN PGP SIGNATURE-----\n\n\
         AAAA\n-----END PGP SIGNATURE-----\n",
        line(b"one", "d/a")
    );
    for (contents, cause) in [
        ("Dear diary\n", "list:1: not a checksum list"),
        ("# only a comment\n", "not a checksum list"),
        (&"\0\n".repeat(99), "not a checksum list"),
        (&format!("[{}]", own.trim().replace('\n', ",")), "jq -c '.[]'"),
        (&own.replace('{', "{\n  "), "one object on each line"),
        (&signed, "the list is signed"),
        (&own.replace("KT128", "SHA256"), "does not compute SHA256"),
    ] {
        scratch.write("list", contents).keeps_list("d").exits(1).prints("").says(cause);
        assert!(!scratch.path("list.old").exists());
    }
    scratch.run("--update d d").exits(1).says("not a regular file");
}

#[test]
fn a_list_that_was_emptied_is_not_started_again() {
    let scratch = Scratch::archive();
    for contents in ["", "\n", "\u{FEFF}", "# only a comment\n"] {
        for options in ["d", "d --dry-run"] {
            let ran = scratch.write("list", contents).keeps_list(options).exits(1).prints("");
            ran.says("restore the list, or remove it");
        }
    }
}

#[test]
fn a_new_list_is_always_announced() {
    let scratch = Scratch::archive();
    for options in ["--dry-run", "", "--quiet", "--json"] {
        scratch
            .write("list", "")
            .remove("list")
            .update(options)
            .exits(0)
            .says("list: ")
            .says("new list");
    }
    scratch.update("").succeeds();
}

#[test]
fn no_list_is_made_of_no_files() {
    let scratch = Scratch::archive();
    std::fs::create_dir_all(scratch.path("disk/folder")).unwrap();
    for arguments in ["disk", "disk --dry-run", "d --exclude *"] {
        let ran = scratch.run(&format!("--update disk/list {arguments}")).exits(1).prints("");
        ran.says("there is no file to list").says("is the disk mounted");
        assert!(!scratch.path("disk/list").exists());
    }
    // A list's line for itself is dropped, and would leave it empty.
    scratch
        .write("list", line(b"", "list"))
        .keeps_list("disk/folder")
        .exits(1)
        .says("no file to list");
}

#[test]
fn a_damaged_line_is_told_from_a_file_that_is_no_list() {
    let scratch = Scratch::archive();
    let own = String::from_utf8(scratch.read("list")).unwrap();
    for (contents, place) in [
        (own.replacen('{', "z", 1), "list:1: "),
        (own.replace("d/e/b\"", "d/e/b"), "list:2: "),
        (own[..own.len() - 9].into(), "list:3: "),
        (own.clone() + "\0\0\0", "list:4: "),
    ] {
        let ran = scratch.write("list", contents).keeps_list("d").exits(1).prints("");
        ran.says(&format!("{place}the line is damaged")).says("restore the list").says("remove");
    }
}

#[test]
fn a_list_of_sha256_is_refused_with_the_way_on() {
    const OF_ONE: &str = "7692c3ad3540bb803c020b3aee66cd8887123234ea0c6e7143c0add73ff431ed";
    let scratch = Scratch::archive();
    for list in [format!("{OF_ONE}  d/a\n"), format!("SHA256 (d/a) = {OF_ONE}\n")] {
        let ran = scratch.write("list", list).keeps_list("d").exits(1).prints("");
        ran.says("sha256sum").says("start a new list");
    }
    scratch.check("", format!("{OF_ONE}  d/a\n")).exits(1).says("sha256sum");
}

#[test]
fn other_options_are_refused_even_if_no_file_would_show_them() {
    let scratch = Scratch::new();
    scratch.write("key", "1").write("key2", "2");
    let all = [
        "",
        "-a kt256",
        "--custom x",
        "--custom y",
        "--key-file key",
        "--key-file key2",
        "--seek 1",
        "-a turboshake128",
        "-a turboshake128 --domain 0b",
    ];
    for writing in thinned(all, 4) {
        scratch.write("list", "").remove("list").put("d/f", "one", 1).update(writing).exits(0);
        scratch.put("d/f", "edited", 2);
        for updating in all.into_iter().filter(|&other| other != writing) {
            scratch.keeps_list(&format!("d --accept edited {updating}")).exits(1).prints("");
        }
        scratch.update(&format!("--accept edited {writing}")).exits(0).prints("d/f: EDITED\n");
        scratch.run(&format!("-c list {writing}")).succeeds();
    }
}

#[test]
fn a_list_is_not_taken_over_with_other_options() {
    for writing in ["--custom x", "--custom x --tag", "-a kt256", "--key-file a"] {
        let scratch = with_list_by(writing);
        scratch.keeps_list("d").exits(1).prints("").says("that wrote it");
        scratch.rename("d", "moved").keeps_list("moved").exits(1);
        assert!(!scratch.path("list.old").exists());
    }
}

#[test]
fn lines_that_a_resume_has_added_get_their_times() {
    let scratch = Scratch::archive();
    let added = scratch.put("d/b", "four", 4).run("-r d --json --skip-listed list").succeeds();
    scratch.write("list", [scratch.read("list"), added.stdout].concat());
    scratch.update("--quick").succeeds().prints("");
    scratch.run("--update fresh d").exits(0);
    assert_eq!(scratch.read("list"), scratch.read("fresh"));
}

#[test]
fn the_few_files_that_are_here_show_the_options_of_a_long_list() {
    let scratch = Scratch::new();
    let gone: String = (0..1001).map(|number| format!("{:064}  away/{number}\n", 0)).collect();
    let here = scratch.put("d/a", "one", 1).run("-r d --custom c").succeeds().text();
    scratch.write("list", gone + &here).keeps_list("d").exits(1).says("give the options");
    scratch.update("--custom c").exits(0);
}

#[test]
fn a_list_is_refused_if_it_could_not_be_written_again() {
    let scratch = Scratch::new();
    let long = scratch.put("d/a", "one", 1).run("-r d -l 65537").succeeds().stdout;
    scratch.write("list", long).keeps_list("d").exits(1).says("up to 65536 bytes");
    scratch.write("list", r#"{"level":"warn","error":"disk full"}"#);
    scratch.keeps_list("d").exits(1).says("list:1: not a checksum list");
}

#[test]
#[cfg(unix)]
fn a_new_list_must_not_be_the_output() {
    let scratch = Scratch::new();
    scratch
        .put("d/a", "one", 1)
        .shell("k12sum --update list d > list")
        .exits(1)
        .says("output file");
    assert_eq!(scratch.read("list"), b"");
}

#[test]
#[cfg(unix)]
fn a_link_that_was_listed_as_its_file_is_not_corrupt() {
    let scratch = Scratch::new();
    scratch.put("d/a", "one", 1).shell("ln -s a d/l && k12sum d/* > list").succeeds();
    scratch.update("").exits(1).prints("d/l: EDITED\n");
    scratch.update("--accept edited").exits(0);
    scratch.run("-c list --audit d").succeeds();
}

#[test]
#[cfg(target_os = "linux")]
fn a_seek_takes_no_memory() {
    let scratch = Scratch::new();
    let line = "ulimit -d 50000 && k12sum --update list d --seek 60000000 --num-threads 1";
    scratch.put("d/a", "one", 1).shell(line).exits(0).prints("d/a: NEW\n");
}

#[test]
fn a_base_name_is_no_clue_once_the_sound_file_has_been_found() {
    let scratch = Scratch::new();
    let plain = scratch.put("d/a", "one", 1).put("d/b", "two", 2).run("-r d").succeeds().stdout;
    scratch.write("list", plain).rename("d/a", "d/x/a").put("d/y/a", "other", 3);
    scratch.update("").exits(0).prints("d/x/a: MOVED from d/a\nd/y/a: NEW\n");
}

#[test]
fn a_list_is_written_again_only_if_it_changes_or_is_out_of_order() {
    let scratch = Scratch::archive();
    let sorted = String::from_utf8(scratch.read("list")).unwrap();
    scratch.write("list", format!("# kept\n{sorted}")).keeps_list("d").succeeds();
    let reversed: String = sorted.split_inclusive('\n').rev().collect();
    scratch.write("list", reversed).update("").succeeds();
    assert_eq!(scratch.read("list"), sorted.as_bytes());
}

#[test]
fn of_two_lines_for_a_file_the_one_with_the_mark_stays() {
    let scratch = Scratch::archive();
    let unmarked = scratch.read("list");
    scratch.put("d/a", "0ne", 1).update("").exits(1);
    let marked = scratch.read("list");
    for options in ["--quick", ""] {
        scratch.write("list", [&unmarked[..], &marked].concat());
        scratch.update(options).exits(1).prints("d/a: CORRUPT\n");
        assert_eq!(scratch.read("list"), marked, "{options}");
    }
}

#[test]
fn a_list_is_taken_over_with_a_recorded_error_a_name_at_the_top_and_the_longest_digests() {
    let scratch = Scratch::new();
    let line = scratch.put("d/a", "one", 1).run("-r d -l 65536 --json").succeeds().text();
    let (error, top) = (r#"{"name":"d/b","error":"denied"}"#, line.replace("d/a", "/no such file"));
    scratch.write("list", format!("{line}{error}\n{top}")).update("").exits(0).prints("");
    assert_eq!(scratch.names("list"), "/no such file d/a");
}

#[test]
#[cfg(windows)]
fn the_list_keeps_its_dacl() {
    use windows_permissions::constants::SeObjectType::SE_FILE_OBJECT;
    use windows_permissions::constants::SecurityInformation as Part;
    use windows_permissions::{LocalBox, SecurityDescriptor, wrappers};

    let scratch = Scratch::archive();
    let list = scratch.path("list");
    let dacl = || {
        let read = wrappers::GetNamedSecurityInfo(&list, SE_FILE_OBJECT, Part::Dacl).unwrap();
        wrappers::ConvertSecurityDescriptorToStringSecurityDescriptor(&read, Part::Dacl).unwrap()
    };
    let inherited = dacl();
    // It is wider than the folder's, since Wine adds the folder's entries to any DACL.
    let for_all: LocalBox<SecurityDescriptor> = "D:P(A;;FA;;;WD)".parse().unwrap();
    let parts = Part::Dacl | Part::ProtectedDacl;
    wrappers::SetNamedSecurityInfo(&list, SE_FILE_OBJECT, parts, None, None, for_all.dacl(), None)
        .unwrap();
    let own = dacl();
    assert_ne!(own, inherited);
    scratch.put("d/new", "four", 4).update("").exits(0).prints("d/new: NEW\n");
    assert_eq!(dacl(), own);
}

#[test]
fn under_z_a_list_that_ends_with_a_newline_is_read_as_such() {
    let scratch = Scratch::archive();
    let plain = scratch.run("-r d").succeeds().stdout;
    scratch.write("list", plain).update("-z").exits(0).prints("");
    assert_eq!(scratch.names("list"), "d/a d/e/b d/e/c");
}

#[test]
fn a_line_for_the_list_itself_is_dropped_though_nothing_else_has_changed() {
    let scratch = Scratch::archive();
    let list = String::from_utf8(scratch.read("list")).unwrap();
    let own_line = list.lines().next().unwrap().replace("d/a", "list");
    scratch.write("list", format!("{list}{own_line}\n")).update("").succeeds().prints("");
    assert_eq!(scratch.read("list"), list.as_bytes());
}

#[test]
fn new_lines_get_the_length_of_the_longest_digest_wherever_it_stands() {
    let scratch = Scratch::archive();
    let lines = ["-l 40 d/a", "-l 20 d/e/b"].map(|arguments| scratch.run(arguments).stdout);
    scratch.write("list", lines.concat()).update("").exits(0).prints("d/e/c: NEW\n");
    assert_eq!(scratch.objects("list")[2]["digest"].as_str().unwrap().len(), 80);
}

#[test]
fn of_two_bad_lines_the_first_is_named() {
    let scratch = Scratch::archive();
    let lines = [scratch.read("list"), b"stray\n".into(), scratch.run("-a m14 --tag a").stdout];
    scratch
        .write("list", lines.concat())
        .keeps_list("d")
        .exits(1)
        .says("list:4: the line is damaged");
}

//! A list knows where it stands: runs from other folders, and copies that carry their list.

use crate::support::Scratch;

/// The folder `d` with three files, which `command` has listed.
fn listed_by(command: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.put("d/a", "one", 1).put("d/e/b", "two", 2).put("d/e/c", "three", 3);
    scratch.shell(&format!("mkdir lists; {command}")).exits(0).says("3 new");
    scratch
}

#[test]
fn a_run_from_any_folder_is_the_same_run() {
    for (command, list, top) in [
        ("k12sum --update list d", "list", "d"),
        ("k12sum --update d/list d", "d/list", "d"),
        ("k12sum --update d/e/list ./d", "d/e/list", "./d"),
        ("cd d; k12sum --update list .", "d/list", "."),
        ("k12sum --update lists/list -C d .", "lists/list", "."),
        ("cd lists; k12sum --update list ../d", "lists/list", "../d"),
        ("cd lists; k12sum --update ../d/list ../d", "d/list", "../d"),
        ("ln -sfn d link; k12sum --update link/list link", "d/list", "link"),
        ("ln -sfn ../d lists/x; cd lists; k12sum --update x/e/list x", "d/e/list", "x"),
    ] {
        for run in [
            format!("w=$PWD; cd /; k12sum --update $w/{list} $w/d"),
            format!("cd d/e; k12sum --update ../../{list} .."),
            format!("k12sum --update {list} -C d/e .. ."),
        ] {
            let (scratch, twin) = (listed_by(command), listed_by(command));
            let before = scratch.read(list);
            scratch.shell(&run).succeeds().prints("");
            assert_eq!(scratch.read(list), before, "{run}");

            for scratch in [&scratch, &twin] {
                scratch.put("d/a", "0ne", 1).put("d/x/new", "four", 4).remove("d/e/b");
            }
            let verdicts = format!("{top}/a: CORRUPT\n{top}/x/new: NEW\n{top}/e/b: MISSING\n");
            scratch.shell(&run).exits(1).prints(&verdicts);
            twin.shell(command).exits(1).prints(&verdicts);
            assert_eq!(scratch.read(list), twin.read(list), "{run}");
        }
    }
}

#[test]
fn from_another_folder_new_folders_get_relative_names_and_verdicts_can_be_accepted() {
    let scratch = Scratch::archive();
    let from_cron = |arguments: &str| {
        scratch.shell(&format!("w=$PWD; cd /; k12sum --update $w/list {arguments}"))
    };
    scratch.put("more/f", "four", 4).put("far/g", "five", 5).shell("ln -s far disk").succeeds();
    from_cron("$w/more $w/disk").exits(0).prints("more/f: NEW\ndisk/g: NEW\n");
    scratch.put("last/h", "six", 6);
    from_cron("$w/d/../last").exits(0).prints("last/h: NEW\n");
    scratch.put("d/a", "0ne", 1).put("d/e/b", "tw0", 2).remove("d/e/c");
    from_cron("$w/d --accept-file d/a --accept-file $w/d/e/b --accept-file d/e/c").exits(0);
    from_cron("$w/d --accept-file d/typo").exits(1).says("d/typo: --accept-file names no");
    scratch.run("-c list --quiet").succeeds();
}

#[test]
fn a_list_that_lies_in_its_folder_describes_the_folder_where_it_now_lies() {
    for (command, list, copy, top) in [
        ("k12sum --update d/list d", "list", "new", "new"),
        ("k12sum --update d/e/list ./d", "e/list", "new", "./new"),
        ("k12sum --update d/list d", "list", "lists/d", "d"),
        ("k12sum --update d/list d", "list", "lists/new", "new"),
        ("cd d; k12sum --update list .", "list", "new", "."),
        ("k12sum --update d/list $(pwd -P)/d", "list", "new", "$(pwd -P)/new"),
        ("k12sum --update d/e/list d", "e/list", "lists/new", "new"),
        ("ln -s d link; k12sum --update link/list link", "list", "new", "new"),
        ("ln -s d link; k12sum --update d/list $(pwd -P)/link", "list", "new", "$(pwd -P)/new"),
        ("cd lists; k12sum --update ../d/list ../d", "list", "new", "new"),
        (
            "mkdir -p p/q; mv d p/q; k12sum --update p/q/d/list p/q/d; mv p/q/d .",
            "list",
            "new",
            "new",
        ),
    ] {
        let scratch = listed_by(command);
        let original = scratch.read(&format!("d/{list}"));
        scratch.shell(&format!("cp -a d {copy}")).succeeds();
        let update = format!("k12sum --update {copy}/{list} {copy}");
        scratch.shell(&format!("{update} --dry-run")).succeeds().prints("");
        let verdict = scratch.shell(&format!("echo {top}/a: CORRUPT")).stdout;
        for _ in 0..2 {
            scratch.put(&format!("{copy}/a"), "0ne", 1).shell(&update).exits(1).prints(&verdict);
        }
        assert_eq!(scratch.read(&format!("d/{list}")), original);
        assert_eq!(scratch.objects(&format!("{copy}/{list}")).len(), 3);
    }
}

#[test]
fn a_check_that_could_mean_the_copy_or_the_original_gives_the_command_for_each() {
    for (command, home, copy) in [
        ("k12sum --update d/list d", ".", "it's new"),
        ("k12sum --update d/list d", ".", "lists/d"),
        ("cd d; k12sum --update list .", "d", "new"),
        ("k12sum --update d/list $(pwd -P)/d", ".", "new"),
        ("ln -s d link; k12sum --update link/list link", ".", "new"),
    ] {
        let scratch = listed_by(command);
        let at_home = |line: &str| scratch.shell(&format!("w=$PWD; cd {home}; {line}"));
        at_home("k12sum -c $w/d/list --quiet").succeeds();
        scratch.shell(&format!("cp -a d \"{copy}\"")).succeeds();
        scratch.put(&format!("{copy}/a"), "0ne", 1);
        for options in ["", "--status", "--audit ."] {
            let ran =
                at_home(&format!("k12sum -c \"$w/{copy}/list\" {options}")).exits(1).prints("");
            let commands: Vec<_> = ran.stderr.split('`').skip(1).step_by(2).collect();
            let verdicts = at_home(commands[0]).exits(1).text();
            assert!(verdicts.contains("a: CORRUPT") || verdicts.contains("a: FAILED"), "{ran:?}");
            assert_eq!(at_home(commands[1]).succeeds().text().matches(": OK").count(), 3);
        }
    }
}

#[test]
fn a_check_takes_names_from_the_current_folder_if_nothing_else_could_be_meant() {
    let scratch = listed_by("k12sum --update d/list d");
    for check in
        ["cp d/list lists; k12sum -c lists/list", "cp d/list s; k12sum -c s", "k12sum -c < d/list"]
    {
        scratch.shell(&format!("{check} --quiet")).succeeds();
    }
    let scratch = Scratch::archive();
    scratch.shell("mkdir backup; cp -a d backup").succeeds();
    let ran = scratch.put("backup/d/a", "0ne", 1).shell("cd backup; k12sum -c ../list --quiet");
    ran.exits(1).prints("d/a: FAILED\n");
}

#[test]
fn a_list_that_has_moved_by_itself_finds_its_files_and_learns_its_place() {
    for (old, new) in [("list", "lists/list"), ("d/list", "list"), ("list", "d/e/list")] {
        let scratch = listed_by(&format!("k12sum --update {old} d"));
        scratch.rename(old, new).run(&format!("--update {new} d")).succeeds().prints("");
        scratch.run("--update fresh d --exclude list").exits(0);
        assert_eq!(scratch.names(new), scratch.names("fresh"));
        let ran = scratch
            .put("d/a", "0ne", 1)
            .shell(&format!("w=$PWD; cd /; k12sum --update $w/{new} $w/d"));
        ran.exits(1).prints("d/a: CORRUPT\n");
    }
}

#[test]
fn a_list_that_is_used_on_a_copy_keeps_its_place() {
    let scratch = Scratch::archive();
    scratch.shell("mkdir backup; cp -a d backup").succeeds();
    scratch.keeps_list("-C backup d").succeeds().prints("");
    let ran = scratch.put("backup/d/a", "0ne", 1).shell("cd backup; k12sum --update ../list d");
    ran.exits(1).prints("d/a: CORRUPT\n");
    scratch.shell("w=$PWD; cd /; k12sum --update $w/list $w/d").succeeds().prints("");
}

#[test]
fn a_list_with_no_place_is_looked_for_from_the_folders_above_it() {
    for list in ["list", "d/list"] {
        let scratch = listed_by(&format!("k12sum --update {list} d"));
        let placed = scratch.read(list);
        let run = format!("sed -i 's/,\"list_folder[^}}]*//' {list}; w=$PWD; cd /");
        scratch.shell(&format!("{run}; k12sum --update $w/{list} $w/d")).succeeds().prints("");
        assert_eq!(scratch.read(list), placed);
    }
}

#[test]
fn a_check_of_a_list_that_was_carried_beside_its_folder_is_refused_too() {
    let scratch = Scratch::archive();
    scratch.shell("mkdir new; cp -a list d new").succeeds();
    let ran = scratch.put("new/d/a", "0ne", 1).run("-c new/list").exits(1).prints("");
    let command = ran.stderr.split('`').nth(1).unwrap();
    scratch.shell(&format!("{command} --quiet")).exits(1).prints("d/a: FAILED\n");
    // Through a link, the names lead to the very files that the list lies among.
    let scratch = listed_by("k12sum --update d/list d");
    scratch.shell("ln -s ../d lists; cd lists; k12sum -c d/list --quiet").succeeds();
}

#[test]
fn a_copy_that_has_failed_does_not_pass_by_the_originals() {
    for update in ["new/list new/d", "list -C new d", "list -C new d/e", "list -C new ."] {
        let scratch = Scratch::archive();
        scratch.shell("mkdir -p new/d/e; cp list new").succeeds();
        scratch.run(&format!("--update {update}")).exits(1).says("every listed file is gone");
    }
    let scratch = Scratch::archive();
    scratch.shell("mkdir new; cp list new; cp -a d new/photos; rm new/photos/e/b").succeeds();
    let ran = scratch.put("new/photos/a", "0ne", 1).run("--update new/list new/photos").exits(1);
    ran.says("1 moved, 1 missing, 1 corrupt");
}

#[test]
fn a_new_folder_is_no_copy_though_it_is_the_current_one_and_shares_a_name() {
    let scratch = listed_by("cd d; k12sum --update list .");
    let ran = scratch.put("d/x/a", "four", 4).shell("cd d/x; k12sum --update ../list .");
    ran.exits(0).prints("x/a: NEW\n");
    let scratch = Scratch::archive();
    let ran = scratch.put("more/a", "four", 4).shell("cd more; k12sum --update ../list .");
    ran.exits(0).prints("more/a: NEW\n");
}

#[test]
fn a_folder_of_the_archive_is_no_copy_though_it_has_the_names_of_one() {
    let scratch = Scratch::archive();
    scratch.put("d/p/d/a", "four", 4).put("d/q/d/z", "five", 5);
    scratch.shell("cd d/p; k12sum --update ../../list .").exits(0).prints("d/p/d/a: NEW\n");
    scratch.shell("cd d/q; k12sum --update ../../list .").exits(0).prints("d/q/d/z: NEW\n");
    let snapshot = "cp -a d x; mkdir d/old; mv x d/old/d; rm d/a; cd d/old";
    let ran = scratch.shell(&format!("{snapshot}; k12sum --update ../../list .. --exclude old"));
    ran.exits(1).prints("d/a: MISSING\n");
}

#[test]
fn a_list_of_several_folders_that_has_moved_by_itself_renames_none() {
    for folders in ["d e", "$(pwd -P)/d $(pwd -P)/e"] {
        for (list, first) in [("lists/list", "e"), ("lists/list", "d e"), ("e/list", "d e")] {
            let scratch = Scratch::new();
            for number in 0..70 {
                scratch.put(&format!("e/{number}"), &number.to_string(), 2);
            }
            scratch
                .put("d/a", "one", 1)
                .shell(&format!("k12sum --update d/list {folders}"))
                .exits(0);
            let names = scratch.names("d/list");
            scratch.shell(&format!("mkdir lists; mv d/list {list}")).succeeds();
            scratch.run(&format!("--update {list} {first} --quiet")).succeeds();
            assert_eq!(scratch.names(list), names);
            scratch.remove("d/a").run(&format!("--update {list} d e")).exits(1).says("1 missing");
        }
    }
}

#[test]
fn a_copy_that_lies_elsewhere_is_never_taken_for_new_files() {
    let scratch = listed_by("mkdir disk; mv d disk; k12sum --update lists/list -C disk d");
    scratch.shell("mkdir backup; cp -r disk/d backup; rm backup/d/a").succeeds();
    let ran = scratch.run("--update lists/list backup/d").exits(1).prints("");
    let option = ran.stderr.split('`').nth(1).unwrap();
    let ran = scratch.shell(&format!("k12sum --update lists/list {option} d --dry-run"));
    ran.exits(1).prints("d/a: MISSING\n");
    scratch.run("--update lists/list backup/d disk/d --dry-run").exits(0).says("2 new");

    // Once the first disk is gone, nothing else can be meant.
    let ran = scratch.remove("disk").run("--update lists/list backup/d");
    ran.exits(1).says("2 moved, 1 missing");
}

#[test]
fn a_list_with_no_place_follows_its_copy_too() {
    for folder in ["d", "$(pwd -P)/d"] {
        let scratch = listed_by(&format!("k12sum --update d/list {folder}"));
        scratch.shell("sed -i 's/,\"list_folder[^}]*//' d/list; cp -a d new").succeeds();
        let ran = scratch.put("new/a", "0ne", 1).remove("new/e/b").run("--update new/list new");
        ran.exits(1).says("update: 1 missing, 1 corrupt");
    }
}

#[test]
fn a_check_of_a_copy_is_refused_though_the_original_has_lost_its_list_or_a_line_has_another_place()
{
    let scratch = listed_by("k12sum --update d/list d");
    scratch.shell("cp -a d new; rm d/list").succeeds();
    scratch.run("-c new/list").exits(1).prints("").says("it lies among files that it describes");
    scratch.put("more/f", "four", 4).run("--update lists/list more").exits(0);
    scratch.shell("cat lists/list new/list > both; mv both new/list").succeeds();
    scratch.run("-c new/list --quiet").exits(1).says("it lies among files that it describes");
}

#[test]
fn a_list_records_its_new_place_when_it_has_moved_with_its_folder_or_without() {
    let scratch = listed_by("k12sum --update d/list d");
    scratch.rename("d", "new").run("--update new/list new").succeeds();
    assert_eq!(scratch.objects("new/list")[0]["list_folder"], "new");

    // The empty folder is where the list's old place says that its files are.
    let scratch = listed_by("k12sum --update list d; mkdir lists/d");
    scratch.rename("list", "lists/list").run("--update lists/list d lists").succeeds().prints("");
    assert_eq!(scratch.objects("lists/list")[0]["list_folder"], "lists");
}

#[test]
fn files_that_have_left_their_start_for_a_folder_elsewhere_have_moved() {
    let scratch = listed_by("mkdir disk; mv d disk; k12sum --update lists/list -C disk d");
    scratch
        .rename("disk/d", "backup/d")
        .run("--update lists/list backup/d")
        .exits(0)
        .says("3 moved");
}

#[test]
fn the_current_folder_wins_a_tie_with_the_folder_of_a_list_that_has_no_place() {
    let scratch = listed_by("k12sum --update list d");
    scratch.shell("sed 's/,\"list_folder[^}]*//' list > lists/list; cp -a d lists").succeeds();
    // The folders above the list compete too, so the current folder must not be one of them.
    let ran =
        scratch.rename("d", "here/d").shell("cd here; k12sum --update ../lists/list d ../lists");
    ran.exits(0).prints("../lists/d/a: NEW\n../lists/d/e/b: NEW\n../lists/d/e/c: NEW\n");
}

#[test]
fn a_renamed_folder_is_followed_though_only_a_part_of_it_without_the_list_is_updated() {
    let scratch = listed_by("k12sum --update d/list d");
    scratch.rename("d", "new").run("--update new/list new/e").exits(0).prints("");
    assert_eq!(scratch.names("new/list"), "new/a new/e/b new/e/c");
}

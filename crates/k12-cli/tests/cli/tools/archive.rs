//! `--update` with the real `jq`, a real full disk, and a fault at each step of a save.

use super::guide::recipe;
use crate::support::Scratch;

#[test]
#[ignore = "needs jq"]
fn a_list_survives_jq() {
    let scratch = Scratch::archive();
    let odd_files = r#"cd d; echo 1 > "$(printf 'x\377\n\033"\\')"; ln -s "$(printf '\376')" l
        echo 2 > old; touch -d '1969-12-31 23:59:58.000000001 UTC' old"#;
    scratch.shell(odd_files).succeeds();
    scratch.shell("k12sum --update keyed d --key-file a").exits(0);
    for filter in ["jq -c .", "jq -cS .", "jq -ca .", "jq -cs 'reverse[]'"] {
        scratch.shell(&format!("{filter} keyed > list")).succeeds();
        let parsed = |list| scratch.shell(&format!("jq -cS . {list}")).succeeds().stdout;
        scratch.run("-c list --key-file a --audit d --quiet").succeeds();
        scratch.run("--update list d --key-file a").succeeds().prints("");
        assert_eq!(parsed("list"), parsed("keyed"), "{filter}");
    }
}

#[test]
#[ignore = "needs jq"]
fn the_recipes_for_an_archive_work() {
    let scratch = Scratch::new();
    scratch.put("data/a", "same", 1).put("data/e/b", "same", 2).put("data/c", "other", 3);
    scratch.put("data/nil", "", 4).put("data/void", "", 5).shell("ln -s a data/l").succeeds();
    let list_folder = || scratch.shell(&recipe("# List a folder")).exits(0);
    list_folder();
    scratch.shell(&recipe("# Find duplicates")).succeeds().prints("[\"data/a\",\"data/e/b\"]\n");

    let digest = || {
        scratch.shell("rm sums").succeeds();
        list_folder();
        scratch.shell(&recipe("# One digest for a folder")).succeeds().stdout
    };
    let first = digest();
    scratch.put("data/a", "same", 9);
    assert_eq!(digest(), first);
    let mut seen = vec![first];
    for change in ["mv data/a data/A", "echo >> data/c", "ln -sf c data/l", "rm data/nil"] {
        scratch.shell(change).succeeds();
        assert!(!seen.contains(&digest()), "{change}");
        seen.push(digest());
    }
}

#[test]
#[ignore = "needs root, to mount"]
fn a_full_disk_leaves_the_list_whole() {
    let scratch = Scratch::archive();
    let ran = scratch.put("d/new", "four", 4).shell(
        "mkdir small && unshare -m sh -c 'mount -t tmpfs -o size=16k none small && cp list small
            cat /dev/zero > small/filler 2> /dev/null
            k12sum --update small/list d; echo $?; cmp list small/list; ls small
            rm small/filler; k12sum --update small/list d'",
    );
    ran.exits(0)
        .prints("d/new: NEW\n1\nfiller\nlist\nd/new: NEW\n")
        .says("No space left on device");
}

#[test]
#[ignore = "needs strace"]
fn a_kill_or_an_error_at_each_step_of_a_save_loses_nothing() {
    let scratch = Scratch::archive();
    let (new, old) = (scratch.read("list"), scratch.run("-r d").stdout);
    // The first `fsync` is the trial. A list that is taken over is then saved twice, as LIST.old and
    // anew, and each time the file is forced to the disk, renamed, and its folder forced to the disk.
    let steps =
        [("fsync", 1), ("fsync", 2), ("/^rename", 1), ("fsync", 3), ("fsync", 4), ("/^rename", 2)];
    for ((call, nth), fault) in
        steps.into_iter().flat_map(|at| [(at, "signal=KILL"), (at, "error=EIO")])
    {
        let fault = format!("{call}:{fault}:when={nth}");
        scratch.write("list", &old).shell("rm -f list.old").succeeds();
        assert_ne!(scratch.with_fault(&fault, "--update list d").status, Some(0), "{fault}");
        assert_eq!(scratch.read("list"), old, "{fault}");
        assert!(fault.contains("KILL") || !scratch.path("list.k12sum-new").exists(), "{fault}");
        scratch.run("--update list d").exits(0);
        assert!(scratch.read("list") == new && scratch.read("list.old") == old, "{fault}");
    }
}

#[test]
#[ignore = "needs jq and rsync"]
fn the_recipes_for_a_night_a_new_disk_and_a_backup_work() {
    let scratch = Scratch::new();
    let follow = |comment| scratch.shell(&recipe(comment).replace("/mnt/", ""));
    scratch.put("data/a", "one", 1).put("data/e/two\nlines", "two", 2);
    follow("# List a folder").exits(0);
    scratch.shell("mkdir backup new && cp -a data backup").succeeds();
    scratch.put("data/b", "new", 3);
    follow("# A nightly job").succeeds().prints("");
    follow("# Move to a new disk").succeeds().prints("");

    scratch.put("data/a", "0ne", 1).put("data/e/two\nlines", "tw0", 2);
    follow("# Move to a new disk").exits(1).says("2 corrupt");
    scratch.shell("rsync -a backup/data .").succeeds();
    assert!(follow("# A nightly job").exits(1).text().ends_with("2 corrupt\n"));
    follow("# Heal from").exits(0).prints("");
    scratch.run("-c sums --audit data --quiet").succeeds();
}

#[test]
#[ignore = "needs tar, Node and Python"]
fn rot_is_known_between_an_archive_and_its_real_copies() {
    for copy in [
        "cp -r d copy",
        "tar --format=gnu -c d | tar -x -C copy",
        "node -e 'fs.cpSync(\"d\", \"copy/d\", { recursive: true, preserveTimestamps: true })'",
        "cp -r d copy; python3 -c 'import os
for f in \"d/a\", \"d/e/b\", \"d/e/c\": os.utime(\"copy/\" + f, (0, os.path.getmtime(f)))'",
    ] {
        for (listed, rotten) in [(".", "copy"), ("copy", ".")] {
            let scratch = Scratch::archive();
            scratch.shell(&format!("mkdir copy; {copy}; k12sum --update s -C {listed} d")).exits(0);
            let rot = format!("cd {rotten}; cp -p d/a t; printf 0ne > d/a; touch -r t d/a");
            let ran =
                scratch.shell(&format!("({rot}); k12sum --update s -C {rotten} d --accept edited"));
            ran.exits(1).prints("d/a: CORRUPT\n");
        }
    }
}

#[test]
#[ignore = "needs strace"]
fn the_history_reaches_the_disk_before_the_list_changes() {
    // The history is new in the first round, and is added to in the second.
    for has_history in [false, true] {
        let faults =
            ["fsync", "/^rename"].into_iter().flat_map(|call| (1..6).map(move |nth| (call, nth)));
        for ((call, nth), fault) in faults.flat_map(|at| [(at, "signal=KILL"), (at, "error=EIO")]) {
            let scratch = Scratch::archive();
            if has_history {
                scratch.put("d/e/b", "TWO", 8).run("--update list d --accept edited").exits(0);
            }
            let fault = format!("{call}:{fault}:when={nth}");
            scratch.put("d/a", "ONE", 9).with_fault(&fault, "--update list d --accept edited");
            let digest = kangarootwelve::kt128(b"one");
            scratch.shell(&format!("cat list list.k12sum-history | grep -q {digest}")).exits(0);
            scratch.run("--update list d --accept edited").exits(0).never_says("damaged");
        }
    }
    let scratch = Scratch::archive();
    scratch.put("d/a", "ONE", 8).run("--update list d --accept edited").exits(0);
    let trace =
        "strace -f -y -o trace -e trace=fsync,/^rename k12sum --update list d --accept edited";
    scratch.put("d/a", "UNO", 9).shell(trace).exits(0);
    let trace = String::from_utf8(scratch.read("trace")).unwrap();
    assert!(trace.find("k12sum-history>").unwrap() < trace.find("rename").unwrap(), "{trace}");
}

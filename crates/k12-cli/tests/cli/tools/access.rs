//! A list that is saved is open to those who could open it before, and to no one else.

use crate::support::{K12SUM, Ran, Scratch};

/// The list's owner, a colleague, a member of the list's group, and a member of the owner's own group.
const OWNER: &str = "--reuid 2001 --regid 2001 --clear-groups";
const COLLEAGUE: &str = "--reuid 2002 --regid 2002 --clear-groups";
const MEMBER: &str = "--reuid 2003 --regid 3000 --clear-groups";
const NEIGHBOUR: &str = "--reuid 2004 --regid 2001 --clear-groups";

/// An archive with a new file, in a folder where anyone can write and run `./program`.
fn shared_archive(setup: &str) -> Scratch {
    let scratch = Scratch::archive();
    let share = format!("cp '{K12SUM}' program && chmod -R a+rX . && chmod 777 .");
    scratch.put("d/new", "four", 4).shell(&share).succeeds();
    scratch.shell(&format!("chown 2001:3000 list && {setup}")).succeeds();
    scratch
}

fn update_as(scratch: &Scratch, user: &str) -> Ran {
    scratch.shell(&format!("setpriv {user} ./program --update list d"))
}

/// What the kernel lets each of the four users do with the list, such as `rw r- -- --`.
fn rights(scratch: &Scratch) -> String {
    let of = |user| {
        let may = |open| scratch.shell(&format!("setpriv {user} sh -c ': {open} list'")).status;
        let letter = |open, letter| if may(open) == Some(0) { letter } else { '-' };
        String::from_iter([letter("<", 'r'), letter(">>", 'w')])
    };
    [OWNER, COLLEAGUE, MEMBER, NEIGHBOUR].map(of).join(" ")
}

/// The owner, the mode, the ACL and the other extended attributes.
fn access(scratch: &Scratch, name: &str) -> String {
    let show = format!("stat -c '%u %g %a' {name} && getfattr -d -m - {name} | sed 1d");
    scratch.shell(&show).succeeds().text()
}

#[test]
#[ignore = "needs root, setfacl and setfattr"]
fn the_list_and_its_old_copy_keep_their_acl_and_attributes() {
    for setup in [
        "chmod 600 list && setfacl -m u:2002:rw list",
        "chmod 400 list && setfattr -n user.note -v kept list && setfattr -n user.empty list",
        "chmod 640 list && setfacl -d -m u:2002:rw .",
        "chmod 640 list && setfacl -m g:2001:r list && setfacl -d -m u:2002:rw .",
    ] {
        for user in ["", "--reuid 2001 --regid 2001 --groups 3000"] {
            let scratch = shared_archive(&format!("k12sum -r d/e > list && {setup}"));
            let before = access(&scratch, "list");
            update_as(&scratch, user).exits(0).says("2 new").never_says("access");
            assert_eq!(access(&scratch, "list"), before, "{setup}");
            assert_eq!(access(&scratch, "list.old"), before, "{setup}");
        }
    }
}

#[test]
#[ignore = "needs root and setfacl"]
fn the_history_has_the_access_of_the_list_whoever_adds_to_it() {
    let scratch =
        shared_archive("chmod 600 list && setfacl -m u:2002:rw list && setfacl -d -m u:2004:r .");
    let changes = ["true", "true", "setfacl -m u:2003:r list", "setfacl -x u:2003 list"];
    for ((day, user), change) in (5..).zip([OWNER, COLLEAGUE, COLLEAGUE, OWNER]).zip(changes) {
        scratch.put("d/a", &day.to_string(), day).shell(change).succeeds();
        scratch
            .shell(&format!("setpriv {user} ./program --update list d --accept edited"))
            .exits(0);
        assert_eq!(access(&scratch, "list.k12sum-history"), access(&scratch, "list"), "{day}");
    }
    assert_eq!(scratch.objects("list.k12sum-history").len(), 4);
}

#[test]
#[ignore = "needs root and setfacl"]
fn access_that_cannot_be_kept_gets_narrower() {
    for (setup, user, before, after) in [
        ("chmod 660 list", OWNER, "rw -- rw --", "rw -- -- --"),
        ("chmod 664 list", OWNER, "rw r- rw r-", "rw r- r- r-"),
        ("chmod 604 list", OWNER, "rw r- -- r-", "rw -- -- --"),
        ("setfacl -m u:2002:r list && chmod 604 list", OWNER, "rw r- -- r-", "rw -- -- --"),
        // An ACL has room to name the owner and the group that the file has lost.
        ("setfacl -m u:2002:rw,g::r,o::- list", OWNER, "rw rw r- --", "rw rw r- --"),
        ("setfacl -m u:2002:rw,g::r,o::- list", COLLEAGUE, "rw rw r- --", "rw rw r- --"),
        ("setfacl -m g:2001:-,g::rw,o::r list", OWNER, "rw r- rw --", "rw r- rw --"),
    ] {
        let scratch = shared_archive(setup);
        assert_eq!(rights(&scratch), before, "{setup}");
        let ran = update_as(&scratch, user).exits(0).prints("d/new: NEW\n");
        assert_eq!(rights(&scratch), after, "{setup}");
        assert_eq!(ran.stderr.contains("its owner cannot be kept"), user != OWNER, "{setup}");
        if after != before {
            ran.says("list: its group cannot be kept");
        }
    }
}

#[test]
#[ignore = "needs root, setfacl and strace"]
fn a_list_is_not_saved_without_its_acl() {
    for (setup, call) in [
        ("chmod 600 list && setfacl -m u:2002:rw list", "fsetxattr"),
        ("chmod 600 list && setfacl -m u:2002:rw list", "/getxattr"),
        ("chmod 640 list && setfacl -d -m u:2002:rw .", "fremovexattr"),
    ] {
        let scratch = shared_archive(setup);
        let before = (scratch.read("list"), access(&scratch, "list"));
        let ran = scratch.with_fault(&format!("{call}:error=EIO"), "--update list d");
        ran.exits(1).prints("").says("its ACL").says("Input/output error");
        assert_eq!((scratch.read("list"), access(&scratch, "list")), before);
    }
}

#[test]
#[ignore = "needs root, setfattr and strace"]
fn an_attribute_that_cannot_be_kept_is_named() {
    let scratch = shared_archive("setfattr -n user.note -v kept list");
    let ran = scratch.with_fault("fsetxattr:error=EPERM", "--update list d");
    ran.exits(0).prints("d/new: NEW\n").says("its attribute user.note cannot be kept");
}

#[test]
#[ignore = "needs root"]
fn a_lock_file_that_root_has_left_does_not_stop_the_owner() {
    for (mode, folder_mode) in [("644", "777"), ("644", "1777"), ("600", "777")] {
        let leave = format!("install -m {mode} /dev/null list.k12sum-lock; chmod {folder_mode} .");
        let ran = update_as(&shared_archive(&leave), OWNER).exits(0).prints("d/new: NEW\n");
        assert_eq!(
            ran.stderr.contains("list.k12sum-lock: it cannot be locked"),
            mode == "600",
            "{}",
            ran.stderr
        );
    }
}

#[test]
#[ignore = "needs root, setfacl and strace"]
fn the_files_that_a_killed_run_leaves_have_the_access_of_the_list() {
    let scratch = shared_archive("chmod 600 list && setfacl -m u:2002:r list");
    assert_ne!(scratch.with_fault("/^rename:signal=KILL", "--update list d").status, Some(0));
    for left in ["list.k12sum-lock", "list.k12sum-new"] {
        assert_eq!(access(&scratch, left), access(&scratch, "list"));
    }
    update_as(&scratch, OWNER).exits(0).prints("d/new: NEW\n").never_says("locked");
}

#[test]
#[ignore = "needs root, to mount"]
fn a_list_that_cannot_be_replaced_is_refused_before_any_file_is_read() {
    for (obstacle, user, cause) in [
        ("cp list real && mount --bind real list", "", "it is a mount point"),
        ("chattr +i list", "", "it is immutable or append-only"),
        ("chattr +a list", "", "it is immutable or append-only"),
        ("chmod 666 list && chmod 1777 .", COLLEAGUE, "it is another user's"),
        ("chmod 755 .", OWNER, "Permission denied"),
    ] {
        let scratch = shared_archive("true");
        let before = scratch.read("list");
        let update = format!("{obstacle} && setpriv {user} ./program --update list d");
        let ran = scratch.shell(&format!("unshare -m sh -c '{update}'"));
        scratch.shell("chattr -ai list").succeeds();
        ran.exits(1).prints("").says("list: it cannot be saved").says(cause);
        assert_eq!(scratch.read("list"), before);
    }
}

//! Releases of `k12sum` wrote the files in released/, so never write them anew. Commit 1168866
//! wrote the parts and the JSON, SHA-3 and SHAKE lists, commit 902e3bf the other lists, and the first
//! releases with `--update`, with its history and with `--index` those files.
//!
//! Each list still checks, still notices a change, and is still what the same command writes.

use crate::support::{Scratch, pattern};

macro_rules! list {
    ($name:literal) => {
        include_bytes!(concat!("released/", $name, ".k12"))
    };
}

/// A list, the options that wrote it, and those of them that checking it needs.
type Released = (&'static [u8], &'static str, &'static str);

#[test]
fn each_algorithm_and_layout() {
    let lists: [Released; _] = [
        (list!("plain"), "", ""),
        (list!("binary"), "-b", ""),
        (list!("tagged"), "--tag", ""),
        (list!("zero"), "-z", "-z"),
        (list!("short"), "-l 8", "-l 8"),
        (list!("long"), "-l 200", ""),
        (list!("kt256"), "-a kt256", "-a kt256"),
        (list!("m14"), "-a m14 --tag", ""),
        (list!("turboshake128"), "-a turboshake128 --domain 0b", "-a turboshake128 --domain 0b"),
        (list!("turboshake256"), "-a turboshake256 --tag", ""),
        (list!("custom"), "--custom label", "--custom label"),
        (list!("hopmac128"), "--key-file key", "--key-file key"),
        (list!("hopmac256"), "-a kt256 --key-file key --tag", "--key-file key"),
        (list!("json"), "--json", ""),
        (list!("json-hopmac256"), "--json -a kt256 --key-file key", "--key-file key"),
        (list!("json-shake128"), "--json -a shake128 -l 20", ""),
        (list!("sha3-224"), "-a sha3-224 --tag", ""),
        (list!("sha3-256"), "-a sha3-256", "-a sha3-256"),
        (list!("sha3-384"), "-a sha3-384 --tag", ""),
        (list!("sha3-512"), "-a sha3-512 -b", "-a sha3-512"),
        (list!("shake128"), "-a shake128 --tag", ""),
        (list!("shake256"), "-a shake256 -l 100", "-a shake256"),
    ];
    let scratch = Scratch::new();
    scratch.write("key", pattern(32)).write("d/e/caf\u{E9}", pattern(100_000));
    for (list, writing, checking) in lists {
        let results = |last: &str| {
            let lines = format!("a: OK\nb: OK\nd/e/caf\u{E9}: OK\nd/two words: {last}\n");
            if checking == "-z" { lines.replace('\n', "\0") } else { lines }
        };
        scratch.write("d/two words", pattern(8192));
        scratch.check(checking, list).succeeds().prints(results("OK"));
        scratch.run(&format!("{writing} -r a b d")).succeeds().prints(list);

        scratch.write("d/two words", pattern(8193));
        scratch.check(checking, list).exits(1).prints(results("FAILED"));
    }
}

#[test]
fn a_json_list_that_records_an_error_still_checks() {
    Scratch::new().check("", list!("json-error")).exits(0).prints("a: OK\nb: OK\n");
}

/// The lists have each field: a link, odd names, a time before 1970, rot, and a file left missing.
#[cfg(target_os = "linux")]
const TREE: &str = r#"rm -rf e list*; mkdir -p d/sub; printf one > d/a; printf two > d/sub/rots
    printf three > d/lost; printf four > "$(printf 'd/odd\351\n"')"; printf five > d/early
    ln -s a d/link; ln -s "$(printf '\377')" d/odd-link
    touch -h -d @1700000000.123456789 d/* d/sub/*; touch -d @-1.25 d/early"#;
#[cfg(target_os = "linux")]
const MISHAPS: &str = "mv d e; rm e/lost
    printf tw0 > e/sub/rots; touch -d @1700000000.123456789 e/sub/rots";

#[test]
#[cfg(target_os = "linux")]
fn lists_of_update_open_whole_and_gain_only_their_place() {
    let lists: [(&[u8], _); _] = [
        (list!("update"), ""),
        (list!("update-hopmac256"), "-a kt256 --key-file key --custom label"),
    ];
    let scratch = Scratch::new();
    scratch.write("key", pattern(32));
    for (list, options) in lists {
        let placed = String::from_utf8_lossy(list).replace("}\n", ",\"list_folder\":\".\"}\n");
        scratch.shell(TREE).succeeds();
        scratch.run(&format!("--update list d {options}")).exits(0);
        scratch.shell(MISHAPS).succeeds();
        scratch.run(&format!("--update list e {options}")).exits(1);
        assert_eq!(String::from_utf8_lossy(&scratch.read("list")), placed);

        scratch.write("list", list).shell("rm list.k12sum-history; touch e/sub/rots").succeeds();
        let ran = scratch.run(&format!("--update list e --quick --accept edited {options}"));
        ran.exits(1).prints("e/sub/rots: CORRUPT\nd/lost: MISSING\n");
        assert_eq!(String::from_utf8_lossy(&scratch.read("list")), placed);
        let ran = scratch.check(&format!("--quiet --audit e {options}"), list).exits(1);
        ran.prints("e/sub/rots: FAILED\nd/lost: FAILED open or read\n");

        // A mark that is older than the history goes there when its line does.
        scratch.shell("mv e/sub/rots aside").succeeds();
        scratch.run(&format!("--update list e --accept missing {options}")).exits(0);
        let ran = scratch.shell(&format!("cp aside e/back; k12sum --update list e {options}"));
        ran.exits(1).prints("e/back: CORRUPT, moved from e/sub/rots\n");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn places_are_still_read_and_written_alike() {
    const ODD: &str = r#"d/"$(printf '\351')""#;
    let lists: [(&[u8], &str); _] = [
        (list!("place-within"), "d/sub"),
        (list!("place-within-hex"), ODD),
        (list!("place-apart"), ".."),
    ];
    for (list, folder) in lists {
        let scratch = Scratch::new();
        let in_home = |line: &str| scratch.shell(&format!("mkdir -p home; cd home; {line}"));
        in_home(&format!("{TREE}; mkdir {ODD}; k12sum --update {folder}/sums d")).exits(0);
        in_home(&format!("cat {folder}/sums")).prints(list);

        scratch.write("released", list);
        let from_cron = format!("cp ../released {folder}/sums; w=$PWD; cd /");
        in_home(&format!("{from_cron}; k12sum --update $w/{folder}/sums $w/d"))
            .succeeds()
            .prints("");
        in_home(&format!("cat {folder}/sums")).prints(list);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_place_behind_a_link_is_still_read_and_written_alike() {
    let (scratch, list) = (Scratch::new(), list!("place-roundabout"));
    let steps = format!("{TREE}; mkdir home; ln -s ../d home/link; cd home");
    scratch.shell(&format!("{steps}; k12sum --update link/sums link")).exits(0);
    assert_eq!(scratch.read("d/sums"), list);
    scratch.write("d/sums", list).run("--update d/sums d").succeeds().prints("");
    assert_eq!(scratch.read("d/sums"), list);
}

#[test]
#[cfg(target_os = "linux")]
fn a_history_is_still_read_and_written_alike() {
    let (scratch, history) = (Scratch::new(), include_bytes!("released/update.k12sum-history"));
    let steps = format!(
        "{TREE}; k12sum --update list d; {MISHAPS}; k12sum --update list e --accept missing
         mv e/sub/rots e/odd* e/early .; k12sum --update list e --accept missing"
    );
    scratch.shell(&steps).exits(0);
    let without_dates = |bytes: &[u8]| -> Vec<String> {
        let text = String::from_utf8_lossy(bytes);
        text.lines().map(|line| line.replace(&line[line.len() - 22..], "")).collect()
    };
    assert_eq!(without_dates(&scratch.read("list.k12sum-history")), without_dates(history));

    let back =
        "cp rots e/other; printf f1ve > e/early; touch -r early e/early; k12sum --update list e";
    let ran = scratch.write("list.k12sum-history", history).shell(back).exits(1);
    ran.prints("e/early: CORRUPT\ne/other: CORRUPT, moved from e/sub/rots\n");
}

#[test]
fn parts_still_join_with_each_other_and_with_new_ones() {
    macro_rules! parts {
        ($($name:literal),+) => {
            &[$(&include_bytes!(concat!("released/", $name, ".part"))[..]),+][..]
        };
    }
    let scratch = Scratch::new();
    scratch.write("key", pattern(32)).write("f", pattern(4 * 8192 + 100));
    // Only parts of files with one time are joined. Windows cannot keep this one to the nanosecond.
    #[cfg(unix)]
    scratch.shell("touch -d @1798318373.071502714 f").succeeds();
    for (parts, options) in [
        (parts!("whole-1"), ""),
        (parts!("kt128-1", "kt128-2", "kt128-3"), ""),
        (parts!("m14-1", "m14-2"), "-a m14"),
        (parts!("hopmac256-1", "hopmac256-2"), "-a kt256 --key-file key --custom label"),
    ] {
        let count = parts.len();
        let whole = scratch.run(&format!("{options} --tag f")).succeeds().stdout;
        let names: String = (1..=count).map(|index| format!(" p{index}")).collect();
        let join = || scratch.run(&format!("{options} --tag --join{names}"));
        for (index, part) in (1..).zip(parts) {
            scratch.write(format!("p{index}"), part);
        }
        join().succeeds().prints(&whole);

        for (index, part) in (1..).zip(parts) {
            let new = scratch.run(&format!("{options} --part {index}/{count} f")).succeeds().stdout;
            // Only the file's inode and times differ, and so the two checksums.
            let lasting =
                |part: &[u8]| [&part[..50], &part[74..75], &part[107..part.len() - 32]].concat();
            assert_eq!(lasting(&new), lasting(part), "{options}, part {index}");
            scratch.write(format!("p{index}"), new);
            if cfg!(unix) || index == count {
                join().succeeds().prints(&whole);
            }
        }
    }
}

#[test]
fn indexes_still_verify_and_are_still_written_alike() {
    let scratch = Scratch::new();
    scratch.write("f", pattern(4 * 8192 + 100));
    for (index, options, is_written_so) in [
        (&include_bytes!("released/kt128.index")[..], "", true),
        (include_bytes!("released/kt256.index"), "-a kt256", true),
        (include_bytes!("released/whole-1.part"), "", false),
    ] {
        let digest = scratch.write("i", index).run(&format!("{options} --no-names f")).text();
        scratch
            .run(&format!("{options} --verify i --expect {digest} f"))
            .succeeds()
            .prints("f: OK\n");
        assert_eq!(scratch.run(&format!("{options} --index f")).stdout == index, is_written_so);
    }
}

/// Other systems refuse some of these names.
#[test]
#[cfg(target_os = "linux")]
fn awkward_names() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let names: [&[u8]; _] = [
        b" lead",
        b"trail ",
        b"*star",
        b"#hash",
        b";semi",
        b"back\\slash",
        b"line\nfeed",
        b"return\r",
        b"tab\t",
        b"esc\x1B[2K",
        b"latin\xE9",
        b"cafe\xCC\x81",
        b"x) = y",
    ];
    let names = names.map(OsStr::from_bytes);
    let lists: [Released; _] = [
        (list!("names-plain"), "", ""),
        (list!("names-tagged"), "--tag", ""),
        (list!("names-zero"), "-z", "-z"),
        (list!("names-json"), "--json", ""),
    ];
    let scratch = Scratch::new();
    for (list, writing, checking) in lists {
        for (name, len) in names.iter().zip(1..) {
            scratch.write(name, pattern(len));
        }
        let results = scratch.check(checking, list).succeeds().text();
        assert_eq!(results.matches(": OK").count(), names.len(), "{results}");
        crate::support::run(scratch.command(writing).args(names)).succeeds().prints(list);

        for name in names {
            scratch.write(name, "changed");
        }
        let results = scratch.check(checking, list).exits(1).text();
        assert_eq!(results.matches(": FAILED").count(), names.len(), "{results}");
    }
}

//! What is said when an option was forgotten, or a key is no secret.

use crate::support::{A, B, Scratch, pattern};

#[test]
fn a_forgotten_algorithm_is_named_once_at_any_length() {
    let scratch = Scratch::new();
    scratch.write("key", "secret");
    for (algorithm, key) in
        [("kt256", ""), ("kt256", "--key-file key"), ("m14", ""), ("turboshake128", "")]
    {
        for length in [16, 32, 64, 100] {
            let list = scratch.run(&format!("-a {algorithm} {key} -l {length} a b")).stdout;
            let ran = scratch.check(key, list).exits(1).prints("a: FAILED\nb: FAILED\n");
            assert_eq!(ran.says(&format!("try -a {algorithm}\n")).stderr.matches("-a").count(), 1);
        }
    }
}

#[test]
fn a_file_that_is_too_long_to_try_again_gets_a_guess() {
    let scratch = Scratch::new();
    scratch.write("big", pattern(17 << 20));
    scratch.check("", format!("{A}{A}  big\n")).exits(1).says("try -a kt256");
    let list = scratch.run("-a turboshake128 big").stdout;
    scratch.check("", &list).exits(1).says("written with -a").never_says("matches as");
    // The next file is short enough.
    let list = [list, scratch.run("-a turboshake128 a").stdout].concat();
    scratch.check("", list).exits(1).says("a file matches as TurboSHAKE128");
}

#[test]
fn a_list_in_which_no_line_matches_gets_one_hint() {
    let scratch = Scratch::new();
    for options in ["--key-file a", "--custom x", "--seek 1"] {
        let ran = scratch.check("", scratch.run(&format!("{options} a b")).stdout).exits(1);
        assert_eq!(ran.says("--key-file, --custom").stderr.lines().count(), 2);
    }
}

#[test]
fn a_file_that_has_merely_changed_gets_no_hint() {
    let scratch = Scratch::new();
    for list in [format!("{A}  a\n{A}  b\n"), format!("KT128 (a) = {A}{A}")] {
        let ran = scratch.check("", list).exits(1);
        ran.says_only("k12sum: WARNING: 1 computed checksum did NOT match\n");
    }
    scratch.check("", format!("{B}  a")).exits(1).never_says("kt256");
    scratch.check("-a m14", format!("{A}{A}  a")).exits(1).never_says("kt256");
}

#[test]
fn a_key_of_white_space_works_with_a_warning() {
    let scratch = Scratch::new();
    for key in [&b"\n"[..], b" \t\r\n", b"\xEF\xBB\xBF\r\n", b"\xFF\xFE\r\0\n\0"] {
        let tag = kangarootwelve::HopMac::<32>::new(key).finalize();
        let ran = scratch.write("key", key).run("--key-file key b").exits(0);
        ran.prints(format!("{tag}  b\n")).says("the key is only white space");
    }
    scratch.write("key", " x\n").run("--key-file key b").succeeds();
}

/// The manual's recipe.
#[cfg(unix)]
#[test]
fn a_mac_of_the_list_covers_its_names_and_lines() {
    const MAC: &str = "k12sum --key-file key --custom list sums";
    let scratch = Scratch::new();
    let list = scratch.write("key", "secret").run("--key-file key a b").text();
    scratch.write("sums", &list).shell(&format!("{MAC} > sums.mac")).succeeds();
    let check =
        || scratch.shell(&format!("{MAC} | cmp -s - sums.mac && k12sum --key-file key -c sums"));
    check().succeeds().prints("a: OK\nb: OK\n");

    let first = list.lines().next().unwrap();
    scratch.write("b", pattern(17));
    for forged in [format!("{first}\n{}\n", first.replace("  a", "  b")), format!("{first}\n")] {
        scratch.write("sums", forged).run("--key-file key -c sums").succeeds();
        check().exits(1).prints("");
    }
}

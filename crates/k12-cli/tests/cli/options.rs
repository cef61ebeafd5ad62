//! The command line itself.

use std::collections::BTreeSet;
use std::fs::File;

use kangarootwelve::Backend;

use crate::support::{A, Scratch};

#[test]
fn an_option_that_does_not_fit_is_a_usage_error_that_says_why() {
    let scratch = Scratch::new();
    File::create(scratch.path("huge")).unwrap().set_len((64 << 20) + 1).unwrap();
    for (arguments, cause) in [
        ("-a turboshake128 --custom x", "TurboSHAKE128 takes no customization string"),
        ("-a turboshake256 --custom-file a", "TurboSHAKE256 takes no customization string"),
        ("-c -a turboshake128 --custom x", "TurboSHAKE128 takes no customization string"),
        ("--domain 1F", "KT128 takes no --domain"),
        ("-a turboshake128 --domain 80", "from 0x01 to 0x7F, not 0x80"),
        ("-a turboshake128 --domain 0", "from 0x01 to 0x7F, not 0x00"),
        ("-a turboshake128 --domain 100", "one byte in hex"),
        ("-l 0", "at least 1 byte"),
        ("-l many", "a count of bytes"),
        ("--key-file b", "the key file b is empty"),
        ("--key-file huge", "over 64 MiB"),
        ("--key-file a -a m14", "M14 has no HopMAC"),
        ("--key-file a -a turboshake128", "TurboSHAKE128 has no HopMAC"),
        ("--key-file a -a sha3-256", "SHA3-256 has no HopMAC"),
        ("-a sha3-256 -l 16", "a SHA3-256 digest has 32 bytes, not 16"),
        ("-a sha3-512 --seek 1", "SHA3-512 takes no --seek"),
        ("-a shake128 --custom x", "SHAKE128 takes no customization string"),
        ("-a shake256 --domain 1F", "SHAKE256 takes no --domain"),
        ("-a shake128 --part 1/2", "need kt128, kt256 or m14"),
        ("-a sha256", "sha256"),
        ("-a sha3", "sha3-224, sha3-256, sha3-384 or sha3-512"),
        ("-c --allow-links", "--audit"),
        ("--custom x --custom-file a", "cannot be used with"),
        ("--raw b", "--raw takes one input"),
        ("--raw -r", "cannot be used with"),
        ("--raw -c", "--raw cannot be used with --check\n"),
        ("--no-names -c", "cannot be used with"),
        ("--no-names --tag", "cannot be used with"),
        ("--quiet", "--check"),
        ("--status", "--check"),
        ("--ignore-missing", "--check"),
        ("--audit d", "--check"),
        ("--exclude x", "give -r"),
        ("-c -r --exclude x", "--audit"),
        ("-r --exclude [z-a]", "--exclude: "),
        ("--skip-listed b -c", "cannot be used with"),
        ("--skip-listed b --no-names", "cannot be used with"),
        ("--files-from b --raw", "--raw takes one input"),
        ("--json --raw", "cannot be used with"),
        ("--part 1/2 b", "--part takes the name of one file"),
        ("--join - -", "standard input can hold only one part"),
        ("--index b", "an index is for one file"),
        ("--index -a shake128", "has no tree to index"),
        ("--verify b", "--verify needs --expect"),
        ("--update -", "that must be a file"),
        ("--update list -", "and then one or more folders"),
        ("--update list -l 65537", "up to 65536 bytes"),
        ("--update list --accept corrupt", "restore a corrupt file"),
        ("--seek=-1", "--seek"),
        ("--frobnicate", "--frobnicate"),
    ] {
        let ran = scratch.run(&format!("{arguments} a")).exits(2).prints("").says(cause);
        assert!(ran.stderr.starts_with("k12sum: "), "{}", ran.stderr);
    }
}

#[test]
fn an_update_takes_the_longest_digest_that_it_can_read_back() {
    let scratch = Scratch::new();
    scratch.write("d/f", "one").run("--update list d -l 65536").exits(0).prints("d/f: NEW\n");
    scratch.run("--update list d --accept edited").succeeds().prints("");
}

#[test]
fn an_unreadable_key_or_customization_stops_everything() {
    for option in ["--key-file", "--custom-file"] {
        Scratch::new().run(&format!("{option} gone a")).exits(1).prints("").says("k12sum: gone: ");
    }
}

#[test]
fn the_habits_of_other_tools_are_accepted() {
    let scratch = Scratch::new();
    let line = format!("{A}  a\n");
    for arguments in
        ["--no-mmap a", "--no-progress a", "-b -t a", "a --text", "-l 5 -l 32 a", "--len 32 -- a"]
    {
        scratch.run(arguments).succeeds().prints(&line);
    }
    scratch.run("a -l 32 a a a a").succeeds().prints(line.repeat(5));
    for shortened in ["--alg kt256 a", "--vers", "--exc x -r a"] {
        scratch.run(shortened).succeeds();
    }
    scratch.check("--ig", &line).succeeds();
    scratch.check("--strict -w --warn", line).succeeds().prints("a: OK\n");
}

#[test]
fn the_version_names_the_back_end() {
    let (version, backend) = (env!("CARGO_PKG_VERSION"), Backend::detect().name());
    let expected = format!("k12sum {version} (back end: {backend})\n");
    Scratch::new().run("--version").succeeds().prints(expected);
}

#[test]
fn the_help_is_short_and_has_examples() {
    let help = Scratch::new().run("--help").succeeds().text();
    assert!(help.contains("Examples:\n  k12sum "), "{help}");
    assert!(help.lines().count() <= 40 && help.lines().all(|line| line.len() <= 80), "{help}");
    assert!(help.contains("Names start from the current folder"), "{help}");
    // A comma between two options would make them look like one option's two names.
    let after_a_long_option = |before: &str| before.rsplit(' ').next().unwrap().starts_with("--");
    assert!(!help.match_indices(", -").any(|(at, _)| after_a_long_option(&help[..at])), "{help}");
}

#[test]
fn the_help_man_page_and_completions_have_every_option() {
    let scratch = Scratch::new();
    let help = scratch.run("--help").text();
    let man = scratch.run("--man").succeeds().text().replace(r"\-", "-");
    let long_options = |text: &str| -> BTreeSet<String> {
        let name =
            |rest: &str| rest.chars().take_while(|&c| c.is_alphabetic() || c == '-').collect();
        text.split("--").skip(1).map(name).collect()
    };
    let options = long_options(&help);
    assert!(options.len() >= 33);
    assert_eq!(options, long_options(&man));
    assert!(man.contains(".TH k12sum 1") && man.contains("EXIT STATUS"), "{man}");
    let shells = ["bash", "elvish", "fish", "powershell", "zsh"];
    let scripts = shells.map(|sh| scratch.run(&format!("--completions {sh}")).succeeds().text());
    assert!(scripts[0].contains("kt128 kt256 m14 turboshake128 turboshake256"));
    for text in &scripts {
        options.iter().for_each(|option| assert!(text.contains(option), "{option} in {text}"));
    }
}

#[test]
fn a_third_option_does_not_hide_that_one_needs_another() {
    let scratch = Scratch::new();
    for third in ["--quick", "--dry-run", "--no-names", "--raw", "--join"] {
        scratch.run(&format!("--audit . {third} a")).exits(2).prints("").says("needs --check");
    }
    for option in ["--quick", "--dry-run", "--accept edited", "--accept-file a"] {
        for third in ["--status", "--skip-listed b", "--tag", "-c", "--index"] {
            scratch.run(&format!("{option} {third} a")).exits(2).prints("");
        }
    }
}

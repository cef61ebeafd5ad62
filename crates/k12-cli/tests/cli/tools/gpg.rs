//! For any edit of a signed list that `gpg --verify` accepts, we check exactly the lines of the text
//! that `gpg --decrypt` prints, or we fail.

use std::cell::Cell;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, TestRunner};

use crate::support::{A, B, Scratch};

const GPG: &str = "gpg --homedir home --batch --quiet";

/// Every name is reported, found or not, so a line that is read differently shows.
const CHECK: &str = "-c --json";

fn signer() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("c", "").write("list", format!("# release\n{A}  a\n\nKT128 (b) = {B}\n{B} *c\n"));
    let signed = scratch.shell(&format!(
        "mkdir -m 700 home && {GPG} --passphrase '' --quick-gen-key test ed25519 sign never \
         && {GPG} --clearsign -o escaped list && {GPG} --clearsign --not-dash-escaped -o verbatim list
         status=$?; gpgconf --homedir home --kill gpg-agent; exit $status"
    ));
    signed.exits(0);
    scratch
}

/// Says whether `gpg` accepts the list, and whether we then do.
fn compare(scratch: &Scratch, list: &[u8]) -> (bool, bool) {
    let decrypt = format!("{GPG} --verify edited && {GPG} --decrypt edited > text");
    if scratch.write("edited", list).shell(&decrypt).status != Some(0) {
        return (false, false);
    }
    let files = |name| {
        let text = scratch.run(&format!("{CHECK} {name}")).text();
        text.lines()
            .filter(|line| line.starts_with("{\"name\""))
            .map(Into::into)
            .collect::<Vec<String>>()
    };
    let (ours, signed) = (files("edited"), files("text"));
    let passes = scratch.run("-c --ignore-missing edited").status == Some(0);
    let shown = list.escape_ascii();
    assert!(!passes || ours == signed, "{ours:?} for {signed:?} in {shown}");
    let mut matched = ours.iter().filter(|line| line.contains("\"ok\""));
    assert!(matched.all(|line| signed.contains(line)), "{ours:?} for {signed:?} in {shown}");
    (true, passes)
}

/// What might be slipped in. `./b` is there and matches, but is not signed.
fn insertions() -> Vec<String> {
    let extra = format!("{B}  ./b");
    let block = |before: &str, end: &str| {
        let begin =
            format!("{before}-----BEGIN PGP SIGNED MESSAGE-----{end}Hash: SHA256{end}{end}");
        let signature = format!("{before}-----BEGIN PGP SIGNATURE-----{end}{end}iHUE{end}");
        format!("{begin}{extra}{end}{signature}{before}-----END PGP SIGNATURE-----\n")
    };
    let short = [
        " ",
        "\t",
        "\r",
        "\n",
        "\0",
        "\x0B",
        "\x0C",
        "- ",
        "-",
        "#",
        ";",
        "\u{FEFF}",
        "\u{A0}",
        "x",
        "Hash: SHA512\n",
        "Comment: x\n",
        "NotDashEscaped: x\n",
        "-----\n",
        "# note\n",
        "-----BEGIN PGP SIGNATURE-----\n",
        "-----END PGP SIGNATURE-----\n",
    ];
    let mut all = Vec::from(short.map(String::from));
    all.extend(["", " ", "\t", "\u{FEFF}", "#\r"].map(|before| block(before, "\n")));
    all.extend([
        block("", "\r"),
        format!("{extra}\n"),
        format!("\r{extra}"),
        format!("Hash: \r{extra}\n"),
    ]);
    for padding in [" ", "\r"].map(|blank| blank.repeat(20_100)) {
        all.extend([format!("{padding}x"), format!("{padding}\r{extra}")]);
        all.push(format!("{padding}\n{extra}{padding}\n"));
    }
    all
}

/// The start and the end of each line, where `gpg` is lenient.
fn edges(list: &[u8]) -> Vec<usize> {
    let ends = (0..list.len()).filter(|&at| list[at] == b'\n');
    [0].into_iter().chain(ends.flat_map(|at| [at, at + 1])).collect()
}

#[test]
#[ignore = "needs gpg"]
fn one_insertion_at_the_edge_of_any_line() {
    let scratch = signer();
    let list = scratch.read("escaped");
    assert_eq!(compare(&scratch, &list), (true, true));
    assert_eq!(compare(&scratch, &scratch.read("verbatim")), (true, true));
    let mut outcomes = Vec::new();
    for at in edges(&list) {
        for text in insertions() {
            outcomes.push(compare(&scratch, &[&list[..at], text.as_bytes(), &list[at..]].concat()));
        }
    }
    for outcome in [(true, true), (true, false), (false, false)] {
        assert!(outcomes.iter().filter(|&&seen| seen == outcome).count() > 50, "{outcome:?}");
    }
}

#[test]
#[ignore = "needs gpg"]
fn any_few_edits() {
    let scratch = signer();
    // Blanks are what gpg mostly accepts, so they come most often.
    let blanks = select(&[" ", "\t", "\r", " \r"][..]).prop_map(String::from);
    let text = prop_oneof![blanks, select(insertions())];
    let removed = prop_oneof![8 => Just(0), 1 => 1..40_usize];
    let edits = vec((any::<Index>(), removed, text), 1..4);

    let accepted = Cell::new(0);
    let config = Config { cases: 1000, failure_persistence: None, ..Config::default() };
    let names = select(&["escaped", "escaped", "verbatim"][..]);
    let outcome = TestRunner::new(config).run(&(names, edits), |(name, edits)| {
        let mut list = scratch.read(name);
        for (place, removed, text) in edits {
            let at = *place.get(&edges(&list));
            list.splice(at..list.len().min(at + removed), text.bytes());
        }
        accepted.set(accepted.get() + u32::from(compare(&scratch, &list).0));
        Ok(())
    });
    outcome.unwrap();
    assert!(accepted.get() > 50, "{accepted:?}");
}

#[test]
#[ignore = "needs gpg"]
fn what_gpg_writes_besides_a_clear_signed_list_is_named_with_the_way_on() {
    let scratch = signer();
    let written = scratch.shell(&format!(
        "{GPG} --passphrase '' --quick-gen-key rsa rsa2048 sign never &&
         {GPG} -ab -o armored list && {GPG} -b -o binary list && {GPG} -u rsa -b -o long list &&
         {GPG} -b --textmode -o text list && {GPG} -as -o wrapped list && {GPG} -s -o packed list
         status=$?; gpgconf --homedir home --kill gpg-agent; exit $status"
    ));
    written.exits(0);
    for (names, cause) in [
        (&["armored", "binary", "long", "text"][..], "a detached PGP signature: run gpg --verify"),
        (&["wrapped", "packed"], "a PGP message: gpg --decrypt"),
    ] {
        for name in names {
            for command in ["-c NAME", "-c -z NAME", "--update NAME home", "a --skip-listed NAME"] {
                let ran = scratch.run(&command.replace("NAME", name)).exits(1).prints("");
                assert_eq!(ran.says(cause).stderr.lines().count(), 1, "{command} {name}");
            }
        }
    }
}

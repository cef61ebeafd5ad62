//! The commands of docs/k12sum.md, as they stand there.

use crate::support::{Scratch, pattern};

/// It is read when the test runs, since a packaged crate does not have it.
fn guide() -> String {
    std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/k12sum.md")).unwrap()
}

/// The lines from this comment to the next blank one.
pub(super) fn recipe(comment: &str) -> String {
    let guide = guide();
    let lines = guide.lines().skip_while(|line| !line.starts_with(comment));
    let command: Vec<_> = lines.take_while(|line| !["", "```"].contains(line)).collect();
    assert!(command.len() > 1, "the guide has no recipe for {comment}");
    command.join("\n")
}

#[test]
#[ignore = "needs git, gpg, jq and rsync"]
fn every_command_succeeds_in_its_order() {
    let scratch = Scratch::new();
    scratch.write("disk.img", pattern(100_000)).write("data/a", "1").write("data/e/b.tmp", "2");
    let at_home = "export HOME=$PWD GNUPGHOME=$PWD/keys";
    let prepare = format!(
        "{at_home}; git init -q && git add data && mkdir -m 700 backup new keys && cp -R data backup &&
         gpg --batch -q --passphrase '' --quick-gen-key test ed25519 sign never &&
         k12sum -r data | gpg --batch --clearsign > sums.asc
         status=$?; gpgconf --kill gpg-agent; exit $status"
    );
    scratch.shell(&prepare).exits(0);

    let guide = guide();
    let blocks = guide.split("```sh\n").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    let blocks: Vec<_> = blocks.collect();
    assert!(blocks.len() > 10);
    for block in blocks {
        // `set -e` would pass over a failure on the left of `&&`.
        let lines = block.replace("/mnt/", "").replace("&&", ";");
        scratch
            .write("block", lines)
            .shell(&format!("{at_home}; bash -eo pipefail block"))
            .exits(0);
    }
}

//! `--exclude` and `--files-from`, with the real `git`.

use crate::support::Scratch;

const GIT: &str = "GIT_CONFIG_GLOBAL=/dev/null git -C d ls-files --others";

#[test]
#[ignore = "needs git"]
fn patterns_exclude_what_git_ignores() {
    let scratch = Scratch::new();
    for name in ["x.o", "keep.o", "a/x.o", "a/b/c", "a/b/keep.o", "b", "c/a/b", "c/d/e/f", "é 1"] {
        scratch.write(format!("d/{name}"), name);
    }
    scratch.shell("git init -q d").exits(0);
    for patterns in [
        "*.o",
        "*.o,!keep.o",
        "b",
        "b/",
        "/b",
        "a/b",
        "**/a/b",
        "c/**",
        "c/**/f",
        "a/,!a/x.o",
        "*/x.o",
        "[ab]",
        "?.o",
        "*,!*/,!*.o",
        "é*",
    ] {
        let options: String =
            patterns.split(',').map(|glob| format!(" --exclude='{glob}'")).collect();
        let ours = scratch
            .shell(&format!("k12sum -r d {options} --exclude .git | sed 's,  d/,  ,' | sort"));
        let driven =
            format!("{GIT} -z {options} | k12sum -z --files-from - -C d | tr '\\0' '\\n' | sort");
        assert!(!ours.stdout.is_empty());
        scratch.shell(&driven).succeeds().prints(ours.succeeds().stdout);
    }
    let quoted = scratch.shell(&format!("{GIT} | k12sum --files-from - -C d"));
    quoted.exits(1).says("git quotes unusual names");
}

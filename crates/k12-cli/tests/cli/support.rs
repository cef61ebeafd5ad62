//! A scratch folder to run `k12sum` in, and assertions on what came out.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::time::Duration;

use tempfile::TempDir;

pub(crate) const K12SUM: &str = env!("CARGO_BIN_EXE_k12sum");

/// Long enough for an emulator on a busy machine; it only turns a hang into a failure.
pub(crate) const PATIENCE: Duration = Duration::from_secs(300);

/// KT128 of the files `a` and `b`, from RFC 9861.
pub(crate) const A: &str = "6bf75fa2239198db4772e36478f8e19b0f371205f6a9a93a273f51df37122888";
pub(crate) const B: &str = "1ac2d450fc3b4205d19da7bfca1b37513c0803577ac7167f06fe2ce1f0ef39e5";

/// All of the cases, or on Windows one in `step`: under Wine a program starts slowly.
pub(crate) fn thinned<T>(
    cases: impl IntoIterator<Item = T>,
    step: usize,
) -> impl Iterator<Item = T> {
    cases.into_iter().step_by(if cfg!(windows) { step } else { 1 })
}

/// The RFC's test pattern.
pub(crate) fn pattern(len: usize) -> Vec<u8> {
    (0..=250).cycle().take(len).collect()
}

/// The line that `k12sum` should print.
pub(crate) fn line(contents: &[u8], name: &str) -> String {
    format!("{}  {name}\n", kangarootwelve::kt128(contents))
}

pub(crate) struct Scratch(TempDir);

impl Scratch {
    /// A folder with the files `a` (17 bytes of the pattern) and `b` (empty).
    pub(crate) fn new() -> Self {
        let scratch = Self(tempfile::tempdir().unwrap());
        scratch.write("a", pattern(17)).write("b", "");
        scratch
    }

    pub(crate) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    /// `k12sum` with these arguments, which blanks part, and with all three streams piped.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(K12SUM);
        command.args(arguments.split_whitespace()).current_dir(&self.0);
        command.env_remove("RAYON_NUM_THREADS").env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub(crate) fn run(&self, arguments: &str) -> Ran {
        self.pipe(arguments, "")
    }

    pub(crate) fn pipe(&self, arguments: &str, stdin: impl AsRef<[u8]>) -> Ran {
        let mut command = assert_cmd::Command::from_std(self.command(arguments));
        command.write_stdin(stdin.as_ref()).timeout(PATIENCE).output().unwrap().into()
    }

    /// Runs a line of `sh`, which finds our `k12sum`.
    #[cfg(unix)]
    pub(crate) fn shell(&self, line: &str) -> Ran {
        let folder = Path::new(K12SUM).parent().unwrap().display();
        let mut command = Command::new("sh");
        command.env("PATH", format!("{folder}:{}", std::env::var("PATH").unwrap()));
        command.args(["-c", line]).current_dir(&self.0);
        assert_cmd::Command::from_std(command).timeout(PATIENCE).output().unwrap().into()
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// Saves `list` as `SUMS`, and checks it.
    pub(crate) fn check(&self, options: &str, list: impl AsRef<[u8]>) -> Ran {
        self.write("SUMS", list).run(&format!("-c {options} SUMS"))
    }
}

pub(crate) fn run(command: &mut Command) -> Ran {
    command.output().unwrap().into()
}

#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) status: Option<i32>,
    pub(crate) stdout: Vec<u8>,
    pub(crate) stderr: String,
}

impl From<Output> for Ran {
    fn from(Output { status, stdout, stderr }: Output) -> Self {
        Self { status: status.code(), stdout, stderr: String::from_utf8(stderr).unwrap() }
    }
}

impl Ran {
    /// Status 0, and nothing on standard error.
    #[track_caller]
    pub(crate) fn succeeds(self) -> Self {
        self.exits(0).says_only("")
    }

    #[track_caller]
    pub(crate) fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{}{}", self.text(), self.stderr);
        self
    }

    #[track_caller]
    pub(crate) fn prints(self, stdout: impl AsRef<[u8]>) -> Self {
        let escaped = |bytes: &[u8]| bytes.escape_ascii().to_string();
        assert_eq!(escaped(&self.stdout), escaped(stdout.as_ref()), "{}", self.stderr);
        self
    }

    #[track_caller]
    pub(crate) fn says(self, part: &str) -> Self {
        assert!(self.stderr.contains(part), "{part:?} is not in {:?}", self.stderr);
        self
    }

    #[track_caller]
    pub(crate) fn never_says(self, part: &str) -> Self {
        assert!(!self.stderr.contains(part), "{part:?} is in {:?}", self.stderr);
        self
    }

    #[track_caller]
    pub(crate) fn says_only(self, stderr: &str) -> Self {
        assert_eq!(self.stderr, stderr);
        self
    }

    pub(crate) fn text(&self) -> String {
        String::from_utf8_lossy(&self.stdout).into_owned()
    }
}

//! The progress bar, on a pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command};
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{self, OpenptFlags};

use crate::support::{A, B, K12SUM, Ran, Scratch, pattern};

const ERASE_LINE: &str = "\r\x1B[2K";

struct Terminal {
    screen: File,
    shown: String,
}

impl Terminal {
    /// Starts `command` with its standard error on a new terminal.
    fn spawn(mut command: Command) -> (Self, Child) {
        let (terminal, device) = Self::open();
        (terminal, command.stderr(device).spawn().unwrap())
    }

    fn open() -> (Self, OwnedFd) {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let screen = pty::openpt(flags).unwrap();
        pty::unlockpt(&screen).unwrap();
        let device = pty::ioctl_tiocgptpeer(&screen, flags).unwrap();
        (Self { screen: screen.into(), shown: String::new() }, device)
    }

    /// Reads more, unless the child has ended.
    fn read(&mut self) -> bool {
        let mut bytes = [0; 4096];
        let len = self.screen.read(&mut bytes).unwrap_or(0);
        self.shown += &String::from_utf8_lossy(&bytes[..len]);
        len > 0
    }

    fn wait_for(&mut self, text: &str) {
        while !self.shown.contains(text) {
            assert!(self.read(), "{text:?} is not in {:?}", self.shown);
        }
    }

    fn all(mut self) -> String {
        while self.read() {}
        self.shown
    }
}

#[test]
fn a_bar_appears_after_a_second_and_is_erased() {
    let (scratch, started) = (Scratch::new(), Instant::now());
    let (mut terminal, mut child) = Terminal::spawn(scratch.command("- gone"));
    child.stdin.as_mut().unwrap().write_all(&pattern(17)).unwrap();
    terminal.wait_for("[");
    assert!(started.elapsed() >= Duration::from_secs(1));
    terminal.wait_for("] 17 B, ");

    Ran::from(child.wait_with_output().unwrap()).exits(1).prints(format!("{A}  -\n"));
    let shown = terminal.all();
    assert!(shown.contains(&format!("{ERASE_LINE}k12sum: gone: ")), "{shown:?}");
    assert!(shown.ends_with(ERASE_LINE), "{shown:?}");
}

#[test]
fn the_bar_makes_way_for_output_on_the_same_terminal() {
    let (scratch, (mut terminal, device)) = (Scratch::new(), Terminal::open());
    let mut child =
        scratch.command("").stdout(device.try_clone().unwrap()).stderr(device).spawn().unwrap();
    terminal.wait_for("[");
    assert!(child.wait().unwrap().success());
    terminal.wait_for(&format!("{ERASE_LINE}{B}  -\r\n"));
}

#[test]
fn a_large_file_shows_how_much_is_left() {
    let scratch = Scratch::new();
    let file = File::create(scratch.path("big")).unwrap();
    file.set_len(1 << 40).unwrap();
    let (mut terminal, mut child) = Terminal::spawn(scratch.command("--num-threads 1 big"));
    terminal.wait_for("% of 1.00 TiB, ");
    terminal.wait_for(" left: big");
    file.set_len(0).unwrap();
    child.wait().unwrap();
}

#[test]
fn a_list_shows_how_many_files_are_done() {
    let scratch = Scratch::new();
    let (mut terminal, mut child) = Terminal::spawn(scratch.command("-c"));
    child.stdin.as_mut().unwrap().write_all(format!("{A}  a\n{B}  b\n").as_bytes()).unwrap();
    terminal.wait_for("] 2 files, 17 B, ");
    assert!(child.wait().unwrap().success());
}

#[test]
fn there_is_no_bar_when_it_is_unwanted_or_would_not_be_seen() {
    let scratch = Scratch::new();
    scratch.write("SUMS", format!("{B}  -\n"));
    let silenced = ["--no-progress", "-c --status SUMS"]
        .map(|options| Terminal::spawn(scratch.command(options)));
    let piped = scratch.command("").spawn().unwrap();
    thread::sleep(Duration::from_millis(1500));

    Ran::from(piped.wait_with_output().unwrap()).succeeds();
    for (terminal, mut child) in silenced {
        assert!(child.wait().unwrap().success());
        assert_eq!(terminal.all(), "");
    }
}

#[test]
fn a_signal_erases_the_bar_and_still_kills() {
    let scratch = Scratch::new();
    let name = "x".repeat(100);
    File::create(scratch.path(&name)).unwrap().set_len(1 << 40).unwrap();
    for signal in [Signal::INT, Signal::TERM] {
        // A script's background job inherits an ignored SIGINT.
        let mut command = Command::new("env");
        command.args(["--default-signal", K12SUM, &name]).current_dir(scratch.path("."));
        let (mut terminal, mut child) = Terminal::spawn(command);
        terminal.wait_for("% of ");
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(signal.as_raw()));
        let shown = terminal.all();
        assert!(shown.ends_with(ERASE_LINE), "{shown:?}");
        // The echo of ^C must fit on the bar's line, of 80 columns.
        assert!(shown.split(ERASE_LINE).all(|line| line.len() + 2 < 80), "{shown:?}");
    }
}

#[test]
fn no_part_or_index_is_written_to_a_terminal() {
    for arguments in ["--index a", "--part 1/2 a"] {
        let (scratch, (terminal, device)) = (Scratch::new(), Terminal::open());
        let output = scratch.command(arguments).stdout(device).output().unwrap();
        Ran::from(output).exits(2).says("writes binary data");
        assert_eq!(terminal.all(), "");
    }
}

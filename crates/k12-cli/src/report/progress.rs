//! The progress bar. The work only counts; a thread of its own draws.

use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use console::Term;
use indicatif::{HumanBytes, HumanCount};

use super::{Quoted, interrupt};

const DELAY: Duration = Duration::from_secs(1);
const FRAME: Duration = Duration::from_millis(100);

/// A file gets a bar of its own once it has taken this long, so that a tree does not flicker.
const SLOW_FILE: Duration = Duration::from_millis(300);

const BAR_WIDTH: usize = 20;

/// Columns left free, so that the `^C` which the terminal echoes stays on the line that we erase.
const MARGIN: usize = 3;

#[derive(Clone, Default)]
pub(crate) struct Progress(Arc<Shared>);

#[derive(Default)]
struct Shared {
    files: AtomicU64,
    bytes: AtomicU64,
    /// The bytes read of the current input.
    position: AtomicU64,
    current: Mutex<Option<Current>>,
    display: Mutex<Display>,
}

/// The input that is being hashed alone.
struct Current {
    name: String,
    len: Option<u64>,
    started: Instant,
}

#[derive(Default)]
struct Display {
    /// The line that is on the screen.
    line: Option<String>,
    is_stopped: bool,
}

impl Display {
    /// Puts another line, or none, in place of the one on the screen, and gives that one back.
    fn show(&mut self, line: Option<String>) -> Option<String> {
        if self.line.is_some() || line.is_some() {
            // A bar that cannot be drawn is no reason to stop.
            let _ = rewrite_line(line.as_deref().unwrap_or_default());
        }
        std::mem::replace(&mut self.line, line)
    }
}

fn rewrite_line(text: &str) -> io::Result<()> {
    let terminal = Term::buffered_stderr();
    let width = usize::from(terminal.size().1).saturating_sub(MARGIN);
    terminal.clear_line()?;
    terminal.write_str(&console::truncate_str(text, width, ""))?;
    terminal.flush()
}

impl Progress {
    /// Shows the bar on standard error once the work has lasted a second. Call it before any other
    /// thread starts.
    pub(crate) fn start(&self) {
        let progress = self.clone();
        interrupt::before_dying(move || progress.stop());
        let (shared, started) = (Arc::clone(&self.0), Instant::now());
        // If no thread can be started, the work goes on without a bar.
        let _ = thread::Builder::new().spawn(move || {
            thread::sleep(DELAY);
            while shared.draw(started.elapsed()) {
                thread::sleep(FRAME);
            }
        });
    }

    /// Erases the bar for good.
    pub(crate) fn stop(&self) {
        let mut display = lock(&self.0.display);
        display.is_stopped = true;
        display.show(None);
    }

    /// Erases the bar while `print` writes whole lines.
    pub(crate) fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        let mut display = lock(&self.0.display);
        let line = display.show(None);
        let printed = print();
        display.show(line);
        printed
    }

    pub(crate) fn count_files(&self, files: u64, bytes: u64) {
        self.0.files.fetch_add(files, Relaxed);
        self.0.bytes.fetch_add(bytes, Relaxed);
    }

    pub(crate) fn begin_input(&self, path: &Path, len: Option<u64>) {
        let name = Quoted(path).to_string();
        *lock(&self.0.current) = Some(Current { name, len, started: Instant::now() });
    }

    pub(crate) fn advance(&self, bytes: u64) {
        self.0.position.fetch_add(bytes, Relaxed);
    }

    pub(crate) fn end_input(&self) {
        *lock(&self.0.current) = None;
        self.count_files(1, self.0.position.swap(0, Relaxed));
    }
}

impl Shared {
    /// Draws one frame, and says whether to go on.
    fn draw(&self, elapsed: Duration) -> bool {
        let mut display = lock(&self.display);
        if !display.is_stopped {
            display.show(Some(self.describe(elapsed)));
        }
        !display.is_stopped
    }

    fn describe(&self, elapsed: Duration) -> String {
        let position = self.position.load(Relaxed);
        let bytes = self.bytes.load(Relaxed) + position;
        let rate = HumanBytes((bytes as f64 / elapsed.as_secs_f64()) as u64);
        let (moving, total) = (moving_bar(elapsed), HumanBytes(bytes));

        match lock(&self.current).as_ref().filter(|input| input.started.elapsed() >= SLOW_FILE) {
            Some(Current { name, len: Some(len), started }) if (1..=*len).contains(&position) => {
                let done = position as f64 / *len as f64;
                let bar = "=".repeat((done * BAR_WIDTH as f64) as usize);
                let left = started.elapsed().as_secs_f64() * (1.0 / done - 1.0);
                let (percent, len) = ((100.0 * done).floor(), HumanBytes(*len));
                format!(
                    "[{bar:BAR_WIDTH$}] {percent}% of {len}, {rate}/s, {left:.0} s left: {name}"
                )
            }
            Some(Current { name, .. }) => {
                format!("[{moving}] {}, {rate}/s: {name}", HumanBytes(position))
            }
            None => {
                let files = HumanCount(self.files.load(Relaxed));
                format!("[{moving}] {files} files, {total}, {rate}/s")
            }
        }
    }
}

/// A mark that goes to and fro, for work whose end is unknown.
fn moving_bar(elapsed: Duration) -> String {
    const MARK: &str = "<=>";
    let room = BAR_WIDTH - MARK.len();
    let frame = (elapsed.as_millis() / FRAME.as_millis()) as usize;
    let indent = (frame % (2 * room)).abs_diff(room);
    format!("{:BAR_WIDTH$}", " ".repeat(indent) + MARK)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

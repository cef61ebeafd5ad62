//! `update_file`.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Instant;

use kangarootwelve::FileWatch;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

use crate::long_work::{self, INTERVAL};
use crate::pool::Pool;
use crate::shared::Shared;
use crate::update::Absorb;
use crate::{call, memory, objects};

pub(crate) fn update_shared<T: Absorb>(
    shared: &Shared<T>,
    path: &Bound<'_, PyAny>,
    threads: usize,
) -> PyResult<()> {
    let py = path.py();
    let path = call::method(&objects::module(py, "os")?, "fspath", &[path])?;
    let mut file = open(&path)?;
    // A read from a pipe or a terminal may never return, and would then keep a pool busy for good.
    let len = match file.metadata() {
        Ok(metadata) if metadata.is_file() => metadata.len(),
        _ if cfg!(unix) && file.stream_position().is_ok() => u64::MAX,
        _ => 0,
    };
    shared.replace(py, T::backup, |state| {
        let outcome = match Pool::take(py, threads, len) {
            Some(pool) => read_on_pool(py, state, file, pool)?,
            None => read_here(py, state, &file)?,
        };
        outcome.map_err(|error| os_error(&error, &path))
    })
}

/// Python opens the file, so that the errors, the audit event and the wait for a FIFO are as in `open`.
fn open(path: &Bound<'_, PyAny>) -> PyResult<File> {
    let py = path.py();
    let opened = call::method(&objects::module(py, "io")?, "FileIO", &[path])?;
    let descriptor = call::method(&opened, "fileno", &[])?;
    #[cfg(unix)]
    // SAFETY: Only we have `opened`, so its descriptor stays open until it is closed below.
    let borrowed = unsafe { std::os::fd::BorrowedFd::borrow_raw(descriptor.extract()?) };
    #[cfg(windows)]
    let borrowed = {
        let handle: usize =
            call::method(&objects::module(py, "msvcrt")?, "get_osfhandle", &[&descriptor])?
                .extract()?;
        // SAFETY: Only we have `opened`, so its handle stays open until it is closed below.
        unsafe { std::os::windows::io::BorrowedHandle::borrow_raw(handle as _) }
    };
    let file = borrowed.try_clone_to_owned();
    call::method(&opened, "close", &[])?;
    file.map(File::from).map_err(|error| os_error(&error, path))
}

/// Given a number, `OSError` turns into the right subclass, and shows the file's name.
fn os_error(error: &io::Error, path: &Bound<'_, PyAny>) -> PyErr {
    if error.kind() == ErrorKind::OutOfMemory && error.raw_os_error().is_none() {
        return memory::error(path.py());
    }
    let (text, name) = (error.to_string(), path.clone().unbind());
    let cause = text.split(" (os error").next().unwrap_or_default().to_owned();
    match error.raw_os_error() {
        Some(code) if cfg!(windows) => PyOSError::new_err((0, cause, name, code)),
        Some(code) => PyOSError::new_err((code, cause, name)),
        None => PyOSError::new_err(format!("{cause}: {path:?}")),
    }
}

fn read_here<T: Absorb>(py: Python<'_>, mut state: T, file: &File) -> PyResult<io::Result<T>> {
    let watch =
        py.detach(|| file.metadata().ok().map(|metadata| FileWatch::start(file, &metadata)));
    // After an error the state has every byte before it, so the next attempt goes on from there.
    let outcome = long_work::until_done(py, || {
        let mut reader = Pausing { file, started: Instant::now(), has_paused: false };
        let outcome = state.update_reader(&mut reader);
        (!reader.has_paused).then_some(outcome)
    })?;
    Ok(outcome.and_then(|()| watch.map_or(Ok(()), FileWatch::confirm_unchanged)).map(|()| state))
}

/// Fails when it is time to look for signals.
struct Pausing<'a> {
    file: &'a File,
    started: Instant,
    has_paused: bool,
}

impl Read for Pausing<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.started.elapsed() < INTERVAL && is_ready(self.file) {
            match self.file.read(buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                outcome => return outcome,
            }
        }
        self.has_paused = true;
        Err(ErrorKind::Other.into())
    }
}

/// A signal that came just before a read would not interrupt it, so no read may wait for long.
fn is_ready(file: &File) -> bool {
    #[cfg(unix)]
    {
        use rustix::event::{PollFd, PollFlags, poll};

        let outcome =
            poll(&mut [PollFd::new(file, PollFlags::IN)], INTERVAL.try_into().ok().as_ref());
        !matches!(outcome, Ok(0) | Err(rustix::io::Errno::INTR))
    }
    #[cfg(not(unix))]
    {
        let _ = file;
        true
    }
}

/// The pool does all the work, and this thread only looks for signals.
fn read_on_pool<T: Absorb>(
    py: Python<'_>,
    mut state: T,
    file: File,
    pool: Pool,
) -> PyResult<io::Result<T>> {
    let is_cancelled = Arc::new(AtomicBool::new(false));
    let (sender, receiver) = mpsc::channel();
    let flag = Arc::clone(&is_cancelled);
    pool.rayon.spawn(move || {
        // The library's call has no way to stop early but by unwinding, which this does without a message.
        let stop_if_cancelled = |_| {
            if flag.load(Relaxed) {
                resume_unwind(Box::new(()));
            }
        };
        let work = move || state.update_file_rayon(&file, stop_if_cancelled).map(|()| state);
        let _nobody_waits_if_cancelled = sender.send(catch_unwind(AssertUnwindSafe(work)));
    });

    let wait = move || {
        Some(receiver.recv_timeout(INTERVAL))
            .filter(|end| !matches!(end, Err(RecvTimeoutError::Timeout)))
    };
    let end = long_work::until_done(py, wait).inspect_err(|_| is_cancelled.store(true, Relaxed));
    match end {
        Ok(_) => pool.give_back(py),
        Err(_) => pool.abandon(),
    }
    Ok(end?.expect("the task always answers").unwrap_or_else(|bug| resume_unwind(bug)))
}

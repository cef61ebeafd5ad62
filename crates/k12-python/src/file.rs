//! `update_file`.

use std::fs::{File, Metadata};
use std::io::{self, ErrorKind, Read, Seek};
use std::ops::ControlFlow;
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
use crate::update::Updatable;
use crate::{call, memory, objects};

pub(crate) fn update_shared<T: Updatable>(
    shared: &Shared<T>,
    path: &Bound<'_, PyAny>,
    threads: usize,
) -> PyResult<()> {
    let py = path.py();
    let os = objects::module(py, "os")?;
    let path = call::method(&os, "fspath", &[path])?;
    let mut file = open(&os, &path)?;
    let metadata = file.metadata().ok();
    // Unix opens a folder, and fails only at the first read. By then a builder would be lost.
    if metadata.as_ref().is_some_and(Metadata::is_dir)
        && let Err(error) = file.read(&mut [0])
    {
        return Err(os_error(&error, &path));
    }
    // A read from a pipe or a terminal may never return, and would then keep a pool busy for good.
    let len = match &metadata {
        Some(metadata) if metadata.is_file() => metadata.len(),
        _ if cfg!(unix) && file.stream_position().is_ok() => u64::MAX,
        _ => 0,
    };
    shared.replace(py, T::backup, |state| {
        let outcome = match Pool::take(py, threads, len) {
            Some(pool) => read_on_pool(py, state, file, pool)?,
            None => read_here(py, state, &file, metadata)?,
        };
        outcome.map_err(|error| os_error(&error, &path))
    })
}

/// Python opens the file, so that the errors, the audit event and the wait for a FIFO are as in `os.open`.
fn open(os: &Bound<'_, PyAny>, path: &Bound<'_, PyAny>) -> PyResult<File> {
    let descriptor = call::method(os, "open", &[path, &objects::attribute(os, "O_RDONLY")?])?;
    #[cfg(unix)]
    {
        use std::os::fd::FromRawFd;

        // SAFETY: The descriptor is open, and nothing else has it.
        Ok(unsafe { File::from_raw_fd(descriptor.extract()?) })
    }
    #[cfg(windows)]
    {
        let msvcrt = objects::module(os.py(), "msvcrt");
        let copy = msvcrt.and_then(|msvcrt| {
            let handle: usize =
                call::method(&msvcrt, "get_osfhandle", &[&descriptor])?.extract()?;
            // SAFETY: Only we have the descriptor, so its handle stays open until that is closed below.
            let borrowed = unsafe { std::os::windows::io::BorrowedHandle::borrow_raw(handle as _) };
            borrowed.try_clone_to_owned().map_err(|error| os_error(&error, path))
        });
        call::method(os, "close", &[&descriptor])?;
        copy.map(File::from)
    }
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

fn read_here<T: Updatable>(
    py: Python<'_>,
    mut state: T,
    file: &File,
    metadata: Option<Metadata>,
) -> PyResult<io::Result<T>> {
    // Some files in `/proc` wait for their bytes as a pipe does. They claim to be empty.
    let may_wait =
        !metadata.as_ref().is_some_and(|metadata| metadata.is_file() && metadata.len() > 0);
    let mut watch = None;
    // After an error the state has every byte before it, so the next attempt goes on from there.
    let outcome = long_work::until_done(py, || {
        watch = watch.take().or_else(|| Some(FileWatch::start(file, metadata.as_ref()?)));
        let mut reader = Pausing { file, may_wait, started: Instant::now(), has_paused: false };
        let outcome = state.absorber().absorb_reader(&mut reader);
        (!reader.has_paused).then_some(outcome)
    })?;
    Ok(outcome.and_then(|()| watch.map_or(Ok(()), FileWatch::confirm_unchanged)).map(|()| state))
}

/// Fails when it is time to look for signals.
struct Pausing<'a> {
    file: &'a File,
    may_wait: bool,
    started: Instant,
    has_paused: bool,
}

impl Read for Pausing<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.started.elapsed() < INTERVAL && (!self.may_wait || is_ready(self.file)) {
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
fn read_on_pool<T: Updatable>(
    py: Python<'_>,
    mut state: T,
    file: File,
    pool: Pool,
) -> PyResult<io::Result<T>> {
    let is_cancelled = Arc::new(AtomicBool::new(false));
    let (sender, receiver) = mpsc::channel();
    let flag = Arc::clone(&is_cancelled);
    pool.rayon.spawn(move || {
        let mut stop_if_cancelled =
            |_| if flag.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        let work = || state.absorber().absorb_file(&file, &mut stop_if_cancelled).map(|()| state);
        // A panic on the pool would end the process, so it is passed to the caller's thread.
        let outcome = catch_unwind(AssertUnwindSafe(work));
        // The caller may go on as soon as it has the answer, and expects the file to be closed by then.
        drop(file);
        let _caller_may_have_left = sender.send(outcome);
    });

    let mut wait = move || {
        Some(receiver.recv_timeout(INTERVAL))
            .filter(|end| !matches!(end, Err(RecvTimeoutError::Timeout)))
    };
    let end = long_work::until_done(py, &mut wait);
    if end.is_ok() {
        pool.give_back(py);
    } else {
        is_cancelled.store(true, Relaxed);
        // The task closes the file within milliseconds. One that is stuck in a read is left behind.
        if !pool.is_inherited() {
            py.detach(wait);
        }
        pool.abandon();
    }
    Ok(end?.expect("the task always answers").unwrap_or_else(|bug| resume_unwind(bug)))
}

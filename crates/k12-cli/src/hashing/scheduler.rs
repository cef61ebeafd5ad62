//! Gets many files hashed, and hands them back in order.
//!
//! Small regular files are hashed ahead, in batches, on all threads. Anything else waits for its
//! turn. So no two large files are read at once, and each can use all the threads. A batch may find
//! that a file is gone. After any other trouble it leaves the file out, to be tried in its turn.
//!
//! One thread for each core is right for files in the page cache, but a disk or a network answers
//! dozens of reads in the time of one. So the batches time their files, and `pace` chooses a method.

use std::cell::{Cell, OnceCell};
use std::path::Path;
use std::{env, io, iter, thread};

use kangarootwelve::FileChanged;
use rayon_core::{ThreadPool, ThreadPoolBuilder};

use super::batch;
use super::compute::{self, TrackedInput};
use super::pace::{Method, Pace};
use super::prefetch::{LARGE_LEN, Slot};
use super::{Digest, Parameters, Request, ordered};
use crate::files::{Input, readers, stdin};
use crate::report::{Failure, Output};

const MAX_STEPS_IN_BATCH: usize = 64;
/// A thread that prefetches waits for the disk at each end of a batch, so its batches are longer.
const MAX_STEPS_TO_PREFETCH: usize = 128;
/// There are many readers, and each has several batches under way.
const MAX_STEPS_FOR_READER: usize = 16;
const MAX_THREADS: usize = 256;

type Batch<T, N> = Vec<(Step<T, N>, Slot)>;

pub(crate) enum Step<T, N> {
    /// A file, and whatever the caller needs along with its digest.
    Hash(Request, T),
    /// Something that only keeps its place in the order, such as a message.
    Note(N),
}

pub(crate) enum Done<T, N> {
    Hashed(Request, T, io::Result<Digest>),
    Note(N),
}

pub(crate) struct Scheduler<'a> {
    pub(crate) parameters: Parameters,
    /// It is flushed before anything that may take long, and it has the progress bar.
    output: &'a Output,
    /// What the user has allowed. `None` leaves the choice to us.
    thread_limit: Option<usize>,
    /// The size of the pool, or `None` if it could not be started.
    pool: OnceCell<Option<usize>>,
    pace: Pace,
    /// How many steps have gone into batches in the whole run.
    steps_taken: Cell<usize>,
}

impl<'a> Scheduler<'a> {
    pub(crate) fn new(parameters: Parameters, wanted_threads: usize, output: &'a Output) -> Self {
        Self {
            parameters,
            output,
            thread_limit: thread_limit(wanted_threads),
            pool: OnceCell::new(),
            pace: Pace::default(),
            steps_taken: Cell::new(0),
        }
    }

    /// Hashes the steps' files, and passes each step to `finish` in order, with its digest.
    pub(crate) fn hash_all<T: Send, N: Send>(
        &self,
        mut steps: impl Iterator<Item = Step<T, N>>,
        mut finish: impl FnMut(Done<T, N>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        // A single small file should not wait for threads to start.
        let first_steps: Vec<_> = steps.by_ref().take(2).collect();
        let threads = if first_steps.len() < 2 { 1 } else { self.threads() };
        let mut steps = first_steps.into_iter().chain(steps).peekable();
        while steps.peek().is_some() {
            self.hash_at_one_pace(threads, &mut steps, &mut finish)?;
        }
        Ok(())
    }

    /// Takes steps until they end, or until the pace calls for another method.
    fn hash_at_one_pace<T: Send, N: Send>(
        &self,
        threads: usize,
        steps: &mut impl Iterator<Item = Step<T, N>>,
        finish: &mut impl FnMut(Done<T, N>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let (parameters, progress, pace) = (&self.parameters, &self.output.progress, &self.pace);
        let method = pace.method();
        let is_slow = method != Method::Plain;
        // Under a limit there are no readers, since the pool has all the threads that are allowed.
        let wants_readers = method == Method::Readers && self.thread_limit.is_none();
        let readers = wants_readers.then(|| readers::start(self.threads())).flatten();
        let threads = readers.map_or(threads, ThreadPool::current_num_threads);
        let most_open = is_slow.then(|| (readers::open_files_allowed() / threads).max(1));
        let most_steps = match readers {
            Some(_) => MAX_STEPS_FOR_READER,
            None if is_slow => MAX_STEPS_TO_PREFETCH,
            None => MAX_STEPS_IN_BATCH,
        };

        let (left_at_first, mut taken) = (steps.size_hint(), 0_usize);
        let batches = iter::from_fn(|| {
            if pace.method() != method {
                return None;
            }
            let scale = match if is_slow { left_at_first } else { steps.size_hint() } {
                // Batches are short near the end, so that the threads finish together, unless that
                // would leave them little to prefetch. They are short at the start of a run too, so
                // that slow reads are noticed before many have been handed out.
                (left, Some(most)) if left == most => left.min(self.steps_taken.get()),
                // If the end is unknown they start short, so that a few files are shared too.
                _ => taken,
            };
            let len = (scale / (2 * threads)).clamp(1, most_steps);
            taken = taken.saturating_add(len);
            self.steps_taken.update(|in_run| in_run.saturating_add(len));
            let mut batch = Vec::with_capacity(len);
            // Each step gets a slot for its digest, which the batch may fill.
            batch.extend(steps.take(len).map(|step| (step, None)));
            (!batch.is_empty()).then_some(batch)
        });
        let hash_ahead = |batch: &mut Batch<T, N>| {
            let files = batch.iter_mut().filter_map(|(step, slot)| match step {
                Step::Hash(request, _) => Some((&*request, slot)),
                Step::Note(_) => None,
            });
            let is_reader = readers.is_some();
            readers::ahead(|| batch::hash(parameters, progress, pace, most_open, is_reader, files));
        };
        // A spinning disk would have to leave a large file for each small one that is read meanwhile.
        let needs_quiet = |batch: &Batch<T, N>| {
            is_slow && batch.iter().any(|step| matches!(step, (Step::Hash(..), None)))
        };
        ordered::for_each(readers, threads, batches, hash_ahead, needs_quiet, |batch| {
            for step in batch {
                finish(match step {
                    (Step::Note(note), _) => Done::Note(note),
                    (Step::Hash(request, item), Some(digest)) => {
                        Done::Hashed(request, item, digest)
                    }
                    (Step::Hash(request, item), None) => {
                        self.output.flush()?;
                        let digest = self.hash(&request);
                        Done::Hashed(request, item, digest)
                    }
                })?;
            }
            self.output.flush()
        })
    }

    /// Hashes one input of any kind, now.
    pub(crate) fn hash(&self, request: &Request) -> io::Result<Digest> {
        if let Some(purpose) = stdin::conflict(&request.path) {
            return Err(io::Error::other(format!("standard input is already {purpose}")));
        }
        let input = Input::open(&request.path, request.accept)?;
        let digest = self.hash_input(request, &input);
        if digest.as_ref().is_err_and(|error| deserves_second_try(error, &request.path, &input)) {
            self.hash_input(request, &Input::open(&request.path, request.accept)?)
        } else {
            digest
        }
    }

    fn hash_input(&self, request: &Request, input: &Input) -> io::Result<Digest> {
        self.read_alone(&request.path, input, input.stated_len(), |source| {
            compute::hash(&self.parameters, request, source)
        })
    }

    /// Lets `read` take one input, with the progress bar and, unless `len` is small, with the threads.
    pub(super) fn read_alone<T>(
        &self,
        path: &Path,
        input: &Input,
        len: Option<u64>,
        read: impl FnOnce(TrackedInput) -> T,
    ) -> T {
        let uses_pool = len.is_none_or(|len| len >= LARGE_LEN) && self.pool().is_some();
        let progress = &self.output.progress;
        progress.begin_input(path, len);
        let outcome = read(TrackedInput { input, progress: Some(progress), uses_pool });
        progress.end_input();
        outcome
    }

    pub(crate) fn threads(&self) -> usize {
        self.pool().unwrap_or(1)
    }

    /// Starts the pool when it is first needed. If that fails, this thread does everything.
    fn pool(&self) -> Option<usize> {
        *self.pool.get_or_init(|| {
            let cores = || thread::available_parallelism().map_or(1, usize::from);
            let count = self.thread_limit.unwrap_or_else(cores).min(MAX_THREADS);
            let pool = ThreadPoolBuilder::new().num_threads(count);
            let started = pool.use_current_thread().build_global();
            started.ok().map(|()| rayon_core::current_num_threads())
        })
    }
}

/// A cloud drive may count a file's first read as a change, so a file that changed is read once more.
/// One whose size has changed is really being written, and would only fail again.
fn deserves_second_try(error: &io::Error, path: &Path, input: &Input) -> bool {
    error.get_ref().is_some_and(|cause| cause.is::<FileChanged>())
        && stdin::can_be_reopened(path)
        && path.metadata().ok().map(|now| now.len())
            == input.metadata.as_ref().map(|then| then.len())
}

/// rayon would start as many threads as its environment variables ask for, however many that is. So we
/// read the same variables, to keep the count within `MAX_THREADS`. 0 means no choice.
fn thread_limit(wanted: usize) -> Option<usize> {
    let variable = |name| env::var(name).ok()?.parse().ok();
    let count = Some(wanted).filter(|&count| count > 0);
    let count = count.or(variable("RAYON_NUM_THREADS")).or(variable("RAYON_RS_NUM_CPUS"));
    count.filter(|&count| count > 0)
}

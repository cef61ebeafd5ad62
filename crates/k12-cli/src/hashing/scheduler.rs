//! Gets many files hashed, and hands them back in order.
//!
//! Small regular files are hashed ahead, in batches, on all threads. Anything else waits for its
//! turn. So no two large files are read at once, and each can use all the threads. A batch may find
//! that a file is gone. After any other trouble it leaves the file out, to be tried in its turn.

use std::cell::OnceCell;
use std::path::Path;
use std::{env, io, iter, thread};

use kangarootwelve::FileChanged;
use rayon_core::ThreadPoolBuilder;

use super::batch::{self, LARGE_LEN, Slot};
use super::compute::{self, Source};
use super::{Digest, Parameters, Request, ordered};
use crate::files::{Input, streams};
use crate::report::{Failure, Output};

const MAX_STEPS_IN_BATCH: usize = 64;
const MAX_THREADS: usize = 256;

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
    /// 0 leaves the choice to the environment.
    wanted_threads: usize,
    /// The size of the pool, or `None` if it could not be started.
    pool: OnceCell<Option<usize>>,
}

impl<'a> Scheduler<'a> {
    pub(crate) fn new(parameters: Parameters, wanted_threads: usize, output: &'a Output) -> Self {
        Self { parameters, output, wanted_threads, pool: OnceCell::new() }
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
        // Each step gets a slot for its digest, which a batch may fill.
        let mut steps = first_steps.into_iter().chain(steps).map(|step| (step, None));

        let mut taken = 0;
        let batches = iter::from_fn(|| {
            // Batches are short near the end, so that the threads finish together. If the end is
            // unknown they start short, so that a few files are shared among the threads too.
            let scale = match steps.size_hint() {
                (left, Some(most)) if left == most => left,
                _ => taken,
            };
            let len = (scale / (2 * threads)).clamp(1, MAX_STEPS_IN_BATCH);
            taken = taken.saturating_add(len);
            let mut batch = Vec::with_capacity(len);
            batch.extend(steps.by_ref().take(len));
            (!batch.is_empty()).then_some(batch)
        });
        let (parameters, progress) = (&self.parameters, &self.output.progress);
        let hash_ahead = |batch: &mut Vec<(Step<T, N>, Slot)>| {
            let files = batch.iter_mut().filter_map(|(step, slot)| match step {
                Step::Hash(request, _) => Some((&*request, slot)),
                Step::Note(_) => None,
            });
            batch::hash(parameters, progress, files);
        };
        ordered::for_each(threads, batches, hash_ahead, |batch| {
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
        if let Some(purpose) = streams::conflict(&request.path) {
            return Err(io::Error::other(format!("standard input is already {purpose}")));
        }
        let input = Input::open(&request.path, request.accept)?;
        let digest = self.hash_input(request, &input);
        match digest.as_ref().is_err_and(|error| deserves_second_try(error, &request.path, &input))
        {
            true => self.hash_input(request, &Input::open(&request.path, request.accept)?),
            false => digest,
        }
    }

    fn hash_input(&self, request: &Request, input: &Input) -> io::Result<Digest> {
        let is_long = input.stated_len().is_none_or(|len| len >= LARGE_LEN);
        let uses_pool = is_long && self.pool().is_some();
        let progress = &self.output.progress;
        progress.begin_input(&request.path, input.stated_len());
        let source = Source { input, progress: Some(progress), uses_pool };
        let digest = compute::hash(&self.parameters, request, source);
        progress.end_input();
        digest
    }

    /// Runs `work` on up to `most_threads` threads at once, which share out a job among themselves.
    pub(crate) fn on_each_thread(
        &self,
        most_threads: usize,
        work: impl Fn() -> io::Result<()> + Sync,
    ) -> io::Result<()> {
        let threads = self.threads().min(most_threads);
        let results = (0..threads).map(|_| Ok(()));
        ordered::for_each(threads, results, |result| *result = work(), |result| result)
    }

    pub(crate) fn threads(&self) -> usize {
        self.pool().unwrap_or(1)
    }

    /// Starts the pool when it is first needed. If that fails, this thread does everything.
    fn pool(&self) -> Option<usize> {
        *self.pool.get_or_init(|| {
            let pool = ThreadPoolBuilder::new().num_threads(thread_count(self.wanted_threads));
            let started = pool.use_current_thread().build_global();
            started.ok().map(|()| rayon_core::current_num_threads())
        })
    }
}

/// A cloud drive may count a file's first read as a change, so a file that changed is read once more.
/// One whose size has changed is really being written, and would only fail again.
fn deserves_second_try(error: &io::Error, path: &Path, input: &Input) -> bool {
    error.get_ref().is_some_and(|cause| cause.is::<FileChanged>())
        && streams::can_be_reopened(path)
        && path.metadata().ok().map(|now| now.len())
            == input.metadata.as_ref().map(|then| then.len())
}

/// rayon would start as many threads as its environment variables ask for, however many that is. So we
/// read the same variables, and put a limit on the count.
fn thread_count(wanted: usize) -> usize {
    let variable = |name| env::var(name).ok()?.parse().ok();
    let count = Some(wanted).filter(|&count| count > 0);
    let count = count.or(variable("RAYON_NUM_THREADS")).or(variable("RAYON_RS_NUM_CPUS"));
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    count.filter(|&count| count > 0).unwrap_or_else(cores).min(MAX_THREADS)
}

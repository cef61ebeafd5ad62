//! Gets many files hashed, and hands them back in order.
//!
//! Small regular files are hashed ahead, in batches, on all threads. Anything else waits for its
//! turn and then has all the threads, and the disk, to itself. That path is also the only
//! one that reports errors: a batch just leaves out a file that gives it any trouble.

mod batch;
mod digest;
mod fips202;
mod function;
mod ordered;
mod source;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{env, io, iter, thread};

use rayon_core::ThreadPoolBuilder;

pub(crate) use self::digest::Digest;
use self::source::Source;
use crate::algorithm::Algorithm;
use crate::identity::Identity;
use crate::input::Input;
use crate::output::Output;
use crate::parameters::Parameters;
use crate::progress::Progress;
use crate::streams;

/// From this size a file is worth all the threads, and worth having the disk to itself.
const LARGE_LEN: u64 = 2 << 20;

const MAX_BATCH_LEN: usize = 64;
const MAX_THREADS: usize = 256;

pub(crate) struct Request {
    pub(crate) path: PathBuf,
    pub(crate) algorithm: Algorithm,
    pub(crate) length: u64,
}

/// A step of either mode. It may need a file hashed, or only a message printed in its turn.
pub(crate) trait Step: Send {
    fn request(&self) -> Option<&Request>;
}

pub(crate) struct Hashing<'a> {
    parameters: &'a Parameters,
    progress: Progress,
    output_file: Option<Identity>,
    /// 0 leaves the choice to the environment.
    wanted_threads: usize,
    threads: OnceLock<Option<usize>>,
}

impl<'a> Hashing<'a> {
    pub(crate) fn new(parameters: &'a Parameters, threads: usize, progress: Progress) -> Self {
        Self {
            parameters,
            progress,
            output_file: Identity::of_output(),
            wanted_threads: threads,
            threads: OnceLock::new(),
        }
    }

    /// Passes each step to `finish` in order, with its digest if that was computed ahead. If not,
    /// `finish` calls [`hash_alone`](Self::hash_alone).
    pub(crate) fn run<S: Step>(
        &self,
        mut steps: impl Iterator<Item = S>,
        output: &mut Output,
        mut finish: impl FnMut(S, Option<Digest>, &mut Output) -> io::Result<()>,
    ) -> io::Result<()> {
        let first_steps: Vec<S> = steps.by_ref().take(2).collect();
        let threads = if first_steps.len() < 2 { 1 } else { self.threads().unwrap_or(1) };
        let mut steps = first_steps.into_iter().chain(steps).map(|step| (step, None));

        let mut taken = 0;
        let batches = iter::from_fn(|| {
            // Batches are short near the end, so that the threads finish together. If the end is
            // unknown they start short, so that a few files are shared among the threads too.
            let scale = match steps.size_hint() {
                (left, Some(most)) if left == most => left,
                _ => taken,
            };
            let len = (scale / (2 * threads)).clamp(1, MAX_BATCH_LEN);
            taken = taken.saturating_add(len);
            let mut batch = Vec::with_capacity(len);
            batch.extend(steps.by_ref().take(len));
            (!batch.is_empty()).then_some(batch)
        });
        let hash_ahead = |batch: &mut Vec<(S, Option<Digest>)>| {
            let files = batch.iter_mut().filter_map(|(step, slot)| Some((step.request()?, slot)));
            batch::hash(self, files);
        };
        ordered::for_each(threads, batches, hash_ahead, |batch| {
            for (step, digest) in batch {
                if digest.is_none() && step.request().is_some() {
                    // This step may take long, and the lines so far should not wait for it.
                    output.flush()?;
                }
                finish(step, digest, output)?;
            }
            output.flush()
        })
    }

    /// Hashes any input.
    pub(crate) fn hash_alone(&self, request: &Request) -> io::Result<Digest> {
        if let Some(purpose) = streams::conflict(&request.path) {
            return Err(io::Error::other(format!("standard input is already {purpose}")));
        }
        let input = Input::open(&request.path)?;
        let is_long = input.stated_len().is_none_or(|len| len >= LARGE_LEN);
        let uses_pool = is_long && self.threads().is_some();

        self.progress.begin_input(&request.path, input.stated_len());
        let source = Source { input: &input, progress: Some(&self.progress), uses_pool };
        let digest = function::hash(self.parameters, request, source);
        self.progress.end_input();
        digest
    }

    /// Whether standard output goes to this regular file.
    pub(crate) fn is_output(&self, path: &Path) -> bool {
        self.output_file().is_some_and(|file| file.is_at(path))
    }

    pub(crate) fn output_file(&self) -> Option<&Identity> {
        self.output_file.as_ref()
    }

    /// Whether there is a pool, and it is worth using.
    pub(crate) fn has_several_threads(&self) -> bool {
        self.threads() > Some(1)
    }

    /// Starts the pool when it is first needed. If that fails, this thread does everything.
    fn threads(&self) -> Option<usize> {
        *self.threads.get_or_init(|| {
            let pool = ThreadPoolBuilder::new().num_threads(thread_count(self.wanted_threads));
            let started = pool.use_current_thread().build_global();
            started.ok().map(|()| rayon_core::current_num_threads())
        })
    }
}

/// Reads rayon's variables as it does, since rayon itself would start any number of threads.
pub(crate) fn thread_count(option: usize) -> usize {
    let variable = |name| env::var(name).ok()?.parse().ok();
    let count = Some(option).filter(|&count| count > 0);
    let count = count.or(variable("RAYON_NUM_THREADS")).or(variable("RAYON_RS_NUM_CPUS"));
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    count.filter(|&count| count > 0).unwrap_or_else(cores).min(MAX_THREADS)
}

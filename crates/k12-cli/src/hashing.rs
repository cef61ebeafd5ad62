//! Gets many files hashed, and hands them back in order.
//!
//! Small regular files are hashed ahead, in batches, on all threads. Anything else waits for its
//! turn and then has all the threads, and the disk, to itself. That path is also the only
//! one that reports errors: a batch just leaves out a file that gives it any trouble.

mod batch;
mod digest;
mod function;
mod source;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use kangarootwelve::internal::in_order;
use rayon_core::ThreadPoolBuilder;

pub(crate) use self::digest::Digest;
use self::source::Source;
use crate::algorithm::Algorithm;
use crate::input::{self, Input};
use crate::output::{Output, OutputFile};
use crate::parameters::Parameters;
use crate::progress::Progress;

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
    output_file: Option<OutputFile>,
    /// 0 leaves the choice to rayon.
    wanted_threads: usize,
    threads: OnceLock<usize>,
}

impl<'a> Hashing<'a> {
    pub(crate) fn new(parameters: &'a Parameters, threads: usize, progress: Progress) -> Self {
        Self {
            parameters,
            progress,
            output_file: OutputFile::find(),
            wanted_threads: threads.min(MAX_THREADS),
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
        let threads = if first_steps.len() < 2 { 1 } else { self.threads() };
        let mut steps = first_steps.into_iter().chain(steps).map(|step| (step, None));

        let mut taken = 0;
        let next_batch = |spare: Option<Vec<_>>| {
            // Batches start short, so that a few files are shared among the threads too.
            let len = (taken / (2 * threads)).clamp(1, MAX_BATCH_LEN);
            taken = taken.saturating_add(len);
            let mut batch = spare.unwrap_or_default();
            batch.extend(steps.by_ref().take(len));
            (!batch.is_empty()).then_some(batch)
        };
        let hash_ahead = |batch: &mut Vec<(S, Option<Digest>)>| {
            let files = batch.iter_mut().filter_map(|(step, slot)| Some((step.request()?, slot)));
            batch::hash(self, files);
        };
        in_order(threads, 4 * threads, next_batch, hash_ahead, |batch| {
            for (step, digest) in batch.drain(..) {
                if digest.is_none() {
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
        let mut input = Input::open(&request.path)?;
        let is_long = input.stated_len().is_none_or(|len| len >= LARGE_LEN);
        if is_long {
            input.expect_long_read();
        }
        let use_threads = is_long && self.threads() > 1;

        self.progress.begin_input(&request.path, input.stated_len());
        let source = Source { input: &mut input, progress: Some(&self.progress), use_threads };
        let stream = function::hash(self.parameters, request.algorithm, source);
        self.progress.end_input();

        let stream = stream?;
        input.confirm_unchanged()?;
        Ok(Digest::Streamed(Box::new(stream), request.length))
    }

    /// Whether standard output goes to this regular file.
    pub(crate) fn is_output(&self, path: &Path) -> bool {
        let is_at_path = |file: &OutputFile| fs::metadata(path).is_ok_and(|at| file.is(path, &at));
        !input::is_stdin(path) && self.output_file.as_ref().is_some_and(is_at_path)
    }

    /// Starts the pool when it is first needed. If that fails, this thread does everything.
    fn threads(&self) -> usize {
        *self.threads.get_or_init(|| {
            let pool = ThreadPoolBuilder::new().num_threads(self.wanted_threads);
            let started = pool.use_current_thread().build_global();
            started.map_or(1, |()| rayon_core::current_num_threads())
        })
    }
}

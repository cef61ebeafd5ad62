//! Works on tasks in a rayon pool, and finishes them in order on the calling thread.
//!
//! The calling thread queues tasks and finishes those that are ready, so this serial work overlaps
//! the rest. When it has neither to do, it works on a task itself.
//!
//! A *helper* is a thread of the pool that works on queued tasks. It never waits: when the queue is
//! empty, it goes back to the pool. So a caller inside the pool always finishes, however busy the
//! other threads are. A caller outside it needs one of them to come free, as in any rayon scope.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};
use std::vec::Vec;

/// How long a thread polls before it gives up and sleeps. This is about the time that a small piece
/// takes to hash. To sleep and be woken would add half as much again.
const SPIN_TIME: Duration = Duration::from_micros(100);

/// Takes tasks from `next` until it gives none, and passes each to `work` and then to `finish`.
///
/// At most `window` tasks are under way. `next` gets a finished one to reuse, if there is one. With
/// one thread, no pool is touched.
///
/// # Errors
///
/// The first error of `finish`, after which no task is started.
pub fn in_order<T: Send, E>(
    threads: usize,
    window: usize,
    mut next: impl FnMut(Option<T>) -> Option<T>,
    work: impl Fn(&mut T) + Sync,
    mut finish: impl FnMut(&mut T) -> Result<(), E>,
) -> Result<(), E> {
    if threads == 1 {
        let mut spare = None;
        while let Some(mut task) = next(spare) {
            work(&mut task);
            finish(&mut task)?;
            spare = Some(task);
        }
        return Ok(());
    }

    let queue = Queue(Mutex::new(Shared { waiting: VecDeque::new(), idle_helpers: threads - 1 }));
    let (sender, receiver) = mpsc::channel();
    let mut ready: Vec<Option<T>> = (0..window).map(|_| None).collect();
    let mut spares = Vec::new();
    let (mut oldest, mut under_way, mut has_more) = (0, 0, true);

    rayon_core::in_place_scope(|scope| {
        while has_more || under_way > 0 {
            if let Some(mut task) = ready[oldest].take() {
                finish(&mut task).inspect_err(|_| queue.lock().waiting.clear())?;
                spares.push(task);
                (oldest, under_way) = ((oldest + 1) % window, under_way - 1);
            } else if has_more && under_way < window {
                let Some(task) = next(spares.pop()) else {
                    has_more = false;
                    continue;
                };
                if queue.push((oldest + under_way) % window, task) {
                    scope.spawn(|_| queue.help(&work, &sender));
                }
                under_way += 1;
            } else if let Some((slot, mut task)) = queue.pop() {
                work(&mut task);
                ready[slot] = Some(task);
            } else {
                let outcome =
                    spin_until(|| receiver.try_recv().ok()).or_else(|| receiver.recv().ok());
                store(&mut ready, outcome.expect("the sender outlives this scope"));
            }
            receiver.try_iter().for_each(|outcome| store(&mut ready, outcome));
        }
        Ok(())
    })
}

/// Polls for a short while, without sleeping.
pub(super) fn spin_until<T>(mut poll: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        let outcome = poll();
        if outcome.is_some() || start.elapsed() > SPIN_TIME {
            return outcome;
        }
        thread::yield_now();
    }
}

/// What a helper sends back: a task with its slot in the window, or a panic. If a panic were not
/// sent, the caller would wait for that task for ever.
type Outcome<T> = thread::Result<(usize, T)>;

fn store<T>(ready: &mut [Option<T>], outcome: Outcome<T>) {
    let (slot, task) = outcome.unwrap_or_else(|panic| resume_unwind(panic));
    ready[slot] = Some(task);
}

struct Queue<T>(Mutex<Shared<T>>);

struct Shared<T> {
    waiting: VecDeque<(usize, T)>,
    /// How many more helpers may be started.
    idle_helpers: usize,
}

impl<T> Queue<T> {
    /// Queues a task, and says whether to start a helper for it.
    fn push(&self, slot: usize, task: T) -> bool {
        let mut shared = self.lock();
        shared.waiting.push_back((slot, task));
        let start_helper = shared.idle_helpers > 0;
        shared.idle_helpers -= usize::from(start_helper);
        start_helper
    }

    fn pop(&self) -> Option<(usize, T)> {
        self.lock().waiting.pop_front()
    }

    /// Works on tasks until none is waiting.
    fn help(&self, work: &impl Fn(&mut T), done: &mpsc::Sender<Outcome<T>>) {
        loop {
            let mut shared = self.lock();
            let Some((slot, mut task)) = shared.waiting.pop_front() else {
                shared.idle_helpers += 1;
                return;
            };
            drop(shared);
            let outcome = catch_unwind(AssertUnwindSafe(|| work(&mut task)));
            done.send(outcome.map(|()| (slot, task))).expect("the receiver outlives the helpers");
        }
    }

    fn lock(&self) -> MutexGuard<'_, Shared<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

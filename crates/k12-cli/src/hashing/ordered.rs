//! Works on batches in a pool, and hands them back in order.

use std::collections::VecDeque;
use std::iter;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use rayon_core::{ScopeFifo, ThreadPool, Yield};

/// Batches under way for each thread, so that one slow batch leaves no thread idle.
const BATCHES_PER_THREAD: usize = 4;

/// Passes each batch to `work` on any thread, and then to `finish` on this one, until that fails.
///
/// The `threads` are those of `pool`, or else of the global pool. With one thread, no pool is
/// touched. No `work` goes on while a batch that `needs_quiet` is being finished.
pub(super) fn for_each<B: Send, E>(
    pool: Option<&ThreadPool>,
    threads: usize,
    mut batches: impl Iterator<Item = B>,
    work: impl Fn(&mut B) + Sync,
    needs_quiet: impl Fn(&B) -> bool,
    mut finish: impl FnMut(B) -> Result<(), E>,
) -> Result<(), E> {
    if threads == 1 {
        return batches.try_for_each(|mut batch| {
            work(&mut batch);
            finish(batch)
        });
    }
    let (work, most_under_way) = (&work, BATCHES_PER_THREAD * threads);
    in_scope(pool, |scope| {
        let mut started = batches.fuse().map(|mut batch| {
            let (sender, receiver) = mpsc::sync_channel(1);
            scope.spawn_fifo(move |_| {
                work(&mut batch);
                // No one listens once `finish` has failed.
                let _ = sender.send(batch);
            });
            receiver
        });
        let mut queue: VecDeque<_> = started.by_ref().take(most_under_way).collect();
        while let Some(batch) = queue.pop_front().and_then(|oldest| work_until(&oldest)) {
            if needs_quiet(&batch) {
                // The later batches are finished too before more start. Otherwise each of them that
                // needs quiet would have to wait again.
                let later: Vec<_> = queue.drain(..).map_while(|done| work_until(&done)).collect();
                iter::once(batch).chain(later).try_for_each(&mut finish)?;
                queue.extend(started.by_ref().take(most_under_way));
            } else {
                queue.extend(started.next());
                finish(batch)?;
            }
        }
        Ok(())
    })
}

fn in_scope<'s, R>(pool: Option<&ThreadPool>, run: impl FnOnce(&ScopeFifo<'s>) -> R) -> R {
    match pool {
        Some(pool) => pool.in_place_scope_fifo(run),
        None => rayon_core::in_place_scope_fifo(run),
    }
}

/// Runs the pool's jobs until the batch is done. If its job has panicked, the scope passes that on.
fn work_until<B>(done: &Receiver<B>) -> Option<B> {
    loop {
        match done.try_recv() {
            Err(TryRecvError::Empty) if rayon_core::yield_now() == Some(Yield::Executed) => {}
            Err(_) => return done.recv().ok(),
            Ok(batch) => return Some(batch),
        }
    }
}

//! Works on batches in the pool, and hands them back in order.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use rayon_core::Yield;

/// Batches under way for each thread, so that one slow batch leaves no thread idle.
const BATCHES_PER_THREAD: usize = 4;

/// Passes each batch to `work` on any thread, and then to `finish` on this one, until that fails.
/// With one thread, no pool is touched.
pub(super) fn for_each<B: Send, E>(
    threads: usize,
    mut batches: impl Iterator<Item = B>,
    work: impl Fn(&mut B) + Sync,
    mut finish: impl FnMut(B) -> Result<(), E>,
) -> Result<(), E> {
    if threads == 1 {
        return batches.try_for_each(|mut batch| {
            work(&mut batch);
            finish(batch)
        });
    }
    let work = &work;
    rayon_core::in_place_scope_fifo(|scope| {
        let mut started = batches.fuse().map(|mut batch| {
            let (sender, receiver) = mpsc::sync_channel(1);
            scope.spawn_fifo(move |_| {
                work(&mut batch);
                // No one listens once `finish` has failed.
                let _ = sender.send(batch);
            });
            receiver
        });
        let mut queue: VecDeque<_> = started.by_ref().take(BATCHES_PER_THREAD * threads).collect();
        while let Some(batch) = queue.pop_front().and_then(|oldest| work_until(&oldest)) {
            queue.extend(started.next());
            finish(batch)?;
        }
        Ok(())
    })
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

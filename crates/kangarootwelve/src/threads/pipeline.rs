//! Hashes pieces of whole leaves on a pool, and feeds their chaining values to the tree in order.
//!
//! The calling thread owns the source and the tree. It queues pieces and absorbs finished ones, so
//! the serial final node overlaps the leaves; with neither to do, it hashes a piece itself. Helpers
//! never wait: one that finds the queue empty goes back to the pool. So a busy pool, or a reader that
//! itself uses the pool, cannot cause a deadlock.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};
use std::vec::Vec;

use turboshake::Backend;
use turboshake::internal::Params;

use crate::tree::{CHUNK_LEN, Tree, hash_leaves};

/// Absorbs pieces until `next_piece` gives none. The tree must be at the start of a leaf.
///
/// At most `window` pieces are under way. `next_piece` gets a finished one to reuse, if there is one.
pub(super) fn absorb<P: AsRef<[u8]> + Send>(
    tree: &mut Tree,
    threads: usize,
    window: usize,
    mut next_piece: impl FnMut(Option<P>) -> Option<P>,
) {
    let queue = Queue {
        params: tree.params(),
        backend: tree.backend(),
        shared: Mutex::new(Shared { waiting: VecDeque::new(), idle_helpers: threads - 1 }),
    };
    let (sender, receiver) = mpsc::channel();
    let mut finished = BTreeMap::new();
    let mut spares: Vec<Task<P>> = Vec::new();
    let (mut queued, mut absorbed, mut has_more) = (0, 0, true);

    rayon_core::in_place_scope(|scope| {
        while has_more || absorbed < queued {
            if has_more && queued - absorbed < window as u64 {
                let (piece, cvs) = spares.pop().map(|task| (task.piece, task.cvs)).unzip();
                let Some(piece) = next_piece(piece) else {
                    has_more = false;
                    continue;
                };
                if queue.push(Task { index: queued, piece, cvs: cvs.unwrap_or_default() }) {
                    scope.spawn(|_| queue.help(&sender));
                }
                queued += 1;
            } else {
                let waiting = queue.lock().waiting.pop_front();
                let task = match waiting {
                    Some(task) => queue.hash(task),
                    None => receiver.recv().expect("the sender outlives this scope"),
                };
                finished.insert(task.index, task);
            }

            finished.extend(receiver.try_iter().map(|task| (task.index, task)));
            while let Some(task) = finished.remove(&absorbed) {
                tree.absorb_cvs(&task.cvs);
                absorbed += 1;
                spares.push(task);
            }
        }
    });
}

struct Task<P> {
    index: u64,
    piece: P,
    cvs: Vec<u8>,
}

struct Queue<P> {
    params: Params,
    backend: Backend,
    shared: Mutex<Shared<P>>,
}

struct Shared<P> {
    waiting: VecDeque<Task<P>>,
    /// How many more helpers may be started.
    idle_helpers: usize,
}

impl<P: AsRef<[u8]>> Queue<P> {
    /// Queues a task, and says whether to start a helper for it.
    fn push(&self, task: Task<P>) -> bool {
        let mut shared = self.lock();
        shared.waiting.push_back(task);
        let start_helper = shared.idle_helpers > 0;
        shared.idle_helpers -= usize::from(start_helper);
        start_helper
    }

    /// Hashes tasks until none is waiting.
    fn help(&self, finished: &mpsc::Sender<Task<P>>) {
        loop {
            let mut shared = self.lock();
            let Some(task) = shared.waiting.pop_front() else {
                shared.idle_helpers += 1;
                return;
            };
            drop(shared);
            finished.send(self.hash(task)).expect("the receiver outlives the helpers");
        }
    }

    fn hash(&self, mut task: Task<P>) -> Task<P> {
        let chunks = task.piece.as_ref();
        task.cvs.resize(chunks.len() / CHUNK_LEN * self.params.capacity(), 0);
        hash_leaves(self.params, self.backend, chunks, &mut task.cvs);
        task
    }

    fn lock(&self) -> MutexGuard<'_, Shared<P>> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

//! Finds out whether the pool has a thread to spare, while the caller works.
//!
//! A task that borrows the input must be waited for, even if it has not started and there is no work
//! left for it. So a caller outside the pool first sends a task that borrows nothing. If the pool is
//! too busy to run that, the caller does all the work and waits for nobody.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::pipeline::spin_until;

/// A flag that a thread of the pool sets once it is awake. It is `None` if the caller is itself in
/// the pool, since it can then run its own tasks and need not ask.
pub(super) struct Wakeup(Option<Arc<AtomicBool>>);

impl Wakeup {
    pub(super) fn start() -> Self {
        if rayon_core::current_thread_index().is_some() {
            return Self(None);
        }
        let is_awake = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_awake);
        rayon_core::spawn(move || {
            flag.store(true, Relaxed);
            // Stay awake until the caller has noticed.
            spin_until(|| (Arc::strong_count(&flag) == 1).then_some(()));
        });
        Self(Some(is_awake))
    }

    pub(super) fn is_awake(&self) -> bool {
        self.0.as_ref().is_none_or(|is_awake| is_awake.load(Relaxed))
    }

    /// Waits for about as long as an idle thread takes to wake, or until one has.
    pub(super) fn wait_briefly(&self) {
        spin_until(|| self.is_awake().then_some(()));
    }

    /// Frees the woken thread for the real work, and says whether there is one.
    pub(super) fn release(self) -> bool {
        self.is_awake()
    }
}

//! Tests that the pipeline uses every thread, keeps to its window, and passes on a panic.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Barrier;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use rayon_core::{ThreadPool, ThreadPoolBuilder};

use super::in_order;

fn pool(threads: usize) -> ThreadPool {
    ThreadPoolBuilder::new().num_threads(threads).build().unwrap()
}

#[test]
fn every_thread_works_and_the_window_bounds_the_tasks() {
    const THREADS: usize = 4;
    const WINDOW: usize = 9;
    let (all_working, finished) = (Barrier::new(THREADS), AtomicUsize::new(0));
    let mut numbers = 0..1000;
    let next =
        |_| numbers.next().inspect(|number| assert!(number - finished.load(SeqCst) < WINDOW));
    let work = |number: &mut usize| _ = (*number < THREADS).then(|| all_working.wait());
    let finish = |number: &mut usize| {
        assert_eq!(finished.fetch_add(1, SeqCst), *number);
        if *number == 900 { Err("stop") } else { Ok(()) }
    };
    assert_eq!(
        pool(THREADS).install(|| in_order(THREADS, WINDOW, next, work, finish)),
        Err("stop")
    );
    assert_eq!(finished.into_inner(), 901);
}

#[test]
fn a_helpers_panic_reaches_the_caller() {
    let outcome = pool(2).install(|| {
        let caller = rayon_core::current_thread_index();
        let work = |(): &mut ()| {
            if rayon_core::current_thread_index() != caller {
                panic!("planted");
            }
            std::thread::yield_now();
        };
        catch_unwind(AssertUnwindSafe(|| in_order(2, 4, |_| Some(()), work, |()| Ok::<(), ()>(()))))
    });
    assert_eq!(outcome.unwrap_err().downcast_ref(), Some(&"planted"));
}

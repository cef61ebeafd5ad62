//! Tests that the pipeline uses every thread, keeps to its window, and passes on a panic, and how a
//! batch is cut.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Barrier;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::vec::Vec;

use rayon_core::{ThreadPool, ThreadPoolBuilder};

use super::batch::Rest;
use super::in_order;
use crate::Backend;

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

/// How many messages each piece has, on two threads. No output would show a bad cut.
fn pieces(runs: &[(usize, usize)], lone_len: usize, wanted: usize) -> Vec<usize> {
    let bytes = std::vec![0; 4_000_000];
    let messages: Vec<_> =
        runs.iter().flat_map(|&(count, len)| std::iter::repeat_n(&bytes[..len], count)).collect();
    let mut outputs = std::vec![[0; 32]; messages.len()];
    pool(2).install(|| {
        let mut rest = Rest::new(Backend::detect(), &messages, &mut outputs, lone_len);
        let next = || {
            let extent = rest.next_extent(wanted);
            rest.take(extent).map(|(messages, _)| messages.len())
        };
        std::iter::from_fn(next).collect()
    })
}

#[test]
fn a_batch_is_cut_by_its_bytes() {
    // A short message is 200 bytes of work here.
    assert_eq!(pieces(&[(40, 64), (1, 4_000_000), (40, 64)], 1 << 18, 4000), [32, 8, 1, 32, 8]);
    assert_eq!(pieces(&[(20, 1_000_000)], usize::MAX, 4000), [10, 10]);
    assert_eq!(pieces(&[(40, 100_000)], usize::MAX, 4000), [16, 16, 8]);
    assert_eq!(pieces(&[(10, 900_000), (100, 64)], usize::MAX, 1 << 20), [6, 16, 88]);
}

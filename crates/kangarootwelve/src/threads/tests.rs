//! The edges of the scheduling, which depend on this module's constants.

use std::sync::mpsc;
use std::vec::Vec;

use rayon_core::{ThreadPool, ThreadPoolBuilder};

use super::*;
use crate::{Kt128, kt128};

pub(crate) fn pool(threads: usize) -> ThreadPool {
    ThreadPoolBuilder::new().num_threads(threads).build().unwrap()
}

/// Bytes in which no two chunks are alike.
pub(crate) fn counting(len: usize) -> Vec<u8> {
    (0_u32..).flat_map(u32::to_le_bytes).take(len).collect()
}

struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::ErrorKind::TimedOut.into())
    }
}

#[test]
fn lengths_around_each_change_of_schedule() {
    let serial = serial_len(&Kt128::new());
    let early = serial + EARLY_PIECES as usize * EARLY_PIECE_LEN;
    let message = counting(early + 20 * READ_PIECE_LEN + 1);
    let edges = [serial, serial + EARLY_PIECE_LEN, early, message.len() - 1];
    for (len, threads) in edges.into_iter().flat_map(|len| [(len - 1, 2), (len, 3), (len + 1, 64)])
    {
        let (message, expected) = (&message[..len], kt128(&message[..len]));
        pool(threads).install(|| {
            assert_eq!(Kt128::new().update_rayon(message).finalize(), expected);
            assert_eq!(Kt128::new().update_reader_rayon(message).unwrap().finalize(), expected);

            let mut hasher = Kt128::new();
            assert!(hasher.update_reader_rayon(message.chain(Broken)).is_err());
            assert_eq!(hasher.finalize(), expected);
        });
    }
}

#[test]
fn a_pool_whose_other_threads_are_busy_causes_no_deadlock() {
    let message = counting(serial_len(&Kt128::new()));
    let (release, released) = mpsc::channel::<()>();
    let (start, started) = mpsc::channel();
    let pool = pool(2);
    pool.spawn(move || {
        start.send(()).unwrap();
        let _ = released.recv();
    });
    started.recv().unwrap();
    assert_eq!(pool.install(|| Kt128::new().update_rayon(&message).finalize()), kt128(&message));
    drop(release);
}

#[test]
fn a_caller_outside_a_blocked_pool_does_all_the_work() {
    let threads = rayon_core::current_num_threads();
    let barrier = std::sync::Arc::new(std::sync::Barrier::new(threads + 1));
    let in_pool = barrier.clone();
    rayon_core::spawn_broadcast(move |_| _ = (in_pool.wait(), in_pool.wait()));
    barrier.wait();

    let message = counting(3 << 20);
    let whole = Kt128::new().update_rayon(&message).finalize();
    let pieces: Vec<_> = message.chunks(1000).collect();
    let mut digests = std::vec![[0; 32]; pieces.len()];
    Kt128::hash_many_rayon(&pieces, b"", &mut digests);
    barrier.wait();

    assert_eq!(whole, kt128(&message));
    assert!(pieces.iter().zip(digests).all(|(piece, digest)| kt128(piece) == digest));
}

//! The change between reading on all threads and on one, which no real file shows reliably.

use std::io::Read;

use super::positioned::{PIECE_LEN, read_pieces};
use crate::threads::tests::{counting, pool};
use crate::{Kt256, kt256};

#[test]
fn positioned_reads_stop_at_the_first_gap() {
    let message = counting(40 * PIECE_LEN);
    for (gap, threads) in [(0, 2), (1, 2), (2, 1), (17, 5), (39, 64)] {
        let (gap, mut hasher) = (gap * PIECE_LEN, Kt256::new());
        let read_at = |offset: u64, buffer: &mut [u8]| {
            let mut rest = message.get(offset as usize..).unwrap_or_default();
            offset != gap as u64 && rest.read_exact(buffer).is_ok()
        };
        pool(threads).install(|| read_pieces(&mut hasher, read_at)).unwrap();
        assert_eq!(hasher.count(), gap as u64);
        assert_eq!(hasher.update(&message[gap..]).finalize(), kt256(&message));
    }
}

#[cfg(unix)]
fn nameless_file(label: &str, bytes: &[u8]) -> std::fs::File {
    use std::{env, format, fs, process};

    let path = env::temp_dir().join(format!("k12-{}-{label}", process::id()));
    fs::write(&path, bytes).unwrap();
    let file = fs::File::open(&path).unwrap();
    fs::remove_file(path).unwrap();
    file
}

#[test]
#[cfg(unix)]
fn no_thread_reads_past_the_limit() {
    let message = counting(20 * PIECE_LEN);
    for limit in [10 * PIECE_LEN - 1, 10 * PIECE_LEN, 10 * PIECE_LEN + 1] {
        let (file, mut hasher) = (nameless_file("limit", &message), Kt256::new());
        let progress = super::never_stopping(|_| {});
        pool(2)
            .install(|| super::read_into_sink(&mut hasher, &file, limit as u64, progress))
            .unwrap();
        assert_eq!(hasher.finalize(), kt256(&message[..limit]));
    }
}

#[test]
#[cfg(unix)]
fn a_slow_disk_is_read_in_order_and_tried_again_ever_less_often() {
    use std::sync::Mutex;
    use std::thread;
    use std::time::Duration;
    use std::vec::Vec;

    static OFFSETS: Mutex<Vec<u64>> = Mutex::new(Vec::new());

    let message = counting(30 << 20);
    let file = nameless_file("slow", &message);

    let (mut hasher, mut done) = (Kt256::new(), 0);
    let read_slowly = |source: &mut super::FileSource| {
        source.read_at = |file, buffer, offset| {
            OFFSETS.lock().unwrap().push(offset);
            thread::sleep(Duration::from_millis(25));
            super::system::read_at(file, buffer, offset)
        };
        super::read_source(&mut hasher, source)
    };
    pool(4)
        .install(|| {
            super::read(&file, u64::MAX, super::never_stopping(|bytes| done = bytes), read_slowly)
        })
        .unwrap();

    assert_eq!((hasher.finalize(), done), (kt256(&message), message.len() as u64));
    let piece = PIECE_LEN as u64;
    assert_eq!(*OFFSETS.lock().unwrap(), [0, piece + (8 << 20), 2 * piece + (24 << 20)]);
}

#[test]
#[cfg(unix)]
fn a_watch_on_a_new_file_starts_only_once_its_stamp_has_passed() {
    use super::system::{Version, file_clock};

    // The clock may happen to tick by itself, but not every time.
    for _ in 0..5 {
        let file = nameless_file("new", b"just written");
        let metadata = file.metadata().unwrap();
        let _watch = super::FileWatch::start(&file, &metadata);
        assert!(Some(file_clock()) > Version::of(&metadata).changed);
    }
}

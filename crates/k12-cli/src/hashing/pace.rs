//! Tells files that come from a disk or a network from those in memory, by how long they take.
//!
//! Any thread may be paused for a long time, so it is the count of slow files that matters, and not
//! how slow each was.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

/// From memory, an open or a short read takes a few microseconds. A solid-state disk adds about 100.
const QUICK_TIME: Duration = Duration::from_micros(50);

/// A read that takes longer comes from no solid-state disk, and may be from a file system that does
/// not prefetch.
const DISK_TIME: Duration = Duration::from_millis(4);

/// A slow file adds this much to a score, and a quick one takes 1 away.
const SLOW_FILE_SCORE: u32 = 8;

/// Four slow files in a row reach this score.
const HIGH_SCORE: u32 = 4 * SLOW_FILE_SCORE;

/// After many slow files, it takes a hundred quick ones to bring the score back down.
const MAX_SCORE: u32 = HIGH_SCORE + 100;

/// How small files are best read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Method {
    /// One at a time on each thread. This is for files in the page cache.
    Plain,
    /// Each thread opens many, and has the kernel fetch them together. This is for a local disk,
    /// where `Readers` took 7 to 21% longer.
    Prefetch,
    /// The same on many more threads, since no system call opens a file without waiting for it.
    /// On a mount that delays each call by 1 ms, `Prefetch` took seven times as long.
    Readers,
}

#[derive(Default)]
pub(super) struct Pace {
    for_prefetch: Score,
    for_readers: Score,
}

impl Pace {
    /// Takes note of how long it took to open a file, and then to read its first byte.
    pub(super) fn record(&self, open: Duration, read: Duration) {
        let most_for_prefetch = if cfg!(target_os = "linux") { DISK_TIME } else { QUICK_TIME };
        self.for_prefetch.count(read > QUICK_TIME);
        self.for_readers.count(open > QUICK_TIME || read > most_for_prefetch);
    }

    pub(super) fn method(&self) -> Method {
        match (self.for_readers.is_high(), self.for_prefetch.is_high()) {
            (true, _) => Method::Readers,
            (false, true) => Method::Prefetch,
            (false, false) => Method::Plain,
        }
    }
}

#[derive(Default)]
struct Score(AtomicU32);

impl Score {
    fn count(&self, is_slow: bool) {
        let _stays_at_zero = self.0.fetch_update(Relaxed, Relaxed, |score| {
            if is_slow {
                Some((score + SLOW_FILE_SCORE).min(MAX_SCORE))
            } else {
                score.checked_sub(1)
            }
        });
    }

    fn is_high(&self) -> bool {
        self.0.load(Relaxed) >= HIGH_SCORE
    }
}

#[cfg(test)]
mod tests {
    use super::{Duration, Method, Pace};

    /// The times are in microseconds.
    fn after(pace: &Pace, files: usize, open: u64, read: u64) -> Method {
        let [open, read] = [open, read].map(Duration::from_micros);
        (0..files).for_each(|_| pace.record(open, read));
        pace.method()
    }

    #[test]
    fn pauses_among_quick_files_change_nothing() {
        let pace = Pace::default();
        for _ in 0..100 {
            assert_eq!(after(&pace, 2, 1_000_000, 1_000_000), Method::Plain);
            assert_eq!(after(&pace, 20, 5, 5), Method::Plain);
        }
    }

    #[test]
    fn the_method_follows_what_is_slow() {
        let for_disk = if cfg!(target_os = "linux") { Method::Prefetch } else { Method::Readers };
        assert_eq!(after(&Pace::default(), 4, 5, 100), for_disk);
        assert_eq!(after(&Pace::default(), 4, 300, 5), Method::Readers);
        assert_eq!(after(&Pace::default(), 4, 5, 20_000), Method::Readers);
    }

    #[test]
    fn a_slow_file_system_is_noticed_soon_and_forgotten_slowly() {
        let pace = Pace::default();
        assert_eq!(after(&pace, 10_000, 5, 5), Method::Plain);
        assert_eq!(after(&pace, 4, 1000, 1000), Method::Readers);
        assert_eq!(after(&pace, 10_000, 1000, 1000), Method::Readers);
        assert_eq!(after(&pace, 50, 5, 5), Method::Readers);
        assert_eq!(after(&pace, 100, 5, 5), Method::Plain);
    }
}

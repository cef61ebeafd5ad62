//! Tells a disk from memory by how long reads take.
//!
//! One slow read proves nothing, since any thread may be paused. So each read is allowed some time
//! for its length, and what it takes beyond that is a debt that later reads can pay off.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// 500 MB/s. Memory is ten times faster, and a spinning disk is slower.
const NANOS_PER_BYTE: u64 = 2;

/// Several of the scheduler's time slices, or two of a disk's seeks.
const MAX_DEBT_NANOS: u64 = 20_000_000;

#[derive(Default)]
pub(super) struct ReadSpeed {
    debt_nanos: AtomicU64,
}

impl ReadSpeed {
    pub(super) fn record(&self, len: usize, time: Duration) {
        let (taken, allowed) = (time.as_nanos() as u64, len as u64 * NANOS_PER_BYTE);
        let _final_once_slow = self.debt_nanos.fetch_update(Relaxed, Relaxed, |debt| {
            (debt <= MAX_DEBT_NANOS).then_some((debt + taken).saturating_sub(allowed))
        });
    }

    pub(super) fn is_slow(&self) -> bool {
        self.debt_nanos.load(Relaxed) > MAX_DEBT_NANOS
    }
}

#[cfg(test)]
mod tests {
    use super::{Duration, ReadSpeed};

    fn read(speed: &ReadSpeed, count: usize, micros: u64) -> bool {
        (0..count).for_each(|_| speed.record(256 * 1024, Duration::from_micros(micros)));
        speed.is_slow()
    }

    #[test]
    fn pauses_among_quick_reads_are_forgiven() {
        let speed = ReadSpeed::default();
        assert!((0..100).all(|_| !read(&speed, 1, 12_000) && !read(&speed, 40, 50)));
    }

    #[test]
    fn a_disk_is_noticed_however_long_the_quick_reads_before_it() {
        let speed = ReadSpeed::default();
        assert!(!read(&speed, 10_000, 50));
        assert!(read(&speed, 20, 1700), "150 MB/s");
        assert!(read(&speed, 10_000, 50));
    }
}

//! Modification times, on file systems that round them.

use std::ops::RangeInclusive;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// The steps in which file systems and archivers keep a time: FAT, tar and HFS+, exFAT, some cloud
/// drives, some copying programs, and NTFS.
const STEPS: [Duration; 6] = [
    Duration::from_secs(2),
    Duration::from_secs(1),
    Duration::from_millis(10),
    Duration::from_millis(1),
    Duration::from_micros(1),
    Duration::from_nanos(100),
];

/// Since 1970. Times that are centuries away run together, which errs toward CORRUPT.
pub(super) fn nanoseconds(time: SystemTime) -> i64 {
    let count = |span: Duration| i64::try_from(span.as_nanos()).unwrap_or(i64::MAX);
    time.duration_since(UNIX_EPOCH).map_or_else(|before| -count(before.duration()), count)
}

/// The longest step that this time may have been rounded to.
fn step(time: SystemTime) -> Duration {
    let fits = |step: &Duration| nanoseconds(time) % step.as_nanos() as i64 == 0;
    STEPS.into_iter().find(fits).unwrap_or(Duration::from_nanos(1))
}

/// The listed times that a file with this time may still have, in [`nanoseconds`]. A copy to a coarser
/// file system rounds its time up or down, and rot in such a copy must not pass for an edit.
pub(super) fn same_as(found: SystemTime) -> RangeInclusive<i64> {
    let (time, slack) = (nanoseconds(found), step(found).as_nanos() as i64 - 1);
    time.saturating_sub(slack)..=time.saturating_add(slack)
}

pub(super) fn is_same(listed: SystemTime, found: SystemTime) -> bool {
    same_as(found).contains(&nanoseconds(listed))
}

/// How long from now a write could still get this time, if one could have since `start`. Such an edit
/// would later pass for rot, or be missed by `--quick`, so the file must be read again afterwards.
///
/// The hasher already waits out the tick of a file's change time. This is for Windows, which has none,
/// and for the file systems whose modification time is coarser than that.
pub(super) fn time_to_settle(time: SystemTime, start: SystemTime) -> Option<Duration> {
    let is_recent = time > start - STEPS[0];
    let step = is_recent.then(|| step(time)).filter(|step| step.as_secs() > 0)?;
    let settled = time.checked_add(step).filter(|&settled| settled > start)?;
    let wait = settled.duration_since(SystemTime::now()).unwrap_or_default();
    // Windows rounds up. A time that is further ahead is not this clock's.
    (wait <= 2 * step).then_some(wait)
}

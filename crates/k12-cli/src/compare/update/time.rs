//! Modification times, which file systems and copying programs round.

use std::ops::RangeInclusive;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

const SECOND: i128 = 1_000_000_000;

/// The coarse steps in which a time is kept: by FAT, by tar and HFS+, and by exFAT.
const STEPS: [i128; 3] = [2 * SECOND, SECOND, SECOND / 100];

/// Any time may be off by this much. Python and Node pass a time through a floating-point number, or
/// through milliseconds, and the finer steps of other file systems are within it too.
const LEAST_SLACK: i128 = SECOND / 1000;

/// Nanoseconds since 1970. 64 bits would end in 2262, and a wrong clock can date a file later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Time(pub(super) i128);

impl Time {
    /// Whether either time may be the other, rounded by a copy.
    pub(super) fn is_same(self, other: Self) -> bool {
        self.is_near(other) || (self.0 - other.0).abs() <= self.slack().max(other.slack())
    }

    /// Whether they are the same even if neither has been rounded to a coarse step.
    pub(super) fn is_near(self, other: Self) -> bool {
        (self.0 - other.0).abs() <= LEAST_SLACK
    }

    /// All the times that are the same as this one, with the likeliest first.
    pub(super) fn same_as(self) -> impl Iterator<Item = RangeInclusive<Self>> {
        let near = [self..=Self(self.0 + self.slack()), Self(self.0 - self.slack())..=self];
        let rounded = STEPS.into_iter().flat_map(move |step| {
            let down = self.0 - self.0.rem_euclid(step);
            [Self(down), Self(down + step)]
        });
        near.into_iter().chain(rounded.filter(move |time| self.is_same(*time)).map(|at| at..=at))
    }

    /// Of two times that are the same, the one that has been rounded less, or else this one.
    pub(super) fn or_finer(self, other: Self) -> Self {
        if self != other && other.slack() < self.slack() { other } else { self }
    }

    /// Times that are the same differ by at most one in this.
    pub(super) fn period(self) -> i64 {
        // A shift is much quicker than a division, and 2³¹ ns are more than the longest step.
        (self.0 >> 31) as i64
    }

    /// How far this time may be from the one that it was rounded from.
    fn slack(self) -> i128 {
        let step = STEPS.into_iter().find(|step| self.0 % step == 0);
        step.map_or(LEAST_SLACK, |step| step - 1)
    }
}

impl From<SystemTime> for Time {
    fn from(time: SystemTime) -> Self {
        match time.duration_since(UNIX_EPOCH) {
            Ok(after) => Self(after.as_nanos() as i128),
            Err(before) => Self(-(before.duration().as_nanos() as i128)),
        }
    }
}

impl From<Time> for SystemTime {
    fn from(Time(nanoseconds): Time) -> Self {
        let length = nanoseconds.abs();
        let span = Duration::new((length / SECOND) as u64, (length % SECOND) as u32);
        if nanoseconds < 0 { UNIX_EPOCH - span } else { UNIX_EPOCH + span }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ranges_hold_just_the_times_that_are_the_same() {
        let whole = (-5..=5).map(|halves| halves * SECOND);
        let offsets = [0, 1, LEAST_SLACK, LEAST_SLACK + 1, SECOND / 100, SECOND / 100 + 7];
        let times: Vec<_> = whole
            .flat_map(|second| offsets.map(|offset| [Time(second + offset), Time(second - offset)]))
            .flatten()
            .collect();
        for &time in &times {
            assert_eq!(Time::from(SystemTime::from(Time(time.0 * 100))), Time(time.0 * 100));
            for &other in &times {
                let is_in_range = time.same_as().any(|range| range.contains(&other));
                assert_eq!(is_in_range, time.is_same(other), "{time:?} and {other:?}");
                assert!(!is_in_range || time.period().abs_diff(other.period()) <= 1);
            }
        }
    }
}

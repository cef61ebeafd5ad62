//! Noticing that a file was written while it was read.
//!
//! To compare its times before and after is not enough, for two reasons. The clock that stamps a
//! file is coarse, so a write soon after the last one leaves the same stamp. And a write stamps the
//! file first and copies afterwards, so it may still be running long after its stamp was seen.
//! Reading therefore starts only once the clock has moved on, and any such write has ended.

use std::fs::{File, Metadata};
use std::time::Duration;
use std::{fmt, io, thread};

use super::system::{self, Version};

/// A stamp that is further ahead of the file clock is not this clock's, and no wait would help.
const MAX_LEAD: Duration = Duration::from_millis(50);

/// No write runs for this long. To leave older files alone spares a network file system a request.
const MAX_WRITE_TIME: Duration = Duration::from_secs(3600);

/// Tells whether a file was written while you read it, when the bytes may be of no one version.
///
/// [`update_file_rayon`](crate::Kt::update_file_rayon) does this itself. Use it for a file that you
/// read in another way, such as into a batch.
///
/// ```
/// use std::io::Read;
///
/// use kangarootwelve::FileWatch;
///
/// # let path = std::env::current_exe()?;
/// let file = std::fs::File::open(path)?;
/// let watch = FileWatch::start(&file, &file.metadata()?);
/// let mut bytes = Vec::new();
/// (&file).read_to_end(&mut bytes)?;
/// watch.confirm_unchanged()?;
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// It goes by the file's size and times, so some writers go unseen. "Files that change", in the
/// repository's `docs/security.md`, says which.
#[derive(Debug)]
#[must_use = "only `confirm_unchanged` reports a change"]
#[cfg_attr(docsrs, doc(cfg(feature = "rayon")))]
pub struct FileWatch<'a> {
    file: &'a File,
    version: Option<Version>,
}

impl<'a> FileWatch<'a> {
    /// Starts to watch `file`. Call it before the first read. Only a regular file can fail the watch.
    /// The file's position stays as it was.
    ///
    /// `metadata` is the file's, taken at any earlier time, by its name or through the open file.
    ///
    /// If the file was written within the last tick of the system's clock, it sleeps until the next:
    /// a few milliseconds, or up to two seconds where times are whole seconds, as on FAT. So a tree
    /// of new files costs one such wait.
    pub fn start(file: &'a File, metadata: &Metadata) -> Self {
        let version = is_regular(metadata).then(|| Version::of(metadata));
        if let Some(Version { changed: Some(changed), .. }) = version
            && let now = system::file_clock()
            && now.saturating_sub(changed) < MAX_WRITE_TIME
        {
            wait_out(changed, now);
            system::await_running_write(file);
        }
        Self { file, version }
    }

    /// Ends the watch. Call it after the last read.
    ///
    /// # Errors
    ///
    /// One that holds [`FileChanged`] if the file changed, or the error in getting its metadata.
    pub fn confirm_unchanged(self) -> io::Result<()> {
        match self.version {
            Some(version) if version != Version::of(&self.file.metadata()?) => {
                Err(io::Error::other(FileChanged))
            }
            _ => Ok(()),
        }
    }
}

/// On Windows a pipe or a console may claim to be an empty file.
pub(super) fn is_regular(metadata: &Metadata) -> bool {
    metadata.is_file() && (cfg!(unix) || metadata.len() > 0)
}

/// Sleeps until a write is sure to get a later stamp than this one. Says whether a write at the time
/// `since`, or after it, could still have got the same. Both times count from 1970.
pub fn wait_out(stamp: Duration, since: Duration) -> bool {
    if end_of_tick(stamp, system::file_clock()).is_none_or(|end| end < since) {
        return false;
    }
    // The end is found afresh each time, since the clock may be set back meanwhile.
    let time_left = |clock| end_of_tick(stamp, clock)?.checked_sub(clock);
    while let Some(wait) = time_left(system::file_clock()) {
        thread::sleep(wait.max(Duration::from_micros(250)));
    }
    true
}

/// The last time at which a write could get this stamp, or `None` if the stamp is not this clock's.
fn end_of_tick(stamp: Duration, clock: Duration) -> Option<Duration> {
    // File systems round their stamps, and a stamp's zeros show how far at most.
    let tick = match stamp.subsec_nanos() {
        0 if stamp.as_secs().is_multiple_of(2) => Duration::from_secs(2), // FAT
        0 => Duration::from_secs(1),                                      // HFS+
        nanos if nanos % 10_000_000 == 0 => Duration::from_millis(10),    // exFAT
        _ => Duration::from_micros(1),
    };
    // Windows rounds up, so a stamp may be a whole tick ahead.
    (stamp.saturating_sub(clock) <= tick + MAX_LEAD).then(|| stamp.saturating_add(tick))
}

/// The cause inside the [`io::Error`] for a file that changed while it was read.
///
/// ```
/// fn is_worth_another_try(error: &std::io::Error) -> bool {
///     error.get_ref().is_some_and(|cause| cause.is::<kangarootwelve::FileChanged>())
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(docsrs, doc(cfg(feature = "rayon")))]
pub struct FileChanged;

impl fmt::Display for FileChanged {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the file changed while it was read")
    }
}

impl core::error::Error for FileChanged {}

#[cfg(test)]
mod tests {
    use super::{Duration, end_of_tick, system, wait_out};

    const FINE: Duration = Duration::new(1000, 123_456_789);
    const WHOLE: Duration = Duration::from_secs(1000);
    const MILLISECOND: Duration = Duration::from_millis(1);

    #[test]
    fn a_rounded_stamp_lasts_for_as_long_as_it_could_recur() {
        let (odd, hundredths) = (WHOLE + 1000 * MILLISECOND, WHOLE + 70 * MILLISECOND);
        for (stamp, micros) in
            [(WHOLE, 2_000_000), (odd, 1_000_000), (hundredths, 10_000), (FINE, 1)]
        {
            let end = Some(stamp + Duration::from_micros(micros));
            assert_eq!(end_of_tick(stamp, stamp), end);
            assert_eq!(end_of_tick(stamp, stamp - 3 * MILLISECOND), end);
        }
        assert!(end_of_tick(WHOLE, WHOLE - 1999 * MILLISECOND).is_some());
    }

    #[test]
    fn a_stamp_from_the_future_is_not_waited_for() {
        assert_eq!(end_of_tick(FINE, FINE - 1000 * MILLISECOND), None);
        assert_eq!(end_of_tick(WHOLE, WHOLE - 2051 * MILLISECOND), None);
        assert!(!wait_out(Duration::MAX, FINE));
    }

    #[test]
    fn a_stamp_from_this_tick_is_waited_out() {
        let now = system::file_clock();
        let stamp = now + 3 * MILLISECOND;
        assert!(wait_out(stamp, now));
        assert!(system::file_clock() > stamp);
        assert!(wait_out(FINE, FINE) && !wait_out(FINE, FINE + MILLISECOND));
    }
}

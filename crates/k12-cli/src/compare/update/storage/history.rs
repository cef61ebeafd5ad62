//! `LIST.k12sum-history`: each line that has left the list, and each damaged content that was seen.
//!
//! A record is a line of the list's own form, with an event and a date. It grows for years, so it is
//! only ever read from start to end, and only when some file needs explaining.

use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::SystemTime;

use k12_list::{Ending, Entry, Malformed};

use super::Line;
use super::list::Form;
use crate::files::{Accept, FileError, Input, error_in};

#[derive(Clone, Copy)]
pub(in crate::compare::update) enum Event {
    /// The list no longer has this line.
    Left,
    /// A file was found with the content that the line is marked with.
    Damaged,
}

pub(in crate::compare::update) struct History<'a> {
    pub(crate) path: &'a Path,
    pub(crate) form: &'a Form,
}

impl History<'_> {
    /// Fails if the history cannot be read, or if what is added to it could not be.
    pub(crate) fn confirm_usable(&self) -> Result<(), FileError> {
        let Some(input) = self.open()? else { return Ok(()) };
        let mut records = k12_list::List::new(&input, Ending::Newline);
        records.next_entries().map_err(error_in(self.path))?;
        if records.is_utf16() {
            Err(self.refusal("it is in UTF-16, and not UTF-8".into()))
        } else {
            Ok(())
        }
    }

    /// Gives `None` if there is no history.
    fn open(&self) -> Result<Option<Input>, FileError> {
        match Input::open(self.path, Accept::RegularFile) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            opened => opened.map(Some).map_err(error_in(self.path)),
        }
    }

    /// Passes each record to `take`. A record with another algorithm, other options or a shorter
    /// digest cannot be compared with the list's lines, and is skipped.
    ///
    /// A line that a crash could have left, such as unfinished JSON or zero bytes, is skipped too,
    /// and the number of the first one is returned. That loses nothing, because the history is
    /// written before the list changes. Any other unreadable line is an error: it may have recorded
    /// rot, and without it a rotten file could be listed as new.
    pub(crate) fn read(&self, take: &mut dyn FnMut(Line)) -> Result<Option<u64>, FileError> {
        let Some(input) = self.open()? else { return Ok(None) };
        let (mut records, mut first_damaged) = (k12_list::List::new(&input, Ending::Newline), None);
        while let Some(entries) = records.next_entries().map_err(error_in(self.path))? {
            for (number, entry) in entries {
                match entry {
                    Entry::Checksum(record) if self.form.fits(&record) => take(Line::of(&record)),
                    Entry::Checksum(_) => {}
                    Entry::NotAList(cause) => {
                        return Err(self.refusal(format!("line {number}: {cause}")));
                    }
                    Entry::Malformed(
                        Malformed::Json { is_cut_short: true }
                        | Malformed::JsonLayout
                        | Malformed::Nul,
                    ) => _ = first_damaged.get_or_insert(number),
                    _ => return Err(self.refusal(format!("line {number} is not a record"))),
                }
            }
        }
        Ok(first_damaged)
    }

    pub(crate) fn write<'a>(
        &self,
        mut records: impl Iterator<Item = (Event, Line<'a>)>,
        output: &mut dyn Write,
    ) -> io::Result<()> {
        // The formatter takes no time before 1970, which a wrong clock could give.
        let now = SystemTime::now().max(SystemTime::UNIX_EPOCH);
        let date = humantime::format_rfc3339_seconds(now).to_string();
        records.try_for_each(|(event, line)| {
            let event = match event {
                Event::Left => "left",
                Event::Damaged => "damaged",
            };
            let record = self.form.object(line, None).text("event", event).text("date", &date);
            output.write_all(record.into_line().as_bytes())
        })
    }

    fn refusal(&self, cause: String) -> FileError {
        let message = format!("{cause}. Mend it, or remove the file");
        FileError(self.path.into(), io::Error::other(message))
    }
}

//! Messages for a standard error that goes to a list, as with `>> list 2>&1`. Each becomes a comment,
//! so that the list stays valid.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

use k12_list::Ending;

use crate::files::{Accept, Identity, Input, append, directory, streams};

pub(super) struct Comments {
    list: Input,
    ending: Ending,
    /// The lines that wait, because a comment would spoil the list as it is now.
    held: Vec<String>,
}

impl Comments {
    /// Gives `None` unless standard error goes to this list.
    pub(super) fn for_list(name: &Path, ending: Ending) -> Option<Self> {
        let path = directory::from_start(name);
        Identity::of_argument(&path).filter(Identity::is_stderr)?;
        let list = Input::open_even_if_output(&path, Accept::Stored).ok()?;
        Some(Self { list, ending, held: Vec::new() })
    }

    pub(super) fn add(&mut self, message: &str) {
        self.held.extend(message.lines().map(String::from));
        self.write_if_safe();
    }

    /// What the list still cannot take goes to the terminal, if there is one.
    pub(super) fn close(mut self) {
        self.write_if_safe();
        let terminal = if cfg!(windows) { "CONOUT$" } else { "/dev/tty" };
        if let Ok(mut terminal) = File::options().write(true).open(terminal) {
            let _ = self.held.iter().try_for_each(|line| writeln!(terminal, "{line}"));
        }
    }

    fn write_if_safe(&mut self) {
        if self.held.is_empty() || !append::takes_a_line(&self.list, self.ending).unwrap_or(false) {
            return;
        }
        let end = char::from(self.ending.byte());
        let text: String = self.held.drain(..).map(|line| format!("# {line}{end}")).collect();
        let _ = streams::duplicate(io::stderr()).and_then(|mut file| {
            file.seek(SeekFrom::End(0)).and_then(|_| file.write_all(text.as_bytes()))
        });
    }
}

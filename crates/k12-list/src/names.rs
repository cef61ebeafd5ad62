//! A list that holds only names, as `--files-from` reads it.

use std::io::{self, Read};
use std::mem;

use crate::text::Text;
use crate::{Ending, MAX_LINE_LEN, line};

pub struct Names<R> {
    text: Text<R>,
    ending: Ending,
    /// The start of a name whose end has not been read yet.
    partial: Vec<u8>,
    is_first: bool,
    has_ended: bool,
}

impl<R: Read> Names<R> {
    pub fn new(source: R, ending: Ending) -> Self {
        let text = Text::new(source);
        Self { text, ending, partial: Vec::new(), is_first: true, has_ended: false }
    }

    /// The names that one more read completes, or `None` at the end.
    pub fn next_names(&mut self) -> io::Result<Option<Vec<Vec<u8>>>> {
        if self.has_ended {
            return Ok(None);
        }
        let block = self.text.next_block()?.bytes;
        self.has_ended = block.is_empty();
        if self.ending == Ending::Newline && block.contains(&0) {
            return Err(io::Error::other("a name holds a NUL byte: NUL-separated names need -z"));
        }
        let mut bytes = mem::take(&mut self.partial);
        bytes.extend_from_slice(block);

        let mut names: Vec<&[u8]> = bytes.split(|&byte| self.ending.is_end(byte)).collect();
        if !self.has_ended {
            self.partial = names.pop().unwrap_or_default().into();
        }
        if self.partial.len() > MAX_LINE_LEN {
            return Err(io::Error::other("a name is over 1 MiB"));
        }
        if let Some(first) = names.first_mut().filter(|_| mem::take(&mut self.is_first)) {
            *first = line::without_bom(first);
        }
        Ok(Some(names.into_iter().filter(|name| !name.is_empty()).map(Vec::from).collect()))
    }
}

//! One part on its way into a join.

use std::io;
use std::path::{Path, PathBuf};

use kangarootwelve::index::OpenError;
use kangarootwelve::internal::part::{Decoder, Finisher, Header, InPart, Layout, Stream};

use crate::files::{Accept, Input, name, stdin};
use crate::report::Progress;

pub(super) struct Part {
    pub(super) path: PathBuf,
    pub(super) header: Header,
    name: Vec<u8>,
    /// A pipe, after its header. A regular file is opened again in its turn, since there may be
    /// more parts than a process can hold open.
    rest: Option<Box<Decoder<Stream<Input>>>>,
}

impl Part {
    pub(super) fn open(path: &Path) -> io::Result<Self> {
        let mut part = Self::start(path, Accept::Anything)?;
        part.rest.take_if(|_| stdin::can_be_reopened(path));
        Ok(part)
    }

    fn start(path: &Path, accept: Accept) -> io::Result<Self> {
        let mut decoder = Box::new(Decoder::new(Stream::new(Input::open(path, accept)?)));
        let (header, name) = decoder.header().map_err(reword)?;
        Ok(Self { path: path.into(), header, name: name.into(), rest: Some(decoder) })
    }

    /// Appends the part's range to the message. After an error the hasher is of no use.
    pub(super) fn absorb_into(
        &mut self,
        hasher: &mut impl Finisher,
        progress: &Progress,
    ) -> io::Result<()> {
        let rest = match self.rest.take() {
            Some(rest) => rest,
            None => {
                let again = Self::start(&self.path, Accept::Stored)?;
                let is_same = again.header == self.header && again.name == self.name;
                let changed = || io::Error::other("the part changed while it was read");
                again.rest.filter(|_| is_same).ok_or_else(changed)?
            }
        };
        let Header { algorithm, file_len, .. } = self.header;
        let body = Layout { algorithm, file_len }.entries(&self.header.range());
        progress.begin_input(&self.path, Some(body.end - body.start));
        let outcome = rest.body(&self.header, hasher, |len| progress.advance(len as u64));
        progress.end_input();
        outcome.map_err(reword)
    }

    /// The hashed file, as `--part` was given it. An index has no name, and passes for standard input.
    pub(super) fn file(&self) -> PathBuf {
        name::from_bytes_lossy(if self.name.is_empty() { b"-" } else { &self.name })
    }
}

/// The library's messages speak of an index.
fn reword(error: io::Error) -> io::Error {
    match error.downcast() {
        Ok(OpenError::Malformed(cause)) => io::Error::other(InPart(cause).to_string()),
        Ok(other) => other.into(),
        Err(error) => error,
    }
}

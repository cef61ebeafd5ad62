//! The names to work on: those on the command line, and then those of `--files-from`.

use std::io;
use std::path::PathBuf;

use k12_list::{Ending, Names};

use super::{Accept, FileError, Input, directory, error_in, name, streams};

#[derive(Default)]
pub(crate) struct Operands {
    pub(crate) named: Vec<PathBuf>,
    pub(crate) files_from: Vec<PathBuf>,
    pub(crate) ending: Ending,
}

impl Operands {
    /// Passes the names to `take`, as many at a time as have come.
    pub(crate) fn for_each_block<E: From<FileError>>(
        self,
        mut take: impl FnMut(Vec<PathBuf>) -> Result<(), E>,
    ) -> Result<(), E> {
        take(self.named)?;
        for path in &self.files_from {
            let failed = error_in(path);
            let input = Input::open(&directory::from_start(path), Accept::Anything);
            let input = input.map_err(failed)?;
            let mut names = Names::new(input.without_additions(), self.ending);
            while let Some(block) = names.next_names().map_err(failed)? {
                take(block.into_iter().map(to_path).collect::<io::Result<_>>().map_err(failed)?)?;
            }
        }
        Ok(())
    }

    pub(crate) fn read_all(self) -> Result<Vec<PathBuf>, FileError> {
        let mut all = Vec::new();
        self.for_each_block(|block| {
            all.extend(block);
            Ok(())
        })?;
        Ok(all)
    }
}

/// Here `-` is a file like any other. It gets a name that a list cannot take for standard input.
fn to_path(bytes: Vec<u8>) -> io::Result<PathBuf> {
    match name::from_bytes(bytes) {
        Some(path) if streams::is_dash(&path) => Ok("./-".into()),
        Some(path) => Ok(path),
        None => Err(io::Error::other("a name is not UTF-8, which Windows needs")),
    }
}

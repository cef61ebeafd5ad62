//! Bytes that are kept for later: in memory while they are few, and then in a temporary file.

use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};

use tempfile::SpooledTempFile;

const MAX_MEMORY_LEN: usize = 32 << 20;

/// All writing must come before any reading.
pub(crate) struct Spool {
    file: BufWriter<SpooledTempFile>,
    len: u64,
}

impl Spool {
    pub(crate) fn new() -> Self {
        Self::with_memory(MAX_MEMORY_LEN)
    }

    pub(crate) fn with_memory(len: usize) -> Self {
        Self { file: BufWriter::new(SpooledTempFile::new(len)), len: 0 }
    }

    pub(crate) fn len(&self) -> u64 {
        self.len
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.len += bytes.len() as u64;
        self.file.write_all(bytes).map_err(explain)
    }

    pub(crate) fn read_from(&mut self, offset: u64) -> io::Result<impl Read> {
        self.file.seek(SeekFrom::Start(offset)).map_err(explain)?;
        Ok(self.file.get_mut())
    }

    /// Writes each field after its length.
    pub(crate) fn write_record(&mut self, fields: &[&[u8]]) -> io::Result<()> {
        for field in fields {
            self.write(&(field.len() as u32).to_le_bytes())?;
            self.write(field)?;
        }
        Ok(())
    }

    /// Reads the record at `offset`, and moves that on to the next.
    pub(crate) fn read_record<const N: usize>(
        &mut self,
        offset: &mut u64,
    ) -> io::Result<[Vec<u8>; N]> {
        let (mut reader, mut fields) = (self.read_from(*offset)?, [const { Vec::new() }; N]);
        for field in &mut fields {
            let mut len = [0; 4];
            reader.read_exact(&mut len).map_err(explain)?;
            field.resize(u32::from_le_bytes(len) as usize, 0);
            reader.read_exact(field).map_err(explain)?;
            *offset += (len.len() + field.len()) as u64;
        }
        Ok(fields)
    }
}

fn explain(error: io::Error) -> io::Error {
    io::Error::other(format!("a temporary file: {error}"))
}

//! A digest of any length. It is computed as it is read, since it may not fit in memory.

use std::io::{self, Read, Take};

use k12_list::Stamp;
use subtle::ConstantTimeEq;

const IS_ENDLESS: &str = "a function gives as much output as it was fitted to";

pub(crate) struct Digest {
    bytes: Take<Box<dyn Read + Send>>,
    /// The size and time that the file had all the while that it was read.
    pub(crate) stamp: Option<Stamp>,
}

impl Digest {
    /// The `length` bytes that follow the first `seek`. A sponge cannot jump, so those are computed too.
    pub(crate) fn new(mut output: impl Read + Send + 'static, seek: u64, length: u64) -> Self {
        if seek > 0 {
            io::copy(&mut output.by_ref().take(seek), &mut io::sink()).expect(IS_ENDLESS);
        }
        Self { bytes: (Box::new(output) as Box<dyn Read + Send>).take(length), stamp: None }
    }

    pub(super) fn with_stamp(self, stamp: Option<Stamp>) -> Self {
        Self { stamp, ..self }
    }

    pub(crate) fn into_vec(mut self) -> Vec<u8> {
        let mut bytes = vec![0; self.bytes.limit() as usize];
        self.bytes.read_exact(&mut bytes).expect(IS_ENDLESS);
        bytes
    }

    /// Compares in constant time, since the digest may be a MAC.
    pub(crate) fn matches(self, expected: &[u8]) -> bool {
        self.into_vec().ct_eq(expected).into()
    }
}

impl Read for Digest {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.bytes.read(buffer)
    }
}

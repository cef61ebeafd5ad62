//! A digest of any length.

use std::convert::Infallible;
use std::io::{self, Read};

use subtle::{Choice, ConstantTimeEq};

const IS_ENDLESS: &str = "a sponge gives as much output as is asked for";

pub(crate) enum Digest {
    Whole(Vec<u8>),
    /// This many bytes, not yet computed.
    Streamed(Box<dyn Read + Send>, u64),
}

impl Digest {
    /// The most that is held in memory.
    pub(crate) const BLOCK_LEN: usize = 1024;

    /// The `length` bytes that follow the first `seek`. A sponge cannot jump, so those are computed too.
    pub(crate) fn streamed(mut output: impl Read + Send + 'static, seek: u64, length: u64) -> Self {
        io::copy(&mut output.by_ref().take(seek), &mut io::sink()).expect(IS_ENDLESS);
        Self::Streamed(Box::new(output), length)
    }

    pub(crate) fn into_vec(self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let Ok(()) = self.for_each_block(|block| {
            bytes.extend_from_slice(block);
            Ok::<(), Infallible>(())
        });
        bytes
    }

    pub(crate) fn for_each_block<E>(
        self,
        mut take: impl FnMut(&[u8]) -> Result<(), E>,
    ) -> Result<(), E> {
        let (mut reader, mut left) = match self {
            Self::Whole(bytes) => return take(&bytes),
            Self::Streamed(reader, length) => (reader, length),
        };
        let mut block = [0; Self::BLOCK_LEN];
        while left > 0 {
            let block = &mut block[..left.min(Self::BLOCK_LEN as u64) as usize];
            reader.read_exact(block).expect(IS_ENDLESS);
            take(block)?;
            left -= block.len() as u64;
        }
        Ok(())
    }

    /// Compares in constant time, since the digest may be a MAC. The lengths must be equal.
    pub(crate) fn matches(self, mut expected: &[u8]) -> bool {
        let mut is_equal = Choice::from(1);
        let Ok(()) = self.for_each_block(|block| {
            let part;
            (part, expected) = expected.split_at(block.len());
            is_equal &= block.ct_eq(part);
            Ok::<(), Infallible>(())
        });
        is_equal.into()
    }
}

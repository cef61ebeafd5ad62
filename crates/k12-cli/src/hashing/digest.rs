//! A digest of any length.

use std::convert::Infallible;

use kangarootwelve::Reader;
use subtle::{Choice, ConstantTimeEq};

pub(crate) enum Digest {
    Whole(Vec<u8>),
    /// This many bytes, not yet computed.
    Streamed(Box<Reader>, u64),
}

impl Digest {
    /// The most that is held in memory.
    pub(crate) const BLOCK_LEN: usize = 1024;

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
            reader.squeeze(block);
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

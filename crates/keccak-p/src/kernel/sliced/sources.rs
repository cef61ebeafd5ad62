//! The bytes that go into sliced states.

use core::hint::black_box;
use core::marker::PhantomData;
use core::ops::Range;

use super::WIDTH;
use super::transpose::Pair;
use super::word::{IN_ORDER, Word};
use crate::bytes::read_partial;

/// `len` bytes for each state.
pub(crate) struct Sources<'a> {
    starts: [*const u8; WIDTH],
    len: usize,
    borrowed: PhantomData<&'a [u8]>,
}

impl<'a> Sources<'a> {
    /// The first `len` bytes of each input. The states that have no input get the first one again.
    #[inline(always)]
    pub(super) fn new<T>(inputs: &'a [T], bytes: impl Fn(&'a T) -> &'a [u8], len: usize) -> Self {
        let start = |state| bytes(inputs.get(state).unwrap_or(&inputs[0]))[..len].as_ptr();
        Self { starts: core::array::from_fn(start), len, borrowed: PhantomData }
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// The addresses of the states that have this bit of a byte, one for each row.
    #[inline(always)]
    pub(crate) fn starts(&self, bit: usize) -> [*const u8; 2] {
        [self.starts[bit], self.starts[bit + 8]]
    }

    /// The part of `range` that the sources have.
    #[inline(always)]
    pub(super) fn clip(&self, range: Range<usize>) -> Range<usize> {
        range.start..range.end.min(self.len)
    }

    /// Takes up to 16 bytes from the front of `range`, as a staged pair. Zeros follow them. `proof` is
    /// any word.
    #[inline(always)]
    pub(crate) fn next_pair<V: Word>(&self, proof: V, range: &mut Range<usize>) -> Pair<V> {
        const ORDERS: [[u8; 16]; 2] = [IN_ORDER, [0xFF; 16]];

        let (start, len) = (range.start, range.len().min(16));
        range.start += len;
        if start + len < 16 {
            let rows = self.padded(start, len);
            return Sources::new(&rows, |row| row, 16).load_before(proof, 16);
        }
        // Fewer than 16 bytes are loaded with those before them, so that nothing beyond them is read.
        let mut pair = self.load_before(proof, start + len);
        if len < 16 {
            let order = ORDERS.as_flattened()[16 - len..].first_chunk().expect("16 are left");
            unrolled!(bit in [0 1 2 3 4 5 6 7] { pair[bit] = pair[bit].shuffle(order); });
        }
        pair
    }

    /// The 16 bytes before `end`, as a staged pair.
    #[inline(always)]
    fn load_before<V: Word>(&self, proof: V, end: usize) -> Pair<V> {
        assert!((16..=self.len).contains(&end));
        let mut pair = [proof; 8];
        unrolled!(bit in [0 1 2 3 4 5 6 7] {
            // SAFETY: `proof` proves the CPU's features, and the assertion that the bytes are there.
            pair[bit] = unsafe { V::load(self.starts(bit), end - 16) };
        });
        pair
    }

    /// Copies of bytes that are too near the start for any load of 16, with zeros after them.
    #[inline(never)]
    fn padded(&self, offset: usize, len: usize) -> [[u8; 16]; WIDTH] {
        let mut rows = [[0; 16]; WIDTH];
        // `black_box` and `cycle` hide the count, since unrolled this loop would be large and no faster.
        for (row, &start) in black_box(&mut rows[..]).iter_mut().zip(self.starts.iter().cycle()) {
            // SAFETY: each source has `self.len` bytes.
            let bytes = &unsafe { core::slice::from_raw_parts(start, self.len) }[offset..][..len];
            let [low, high] = match (bytes.first_chunk(), bytes.last_chunk()) {
                (Some(&first), Some(&last)) => {
                    [u64::from_le_bytes(first), u64::from_le_bytes(last) >> 8 >> (8 * (15 - len))]
                }
                _ => [read_partial(bytes), 0],
            };
            *row = (u128::from(high) << 64 | u128::from(low)).to_le_bytes();
        }
        rows
    }
}

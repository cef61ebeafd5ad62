//! The bytes that go into sliced states.

use core::marker::PhantomData;

use super::transpose::Pair;
use super::word::Word;
use crate::bytes::read_partial;

/// `len` bytes for each of `W` states.
pub(crate) struct Sources<'a, const W: usize> {
    starts: [*const u8; W],
    len: usize,
    borrowed: PhantomData<&'a [u8]>,
}

impl<'a, const W: usize> Sources<'a, W> {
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

    /// The addresses of the states that have this bit of a byte, one for each row. With only one row,
    /// the two are the same.
    #[inline(always)]
    pub(crate) fn starts(&self, bit: usize) -> [*const u8; 2] {
        [self.starts[bit], self.starts[bit + W - 8]]
    }

    /// The 1 to 16 bytes from `offset` on, as a staged pair. Zeros follow them. `proof` is any word.
    #[inline(always)]
    pub(super) fn pair<V: Word<W>>(&self, proof: V, offset: usize, len: usize) -> Pair<V> {
        let mut pair = [proof; 8];
        if offset + len < 16 {
            let rows = self.padded(offset, len);
            let padded = Sources::<W>::new(&rows, |row| row, 16);
            unrolled!(bit in [0 1 2 3 4 5 6 7] { pair[bit] = padded.word(proof, bit, 0, 16); });
        } else {
            unrolled!(bit in [0 1 2 3 4 5 6 7] { pair[bit] = self.word(proof, bit, offset, len); });
        }
        pair
    }

    /// Stages the `len` bytes from `offset` on, which must end at byte 16 or later.
    ///
    /// A tree's leaves lie 8 KiB apart, so their blocks all fall in the same sets of the first-level
    /// cache, which has only 8 ways. To read them in step would drive out each other's lines, and the
    /// states' too. So this copies all the pairs of one word before it starts on the next.
    #[inline(always)]
    pub(crate) fn stage<V: Word<W>>(&self, pairs: &mut [Pair<V>], offset: usize, len: usize) {
        let proof = pairs[0][0];
        proof.apart(
            #[inline(always)]
            move || {
                let (whole, after) = pairs.split_at_mut(len / 16);
                // The count is hidden so that the loop is not unrolled.
                for bit in (0..core::hint::black_box(8)).take(8) {
                    for (index, pair) in whole.iter_mut().enumerate() {
                        pair[bit] = self.word(proof, bit, offset + 16 * index, 16);
                    }
                    if len % 16 > 0 {
                        after[0][bit] = self.word(proof, bit, offset + len / 16 * 16, len % 16);
                    }
                }
            },
        );
    }

    /// One word of a [`pair`](Self::pair) whose bytes end at byte 16 or later.
    #[inline(always)]
    fn word<V: Word<W>>(&self, proof: V, bit: usize, offset: usize, len: usize) -> V {
        const ONES_THEN_ZEROS: [[u8; 16]; 2] = [[0xFF; 16], [0; 16]];

        // Fewer than 16 bytes are loaded with those before them, so that nothing beyond them is read.
        let end = offset + len;
        assert!((16..=self.len).contains(&end));
        // SAFETY: `proof` proves the CPU's features, and the assertion that the bytes are there.
        let loaded = unsafe { V::load(self.starts(bit), end - 16) };
        if len == 16 {
            return loaded;
        }
        let mask = ONES_THEN_ZEROS.as_flattened()[16 - len..].first_chunk().expect("16 are left");
        loaded.turn(len).and(proof.splat(mask))
    }

    /// Copies of bytes that are too near the start for any load of 16, with zeros after them.
    #[inline(never)]
    fn padded(&self, offset: usize, len: usize) -> [[u8; 16]; W] {
        self.starts.map(|start| {
            // SAFETY: each source has `self.len` bytes.
            let bytes = &unsafe { core::slice::from_raw_parts(start, self.len) }[offset..][..len];
            let [low, high] = match (bytes.first_chunk(), bytes.last_chunk()) {
                (Some(&first), Some(&last)) => {
                    [u64::from_le_bytes(first), u64::from_le_bytes(last) >> 8 >> (8 * (15 - len))]
                }
                _ => [read_partial(bytes), 0],
            };
            (u128::from(high) << 64 | u128::from(low)).to_le_bytes()
        })
    }
}

//! Sliced states at work: the two copies between which the rounds go, and moving bytes in and out.

use core::mem;
use core::ops::Range;

use super::round::{self, Constant, States};
use super::sources::Sources;
use super::transpose::{pairs_mut, slice, slice_shared, unslice};
use super::word::Word;
use crate::rate::Rate;

/// Inputs of this length may lie so far apart that they must be [staged](Sources::stage).
const MIN_STAGED_LEN: usize = 2048;

/// Bytes that are the same for every state, as pairs of lanes.
pub(super) type Shared = [[u8; 16]; 13];

/// What becomes of the lanes that the states had.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Old {
    Replaced,
    Kept,
}

pub(crate) struct Work<'a, V> {
    pub(crate) states: &'a mut States<V>,
    /// The next round writes here. Until then it is free for staging.
    pub(crate) spare: &'a mut States<V>,
}

impl<V> Work<'_, V> {
    /// Notes that this many rounds have gone from one copy to the other.
    #[inline(always)]
    pub(crate) fn count_rounds(&mut self, count: usize) {
        if count % 2 == 1 {
            mem::swap(&mut self.states, &mut self.spare);
        }
    }

    /// XORs `shared` into every state, and this range of each source into the start of its own. The
    /// range may reach past the sources' end. With [`Old::Replaced`], the two must cover the states.
    ///
    /// The effects are then out of date.
    #[inline(always)]
    pub(super) fn add<const W: usize>(
        &mut self,
        old: Old,
        shared: Option<&Shared>,
        sources: &Sources<W>,
        range: Range<usize>,
    ) where
        V: Word<W>,
    {
        let (pairs, staged) = (pairs_mut(&mut self.states.lanes), pairs_mut(&mut self.spare.lanes));
        let (offset, len) = (range.start, range.end.min(sources.len()).saturating_sub(range.start));
        let proof = pairs[0][0];
        proof.apart(
            #[inline(always)]
            move || {
                let is_staged = sources.len() >= MIN_STAGED_LEN && len > 0;
                if is_staged {
                    sources.stage(staged, offset, len);
                }
                let count = if shared.is_some() { pairs.len() } else { len.div_ceil(16) };
                for (index, pair) in pairs[..count].iter_mut().enumerate() {
                    let row = proof.splat(shared.map_or(&[0; 16], |shared| &shared[index]));
                    let mut added = if 16 * index < len {
                        let mut own = if is_staged {
                            staged[index]
                        } else {
                            sources.pair(proof, offset + 16 * index, (len - 16 * index).min(16))
                        };
                        unrolled!(word in [0 1 2 3 4 5 6 7] { own[word] = own[word].xor(row); });
                        slice(own)
                    } else {
                        slice_shared(row)
                    };
                    if old == Old::Kept {
                        unrolled!(word in [0 1 2 3 4 5 6 7] { added[word] = added[word].xor(pair[word]); });
                    }
                    *pair = added;
                }
            },
        );
    }

    /// [`Word::add_later_blocks`], one step after another.
    #[inline(always)]
    pub(crate) fn add_later_blocks<const W: usize>(
        &mut self,
        inputs: &Sources<W>,
        rate: Rate,
        constants: &[Constant],
    ) where
        V: Word<W>,
    {
        for block in 1..rate.blocks_in(inputs.len()) {
            V::rounds(self, constants);
            self.add(Old::Kept, None, inputs, block * rate.bytes()..(block + 1) * rate.bytes());
            round::find_effects(self.states);
        }
    }

    /// Fills this range of each output with the first bytes of the state that has its index.
    #[inline(always)]
    pub(super) fn extract<const W: usize>(&mut self, outputs: &mut [&mut [u8]], range: Range<usize>)
    where
        V: Word<W>,
    {
        let (pairs, staged) = (pairs_mut(&mut self.states.lanes), pairs_mut(&mut self.spare.lanes));
        pairs[0][0].apart(
            #[inline(always)]
            move || {
                let staged = &mut staged[..range.len().div_ceil(16)];
                for (staged, pair) in staged.iter_mut().zip(&*pairs) {
                    *staged = unslice(*pair);
                }
                for (state, output) in outputs.iter_mut().enumerate().take(W) {
                    let mut rows = staged.iter().map(|pair| pair[state % 8].row(state / 8));
                    // The commonest output gets no loop.
                    if let Ok(digest) = <&mut [u8; 32]>::try_from(&mut output[range.clone()])
                        && let [first, second] = &*staged
                    {
                        let (low, high) = digest.split_at_mut(16);
                        low.copy_from_slice(first[state % 8].row(state / 8));
                        high.copy_from_slice(second[state % 8].row(state / 8));
                        continue;
                    }
                    let (whole, rest) = output[range.clone()].as_chunks_mut();
                    for (bytes, row) in whole.iter_mut().zip(&mut rows) {
                        *bytes = *row;
                    }
                    match (rest.len(), rows.next()) {
                        (8, Some(row)) => rest.copy_from_slice(&row[..8]),
                        (len, Some(row)) => rest.copy_from_slice(&row[..len]),
                        _ => {}
                    }
                }
            },
        );
    }
}

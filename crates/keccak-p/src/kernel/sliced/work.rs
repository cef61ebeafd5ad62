//! Sliced states at work: the two copies between which the rounds go, and moving bytes in and out.

use core::mem::{self, MaybeUninit};
use core::ops::Range;

use super::round::{self, Constant, States};
use super::sources::Sources;
use super::transpose::{pairs_mut, slice, slice_shared, unslice, xor};
use super::word::Word;
use crate::rate::Rate;
use crate::upcoming::Upcoming;

/// Bytes that are the same for every state, as pairs of lanes.
pub(super) type Shared = [[u8; 16]; 13];

/// What becomes of the lanes that the states had.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Old {
    Replaced,
    Kept,
}

/// The loops that take nearly all the time, which a back end writes in assembly.
pub(crate) trait Rounds: Word {
    /// Runs a round for each constant.
    fn rounds(work: &mut Work<Self>, constants: &[Constant]);

    /// For each whole block of the inputs after the first: permutes the states, and adds that block.
    /// It prefetches `upcoming` meanwhile.
    fn add_later_blocks(
        work: &mut Work<Self>,
        inputs: &Sources,
        rate: Rate,
        constants: &[Constant],
        upcoming: Upcoming,
    );
}

pub(crate) struct Work<'a, V> {
    pub(crate) states: &'a mut States<V>,
    /// The next round writes here. Until then it is free for other uses.
    pub(crate) spare: &'a mut States<V>,
}

impl<'a, V: Rounds> Work<'a, V> {
    /// States with no meaning, until they are cleared or [replaced](Old::Replaced).
    ///
    /// # Safety
    ///
    /// The CPU must have `V`'s features.
    #[inline(always)]
    pub(super) unsafe fn new(memory: &'a mut MaybeUninit<[States<V>; 2]>) -> Self {
        // SAFETY: the caller vouches for the CPU, and states have only words.
        let [states, spare] = unsafe { V::claim(memory) };
        Self { states, spare }
    }

    /// Notes that this many rounds have gone from one copy to the other.
    #[inline(always)]
    pub(crate) fn count_rounds(&mut self, count: usize) {
        if count % 2 == 1 {
            mem::swap(&mut self.states, &mut self.spare);
        }
    }

    /// XORs this range of each source into the start of its state. The range may reach past the
    /// sources' end. The effects are then out of date.
    #[inline(always)]
    pub(super) fn add(&mut self, sources: &Sources, range: Range<usize>) {
        let pairs = pairs_mut(&mut self.states.lanes);
        let (proof, mut range) = (pairs[0][0], sources.clip(range));
        proof.apart(
            #[inline(always)]
            move || {
                for pair in &mut pairs[..range.len().div_ceil(16)] {
                    *pair = xor(slice(sources.next_pair(proof, &mut range)), *pair);
                }
            },
        );
    }

    /// [`add`](Self::add), which also XORs `shared` into every state. One pass does both, because
    /// for a short message this is a large part of the work.
    #[inline(always)]
    pub(super) fn add_with_shared(
        &mut self,
        old: Old,
        shared: &Shared,
        sources: &Sources,
        range: Range<usize>,
    ) {
        let pairs = pairs_mut(&mut self.states.lanes);
        let (proof, mut range) = (pairs[0][0], sources.clip(range));
        proof.apart(
            #[inline(always)]
            move || {
                for (pair, row) in pairs.iter_mut().zip(shared) {
                    let row = proof.splat(row);
                    let added = if range.is_empty() {
                        slice_shared(row)
                    } else {
                        slice(xor(sources.next_pair(proof, &mut range), [row; 8]))
                    };
                    *pair = if old == Old::Kept { xor(added, *pair) } else { added };
                }
            },
        );
    }

    /// Sets every state to zero.
    #[inline(always)]
    pub(super) fn clear(&mut self) {
        let zero = self.states.lanes[0][0].splat(&[0; 16]);
        self.states.lanes.as_flattened_mut().fill(zero);
    }

    /// [`Rounds::add_later_blocks`], one step after another.
    #[inline(always)]
    pub(crate) fn add_later_blocks(
        &mut self,
        inputs: &Sources,
        rate: Rate,
        constants: &[Constant],
    ) {
        for block in 1..rate.blocks_in(inputs.len()) {
            V::rounds(self, constants);
            self.add(inputs, block * rate.bytes()..(block + 1) * rate.bytes());
            round::find_effects(self.states);
        }
    }

    /// Fills this range of each output with the first bytes of the state that has its index.
    #[inline(always)]
    pub(super) fn extract(&mut self, outputs: &mut [&mut [u8]], range: Range<usize>) {
        let (pairs, staged) = (pairs_mut(&mut self.states.lanes), pairs_mut(&mut self.spare.lanes));
        pairs[0][0].apart(
            #[inline(always)]
            move || {
                let staged = &mut staged[..range.len().div_ceil(16)];
                for (staged, pair) in staged.iter_mut().zip(&*pairs) {
                    *staged = unslice(*pair);
                }
                for (state, output) in outputs.iter_mut().enumerate() {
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

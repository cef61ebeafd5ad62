//! Hashes the leaves of a tree into their values.
//!
//! A *leaf* is a chunk of the message that is hashed by itself, and its *value* is its digest, which
//! the tree's root absorbs. Leaves have one length, so a group of them that lies in one slice can
//! go to the fastest kernel. Any others become jobs for [`run`].

use keccak_p::Backend;
use keccak_p::internal::{self as keccak, MAX_GROUP, Upcoming};

use super::batch::Groups;
use super::{Absorber, Batch, End, FAVOURS_SIZE, Job, Params, Rope, Start, run};
use crate::Suffix;

/// The longest value of a leaf, in bytes.
pub const MAX_VALUE_LEN: usize = 64;

/// How a tree hash turns a leaf into its value.
#[derive(Clone, Copy, Debug)]
pub struct Leaves {
    /// The sponge that hashes a leaf.
    pub params: Params,
    /// The back end that permutes it.
    pub backend: Backend,
    /// The bits between a leaf and its padding.
    pub suffix: Suffix,
    /// The size of a whole leaf in bytes, at least 1.
    pub len: usize,
    /// The size of a value in bytes, at most [`MAX_VALUE_LEN`].
    pub value_len: usize,
}

impl Leaves {
    /// How many leaves SIMD hashes at once.
    #[inline]
    pub fn width(&self) -> usize {
        keccak::width(self.backend)
    }

    /// How many leaves the widest kernel takes. Input in multiples of that many is hashed fastest.
    #[inline]
    pub fn widest(&self) -> usize {
        keccak::widest(self.backend)
    }

    /// Whether it pays to hash the leaves of several messages side by side. If not, a mode hashes
    /// one message after another, and its code for mixing them is left out where size counts.
    #[inline]
    pub fn can_mix_messages(&self) -> bool {
        !FAVOURS_SIZE && self.width() > 1
    }

    /// Hashes whole leaves on this thread, and writes their values to `values` in order.
    #[inline]
    pub fn hash(&self, leaves: &[u8], values: &mut [u8]) {
        self.hash_with_prefetch(Rope::new([leaves]), values, Upcoming::NONE);
    }

    /// [`hash`](Self::hash), for a caller that expects to read `upcoming` next.
    pub fn hash_with_prefetch(&self, mut leaves: Rope, mut values: &mut [u8], upcoming: Upcoming) {
        let sponge = Absorber::new(self.params, self.backend);
        let batch = Batch { start: &sponge, ending: [&[], &[]], suffix: self.suffix };
        let mut groups = Groups::new(&batch);

        let mut left = values.len() / self.value_len;
        while left > 0 {
            let sliced = keccak::sliced_width_for(self.backend, left);
            let width = sliced.unwrap_or(self.width());
            // Leaves that are left over take turns with the last full group, so that the vector stays
            // full. To take turns in the sliced kernel would cost all that it gains.
            let count = if sliced.is_none() && left < 2 * width { left } else { left.min(width) };
            left -= count;
            let group = leaves.take(count as u64 * self.len as u64);
            let group_values = values.split_off_mut(..count * self.value_len).expect("counted");
            let upcoming = if left == 0 { upcoming } else { Upcoming::of(leaves.front()) };

            let is_group = count == width || sliced.is_some();
            let is_one_slice = group.front().len() as u64 == group.len();
            if FAVOURS_SIZE || width == 1 || !is_group || !is_one_slice {
                run(self.params, self.backend, self.jobs(group, group_values), upcoming);
                continue;
            }
            // States that have no leaf of their own hash the first again.
            let mut inputs = [&group.front()[..self.len]; MAX_GROUP];
            let mut outputs: [&mut [u8]; MAX_GROUP] = Default::default();
            let pairs = group.front().chunks(self.len).zip(group_values.chunks_mut(self.value_len));
            for (index, pair) in pairs.enumerate() {
                (inputs[index], outputs[index]) = pair;
            }
            groups.hash(&inputs[..width], &mut outputs[..count], upcoming);
        }
    }

    /// Makes a job for each value in `values`, which hashes the next leaf of `leaves` into it. The
    /// last leaf may be shorter than the others.
    #[inline]
    pub fn jobs<'a>(
        &self,
        mut leaves: Rope<'a>,
        values: &'a mut [u8],
    ) -> impl Iterator<Item = Job<'a>> + use<'a> {
        let Self { suffix, len, value_len, .. } = *self;
        values.chunks_mut(value_len).map(move |value| Job {
            start: Start::Fresh,
            input: leaves.take(len as u64),
            end: End::Pad(suffix, value),
        })
    }
}

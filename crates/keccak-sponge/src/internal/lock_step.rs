//! A few sponges that are squeezed in step, for as long as their caller needs.
//!
//! Some schemes expand several seeds at once, and cannot tell in advance how much output each will
//! need. So the states are kept between calls, and all that have used up their block are permuted
//! together.

use core::{array, mem};

use keccak_p::Backend;
use keccak_p::internal::{self as keccak, Upcoming};

use super::{Absorber, End, Job, Params, Rope, Start, run};
use crate::Suffix;

/// `N` sponges that give their outputs, and are permuted side by side.
#[derive(Clone)]
#[allow(missing_debug_implementations, reason = "the public types that wrap it have theirs")]
pub struct LockStep<const N: usize> {
    lanes: [[u64; 25]; N],
    /// How many bytes of its current block each sponge has given.
    positions: [u8; N],
    params: Params,
    backend: Backend,
}

impl<const N: usize> LockStep<N> {
    /// Hashes each message after what `start` has absorbed.
    #[inline]
    pub fn new(start: &Absorber, messages: [&[u8]; N], suffix: Suffix) -> Self {
        let (params, backend) = (start.params(), start.backend());
        let lanes = [keccak::plain_lanes(&start.0.state); N];
        // The padded states still need a permutation. Marking each block as used up makes the first
        // squeeze do it.
        let mut this = Self { lanes, positions: [params.rate() as u8; N], params, backend };
        this.absorb(start, messages, suffix);
        this
    }

    fn absorb(&mut self, start: &Absorber, messages: [&[u8]; N], suffix: Suffix) {
        let rate = self.params.rate();
        // Short messages, such as seeds, fill no block. They need no permutation yet, so they are
        // only XORed in.
        if messages.iter().all(|message| start.position() + message.len() < rate) {
            for (lanes, message) in self.lanes.iter_mut().zip(messages) {
                keccak::add_plain(lanes, start.position(), message);
                for (offset, byte) in suffix.padding(start.position() + message.len(), 8 * rate) {
                    keccak::add_plain(lanes, offset, &[byte]);
                }
            }
            return;
        }

        let mut sponges: [Absorber; N] = array::from_fn(|_| start.clone());
        let jobs = sponges.iter_mut().zip(messages).map(|(sponge, message)| Job {
            start: Start::Prefix(start),
            input: Rope::new([message]),
            end: End::Open(sponge),
        });
        run(self.params, self.backend, jobs, Upcoming::NONE);
        for (lanes, sponge) in self.lanes.iter_mut().zip(&mut sponges) {
            sponge.0.add_padding(suffix);
            *lanes = keccak::plain_lanes(&sponge.0.state);
        }
    }

    /// Fills each output with the next bytes of its sponge. Their lengths may differ.
    pub fn squeeze(&mut self, mut outputs: [&mut [u8]; N]) {
        let rate = self.params.rate();
        loop {
            let sponges = self.lanes.iter().zip(&mut self.positions);
            for ((lanes, position), output) in sponges.zip(&mut outputs) {
                let len = output.len().min(rate - usize::from(*position));
                let piece;
                (piece, *output) = mem::take(output).split_at_mut(len);
                keccak::extract_plain(lanes, usize::from(*position), piece);
                *position += len as u8;
            }

            // An output that is still not full has used up the block of its sponge.
            let wants_more = outputs.each_ref().map(|output| !output.is_empty());
            if wants_more == [false; N] {
                return;
            }
            self.permute(wants_more);
        }
    }

    /// Permutes the chosen sponges. The kernel takes states that are next to each other, so they are
    /// swapped to the front first, and back afterwards.
    fn permute(&mut self, is_chosen: [bool; N]) {
        let chosen = (0..N).filter(|&index| is_chosen[index]);
        let mut count = 0;
        for index in chosen.clone() {
            if index != count {
                self.lanes.swap(count, index);
            }
            self.positions[index] = 0;
            count += 1;
        }
        keccak::permute_each(self.backend, &mut self.lanes[..count], self.params.rounds());
        for index in chosen.rev() {
            count -= 1;
            if index != count {
                self.lanes.swap(count, index);
            }
        }
    }
}

impl<const N: usize> Drop for LockStep<N> {
    #[inline]
    fn drop(&mut self) {
        #[cfg(feature = "zeroize")]
        zeroize::Zeroize::zeroize(self.lanes.as_flattened_mut());
    }
}

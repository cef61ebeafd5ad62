//! Gathers small updates, so that they too fill the SIMD vectors.
//!
//! The library would do that on the heap, but C could then neither copy nor abandon a hasher.

use std::mem::MaybeUninit;
use std::slice;

/// Eight chunks fill the widest vectors. With four, small updates were a quarter slower on AVX-512.
const CAPACITY: usize = 8 * kangarootwelve::leaves::CHUNK_LEN;

pub(crate) struct Staged {
    /// So many bytes have been written. The rest are left as they are, which spares a short message the
    /// time to zero them.
    len: usize,
    bytes: [MaybeUninit<u8>; CAPACITY],
}

impl Staged {
    /// # Safety
    ///
    /// `place` must be writable. It may hold anything before, and is an empty buffer afterwards.
    pub(crate) unsafe fn set_up(place: *mut Self) {
        // SAFETY: The caller vouches for the memory, and the other field needs no value.
        unsafe { (&raw mut (*place).len).write(0) };
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        // SAFETY: `append` has written `len` bytes.
        unsafe { slice::from_raw_parts(self.bytes.as_ptr().cast(), self.len) }
    }

    /// Gives `hash` every group of chunks that `input` completes, and keeps the rest.
    pub(crate) fn update(&mut self, mut input: &[u8], mut hash: impl FnMut(&[u8])) {
        if self.len > 0 {
            let Some(first) = input.split_off(..CAPACITY - self.len) else {
                return self.append(input);
            };
            self.append(first);
            self.flush(&mut hash);
        }
        let (groups, rest) = input.split_at(input.len() - input.len() % CAPACITY);
        if !groups.is_empty() {
            hash(groups);
        }
        self.append(rest);
    }

    /// Gives `hash` all that was kept.
    pub(crate) fn flush(&mut self, hash: impl FnOnce(&[u8])) {
        hash(self.bytes());
        self.len = 0;
    }

    fn append(&mut self, input: &[u8]) {
        let room = &mut self.bytes[self.len..][..input.len()];
        room.iter_mut().zip(input).for_each(|(place, &byte)| _ = place.write(byte));
        self.len += input.len();
    }
}

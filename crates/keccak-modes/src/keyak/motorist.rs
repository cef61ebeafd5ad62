//! The Motorist mode of Keyak v2. Each state is a *piston*, and a *spark* permutes them all.
//!
//! The first bytes of a block are key stream and absorb plaintext. Associated data fills the rest.
//! Four *fragment offsets* after the block record which bytes held what.

use super::Options;
use crate::cipher::{Cipher, Direction, StartError, check_key, key_pack};
use crate::states::StateSet;

const ROUNDS: usize = 12;

/// The capacity in bytes, which is also the size of a piston's chaining value.
const CAPACITY: usize = 32;

/// Lunar Keyak's.
const MOST_PISTONS: usize = 8;

pub(super) struct Motorist<P> {
    pistons: P,
    /// How many bytes of the first piston's block went into a tag, and so cannot be key stream.
    tag_len: usize,
    pub(super) forget: bool,
}

impl<P: StateSet> Motorist<P> {
    const LANE: usize = P::BYTES / 25;
    /// Rs, the bytes of a block that may be output.
    const SQUEEZE_RATE: usize = P::BYTES - CAPACITY;
    /// Ra, the bytes of a block that may absorb: all lanes but the last.
    const ABSORB_RATE: usize = P::BYTES - Self::LANE;
    const KEY_PACK: usize = CAPACITY + Self::LANE;

    // Where the fragment offsets are.
    const END_OF_MESSAGE: usize = Self::ABSORB_RATE;
    const CRYPT_END: usize = Self::ABSORB_RATE + 1;
    const INJECT_START: usize = Self::ABSORB_RATE + 2;

    /// `StartEngine`. `tag` is empty, or takes the tag on the start of the session.
    pub(super) fn start(
        key: &[u8],
        nonce: &[u8],
        options: Options,
        tag: &mut [u8],
    ) -> Result<Self, StartError> {
        check_key(key, 16..=Self::KEY_PACK - 2)?;
        let Options { forget, backend } = options;
        let mut this = Self { pistons: P::zeros(backend), tag_len: 0, forget };

        let (pack_len, mut offset) = (Self::KEY_PACK as u8, 0);
        for part in key_pack(key, &pack_len).into_iter().chain([nonce, &[P::COUNT as u8]]) {
            offset = this.inject_collective(offset, part);
        }
        // Each piston's string ends with its own index, which makes the pistons differ.
        offset = this.make_room(offset);
        (0..P::COUNT).for_each(|index| this.pistons.add(index, offset, &[index as u8]));
        this.end_collective(offset + 1);

        if forget {
            this.make_knot();
        }
        this.handle_tag(tag);
        Ok(this)
    }

    /// Encrypts or decrypts what fits of `buffer` in one piston from `start` on, and gives the rest.
    #[inline(always)]
    fn crypt_block<'a>(
        &mut self,
        index: usize,
        start: usize,
        buffer: &'a mut [u8],
        direction: Direction,
    ) -> &'a mut [u8] {
        let (piece, rest) = buffer.split_at_mut(buffer.len().min(Self::SQUEEZE_RATE - start));
        self.pistons.crypt(index, start, piece, direction);
        self.pistons.add(index, Self::CRYPT_END, &[(start + piece.len()) as u8]);
        rest
    }

    /// Absorbs what fits of `associated` in one piston from `start` on, and gives the rest.
    #[inline(always)]
    fn inject<'a>(&mut self, index: usize, start: usize, associated: &'a [u8]) -> &'a [u8] {
        let (piece, rest) = associated.split_at(associated.len().min(Self::ABSORB_RATE - start));
        self.pistons.add(index, start, piece);
        self.mark_injected(index, start, start + piece.len());
        rest
    }

    #[inline(always)]
    fn mark_injected(&mut self, index: usize, start: usize, end: usize) {
        self.pistons.add(index, Self::INJECT_START, &[start as u8, end as u8]);
    }

    /// Absorbs part of a string into every piston from `offset` on, and gives the next offset.
    fn inject_collective(&mut self, mut offset: usize, mut part: &[u8]) -> usize {
        while !part.is_empty() {
            offset = self.make_room(offset);
            let piece;
            (piece, part) = part.split_at(part.len().min(Self::ABSORB_RATE - offset));
            (0..P::COUNT).for_each(|index| self.pistons.add(index, offset, piece));
            offset += piece.len();
        }
        offset
    }

    /// Starts a new block of a collective string if this one is full, and gives the offset in it.
    fn make_room(&mut self, offset: usize) -> usize {
        if offset < Self::ABSORB_RATE {
            return offset;
        }
        self.end_collective(offset);
        self.pistons.permute(ROUNDS);
        0
    }

    fn end_collective(&mut self, len: usize) {
        (0..P::COUNT).for_each(|index| self.mark_injected(index, 0, len));
    }

    /// Ends a message, and records how many bytes of tag each piston will give.
    fn spark_for_tags(&mut self, first_len: usize, other_len: usize) {
        for index in 0..P::COUNT {
            let len = if index == 0 { first_len } else { other_len };
            self.pistons.add(
                index,
                Self::END_OF_MESSAGE,
                &[if len == 0 { 0xFF } else { len as u8 }],
            );
        }
        self.pistons.permute(ROUNDS);
    }

    /// Feeds every piston's chaining value to all. That ties them together, and zeroes part of the
    /// first, which cannot be undone.
    fn make_knot(&mut self) {
        self.spark_for_tags(CAPACITY, CAPACITY);
        let values = &mut [[0; CAPACITY]; MOST_PISTONS][..P::COUNT];
        for (index, value) in values.iter_mut().enumerate() {
            self.pistons.extract(index, 0, value);
        }
        let len = self.inject_collective(0, values.as_flattened());
        self.end_collective(len);
        crate::wipe(values.as_flattened_mut());
    }

    fn handle_tag(&mut self, tag: &mut [u8]) {
        self.spark_for_tags(tag.len(), 0);
        self.pistons.extract(0, 0, tag);
        self.tag_len = tag.len();
    }

    /// The bulk of a long message: full blocks, while more follows and no associated data is left.
    /// It does what the general loop would, with lengths that the compiler knows.
    fn crypt_full_blocks<'a>(
        &mut self,
        mut buffer: &'a mut [u8],
        direction: Direction,
    ) -> &'a mut [u8] {
        let rate = Self::SQUEEZE_RATE;
        while buffer.len() > P::COUNT * rate {
            for index in 0..P::COUNT {
                let block;
                (block, buffer) = buffer.split_at_mut(rate);
                self.pistons.crypt(index, 0, block, direction);
                self.pistons.add(index, Self::CRYPT_END, &[rate as u8; 3]);
            }
            self.pistons.permute(ROUNDS);
        }
        buffer
    }
}

impl<P: StateSet> Cipher for Motorist<P> {
    fn crypt<const TAG_LEN: usize>(
        &mut self,
        mut associated: &[u8],
        mut buffer: &mut [u8],
        direction: Direction,
    ) -> [u8; TAG_LEN] {
        loop {
            let (has_body, mut start) = (!buffer.is_empty(), core::mem::take(&mut self.tag_len));
            for index in 0..P::COUNT {
                if has_body {
                    buffer =
                        self.crypt_block(index, core::mem::take(&mut start), buffer, direction);
                }
                let body_len = if has_body { Self::SQUEEZE_RATE } else { 0 };
                associated = self.inject(index, body_len, associated);
            }
            if buffer.is_empty() && associated.is_empty() {
                break;
            }
            self.pistons.permute(ROUNDS);
            if associated.is_empty() {
                buffer = self.crypt_full_blocks(buffer, direction);
            }
        }
        if self.forget || P::COUNT > 1 {
            self.make_knot();
        }
        let mut tag = [0; TAG_LEN];
        self.handle_tag(&mut tag);
        tag
    }
}

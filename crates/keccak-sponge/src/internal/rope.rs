//! A concatenation that copies nothing.
//!
//! The modes hash strings that are made of several parts. To join the parts would need a buffer as
//! long as the message, so the engine reads them where they are.

/// Up to four slices read as one string, such as M ‖ C ‖ `length_encode(|C|)`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rope<'a>(pub [&'a [u8]; 4]);

impl<'a> Rope<'a> {
    /// The concatenation of `parts`.
    #[inline]
    pub fn new<const N: usize>(parts: [&'a [u8]; N]) -> Self {
        let mut rope = Self::default();
        rope.0[..N].copy_from_slice(&parts);
        rope
    }

    /// The total length. Parts may overlap in memory, so it need not fit a `usize`.
    #[inline]
    pub fn len(&self) -> u64 {
        self.0.iter().map(|part| part.len() as u64).sum()
    }

    /// Whether no bytes are left.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The first part that is not empty.
    #[inline]
    pub fn front(&self) -> &'a [u8] {
        self.0.into_iter().find(|part| !part.is_empty()).unwrap_or_default()
    }

    /// Drops the first `len` bytes of [`front`](Self::front).
    #[inline]
    pub(super) fn skip_front(&mut self, len: usize) {
        if let Some(front) = self.0.iter_mut().find(|part| !part.is_empty()) {
            *front = &front[len..];
        }
    }

    /// Moves as many bytes as fit to the start of `buffer`, and returns their count.
    #[inline]
    pub(super) fn read(&mut self, buffer: &mut [u8]) -> usize {
        let mut filled = 0;
        for part in self.0.iter_mut().filter(|part| !part.is_empty()) {
            let piece;
            (piece, *part) = part.split_at(part.len().min(buffer.len() - filled));
            buffer[filled..][..piece.len()].copy_from_slice(piece);
            filled += piece.len();
        }
        filled
    }

    /// Splits off the first `len` bytes, or all of them if there are fewer.
    pub fn take(&mut self, mut len: u64) -> Self {
        let mut taken = Self::default();
        for (taken, part) in taken.0.iter_mut().zip(&mut self.0) {
            (*taken, *part) = part.split_at(len.min(part.len() as u64) as usize);
            len -= taken.len() as u64;
        }
        taken
    }
}

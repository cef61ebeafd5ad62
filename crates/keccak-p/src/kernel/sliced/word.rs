//! What the sliced kernel needs of a register.

use core::mem::MaybeUninit;

/// The order for [`Word::shuffle`] that changes nothing.
pub(crate) const IN_ORDER: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// A register that holds one word of every state, as two rows of 16 bytes.
///
/// The functions that make a word are unsafe: the CPU must have the features that the type needs. So
/// a value proves that it does. Any bits are a valid word.
pub(crate) trait Word: Copy {
    /// Fills each row with the 16 bytes at `offset` from its address.
    ///
    /// # Safety
    ///
    /// The CPU must have the type's features. Those bytes must be valid for reading, and need not be
    /// aligned.
    unsafe fn load(starts: [*const u8; 2], offset: usize) -> Self;

    /// A word with these bytes in every row.
    fn splat(self, row: &[u8; 16]) -> Self;

    fn row(&self, index: usize) -> &[u8; 16];

    fn xor(self, other: Self) -> Self;

    fn and(self, other: Self) -> Self;

    /// `!self & other`
    fn and_not(self, other: Self) -> Self;

    /// Byte i of each row becomes its byte `order[i]`, or zero where that is `0xFF`.
    fn shuffle(self, order: &[u8; 16]) -> Self;

    /// Moves each byte of a row up by `count` places, which is less than 16, and around the end.
    fn turn(self, count: usize) -> Self;

    /// Shifts each 64 bits toward their highest.
    fn shift_up(self, count: usize) -> Self;

    fn shift_down(self, count: usize) -> Self;

    /// Sets all the bits of each byte to its highest.
    fn spread_top_bits(self) -> Self;

    /// Takes the bytes of two rows in turn. The first result has their first halves.
    fn zip(self, other: Self) -> [Self; 2];

    /// The inverse of `zip`.
    fn unzip(zipped: [Self; 2]) -> [Self; 2];

    /// Runs `work` in a function of its own that has the CPU's features. Its code then exists once
    /// however often it is used, and has the registers to itself.
    fn apart(self, work: impl FnOnce());

    /// Gives some contents to memory for words. No word is used before it is written, so any will do.
    ///
    /// # Safety
    ///
    /// The CPU must have the type's features, and `T` must hold nothing but words.
    unsafe fn claim<T>(memory: &mut MaybeUninit<T>) -> &mut T;
}

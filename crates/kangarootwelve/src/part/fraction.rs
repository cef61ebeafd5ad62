//! A part's place among the parts of its file.

use core::fmt;

/// Which of a file's parts this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fraction {
    /// The part's number, from 1.
    pub index: u64,
    /// How many parts there are.
    pub count: u64,
}

impl Fraction {
    /// The only part.
    pub const WHOLE: Self = Self { index: 1, count: 1 };

    /// Part `index` of `count`, if there is one.
    pub fn new(index: u64, count: u64) -> Option<Self> {
        (1..=count).contains(&index).then_some(Self { index, count })
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

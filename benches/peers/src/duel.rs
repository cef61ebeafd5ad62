//! Two pieces of work that take turns, for the ratio of their speeds.

use std::hint::black_box;

use crate::race::{Row, Timer};

pub struct Duel<'a> {
    /// The two pieces of work, as two cells of a table.
    pub title: String,
    sides: [(Box<dyn FnMut() + 'a>, Timer); 2],
    weight: f64,
}

impl<'a> Duel<'a> {
    pub fn new<A, B>(
        title: String,
        mut first: impl FnMut() -> A + 'a,
        mut second: impl FnMut() -> B + 'a,
    ) -> Self {
        let first = Box::new(move || _ = black_box(first()));
        let second = Box::new(move || _ = black_box(second()));
        Self { title, sides: [(first, Timer::NEW), (second, Timer::NEW)], weight: 1.0 }
    }

    /// Says that the first does `weight` times as much work as the second.
    pub fn weighted(self, weight: f64) -> Self {
        Self { weight, ..self }
    }

    /// The speed of the first over that of the second.
    pub fn ratio(&self) -> f64 {
        self.weight * self.sides[1].1.best_seconds / self.sides[0].1.best_seconds
    }
}

impl Row for Duel<'_> {
    fn take_turns(&mut self) {
        self.sides.iter_mut().for_each(|(work, timer)| timer.take_turn(work));
    }
}

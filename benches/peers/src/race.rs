//! Timing. A shared host can halve its speed for seconds, so every contender runs each kind of work
//! in many short turns, spread over the whole race, and its best turn counts.

use std::hint::black_box;
use std::time::{Duration, Instant};

use crate::contenders::{Field, Run};
use crate::work::Work;

/// A turn repeats the work until it has lasted about this long.
const TURN: Duration = Duration::from_micros(500);

/// One kind of work, done by every contender of a field that can do it.
pub struct Heat<'a> {
    pub work: Work,
    inputs: Vec<&'a [u8]>,
    outputs: Vec<Vec<u8>>,
    runners: Vec<Runner>,
}

struct Runner {
    name: &'static str,
    run: Run,
    timer: Timer,
}

/// The best time of some work, over its turns so far.
pub struct Timer {
    pub best_seconds: f64,
}

impl Timer {
    pub const NEW: Self = Self { best_seconds: f64::INFINITY };

    pub fn take_turn(&mut self, mut work: impl FnMut()) {
        let repeats = (TURN.as_secs_f64() / self.best_seconds).ceil().max(1.0);
        let start = Instant::now();
        (0..repeats as u32).for_each(|_| work());
        self.best_seconds = self.best_seconds.min(start.elapsed().as_secs_f64() / repeats);
    }
}

/// A row of a table.
pub trait Row {
    /// Gives each of its runners one turn.
    fn take_turns(&mut self);
}

impl<'a> Heat<'a> {
    /// Gives nothing if we have no way to do the work.
    ///
    /// # Panics
    ///
    /// If a peer's output differs from ours.
    pub fn new(field: &Field, work: Work, data: &'a [u8]) -> Option<Self> {
        let (inputs, blank) = (work.inputs(data), work.outputs(field.digest_len));
        let mut ours = blank.clone();
        (field.ours.prepare)(work)?(&inputs, &mut ours);

        let mut runners = Vec::new();
        for (index, contender) in field.contenders().enumerate() {
            let Some(run) = (contender.prepare)(work) else { continue };
            let mut outputs = blank.clone();
            run(&inputs, &mut outputs);
            let (name, is_rival) = (contender.name, index > field.peers.len());
            assert!(is_rival || outputs == ours, "{name} disagrees on {}", work.label());
            runners.push(Runner { name, run, timer: Timer::NEW });
        }
        Some(Self { work, inputs, outputs: blank, runners })
    }

    /// The best time of one run, if the named contender took part.
    pub fn seconds(&self, name: &str) -> Option<f64> {
        self.runners
            .iter()
            .find(|runner| runner.name == name)
            .map(|runner| runner.timer.best_seconds)
    }
}

impl Row for Heat<'_> {
    fn take_turns(&mut self) {
        for Runner { run, timer, .. } in &mut self.runners {
            timer.take_turn(|| run(black_box(&self.inputs), black_box(&mut self.outputs)));
        }
    }
}

/// Visits every row `laps` times, for a few turns.
pub fn race<'a>(rows: impl Iterator<Item = &'a mut (impl Row + 'a)>, laps: u32) {
    let mut rows: Vec<_> = rows.collect();
    for _ in 0..laps {
        for row in &mut rows {
            let begin = Instant::now();
            while begin.elapsed() < 40 * TURN {
                row.take_turns();
            }
        }
    }
}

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
    repeats: u32,
    best_seconds: f64,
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
            let start = Instant::now();
            run(&inputs, &mut outputs);
            let repeats = TURN.div_duration_f64(start.elapsed()).ceil() as u32;
            let (name, is_rival) = (contender.name, index > field.peers.len());
            assert!(is_rival || outputs == ours, "{name} disagrees on {}", work.label());
            runners.push(Runner { name, run, repeats, best_seconds: f64::INFINITY });
        }
        Some(Self { work, inputs, outputs: blank, runners })
    }

    /// The best time of one run, if the named contender took part.
    pub fn seconds(&self, name: &str) -> Option<f64> {
        self.runners.iter().find(|runner| runner.name == name).map(|runner| runner.best_seconds)
    }

    /// Gives the runners a turn each, again and again until `slice` is used up.
    fn take_turns(&mut self, slice: Duration) {
        let begin = Instant::now();
        while begin.elapsed() < slice {
            for runner in &mut self.runners {
                let start = Instant::now();
                for _ in 0..runner.repeats {
                    (runner.run)(black_box(&self.inputs), black_box(&mut self.outputs));
                }
                let seconds = start.elapsed().as_secs_f64() / f64::from(runner.repeats);
                runner.best_seconds = runner.best_seconds.min(seconds);
                runner.repeats = (TURN.as_secs_f64() / runner.best_seconds).ceil() as u32;
            }
        }
    }
}

/// Visits every heat `laps` times.
pub fn race<'a: 'b, 'b>(heats: impl Iterator<Item = &'b mut Heat<'a>>, laps: u32) {
    let mut heats: Vec<_> = heats.collect();
    for _ in 0..laps {
        heats.iter_mut().for_each(|heat| heat.take_turns(40 * TURN));
    }
}

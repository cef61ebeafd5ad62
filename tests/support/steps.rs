//! Reads any bytes as a sequence of calls on a hasher, and checks each result against a reference.
//!
//! The seeded tests, the comparison with other crates and the fuzzer all run it.

use kangarootwelve::Backend;
use kangarootwelve::leaves::CHUNK_LEN;

use crate::{AnyHasher, Function, Setup, noise, saved};

/// A run ends once it has hashed this much, to bound the time that the reference takes.
const MAX_INPUT_LEN: usize = 40 * CHUNK_LEN;
const MAX_STEPS: usize = 24;

/// This many chunks or messages fill the sliced kernel, which takes 16, and leave some over.
const MAX_SIDE_BY_SIDE: usize = 20;

/// Gives the output of this length for a function and a message, as [`Setup::model`] does.
pub type Reference = fn(&Setup, &[u8], usize) -> Vec<u8>;

/// Runs `program` on one of `functions`, which it chooses, as it does the back end.
pub fn run(program: &[u8], functions: &[Function], reference: Reference) {
    let mut program = Program(program);
    let mut setup = Setup::plain(program.choose(functions));
    let backend = program.choose(&Backend::available().collect::<Vec<_>>());
    if setup.function.is_turboshake() {
        setup.extra = vec![program.choose(&[0x01, 0x0B, 0x1F, 0x7F])];
    } else if setup.function.is_keyed() {
        setup.key = noise(0, program.length(2));
    }

    let hasher = setup.hasher(backend);
    let mut run =
        Run { program, setup, backend, reference, hasher, message: Vec::new(), input_len: 0 };
    for _ in 0..MAX_STEPS {
        if run.program.0.is_empty() || run.input_len > MAX_INPUT_LEN {
            break;
        }
        run.step();
        assert_eq!(run.hasher.count(), run.message.len() as u64);
    }
    run.check_output();
}

struct Run<'a> {
    program: Program<'a>,
    setup: Setup,
    backend: Backend,
    reference: Reference,
    hasher: Box<dyn AnyHasher>,
    /// What the hasher should have taken.
    message: Vec<u8>,
    /// The same length, with the batches and what came before each reset.
    input_len: usize,
}

impl Run<'_> {
    fn step(&mut self) {
        match self.program.byte() % 16 {
            0..=4 => {
                let input = self.any_input();
                self.hasher.update(&input);
            }
            5 | 6 => {
                let (input, piece_len) = (self.any_input(), self.program.length(1).max(1));
                input.chunks(piece_len).for_each(|piece| self.hasher.update(piece));
            }
            #[cfg(feature = "std")]
            7 => {
                let input = self.any_input();
                self.hasher.update_reader(&mut &input[..], false).unwrap();
            }
            8 => self.update_leaves(),
            9 | 10 => {
                let clone = self.hasher.duplicate();
                self.hasher.update(b"this must not reach the clone");
                self.hasher = clone;
            }
            11 | 12 => self.stop_and_resume(),
            13 => {
                self.hasher.reset();
                self.message.clear();
            }
            14 if !self.setup.function.is_keyed() => self.check_batch(),
            _ => self.check_output(),
        }
    }

    fn any_input(&mut self) -> Vec<u8> {
        let len = self.program.length(MAX_SIDE_BY_SIDE);
        self.input(len)
    }

    fn input(&mut self, len: usize) -> Vec<u8> {
        let input = noise(self.input_len as u64, len);
        self.input_len += len;
        self.message.extend(&input);
        input
    }

    fn update_leaves(&mut self) {
        let to_boundary = self.input(CHUNK_LEN - self.message.len() % CHUNK_LEN);
        self.hasher.update(&to_boundary);
        let count = usize::from(self.program.byte()) % MAX_SIDE_BY_SIDE;
        let chunks = self.input(count * CHUNK_LEN);
        self.hasher.update_leaves(&chunks);
    }

    fn stop_and_resume(&mut self) {
        if let Some(state) = self.hasher.export() {
            assert_eq!(state, saved::state(&self.setup, &self.message));
            self.hasher = self.setup.import(&state).unwrap();
        }
    }

    /// The messages' lengths are equal, or rise in a small step, so that most of them share a group.
    fn check_batch(&mut self) {
        let count = usize::from(self.program.byte()) % (2 * MAX_SIDE_BY_SIDE);
        let (shortest, step) = (self.program.length(1), self.program.choose(&[0, 0, 1, 7, 90]));
        let mut outputs = vec![vec![0; self.program.length(0)]; count];
        let message = |index| noise((self.input_len + index) as u64, shortest + step * index);
        let messages: Vec<_> = (0..count).map(message).collect();

        self.setup.hash_many(self.backend, &messages, &mut outputs);
        for (message, output) in messages.iter().zip(outputs) {
            assert_eq!(output, (self.reference)(&self.setup, message, output.len()));
            self.input_len += message.len();
        }
    }

    fn check_output(&mut self) {
        if !self.setup.function.is_turboshake() {
            self.setup.extra = noise(1, self.program.length(2));
        }
        let lengths = [self.program.length(0), self.program.length(0), 32];
        let expected = (self.reference)(&self.setup, &self.message, lengths.iter().sum());
        let mut expected = &expected[..];
        let mut reader = self.hasher.finalize(&self.setup.extra);
        for len in lengths {
            let mut output = vec![0; len];
            reader.squeeze(&mut output);
            assert_eq!(output, expected.split_off(..len).unwrap());
            reader = reader.clone();
        }
    }
}

/// The bytes not yet read. Zeros follow them.
struct Program<'a>(&'a [u8]);

impl Program<'_> {
    fn byte(&mut self) -> u8 {
        self.0.split_off_first().copied().unwrap_or(0)
    }

    fn choose<T: Copy>(&mut self, options: &[T]) -> T {
        options[usize::from(self.byte()) % options.len()]
    }

    /// Up to about this many chunks, and most often near the boundary of a block or a chunk.
    fn length(&mut self, chunks: usize) -> usize {
        let [kind, high, low] = [self.byte(), self.byte(), self.byte()].map(usize::from);
        let near = |boundary: usize| (boundary + low % 7).saturating_sub(3);
        match kind % 5 {
            0 => low,
            1 => near(high % 4 * 136),
            2 => near(high % 4 * 168),
            3 => near(high % (chunks + 1) * CHUNK_LEN),
            _ => (high << 8 | low) % (chunks * CHUNK_LEN + 1),
        }
    }
}

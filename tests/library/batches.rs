//! Every way through the engine for many messages, at every rate, against the model.

use keccak_sponge::Suffix;
use keccak_sponge::internal::{
    Absorber, Batch, End, Job, LockStep, Params, Rate, Rope, Start, Upcoming, run,
};
use support::{Function, Setup, backends, model, noise, squeeze};
use turboshake::Domain;

pub(crate) const RATES: [usize; 5] = [72, 104, 136, 144, 168];

/// Two groups for the widest vector, and a part-filled one.
const COUNT: usize = 19;

/// A function of prefix ‖ message ‖ ending. Few rounds show a misplaced byte as well as many do.
pub(crate) struct Framing {
    rate: usize,
    rounds: usize,
    prefix: Vec<u8>,
    ending: Vec<u8>,
}

impl Framing {
    pub(crate) fn new(rate: usize, rounds: usize, prefix_len: usize, ending_len: usize) -> Self {
        Self { rate, rounds, prefix: noise(1, prefix_len), ending: noise(2, ending_len) }
    }

    pub(crate) fn start(&self, backend: keccak_p::Backend) -> Absorber {
        let params = Params::new(Rate::of(self.rate).unwrap(), self.rounds);
        let mut start = Absorber::new(params, backend);
        start.absorb(&self.prefix);
        start
    }

    pub(crate) fn model(&self, message: &[u8], len: usize) -> Vec<u8> {
        let whole = [&self.prefix, message, &self.ending].concat();
        model::sponge(self.rate, self.rounds, &whole, 0x1F, len)
    }

    /// Hashes a batch of these lengths of message and of output.
    pub(crate) fn check(&self, lengths: impl Iterator<Item = (usize, usize)>) {
        let lengths: Vec<_> = lengths.collect();
        let bytes = noise(3, lengths.iter().map(|(len, _)| len).max().unwrap() + lengths.len());
        let messages: Vec<_> =
            lengths.iter().enumerate().map(|(index, (len, _))| &bytes[index..][..*len]).collect();
        let expected: Vec<_> = messages
            .iter()
            .zip(&lengths)
            .map(|(message, (_, len))| self.model(message, *len))
            .collect();
        let (first, second) = self.ending.split_at(self.ending.len() / 2);
        for backend in backends() {
            let mut outputs: Vec<_> = lengths.iter().map(|&(_, len)| vec![0xAA; len]).collect();
            let (start, suffix) = (&self.start(backend), Suffix::of::<0x1F>());
            Batch { start, ending: [first, second], suffix }.hash(&messages, &mut outputs);
            let shape = (self.rate, self.prefix.len(), self.ending.len(), &lengths);
            assert!(outputs == expected, "{shape:?} on {backend:?}");
        }
    }
}

#[test]
fn equal_messages_of_every_length() {
    for rate in RATES {
        for len in 0..=2 * rate + 1 {
            let framing = Framing::new(rate, 2 + len % 3, 0, [0, 1, 23][len / 3 % 3]);
            framing.check((0..2 + len % (COUNT - 1)).map(|_| (len, 32)));
        }
    }
}

#[test]
fn equal_outputs_of_every_length() {
    for rate in RATES {
        for len in 0..=2 * rate + 1 {
            Framing::new(rate, 3, 0, 0).check((0..2 + len % 8).map(|_| (34, len)));
        }
    }
}

#[test]
fn every_number_of_rounds() {
    for rounds in 1..=24 {
        let framing = Framing::new(136, rounds, 0, 0);
        framing.check((0..9).map(|_| (200, 32)));
        for backend in backends() {
            let (mut sponge, mut output) = (framing.start(backend), [0; 200]);
            sponge.absorb(&[7; 300]);
            sponge.finish(Suffix::of::<0x1F>()).squeeze(&mut output);
            assert_eq!(output[..], framing.model(&[7; 300], 200), "{rounds} on {backend:?}");
            // The first of these fits in one plane, which shortens the last round.
            for len in [40, 41] {
                sponge.absorb(b"short");
                sponge.finish_into(Suffix::of::<0x1F>(), &mut output[..len]);
                assert_eq!(output[..len], framing.model(b"short", len), "{rounds} on {backend:?}");
            }
        }
    }
}

#[test]
fn a_finished_sponge_is_as_good_as_new() {
    let (framing, suffix) = (Framing::new(136, 3, 0, 0), Suffix::of::<0x1F>());
    for backend in backends() {
        let (mut sponge, mut output) = (framing.start(backend), [0; 200]);
        for message in [&b"first"[..], &[7; 300]] {
            sponge.absorb(message);
            sponge.finish(suffix).squeeze(&mut output);
            assert_eq!(output[..], framing.model(message, 200), "on {backend:?}");
            sponge.absorb(message);
            sponge.finish_into(suffix, &mut output);
            assert_eq!(output[..], framing.model(message, 200), "on {backend:?}");
        }
    }
}

#[test]
fn prefixes_and_endings_across_a_block_boundary() {
    for rate in [72, 168] {
        let edges = [0, 1, 32, rate - 33, rate - 2, rate - 1, rate, rate + 1, 2 * rate];
        for (prefix_len, ending_len) in edges.into_iter().flat_map(|a| edges.map(|b| (a, b))) {
            let framing = Framing::new(rate, 3, prefix_len, ending_len);
            for len in [0, 1, 32, rate - 1] {
                framing.check((0..9).map(|_| (len, 32)));
            }
            framing.check((0..3 * COUNT).map(|index| (index * 7 % (rate + 9), 32)));
        }
    }
}

#[test]
fn mixed_lengths_fill_every_bucket() {
    for (rate, ending_len) in RATES.into_iter().zip([36, 1, 0, 100, 84]) {
        let framing = Framing::new(rate, 3, 0, ending_len);
        framing.check((0..400).map(|index| (index * 37 % (10 * rate), 64)));
        // Outputs of another length fit no group.
        framing.check((0..100).map(|index| (index * 37 % 300, 32 + index % 5 / 4 * 200)));
    }
}

#[test]
fn the_last_jobs_take_turns() {
    for (prefix_len, count) in [0, 5].into_iter().cycle().zip(3..=COUNT) {
        let framing = Framing::new(72, 3, prefix_len, 0);
        // Outputs of different lengths keep these out of any group.
        framing.check((0..count).map(|index| (1500, 20 + index)));
        framing.check((0..count).map(|index| (index * 613 % 2000, 1 + index * 211 % 900)));
    }
}

/// An iterator whose `size_hint` is whatever `hint` makes of the true number of items left.
struct Hinted<I> {
    items: I,
    hint: fn(usize) -> Option<usize>,
}

impl<I: ExactSizeIterator> Iterator for Hinted<I> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        self.items.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let hint = (self.hint)(self.items.len());
        (hint.unwrap_or(0), hint)
    }
}

#[test]
fn every_job_is_done_whatever_the_size_hint() {
    let hints: [fn(usize) -> Option<usize>; 7] = [
        Some,
        |_| None,
        |_| Some(0),
        |_| Some(1),
        |left| Some(left / 8),
        |left| Some(left + 1),
        |_| Some(usize::MAX),
    ];
    let (framing, suffix) = (Framing::new(72, 3, 5, 0), Suffix::of::<0x1F>());
    // Most are long enough to take turns, and there are more than can run and wait at once.
    let messages: Vec<_> = (0..40).map(|index| noise(index, index as usize * 613 % 2000)).collect();
    let expected: Vec<_> = messages.iter().map(|message| framing.model(message, 100)).collect();

    for backend in backends() {
        let start = &framing.start(backend);
        for (case, hint) in hints.into_iter().enumerate() {
            for count in [2, 4, 8, 9, messages.len()] {
                let mut outputs = vec![vec![0xAA; 100]; count];
                let items = messages.iter().zip(&mut outputs).map(|(message, output)| Job {
                    start: Start::Prefix(start),
                    input: Rope::new([message]),
                    end: End::Pad(suffix, output),
                });
                run(start.params(), backend, Hinted { items, hint }, Upcoming::NONE);
                assert!(outputs == expected[..count], "{count} jobs, hint {case}, {backend:?}");

                let mut outputs = vec![vec![0xAA; 100]; count];
                let slices = outputs.iter_mut().map(Vec::as_mut_slice);
                let items = messages.iter().map(Vec::as_slice).zip(slices);
                Batch { start, ending: [&[]; 2], suffix }.hash_pairs(Hinted { items, hint });
                assert!(outputs == expected[..count], "batch of {count}, hint {case}, {backend:?}");
            }
        }
    }
}

#[test]
fn lock_step_with_any_slicing() {
    fn check<const N: usize>(rate: usize, prefix_len: usize, longest: usize) {
        let framing = Framing::new(rate, 3, prefix_len, 0);
        let messages: [_; N] =
            std::array::from_fn(|index| noise(index as u64, longest / (1 + index)));
        for backend in backends() {
            let (start, suffix) = (framing.start(backend), Suffix::of::<0x1F>());
            let mut sponges = LockStep::new(&start, messages.each_ref().map(Vec::as_slice), suffix);
            let mut streams = [const { Vec::new() }; N];
            for call in 0..12 {
                let len = |index: usize| [rate, 0, 5, 2 * rate + 1][(call + call / 4 * index) % 4];
                let mut pieces: [_; N] = std::array::from_fn(|index| vec![0xAA; len(index)]);
                sponges.squeeze(pieces.each_mut().map(Vec::as_mut_slice));
                streams.iter_mut().zip(pieces).for_each(|(stream, piece)| stream.extend(piece));
            }
            for (message, stream) in messages.iter().zip(streams) {
                assert_eq!(stream, framing.model(message, stream.len()), "{N} on {backend:?}");
            }
        }
    }
    for (rate, prefix_len, longest) in [(168, 0, 34), (136, 0, 3000), (72, 40, 32)] {
        check::<0>(rate, prefix_len, longest);
        check::<1>(rate, prefix_len, longest);
        check::<3>(rate, prefix_len, longest);
        check::<4>(rate, prefix_len, longest);
        check::<7>(rate, prefix_len, longest);
        check::<13>(rate, prefix_len, longest);
    }
}

#[test]
fn turboshake_in_lock_step() {
    let messages = [&b""[..], b"seed", &[7; 500]];
    let mut outputs = [[0; 400]; 3];
    let mut readers = turboshake::TurboShake256::hash_each(messages, Domain::of::<0x42>());
    readers.squeeze(outputs.each_mut().map(|output| &mut output[..]));
    for (message, output) in messages.into_iter().zip(outputs) {
        assert_eq!(output[..], model::sponge(136, 12, message, 0x42, 400));
    }
    assert_eq!(format!("{readers:?}"), "Readers { .. }");
}

/// A hasher passes its staged bytes on early when it is finalized again and again.
#[test]
fn a_running_digest() {
    let (setup, message) = (Setup::plain(Function::Kt128), noise(0, 80_000));
    for backend in backends() {
        let (mut hasher, mut count) = (setup.hasher(backend), 0);
        for (index, piece) in message.chunks(1500).enumerate() {
            hasher.update(piece);
            count += piece.len();
            for _ in 0..index % 4 {
                let expected = squeeze(setup.hash(backend, &message[..count]), 32);
                assert_eq!(squeeze(hasher.finalize(b""), 32), expected, "{count} on {backend:?}");
            }
        }
        assert_eq!(squeeze(hasher.finalize(b""), 32), setup.model(&message, 32));
    }
}

#[test]
#[cfg(feature = "rayon")]
fn batches_on_any_thread_count() {
    use kangarootwelve::Kt128;

    let bytes = noise(0, 5 << 20);
    let many_short: Vec<_> = (0..30_000).map(|index| &bytes[index..][..index % 300]).collect();
    let few_long = [5 << 20, 0, 100_000, 4 << 20, 9000].map(|len| &bytes[..len]);
    let one_long = [&many_short[..500], &[&bytes[..4_000_000]], &many_short[500..1000]].concat();
    for messages in [&many_short[..], &one_long, &few_long, &few_long[..1], &many_short[..50], &[]]
    {
        let expected: Vec<_> =
            messages.iter().map(|message| squeeze(Kt128::hash(message, b"custom"), 40)).collect();
        let check = || {
            let mut outputs = vec![vec![0; 40]; messages.len()];
            Kt128::hash_many_rayon(messages, b"custom", &mut outputs);
            assert!(outputs == expected, "{} messages", messages.len());
        };
        check();
        for threads in [1, 2, 7] {
            rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(check);
        }
    }
}

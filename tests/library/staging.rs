//! Which leaves share a vector. A wrong choice gives the right digest, and only costs speed.

use keccak_sponge::Suffix;
use keccak_sponge::internal::{Absorber, Leaves, Params, Rate, Staging, Tree};

const CHUNK: usize = 8192;

/// A tree that only notes how its leaves come.
struct Recorder {
    leaves: Leaves,
    open: Absorber,
    count: usize,
    /// How many leaves came in each run that was hashed side by side.
    runs: Vec<usize>,
}

impl Tree for Recorder {
    fn leaves(&self) -> Leaves {
        self.leaves
    }

    fn count(&self) -> u64 {
        self.count as u64
    }

    fn open_node(&mut self) -> &mut Absorber {
        &mut self.open
    }

    fn record_absorbed(&mut self, len: usize) {
        self.count += len;
    }

    fn absorb_values(&mut self, values: &[u8]) {
        self.runs.push(values.len() / 32);
        self.count += values.len() / 32 * CHUNK;
    }
}

#[test]
fn updates_of_any_size_fill_the_vectors() {
    let message = vec![0; 65 * CHUNK];
    for backend in support::backends() {
        let (params, suffix) = (Params::new(Rate::of(168).unwrap(), 1), Suffix::of::<1>());
        let leaves = Leaves { params, backend, suffix, len: CHUNK, value_len: 32 };
        let width = leaves.width();
        for piece_len in [100, 1024, 5000, CHUNK, 20_000].into_iter().filter(|_| width > 1) {
            let open = Absorber::new(params, backend);
            let mut tree = Recorder { leaves, open, count: CHUNK, runs: Vec::new() };
            let mut staging = Staging::default();
            message[CHUNK..].chunks(piece_len).for_each(|piece| staging.update(&mut tree, piece));
            assert_eq!((tree.count, staging.len()), (message.len(), 0), "{piece_len} {backend:?}");
            assert_eq!(tree.runs.iter().sum::<usize>(), 64, "{piece_len} {backend:?}");
            assert!(tree.runs.iter().all(|run| run % width == 0), "{piece_len} {backend:?}");
        }
    }
}

//! Checks that take their expected output from the caller: the model's, or a peer's.

use kangarootwelve::Backend;

use crate::{Setup, squeeze};

impl Setup {
    /// Hashes `message` at once, in pieces and in a batch.
    pub fn check_each_entry_point(&self, backend: Backend, message: &[u8], expected: &[u8]) {
        let (len, context) = (expected.len(), (self.function, backend, message.len()));
        assert_eq!(squeeze(self.hash(backend, message), len), expected, "{context:?}");

        for piece_len in [usize::MAX, 8192, 5000] {
            let mut hasher = self.hasher(backend);
            message.chunks(piece_len).for_each(|piece| hasher.update(piece));
            let output = squeeze(hasher.finalize(&self.extra), len);
            assert_eq!(output, expected, "{context:?} in pieces of {piece_len}");
        }

        if !self.function.is_keyed() {
            let mut outputs = vec![vec![0; len]; 3];
            self.hash_many(backend, &[message, b"", message], &mut outputs);
            assert_eq!([&outputs[0], &outputs[2]], [expected; 2], "{context:?} in a batch");
        }
    }

    /// Hashes `message` from a slice and from a reader, in a pool of this many threads.
    #[cfg(feature = "rayon")]
    pub fn check_threads(&self, backend: Backend, threads: usize, message: &[u8], expected: &[u8]) {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let (head, rest) = message.split_at(threads * 701);
        let mut from_slice = self.hasher(backend);
        from_slice.update(head);
        let mut from_reader = from_slice.duplicate();
        pool.install(|| from_slice.update_rayon(rest));
        pool.install(|| from_reader.update_reader(&mut &rest[..], true)).unwrap();
        for hasher in [from_slice, from_reader] {
            let output = squeeze(hasher.finalize(&self.extra), expected.len());
            assert_eq!(output, expected, "{:?} with {threads} on {backend:?}", self.function);
        }
    }
}

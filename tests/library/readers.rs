//! Readers that break `Read`'s rules, on every path that takes one.

use std::io::{self, ErrorKind, Read};

use kangarootwelve::{Algorithm, AnyHasher, AnyHopMac, HopMac128, Kt128, kt128};

/// Gives this many sevens, and then claims `excess` bytes more than there is room for.
struct Overstating {
    left: usize,
    excess: usize,
}

impl Read for Overstating {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.left == 0 {
            return Ok(buffer.len().saturating_add(self.excess));
        }
        let len = buffer.len().min(self.left);
        buffer[..len].fill(7);
        self.left -= len;
        Ok(len)
    }
}

#[test]
fn a_reader_that_claims_too_much_is_an_error_and_adds_nothing() {
    type Update = fn(&mut Kt128, Overstating) -> io::Result<&mut Kt128>;
    let updates: &[Update] = &[
        Kt128::update_reader,
        #[cfg(feature = "rayon")]
        Kt128::update_reader_rayon,
    ];
    // Around each length at which threads may take over.
    let late = (0..4).flat_map(|shift| [(1 << 20 << shift) - 5, (1 << 20 << shift) + 5]);
    for left in [0, 5, 65_536].into_iter().chain(late) {
        let expected = kt128(&vec![7; left]);
        for (update, excess) in
            updates.iter().flat_map(|update| [(update, 1), (update, usize::MAX)])
        {
            let mut hasher = Kt128::new();
            let error = update(&mut hasher, Overstating { left, excess }).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::InvalidData);
            assert_eq!(error.to_string(), "the reader claims more bytes than its buffer holds");
            assert_eq!(hasher.finalize(), expected, "after {left} bytes");
        }
    }
}

#[test]
fn every_hasher_refuses_such_a_reader() {
    let reader = || Overstating { left: 100, excess: 1 };
    for algorithm in Algorithm::ALL {
        assert!(AnyHasher::new(algorithm).update_reader(reader()).is_err());
        #[cfg(feature = "rayon")]
        assert!(AnyHasher::new(algorithm).update_reader_rayon(reader()).is_err());
    }
    assert!(HopMac128::new(b"key").update_reader(reader()).is_err());
    assert!(AnyHopMac::new(Algorithm::Kt256, b"key").unwrap().update_reader(reader()).is_err());
}

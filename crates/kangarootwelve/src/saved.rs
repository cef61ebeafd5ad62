//! A tree's part of a saved state: the final node, and the open leaf.

use keccak_sponge::internal::{Absorber, Params, Rope, Staging, Tree as _};
use turboshake::internal::{Algorithm, Header};

use crate::tree::{BEFORE_CVS, CHUNK, Tree};
use crate::{ImportError, Kt, SavedState};

impl<const N: usize, const ROUNDS: usize> Kt<N, ROUNDS> {
    /// Saves the hasher, so that another process or machine can go on with the message.
    ///
    /// Store it beside a long upload; after a restart, import it and go on from byte
    /// [`count`](Self::count). The result reveals input: see [`SavedState`].
    ///
    /// ```
    /// use kangarootwelve::{Kt128, kt128};
    ///
    /// let saved = Kt128::new().update(b"first half, ").export_state();
    ///
    /// let mut resumed = Kt128::import_state(saved.as_ref())?;
    /// assert_eq!(resumed.count(), 12);
    /// resumed.update(b"second half");
    /// assert_eq!(resumed.finalize(), kt128(b"first half, second half"));
    /// # Ok::<(), kangarootwelve::ImportError>(())
    /// ```
    #[must_use]
    pub fn export_state(&self) -> SavedState {
        let mut tree = self.tree.clone();
        tree.absorb(Rope::new([self.staging.read()]));
        let header = Header { domain: 0, count: tree.count };
        header.seal(Self::ALGORITHM, &[&tree.final_node, &tree.leaf])
    }

    /// Restores a hasher from the bytes of [`export_state`](Self::export_state).
    ///
    /// # Errors
    ///
    /// If the bytes are not a whole, sound state of this algorithm. No input makes it panic.
    pub fn import_state(saved: &[u8]) -> Result<Self, ImportError> {
        let tree = import(saved, Self::ALGORITHM, Self::PARAMS)?;
        Ok(Self { tree, staging: Staging::default() })
    }
}

fn import(saved: &[u8], algorithm: Algorithm, params: Params) -> Result<Tree, ImportError> {
    let (Header { domain, count }, [final_node, leaf]) = Header::open(saved, algorithm)?;
    // How many bytes each sponge has absorbed follows from the count.
    let (in_final_node, in_leaf) = match count / CHUNK {
        0 => (count, 0),
        1 => (CHUNK, count % CHUNK),
        chunks => {
            let cvs = (chunks - 1) * params.capacity() as u64;
            (CHUNK + BEFORE_CVS.len() as u64 + cvs, count % CHUNK)
        }
    };
    let final_node = Absorber::restore(params, final_node, in_final_node);
    match (domain, final_node, Absorber::restore(params, leaf, in_leaf)) {
        (0, Some(final_node), Some(leaf)) => Ok(Tree { final_node, leaf, count }),
        _ => Err(ImportError::Inconsistent),
    }
}

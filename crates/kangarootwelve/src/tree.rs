//! The tree of RFC 9861, section 3.2.
//!
//! S = M ‖ C ‖ `length_encode(|C|)` is cut into chunks S₀ … Sₙ₋₁. With F the sponge:
//!
//! ```text
//! n = 1:  F(S, 07)
//! n > 1:  F(S₀ ‖ 03 00 00 00 00 00 00 00 ‖ CV₁ ‖ … ‖ CVₙ₋₁ ‖ length_encode(n − 1) ‖ FF FF, 06)
//!         where CVᵢ = F(Sᵢ, 0B)
//! ```
//!
//! Which chunks are hashed side by side is the business of `keccak-sponge`.

use keccak_sponge::Suffix;
use keccak_sponge::internal::{
    self as engine, Absorber, AtOnce, Leaves, MAX_VALUE_LEN, Params, Rope, Tree as _,
};
use turboshake::internal::{count_after, reader};
use turboshake::{Backend, Reader};

use crate::length::length_encode;

pub(crate) const CHUNK_LEN: usize = 8192;
pub(crate) const CHUNK: u64 = CHUNK_LEN as u64;

pub(crate) const SINGLE_NODE: Suffix = Suffix::of::<0x07>();
pub(crate) const FINAL_NODE: Suffix = Suffix::of::<0x06>();
const LEAF: Suffix = Suffix::of::<0x0B>();

/// What the final node has between S₀ and the first chaining value.
pub(crate) const BEFORE_CVS: [u8; 8] = [3, 0, 0, 0, 0, 0, 0, 0];

/// Gives `append` what the final node has after the last of `count` chaining values.
#[inline]
pub(crate) fn after_cvs(count: u64, mut append: impl FnMut(&[u8])) {
    append(&length_encode(count));
    append(&[0xFF, 0xFF]);
}

/// How the chunks after S₀ are hashed. A chaining value is as long as the capacity.
#[inline]
pub(crate) fn leaves(params: Params, backend: Backend) -> Leaves {
    Leaves { params, backend, suffix: LEAF, len: CHUNK_LEN, value_len: params.capacity() }
}

/// The tree over the bytes of S so far. Its contents depend on those bytes alone.
#[derive(Clone)]
pub(crate) struct Tree {
    /// S₀, then the chaining value of every whole leaf.
    pub(crate) final_node: Absorber,
    /// The start of the next leaf.
    pub(crate) leaf: Absorber,
    /// How many bytes of S the tree has taken.
    pub(crate) count: u64,
}

impl Tree {
    #[inline]
    pub(crate) fn new(params: Params, backend: Backend) -> Self {
        Self {
            final_node: Absorber::new(params, backend),
            leaf: Absorber::new(params, backend),
            count: 0,
        }
    }

    /// The whole function, for a message that is all in memory.
    #[inline]
    pub(crate) fn hash(params: Params, backend: Backend, message: &[u8], custom: &[u8]) -> Reader {
        if let Some(node) = plain_single_node(params, backend, message, custom) {
            return reader(node.squeezer());
        }
        if is_single_node(0, message, custom) {
            return reader(
                end_node(&mut Absorber::new(params, backend), message, custom).finish(SINGLE_NODE),
            );
        }
        let mut tree = Self::new(params, backend);
        let suffix = tree.end(message, custom);
        reader(tree.final_node.finish(suffix))
    }

    /// The output, if the message goes on with `rest` and no more.
    #[inline]
    pub(crate) fn output(&self, rest: &[u8], custom: &[u8]) -> Reader {
        self.finish_a_copy(rest, custom, |node, suffix| reader(node.finish(suffix)))
    }

    /// The first bytes of [`output`](Self::output). With no reader it takes less stack.
    #[inline]
    pub(crate) fn digest(&self, rest: &[u8], custom: &[u8], digest: &mut [u8]) {
        self.finish_a_copy(rest, custom, |node, suffix| node.finish_into(suffix, digest));
    }

    /// Completes a copy of the tree, and gives `finish` its last node and that node's suffix.
    #[inline(always)]
    fn finish_a_copy<T>(
        &self,
        rest: &[u8],
        custom: &[u8],
        finish: impl FnOnce(&mut Absorber, Suffix) -> T,
    ) -> T {
        // A single node needs no copy of the leaf, which saves a tenth of a short message's time.
        if self.can_bypass(|| Rope::new([rest, custom, &length_encode(custom.len() as u64)]).len())
        {
            return finish(end_node(&mut self.final_node.clone(), rest, custom), SINGLE_NODE);
        }
        let mut tree = self.clone();
        let suffix = tree.end(rest, custom);
        finish(&mut tree.final_node, suffix)
    }

    /// Takes the rest of S, and completes the final node. Gives the suffix that must follow it.
    fn end(&mut self, rest: &[u8], custom: &[u8]) -> Suffix {
        self.absorb(Rope::new([rest, custom, &length_encode(custom.len() as u64)]));
        if self.count <= CHUNK {
            return SINGLE_NODE;
        }
        if self.room_in_chunk() < CHUNK_LEN {
            self.close_leaf();
        }
        after_cvs(self.count / CHUNK - 1, |bytes| self.final_node.absorb(bytes));
        FINAL_NODE
    }

    /// Replaces the open leaf by its chaining value, and moves the count to the end of its chunk.
    fn close_leaf(&mut self) {
        let cv = &mut [0; MAX_VALUE_LEN][..self.leaves().value_len];
        self.leaf.finish_into(LEAF, cv);
        self.count -= self.count % CHUNK;
        self.absorb_values(cv);
    }

    pub(crate) fn reset(&mut self) {
        self.final_node.reset();
        self.leaf.reset();
        self.count = 0;
    }
}

impl engine::Tree for Tree {
    #[inline]
    fn leaves(&self) -> Leaves {
        leaves(self.leaf.params(), self.leaf.backend())
    }

    #[inline]
    fn count(&self) -> u64 {
        self.count
    }

    #[inline]
    fn open_node(&mut self) -> &mut Absorber {
        if self.count < CHUNK { &mut self.final_node } else { &mut self.leaf }
    }

    #[inline]
    fn record_absorbed(&mut self, len: usize) {
        if self.count >= CHUNK && len == self.room_in_chunk() {
            self.close_leaf();
        } else {
            self.count += len as u64;
        }
    }

    fn absorb_values(&mut self, cvs: &[u8]) {
        // Only now is it certain that S₀ is not the single node.
        if self.count == CHUNK && !cvs.is_empty() {
            self.final_node.absorb(&BEFORE_CVS);
        }
        self.final_node.absorb(cvs);
        let len = cvs.chunks(self.leaves().value_len).map(|_| CHUNK).sum();
        self.count = count_after(self.count, len);
    }
}

impl Drop for Tree {
    #[inline]
    fn drop(&mut self) {
        #[cfg(feature = "zeroize")]
        zeroize::Zeroize::zeroize(&mut self.count);
    }
}

/// Whether n = 1, for a message of `count` bytes and then `rest`.
#[inline]
pub(crate) fn is_single_node(count: u64, rest: &[u8], custom: &[u8]) -> bool {
    count + Rope::new([rest, custom, &length_encode(custom.len() as u64)]).len() <= CHUNK
}

/// The single node of the commonest short message, which has no customization string.
#[inline(always)]
pub(crate) fn plain_single_node<'a>(
    params: Params,
    backend: Backend,
    message: &'a [u8],
    custom: &[u8],
) -> Option<AtOnce<'a>> {
    let is_plain = AtOnce::IS_WORTH_ITS_CODE && custom.is_empty() && message.len() < CHUNK_LEN;
    is_plain.then_some(AtOnce {
        params,
        backend,
        message,
        ends_with_zero: true,
        suffix: SINGLE_NODE,
    })
}

/// Gives the single node the rest of S.
#[inline]
fn end_node<'a>(node: &'a mut Absorber, rest: &[u8], custom: &[u8]) -> &'a mut Absorber {
    node.absorb(rest);
    node.absorb(custom);
    node.absorb(&length_encode(custom.len() as u64));
    node
}

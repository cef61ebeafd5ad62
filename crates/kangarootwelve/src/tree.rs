//! The tree of RFC 9861, section 3.2.
//!
//! S = M ‖ C ‖ `length_encode(|C|)` is cut into chunks S₀ … Sₙ₋₁. With F the sponge:
//!
//! ```text
//! n = 1:  F(S, 07)
//! n > 1:  F(S₀ ‖ 03 00 00 00 00 00 00 00 ‖ CV₁ ‖ … ‖ CVₙ₋₁ ‖ length_encode(n − 1) ‖ FF FF, 06)
//!         where CVᵢ = F(Sᵢ, 0B)
//! ```

use turboshake::internal::{
    self as sponge, Algorithm, Contents, Goal, Job, MAX_WIDTH, Params, Rope, Sponge, Upcoming,
};
use turboshake::{Backend, Domain, ImportError, Reader, SavedState};

use crate::length::length_encode;

pub(crate) const CHUNK_LEN: usize = 8192;
pub(crate) const MAX_CV_LEN: usize = 64;

pub(crate) const SINGLE_NODE: Domain = Domain::of::<0x07>();
pub(crate) const FINAL_NODE: Domain = Domain::of::<0x06>();
pub(crate) const LEAF: Domain = Domain::of::<0x0B>();

/// What the final node has before its first chaining value, and after their count.
pub(crate) const BEFORE_CVS: [u8; 8] = [3, 0, 0, 0, 0, 0, 0, 0];
pub(crate) const AFTER_CVS: [u8; 2] = [0xFF, 0xFF];

const CHUNK: u64 = CHUNK_LEN as u64;

/// Setting up a group costs about three permutations, so a shorter second chunk gains nothing by one.
const MIN_SHARED_LEN: usize = 3 * 168;

/// The tree over the bytes of S so far. Its contents depend on those bytes alone.
#[derive(Clone)]
pub(crate) struct Tree {
    /// S₀, then the chaining value of every whole leaf.
    final_node: Sponge,
    /// The start of the next leaf.
    leaf: Sponge,
    count: u64,
}

impl Tree {
    #[inline]
    pub(crate) fn new(params: Params, backend: Backend) -> Self {
        Self {
            final_node: Sponge::new(params, backend),
            leaf: Sponge::new(params, backend),
            count: 0,
        }
    }

    /// The whole function, for a message that is all in memory.
    #[inline]
    pub(crate) fn hash(params: Params, backend: Backend, message: &[u8], custom: &[u8]) -> Reader {
        let length = length_encode(custom.len() as u64);
        if Rope::new([message, custom, &length]).len() > CHUNK {
            return Self::new(params, backend).finish(message, custom);
        }
        let mut node = Sponge::new(params, backend);
        node.absorb(message);
        node.absorb(custom);
        node.absorb(&length);
        node.finish(SINGLE_NODE)
    }

    #[inline]
    pub(crate) fn params(&self) -> Params {
        self.leaf.params()
    }

    #[inline]
    pub(crate) fn backend(&self) -> Backend {
        self.leaf.backend()
    }

    #[inline]
    pub(crate) fn count(&self) -> u64 {
        self.count
    }

    /// How many chunks SIMD hashes at once.
    #[inline]
    pub(crate) fn width(&self) -> usize {
        sponge::width(self.backend())
    }

    /// How many bytes the current chunk has.
    #[inline]
    pub(crate) fn chunk_position(&self) -> usize {
        (self.count % CHUNK) as usize
    }

    /// How many more bytes the current chunk takes.
    #[inline]
    fn chunk_room(&self) -> usize {
        CHUNK_LEN - self.chunk_position()
    }

    pub(crate) fn reset(&mut self) {
        self.final_node.reset();
        self.leaf.reset();
        self.count = 0;
    }

    /// Takes the next bytes of S.
    #[inline]
    pub(crate) fn absorb(&mut self, input: Rope) {
        self.absorb_before(input, Upcoming::NONE);
    }

    /// [`absorb`](Self::absorb), for a caller that expects to read `upcoming` next.
    pub(crate) fn absorb_before(&mut self, mut input: Rope, upcoming: Upcoming) {
        while self.width() > 1 && input.len() > (self.chunk_room() + MIN_SHARED_LEN) as u64 {
            self.absorb_group(&mut input, upcoming);
        }
        for part in &mut input.0 {
            while !part.is_empty() {
                let piece;
                (piece, *part) = part.split_at(part.len().min(self.chunk_room()));
                self.open_node().absorb(piece);
                self.count_piece(piece.len() as u64);
            }
        }
    }

    /// Takes whole leaves by their chaining values. The tree must be at the start of a leaf.
    pub(crate) fn absorb_cvs(&mut self, cvs: &[u8]) {
        // Only now is it certain that S₀ is not the single node.
        if self.count == CHUNK && !cvs.is_empty() {
            self.final_node.absorb(&BEFORE_CVS);
        }
        self.final_node.absorb(cvs);
        self.count += cvs.chunks(self.params().capacity()).map(|_| CHUNK).sum::<u64>();
    }

    /// Takes the rest of the message and the customization string, and ends S.
    #[inline]
    pub(crate) fn finish(&mut self, rest: &[u8], custom: &[u8]) -> Reader {
        self.finish_in_place(rest, custom).to_reader()
    }

    /// [`finish`](Self::finish) without a copy: gives the final node, ready to squeeze.
    pub(crate) fn finish_in_place(&mut self, rest: &[u8], custom: &[u8]) -> &mut Sponge {
        self.absorb(Rope::new([rest, custom, &length_encode(custom.len() as u64)]));
        if self.count <= CHUNK {
            self.final_node.pad(SINGLE_NODE);
            return &mut self.final_node;
        }
        if self.chunk_position() > 0 {
            self.close_leaf();
        }
        self.final_node.absorb(&length_encode(self.count / CHUNK - 1));
        self.final_node.absorb(&AFTER_CVS);
        self.final_node.pad(FINAL_NODE);
        &mut self.final_node
    }

    /// The sponge that takes the current chunk.
    fn open_node(&mut self) -> &mut Sponge {
        if self.count < CHUNK { &mut self.final_node } else { &mut self.leaf }
    }

    /// Counts bytes that the open node took, and closes it if they completed a leaf.
    fn count_piece(&mut self, len: u64) {
        if self.count >= CHUNK && self.chunk_position() as u64 + len == CHUNK {
            self.close_leaf();
        } else {
            self.count += len;
        }
    }

    /// Replaces the open leaf by its chaining value, and moves the count to the end of its chunk.
    fn close_leaf(&mut self) {
        let cv = &mut [0; MAX_CV_LEN][..self.params().capacity()];
        self.leaf.pad(LEAF);
        self.leaf.squeeze(cv);
        self.leaf.reset();
        self.count -= self.count % CHUNK;
        self.absorb_cvs(cv);
    }

    /// Takes as many chunks as SIMD hashes at once. The rest of the open node (S₀ too), whole
    /// leaves and the start of a last leaf all share the vectors.
    fn absorb_group(&mut self, input: &mut Rope, upcoming: Upcoming) {
        let (params, backend) = (self.params(), self.backend());
        let is_open = self.count == 0 || self.chunk_position() > 0;
        let head = input.take(if is_open { self.chunk_room() } else { 0 });
        let mut body = input.take((self.width() - usize::from(is_open)) * CHUNK_LEN);
        let whole = body.take(body.len() as usize / CHUNK_LEN * CHUNK_LEN);
        let tail = body;

        let mut cvs = [0; MAX_WIDTH * MAX_CV_LEN];
        let cvs = &mut cvs[..whole.len() as usize / CHUNK_LEN * params.capacity()];
        let mut last_leaf = Sponge::new(params, backend);
        let jobs = continue_job(head, self.open_node())
            .into_iter()
            .chain(leaf_jobs(whole, cvs, params))
            .chain(continue_job(tail, &mut last_leaf));
        let upcoming = if input.is_empty() { upcoming } else { Upcoming::of(input.front()) };
        sponge::run(params, backend, jobs, upcoming);

        self.count_piece(head.len());
        self.absorb_cvs(cvs);
        self.leaf = last_leaf;
        self.count += tail.len();
    }

    pub(crate) fn export(&self, algorithm: Algorithm) -> SavedState {
        sponge::save_tree(algorithm, self.count, [&self.final_node, &self.leaf])
    }

    pub(crate) fn import(
        saved: &[u8],
        algorithm: Algorithm,
        params: Params,
    ) -> Result<Self, ImportError> {
        let contents = Contents::open(saved, algorithm)?;
        if contents.domain != 0 {
            return Err(ImportError::Inconsistent);
        }
        let count = contents.count;
        let (in_final_node, in_leaf) = match count / CHUNK {
            0 => (count, 0),
            1 => (CHUNK, count % CHUNK),
            chunks => {
                let cvs = (chunks - 1) * params.capacity() as u64;
                (CHUNK + BEFORE_CVS.len() as u64 + cvs, count % CHUNK)
            }
        };
        Ok(Self {
            final_node: contents.sponge(0, params, in_final_node)?,
            leaf: contents.sponge(1, params, in_leaf)?,
            count,
        })
    }
}

impl Drop for Tree {
    #[inline]
    fn drop(&mut self) {
        #[cfg(feature = "zeroize")]
        zeroize::Zeroize::zeroize(&mut self.count);
    }
}

/// Computes the chaining values of whole leaves, apart from any tree.
pub(crate) fn hash_leaves(params: Params, backend: Backend, chunks: &[u8], cvs: &mut [u8]) {
    let after_first_group = Upcoming::of(chunks).skip(sponge::width(backend) * CHUNK_LEN);
    sponge::run(params, backend, leaf_jobs(Rope::new([chunks]), cvs, params), after_first_group);
}

/// One job for each chaining value in `cvs`, on the next chunk of `chunks`.
pub(crate) fn leaf_jobs<'a>(
    mut chunks: Rope<'a>,
    cvs: &'a mut [u8],
    params: Params,
) -> impl Iterator<Item = Job<'a>> {
    cvs.chunks_mut(params.capacity())
        .map(move |cv| Job { input: chunks.take(CHUNK_LEN), goal: Goal::Hash(LEAF, cv) })
}

fn continue_job<'a>(input: Rope<'a>, node: &'a mut Sponge) -> Option<Job<'a>> {
    (!input.is_empty()).then_some(Job { input, goal: Goal::Continue(node) })
}

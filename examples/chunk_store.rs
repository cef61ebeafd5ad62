//! A content store: it keeps each distinct chunk once, names a file by a Merkle root, and proves
//! that a chunk belongs to it.

use std::collections::BTreeMap;
use std::error::Error;

use kangarootwelve::{Hash, Kt128};

type Id = Hash<32>;

const CHUNK_LEN: usize = 4096;

// With a customization string for each, a chunk can never pass for a node, nor a node for a root.
const CHUNK: &[u8] = b"chunk store 1: chunk";
const NODE: &[u8] = b"chunk store 1: node";
const ROOT: &[u8] = b"chunk store 1: root";

#[derive(Default)]
struct Store {
    chunks: BTreeMap<Id, Vec<u8>>,
}

impl Store {
    /// Stores a file, and gives the ids of its chunks.
    fn put(&mut self, file: &[u8]) -> Vec<Id> {
        let chunks: Vec<&[u8]> = file.chunks(CHUNK_LEN).collect();
        let mut ids = vec![Id::default(); chunks.len()];
        Kt128::hash_many(&chunks, CHUNK, &mut ids);
        for (id, chunk) in ids.iter().zip(chunks) {
            self.chunks.entry(*id).or_insert_with(|| chunk.to_vec());
        }
        ids
    }

    /// A chunk by its id, given as a database column would hold it.
    fn get(&self, id: &[u8]) -> Result<&[u8], Box<dyn Error>> {
        let id = Id::try_from(id)?;
        let chunk = self.chunks.get(&id).ok_or("no such chunk")?;
        if Kt128::hash_custom(chunk, CHUNK) != id {
            return Err("the chunk is damaged".into());
        }
        Ok(chunk)
    }
}

/// The levels of a Merkle tree, from the chunks up. A missing right child is all zeros.
struct Tree(Vec<Vec<Id>>);

impl Tree {
    fn new(ids: Vec<Id>) -> Self {
        let mut levels = vec![ids];
        while let Some(level) = levels.last().filter(|level| level.len() > 1) {
            // The nodes of a level do not depend on each other, so they are one batch.
            let lefts = (0..level.len()).step_by(2);
            let pairs: Vec<_> = lefts.map(|left| pair(level[left], at(level, left + 1))).collect();
            let mut nodes = vec![Id::default(); pairs.len()];
            Kt128::hash_many(&pairs, NODE, &mut nodes);
            levels.push(nodes);
        }
        Self(levels)
    }

    fn root(&self) -> Id {
        root(at(&self.0[self.0.len() - 1], 0), self.0[0].len())
    }

    /// The siblings on the way from a chunk to the top.
    fn proof(&self, index: usize) -> Vec<Id> {
        let below_top = self.0[..self.0.len() - 1].iter().enumerate();
        below_top.map(|(height, level)| at(level, (index >> height) ^ 1)).collect()
    }
}

fn at(level: &[Id], index: usize) -> Id {
    level.get(index).copied().unwrap_or_default()
}

/// The message whose digest is the parent of these two.
fn pair(left: Id, right: Id) -> [u8; 64] {
    let mut bytes = [0; 64];
    bytes.copy_from_slice([*left.as_bytes(), *right.as_bytes()].as_flattened());
    bytes
}

/// The root covers the number of chunks, and so the tree's shape.
fn root(top: Id, count: usize) -> Id {
    Kt128::new().update(top.as_ref()).update(&(count as u64).to_be_bytes()).finalize_custom(ROOT)
}

/// Whether `chunk` is number `index` of the `count` in the file that `expected` names.
fn belongs(expected: Id, chunk: &[u8], index: usize, count: usize, proof: &[Id]) -> bool {
    let (mut id, mut position) = (Kt128::hash_custom(chunk, CHUNK), index);
    for &sibling in proof {
        let children = if position % 2 == 0 { pair(id, sibling) } else { pair(sibling, id) };
        id = Kt128::hash_custom(&children, NODE);
        position /= 2;
    }
    index < count && root(id, count) == expected
}

fn main() -> Result<(), Box<dyn Error>> {
    let file = b"abaca".map(|byte| [byte; CHUNK_LEN]).concat();
    let mut store = Store::default();
    let ids = store.put(&file);
    println!("{} chunks, {} stored", ids.len(), store.chunks.len());

    let (chunk, count) = (store.get(ids[3].as_ref())?, ids.len());
    let tree = Tree::new(ids);
    println!("root: {}", tree.root());
    for index in [3, 2] {
        let verdict = belongs(tree.root(), chunk, index, count, &tree.proof(index));
        println!("the chunk of c's is number {index}: {verdict}");
    }
    Ok(())
}

//! Builds a Merkle tree with Keccak-256. Each level is one batch, hashed side by side with SIMD.

use keccak_modes::{Hash, Keccak256};

type Node = [u8; 32];

// A first byte keeps leaves and parents apart, or a leaf could pose as two children.
const LEAF: &[u8] = &[0];
const PARENT: &[u8] = &[1];

/// The levels of the tree, from the leaves up to the root.
fn build(records: &[String]) -> Vec<Vec<Node>> {
    let mut leaves = vec![[0; 32]; records.len()];
    Keccak256::new().update(LEAF).finalize_many(records, &mut leaves);

    let mut levels = vec![leaves];
    while let Some(children) = levels.last().filter(|level| level.len() > 1) {
        let (pairs, odd_one) = children.as_flattened().as_chunks::<64>();
        let mut parents = vec![[0; 32]; pairs.len()];
        Keccak256::new().update(PARENT).finalize_many(pairs, &mut parents);
        // A node without a sibling moves up as it is.
        parents.extend(Node::try_from(odd_one));
        levels.push(parents);
    }
    levels
}

/// The root that a record and the siblings on its path lead to.
fn climb(record: &str, index: usize, levels: &[Vec<Node>]) -> Hash<32> {
    let mut node = Keccak256::new().update(LEAF).update(record.as_bytes()).finalize();
    for (height, level) in levels.iter().enumerate() {
        let position = index >> height;
        let Some(sibling) = level.get(position ^ 1) else { continue };
        let mut pair = [*node.as_bytes(), *sibling];
        pair.rotate_left(position % 2);
        node = Keccak256::new().update(PARENT).update(pair.as_flattened()).finalize();
    }
    node
}

fn main() {
    let records: Vec<String> = (0..1000).map(|number| format!("record {number}")).collect();
    let levels = build(&records);
    let root = Hash::from(levels[levels.len() - 1][0]);
    println!("root: {root}");
    for record in ["record 999", "forged"] {
        println!("{record:?} is at index 999: {}", climb(record, 999, &levels) == root);
    }
}

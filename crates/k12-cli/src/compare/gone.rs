//! An index of the listed names that are gone, by their content. It takes 24 bytes for each.
//!
//! Several gone names may have one content. A new file then first looks for one that it shares
//! something more with, such as its base name. That is called their likeness.

use crate::files::Key;

/// A keyed hash of what is looked up. Its key is random, so 96 bits will not collide.
pub(super) type Content = [u8; 12];

struct Gone {
    content: Content,
    /// A hash of whatever else a file must share with this name.
    likeness: u32,
    /// The caller's number for the name, which grows in the lists' order, plus `IS_PAIRED`.
    id: u64,
}

const IS_PAIRED: u64 = 1 << 63;

pub(super) struct GoneIndex {
    key: Key,
    entries: Vec<Gone>,
}

impl GoneIndex {
    pub(super) fn new() -> Self {
        Self { key: Key::random(), entries: Vec::new() }
    }

    pub(super) fn content(&self, parts: &[&[u8]]) -> Content {
        shorten(hash(self.key, parts))
    }

    pub(super) fn add(&mut self, content: Content, likeness: &[&[u8]], id: u64) {
        self.entries.push(Gone { content, likeness: hash(self.key, likeness).0 as u32, id });
    }

    /// Ends the adding. Among equal entries the paired ones come first, as `take` expects.
    pub(super) fn sort(&mut self) {
        self.entries
            .sort_unstable_by_key(|gone| (gone.content, gone.likeness, gone.id ^ IS_PAIRED));
    }

    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Whether some name has this content, even one that is paired.
    pub(super) fn has(&self, content: Content) -> bool {
        self.entries.binary_search_by_key(&content, |gone| gone.content).is_ok()
    }

    /// Pairs the first name that is not yet paired, and that has this content and likeness.
    pub(super) fn take(&mut self, content: Content, likeness: &[&[u8]]) -> Option<u64> {
        let wanted = (content, hash(self.key, likeness).0 as u32);
        // Equal entries are paired in order, so the paired ones among them all come first.
        let compare = |gone: &Gone| (gone.content, gone.likeness).cmp(&wanted);
        let next = self.entries.partition_point(|gone| {
            compare(gone).is_lt() || (compare(gone).is_eq() && gone.id >= IS_PAIRED)
        });
        let gone = self.entries.get_mut(next).filter(|gone| compare(gone).is_eq())?;
        gone.id |= IS_PAIRED;
        Some(gone.id & !IS_PAIRED)
    }

    /// Lets `take` match by content alone. Call it only once every file has had its chance at a
    /// name that it is like, or a lesser claim could take that name first.
    pub(super) fn forget_likeness(&mut self) {
        let none = hash(self.key, &[]).0 as u32;
        for gone in &mut self.entries {
            gone.likeness = none;
        }
        self.sort();
    }

    /// The names that were never paired, in the lists' order.
    pub(super) fn into_unpaired(mut self) -> impl Iterator<Item = u64> {
        self.entries.retain(|gone| gone.id < IS_PAIRED);
        self.entries.sort_unstable_by_key(|gone| gone.id);
        self.entries.into_iter().map(|gone| gone.id)
    }
}

pub(super) fn shorten(Key(low, high): Key) -> Content {
    let bytes = [low.to_le_bytes(), high.to_le_bytes()];
    *bytes.as_flattened().first_chunk().expect("a key is longer")
}

fn hash(key: Key, parts: &[&[u8]]) -> Key {
    parts.iter().fold(key, |key, part| key.join(part))
}

/// A list from Windows may part folders with backslashes.
pub(super) fn base_name(name: &[u8]) -> &[u8] {
    name.rsplit(|byte| b"/\\".contains(byte)).next().unwrap_or_default()
}

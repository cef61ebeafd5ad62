//! With no allocator, the staging buffer is one that never opens. Every update then goes straight
//! to the tree.

#[derive(Default)]
pub(super) struct Buffer {}

impl Buffer {
    #[inline]
    pub(super) fn bytes(&self) -> &[u8] {
        &[]
    }

    #[inline]
    pub(super) fn open(&mut self, _capacity: usize, _full_len: usize) -> bool {
        false
    }

    #[inline]
    pub(super) fn try_append(&mut self, _input: &[u8]) -> bool {
        false
    }

    #[inline]
    pub(super) fn count_read(&self) {}

    #[inline]
    pub(super) fn is_read_often(&mut self) -> bool {
        false
    }

    #[inline]
    pub(super) fn try_clone(&self) -> Option<Self> {
        Some(Self {})
    }

    #[inline]
    pub(super) fn clear(&mut self) {}

    #[inline]
    pub(super) fn wipe(&mut self) {}
}

//! What a file and a line can have in common, as a key to look either up by.

use crate::compare::update::storage::Line;
use crate::files::Key;

#[derive(Clone, Copy)]
pub(super) enum Trait {
    Content,
    /// The content that a line is marked with. Ask for a file's with [`as_damage`].
    Damage,
    /// The base name, without the folder.
    BaseName,
    Folder,
    Size,
    /// The exact time, which a copy may have rounded.
    Time,
}

/// The keys are hashes under a random key, so no search depends on a digest, which may be a MAC.
#[derive(Clone, Copy)]
pub(super) struct KeyMaker {
    random: Key,
    /// How much of a digest every line has.
    digest_len: usize,
}

impl KeyMaker {
    pub(super) fn new(digest_len: usize) -> Self {
        Self { random: Key::random(), digest_len }
    }

    /// Gives `None` if the line lacks one of the traits.
    pub(super) fn of(self, line: Line, traits: &[Trait]) -> Option<Key> {
        traits.iter().try_fold(self.random, |key, shared| {
            Some(match shared {
                Trait::Content => key.join(&line.digest[..self.digest_len]),
                Trait::Damage => key.join(line.damage?.get(..self.digest_len)?),
                Trait::BaseName => key.join(line.base_name()),
                Trait::Folder => key.join(line.folder),
                Trait::Size => key.join(&line.size?.to_le_bytes()),
                Trait::Time => key.join(&line.time?.0.to_le_bytes()),
            })
        })
    }
}

/// Copies the file's digest into its `damage` field, so that a lookup by `Trait::Damage` finds the
/// lines that are marked with this content. It does not say that the file is damaged.
pub(super) fn as_damage(file: Line) -> Line {
    file.marked_by(file)
}

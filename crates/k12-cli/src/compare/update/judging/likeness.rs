//! What a file and a line can have in common, as a key to look either up by.

use crate::compare::update::storage::Line;
use crate::files::Key;

#[derive(Clone, Copy)]
pub(super) enum Trait {
    Content,
    /// The content that a line is marked with. Ask for a file's with [`as_damage`].
    Damage,
    /// The base name, without the folder.
    Name,
    Folder,
    Size,
    /// The exact time, which a copy may have rounded.
    Time,
}

/// The keys are hashes under a random key, so no search depends on a digest, which may be a MAC.
#[derive(Clone, Copy)]
pub(super) struct Keys {
    random: Key,
    /// How much of a digest every line has.
    digest_len: usize,
}

impl Keys {
    pub(super) fn new(digest_len: usize) -> Self {
        Self { random: Key::random(), digest_len }
    }

    /// Gives `None` if the line lacks one of the traits.
    pub(super) fn of(self, line: Line, traits: &[Trait]) -> Option<Key> {
        traits.iter().try_fold(self.random, |key, shared| {
            Some(match shared {
                Trait::Content => key.join(&line.digest[..self.digest_len]),
                Trait::Damage => key.join(line.damage?.get(..self.digest_len)?),
                Trait::Name => key.join(line.base_name()),
                Trait::Folder => key.join(line.folder),
                Trait::Size => key.join(&line.size?.to_le_bytes()),
                Trait::Time => key.join(&line.time?.0.to_le_bytes()),
            })
        })
    }
}

/// The file, with its content in the place of a line's mark.
pub(super) fn as_damage(file: Line) -> Line {
    file.marked_by(file)
}

//! A symbolic link itself, and not what it leads to.

use std::io;
use std::path::Path;

use k12_list::Stamp;

use super::name;

pub(crate) struct Link {
    pub(crate) target: Vec<u8>,
    pub(crate) stamp: Option<Stamp>,
}

impl Link {
    /// Gives `None` if something else has the name.
    pub(crate) fn read(path: &Path) -> io::Result<Option<Self>> {
        let metadata = path.symlink_metadata()?;
        if !metadata.is_symlink() {
            return Ok(None);
        }
        let target = name::to_bytes(&path.read_link()?).into();
        Ok(Some(Self { target, stamp: Stamp::of(&metadata) }))
    }
}

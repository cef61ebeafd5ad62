//! Linux's ACL, as acl(5) describes it and `linux/posix_acl_xattr.h` lays it out.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

pub(super) const ATTRIBUTE: &str = "system.posix_acl_access";

const VERSION: [u8; 4] = 2_u32.to_le_bytes();

/// Whom an entry is for: its tag, and the id of the user or the group if it names one.
type Who = (u16, u32);

const OWNER: Who = (0x01, u32::MAX);
const NAMED_USER: u16 = 0x02;
const OWNING_GROUP: Who = (0x04, u32::MAX);
const NAMED_GROUP: u16 = 0x08;
const MASK: Who = (0x10, u32::MAX);
const OTHERS: Who = (0x20, u32::MAX);

/// The rights of each, as three bits of a mode. Linux wants the entries in this order.
pub(super) struct PosixAcl(BTreeMap<Who, u16>);

impl PosixAcl {
    pub(super) fn of(path: &Path) -> io::Result<Self> {
        let bytes = xattr::get_deref(path, ATTRIBUTE)?.unwrap_or_default();
        let Some((entries, [])) = bytes.strip_prefix(&VERSION).map(<[u8]>::as_chunks::<8>) else {
            return Err(io::Error::other("it is in an unknown form"));
        };
        let entry = |&[tag_low, tag_high, low, high, id @ ..]: &[u8; 8]| {
            let who = (u16::from_le_bytes([tag_low, tag_high]), u32::from_le_bytes(id));
            (who, u16::from_le_bytes([low, high]))
        };
        Ok(Self(entries.iter().map(entry).collect()))
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = VERSION.to_vec();
        for (&(tag, id), rights) in &self.0 {
            bytes.extend(tag.to_le_bytes());
            bytes.extend(rights.to_le_bytes());
            bytes.extend(id.to_le_bytes());
        }
        bytes
    }

    /// If the mask is empty, as after `chmod 604`, Linux goes by the mode alone.
    pub(super) fn is_in_force(&self) -> bool {
        self.rights(MASK) != 0
    }

    /// Fits the ACL to a file that has another owner or group. The old ones keep their rights by name.
    pub(super) fn name_lost_owners(&mut self, owner: Option<u32>, group: Option<u32>) {
        if let Some(owner) = owner {
            self.0.insert((NAMED_USER, owner), self.rights(OWNER));
        }
        if let Some(group) = group {
            let old_rights = self.rights(OWNING_GROUP);
            self.0.entry((NAMED_GROUP, group)).or_insert(old_rights);
            // A member of the new group may have been in any named group, or among the others.
            let groups = self.0.iter().filter(|((tag, _), _)| *tag == NAMED_GROUP);
            let shared = groups.fold(self.rights(OTHERS), |shared, (_, rights)| shared & rights);
            self.0.insert(OWNING_GROUP, shared);
        }
    }

    fn rights(&self, who: Who) -> u16 {
        self.0.get(&who).copied().unwrap_or(0)
    }
}

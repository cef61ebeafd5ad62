//! Access on Unix: the owner, the group, the extended attributes, the ACL and the mode.

use std::ffi::{OsStr, OsString};
use std::fs::{File, Metadata, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
use std::path::Path;

use xattr::FileExt;

use super::posix_acl::{self, PosixAcl};
use crate::files::durable::is_unsupported;

/// These vouch for the old file's content, and the kernel makes them anew.
const OF_THE_CONTENT: [&str; 2] = ["security.ima", "security.evm"];

/// An SMB mount has this ACL, but does not list it.
const SMB_ACL: &str = "system.cifs_acl";

const OWNER_IS_LOST: &str = "its owner cannot be kept, and may have lost access to it";
const GROUP_IS_LOST: &str = "its group cannot be kept, so its access is narrower now";

/// `file` starts with the mode 0600, which keeps everyone else out until its ACL is right.
pub(super) fn copy_access(model: &Path, wanted: &Metadata, file: &File) -> io::Result<Vec<String>> {
    // Only a member can give a file to a group, and only root can give it away.
    let _ = fchown(file, None, Some(wanted.gid()));
    let _ = fchown(file, Some(wanted.uid()), None);
    let found = file.metadata()?;
    let lost_owner = (found.uid() != wanted.uid()).then_some(wanted.uid());
    let lost_group = (found.gid() != wanted.gid()).then_some(wanted.gid());
    let mut losses = Vec::from_iter(lost_owner.map(|_| OWNER_IS_LOST.to_owned()));

    // Linux shows each kind of ACL as an attribute whose name starts with `system.`.
    let names = attribute_names(xattr::list_deref(model))?.into_iter();
    let (acls, others): (Vec<_>, Vec<_>) =
        names.partition(|name| name.as_encoded_bytes().starts_with(b"system."));
    for name in others.iter().filter(|&name| !OF_THE_CONTENT.iter().any(|own| name == own)) {
        if copy_attribute(model, name, file).is_err() {
            losses.push(format!("its attribute {} cannot be kept", name.display()));
        }
    }

    let names_old_group =
        copy_acls(model, &acls, file, lost_owner, lost_group).map_err(super::acl_is_lost)?;
    let mut mode = wanted.mode();
    if lost_group.is_some() && !names_old_group {
        // The old group's members are now among the others, and some of the others are in the new
        // group. So both get only what both had.
        let shared = mode >> 3 & mode & 0o7;
        mode = mode & !0o77 | shared << 3 | shared;
        if mode != wanted.mode() {
            losses.push(GROUP_IS_LOST.into());
        }
    }
    // An ACL brings its mode along. FAT gives all files one mode, and may refuse to be told it.
    if file.metadata()?.mode() != mode {
        file.set_permissions(Permissions::from_mode(mode))?;
    }
    Ok(losses)
}

/// Says whether the ACL gives a lost owner and a lost group their rights by name.
fn copy_acls(
    model: &Path,
    names: &[OsString],
    file: &File,
    lost_owner: Option<u32>,
    lost_group: Option<u32>,
) -> io::Result<bool> {
    // The folder may have given the file an ACL, whose entries would take effect with the mode.
    if attribute_names(file.list_xattr())?.iter().any(|name| name == posix_acl::ATTRIBUTE) {
        file.remove_xattr(posix_acl::ATTRIBUTE)?;
    }
    if names.iter().any(|name| name == posix_acl::ATTRIBUTE) {
        let mut acl = PosixAcl::of(model)?;
        if acl.is_in_force() {
            acl.name_lost_owners(lost_owner, lost_group);
            return file.set_xattr(posix_acl::ATTRIBUTE, &acl.to_bytes()).map(|()| true);
        }
    }
    for name in names {
        copy_attribute(model, name, file)?;
    }
    // Most files have only what they inherit, and a server may let no one change that.
    if let Ok(Some(wanted)) = xattr::get_deref(model, SMB_ACL)
        && file.get_xattr(SMB_ACL)?.as_deref().and_then(dacl) != dacl(&wanted)
    {
        file.set_xattr(SMB_ACL, &wanted)?;
    }
    Ok(false)
}

/// Each kind of ACL that the file has, in a form that serves only to compare.
#[cfg(not(target_os = "macos"))]
pub(super) fn acl_of(path: &Path) -> [Option<Vec<u8>>; 3] {
    let [posix, nfs, smb] = [posix_acl::ATTRIBUTE, "system.nfs4_acl", SMB_ACL]
        .map(|name| xattr::get(path, name).ok().flatten());
    [posix, nfs, smb.as_deref().and_then(dacl).map(Vec::from)]
}

/// The entries of a security descriptor, without its owner (MS-DTYP, sections 2.4.5 and 2.4.6).
fn dacl(descriptor: &[u8]) -> Option<&[u8]> {
    let start = u32::from_le_bytes(*descriptor.get(16..)?.first_chunk()?);
    let acl = descriptor.get(start as usize..)?;
    acl.get(..u16::from_le_bytes(*acl.get(2..)?.first_chunk()?).into())
}

fn attribute_names(listed: io::Result<xattr::XAttrs>) -> io::Result<Vec<OsString>> {
    match listed {
        Ok(names) => Ok(names.collect()),
        Err(error) if is_unsupported(&error) => Ok(Vec::new()),
        Err(error) => Err(error),
    }
}

/// A value that is already right is not set, since `SELinux` may refuse even that.
fn copy_attribute(model: &Path, name: &OsStr, file: &File) -> io::Result<()> {
    match xattr::get_deref(model, name)? {
        Some(value) if file.get_xattr(name)?.as_ref() != Some(&value) => {
            file.set_xattr(name, &value)
        }
        _ => Ok(()),
    }
}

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

const GROUP_IS_LOST: &str = "its group cannot be kept, so its access is narrower now";

/// `file` starts with the mode 0600, and no step lets in anyone whom the model keeps out.
pub(super) fn copy_access(
    model: &Path,
    wanted: &Metadata,
    _path: &Path,
    file: &File,
) -> io::Result<Vec<String>> {
    // Only a member can give a file to a group, and only root can give it away.
    let _ = fchown(file, None, Some(wanted.gid()));
    let _ = fchown(file, Some(wanted.uid()), None);
    let found = file.metadata()?;
    let lost_owner = (found.uid() != wanted.uid()).then_some(wanted.uid());
    let lost_group = (found.gid() != wanted.gid()).then_some(wanted.gid());

    // Linux shows each kind of ACL as an attribute whose name starts with `system.`.
    let (mut acls, mut losses) = (Vec::new(), Vec::new());
    for name in attribute_names(xattr::list_deref(model))? {
        if name.as_encoded_bytes().starts_with(b"system.") {
            acls.push(name);
        } else if !OF_THE_CONTENT.iter().any(|own| name == *own)
            && copy_attribute(model, &name, file).is_err()
        {
            losses.push(format!("its attribute {} cannot be kept", name.display()));
        }
    }

    // The folder may have given the file an ACL, whose entries would take effect with the mode.
    if attribute_names(file.list_xattr())?.iter().any(|name| name == posix_acl::ATTRIBUTE) {
        file.remove_xattr(posix_acl::ATTRIBUTE)?;
    }
    #[cfg(target_os = "macos")]
    copy_apple_acl(model, _path)?;

    let mut mode = wanted.mode();
    let posix = acls.iter().any(|name| name == posix_acl::ATTRIBUTE).then(|| PosixAcl::of(model));
    if let Some(mut acl) = posix.transpose()?.filter(PosixAcl::is_in_force) {
        acl.name_lost_owners(lost_owner, lost_group);
        file.set_xattr(posix_acl::ATTRIBUTE, &acl.to_bytes())?;
    } else if lost_group.is_none() {
        for name in &acls {
            copy_attribute(model, name, file)?;
        }
    } else {
        // The old group's members are now among the others, and some of the others are in the new
        // group. So both get only what both had. An ACL that we cannot read may have denied even that.
        let shared = if acls.is_empty() { mode >> 3 & mode & 0o7 } else { 0 };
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

/// On macOS an ACL is no attribute. It names its users and groups, whoever owns the file.
#[cfg(target_os = "macos")]
fn copy_apple_acl(model: &Path, path: &Path) -> io::Result<()> {
    // A file system that has no ACLs gives an error.
    let [wanted, found] = [model, path].map(|path| exacl::getfacl(path, None).unwrap_or_default());
    if found == wanted { Ok(()) } else { exacl::setfacl(&[path], &wanted, None) }
}

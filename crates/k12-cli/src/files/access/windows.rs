//! Access on Windows: the DACL, and the flag for a read-only file.

use std::ffi::OsString;
use std::fs::{File, Metadata};
use std::io;
use std::path::Path;

use windows_permissions::constants::{SeObjectType::SE_FILE_OBJECT, SecurityInformation};
use windows_permissions::wrappers::{
    ConvertSecurityDescriptorToStringSecurityDescriptor as to_text, GetNamedSecurityInfo,
    SetNamedSecurityInfo,
};

use crate::files::durable::is_unsupported;

const DACL: SecurityInformation = SecurityInformation::Dacl;

pub(super) fn copy_access(
    model: &Path,
    wanted: &Metadata,
    path: &Path,
    file: &File,
) -> io::Result<Vec<String>> {
    match copy_dacl(model, path) {
        Err(error) if !is_unsupported(&error) => return Err(super::acl_is_lost(error)),
        _ => {}
    }
    if file.metadata()?.permissions() != wanted.permissions() {
        file.set_permissions(wanted.permissions())?;
    }
    Ok(Vec::new())
}

/// The DACL, in a form that serves only to compare.
pub(super) fn acl_of(path: &Path) -> Option<OsString> {
    to_text(&*GetNamedSecurityInfo(path, SE_FILE_OBJECT, DACL).ok()?, DACL).ok()
}

fn copy_dacl(model: &Path, path: &Path) -> io::Result<()> {
    let read = |path: &Path| GetNamedSecurityInfo(path, SE_FILE_OBJECT, DACL);
    let (wanted, found) = (read(model)?, read(path)?);
    let text = to_text(&wanted, DACL)?;
    // Most files have only what they inherit, and a server may let no one change that.
    if text == to_text(&found, DACL)? {
        return Ok(());
    }
    // In this notation, P marks a DACL that inherits nothing from the folder.
    let inheritance = if text.as_encoded_bytes().starts_with(b"D:P") {
        SecurityInformation::ProtectedDacl
    } else {
        SecurityInformation::UnprotectedDacl
    };
    SetNamedSecurityInfo(path, SE_FILE_OBJECT, DACL | inheritance, None, None, wanted.dacl(), None)
}

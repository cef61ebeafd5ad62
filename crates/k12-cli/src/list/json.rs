//! Reads a line that `--json` wrote.

use serde_json::Value;

use super::{Checksum, Malformed};

/// Gives `None` for the record of a file that could not be hashed, which a plain list leaves out.
pub(super) fn parse(line: &[u8]) -> Result<Option<Checksum>, Malformed> {
    let object: Value = serde_json::from_slice(line).map_err(|_| Malformed::Json)?;
    if object.get("error").is_some() && object.get("digest").is_none() {
        return Ok(None);
    }
    checksum(&object).map(Some).ok_or(Malformed::Json)
}

fn checksum(object: &Value) -> Option<Checksum> {
    let text = |key| object.get(key)?.as_str();
    let bytes = |key| base16ct::mixed::decode_vec(text(key)?).ok();
    let name = match object.get("name_hex") {
        Some(_) => bytes("name_hex")?,
        None => text("name")?.into(),
    };
    let (tag, digest) = (text("algorithm")?, bytes("digest")?);
    let is_sound =
        !digest.is_empty() && !name.contains(&0) && tag.bytes().all(super::line::is_in_tag);
    is_sound.then(|| Checksum { tag: Some(tag.into()), digest, name })
}

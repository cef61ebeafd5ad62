//! JSON lines: the objects that `--json` prints, and reading those of a list back.

use std::fmt::Write;

use crate::details::{format_time, parse_time};
use crate::fields::{Fields, Value};
use crate::{Checksum, Details, Malformed, Place, Stamp, line};

/// An object with at least one field, in the order in which they were added.
#[derive(Default)]
pub struct Object(String);

impl Object {
    /// JSON has only Unicode. So a name that is not UTF-8 also gets a field with its bytes in hex.
    pub fn name(self, key: &str, name: &[u8]) -> Self {
        let object = self.text(key, &String::from_utf8_lossy(name));
        match str::from_utf8(name) {
            Ok(_) => object,
            Err(_) => object.hex(&format!("{key}_hex"), name),
        }
    }

    pub fn number(self, key: &str, value: u64) -> Self {
        let mut json = self.start_field(key);
        let _ = write!(json, "{value}");
        Self(json)
    }

    /// Adds `true`, or else nothing.
    pub fn flag(self, key: &str, is_set: bool) -> Self {
        if is_set { Self(self.start_field(key) + "true") } else { self }
    }

    fn hex(self, key: &str, bytes: &[u8]) -> Self {
        Self(self.start_field(key) + "\"" + &base16ct::lower::encode_string(bytes) + "\"")
    }

    /// Escapes more than JSON demands, so that no name acts on a terminal.
    pub fn text(self, key: &str, value: &str) -> Self {
        let mut json = self.start_field(key) + "\"";
        if value.bytes().all(|byte| matches!(byte, b' '..=b'~') && !b"\"\\".contains(&byte)) {
            return Self(json + value + "\"");
        }
        for character in value.chars() {
            match character {
                '"' | '\\' => json.extend(['\\', character]),
                // Four digits suffice, since all of these characters are below U+10000.
                _ if acts_on_terminal(character) => {
                    let _ = write!(json, "\\u{:04x}", u32::from(character));
                }
                _ => json.push(character),
            }
        }
        Self(json + "\"")
    }

    pub fn into_line(self) -> String {
        self.0 + "}\n"
    }

    pub(crate) fn without_closing_brace(&self) -> &[u8] {
        self.0.as_bytes()
    }

    fn start_field(self, key: &str) -> String {
        // Most lines fit in this, and then it never has to grow.
        let json = if self.0.is_empty() { String::with_capacity(256) + "{" } else { self.0 + "," };
        json + "\"" + key + "\":"
    }
}

impl Checksum {
    /// The line as `--update` writes it.
    pub fn to_object(&self, tag: &str) -> Object {
        let Details { link, stamp, options, damage, is_missing, place } = &self.details;
        let mut object = Object::default().name("name", &self.name).text("algorithm", tag);
        // A link has no `digest`, so a reader that knows nothing of links cannot take it for a file.
        object = match link {
            Some(target) => object.name("link", target).hex("link_digest", &self.digest),
            None => object.hex("digest", &self.digest),
        };
        if let Some(Stamp { size, time }) = *stamp {
            object = object.number("size", size).text("mtime", &format_time(time));
        }
        if let Some(options) = options {
            object = object.hex("options", options);
        }
        if let Some(damage) = damage {
            object = object.hex("corrupt", damage);
        }
        object = object.flag("missing", *is_missing);
        match place {
            Some(Place::Within(folder)) => object.name("list_folder", folder),
            Some(Place::Apart(start)) => object.name("start_folder", start),
            Some(Place::Roundabout { folder, start }) => {
                object.name("list_folder", folder).name("start_folder", start)
            }
            None => object,
        }
    }
}

/// Whether a character can move the cursor, or reorder the text around it.
pub fn acts_on_terminal(character: char) -> bool {
    let is_direction = matches!(
        character,
        '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}'
    );
    is_direction || character.is_control() || matches!(character, '\u{2028}' | '\u{2029}')
}

/// What one line of a JSON list says.
pub(crate) enum Record {
    Checksum(Checksum),
    /// The file could not be hashed when the list was written.
    Error {
        name: Vec<u8>,
        cause: String,
    },
}

pub(crate) fn parse(line: &[u8]) -> Result<Record, Malformed> {
    let fields = str::from_utf8(line).ok().and_then(|line| serde_json::from_str(line).ok());
    let cause = || Malformed::Json { is_cut_short: is_cut_short(line) };
    fields.as_ref().and_then(record).ok_or_else(cause)
}

/// A crash may leave zero bytes in the place of the rest.
fn is_cut_short(line: &[u8]) -> bool {
    let text = String::from_utf8_lossy(line);
    serde_json::from_str::<Fields>(text.trim_end_matches('\0')).is_err_and(|error| error.is_eof())
}

fn record(object: &Fields) -> Option<Record> {
    let text = |key| object.get(key)?.as_text();
    let bytes = |key| base16ct::mixed::decode_vec(text(key)?).ok();
    let exact = |key, hex_key| match object.get(hex_key) {
        Some(_) => bytes(hex_key),
        None => text(key).map(Vec::from),
    };
    let name = exact("name", "name_hex");
    let (digest, link) = match object.get("digest") {
        Some(_) => (bytes("digest")?, None),
        None if object.get("error").is_some() => {
            let cause = text("error").unwrap_or_default().into();
            return Some(Record::Error { name: name.unwrap_or_default(), cause });
        }
        None => (bytes("link_digest")?, Some(exact("link", "link_hex")?)),
    };
    let (name, tag) = (name?, text("algorithm")?);
    let is_sound = !digest.is_empty() && !name.contains(&0) && tag.bytes().all(line::is_in_tag);
    let tag = is_sound.then(|| line::standard_tag(tag, &digest).ok()).flatten()?;

    // Another program may have added fields with these names, so one in another form is no fault.
    let stamp = || {
        Some(Stamp { size: object.get("size")?.as_number()?, time: parse_time(text("mtime")?)? })
    };
    let place = match (
        exact("list_folder", "list_folder_hex"),
        exact("start_folder", "start_folder_hex"),
    ) {
        (Some(folder), Some(start)) => Some(Place::Roundabout { folder, start }),
        (folder, start) => folder.map(Place::Within).or(start.map(Place::Apart)),
    };
    let details = Details {
        link,
        stamp: stamp(),
        options: bytes("options"),
        damage: bytes("corrupt"),
        is_missing: matches!(object.get("missing"), Some(Value::True)),
        place,
    };
    Some(Record::Checksum(Checksum { tag: Some(tag), digest, name, details }))
}

//! A file's name as a result or a message shows it, and hints at what is odd about one.

use std::fmt::{self, Write};
use std::path::Path;

use k12_list::acts_on_terminal;

/// Why a listed file that was not found may be there all the same.
pub(super) fn why_not_found(path: &Path) -> Option<&'static str> {
    let name = path.to_string_lossy();
    let is_file = |other: &str| other != name && Path::new(other).is_file();
    if name.contains(char::REPLACEMENT_CHARACTER) || is_file(name.trim()) {
        oddity(path)
    } else if name.strip_prefix(['U', '^']).is_some_and(is_file) {
        Some("the U or ^ may be a mode of sha3sum, but k12sum hashes files only as they are")
    } else {
        None
    }
}

/// What is easily overlooked in a listed name that does not exist.
pub(crate) fn oddity(path: &Path) -> Option<&'static str> {
    let name = path.to_string_lossy();
    if name.contains(char::REPLACEMENT_CHARACTER) {
        Some("the name is not UTF-8: the list may be in another encoding")
    } else if name.ends_with(char::is_whitespace) {
        Some("the name ends in a blank")
    } else if name.starts_with(char::is_whitespace) {
        Some("the name starts with a blank")
    } else if name.contains('\\') && !cfg!(windows) {
        Some("the name holds backslashes, but / parts folders here")
    } else {
        None
    }
}

/// A name as a result shows it, if that differs from its bytes.
pub(super) fn escape_for_result(name: &[u8]) -> Option<Vec<u8>> {
    if name.iter().all(|&byte| matches!(byte, b' '..=b'~') && byte != b'\\') {
        return None;
    }
    let mut shown = Vec::new();
    for chunk in name.utf8_chunks() {
        for character in chunk.valid().chars() {
            if character == '\\' || acts_on_terminal(character) {
                shown.extend(character.escape_default().to_string().bytes());
            } else {
                shown.extend(character.encode_utf8(&mut [0; 4]).bytes());
            }
        }
        for &byte in chunk.invalid() {
            match byte {
                // These are controls on an 8-bit terminal.
                0x80..=0x9F => shown.extend(byte.escape_ascii()),
                _ => shown.push(byte),
            }
        }
    }
    (shown != name).then_some(shown)
}

/// Shows a name, in quotes if a part of it would be missed or would act on the terminal.
pub(crate) struct Quoted<'a>(pub(crate) &'a Path);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_plain = |name: &&str| {
            !name.is_empty() && !name.contains(is_invisible) && oddity(self.0).is_none()
        };
        if let Some(name) = self.0.to_str().filter(is_plain) {
            return f.write_str(name);
        }
        f.write_char('\'')?;
        for chunk in self.0.as_os_str().as_encoded_bytes().utf8_chunks() {
            for character in chunk.valid().chars() {
                if is_invisible(character) {
                    write!(f, "{}", character.escape_default())?;
                } else {
                    f.write_char(character)?;
                }
            }
            write!(f, "{}", chunk.invalid().escape_ascii())?;
        }
        f.write_char('\'')
    }
}

/// A name as one word of a command that the user may paste into a shell.
pub(crate) fn shell_word(path: &Path) -> String {
    let name = path.to_string_lossy();
    let is_plain = |character: char| character.is_alphanumeric() || "/.-_+,:".contains(character);
    if name.chars().all(is_plain) {
        name.into()
    } else {
        format!("'{}'", name.replace('\'', r"'\''"))
    }
}

fn is_invisible(character: char) -> bool {
    let has_no_width =
        matches!(character, '\u{200B}'..='\u{200D}' | '\u{2060}'..='\u{2065}' | '\u{FEFF}');
    has_no_width || acts_on_terminal(character) || (character.is_whitespace() && character != ' ')
}

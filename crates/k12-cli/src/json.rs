//! Writes the objects of `--json`.

use std::fmt::{Display, Write};
use std::io;
use std::path::Path;

use crate::name;
use crate::output::Output;

/// An object that is not yet closed.
#[derive(Default)]
pub(crate) struct Object(String);

impl Object {
    pub(crate) fn about(path: &Path) -> Self {
        Self::default().path("name", path)
    }

    /// JSON has only Unicode. So a name that is not UTF-8 also gets a field with its bytes in hex.
    pub(crate) fn path(self, key: &str, path: &Path) -> Self {
        let bytes = name::to_bytes(path);
        let object = self.text(key, &String::from_utf8_lossy(&bytes));
        match str::from_utf8(&bytes) {
            Ok(_) => object,
            Err(_) => object.text(&format!("{key}_hex"), &base16ct::lower::encode_string(&bytes)),
        }
    }

    pub(crate) fn number(self, key: &str, value: u64) -> Self {
        self.field(key, value)
    }

    /// Escapes more than JSON demands, so that no name acts on a terminal.
    pub(crate) fn text(self, key: &str, value: &str) -> Self {
        let Self(mut json) = self.field(key, '"');
        for character in value.chars() {
            match character {
                '"' | '\\' => json.extend(['\\', character]),
                // All of these are below U+10000.
                _ if name::acts_on_terminal(character) => {
                    let _ = write!(json, "\\u{:04x}", u32::from(character));
                }
                _ => json.push(character),
            }
        }
        Self(json + "\"")
    }

    pub(crate) fn print(self, output: &mut Output) -> io::Result<()> {
        output.write(self.0.as_bytes())?;
        output.end_line(b"}\n")
    }

    /// Ends the object with a string that `write` gives in pieces, and that needs no escapes.
    pub(crate) fn print_with(
        self,
        key: &str,
        output: &mut Output,
        write: impl FnOnce(&mut Output) -> io::Result<()>,
    ) -> io::Result<()> {
        output.write(self.field(key, '"').0.as_bytes())?;
        write(output)?;
        output.end_line(b"\"}\n")
    }

    fn field(mut self, key: &str, start_of_value: impl Display) -> Self {
        let before = if self.0.is_empty() { '{' } else { ',' };
        let _ = write!(self.0, "{before}\"{key}\":{start_of_value}");
        self
    }
}

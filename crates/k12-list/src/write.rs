//! Writes one line of a list.

use std::io::{self, Read, Write};

use crate::line::ESCAPES;
use crate::{Ending, Object};

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// `HEX  NAME`
    Text,
    /// `HEX *NAME`
    Binary,
    /// `TAG (NAME) = HEX`
    Tagged,
    /// `{"name":"NAME","algorithm":"TAG","digest":"HEX"}`
    Json,
    /// `HEX`
    NoName,
}

#[derive(Clone, Copy)]
pub struct Format {
    pub layout: Layout,
    pub ending: Ending,
}

impl Format {
    /// Writes a line and its end. The digest comes from a reader, since it may not fit in memory.
    pub fn write_line(
        self,
        output: &mut impl Write,
        tag: &str,
        name: &[u8],
        digest: impl Read,
    ) -> io::Result<()> {
        // A backslash at the start of a line says that its name is escaped.
        let escaped = self.ending.escapes(name).then(|| escape(name)).flatten();
        let (mark, shown) = escaped.as_deref().map_or((&b""[..], name), |name| (b"\\", name));
        let object;
        let (before, after): (&[&[u8]], &[&[u8]]) = match self.layout {
            Layout::Text => (&[mark], &[b"  ", shown]),
            Layout::Binary => (&[mark], &[b" *", shown]),
            Layout::Tagged => (&[mark, tag.as_bytes(), b" (", shown, b") = "], &[]),
            Layout::Json => {
                object = Object::default().name("name", name).text("algorithm", tag);
                (&[object.without_closing_brace(), br#","digest":""#], &[br#""}"#])
            }
            Layout::NoName => (&[], &[]),
        };
        before.iter().try_for_each(|part| output.write_all(part))?;
        write_hex(output, digest)?;
        after.iter().try_for_each(|part| output.write_all(part))?;
        output.write_all(&[self.ending.byte()])
    }
}

/// Gives `None` if the name needs no escapes.
fn escape(name: &[u8]) -> Option<Vec<u8>> {
    memchr::memchr3(ESCAPES[0].0, ESCAPES[1].0, ESCAPES[2].0, name)?;
    let mut escaped = Vec::new();
    for &byte in name {
        match ESCAPES.into_iter().find(|&(plain, _)| plain == byte) {
            Some((_, letter)) => escaped.extend([b'\\', letter]),
            None => escaped.push(byte),
        }
    }
    Some(escaped)
}

fn write_hex(output: &mut impl Write, mut digest: impl Read) -> io::Result<()> {
    let (mut bytes, mut digits) = ([0; 512], [0; 1024]);
    while let len @ 1.. = digest.read(&mut bytes)? {
        let digits = base16ct::lower::encode(&bytes[..len], &mut digits);
        output.write_all(digits.expect("there are two digits for each byte"))?;
    }
    Ok(())
}

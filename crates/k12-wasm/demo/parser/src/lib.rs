//! `k12sum`'s list parser, for the demo page. Its only caller is `list.ts`.

#![forbid(unsafe_code)]

use k12_list::{Checksum, Ending, Entry, List, Malformed, has_signed_message};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

/// A list's text, to show to the user. It is UTF-8, unless a byte-order mark says UTF-16.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into()
}

/// What a list holds, as JSON with the fields of `List` in `list.ts`.
#[wasm_bindgen]
pub fn parse(bytes: &[u8]) -> String {
    let lines = read_with_either_ending(bytes);
    let is_signed = lines.iter().any(|(_, entry)| *entry == Entry::Signed);
    let is_untrusted = is_signed && lines.iter().any(|(_, entry)| spoils_signature(entry));
    let is_from_update = lines
        .iter()
        .any(|(_, entry)| matches!(entry, Entry::Checksum(line) if line.details.is_from_update()));

    let (mut entries, mut problems, mut recorded_errors) = (Vec::new(), Vec::new(), Vec::new());
    for (number, entry) in lines {
        let mut add_problem = |cause: String| {
            let result =
                if is_signed && spoils_signature(&entry) { ", so no line is checked" } else { "" };
            problems.push(json!({ "number": number, "cause": cause + result }));
        };
        match &entry {
            Entry::Checksum(_) | Entry::Lone(_) if is_untrusted => {}
            Entry::Checksum(Checksum { tag, digest, name, details }) => {
                let link = details.link.as_deref();
                entries.push(checksum(number, tag.as_deref(), digest, name, link));
            }
            Entry::Lone(digest) => entries.push(checksum(number, None, digest, b"", None)),
            Entry::RecordedError { name, cause } => {
                let name = String::from_utf8_lossy(name);
                recorded_errors.push(json!({ "number": number, "name": name, "cause": cause }));
            }
            Entry::Malformed(cause) => add_problem(cause.to_string()),
            Entry::NotAList(cause) => add_problem(cause.to_string()),
            Entry::Signed => {}
        }
    }
    json!({
        "entries": entries,
        "problems": problems,
        "recordedErrors": recorded_errors,
        "isSigned": is_signed,
        "isFromUpdate": is_from_update,
    })
    .to_string()
}

fn checksum(
    number: u64,
    tag: Option<&str>,
    digest: &[u8],
    name: &[u8],
    link: Option<&[u8]>,
) -> Value {
    json!({
        "number": number,
        "tag": tag,
        "hex": base16ct::lower::encode_string(digest),
        "name": String::from_utf8_lossy(name),
        "isNameUtf8": str::from_utf8(name).is_ok(),
        "link": link.map(String::from_utf8_lossy),
    })
}

/// The page has no `-z`. It acts as if that were given if the list is sound when it is read so.
fn read_with_either_ending(bytes: &[u8]) -> Vec<(u64, Entry)> {
    if Ending::shown_by_end(decode(bytes).as_bytes()) == Some(Ending::Nul) {
        let lines = read(bytes, Ending::Nul);
        let is_faulty = |entry: &Entry| matches!(entry, Entry::Malformed(_) | Entry::NotAList(_));
        if !lines.is_empty() && !lines.iter().any(|(_, entry)| is_faulty(entry)) {
            return lines;
        }
    }
    read(bytes, Ending::Newline)
}

fn read(bytes: &[u8], ending: Ending) -> Vec<(u64, Entry)> {
    const INFALLIBLE: &str = "reading from memory does not fail";
    let mut list = List::new(bytes, ending);
    if has_signed_message(bytes).expect(INFALLIBLE) {
        list.expect_signed_message();
    }
    let (mut lines, mut malformed) = (Vec::new(), 0);
    for (number, entry) in std::iter::from_fn(|| list.next_entries().expect(INFALLIBLE)).flatten() {
        malformed += usize::from(matches!(entry, Entry::Malformed(_)));
        // To describe each line of some other long text would freeze the page.
        if malformed > 1000 {
            return vec![(
                number,
                Entry::NotAList("over 1,000 lines are malformed: this is no list"),
            )];
        }
        lines.push((number, entry));
    }
    lines
}

/// After such a fault, `gpg` may not vouch even for the lines that seem to be signed. `k12sum` has
/// reported on them by then and can only fail, but the page has the whole list, and shows no match.
fn spoils_signature(entry: &Entry) -> bool {
    use Malformed::{EmptySignature, SecondMessage, UnendedSignature, UnsignedAbove};
    matches!(
        entry,
        Entry::NotAList(_)
            | Entry::Malformed(EmptySignature | SecondMessage | UnendedSignature | UnsignedAbove)
    )
}

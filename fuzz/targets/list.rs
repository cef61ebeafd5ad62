//! No list makes the parser panic, slicing changes nothing, and whatever is written reads back.

#![no_main]

use std::io::{self, Read};

use k12_list::{Checksum, Details, Ending, Entry, Format, Layout, List};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&choice, bytes)) = input.split_first() else { return };
    let ending = if choice & 1 == 0 { Ending::Newline } else { Ending::Nul };

    let entries = read(bytes, ending);
    assert_eq!(read(Sliced { bytes, len: usize::from(choice >> 4) + 1 }, ending), entries);
    let in_place =
        entries.iter().filter(|(_, entry)| !matches!(entry, Entry::RecordedError { .. }));
    assert!(in_place.is_sorted_by_key(|(line, _)| line));

    for (_, entry) in &entries {
        if let Entry::Checksum(checksum) = entry {
            assert_reads_back(&checksum.digest, &checksum.name, ending);
            let line = checksum.to_object("M14").into_line();
            let expected = Checksum { tag: Some("M14".into()), ..checksum.clone() };
            assert_eq!(read(line.as_bytes(), Ending::Newline), [(1, Entry::Checksum(expected))]);
        }
    }
    if !bytes.is_empty() && !bytes.contains(&0) {
        assert_reads_back(&[choice], bytes, ending);
    }
});

fn read(source: impl Read, ending: Ending) -> Vec<(u64, Entry)> {
    let mut list = List::new(source, ending);
    std::iter::from_fn(|| list.next_entries().unwrap()).flatten().collect()
}

fn assert_reads_back(digest: &[u8], name: &[u8], ending: Ending) {
    let (mut list, mut expected) = (Vec::new(), Vec::new());
    let layouts = [
        (Layout::Text, None),
        (Layout::Binary, None),
        (Layout::Tagged, Some("M14")),
        (Layout::Json, Some("M14")),
    ];
    for (line, (layout, tag)) in (1..).zip(layouts) {
        Format { layout, ending }.write_line(&mut list, "M14", name, digest).unwrap();
        let checksum = Checksum {
            tag: tag.map(Into::into),
            digest: digest.into(),
            name: name.into(),
            details: Details::default(),
        };
        expected.push((line, Entry::Checksum(checksum)));
    }
    assert_eq!(read(&list[..], ending), expected);
}

/// Gives at most `len` bytes a read.
struct Sliced<'a> {
    bytes: &'a [u8],
    len: usize,
}

impl Read for Sliced<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.bytes.by_ref().take(self.len as u64).read(buffer)
    }
}

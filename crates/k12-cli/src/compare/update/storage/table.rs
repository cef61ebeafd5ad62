//! Lines in memory, packed so that a million of them take about 75 MiB.
//!
//! A line is a run of numbers and of byte strings, each after its length. A number takes seven bits to
//! a byte, and the top bit says that more follow. Lines that come one after another in the same folder
//! share its name.

use std::ops::Range;

use super::Line;
use crate::compare::update::time::Time;

/// A line's number in its table.
pub(in crate::compare::update) type Id = u32;

const HAS_STAMP: u8 = 1;
const IS_LINK: u8 = 2;
const HAS_DAMAGE: u8 = 4;
const IS_MISSING: u8 = 8;

#[derive(Default)]
pub(in crate::compare::update) struct Table {
    bytes: Vec<u8>,
    /// Where each line is in `bytes`.
    starts: Vec<usize>,
    /// Where the folder of the last line is.
    last_folder: Option<usize>,
}

impl Table {
    pub(crate) fn len(&self) -> Id {
        self.starts.len() as Id
    }

    pub(crate) fn ids(&self) -> Range<Id> {
        0..self.len()
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = Line<'_>> + Clone {
        self.ids().map(|id| self.get(id))
    }

    #[inline(always)]
    pub(crate) fn get(&self, id: Id) -> Line<'_> {
        self.line_at(self.starts[id as usize])
    }

    pub(crate) fn push(&mut self, line: Line) {
        let is_shared = |&at: &usize| Packed(&self.bytes[at..]).string() == line.folder;
        let folder = self.last_folder.filter(is_shared).unwrap_or_else(|| {
            let at = self.bytes.len();
            self.put_string(line.folder);
            at
        });
        self.last_folder = Some(folder);
        self.starts.push(self.bytes.len());
        self.put_number((self.bytes.len() - folder) as u64);

        let stamp = line.size.zip(line.time);
        let flag = |flag: u8, is_set: bool| if is_set { flag } else { 0 };
        self.bytes.push(
            flag(HAS_STAMP, stamp.is_some())
                | flag(IS_LINK, line.link.is_some())
                | flag(HAS_DAMAGE, line.damage.is_some())
                | flag(IS_MISSING, line.is_missing),
        );
        let strings = [Some(line.rest_of_name), Some(line.digest), line.link, line.damage];
        for string in strings.into_iter().flatten() {
            self.put_string(string);
        }
        if let Some((size, Time(time))) = stamp {
            self.put_number(size);
            // 96 bits hold every time that a system can give.
            self.bytes.extend((time as u64).to_le_bytes());
            self.bytes.extend(((time >> 64) as i32).to_le_bytes());
        }
    }

    /// Keeps the lines that pass the test, which renumbers them.
    pub(super) fn retain(&mut self, mut is_kept: impl FnMut(Line) -> bool) {
        let mut starts = std::mem::take(&mut self.starts);
        starts.retain(|&start| is_kept(self.line_at(start)));
        self.starts = starts;
    }

    /// Sorts the lines and drops repeated ones, which renumbers them. Says whether there was any need.
    pub(super) fn tidy(&mut self) -> bool {
        if self.lines().is_sorted_by(|a, b| a.order(*b).is_lt()) {
            return false;
        }
        let mut starts = std::mem::take(&mut self.starts);
        // Of two equal lines, the one that knows more comes first, and stays.
        let ignorance = |line: Line| (line.damage.is_none(), line.time.is_none());
        starts.sort_unstable_by(|&a, &b| {
            let (a, b) = (self.line_at(a), self.line_at(b));
            a.order(b).then(ignorance(a).cmp(&ignorance(b)))
        });
        starts.dedup_by(|a, b| self.line_at(*a).order(self.line_at(*b)).is_eq());
        self.starts = starts;
        true
    }

    /// It is inlined so that a caller pays only for the parts that it looks at.
    #[inline(always)]
    fn line_at(&self, start: usize) -> Line<'_> {
        let mut packed = Packed(&self.bytes[start..]);
        let folder = Packed(&self.bytes[start - packed.number() as usize..]).string();
        let flags = packed.number() as u8;
        let has = |flag: u8| flags & flag != 0;
        Line {
            folder,
            rest_of_name: packed.string(),
            digest: packed.string(),
            link: has(IS_LINK).then(|| packed.string()),
            damage: has(HAS_DAMAGE).then(|| packed.string()),
            size: has(HAS_STAMP).then(|| packed.number()),
            time: has(HAS_STAMP).then(|| packed.time()),
            is_missing: has(IS_MISSING),
        }
    }

    fn put_string(&mut self, string: &[u8]) {
        self.put_number(string.len() as u64);
        self.bytes.extend_from_slice(string);
    }

    fn put_number(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.bytes.push(number as u8);
    }
}

/// The bytes that are still to be unpacked.
struct Packed<'a>(&'a [u8]);

impl<'a> Packed<'a> {
    fn string(&mut self) -> &'a [u8] {
        let len = self.number() as usize;
        self.0.split_off(..len).expect("the string was stored")
    }

    fn time(&self) -> Time {
        let (low, rest) = self.0.split_first_chunk().expect("the time was stored");
        let high = rest.first_chunk().expect("the time was stored");
        Time(i128::from(i32::from_le_bytes(*high)) << 64 | i128::from(u64::from_le_bytes(*low)))
    }

    fn number(&mut self) -> u64 {
        let (mut number, mut shift) = (0, 0);
        loop {
            let byte = *self.0.split_off_first().expect("the number was stored");
            number |= u64::from(byte & 0x7F) << shift;
            if byte < 0x80 {
                return number;
            }
            shift += 7;
        }
    }
}

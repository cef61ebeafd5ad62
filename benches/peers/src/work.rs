//! The kinds of work that are raced.

pub const KIB: usize = 1024;
pub const MIB: usize = 1024 * KIB;

/// How many messages a batch has.
const BATCH: usize = 256;

/// One row of a table.
#[derive(Clone, Copy)]
pub enum Work {
    /// One message of this length, all at once.
    Whole(usize),
    /// 4 MiB, in updates of this length.
    Updates(usize),
    /// 4 MiB, as an update of this length and then one of the rest.
    Header(usize),
    /// Messages of `shortest..=longest` bytes, each with `output_len` bytes out, or the usual digest.
    Batch { shortest: usize, longest: usize, output_len: Option<usize> },
    /// One message of this length, on all cores.
    Threads(usize),
}

/// The length of the message that arrives in several updates.
pub const STREAM_LEN: usize = 4 * MIB;

pub const LONGEST: usize = 256 * MIB;

pub const TABLE: [Work; 19] = [
    Work::Whole(64),
    Work::Whole(KIB),
    Work::Whole(8 * KIB - 1),
    Work::Whole(16 * KIB),
    Work::Whole(32 * KIB),
    Work::Whole(64 * KIB),
    Work::Whole(72 * KIB),
    Work::Whole(128 * KIB),
    Work::Whole(232 * KIB),
    Work::Whole(MIB),
    Work::Whole(STREAM_LEN),
    Work::Whole(LONGEST),
    Work::Updates(KIB),
    Work::Updates(8 * KIB),
    Work::Header(13),
    Work::Batch { shortest: 64, longest: 64, output_len: None },
    Work::Batch { shortest: 0, longest: KIB, output_len: None },
    Work::Batch { shortest: 64, longest: 64, output_len: Some(504) },
    Work::Threads(LONGEST),
];

impl Work {
    pub fn label(self) -> String {
        match self {
            Self::Whole(len) => size(len),
            Self::Updates(len) => format!("{} in {} updates", size(STREAM_LEN), size(len)),
            Self::Header(len) => format!("{} after a {} header", size(STREAM_LEN), size(len)),
            Self::Batch { longest, output_len: Some(output_len), .. } => {
                format!("batch of {}, {} out", size(longest), size(output_len))
            }
            Self::Batch { shortest: 0, longest, .. } => format!("batch of 0 to {}", size(longest)),
            Self::Batch { longest, .. } => format!("batch of {}", size(longest)),
            Self::Threads(len) => format!("{}, all cores", size(len)),
        }
    }

    /// Cuts this work's input from `data`: the messages of a batch, or the updates of one message.
    pub fn inputs(self, data: &[u8]) -> Vec<&[u8]> {
        match self {
            Self::Whole(len) | Self::Threads(len) => vec![&data[..len]],
            Self::Updates(len) => data[..STREAM_LEN].chunks(len).collect(),
            Self::Header(len) => vec![&data[..len], &data[len..STREAM_LEN]],
            Self::Batch { shortest, longest, .. } => (0..BATCH)
                .map(|index| {
                    let random = u16::from_le_bytes([data[2 * index], data[2 * index + 1]]);
                    let len = shortest + usize::from(random) % (longest - shortest + 1);
                    &data[index * longest..][..len]
                })
                .collect(),
        }
    }

    pub fn outputs(self, digest_len: usize) -> Vec<Vec<u8>> {
        match self {
            Self::Batch { output_len, .. } => {
                vec![vec![0; output_len.unwrap_or(digest_len)]; BATCH]
            }
            _ => vec![vec![0; digest_len]],
        }
    }

    /// Shows the time of one run as a time for each short message, or as a throughput.
    pub fn show(self, seconds: f64) -> String {
        let len = match self {
            Self::Batch { .. } => return format!("{:.0} ns", seconds * 1e9 / BATCH as f64),
            Self::Whole(..KIB) => return format!("{:.0} ns", seconds * 1e9),
            Self::Whole(len) | Self::Threads(len) => len,
            Self::Updates(_) | Self::Header(_) => STREAM_LEN,
        };
        format!("{:.2} GB/s", len as f64 / seconds / 1e9)
    }
}

pub fn size(len: usize) -> String {
    match len {
        0 => "0 B".into(),
        _ if len.is_multiple_of(MIB) => format!("{} MiB", len / MIB),
        _ if len.is_multiple_of(KIB) => format!("{} KiB", len / KIB),
        _ => format!("{len} B"),
    }
}

//! `--join`: prints the line of a whole file, from the parts that `--part` wrote.

mod set;

use std::io::{self, Read};

use k12_list::Format;
use kangarootwelve::{Algorithm, HopMac128, HopMac256, Kt128, Kt256, M14, leaves};

use self::set::Part;
use crate::files::{Input, Operands, directory, error_in};
use crate::hashing::part_format::{self, Body, CHECKSUM_LEN};
use crate::hashing::{Digest, Function, Parameters};
use crate::report::{Failure, Output, Progress};

/// It holds whole chaining values of either size, and more than a chunk.
const BUFFER_LEN: usize = 64 * 1024;

pub(crate) struct Join {
    pub(crate) parts: Operands,
    /// The one that the parts must be for, if the user has named one.
    pub(crate) algorithm: Option<Algorithm>,
    pub(crate) length: Option<u64>,
    /// `None` is `--raw`.
    pub(crate) format: Option<Format>,
}

impl Join {
    pub(super) fn run(self, parameters: &Parameters, output: &Output) -> Result<(), Failure> {
        let paths = self.parts.read_all()?;
        let paths = paths.iter().map(|path| directory::from_start(path).into_owned());
        let mut parts = set::open(paths, self.algorithm, parameters)?;

        macro_rules! join {
            ($hasher:expr) => {{
                let mut hasher = $hasher;
                for part in &mut parts {
                    absorb(&mut hasher, part, &output.progress).map_err(error_in(&part.path))?;
                }
                hasher.finalize_custom_xof(parameters.customization())
            }};
        }
        let algorithm = parts[0].header.algorithm;
        let (function, reader) = match (algorithm, &parameters.key) {
            (Algorithm::Kt128, Some(key)) => {
                (Function::HopMac(algorithm), join!(HopMac128::new(key)))
            }
            (Algorithm::Kt256, Some(key)) => {
                (Function::HopMac(algorithm), join!(HopMac256::new(key)))
            }
            (Algorithm::Kt128, None) => (Function::KT128, join!(Kt128::new())),
            (Algorithm::Kt256, None) => (Function::KT256, join!(Kt256::new())),
            (Algorithm::M14, None) => (Function::Rfc9861(algorithm), join!(M14::new())),
            _ => unreachable!("the parts were checked"),
        };

        set::warning(&parts).into_iter().try_for_each(|warning| output.say(warning))?;
        let length = self.length.unwrap_or(function.default_length());
        let digest = Digest::new(reader, parameters.seek, length);
        output.checksum(self.format, function.tag(), &parts[0].file(), digest)
    }
}

/// Appends a part's range to the message. After an error the hasher is of no use.
fn absorb<H: leaves::Algorithm + io::Write>(
    hasher: &mut H,
    part: &mut Part,
    progress: &Progress,
) -> io::Result<()> {
    let Body { head_len, leaves, tail_len } = part.header.body();
    let mut body = Checksummed::new(part)?;
    let mut values_left = leaves * H::VALUE_LEN as u64;
    let mut offset = part.header.range().start + head_len;
    progress.begin_input(&part.path, Some(values_left));

    hasher.write_all(body.next(head_len)?)?;
    while values_left > 0 {
        let values = body.next(values_left.min(BUFFER_LEN as u64))?;
        leaves::absorb(hasher, offset, values).map_err(io::Error::other)?;
        offset += (values.len() / H::VALUE_LEN * leaves::CHUNK_LEN) as u64;
        values_left -= values.len() as u64;
        progress.advance(values.len() as u64);
    }
    hasher.write_all(body.next(tail_len)?)?;
    progress.end_input();
    body.end()
}

/// A part's body, with the checksum of the part so far.
struct Checksummed {
    stream: Input,
    checksum: Kt128,
    buffer: Vec<u8>,
}

impl Checksummed {
    fn new(part: &mut Part) -> io::Result<Self> {
        let mut checksum = Kt128::new();
        checksum.update(&part.header.to_bytes());
        Ok(Self { stream: part.take_body()?, checksum, buffer: vec![0; BUFFER_LEN] })
    }

    fn next(&mut self, len: u64) -> io::Result<&[u8]> {
        let bytes = &mut self.buffer[..len as usize];
        part_format::read_exact(&mut self.stream, bytes)?;
        self.checksum.update(bytes);
        Ok(bytes)
    }

    fn end(mut self) -> io::Result<()> {
        let expected = self.checksum.finalize();
        if expected != *self.next(CHECKSUM_LEN as u64)? {
            return Err(part_format::damaged());
        }
        match self.stream.take(1).read_to_end(&mut Vec::new())? {
            0 => Ok(()),
            _ => Err(part_format::invalid(
                "there is more after the part's end: give each part a file",
            )),
        }
    }
}

//! The parts of one file: opening them, and checking that they belong together.

use std::io;
use std::path::PathBuf;

use kangarootwelve::Algorithm;
use kangarootwelve::internal::part::{Header, Origin};

use super::part::Part;
use crate::files::{FileError, error_in};
use crate::hashing::Parameters;
use crate::report::{Failure, Quoted};

/// A message names at most this many missing parts.
const MAX_NAMED: usize = 10;

impl Part {
    fn refuse<T>(&self, cause: String) -> Result<T, Failure> {
        Err(FileError(self.path.clone(), io::Error::other(cause)).into())
    }
}

/// Opens the parts, and gives them in order if they make one whole.
pub(super) fn open(
    paths: impl Iterator<Item = PathBuf>,
    algorithm: Option<Algorithm>,
    parameters: &Parameters,
) -> Result<Vec<Part>, Failure> {
    let open = |path: PathBuf| Part::open(&path).map_err(error_in(&path));
    let mut parts = paths.map(open).collect::<Result<Vec<_>, _>>()?;
    if parts.is_empty() {
        return Err(Failure::Other("no part was named".into()));
    }
    parts.sort_by_key(|part| part.header.fraction.index);
    for part in &parts {
        check_function(part, algorithm, parameters)?;
        check_alike(part, &parts[0])?;
    }
    check_complete(&parts)?;
    for part in &parts {
        check_same_time(part, &parts[0])?;
    }
    Ok(parts)
}

fn check_function(
    part: &Part,
    wanted: Option<Algorithm>,
    parameters: &Parameters,
) -> Result<(), Failure> {
    let Header { algorithm, is_keyed, is_customized, .. } = part.header;
    let name = algorithm.standard_name();
    part.refuse(match wanted {
        Some(wanted) if wanted != algorithm => {
            format!("the part is for {name}, but -a asks for {}", wanted.standard_name())
        }
        _ if parameters.key.is_some() && algorithm == Algorithm::M14 => {
            "the part is for M14, which has no HopMAC for --key-file".into()
        }
        _ if is_keyed && parameters.key.is_none() => {
            "the part was made with --key-file, so --join needs it too".into()
        }
        _ if is_customized && parameters.customization().is_empty() => {
            "the part was made with a customization string, so --join needs it too".into()
        }
        _ => return Ok(()),
    })
}

fn check_alike(part: &Part, first: &Part) -> Result<(), Failure> {
    let traits = |header: &Header| {
        [
            format!("for {}", header.algorithm.standard_name()),
            format!("of a file of {} bytes", header.file_len),
            format!("one of {}", header.fraction.count),
        ]
    };
    let mut pairs = traits(&part.header).into_iter().zip(traits(&first.header));
    match pairs.find(|(this, other)| this != other) {
        Some((this, other)) => {
            part.refuse(format!("the part is {this}, but {} is {other}", Quoted(&first.path)))
        }
        None => Ok(()),
    }
}

fn check_complete(parts: &[Part]) -> Result<(), Failure> {
    let index = |part: &Part| part.header.fraction.index;
    if let Some([first, second]) = parts.windows(2).find(|pair| index(&pair[0]) == index(&pair[1]))
    {
        let (fraction, other) = (second.header.fraction, Quoted(&first.path));
        return second.refuse(format!("part {fraction} is repeated: {other} is that part too"));
    }
    let count = parts[0].header.fraction.count;
    let missing = (1..=count).filter(|wanted| parts.binary_search_by_key(wanted, index).is_err());
    let named: Vec<_> = missing.take(MAX_NAMED).map(|index| format!("{index}/{count}")).collect();
    let (list, unnamed) = (named.join(", "), count - (parts.len() + named.len()) as u64);
    Err(Failure::Other(match (named.len(), unnamed) {
        (0, _) => return Ok(()),
        (1, _) => format!("part {list} is missing"),
        (_, 0) => format!("parts {list} are missing"),
        _ => format!("parts {list} and {unnamed} more are missing"),
    }))
}

/// No part sees the bytes of another, so only the time can show that all are of one version of the file.
fn check_same_time(part: &Part, first: &Part) -> Result<(), Failure> {
    let (this, other, first) = (part.header.origin, first.header.origin, Quoted(&first.path));
    // If both numbers are unknown, nothing tells this copy from others.
    let copy = |origin: Origin| Some((origin.inode, origin.created)).filter(|&ids| ids != (0, 0));
    if this.modified == other.modified {
        Ok(())
    } else if copy(this).is_some() && copy(this) == copy(other) {
        part.refuse(format!("the file changed between this part and {first}"))
    } else {
        part.refuse(format!(
            "this part and {first} are of files with different modification times, so the digest \
             might be of neither. If those are true copies, give them one time with touch -r or \
             touch -d, and make their parts again. cp -p and rsync -t keep the time"
        ))
    }
}

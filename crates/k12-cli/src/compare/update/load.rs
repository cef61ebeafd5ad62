//! Reads the list that is to be updated, and refuses it if a rewrite would lose any of its digests.

use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use k12_list::{Checksum, Ending};

use super::{Table, path_of};
use crate::compare::{Agreement, Checker, Listed, Sample, list_file};
use crate::files::{Accept, Input, ListFiles, directory, error_in, name, spelling};
use crate::hashing::Function;
use crate::report::{Failure, Flaw, Quoted, refuse};

/// A line that `--update` writes may hold two digests, and must stay short enough to be read again.
pub(crate) const MAX_DIGEST_LEN: u64 = 1 << 16;

const HAS_NO_LINES: &str = "not a checksum list: it has no checksum lines. If they were lost, restore \
    the list, or remove it to start a new one";
const MEND_THE_LINE: &str = "Mend the line or restore the list. If you remove the line, its file will \
    be listed as it is now";
const START_ANEW: &str = "If it is the list of another tool, such as sha256sum, check it with that \
    tool, and then start a new list under another name";

pub(crate) struct Loaded {
    pub(crate) table: Table,
    /// There is no list yet.
    pub(crate) is_new: bool,
    /// The list has another form, so it is to be kept as `LIST.old`.
    pub(crate) is_taken_over: bool,
    pub(crate) lengths: Lengths,
}

/// Of the list's digests. A shorter digest is a prefix of a longer one, so files are hashed to the
/// longest, and looked up by the shortest.
#[derive(Clone, Copy)]
pub(crate) struct Lengths {
    pub(super) shortest: usize,
    pub(super) longest: usize,
}

/// Also tells `listed` of the list's names, and of its own files.
pub(crate) fn load(
    list: &Path,
    files: &ListFiles,
    checker: Checker,
    listed: &mut Listed,
) -> Result<Loaded, Failure> {
    let Checker { rules, scheduler } = checker;
    let options = scheduler.parameters.fingerprint(rules.function);
    let length = rules.length.unwrap_or(rules.function.default_length()) as usize;
    let mut loaded = Loaded {
        table: Table::new(rules.function.tag(), options),
        is_new: files.metadata().map_err(error_in(list))?.is_none(),
        is_taken_over: false,
        lengths: Lengths { shortest: length, longest: length },
    };
    listed.leave_out(&files.all());
    if !loaded.is_new {
        read(list, checker, listed, &mut loaded)?;
    }
    listed.end_list();
    if loaded.is_taken_over {
        confirm_options(list, &loaded, checker, listed)?;
        files.confirm_room_for_old()?;
    }
    loaded.table.has_found_file = loaded.table.len() == 0;
    Ok(loaded)
}

fn read(
    list: &Path,
    Checker { rules, scheduler }: Checker,
    listed: &mut Listed,
    Loaded { table, is_taken_over, lengths, .. }: &mut Loaded,
) -> Result<(), Failure> {
    let ending = ending(list, rules.ending).map_err(error_in(list))?;
    let (reading, input, _) = list_file::open(list, ending).map_err(error_in(list))?;
    let (mut has_entry, mut has_own_line, mut has_dropped_line) = (false, false, false);
    // A malformed line is damage if the file has a checksum too. Until one comes, the verdict waits.
    let (mut has_checksum, mut first_malformed) = (false, None);
    'reading: for block in reading.blocks(&input) {
        for (number, entry) in block.map_err(error_in(list))? {
            let refusal = |cause| Failure::Other(format!("{}:{number}: {cause}", Quoted(list)));
            has_entry = true;
            let line = reading.checksum(entry);
            has_checksum |= line.is_ok();
            let line = match line {
                Err(Flaw::Malformed(cause)) => {
                    first_malformed.get_or_insert((number, cause));
                    continue;
                }
                _ if first_malformed.is_some() => break 'reading,
                Ok(line) => line,
                Err(Flaw::RecordedError(name, _)) if name.as_os_str().is_empty() => {
                    return Err(refusal("not a checksum list: the line names no file".into()));
                }
                // It has no digest to keep. If the file can now be read, it is new.
                Err(Flaw::RecordedError(..)) => continue,
                Err(Flaw::UncheckedSignature) => {
                    return refuse(list, "the list is signed, and would lose its signature");
                }
                Err(Flaw::Refused(cause) | Flaw::Unusable(cause)) => return Err(refusal(cause)),
            };
            if let Some(tag) = line.tag.as_ref().filter(|tag| Function::from_tag(tag).is_none()) {
                let way_on = if table.len() == 0 { START_ANEW } else { MEND_THE_LINE };
                return Err(refusal(format!("k12sum does not compute {tag}. {way_on}")));
            }
            let function = rules.function_for(&line, &scheduler.parameters).map_err(refusal)?;
            if function != rules.function {
                let (tag, ours) = (function.tag(), rules.function.tag());
                return Err(refusal(format!(
                    "the line is {tag}, and new ones would be {ours}: give the -a that wrote it"
                )));
            }
            if line.digest.len() as u64 > MAX_DIGEST_LEN {
                return Err(refusal(format!(
                    "--update takes digests of up to {MAX_DIGEST_LEN} bytes"
                )));
            }
            has_own_line |= line.details.is_from_update();
            if line.details.is_from_update() && line.details.options != table.options {
                return refuse(
                    list,
                    "it was written with another key, customization string, --domain or --seek: \
                     give the options that wrote it",
                );
            }

            let path = name::from_bytes(line.name.clone());
            if path.as_ref().is_some_and(|path| listed.is_left_out(path)) {
                has_dropped_line = true;
                continue;
            }
            path.iter().for_each(|path| listed.insert(path, true));
            let len = line.digest.len();
            *lengths = match table.len() {
                0 => Lengths { shortest: len, longest: len },
                _ => Lengths {
                    shortest: lengths.shortest.min(len),
                    longest: lengths.longest.max(len),
                },
            };
            table.push(&line);
        }
    }
    if let Some((number, cause)) = first_malformed {
        let cause = if has_checksum {
            format!("the line is damaged: {cause}. {MEND_THE_LINE}")
        } else {
            format!("not a checksum list: malformed line: {cause}. If it was one, restore it")
        };
        return Err(Failure::Other(format!("{}:{number}: {cause}", Quoted(list))));
    }
    if !has_entry {
        return refuse(list, HAS_NO_LINES);
    }
    *is_taken_over = !has_own_line;
    // A list is taken over only once some line gets a time. Until then its JSON lines would look like
    // another list to take over, with LIST.old in the way.
    table.is_changed = (table.tidy() || has_dropped_line) && has_own_line;
    Ok(())
}

/// `-z` is for a list that is taken over. The same command must go on to read the JSON lines.
fn ending(list: &Path, wanted: Ending) -> io::Result<Ending> {
    let input = Input::open(&directory::from_start(list), Accept::Stored)?;
    let (mut file, mut last) = (input.file(), [0]);
    if input.stated_len().is_some() {
        file.seek(SeekFrom::End(-1)).and_then(|_| file.read_exact(&mut last))?;
    }
    Ok(if last == [b'\n'] { Ending::Newline } else { wanted })
}

/// Only `--update`'s lines show the options. For others, some of the files must.
fn confirm_options(
    list: &Path,
    Loaded { table, lengths, .. }: &Loaded,
    Checker { rules, scheduler }: Checker,
    listed: &Listed,
) -> Result<(), Failure> {
    let mut sample = Sample::new(rules.function, lengths.longest as u64);
    // A sample of all the lines could miss the few files that are here.
    let is_here = |line: &Checksum| {
        let name = path_of(line);
        spelling::respell(&name).unwrap_or(name).is_file()
    };
    (0..table.len()).map(|id| table.get(id)).filter(is_here).for_each(|line| sample.add(&line));
    match sample.agreement(listed, scheduler) {
        Agreement::Disagrees(cause) => refuse(list, format!("{cause}. {START_ANEW}")),
        // If no file is in its place, the run is refused unless one has moved, which shows as much.
        Agreement::Agrees | Agreement::Unconfirmed | Agreement::Warning(_) => Ok(()),
    }
}

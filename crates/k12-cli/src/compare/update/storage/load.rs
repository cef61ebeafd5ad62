//! Reads the list that is to be updated, and refuses it if a rewrite would lose any of its digests.

use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use k12_list::{Ending, Place};

use super::list::Form;
use super::locate::{LikeACopy, locate};
use super::{Line, List, Table};
use crate::compare::start::Start;
use crate::compare::{Agreement, Checker, Listed, Sample, list_file};
use crate::files::{Accept, Input, ListFiles, directory, error_in, name, spelling, streams};
use crate::hashing::Function;
use crate::report::{Failure, Flaw, Quoted, refuse, shell_word};

/// A line that `--update` writes may hold two digests, and must stay short enough to be read again.
pub(crate) const MAX_DIGEST_LEN: u64 = 1 << 16;

const HAS_NO_LINES: &str = "not a checksum list: it has no checksum lines. If they were lost, restore \
    the list, or remove it to start a new one";
const MEND_THE_LINE: &str = "Mend the line or restore the list. If you remove the line, its file will \
    be listed as it is now";
const START_ANEW: &str = "If it is the list of another tool, such as sha256sum, check it with that \
    tool, and then start a new list under another name";

/// Also tells `listed` of the list's names, and of its own files.
pub(crate) fn load(
    path: &Path,
    files: &ListFiles,
    folders: &[PathBuf],
    checker: Checker,
    listed: &mut Listed,
) -> Result<List, Failure> {
    let Checker { rules, scheduler } = checker;
    let options = scheduler.parameters.fingerprint(rules.function);
    let length = rules.length.unwrap_or(rules.function.default_length()) as usize;
    let mut list = List {
        lines: Table::default(),
        form: Form { function: rules.function, options, shortest: length, longest: length },
        start: Start::default(),
        folder: files.folder(),
        spellings: Vec::new(),
        kept_place: None,
        is_new: files.metadata().map_err(error_in(path))?.is_none(),
        is_taken_over: false,
        is_stale: false,
    };
    listed.leave_out(&files.all());
    let place = if list.is_new { None } else { read(path, checker, &mut list)? };
    if let Err(LikeACopy(start)) = locate(&mut list, path, place.clone(), folders, listed) {
        return refuse(&folders[0], like_a_copy(&start));
    }
    if !list.is_new {
        let has_changed =
            arrange(&mut list, listed) || place != Some(list.place(list.lines.lines()));
        // A list in another form records no place, so `has_changed` is always true for it. That
        // alone does not convert it: it is rewritten only when the plan changes a line.
        list.is_stale = has_changed && !list.is_taken_over;
    }
    listed.end_list();
    if list.is_taken_over {
        confirm_options(path, &list, checker, listed)?;
        files.confirm_room_for_old()?;
    }
    Ok(list)
}

fn like_a_copy(start: &Path) -> String {
    format!(
        "it is not in the list, but has the listed names, as a copy would. To check it as a copy, add \
         `-C {}`, and name it from there. To add its files to the list, name a listed folder too",
        shell_word(start)
    )
}

/// Gives the lines the names that they have now, and their order. Says whether that has changed any.
fn arrange(List { lines, start, .. }: &mut List, listed: &mut Listed) -> bool {
    if start.renamed.is_some() {
        let mut renamed = Table::default();
        for line in lines.lines() {
            let name = name::from_bytes(line.name()).map(|name| start.rename(name));
            renamed
                .push(line.named(&name.map_or(line.name(), |name| name::to_bytes(&name).into())));
        }
        *lines = renamed;
    }
    let (was_untidy, count) = (lines.tidy(), lines.len());
    listed.reserve(count as usize);
    lines.retain(|line| {
        let Some(name) = name::from_bytes(line.name()).filter(|name| !streams::is_dash(name))
        else {
            return true;
        };
        let path = start.path(name);
        let is_kept = !listed.is_left_out(&path);
        if is_kept {
            listed.insert(&path, true);
        }
        is_kept
    });
    was_untidy || lines.len() < count
}

/// Gives the place that the lines record.
fn read(
    list: &Path,
    Checker { rules, scheduler }: Checker,
    List { lines, form, is_taken_over, .. }: &mut List,
) -> Result<Option<Place>, Failure> {
    let ending = ending(list, rules.ending).map_err(error_in(list))?;
    let (reading, input, _) = list_file::open(list, ending).map_err(error_in(list))?;
    let (mut has_entry, mut has_own_line, mut place) = (false, false, None);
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
                let way_on = if lines.len() == 0 { START_ANEW } else { MEND_THE_LINE };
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
            if line.details.is_from_update() && line.details.options != form.options {
                return refuse(
                    list,
                    "it was written with another key, customization string, --domain or --seek: \
                     give the options that wrote it",
                );
            }

            let len = line.digest.len();
            if lines.len() == 0 {
                (form.shortest, form.longest) = (len, len);
            }
            (form.shortest, form.longest) = (form.shortest.min(len), form.longest.max(len));
            lines.push(Line::of(&line));
            place = place.or(line.details.place);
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
    Ok(place)
}

/// Chooses the line end to read the list with. A list that ends with a newline is read as such even
/// under `-z`. The first `--update -z` rewrites a NUL-ended list as JSON lines, and the same
/// command must work again after that.
fn ending(list: &Path, wanted: Ending) -> io::Result<Ending> {
    let input = Input::open(&directory::from_start(list), Accept::Stored)?;
    let (mut file, mut last) = (input.file(), [0]);
    if input.stated_len().is_some() {
        file.seek(SeekFrom::End(-1)).and_then(|_| file.read_exact(&mut last))?;
    }
    Ok(Ending::shown_by_end(&last).filter(|&shown| shown == Ending::Newline).unwrap_or(wanted))
}

/// Only `--update`'s lines show the options. For others, some of the files must.
fn confirm_options(
    list: &Path,
    List { lines, form, start, .. }: &List,
    Checker { rules, scheduler }: Checker,
    listed: &Listed,
) -> Result<(), Failure> {
    let mut sample = Sample::new(rules.function, form.longest as u64);
    for line in lines.lines() {
        // A sample of all the lines could miss the few files that are here.
        let path = start.path(line.path());
        if spelling::respell(&path).as_ref().unwrap_or(&path).is_file() {
            sample.add(&line.named(&name::to_bytes(&path)).to_checksum());
        }
    }
    match sample.agreement(listed, scheduler) {
        Agreement::Disagrees(cause) => refuse(list, format!("{cause}. {START_ANEW}")),
        // It is safe to go on unconfirmed. If no listed file is in its place, the run is refused
        // later unless one is found under another name, and that match confirms the options.
        Agreement::Agrees | Agreement::Unconfirmed | Agreement::Warning(_) => Ok(()),
    }
}

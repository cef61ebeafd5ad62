//! `--skip-listed`: learns what earlier runs have listed, and makes their list fit to be added to.
//!
//! Nothing is ever removed from a list. A full disk or a killed run may leave a last line with no
//! line end, which is called a stump here. If standard output goes to that list, the run finds the
//! file whose line starts with the stump, and appends the rest of that line. If it cannot tell what
//! the rest is, or the list seems to have been written with other options, it adds no checksum and
//! ends with an error.

use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::{iter, mem};

use k12_list::{Checksum, Entry, Format, List, MAX_LINE_LEN, Malformed};

use super::{Sum, is_folder};
use crate::compare::{Agreement, Listed, Reading, Sample};
use crate::files::{
    Accept, Identity, Input, ListFiles, Lock, append, directory, error_in, name, stdin, streams,
};
use crate::hashing::{Scheduler, Step};
use crate::report::{Failure, Flaw, Output, Quoted, refuse};

const NEEDS_Z: &str = "it holds zero bytes: a list written with -z needs -z, and those that a crash \
    left must be removed";
const HAS_NEWLINES: &str = "its lines do not end with NUL: leave out -z";
const IS_SIGNED: &str = "the list is signed, so added lines would not be checked";
const NO_CHECKSUMS: &str = "no checksum lines found";
const IS_REPLACED: &str = "it was replaced after the output was opened, as by --update, so the new \
    lines do not reach it: run the command again";

pub(super) struct Resumed {
    pub(super) listed: Listed,
    /// The list that standard output goes to.
    own_list: Option<PathBuf>,
    _lock: Option<Lock>,
}

impl Resumed {
    /// An editor takes no lock, and may have put another file in the list's place.
    pub(super) fn finish(self) -> Result<(), Failure> {
        self.own_list.as_deref().map_or(Ok(()), confirm_is_output)
    }
}

/// Gives `None` if there is no earlier list.
pub(super) fn prepare(
    sum: &mut Sum,
    scheduler: &Scheduler,
    output: &Output,
) -> Result<Option<Resumed>, Failure> {
    let mut names = mem::take(&mut sum.earlier_lists);
    let Some(format) = sum.format.filter(|_| !names.is_empty()) else { return Ok(None) };

    if append::output_has_lost_its_name() {
        return refuse(Path::new("standard output"), IS_REPLACED);
    }
    let folders = sum.inputs.named.iter().filter(|path| sum.recursion.is_some() && is_folder(path));
    let mut listed = Listed::new(&folders.cloned().collect::<Vec<_>>(), false);

    // The list that takes our lines comes last, so that it is touched only if all the others are sound.
    let own_list = names.extract_if(.., |name| is_output(name)).last();
    let mut lock = None;
    if let Some(name) = &own_list {
        // The link `/dev/stdin` leads to the list's real name.
        let path = if streams::is_dash(name) { Path::new("/dev/stdin") } else { name };
        let files = ListFiles::of(&directory::from_start(path));
        match Lock::take(&files, || output.say_waiting_for(name)) {
            Ok(taken) => lock = Some(taken),
            Err(error) => output.say_not_locked(files.lock(), &error)?,
        }
        // The run that we waited for may have been an update.
        confirm_is_output(name)?;
        listed.leave_out(&files.transient());
    }

    let mut resume = Resume { sum, format, listed, scheduler, output };
    let mut has_stump = false;
    for name in &names {
        has_stump |= resume.take_other_list(name)?;
    }
    match &own_list {
        Some(name) => resume.take_own_list(name)?,
        // The output may yet be appended to that list, as by `tee -a`, and must not extend its stump.
        None if has_stump => output.line(&[&[format.ending.byte()]])?,
        None => {}
    }
    Ok(Some(Resumed { listed: resume.listed, own_list, _lock: lock }))
}

fn is_output(list: &Path) -> bool {
    Identity::of_argument(&directory::from_start(list)).is_some_and(|file| file.is_stdout())
}

fn confirm_is_output(list: &Path) -> Result<(), Failure> {
    if is_output(list) && !append::output_has_lost_its_name() {
        Ok(())
    } else {
        refuse(list, IS_REPLACED)
    }
}

struct Resume<'a> {
    sum: &'a mut Sum,
    format: Format,
    listed: Listed,
    scheduler: &'a Scheduler<'a>,
    output: &'a Output,
}

/// A last line that has no line end, and what it says if it is taken to be whole.
struct Stump(Vec<u8>, Option<Checksum>);

impl Resume<'_> {
    /// Takes a list that is only read, and says whether its last line has no end.
    fn take_other_list(&mut self, list: &Path) -> Result<bool, Failure> {
        let (sample, stump) = self.read(list, false)?;
        if let Some(Stump(bytes, checksum)) = &stump {
            self.confirm_line_ends(list, bytes)?;
            if !k12_list::is_blank_or_comment(bytes) {
                if sample.count == 0 && checksum.is_none() {
                    return refuse(list, NO_CHECKSUMS);
                }
                let warning =
                    "the last line is cut short, so it does not count, and should be removed";
                self.output.say_of(list, format_args!("{warning}: {}", excerpt(bytes)))?;
            }
        }
        // Some people use another tool's list only for its names, so this is no error here.
        if let Agreement::Warning(cause) | Agreement::Disagrees(cause) =
            sample.agreement(&self.listed, self.scheduler)
        {
            self.output.say_of(list, cause)?;
        }
        Ok(stump.is_some())
    }

    /// Takes the list that standard output goes to, and sees that it ends with a whole line.
    fn take_own_list(&mut self, list: &Path) -> Result<(), Failure> {
        let (mut sample, stump) = self.read(list, true)?;
        self.confirm_agreement(list, &sample)?;
        let rest = stump.map(|stump| self.end_stump(list, stump, &mut sample)).transpose()?;
        // Only `>>` on Unix makes each write go to the end, and the list may have grown while we waited.
        let stdout = streams::duplicate(io::stdout());
        stdout.and_then(|mut file| file.seek(SeekFrom::End(0))).map_err(Failure::Output)?;
        self.output.line(&[&rest.unwrap_or_default()]).and_then(|()| self.output.flush())
    }

    /// The bytes that make a whole line of the stump.
    fn end_stump(
        &mut self,
        list: &Path,
        Stump(bytes, checksum): Stump,
        sample: &mut Sample,
    ) -> Result<Vec<u8>, Failure> {
        let line_end = vec![self.format.ending.byte()];
        if k12_list::is_blank_or_comment(&bytes) {
            return self.confirm_line_ends(list, &bytes).map(|()| line_end);
        }
        let (completed, shown) = (self.complete(&bytes)?, excerpt(&bytes));
        let whole = checksum.filter(|checksum| self.is_whole(checksum));
        // Under `-z`, a newline that is in a file's name is no sign of the wrong line end.
        let ends_with_a_file = whole.as_ref().is_some_and(|checksum| checksum.tag.is_none());
        if completed.is_none() && !ends_with_a_file {
            self.confirm_line_ends(list, &bytes)?;
        }
        match (completed, whole) {
            // The stump names `x.tar`, but also starts the line for `x.tar.gz`. Either that line
            // was cut short, or the line is whole and `x.tar.gz` has the content that `x.tar` was
            // listed with. Only the user can tell which.
            (Some((path, rest)), Some(_)) if rest != line_end => refuse(
                list,
                format!(
                    "the last line has no end, and may be whole or the start of the line for {}. \
                     End it if it is whole, or else remove it: {shown}",
                    Quoted(&path)
                ),
            ),
            (_, Some(checksum)) => {
                self.insert(checksum, sample);
                // What the other lines could not show, this one may.
                self.confirm_agreement(list, sample).map(|()| line_end)
            }
            (Some((path, rest)), None) => {
                self.listed.insert(&path, true);
                let notice = "the last line is cut short, so it is completed";
                self.output.say_of(list, format_args!("{notice}: {shown}")).map(|()| rest)
            }
            (None, None) if sample.count == 0 => refuse(list, NO_CHECKSUMS),
            (None, None) => refuse(
                list,
                format!(
                    "the last line has no end, and is not the start of a line that this command \
                     would write. End it if it is whole, or else remove it: {shown}"
                ),
            ),
        }
    }

    /// Takes the names of the whole lines.
    fn read(&mut self, name: &Path, is_own: bool) -> Result<(Sample, Option<Stump>), Failure> {
        let input = Input::open_even_if_output(&directory::from_start(name), Accept::Anything);
        let input = input.map_err(error_in(name))?;
        let mut list = List::new(input.without_additions(), self.format.ending);
        let reading = Reading::new(name, self.format.ending);
        let mut sample = Sample::new(self.sum.function, self.sum.length);
        let (mut has_malformed, mut last_checksum, mut is_last_an_error) = (false, None, false);
        while let Some(entries) = list.next_entries().map_err(error_in(name))? {
            if list.ending() != self.format.ending {
                return refuse(name, HAS_NEWLINES);
            }
            for (number, entry) in entries {
                let is_stump = list.unended_line().is_some_and(|(last, _)| last == number);
                let is_well_formed = matches!(entry, Entry::Checksum(_));
                let line = match entry {
                    // A digest with no name stands for a file only while it is the whole list.
                    Entry::Lone(_) => Err(Flaw::Malformed(Malformed::NoName)),
                    entry => reading.checksum(entry),
                };
                match line {
                    Ok(checksum) if is_stump => last_checksum = Some(checksum),
                    Ok(checksum) => self.insert(checksum, &mut sample),
                    Err(Flaw::Refused(cause) | Flaw::Unusable(cause)) => {
                        return refuse(name, cause);
                    }
                    Err(Flaw::UncheckedSignature) if is_own => return refuse(name, IS_SIGNED),
                    Err(Flaw::UncheckedSignature) => {}
                    Err(Flaw::RecordedError(..)) => is_last_an_error |= is_stump,
                    // Its name has swallowed the lines after it.
                    Err(Flaw::Malformed(_)) if is_well_formed => return refuse(name, HAS_NEWLINES),
                    Err(Flaw::Malformed(_)) if is_stump => {}
                    Err(Flaw::Malformed(Malformed::Nul)) if is_own => return refuse(name, NEEDS_Z),
                    Err(Flaw::Malformed(cause)) => {
                        has_malformed = true;
                        let name = Quoted(name);
                        self.output
                            .say(format_args!("{name}:{number}: malformed line: {cause}"))?;
                    }
                }
            }
        }
        if has_malformed && sample.count == 0 {
            return refuse(name, NO_CHECKSUMS);
        }
        if list.is_utf16() && is_own {
            return refuse(
                name,
                "the list is UTF-16, and lines cannot be added to it: save it as UTF-8",
            );
        }
        // A record of an error is whole if it can be read. Like a blank line, it lacks only its end.
        let lacks_only_end = is_last_an_error && sample.count > 0;
        let stump = list.unended_line().map(|(_, bytes)| if lacks_only_end { &[] } else { bytes });
        Ok((sample, stump.map(|bytes| Stump(bytes.into(), last_checksum))))
    }

    fn insert(&mut self, checksum: Checksum, sample: &mut Sample) {
        sample.add(&checksum);
        if let Some(name) = name::from_bytes(checksum.name) {
            self.listed.insert(&name, true);
        }
    }

    fn confirm_agreement(&self, list: &Path, sample: &Sample) -> Result<(), Failure> {
        match sample.agreement(&self.listed, self.scheduler) {
            Agreement::Agrees => Ok(()),
            Agreement::Unconfirmed => self
                .output
                .say_of(list, "none of its files is here, so the options cannot be confirmed"),
            Agreement::Warning(warning) => self.output.say_of(list, warning),
            Agreement::Disagrees(cause) => refuse(list, cause),
        }
    }

    /// Whether a stump lacks only its line end. A tagged line ends with its digest, so it is whole
    /// if that has at least the length that this run writes. An untagged line ends with its name,
    /// and is taken as whole if that names a file that no other line lists. The digest need not
    /// match: if the file has been damaged since, this line has the only good digest.
    fn is_whole(&self, Checksum { tag, digest, name, .. }: &Checksum) -> bool {
        match tag {
            Some(_) => digest.len() as u64 >= self.sum.length,
            None => {
                name::from_bytes(name.clone()).is_some_and(|name| self.listed.would_add_file(&name))
            }
        }
    }

    /// Looks among the lines that this run would write for one that starts with the stump. Gives its
    /// file, and the rest of the line.
    fn complete(&mut self, stump: &[u8]) -> Result<Option<(PathBuf, Vec<u8>)>, Failure> {
        if self.sum.length > MAX_LINE_LEN as u64 {
            return Ok(None);
        }
        // The names are needed a second time, and `--files-from` may be a pipe.
        self.sum.inputs.named = mem::take(&mut self.sum.inputs).read_all()?;
        let line = |path: &Path, digest: &mut dyn Read| {
            let (mut line, name) = (Vec::new(), name::to_bytes(path));
            let (tag, digest) = (self.sum.function.tag(), digest.take(self.sum.length));
            self.format.write_line(&mut line, tag, &name, digest).expect("memory takes any line");
            line
        };
        let mut steps = self.sum.steps(self.sum.inputs.named.clone(), Some(&self.listed));
        Ok(steps.find_map(|step| {
            let Step::Hash(request, ()) = step else { return None };
            // To avoid hashing every file, its line is first built with two dummy digests. Where
            // the two lines agree, the stump must have the same byte. Elsewhere it must have a hex
            // digit. A stump that holds only digits fits every file, so each is hashed until one
            // matches.
            let [low, high] = [0x00, 0xFF].map(|byte| line(&request.path, &mut io::repeat(byte)));
            let fits = iter::zip(stump, iter::zip(low, high)).all(|(&byte, (low, high))| {
                if low == high { byte == low } else { byte.is_ascii_hexdigit() }
            });
            // A pipe could not be read again, if its line proves to be another.
            let mut digest = (fits && stdin::can_be_reopened(&request.path))
                .then(|| self.scheduler.hash(&request).ok())??;
            let rest = line(&request.path, &mut digest).strip_prefix(stump)?.to_vec();
            Some((request.path, rest))
        }))
    }

    /// Read with the wrong line end, many lines look like one that is cut short.
    fn confirm_line_ends(&self, list: &Path, stump: &[u8]) -> Result<(), Failure> {
        match self.format.ending.misfit(stump) {
            Some(Malformed::Nul) => refuse(list, NEEDS_Z),
            Some(_) => refuse(list, HAS_NEWLINES),
            None => Ok(()),
        }
    }
}

fn excerpt(line: &[u8]) -> String {
    let text: String = String::from_utf8_lossy(line).chars().take(500).collect();
    Quoted(Path::new(&text)).to_string()
}

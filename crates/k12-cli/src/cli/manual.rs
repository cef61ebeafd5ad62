//! The shell completions and the man page, made from the options.

use std::io;

use clap::CommandFactory;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::Options;

const EXAMPLES: &str = "\
k12sum disk.img                                  Print a file's KT128 checksum
k12sum --expect HEX disk.img                     Check a file against a digest
tar c src | k12sum -a kt256                      Hash a pipe with KT256
k12sum -r data > sums                            List a folder
k12sum -r data --skip-listed sums >> sums        Resume that, or add new files
k12sum -r src --exclude '*.tmp'                  Leave some files out
k12sum --update list data                        Keep a list, and find rot
k12sum --update list data --accept edited        Take in the edits, but no rot
k12sum -c sums --audit data --quiet              Name changed, missing, new, moved
k12sum -c sums -C /mnt/backup --audit data       Check a copy
k12sum --index big > big.idx                     Write an index
k12sum --verify big.idx --expect HEX big         Name the damaged bytes
git ls-files -z | k12sum -z --files-from -       Hash what another program names";

const EXIT_STATUS: &str = "0 if all was read, written and matched; 1 if not; 2 for a usage error.";

const LISTS: &str = "\
Each line is 'HEX  NAME', or with --tag 'KT128 (NAME) = HEX'. If a name holds a backslash, LF or CR, \
they are written as \\\\, \\n and \\r, and the line starts with a backslash. \
Its names start from the current folder, or from that of -C, wherever the list lies. \
Check a list with the options that wrote it; a tagged line names its own algorithm. \
Blank lines, # and ; comments, CRLF, upper-case hex, UTF-16 with a byte-order mark and PGP clear-signing \
are accepted, but the signature is not verified. \
A malformed line, a line over 1 MiB or an empty list fails the check. \
So does a digest under 16 bytes, unless -l names that length.";

const UPDATING: &str = "\
--update LIST DIR... prints a verdict for each difference. \
The list gains a NEW file, and follows one that has MOVED. \
It keeps the line of a file that is MISSING, or EDITED (other content and another time), \
and the status is 1, unless --accept names that kind. \
A file with other content under the same time is CORRUPT, on every run until it is repaired \
or --accept-file names it. \
So is one with a content that is known as damage, or with the time, size and base name of another content. \
Where most files have new times, as after cp -r, a new time is no sign of an edit. \
LIST.k12sum-history keeps each line that leaves the list, and each damaged content. \
The list records where it stands, so the update may run from any folder. \
The list is JSON lines with each file's size and time, and each symbolic link's target. \
A list of another form is taken over, and kept as LIST.old. \
Nothing is written if LIST is empty, is not a list, is signed, or was written with another key, algorithm \
or customization, or if every listed file is gone, or there is no file to list.";

const RANGES: &str = "\
--verify first checks INDEX against the digest of --expect, so the index may come from anyone. \
Name the digest's algorithm with -a, and its customization string with --custom. \
It then prints OK, or DAMAGED A-B and MISSING A-B for each run of bad chunks, \
and EXTRA A- if the input goes on too long. Both ends count, as in curl -r. \
With --pass the verdict goes to standard error, and only the exit status shows that the output is whole.";

/// The document that the options ask for, if any.
pub(super) fn requested(options: &Options) -> Option<Vec<u8>> {
    let mut text = Vec::new();
    if let Some(shell) = options.completions {
        // The man page lists the values in its own words, but the shell needs them too.
        let mut command = Options::command().mut_args(|arg| arg.hide_possible_values(false));
        clap_complete::generate(shell, &mut command, "k12sum", &mut text);
    } else if options.man {
        write_man_page(&mut text).expect("memory takes any page");
    } else {
        return None;
    }
    Some(text)
}

fn write_man_page(page: &mut Vec<u8>) -> io::Result<()> {
    // The page may be installed on another CPU, so it names no back end.
    let command = Options::command().version(env!("CARGO_PKG_VERSION"));
    Man::new(command).render(page)?;

    let mut roff = Roff::new();
    roff.control("SH", ["LISTS"]).text([roman(LISTS)]);
    roff.control("SH", ["UPDATING"]).text([roman(UPDATING)]);
    roff.control("SH", ["RANGES"]).text([roman(RANGES)]);
    roff.control("SH", ["EXIT STATUS"]).text([roman(EXIT_STATUS)]);
    roff.control("SH", ["EXAMPLES"]).control("nf", []);
    for example in EXAMPLES.lines() {
        roff.text([roman(example)]);
    }
    roff.control("fi", []).to_writer(page)
}

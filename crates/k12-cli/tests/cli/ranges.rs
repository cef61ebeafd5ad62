//! `--index` and `--verify`.

#[cfg(target_os = "linux")]
mod running;

use std::io::Write;

use kangarootwelve::index::IndexBuilder;
use kangarootwelve::{Algorithm, Kt128, kt128};

use crate::support::{Ran, Scratch, line, thinned};

pub(crate) const CHUNK: usize = 8192;

/// Bytes in which no two chunks are alike.
pub(crate) fn noise(len: usize) -> Vec<u8> {
    let mut bytes = vec![0; len];
    Kt128::hash(b"noise", b"").squeeze(&mut bytes);
    bytes
}

pub(crate) fn index_of(file: &[u8]) -> Vec<u8> {
    IndexBuilder::new(Algorithm::Kt128).unwrap().update(file).finish()
}

/// A folder with a file `f` and its index `i`.
pub(crate) struct Published {
    pub(crate) scratch: Scratch,
    pub(crate) file: Vec<u8>,
    /// The options that check against them.
    pub(crate) options: String,
}

impl Published {
    pub(crate) fn new(len: usize) -> Self {
        let (scratch, file) = (Scratch::new(), noise(len));
        scratch.write("f", &file).write("i", index_of(&file));
        Self { options: format!("--verify i --expect {}", kt128(&file)), scratch, file }
    }

    fn run(&self, more: &str) -> Ran {
        self.scratch.run(&format!("{} {more}", self.options))
    }

    /// Verifies `input` as a file and through a pipe, which must agree but for the name.
    fn verify(&self, more: &str, input: &[u8]) -> Ran {
        let piped = self.scratch.pipe(&format!("{} {more} -", self.options), input);
        self.scratch.write("in", input);
        let named = self.run(&format!("{more} in"));
        assert_eq!(
            (piped.status, piped.stderr.replace("-: ", "in: ")),
            (named.status, named.stderr.clone())
        );
        if more.contains("--pass") {
            assert!(piped.stdout == named.stdout);
        } else {
            assert_eq!(piped.text().replace("-: ", "in: "), named.text());
        }
        named
    }

    fn with_damage_in(&self, chunks: impl IntoIterator<Item = usize>) -> Vec<u8> {
        let mut copy = self.file.clone();
        chunks.into_iter().for_each(|chunk| copy[chunk * CHUNK] ^= 1);
        copy
    }
}

#[test]
fn an_index_is_the_librarys_joins_and_verifies_at_every_boundary() {
    let lengths =
        [0, 1, CHUNK - 1, CHUNK, CHUNK + 1, 2 * CHUNK, (1 << 20) - 1, 1 << 20, 10 << 20 | 7];
    for len in thinned(lengths, 4) {
        let published = Published::new(len);
        let Published { scratch, file, .. } = &published;
        let index = scratch.read("i");
        assert!(scratch.run("--index f").succeeds().stdout == index, "{len}");
        assert!(scratch.pipe("--index", file).succeeds().stdout == index, "{len}");
        scratch.run("--join i").succeeds().prints(line(file, "-"));
        published.verify("", file).succeeds().prints("in: OK\n");
        assert!(published.verify("--pass", file).succeeds().stdout == *file);
    }
}

#[test]
fn the_digest_may_be_of_any_tree_hash_length_and_customization() {
    let scratch = Scratch::new();
    scratch.write("f", noise(5 * CHUNK + 1));
    for options in ["-a kt256", "-a m14 --custom label", "-l 16", "-l 100 --custom-file a"] {
        let digest = scratch.run(&format!("{options} --no-names f")).succeeds().text();
        for making in ["--index", "--part 1/1"] {
            scratch.write("i", scratch.run(&format!("{options} {making} f")).succeeds().stdout);
            scratch
                .run(&format!("{options} --verify i --expect {digest} f"))
                .succeeds()
                .prints("f: OK\n");
        }
    }
    assert!(scratch.run("--custom label --index f").stdout == scratch.run("--index f").stdout);
}

#[test]
fn each_run_of_bad_chunks_is_named_with_both_ends() {
    // It is long enough for the threads, whose pieces the runs cross.
    let published = Published::new(1300 * CHUNK + 10);
    let copy = published.with_damage_in([0, 1, 3].into_iter().chain(20..1100).chain([1299, 1300]));
    let early = "in: DAMAGED 0-16383\nin: DAMAGED 24576-32767\nin: DAMAGED 163840-9011199\n";
    let verify = |input: &[u8]| published.verify("", input).exits(1).says_only("");
    verify(&copy).prints(format!("{early}in: DAMAGED 10641408-10649609\n"));
    verify(&copy[..1100 * CHUNK + 1]).prints(format!("{early}in: MISSING 9011200-10649609\n"));

    let published = Published::new(2 * CHUNK + 10);
    let (file, verify) = (&published.file, |input: &[u8]| published.verify("", input).exits(1));
    verify(b"").prints("in: MISSING 0-16393\n");
    verify(&file[..CHUNK]).prints("in: MISSING 8192-16393\n");
    verify(&file[..2 * CHUNK + 9]).prints("in: MISSING 16384-16393\n");
    verify(&[file, &b"\n"[..]].concat()).prints("in: EXTRA 16394-\n");
    verify(&published.with_damage_in([2]).repeat(2))
        .prints("in: DAMAGED 16384-16393\nin: EXTRA 16394-\n");
    Published::new(0).verify("", b"x").exits(1).prints("in: EXTRA 0-\n");
}

#[test]
fn results_take_the_forms_of_a_check() {
    let published = Published::new(2 * CHUNK);
    published.scratch.write("d/g", &published.with_damage_in([0])[..CHUNK]);
    published.run("--quiet f").succeeds().prints("");
    published.run("--json f").succeeds().prints("{\"name\":\"f\",\"status\":\"ok\"}\n");
    published.run("--status d/g").exits(1).prints("").says_only("");
    published
        .run("--quiet -z -C d g")
        .exits(1)
        .prints("g: DAMAGED 0-8191\0g: MISSING 8192-16383\0");
    published.run("--json -C d g").exits(1).prints(concat!(
        "{\"name\":\"g\",\"status\":\"damaged\",\"range\":\"0-8191\"}\n",
        "{\"name\":\"g\",\"status\":\"missing\",\"range\":\"8192-16383\"}\n",
    ));
    published.run("gone").exits(1).prints("").says("k12sum: gone: ");
}

#[test]
fn with_a_range_the_input_is_just_those_bytes() {
    let published = Published::new(4 * CHUNK + 10);
    let (file, damaged) = (&published.file, published.with_damage_in([2]));
    let verify = |range: &str, input: &[u8]| published.verify(&format!("--range {range}"), input);
    verify("0-8191", &file[..CHUNK]).succeeds().prints("in: OK\n");
    verify("8192-24575", &file[CHUNK..3 * CHUNK]).succeeds();
    for to_the_end in ["32768-32777", "32768-", "32768-99999", "32768-18446744073709551615"] {
        verify(to_the_end, &file[4 * CHUNK..]).succeeds();
    }
    verify("8192-", &damaged[CHUNK..]).exits(1).prints("in: DAMAGED 16384-24575\n");
    verify("8192-24575", &file[CHUNK..2 * CHUNK]).exits(1).prints("in: MISSING 16384-24575\n");
    let too_much =
        verify("8192-16383", &file[..3 * CHUNK]).exits(1).says("must be just those bytes");
    too_much.prints("in: DAMAGED 8192-16383\nin: EXTRA 16384-\n");

    for (range, cause) in [
        ("1000-20000", "fetch 0-24575\n"),
        ("0-8192", "fetch 0-16383\n"),
        ("32768-32776", "fetch 32768-32777\n"),
        ("32778-", "past the end of the file, whose length is 32778"),
        ("9-8", "ends before it starts"),
        ("-500", "such as 8192-16383"),
        ("0-8191,16384-24575", "such as 8192-16383"),
    ] {
        published.run(&format!("--range {range} f")).exits(2).prints("").says(cause);
    }
}

#[test]
fn a_file_of_the_whole_length_is_read_at_the_range() {
    let published = Published::new(400 * CHUNK + 10);
    published.scratch.write("g", published.with_damage_in([0, 2, 400]));
    for range in ["0-8191", "8192-16383", "8192-", "3276800-"] {
        published.run(&format!("--range {range} f")).succeeds().prints("f: OK\n");
    }
    published.run("--range 24576-3276799 g").succeeds().prints("g: OK\n");
    let ran = published.run("--range 8192- g").exits(1).says_only("");
    ran.prints("g: DAMAGED 16384-24575\ng: DAMAGED 3276800-3276809\n");
    let passed = published.run("--pass --range 8192-16383 g").succeeds();
    assert!(passed.stdout == published.file[CHUNK..2 * CHUNK]);
    let ran = published.run("--pass --range 16384- g").exits(1).prints("");
    ran.says_only("k12sum: g: DAMAGED 16384-24575\n");

    // A pipe is a server's answer, and one that has ignored the range is not what was asked for.
    let piped = format!("{} --range 8192-16383", published.options);
    published.scratch.pipe(&piped, &published.file).exits(1).says("must be just those bytes");
}

#[test]
fn a_piped_index_that_is_too_long_is_refused_from_its_header() {
    let Published { scratch, options, .. } = Published::new(3 * CHUNK);
    let header_for = |file_len: u64| {
        let mut header = scratch.read("i")[..74].to_vec();
        for at in [26, 42] {
            header[at..at + 8].copy_from_slice(&file_len.to_le_bytes());
        }
        [&header[..], kt128(&header).as_bytes()].concat()
    };
    let arguments = options.replace("--verify i", "--verify - f");
    for file_len in [257 << 30, u64::MAX] {
        // The pipe stays open, so a run that waited for more would never end.
        let mut child = scratch.command(&arguments).spawn().unwrap();
        let mut pipe = child.stdin.take().unwrap();
        pipe.write_all(&header_for(file_len)).unwrap();
        let ran = Ran::from(child.wait_with_output().unwrap()).exits(1).prints("");
        ran.says("an index from a pipe may have up to 1 GiB");
    }
    scratch.pipe(&arguments, header_for(255 << 30)).exits(1).says("cut short");
}

#[test]
fn pass_copies_all_before_the_first_bad_chunk_and_nothing_else() {
    let published = Published::new(1300 * CHUNK + 10);
    let file = &published.file;
    let passes = |options: &str, input: &[u8], sound: &[u8], verdict: &str| {
        let ran = published.verify(&format!("--pass {options}"), input).exits(1);
        assert!(ran.says(&format!("k12sum: in: {verdict}\n")).stdout == sound, "{verdict}");
    };
    for chunk in thinned([1200, 0, 1, 40, 1300], 5) {
        let (start, end) = (chunk * CHUNK, file.len().min((chunk + 1) * CHUNK));
        passes(
            "",
            &published.with_damage_in([chunk]),
            &file[..start],
            &format!("DAMAGED {start}-{}", end - 1),
        );
        passes("", &file[..end - 1], &file[..start], &format!("MISSING {start}-10649609"));
    }
    passes("--num-threads 1", &[file, &b"more"[..]].concat(), file, "EXTRA 10649610-");
    let hinted = "DAMAGED 8192-16383 (with --range the input must be just those bytes)";
    passes("--range 8192-", &file[..3 * CHUNK], b"", hinted);
    passes("--range 0-16383", &file[CHUNK..3 * CHUNK], b"", "DAMAGED 0-8191");
    let damaged = published.with_damage_in([3]);
    passes("--range 8192-", &damaged[CHUNK..], &file[CHUNK..3 * CHUNK], "DAMAGED 24576-32767");
}

#[test]
fn nothing_is_verified_against_an_index_that_does_not_lead_to_the_digest() {
    let published = Published::new(3 * CHUNK + 5);
    let (scratch, index) = (&published.scratch, published.scratch.read("i"));
    let forged_file = published.with_damage_in([1]);
    scratch.write("forged", &forged_file);

    // The header claims an exabyte, and its checksum is right.
    let mut boastful = index.clone();
    [26, 42].into_iter().for_each(|at| boastful[at + 7] = 0x10);
    let checksum = kt128(&boastful[..74]);
    boastful[74..106].copy_from_slice(checksum.as_bytes());

    for (stored, cause) in [
        (index_of(&forged_file), "the index does not lead to this digest"),
        (boastful, "the index is cut short"),
        (index[..index.len() - 1].to_vec(), "the index is cut short"),
        (index.repeat(2), "there is more after the index's end"),
        (Vec::new(), "the index is empty"),
        (published.file.clone(), "not an index"),
        (scratch.run("--part 1/2 f").stdout, "this is part 1/2 of a file"),
        (
            scratch.run("--index -a m14 f").stdout,
            "the index is for M14, not KT128: if the digest is too, give -a m14",
        ),
    ] {
        scratch.write("i", stored);
        for arguments in ["forged", "--pass forged"] {
            published.run(arguments).exits(1).prints("").says(&format!("k12sum: i: {cause}"));
        }
    }
}

#[test]
fn the_index_may_be_standard_input_and_the_digest_as_a_file_holds_it() {
    let Published { scratch, file, .. } = Published::new(2 * CHUNK);
    let digest = format!("\u{FEFF}{}\r", kt128(&file).to_string().to_uppercase());
    let mut command = assert_cmd::Command::from_std(scratch.command("--verify - f --expect"));
    let ran: Ran = command.arg(digest).write_stdin(scratch.read("i")).output().unwrap().into();
    ran.succeeds().prints("f: OK\n");

    let whole_line = line(&file, "f");
    crate::support::run(scratch.command("--verify i f --expect").arg(whole_line))
        .exits(2)
        .says("alone");
}

#[test]
fn misuse_is_explained() {
    let Published { scratch, options, .. } = Published::new(1);
    let hex = &options[options.len() - 64..];
    for (arguments, cause) in [
        ("--verify i f", "--expect"),
        ("--range 0-0 f", "--verify"),
        ("--pass f", "--verify"),
        (&format!("--verify i --expect {} f", &hex[..30]), "under 16 bytes"),
        (&format!("--verify i --expect {} f", &hex[..63]), "odd number"),
        ("--verify i --expect 0xHEX f", "it has 'x'"),
        ("--verify i --expect HEX -l 16 f", "the length that -l names"),
        ("--verify i --expect HEX f f", "one file"),
        ("--verify - --expect HEX", "cannot be both the index and"),
        ("--verify i --expect HEX -a sha3-256 f", "SHA3-256 has no tree"),
        ("--verify i --expect HEX --key-file a f", "cannot be used with"),
        ("--verify i --expect HEX --seek 1 f", "cannot be used with"),
        ("--verify i --expect HEX --ignore-missing f", "cannot be used with"),
        ("--verify i --expect HEX --pass --json f", "cannot be used with"),
        ("--verify i --expect HEX --index f", "cannot be used with"),
        ("-c --expect HEX f", "cannot be used with"),
        ("--index f f", "one file"),
        ("--index -a turboshake128 f", "TurboSHAKE128 has no tree"),
        ("--index --range 0-0 f", "cannot be used with"),
        ("--index -r f", "cannot be used with"),
    ] {
        scratch.run(&arguments.replace("HEX", hex)).exits(2).prints("").says(cause);
    }
}

#[test]
fn json_has_an_object_for_a_file_that_is_not_there() {
    let ran = Published::new(10).run("--json gone").exits(1);
    assert!(ran.text().starts_with(r#"{"name":"gone","status":"missing""#), "{ran:?}");
}

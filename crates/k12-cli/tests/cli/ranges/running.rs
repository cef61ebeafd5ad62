//! `--index` and `--verify` while they run: pauses, endless input, changing files and memory.

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::fs::FileExt;
use std::process::Child;

use kangarootwelve::{Kt128, kt128, leaves};

use super::{CHUNK, Published, index_of, noise};
use crate::process::assert_memory_is_flat;
use crate::support::{Ran, Scratch};

fn start(scratch: &Scratch, arguments: &str) -> Child {
    scratch.command(arguments).spawn().unwrap()
}

fn finish(child: Child) -> Ran {
    child.wait_with_output().unwrap().into()
}

/// Sends `input`, and waits until `output_len` bytes have come back while the stream is still open.
fn exchange(child: &mut Child, input: &[u8], output_len: usize) -> Vec<u8> {
    let (stdin, mut output) = (child.stdin.as_mut().unwrap(), vec![0; output_len]);
    std::thread::scope(|scope| {
        scope.spawn(|| stdin.write_all(input).unwrap());
        child.stdout.as_mut().unwrap().read_exact(&mut output).unwrap();
    });
    output
}

#[test]
fn pass_sends_on_what_it_has_when_the_stream_pauses_and_stops_without_waiting() {
    let Published { scratch, file, options } = &Published::new(1500 * CHUNK);
    let mut child = start(scratch, &format!("{options} --pass"));
    assert!(exchange(&mut child, &file[..CHUNK + 5], CHUNK) == file[..CHUNK]);
    // This is enough to start the threads.
    let more = exchange(&mut child, &file[CHUNK + 5..1403 * CHUNK], 1402 * CHUNK);
    assert!(more == file[CHUNK..1403 * CHUNK]);

    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(&[0; CHUNK]).unwrap();
    finish(child).exits(1).prints("").says_only("k12sum: -: DAMAGED 11493376-11501567\n");
}

#[test]
fn damage_is_reported_before_the_input_ends() {
    let published = Published::new(4000 * CHUNK);
    let (copy, verdict) = (published.with_damage_in([1]), "-: DAMAGED 8192-16383\n");
    let mut child = start(&published.scratch, &published.options);
    assert_eq!(exchange(&mut child, &copy[..3999 * CHUNK], verdict.len()), verdict.as_bytes());
    finish(child).exits(1).prints("-: MISSING 32759808-32767999\n");
}

#[test]
fn pass_ends_at_a_read_error() {
    let Published { scratch, options, .. } = Published::new(CHUNK);
    let ran = scratch.shell(&format!("k12sum {options} --pass 0>/dev/null"));
    ran.exits(1).prints("").says("Bad file descriptor");
}

/// A gigabyte takes too long under an emulator.
#[test]
#[cfg(target_arch = "x86_64")]
fn only_a_long_stream_needs_a_temporary_file() {
    let scratch = Scratch::new();
    scratch.shell("truncate -s 1G f && TMPDIR=gone k12sum --index f >i").succeeds();
    scratch.shell("head -c 9M f | TMPDIR=gone k12sum --index >i").succeeds();
    scratch.shell("cat f | TMPDIR=gone k12sum --index").exits(1).says("a temporary file");
}

#[test]
fn endless_input_and_odd_files() {
    let Published { scratch, options, .. } = Published::new(CHUNK);
    let endless = scratch.shell(&format!("cat f /dev/zero | k12sum {options}"));
    endless.exits(1).prints("-: EXTRA 8192-\n");
    let endless = options.replace(" i ", " /dev/zero ");
    scratch.run(&format!("{endless} f")).exits(1).says("not an index");

    // These state sizes that they do not have.
    for name in ["/proc/version", "/sys/devices/system/cpu/online"] {
        let index = scratch.run(&format!("--index {name}")).succeeds().stdout;
        assert_eq!(index, index_of(&std::fs::read(name).unwrap()));
    }
    let file = noise(2 << 20);
    let rest = scratch.write("f", &file).shell("{ head -c 5 > /dev/null; k12sum --index; } < f");
    assert!(rest.succeeds().stdout == index_of(&file[5..]));
}

/// Writes a sparse index `i` of a file with this many chunks. Only the last two are known, and are given
/// with the options that verify them.
fn huge_index(scratch: &Scratch, chunks: u64) -> (Vec<u8>, String) {
    let (file_len, end) = (chunks * CHUNK as u64, noise(2 * CHUNK));
    let mut header = index_of(b"")[..74].to_vec();
    [26, 42].into_iter().for_each(|at| header[at..at + 8].copy_from_slice(&file_len.to_le_bytes()));
    header.extend(kt128(&header).as_bytes());

    let (mut hasher, mut checksum) = (Kt128::new(), Kt128::new());
    hasher.update(&[0; CHUNK]);
    checksum.update(&header).update(&[0; CHUNK]);
    let (start, zeros, mut last_values) = (file_len - end.len() as u64, vec![0; 1 << 20], [0; 64]);
    leaves::hash::<Kt128>(start, &end, &mut last_values).unwrap();
    while let offset = hasher.count()
        && offset < file_len
    {
        let left = (start - offset) / CHUNK as u64 * 32;
        let values = if left == 0 { &last_values } else { &zeros[..left.min(1 << 20) as usize] };
        leaves::absorb(&mut hasher, offset, values).unwrap();
        checksum.update(values);
    }
    let index = File::create(scratch.path("i")).unwrap();
    index.write_all_at(&header, 0).unwrap();
    let ending = [&last_values[..], checksum.finalize().as_bytes()].concat();
    index.write_all_at(&ending, checksum.count() - 64).unwrap();
    (end, format!("--expect {} --range {start}- --pass", hasher.finalize()))
}

#[test]
fn entries_are_found_again_in_any_block_of_an_index() {
    // The last entry lies across the end of the third MiB.
    let scratch = Scratch::new();
    let (end, options) = huge_index(&scratch, ((3 << 20) - 106 - CHUNK as u64) / 32 + 2);
    scratch.write("end", &end).shell("printf skip | cat - i > later").succeeds();
    let verify = format!("k12sum --verify - {options} end");
    for line in [
        format!("{verify} < i"),
        format!("cat i | {verify}"),
        format!("(head -c 4 > /dev/null; {verify}) < later"),
    ] {
        assert!(scratch.shell(&line).succeeds().stdout == end, "{line}");
    }
}

fn memory_is_flat_with_the_index_of(chunks: u64, sources: &[&str]) {
    let scratch = Scratch::new();
    let (end, options) = huge_index(&scratch, chunks);
    for &index in sources {
        if index == "pipe" {
            scratch.shell("mkfifo pipe; (cat i > pipe) > /dev/null 2>&1 &").succeeds();
        }
        let mut child = start(&scratch, &format!("--verify {index} {options}"));
        assert!(exchange(&mut child, &end, end.len()) == end);
        assert_memory_is_flat(&child);
        finish(child).succeeds();
    }
}

#[test]
fn memory_is_flat_with_an_index_of_64_mib() {
    memory_is_flat_with_the_index_of(2 << 20, &["i", "pipe"]);
}

#[test]
#[ignore = "writes 4 GiB"]
fn memory_is_flat_with_the_index_of_a_terabyte() {
    // So large an index is refused from a pipe.
    memory_is_flat_with_the_index_of((1 << 40) / CHUNK as u64, &["i"]);
}

#[test]
fn an_index_that_changes_after_its_check_passes_nothing() {
    let (scratch, chunks) = (Scratch::new(), 100_000);
    let (_, options) = huge_index(&scratch, chunks);
    let digest = &options[..options.find(" --range").unwrap()];
    scratch.shell("mkfifo pipe").succeeds();
    let child = start(&scratch, &format!("--verify i {digest} --pass --range 8192-16383 pipe"));

    // The pipe is opened once the index has been checked.
    let mut pipe = File::options().write(true).open(scratch.path("pipe")).unwrap();
    let (forged, mut value) = (noise(CHUNK), [0; 32]);
    leaves::hash::<Kt128>(8192, &forged, &mut value).unwrap();
    let index = File::options().write(true).open(scratch.path("i")).unwrap();
    index.write_all_at(&value, 106 + 8192).unwrap();
    pipe.write_all(&forged).unwrap();
    drop(pipe);
    finish(child)
        .exits(1)
        .prints("")
        .says_only("k12sum: i: the index changed after it was checked\n");
}

//! File systems that behave unlike Linux's own, as a FUSE mock that shows a scratch folder.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, SystemTime};

use fuser::{
    BackgroundSession, Config, Errno, FileAttr, FileHandle, FileType, Filesystem, FopenFlags,
    Generation, INodeNo, LockOwner, OpenFlags, ReplyAttr, ReplyData, ReplyDirectory, ReplyEmpty,
    ReplyEntry, ReplyLseek, ReplyOpen, Request,
};
use unicode_normalization::UnicodeNormalization;

use crate::ranges::Published;
use crate::support::{Scratch, line, pattern};

#[derive(Clone, Copy, PartialEq)]
enum Quirk {
    /// As FAT and NTFS do.
    IgnoresCase,
    /// As case-sensitive APFS does.
    IgnoresForm,
    /// As go-fuse did: a search for data succeeds at any offset, and moves the position there.
    SeeksAnywhere,
    /// As some cloud drives do.
    StampsFirstRead,
    /// As a gateway to an object store may. It is slow to open a file, too.
    CannotSeek,
    /// As a file server may: it opens no file or folder while 8 files are open. It is slow, too.
    LimitsOpenFiles,
    /// As one that unpacks or decrypts its files may.
    OverstatesSizes,
    /// As a failing disk does, at `BAD_OFFSET`.
    HasBadSector,
}

const BAD_OFFSET: u64 = 300 * 8192;

struct Mock {
    quirk: Quirk,
    /// The path of each inode. Another spelling gets another number, so that gives nothing away.
    paths: Mutex<Vec<PathBuf>>,
    first_reads: Mutex<HashMap<PathBuf, SystemTime>>,
    open_files: AtomicUsize,
}

impl Mock {
    fn path(&self, inode: INodeNo) -> PathBuf {
        self.paths.lock().unwrap()[inode.0 as usize - 1].clone()
    }

    fn attributes(&self, ino: INodeNo) -> FileAttr {
        let path = self.path(ino);
        let metadata = path.metadata().unwrap();
        let time = metadata.modified().unwrap();
        FileAttr {
            ino,
            size: metadata.len() + if self.quirk == Quirk::OverstatesSizes { 5000 } else { 0 },
            blocks: 0,
            atime: time,
            mtime: time,
            ctime: self.first_reads.lock().unwrap().get(&path).copied().unwrap_or(time),
            crtime: time,
            kind: if metadata.is_dir() { FileType::Directory } else { FileType::RegularFile },
            perm: 0o755,
            nlink: 1,
            uid: 0,
            gid: 0,
            rdev: 0,
            flags: 0,
            blksize: 4096,
        }
    }

    fn is_full(&self) -> bool {
        self.quirk == Quirk::LimitsOpenFiles && self.open_files.load(Relaxed) >= 8
    }

    fn entries(&self, folder: INodeNo) -> impl Iterator<Item = fs::DirEntry> {
        fs::read_dir(self.path(folder)).unwrap().map(Result::unwrap)
    }
}

impl Filesystem for Mock {
    fn lookup(&self, _: &Request, parent: INodeNo, name: &OsStr, reply: ReplyEntry) {
        let fold = |name: &OsStr| match (self.quirk, name.to_str().unwrap()) {
            (Quirk::IgnoresCase, name) => name.to_lowercase(),
            (Quirk::IgnoresForm, name) => name.nfd().collect(),
            (_, name) => name.into(),
        };
        let Some(entry) = self.entries(parent).find(|entry| fold(&entry.file_name()) == fold(name))
        else {
            return reply.error(Errno::ENOENT);
        };
        let mut paths = self.paths.lock().unwrap();
        let path = entry.path();
        let known = paths.iter().position(|known| *known == path);
        let index = known.filter(|_| entry.file_name() == name).unwrap_or_else(|| {
            paths.push(path);
            paths.len() - 1
        });
        drop(paths);
        reply.entry(&Duration::ZERO, &self.attributes(INodeNo(index as u64 + 1)), Generation(0));
    }

    fn getattr(&self, _: &Request, inode: INodeNo, _: Option<FileHandle>, reply: ReplyAttr) {
        reply.attr(&Duration::ZERO, &self.attributes(inode));
    }

    fn open(&self, _: &Request, _: INodeNo, _: OpenFlags, _: bool, reply: ReplyOpen) {
        if self.is_full() {
            return reply.error(Errno::EMFILE);
        }
        if matches!(self.quirk, Quirk::CannotSeek | Quirk::LimitsOpenFiles) {
            thread::sleep(Duration::from_micros(200));
        }
        self.open_files.fetch_add(1, Relaxed);
        let mut flags = FopenFlags::empty();
        flags.set(FopenFlags::FOPEN_NONSEEKABLE, self.quirk == Quirk::CannotSeek);
        // The kernel's cache would correct the size, and read past the bytes that were asked for.
        let is_direct = matches!(self.quirk, Quirk::OverstatesSizes | Quirk::HasBadSector);
        flags.set(FopenFlags::FOPEN_DIRECT_IO, is_direct);
        reply.opened(FileHandle(0), flags);
    }

    fn release(
        &self,
        _: &Request,
        _: INodeNo,
        _: FileHandle,
        _: OpenFlags,
        _: Option<LockOwner>,
        _: bool,
        reply: ReplyEmpty,
    ) {
        self.open_files.fetch_sub(1, Relaxed);
        reply.ok();
    }

    fn opendir(&self, _: &Request, _: INodeNo, _: OpenFlags, reply: ReplyOpen) {
        if self.is_full() {
            reply.error(Errno::EMFILE);
        } else {
            reply.opened(FileHandle(0), FopenFlags::empty());
        }
    }

    fn read(
        &self,
        _: &Request,
        inode: INodeNo,
        _: FileHandle,
        offset: u64,
        size: u32,
        _: OpenFlags,
        _: Option<LockOwner>,
        reply: ReplyData,
    ) {
        let path = self.path(inode);
        let mut contents = fs::read(&path).unwrap();
        if self.quirk == Quirk::HasBadSector && offset < BAD_OFFSET + 512 {
            if offset >= BAD_OFFSET {
                return reply.error(Errno::EIO);
            }
            contents.truncate(BAD_OFFSET as usize);
        }
        if self.quirk == Quirk::StampsFirstRead {
            self.first_reads.lock().unwrap().entry(path).or_insert_with(SystemTime::now);
        }
        let rest = contents.get(offset as usize..).unwrap_or_default();
        reply.data(&rest[..rest.len().min(size as usize)]);
    }

    fn readdir(
        &self,
        _: &Request,
        at: INodeNo,
        _: FileHandle,
        from: u64,
        mut reply: ReplyDirectory,
    ) {
        for (next, entry) in (1..).zip(self.entries(at)).skip(from as usize) {
            let is_folder = entry.file_type().unwrap().is_dir();
            let kind = if is_folder { FileType::Directory } else { FileType::RegularFile };
            if reply.add(INodeNo(u64::MAX), next, kind, entry.file_name()) {
                break;
            }
        }
        reply.ok();
    }

    fn lseek(
        &self,
        _: &Request,
        _: INodeNo,
        _: FileHandle,
        offset: i64,
        _: i32,
        reply: ReplyLseek,
    ) {
        match self.quirk {
            Quirk::SeeksAnywhere => reply.offset(offset),
            _ => reply.error(Errno::ENOSYS),
        }
    }
}

/// Shows the folder `disk` as `d`.
fn mount(scratch: &Scratch, quirk: Quirk) -> BackgroundSession {
    fs::create_dir(scratch.path("d")).unwrap();
    let paths = Mutex::new(vec![scratch.path("disk")]);
    let mock = Mock { quirk, paths, first_reads: Mutex::default(), open_files: 0.into() };
    fuser::spawn_mount(mock, scratch.path("d"), &Config::default()).unwrap()
}

#[test]
#[ignore = "needs root, to mount"]
fn a_file_that_opens_under_another_spelling_gets_one_verdict() {
    for (quirk, listed, on_disk) in [
        (Quirk::IgnoresCase, "photo.jpg", "PHOTO.JPG"),
        (Quirk::IgnoresCase, "Trip/2024/1", "trip/2024/1"),
        (Quirk::IgnoresCase, "\u{436}", "\u{416}"),
        (Quirk::IgnoresForm, "\u{E9}", "e\u{301}"),
        (Quirk::IgnoresForm, "e\u{301}/x", "\u{E9}/x"),
    ] {
        let scratch = Scratch::new();
        let list = line(b"1", "d/first") + &line(b"1", &format!("d/{listed}"));
        scratch.write("disk/first", "1").write(format!("disk/{on_disk}"), "1").write("s", &list);
        let _mounted = mount(&scratch, quirk);
        scratch.run("-c s --audit d").succeeds().prints(format!("d/first: OK\nd/{listed}: OK\n"));
        scratch.shell("k12sum -r d --skip-listed s >>s").succeeds();
        assert_eq!(scratch.read("s"), list.as_bytes());

        // This list comes from a disk that held two files. Only one of them is here.
        let ran = scratch.check("--audit d --quiet", list + &line(b"1", &format!("d/{on_disk}")));
        ran.exits(1).prints(format!("d/{listed}: FAILED open or read\n"));
    }
}

#[test]
#[ignore = "needs root, to mount"]
fn a_spelling_that_the_file_system_tells_apart_is_another_file() {
    let scratch = Scratch::new();
    scratch.write("disk/e\u{301}", "1").write("disk/a", "1").write("disk/A", "1");
    let _mounted = mount(&scratch, Quirk::IgnoresForm);
    let ran = scratch.check("--audit d --quiet", line(b"1", "d/\u{E9}") + &line(b"1", "d/a"));
    ran.exits(1).prints("d/A: NEW\n");
}

#[test]
#[ignore = "needs root, to mount"]
fn files_lists_and_parts_are_read_whatever_seeking_or_a_first_read_does() {
    let list: String =
        [100, 500_000, 3 << 20].map(|len| line(&pattern(len), &format!("d/f/{len:07}"))).concat();
    for quirk in [Quirk::SeeksAnywhere, Quirk::StampsFirstRead] {
        for (command, expected) in [
            ("k12sum -r d/f", &*list),
            ("k12sum --num-threads 1 d/f/*", &list),
            ("k12sum -c d/s --quiet", ""),
            ("k12sum -c d/s --quiet --audit d", ""),
            ("k12sum --part 1/1 d/f/3145728 | k12sum --join", &list[2 * list.len() / 3..]),
        ] {
            let scratch = Scratch::new();
            for len in [100, 500_000, 3 << 20] {
                scratch.write(format!("disk/f/{len:07}"), pattern(len));
            }
            let _mounted = mount(scratch.write("disk/s", &list), quirk);
            scratch.shell(command).succeeds().prints(expected);
        }
    }
}

/// Writes 600 small files in 60 folders, and gives their list.
fn write_small_files(scratch: &Scratch) -> String {
    let lines = (0..600).map(|index| {
        let name = format!("{:02}/{index:03}", index / 10);
        scratch.write(format!("disk/{name}"), pattern(index));
        line(&pattern(index), &format!("d/{name}"))
    });
    lines.collect()
}

#[test]
#[ignore = "needs root, to mount, and strace"]
fn a_file_that_cannot_seek_is_opened_once() {
    let scratch = Scratch::new();
    let list = write_small_files(&scratch);
    let _mounted = mount(&scratch, Quirk::CannotSeek);
    scratch.shell("strace -f -e openat -o trace k12sum -r d").succeeds().prints(list);
    let trace = String::from_utf8(scratch.read("trace")).unwrap();
    assert_eq!(trace.lines().filter(|call| call.contains("O_NOFOLLOW")).count(), 600);
}

#[test]
#[ignore = "needs root, to mount"]
fn reading_ahead_loses_no_folder_on_a_server_that_limits_open_files() {
    let scratch = Scratch::new();
    let list = write_small_files(&scratch);
    let _mounted = mount(&scratch, Quirk::LimitsOpenFiles);
    for threads in [2, 4] {
        scratch.run(&format!("--num-threads {threads} -r d")).succeeds().prints(&list);
    }
}

#[test]
#[ignore = "needs root, to mount"]
fn an_update_records_the_size_that_was_hashed() {
    const LENGTHS: [usize; 4] = [0, 100, 500_000, 3 << 20];
    let scratch = Scratch::new();
    for len in LENGTHS {
        scratch.write(format!("disk/{len:07}"), pattern(len));
    }
    let _mounted = mount(&scratch, Quirk::OverstatesSizes);
    for options in ["", "--num-threads 1", "--key-file a", "-a sha3-256", "-a shake128"] {
        scratch.shell(&format!("rm -f list; k12sum --update list d {options}")).exits(0);
        let sizes: Vec<_> = scratch.objects("list").iter().map(|at| at["size"].clone()).collect();
        assert_eq!(sizes, LENGTHS, "{options}");
    }
}

#[test]
#[ignore = "needs root, to mount"]
fn a_read_error_names_its_offset() {
    let Published { scratch, file, options } = Published::new(4 << 20);
    let _mounted = mount(scratch.write("disk/f", file), Quirk::HasBadSector);
    for command in [&options, &format!("{options} --range 8192-"), "--index", "--part 2/2"] {
        for threads in [1, 2] {
            let ran = scratch.run(&format!("{command} --num-threads {threads} d/f")).exits(1);
            ran.says_only(&format!("k12sum: d/f: Input/output error at byte {BAD_OFFSET}\n"));
        }
    }
    let after = BAD_OFFSET + 8192;
    scratch.run(&format!("{options} --range {after}- d/f")).succeeds().prints("d/f: OK\n");
}

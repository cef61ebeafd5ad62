//! `update_file_rayon` and `FileWatch`, on real files.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::{env, process};

use kangarootwelve::index::IndexBuilder;
use kangarootwelve::internal::Absorb;
use kangarootwelve::{Algorithm, AnyHasher, AnyHopMac, Domain, FileChanged, FileWatch};
use kangarootwelve::{HopMac256, Kt128, kt128};
use support::{noise, squeeze};
use turboshake::TurboShake128;

const MIB: usize = 1 << 20;

struct TempFile(PathBuf);

impl TempFile {
    fn new(name: &str, bytes: &[u8]) -> Self {
        let path = env::temp_dir().join(format!("k12-{}-{name}", process::id()));
        fs::write(&path, bytes).unwrap();
        Self(path)
    }

    fn open(&self) -> File {
        File::options().read(true).write(true).open(&self.0).unwrap()
    }
}

impl Drop for TempFile {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}

fn is_change(error: &io::Error) -> bool {
    error.get_ref().is_some_and(|cause| cause.is::<FileChanged>())
}

#[test]
fn a_file_is_hashed_from_its_position_into_any_hasher() {
    let bytes = noise(0, 3 * MIB + 77);
    for len in [0, 1, 8192, MIB - 1, MIB, MIB + 8192, 2 * MIB, bytes.len()] {
        let temp = TempFile::new("position", &bytes[..len]);
        for (taken, position) in [(0, 0), (0, 5), (5, 0), (8192, 8191), (20_000, 0)] {
            let (mut file, position) = (temp.open(), position.min(len));
            file.seek(SeekFrom::Start(position as u64)).unwrap();
            let mut hasher = Kt128::new();
            hasher.update(&bytes[..taken / 2]).update(&bytes[taken / 2..taken]);
            hasher.update_file_rayon(&file).unwrap();
            let message = [&bytes[..taken], &bytes[position..len]].concat();
            assert_eq!(hasher.finalize(), kt128(&message), "{len} {taken} {position}");
            assert_eq!(file.stream_position().unwrap(), len as u64);
        }
    }
}

#[test]
fn every_algorithm_and_mac_takes_a_file() {
    let bytes = noise(0, 2 * MIB + 1);
    let temp = TempFile::new("algorithms", &bytes);
    for algorithm in Algorithm::ALL {
        let ours =
            AnyHasher::new(algorithm).update_file_rayon(&temp.open()).unwrap().finalize_xof();
        let expected = algorithm.hash(&bytes, Domain::DEFAULT, b"").unwrap();
        assert_eq!(squeeze(ours, 64), squeeze(expected, 64));
    }
    let tag = HopMac256::new(b"key").update(&bytes).finalize();
    assert_eq!(HopMac256::new(b"key").update_file_rayon(&temp.open()).unwrap().finalize(), tag);
    let mut mac = AnyHopMac::new(Algorithm::Kt256, b"key").unwrap();
    assert_eq!(mac.update_file_rayon(&temp.open()).unwrap().verify(tag.as_bytes()), Ok(()));
}

#[test]
fn progress_grows_to_the_length() {
    let bytes = noise(0, 5 * MIB + 3);
    let temp = TempFile::new("progress", &bytes);
    for algorithm in [Algorithm::Kt128, Algorithm::TurboShake128] {
        let mut reports = Vec::new();
        let mut hasher = AnyHasher::new(algorithm);
        hasher.update_file_rayon_with_progress(&temp.open(), |done| reports.push(done)).unwrap();
        assert!(reports.len() > 2 && reports.is_sorted_by(|a, b| a < b), "{reports:?}");
        assert_eq!(reports.last(), Some(&(bytes.len() as u64)));
    }
}

#[test]
fn a_change_in_mid_read_is_an_error() {
    let truncate: fn(File) = |file| file.set_len(100).unwrap();
    let extend: fn(File) = |file| file.set_len(4 * MIB as u64).unwrap();
    let overwrite: fn(File) = |mut file| file.write_all(b"other").unwrap();
    let overwrite_and_hide: fn(File) = |mut file| {
        let modified = file.metadata().unwrap().modified().unwrap();
        file.write_all(b"other").unwrap();
        file.set_modified(modified).unwrap();
    };
    let mut changes = vec![truncate, extend, overwrite];
    changes.extend(cfg!(unix).then_some(overwrite_and_hide));

    for len in [200, 100_000, 3 * MIB] {
        for algorithm in [Algorithm::Kt128, Algorithm::TurboShake128] {
            for (index, change) in changes.iter().enumerate() {
                let temp = TempFile::new("change", &vec![7; len]);
                let mut writer = Some(temp.open());
                let on_first_read = |_| _ = writer.take().map(change);
                let mut hasher = AnyHasher::new(algorithm);
                let outcome = hasher.update_file_rayon_with_progress(&temp.open(), on_first_read);
                let error = outcome.expect_err(&format!("change {index} of {len} bytes"));
                assert!(is_change(&error), "{error}");
                assert_eq!(error.to_string(), "the file changed while it was read");
            }
        }
    }
}

/// The pauses let some reads through, and let others start while a write is running.
#[test]
#[cfg(target_os = "linux")]
fn a_file_that_is_rewritten_gives_one_version_or_the_error() {
    use std::os::unix::fs::FileExt;

    for (len, rewrites) in [(128 * 1024, 60), (24 * MIB, 12)] {
        let versions = [vec![b'A'; len], vec![b'B'; len]];
        let digests = versions.each_ref().map(|version| kt128(version));
        let temp = TempFile::new("rewritten", &versions[0]);
        std::thread::scope(|scope| {
            let writer = scope.spawn(|| {
                for round in 1..=rewrites {
                    temp.open().write_all_at(&versions[round % 2], 0).unwrap();
                    std::thread::sleep(std::time::Duration::from_millis(round as u64 % 4 * 5));
                }
            });
            while !writer.is_finished() {
                match Kt128::new().update_file_rayon(&temp.open()) {
                    Ok(hasher) => assert!(digests.contains(&hasher.finalize()), "a mixture"),
                    Err(error) => assert!(is_change(&error), "{error}"),
                }
            }
        });
        assert_eq!(Kt128::new().update_file_rayon(&temp.open()).unwrap().finalize(), digests[0]);
    }
}

#[test]
fn a_watch_passes_a_file_at_rest_and_fails_on_older_metadata() {
    let temp = TempFile::new("watch", b"first");
    let (mut file, before) = (temp.open(), fs::metadata(&temp.0).unwrap());
    FileWatch::start(&file, &before).confirm_unchanged().unwrap();
    assert_eq!(file.stream_position().unwrap(), 0);

    temp.open().write_all(b"other").unwrap();
    assert!(is_change(&FileWatch::start(&file, &before).confirm_unchanged().unwrap_err()));
}

#[test]
#[cfg(unix)]
fn a_pipe_is_a_file_too() {
    let bytes = noise(0, 9 * MIB + 1);
    let (reader, mut writer) = io::pipe().unwrap();
    let pipe = File::from(std::os::fd::OwnedFd::from(reader));
    std::thread::scope(|scope| {
        let bytes = &bytes;
        scope.spawn(move || writer.write_all(bytes).unwrap());
        assert_eq!(Kt128::new().update_file_rayon(&pipe).unwrap().finalize(), kt128(bytes));
    });
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_that_misstates_its_size_is_read_to_its_end() {
    let file = File::open("/proc/version").unwrap();
    let expected = kt128(&fs::read("/proc/version").unwrap());
    assert_eq!(Kt128::new().update_file_rayon(&file).unwrap().finalize(), expected);
}

#[test]
fn a_read_error_is_reported() {
    let temp = TempFile::new("unreadable", &vec![7; 2 * MIB]);
    let write_only = File::options().write(true).open(&temp.0).unwrap();
    let mut hasher = Kt128::new();
    assert!(!is_change(&hasher.update_file_rayon(&write_only).unwrap_err()));
    assert_eq!(hasher.count(), 0);
}

#[test]
fn an_index_is_made_on_threads_from_a_file_a_slice_or_a_reader() {
    let bytes = noise(0, 9 * MIB + 77);
    let temp = TempFile::new("index", &bytes);
    for (algorithm, taken) in
        [(Algorithm::Kt128, 0), (Algorithm::Kt256, 5), (Algorithm::M14, 20_000)]
    {
        let mut start = IndexBuilder::new(algorithm).unwrap();
        start.update(&bytes[..taken]);
        let expected = start.clone().update(&bytes).finish();
        assert!(start.clone().update_file_rayon(&temp.open()).unwrap().finish() == expected);
        assert!(
            start.clone().update_rayon(&bytes[..9]).update_rayon(&bytes[9..]).finish() == expected
        );
        assert!(start.update_reader_rayon(&bytes[..]).unwrap().finish() == expected);
    }
}

#[test]
fn a_progress_callback_can_stop_the_work() {
    let temp = TempFile::new("stop", &vec![7; 64 * MIB]);
    let sinks: [&mut dyn Absorb; 3] = [
        &mut Kt128::new(),
        &mut TurboShake128::new(),
        &mut IndexBuilder::new(Algorithm::Kt128).unwrap(),
    ];
    for sink in sinks {
        let mut most_read = 0;
        let mut stop = |read: u64| {
            most_read = most_read.max(read);
            ControlFlow::Break(())
        };
        assert!(!is_change(&sink.absorb_file(&temp.open(), &mut stop).unwrap_err()));
        assert!((1..64 * MIB as u64).contains(&most_read), "{most_read}");
    }
}

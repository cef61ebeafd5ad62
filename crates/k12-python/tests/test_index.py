"""Indexes."""

import contextlib
import errno
import io
import itertools
import os
import pickle
import random
import tarfile

import kangarootwelve as k
import pytest

CHUNK = 8192


def stored_index(file, algorithm="kt128"):
    builder = k.IndexBuilder(algorithm)
    builder.update(file)
    return builder.finish()


def open_index(file):
    return k.Index.open(stored_index(file), "kt128", k.kt128(file).digest())


def damage(file, chunks):
    copy = bytearray(file)
    for chunk in chunks:
        copy[chunk * CHUNK] ^= 1
    return copy


@pytest.mark.parametrize("algorithm", ["kt128", "kt256"])
def test_an_index_is_the_one_that_k12sum_writes(root, pattern, algorithm):
    file = pattern(4 * CHUNK + 100)
    stored = (root / f"crates/k12-cli/tests/cli/released/{algorithm}.index").read_bytes()
    assert stored_index(file, algorithm) == stored
    index = k.Index.open(stored, algorithm, getattr(k, algorithm)(file, b"c").digest(16), b"c")
    assert (index.file_size, index.cover(1000, 20_000)) == (len(file), (0, 3 * CHUNK))
    assert index.verify(CHUNK, file[CHUNK:]) is None


@pytest.mark.parametrize("threads", [1, 2])
def test_the_builder_takes_files_threads_and_changes(tmp_path, noise, threads):
    (tmp_path / "f").write_bytes(file := noise(3_000_000))
    builder = open_index(b"head").builder(threads=threads)
    builder.update_file(tmp_path / "f")
    builder.update(file)
    builder.rewrite(CHUNK, bytes(CHUNK))
    changed = bytearray(b"head" + 2 * file)
    changed[CHUNK : 2 * CHUNK] = bytes(CHUNK)
    with pytest.raises(ValueError, match="whole chunks"):
        builder.rewrite(1, b"x")
    with pytest.raises(FileNotFoundError):
        builder.update_file(tmp_path / "gone")
    with pytest.raises((IsADirectoryError, PermissionError)):
        builder.update_file(tmp_path)
    assert builder.finish() == stored_index(changed)
    assert builder.digest(b"c") == k.kt128(changed, b"c").digest()


def test_the_error_has_the_first_whole_run_of_wrong_chunks(noise):
    file = noise(1600 * CHUNK + 9)
    # Long input is verified in slices of 512 chunks.
    runs = [(0, 1), (2, 514), (515, 516), (600, 1200), (1599, 1601)]
    index, copy = open_index(file), damage(file, (chunk for run in runs for chunk in range(*run)))
    offset = 0
    for first, last in runs:
        with pytest.raises(k.DamagedError) as raised:
            index.verify(offset, memoryview(copy)[offset:])
        error = pickle.loads(pickle.dumps(raised.value))
        assert (error.start, error.end) == (first * CHUNK, min(last * CHUNK, len(file)))
        offset = error.end
    assert str(error) == "bytes 13099008-13107208 are damaged"


def test_forgeries_and_misuse_are_refused(noise):
    file = noise(20 * CHUNK)
    stored, digest, index = stored_index(file), k.kt128(file).digest(), open_index(file)
    for call, cause in [
        (lambda: k.Index.open(stored_index(damage(file, [5])), "kt128", digest), "does not lead"),
        (lambda: k.Index.open(stored[:-1], "kt128", digest), "cut short"),
        (lambda: k.Index.open(stored, "m14", digest), "for KT128, not M14"),
        (lambda: k.Index.open(stored, "kt128", digest[:15]), "under 16 bytes"),
        (lambda: k.IndexBuilder("turboshake128"), "have an index"),
        (lambda: index.verify(1, file[1:]), "take bytes 0-163839"),
        (lambda: index.verify(CHUNK, file), "past the end"),
        (lambda: index.cover(-1, 5), "start must not be negative"),
        (lambda: index.reader(5, io.BytesIO()), "inside a chunk"),
    ]:
        with pytest.raises(ValueError, match=cause) as raised:
            call()
        assert not isinstance(raised.value, k.DamagedError)


def test_an_index_does_not_change_with_its_buffer(noise):
    file = noise(3 * CHUNK)
    stored = bytearray(stored_index(file))
    index = k.Index.open(stored, "kt128", k.kt128(file).digest())
    stored[:] = stored_index(forged := damage(file, [1]))
    with pytest.raises(k.DamagedError):
        index.verify(0, forged)


def test_a_reader_gives_only_verified_bytes(noise):
    file = noise(20 * CHUNK + 5)
    assert open_index(file).reader(CHUNK, io.BytesIO(file[CHUNK:])).read() == file[CHUNK:]
    for source, sound, error in [
        (damage(file, [9]), 9 * CHUNK, k.DamagedError),
        (file[: 3 * CHUNK + 1], 3 * CHUNK, EOFError),
        (file + b"x", len(file), ValueError),
    ]:
        reader = open_index(file).reader(0, io.BytesIO(source))
        assert reader.read(sound) == file[:sound]
        for _ in range(2):
            with pytest.raises(error):
                reader.read(1)


def test_a_reader_passes_on_its_sources_errors():
    class Source:
        def __init__(self, read):
            self.read = read

    index = open_index(b"file")
    for read, error in [
        (lambda _: 1 / 0, ZeroDivisionError),
        (lambda _: "text", TypeError),
        (lambda _: 5, TypeError),
    ]:
        with pytest.raises(error):
            index.reader(0, Source(read)).read()


def test_a_read_that_is_tried_again_loses_nothing(noise):
    class Flaky(io.BytesIO):
        calls = 0

        def read(self, size):
            self.calls += 1
            if self.calls % 3 == 0:
                raise TimeoutError
            return super().read(min(size, 20_000))

    file, pieces = noise(40 * CHUNK + 5), []
    with open_index(file).reader(0, Flaky(file)) as reader:
        reads = itertools.cycle([reader.read, reader.read1, reader.readline])
        while not pieces or pieces[-1]:
            with contextlib.suppress(TimeoutError):
                pieces.append(next(reads)(100_000))
    assert b"".join(pieces) == file
    with pytest.raises(ValueError, match="closed"):
        reader.read()


@pytest.mark.parametrize("buffering", [0, -1])
@pytest.mark.parametrize(
    "read",
    [
        lambda file: file.read(),
        lambda file: file.read(10_000),
        lambda file: (file.readinto(buffer := bytearray(10_000)), buffer),
        lambda file: file.readlines(),
        lambda file: file.readlines(10_000),
    ],
)
def test_a_source_with_no_bytes_yet_blocks_the_read_and_loses_nothing(noise, read, buffering):
    file, (output, feed) = noise(3 * CHUNK), os.pipe()
    os.set_blocking(output, False)
    with open(output, "rb", buffering) as source:
        reader = open_index(file).reader(0, source)
        for piece in file[:100], file[100:9000], file[9000:]:
            with pytest.raises(BlockingIOError) as raised:
                read(reader)
            assert raised.value.errno == errno.EAGAIN
            os.write(feed, piece)
        os.close(feed)
        assert read(reader) == read(io.BufferedReader(io.BytesIO(file)))


def test_a_reader_gives_lines():
    lines = [b"short\n", b"\n", 100_000 * b"long" + b"\n", b"no end"]
    index = open_index(file := b"".join(lines))
    assert list(index.reader(0, io.BytesIO(file))) == lines
    for hint in None, -1, 0, 5, 6, 7, 400_007, 400_008, 10**6:
        expected = io.BufferedReader(io.BytesIO(file)).readlines(hint)
        assert index.reader(0, io.BytesIO(file)).readlines(hint) == expected


def test_a_source_that_has_ended_is_not_asked_again_for_the_same_lines():
    class Source(io.BytesIO):
        has_ended = False

        def read(self, size):
            if self.has_ended:
                raise TimeoutError
            self.has_ended = not (data := super().read(size))
            return data

    file = b"one\ntwo\n"
    assert open_index(file).reader(0, Source(file)).readlines() == [b"one\n", b"two\n"]


@pytest.mark.parametrize("most", [5000, 10**9])
def test_any_mix_of_reads_gives_what_a_plain_file_does(noise, most):
    class Source(io.BytesIO):
        def read(self, size):
            return super().read(min(size, most))

    # Some lines are longer than any one read of the source.
    file = noise(10**6) + noise(3 * 10**6).replace(b"\n", b" ") + noise(2 * 10**6 + 5)
    index, choose = open_index(file), random.Random(most).choice
    sizes = [0, 1, 100, CHUNK, 16 * CHUNK - 1, 16 * CHUNK, 16 * CHUNK + 1, 2**20, 2**21 + 1]
    for _ in range(10):
        reader, plain = index.reader(0, Source(file)), io.BufferedReader(io.BytesIO(file))
        while plain.peek(1):
            method, size = choose(["read", "readline", "readlines", "read1"]), choose(sizes)
            if method == "read1":
                data = reader.read1(size)
                assert min(size, 1) <= len(data) <= size
                assert data == plain.read(len(data))
            else:
                assert getattr(reader, method)(size) == getattr(plain, method)(size)
        assert reader.read() == reader.readline() == reader.read1() == b""


def test_a_reader_reads_less_than_a_group_of_chunks_ahead(noise):
    source = io.BytesIO(file := noise(5_000_000))
    reader, taken = open_index(file).reader(0, source), 0
    for size in 1, 300_000, 2**20, 3_000_000:
        taken += len(reader.read(size))
        assert source.tell() - taken < 16 * CHUNK


def test_tarfile_takes_a_reader(noise):
    archive, member = io.BytesIO(), tarfile.TarInfo("f")
    member.size = 100_000
    with tarfile.open(fileobj=archive, mode="w") as tar:
        tar.addfile(member, io.BytesIO(noise(member.size)))
    reader = open_index(archive.getvalue()).reader(0, io.BytesIO(archive.getvalue()))
    with tarfile.open(fileobj=reader, mode="r|") as tar:
        assert tar.extractfile(tar.next()).read() == noise(member.size)


def test_a_closed_reader_gives_no_more():
    builder = k.IndexBuilder()
    builder.update(b"abc")
    index = k.Index.open(builder.finish(), "kt128", builder.digest())
    with index.reader(0, io.BytesIO(b"abc")) as reader:
        assert reader.read(1) == b"a"
    for read in (reader.read, reader.read1, reader.readline):
        with pytest.raises(ValueError, match="closed"):
            read(1)

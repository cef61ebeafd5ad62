"""`update_file`."""

import os
import threading

import kangarootwelve as k
import pytest

threads = pytest.mark.parametrize("threads", [1, 2])


@threads
def test_a_file_is_appended_to_the_message(tmp_path, noise, threads):
    for size in 0, 100, 3_000_001:
        (path := tmp_path / "caf\udce9").write_bytes(data := noise(size))
        for make in k.kt128, lambda data, threads: k.hopmac256(b"key", data, threads=threads):
            hasher = make(b"head", threads=threads)
            for spelling in path, str(path), bytes(path):
                assert hasher.update_file(spelling) is hasher
            assert hasher.digest() == make(b"head" + 3 * data, threads=1).digest()


@threads
def test_a_pipe_is_read_to_its_end_through_its_pauses(tmp_path, noise, threads):
    os.mkfifo(pipe := tmp_path / "pipe")
    data, hasher = noise(300_000), k.kt128(threads=threads)

    def write():
        with open(pipe, "wb", buffering=0) as file:
            for piece in data[:1000], data[1000:]:
                file.write(piece)
                threading.Event().wait(0.15)

    (writer := threading.Thread(target=write)).start()
    hasher.update_file(pipe)
    writer.join()
    assert hasher.digest() == k.kt128(data).digest()


@threads
def test_the_errors_are_those_of_open(tmp_path, threads):
    hasher = k.kt128(b"before", threads=threads)
    for path, error in [
        (str(tmp_path / "gone"), FileNotFoundError),
        (str(tmp_path), IsADirectoryError),
        ("/proc/self/mem", OSError),
    ]:
        with pytest.raises(error) as raised:
            hasher.update_file(path)
        assert raised.value.filename == path
        assert raised.value.strerror == os.strerror(raised.value.errno)
    with pytest.raises(ValueError, match="null"):
        hasher.update_file("a\0b")
    assert hasher.digest() == k.kt128(b"before").digest()


@threads
def test_a_file_that_changes_gives_an_error_and_no_bytes(tmp_path, threads):
    with open(path := tmp_path / "f", "wb", buffering=0) as file:
        file.truncate(2**29)
        hasher, is_done = k.kt128(b"before", threads=threads), threading.Event()

        def write():
            while not is_done.wait(0.02):
                file.write(b"x")

        (writer := threading.Thread(target=write)).start()
        try:
            with pytest.raises(OSError, match="changed while it was read"):
                # The writer may not get a turn during one reading.
                while True:
                    before = hasher.digest()
                    hasher.update_file(path)
        finally:
            is_done.set()
            writer.join()
    assert hasher.digest() == before


def test_a_builder_returns_itself_too(tmp_path):
    (path := tmp_path / "f").write_bytes(b"file")
    assert k.IndexBuilder().update_file(path).digest() == k.kt128(b"file").digest()


@threads
def test_no_descriptor_is_left_open(tmp_path, threads):
    (path := tmp_path / "f").write_bytes(bytes(2**21))
    before = os.listdir("/proc/self/fd")
    # A thread that closed the file late would often be quick enough.
    for _ in range(100):
        k.kt128(threads=threads).update_file(path)
        assert os.listdir("/proc/self/fd") == before
    with pytest.raises(IsADirectoryError):
        k.kt128(threads=threads).update_file(tmp_path)
    assert os.listdir("/proc/self/fd") == before


@threads
def test_no_descriptor_is_left_open_after_ctrl_c(run, tmp_path, threads):
    with open(path := tmp_path / "f", "wb") as file:
        file.truncate(2**40)
    program = f"""
        import os, signal
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        before, closed = os.listdir("/proc/self/fd"), 0
        for _ in range(5):
            try:
                signal.setitimer(signal.ITIMER_REAL, 0.05)
                k.kt128(threads={threads}).update_file({str(path)!r})
            except KeyboardInterrupt:
                closed += os.listdir("/proc/self/fd") == before
        print(closed)
    """
    # The call waits only briefly for its threads, which a busy machine may hold up for longer.
    assert int(run(program)) >= 3

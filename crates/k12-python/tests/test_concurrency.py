"""Threads, signals and forks. A fault here is a hang, so most tests run in a process of their own."""

import threading

import kangarootwelve as k
import pytest

# A terabyte of zeros that takes no memory, and that nothing could hash before the test times out.
ENDLESS = """
        import mmap, os, signal, tempfile, threading, time
        flags = mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS
        endless = mmap.mmap(-1, 2**42, flags=flags, prot=mmap.PROT_READ)
        folder = tempfile.TemporaryDirectory()
        os.mkfifo(pipe := folder.name + "/pipe")
        with open(sparse := folder.name + "/sparse", "wb") as file:
            file.truncate(2**42)
"""


@pytest.mark.parametrize(
    "work",
    [
        "k.turboshake128(endless)",
        "hasher.update(endless)",
        "threaded.update(endless)",
        "hasher.update_file(sparse)",
        "threaded.update_file(sparse)",
        "threaded.update_file('/dev/zero')",
        "threaded.update_file(pipe)",
        "os.open(pipe, os.O_RDWR), hasher.update_file(pipe)",
        "k.hash_many([endless])",
        "k.hash_many([bytes(10**6)] * 10**7, threads=2)",
        "k.IndexBuilder(threads=2).update(endless)",
    ],
)
def test_long_work_lets_a_thread_run_and_stops_for_ctrl_c(run, work):
    program = f"""{ENDLESS}
        hasher, threaded = k.kt128(b"before"), k.kt128(b"before", threads=2)
        # A shell starts a background job with this signal ignored, and Python then leaves it so.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        main = threading.main_thread().ident
        threading.Timer(0.2, signal.pthread_kill, (main, signal.SIGINT)).start()
        try:
            {work}
        except KeyboardInterrupt:
            hasher.update(b", after"), threaded.update(b", after")
            print(hasher.digest() == threaded.digest() == k.kt128(b"before, after").digest())
        folder.cleanup()
    """
    assert run(program) == "True\n"


@pytest.mark.parametrize(
    "work",
    [
        "k.kt128(data)",
        "hasher.update(data)",
        "hasher.digest(len(data))",
        "reader.read(len(data))",
        "k.kt128(custom=data).digest()",
        "k.hash_many([data])",
        "index.verify(0, data)",
    ],
)
def test_only_long_work_gives_up_the_gil(run, work):
    program = f"""
        import sys, threading
        hasher, reader, builder = k.kt128(), k.kt128().reader(), k.IndexBuilder()
        builder.update(bytes(2**20))
        index = k.Index.open(builder.finish(), "kt128", builder.digest())

        # From here on, the other thread runs only when this one lets it.
        sys.setswitchinterval(1000)
        gate, others, has_run = threading.Lock(), [], []
        gate.acquire()
        threading.Thread(target=lambda: others.append(gate.acquire())).start()
        gate.release()
        for data, tries in (bytes(2**13), 1000), (bytes(2**20), 10_000):
            has_run.append(any(({work}, others)[1] for _ in range(tries)))
        print(has_run)
    """
    assert run(program) == "[False, True]\n"


def test_a_signals_handler_can_read_a_busy_hasher_but_not_change_it(run):
    program = f"""{ENDLESS}
        hasher, builder = k.kt128(b"before"), k.IndexBuilder()

        def handle(*_):
            print(hasher.digest() == k.kt128(b"before").digest())
            busy.update(b"x")

        signal.signal(signal.SIGALRM, handle)
        for busy in hasher, builder:
            signal.setitimer(signal.ITIMER_REAL, 0.1)
            try:
                busy.update(endless)
            except RuntimeError as error:
                print(str(error).split(":")[0])
        try:
            builder.finish()
        except ValueError as error:
            print("start again" in str(error))
        folder.cleanup()
    """
    assert run(program) == 2 * "True\nreentrant call\n" + "True\n"


def test_beside_a_busy_thread_one_can_stop_waiting_fork_and_exit(run):
    program = f"""{ENDLESS}
        import warnings
        hasher = k.kt128(b"before", threads=2)
        threading.Thread(target=hasher.update_file, args=(pipe,), daemon=True).start()
        # More than a pipe holds, so the other thread has begun to read by the time that this returns.
        os.write(os.open(pipe, os.O_WRONLY), bytes(2**21))
        threading.Thread(target=k.kt128, args=(endless,), kwargs={{"threads": 2}}, daemon=True).start()

        signal.signal(signal.SIGALRM, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_REAL, 0.1)
        try:
            hasher.update(b"x")
        except KeyboardInterrupt:
            print("stopped", flush=True)

        warnings.simplefilter("ignore", DeprecationWarning)
        if os.fork() == 0:
            hasher.update(bytes(2**23))
            print(hasher.digest() == k.kt128(b"before" + bytes(2**23)).digest(), flush=True)
            os._exit(0)
        os.wait()
        folder.cleanup()
    """
    assert run(program) == "stopped\nTrue\n"


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_threads_work_under_multiprocessing(run, method):
    program = f"""
        import functools, multiprocessing, os
        data, make = bytes(2**23), functools.partial(k.kt128, threads=2)
        expected = make(data).digest()
        assert len(os.listdir("/proc/self/task")) > 1
        with multiprocessing.get_context("{method}").Pool(2) as pool:
            print([hasher.digest() for hasher in pool.map(make, 4 * [data])] == 4 * [expected])
        print(make(data).digest() == expected)
    """
    assert run(program) == "True\nTrue\n"


@pytest.mark.parametrize(
    "work",
    [
        "k.kt128(data, threads=2).digest()",
        "k.hash_many([data[:1000]] * 3000 + [data], threads=2)[-1]",
        "busy.update(data) or busy.digest()",
    ],
)
def test_threads_work_after_a_fork_that_python_is_not_told_of(run, work):
    program = f"""{ENDLESS}
        import ctypes, sys
        data, busy = bytes(2**22), k.kt128()
        expected = k.kt128(data, threads=2).digest()
        threading.Thread(target=busy.update_file, args=(pipe,), daemon=True).start()
        # More than a pipe holds, so the other thread has begun to read by the time that this returns.
        os.write(os.open(pipe, os.O_WRONLY), bytes(2**21))

        # A thread that waits for the GIL would upset Python's own state in the child.
        sys.setswitchinterval(1000)
        time.sleep(0.01)
        if ctypes.PyDLL(None).fork() == 0:
            signal.alarm(20)
            os._exit(({work}) != expected)
        print(os.wait()[1])
        folder.cleanup()
    """
    assert run(program) == "0\n"


def test_threads_that_share_a_hasher_or_a_reader_lose_nothing(noise):
    # Any order of whole blocks gives the same message, and anything else another.
    block, hasher, reader = noise(5000), k.kt128(), k.kt128().reader()
    digests, outputs = [], []

    def work(blocks):
        for _ in range(30):
            hasher.update(blocks * block)
            digests.append(hasher.digest())
            outputs.append(reader.read(blocks * 5000))

    workers = [threading.Thread(target=work, args=(blocks,)) for blocks in (1, 20, 40, 1)]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()

    model, prefixes = k.kt128(), set()
    for _ in range(30 * 62):
        model.update(block)
        prefixes.add(model.digest())
    assert hasher.digest() == model.digest()
    assert set(digests) <= prefixes
    whole = k.kt128().digest(30 * 62 * 5000)
    assert b"".join(sorted(outputs, key=lambda output: whole.index(output[:16]))) == whole


def test_a_thread_that_never_rests_starves_no_other(run):
    program = """
        import threading
        hasher, is_done = k.kt128(), threading.Event()

        def hog(data=bytes(2**22)):
            while not is_done.is_set():
                hasher.update(data)

        threading.Thread(target=hog).start()
        for _ in range(50):
            is_done.wait(0.001), hasher.update(b"x")
        is_done.set()
    """
    assert run(program) == ""


@pytest.mark.parametrize(
    "work",
    [
        "k.kt128().update_file('/dev/null')",
        "k.hash_many(time.sleep(0) or b'' for _ in range(100))",
        "k.hash_many(mmap.mmap(-1, 1) for _ in range(100))",
        "index.reader(0, Sleepy()).read()",
    ],
)
def test_the_interpreter_exits_cleanly_while_a_daemon_thread_is_in_a_call(run, work):
    program = f"""
        import mmap, threading, time
        index = k.Index.open(k.IndexBuilder().finish(), "kt128", k.kt128().digest())

        class Sleepy:
            def read(self, size):
                return time.sleep(0) or b""

        def repeat():
            while True:
                {work}

        for _ in range(4):
            threading.Thread(target=repeat, daemon=True).start()
        time.sleep(0.01)
    """
    assert [run(program) for _ in range(10)] == 10 * [""]


def test_a_child_that_a_handler_forks_gives_up_the_call(run):
    program = f"""{ENDLESS}
        import warnings
        warnings.simplefilter("ignore", DeprecationWarning)

        def fork(*_):
            if os.fork() > 0:
                os.wait()
                raise KeyboardInterrupt

        signal.signal(signal.SIGALRM, fork)
        signal.setitimer(signal.ITIMER_REAL, 0.1)
        try:
            k.kt128(endless, threads=2)
        except RuntimeError:
            print(k.kt128(bytes(2**22), threads=2).digest() == k.kt128(bytes(2**22)).digest(), flush=True)
            os._exit(0)
        except KeyboardInterrupt:
            folder.cleanup()
    """
    assert run(program) == "True\n"

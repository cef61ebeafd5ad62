"""When memory runs out, a call raises `MemoryError`, and the process goes on."""

import pytest

# `limit(room)` does what `ulimit -v` does, and leaves the process that many more bytes.
LIMIT = """
        import functools, itertools, mmap, resource

        def limit(room):
            with open("/proc/self/statm") as sizes:
                used = int(sizes.read().split()[0]) * mmap.PAGESIZE
            resource.setrlimit(resource.RLIMIT_AS, (used + room, resource.RLIM_INFINITY))

        # This must need no memory itself.
        no_limit = 2 * (resource.RLIM_INFINITY,)
        lift_limit = functools.partial(resource.setrlimit, resource.RLIMIT_AS, no_limit)

        def builder_of(data):
            builder = k.IndexBuilder("kt256")
            builder.update(data)
            return builder

        hasher, builder = k.kt128(custom=b"c"), builder_of(bytes(20_000))
        index = k.Index.open(builder.finish(), "kt256", builder.digest())
"""


@pytest.mark.parametrize(
    "work",
    [
        "k.kt128(b'x')",
        "k.hopmac256(bytearray(b'key'))",
        "hasher.copy()",
        "hasher.reader()",
        "hasher.name",
        "k.hash_many([])",
        "k.hash_many([b''] * 4, length=10**6)",
        "k.hash_many([bytes(300_000)] * 5, length=1000, threads=2, key=b'key')",
        "k.hash_many(itertools.repeat(b'x'))",
        "k.hash_many([bytearray(1)] * 30_000, threads=2)",
        "builder_of(bytes(9000))",
        "builder.finish()",
        "index.builder()",
    ],
)
def test_results_that_fill_the_memory(run, work):
    program = f"""{LIMIT}
        results = [None] * 10**6
        for room in 2**20, 2**22, 2**23:
            limit(room)
            try:
                for at in range(len(results)):
                    results[at] = {work}
            except MemoryError:
                lift_limit()
                print("full")
        print(k.kt128().hexdigest(4))
    """
    assert run(program) == 3 * "full\n" + "1ac2d450\n"


@pytest.mark.parametrize(
    "call",
    [
        "k.kt128",
        "hasher.copy",
        "index.builder",
        "k.hopmac128, b'key'",
        "k.hash_many, [b''] * 50",
        "hasher.update, b'x'",
        "k.kt128, bytearray(1)",
        "index.verify, 0, bytearray()",
    ],
)
def test_a_program_may_go_on_calling_with_no_memory_left(run, call):
    program = f"""{LIMIT}
        calls = [functools.partial({call})]

        def fill_and_call(kept, places, calls, sizes):
            for call in calls:
                for size in sizes:
                    try:
                        while True:
                            kept[next(places)] = bytes(size)
                    except MemoryError:
                        pass
                try:
                    kept[next(places)] = call()
                except MemoryError:
                    pass

        arguments = [None] * 10**5, iter([*range(10**5)]), 40 * calls, [10**5, *range(2000, 0, -8)]
        limit(2**20)
        fill_and_call(*arguments)
        lift_limit()
        print(k.kt128().hexdigest(4))
    """
    assert run(program) == "1ac2d450\n"


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("work", ["update(endless)", "update_file('/dev/zero')"])
def test_an_index_that_outgrows_the_memory(run, work, threads):
    program = f"""{LIMIT}
        endless = mmap.mmap(-1, 2**40, flags=mmap.MAP_PRIVATE, prot=mmap.PROT_READ)
        builder = k.IndexBuilder("kt256", threads={threads})
        builder.update(bytes(2**21))
        limit(2**20)
        try:
            builder.{work}
        except MemoryError:
            print("full")
    """
    # A thread's own heap is reserved in advance, and would take 8 GiB of input to fill.
    assert run(program, MALLOC_ARENA_MAX="1") == "full\n"


def test_an_index_that_cannot_be_copied_is_kept(run):
    program = f"""{LIMIT}
        builder = builder_of(mmap.mmap(-1, 2**28, flags=mmap.MAP_PRIVATE, prot=mmap.PROT_READ))
        index = k.Index.open(stored := builder.finish(), "kt256", builder.digest())
        for call in builder.finish, index.builder:
            copies = []
            limit(2**20)
            try:
                while True:
                    copies.append(call())
            except MemoryError:
                lift_limit()
        print(builder.finish() == index.builder().finish() == stored)
    """
    assert run(program) == "True\n"


def test_threads_under_any_limit_give_the_digest_or_the_error(run, tmp_path):
    (path := tmp_path / "f").write_bytes(bytes(2**21))
    program = f"""{LIMIT}
        import os
        expected, statuses = k.kt128(bytes(2**21)).digest(), set()
        # The second range leaves just enough for one thread's stack.
        for room in *range(0, 10 << 20, 300_000), *range(2 << 20, (2 << 20) + 40_000, 4096):
            if os.fork() == 0:
                hasher = k.kt128(threads=2)
                limit(room)
                try:
                    hasher.update_file({str(path)!r})
                    os._exit(hasher.digest() != expected)
                except MemoryError:
                    os._exit(0)
            statuses.add(os.wait()[1])
        print(statuses)
    """
    assert run(program) == "{0}\n"


@pytest.mark.parametrize(
    "work",
    [
        "hasher.name, repr(hasher), hasher.hexdigest(), hasher.__reduce__()",
        "index.file_size, index.cover(9000, 19_000)",
        "k.hash_many(iter([bytearray(9), record]))",
        "hasher.update_file('/dev/null')",
        "index.reader(0, source)",
        "index.verify(8192, b'x' * 8192)",
    ],
)
def test_any_one_of_pythons_allocations_may_fail(run, work):
    """A panic is no `Exception`. Python itself turns some `MemoryError`s into others."""
    program = f"""{LIMIT}
        import _testcapi, ctypes, io, sys
        # Python reports a file that there was no memory to close.
        sys.unraisablehook = lambda _: None
        fields = {{"_fields_": [("number", ctypes.c_int)]}}
        record, source, errors = type("Record", (ctypes.Union,), fields)(), io.BytesIO(), set()
        for count in range(100):
            # Python reuses freed lists and tuples, so these leave it none.
            held = [([], (at,), (at, at), (at,) * 3, (at,) * 5) for at in range(2100)]
            try:
                _testcapi.set_nomemory(count, count + 1)
                try:
                    {work}
                finally:
                    _testcapi.remove_mem_hooks()
            except Exception as error:
                errors.add(type(error))
        print(MemoryError in errors)
    """
    assert run(program) == "True\n"

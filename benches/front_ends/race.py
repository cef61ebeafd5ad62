"""Races the installed package against its peers, and it and the C library against our Rust.

Usage: race.py RACERS EXAMPLE K12SUM. scripts/bench/front-ends.sh makes the first, a shared library, of the
other files here. The others are the programs of examples/hash_file.c and of k12sum.

The host is noisy, so the contenders take short turns, and each one's best turn counts.
"""

import ctypes
import hashlib
import os
import subprocess
import sys
import tempfile
import timeit
from collections.abc import Callable
from pathlib import Path

import blake3
import kangarootwelve as k
import numpy
from Crypto.Hash import KangarooTwelve

LAPS = 60
MIB = 2**20
TURN_SECONDS = 0.001

Work = Callable[[], object]


def race(contenders: dict[str, Work]) -> dict[str, float]:
    """Gives each contender's best time, in seconds."""
    best = {name: timeit.timeit(work, number=1) for name, work in contenders.items()}
    for _ in range(LAPS):
        for name, work in contenders.items():
            count = int(TURN_SECONDS / best[name]) + 1
            best[name] = min(best[name], timeit.timeit(work, number=count) / count)
    return best


def report(title: str, size: int, contenders: dict[str, Work], messages: int = 1) -> None:
    times = race(contenders)
    ours = next(iter(times.values()))
    for name, time in times.items():
        each = (
            f"{time / messages * 1e9:.0f} ns" if size <= 1024 else f"{size / time / 1e9:.2f} GB/s"
        )
        print(f"| {title} | {name} | {each} | {time / ours:.2f} |")


def native(function: Callable[..., object], data: bytes, *arguments: int) -> Callable[[], bytes]:
    """Work for one of the functions of racers.c or racers.rs."""
    digest = ctypes.create_string_buffer(32)
    sizes = [ctypes.c_size_t(size) for size in (len(data), *arguments)]

    def work() -> bytes:
        function(data, *sizes, digest)
        return digest.raw

    return work


def one_message(title: str, data: bytes, rust: ctypes.CDLL) -> None:
    contenders: dict[str, Work] = {
        "ours": lambda: k.kt128(data).digest(),
        "pycryptodome": lambda: KangarooTwelve.new(data).read(32),
    }
    if len(data) >= MIB:
        contenders["our Rust"] = native(rust.rust_hash, data)
    assert len({work() for work in contenders.values()}) == 1, "the digests differ"
    contenders["blake3"] = lambda: blake3.blake3(data).digest()
    contenders["hashlib.sha256"] = lambda: hashlib.sha256(data).digest()
    report(f"Python, {title}", len(data), contenders)
    if len(data) >= MIB:
        threaded: dict[str, Work] = {
            "ours": lambda: k.kt128(data, threads=0).digest(),
            "our Rust": native(rust.rust_hash_rayon, data),
            "blake3": lambda: blake3.blake3(data, max_threads=blake3.blake3.AUTO).digest(),
        }
        report(f"Python, {title}, all cores", len(data), threaded)


def in_c(title: str, data: bytes, racers: ctypes.CDLL) -> None:
    for way, name, arguments in [
        ("", "hash", []),
        (" in 4 KiB updates", "update", [4096]),
        (" in 64 KiB updates", "update", [65536]),
    ]:
        ours, base = (native(racers[f"{side}_{name}"], data, *arguments) for side in ("c", "rust"))
        assert ours() == base(), "the digests differ"
        report(f"C, {title}{way}", len(data), {"ours": ours, "our Rust": base})


def batches() -> None:
    messages = [os.urandom(64) for _ in range(1000)]
    batch: dict[str, Work] = {
        "ours": lambda: k.hash_many(messages),
        "blake3": lambda: [blake3.blake3(message).digest() for message in messages],
        "hashlib.sha256": lambda: [hashlib.sha256(message).digest() for message in messages],
    }
    report("Python, a batch of 64 B", 64, batch, len(messages))

    rows, key = numpy.frombuffer(b"".join(messages), numpy.uint8).reshape(-1, 64), os.urandom(32)
    assert k.hash_many(rows) == k.hash_many(messages), "the digests differ"
    batch = {"ours": lambda: k.hash_many(rows), "a list of bytes": batch["ours"]}
    report("Python, a batch of an array's rows", 64, batch, len(messages))
    batch = {"ours": lambda: k.hash_many(messages, key=key), "no key": batch["a list of bytes"]}
    report("Python, a keyed batch", 64, batch, len(messages))

    long = os.urandom(4_000_000)
    uneven = [*messages[:500], long, *messages[500:]]
    batch = {
        "ours": lambda: k.hash_many(uneven, threads=0),
        "kt128 of the 4 MB": lambda: k.kt128(long, threads=0).digest(),
    }
    report("Python, 4 MB among 1,000 short messages, all cores", len(long), batch)


def small_file(path: Path, size: int) -> None:
    path.write_bytes(os.urandom(size))
    name = str(path)

    def read_and_hash() -> bytes:
        with open(name, "rb") as file:
            return k.kt128(file.read()).digest()

    contenders: dict[str, Work] = {
        "ours": lambda: k.kt128().update_file(name).digest(),
        "kt128(file.read())": read_and_hash,
    }
    assert len({work() for work in contenders.values()}) == 1, "the digests differ"
    report(f"Python, update_file of {size:,} B", size, contenders)


def verified_reads(path: Path) -> None:
    path.write_bytes(os.urandom(16 * MIB))
    builder = k.IndexBuilder().update_file(path)
    index = k.Index.open(builder.finish(), "kt128", builder.digest())

    def with_reader() -> None:
        with open(path, "rb") as file:
            reader = index.reader(0, file)
            while reader.read(MIB):
                pass

    def with_verify() -> None:
        with open(path, "rb") as file:
            for offset in range(0, index.file_size, MIB):
                index.verify(offset, file.read(MIB))

    contenders: dict[str, Work] = {"ours": with_reader, "read and verify": with_verify}
    report("Python, index.reader in reads of 1 MiB", index.file_size, contenders)


def c_on_threads(path: Path, example: str, k12sum: str) -> None:
    with open(path, "wb") as file:
        for _ in range(1024):
            file.write(os.urandom(MIB))
        # The disk should not be written during the race.
        os.fsync(file.fileno())
    contenders: dict[str, Work] = {
        "ours": lambda: subprocess.check_output([example, path]),
        "k12sum": lambda: subprocess.check_output([k12sum, "--no-names", path]),
    }
    assert len({work() for work in contenders.values()}) == 1, "the digests differ"
    report("C, a cached file of 1 GiB with pthreads", 1024 * MIB, contenders)


def main() -> None:
    racers = ctypes.CDLL(sys.argv[1])
    print("| Work | Contender | Speed | Our speed over its |\n|---|---|--:|--:|")
    sizes = {"64 B": 64, "1 KiB": 1024, "64 KiB": 2**16, "1 MiB": 2**20, "16 MiB": 2**24}
    for title, size in sizes.items():
        one_message(title, os.urandom(size), racers)
    batches()
    for title in "1 MiB", "16 MiB":
        in_c(title, os.urandom(sizes[title]), racers)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "file"
        for size in 300, 4000, 20_000:
            small_file(path, size)
        verified_reads(path)
        c_on_threads(path, sys.argv[2], sys.argv[3])


if __name__ == "__main__":
    main()

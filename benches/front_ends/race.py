"""Races the installed package against its peers, and it and the C library against our Rust.

Usage: race.py RACERS, a shared library that scripts/bench/front-ends.sh makes of the other files here.

The host is noisy, so the contenders take short turns, and each one's best turn counts.
"""

import ctypes
import hashlib
import os
import sys
import timeit
from collections.abc import Callable

import blake3
import kangarootwelve as k
from Crypto.Hash import KangarooTwelve

LAPS = 60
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
    if len(data) >= 2**20:
        contenders["our Rust"] = native(rust.rust_hash, data)
    assert len({work() for work in contenders.values()}) == 1, "the digests differ"
    contenders["blake3"] = lambda: blake3.blake3(data).digest()
    contenders["hashlib.sha256"] = lambda: hashlib.sha256(data).digest()
    report(f"Python, {title}", len(data), contenders)
    if len(data) >= 2**20:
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


def main() -> None:
    racers = ctypes.CDLL(sys.argv[1])
    print("| Work | Contender | Speed | Our speed over its |\n|---|---|--:|--:|")
    sizes = {"64 B": 64, "1 KiB": 1024, "64 KiB": 2**16, "1 MiB": 2**20, "16 MiB": 2**24}
    for title, size in sizes.items():
        one_message(title, os.urandom(size), racers)
    messages = [os.urandom(64) for _ in range(1000)]
    batch: dict[str, Work] = {
        "ours": lambda: k.hash_many(messages),
        "blake3": lambda: [blake3.blake3(message).digest() for message in messages],
        "hashlib.sha256": lambda: [hashlib.sha256(message).digest() for message in messages],
    }
    report("Python, a batch of 64 B", 64, batch, len(messages))
    for title in "1 MiB", "16 MiB":
        in_c(title, os.urandom(sizes[title]), racers)


if __name__ == "__main__":
    main()

"""Hashes one file on a Dask cluster, and prints what k12sum would.

Every worker needs k12sum, and the file under the same path. Dask makes a part again if its worker
dies or a read fails. A key stays on this machine, since only the join needs it.
"""

# Dask's own functions have no annotations.
# mypy: allow-untyped-calls

import argparse
import functools
import math
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from distributed import Client, as_completed

# A part of this size takes seconds to make again, and its result is at most 32 MiB.
PART_BYTES = 4 << 30
# How often a part that fails is tried again, since network storage can fail for a moment.
RETRIES = 3


def make_part(index: int, count: int, k12sum: list[str], file: str) -> bytes:
    command = [*k12sum, "--part", f"{index}/{count}", "--", file]
    done = subprocess.run(command, capture_output=True)
    if done.returncode != 0:
        cause = done.stderr.decode(errors="replace").strip() or f"status {done.returncode}"
        raise OSError(f"part {index}/{count}: {cause}")
    return done.stdout


def gather_parts(client: Client, count: int, k12sum: list[str], file: str, into: Path) -> list[str]:
    """Saves each part as it comes, so that memory never holds many, and gives their names."""
    task = functools.partial(make_part, count=count, k12sum=k12sum, file=file)
    # Without pure=False, Dask might reuse a part from before the file last changed.
    parts = as_completed(client.map(task, range(1, count + 1), pure=False, retries=RETRIES))
    names: list[str] = []
    for part in parts:
        path = into / str(len(names))
        path.write_bytes(part.result())
        part.release()
        names.append(str(path))
    return names


def size_of(file: str) -> int:
    """A block device's metadata says 0, so this seeks to the end."""
    if Path(file).is_fifo():  # To open it would wait for a writer.
        raise OSError(f"{file}: a pipe cannot be read in parts")
    with open(file, "rb") as opened:
        return opened.seek(0, os.SEEK_END)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="default: start a local cluster")
    parser.add_argument("--parts", type=int, help="default: one for each 4 GiB, or for each thread")
    parser.add_argument("-a", "--algorithm", choices=["kt128", "kt256", "m14"], default="kt128")
    parser.add_argument("--key-file", metavar="FILE", help="compute HopMAC")
    parser.add_argument("--k12sum", metavar="PROGRAM", default="k12sum")
    options = parser.parse_args()
    if options.parts is not None and options.parts < 1:
        parser.error("--parts must be at least 1")
    if options.key_file is not None and Path(options.key_file).is_fifo():
        parser.error("--key-file is read twice, so it cannot be a pipe")

    k12sum = [options.k12sum, "--algorithm", options.algorithm]
    key = [] if options.key_file is None else ["--key-file", options.key_file]
    # Hash nothing with the join's options, so that a mistake in them shows before hours of work.
    if status := subprocess.run([*k12sum, *key, os.devnull], stdout=subprocess.DEVNULL).returncode:
        return status
    least_parts = options.parts or math.ceil(size_of(options.file) / PART_BYTES)

    # Dask runs one task on each of a worker's threads, so k12sum needs none of its own.
    on_worker = [*k12sum, "--num-threads", "1"]
    # The join prints the name that the parts were made from, so that must stay as it was typed.
    if not os.path.isabs(options.file):
        on_worker += ["--directory", os.getcwd()]
    with Client(options.scheduler) as client, tempfile.TemporaryDirectory() as folder:
        count = options.parts or max(1, least_parts, sum(client.nthreads().values()))
        parts = gather_parts(client, count, on_worker, options.file, Path(folder))
        join = [*k12sum, *key, "--join", "--files-from", "-"]
        return subprocess.run(join, input="\n".join(parts), text=True).returncode


if __name__ == "__main__":
    try:
        sys.exit(main())
    except OSError as error:
        sys.exit(f"k12sum_dask: {error}")

import csv
import os
import subprocess
import sys
import textwrap
from pathlib import Path

import kangarootwelve as k
import pytest

ROOT = Path(__file__).parents[3]


@pytest.fixture(scope="session")
def root():
    """The checkout, for its tables and released files."""
    return ROOT


@pytest.fixture(scope="session")
def noise():
    """Bytes in which no two chunks are alike."""
    return lambda length: k.turboshake128(b"noise").digest(length)


@pytest.fixture(scope="session")
def pattern():
    """The test pattern of RFC 9861."""
    return lambda length: (bytes(range(251)) * (length // 251 + 1))[:length]


@pytest.fixture
def run():
    """Runs a program in an interpreter of its own, where a hang or a crash is only a failure."""

    def run(program, prelude="import kangarootwelve as k\n", **variables):
        command = [sys.executable, "-W", "error", "-c", prelude + textwrap.dedent(program)]
        environment = os.environ | variables
        ran = subprocess.run(command, capture_output=True, text=True, timeout=120, env=environment)
        assert (ran.returncode, ran.stderr) == (0, "")
        return ran.stdout

    return run


def pytest_generate_tests(metafunc):
    if "vector" in metafunc.fixturenames:
        with open(ROOT / "tests/support/vectors.tsv") as table:
            metafunc.parametrize("vector", list(csv.DictReader(table, delimiter="\t")))

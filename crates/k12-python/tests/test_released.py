"""What was released keeps working. If one of these fails, mend the package."""

import doctest
import inspect
import operator
import pickle
import re
from pathlib import Path

import kangarootwelve as k
import pytest

TREE = "data=b'', custom=b'', threads=1, *, usedforsecurity=True"
SIGNATURES = {
    "kt128": TREE,
    "kt256": TREE,
    "m14": TREE,
    "turboshake128": "data=b'', domain=31, *, usedforsecurity=True",
    "turboshake256": "data=b'', domain=31, *, usedforsecurity=True",
    "hopmac128": "key, data=b'', custom=b'', threads=1",
    "hopmac256": "key, data=b'', custom=b'', threads=1",
    "hash_many": "messages, algorithm='kt128', custom=b'', length=None, threads=1, *, domain=31, "
    "key=None",
    "Hasher.update": "self, data, /",
    "Hasher.update_file": "self, /, path",
    "Hasher.digest": "self, /, length=None",
    "Hasher.hexdigest": "self, /, length=None",
    "Hasher.reader": "self, /",
    "Hasher.copy": "self, /",
    "HopMac.verify": "self, /, tag",
    "Reader.read": "self, /, length",
    "Index.open": "stored, algorithm, digest, custom=b''",
    "Index.cover": "self, /, start, end",
    "Index.verify": "self, /, offset, data",
    "Index.reader": "self, /, offset, source",
    "Index.builder": "self, /, threads=1",
    "IndexBuilder": "algorithm='kt128', threads=1",
    "IndexBuilder.update": "self, data, /",
    "IndexBuilder.update_file": "self, /, path",
    "IndexBuilder.rewrite": "self, /, offset, data",
    "IndexBuilder.finish": "self, /",
    "IndexBuilder.digest": "self, /, custom=b''",
}


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_signature_can_only_grow_at_its_end(name):
    signature = str(inspect.signature(operator.attrgetter(name)(k)))
    assert signature.startswith((f"({SIGNATURES[name]})", f"({SIGNATURES[name]}, "))


@pytest.mark.parametrize("file", ["released.pickle", "released_with_checksums.pickle"])
def test_pickles_still_load(pattern, file):
    """A release wrote each of these files, so never write them anew."""
    hashers = pickle.loads((Path(__file__).parent / file).read_bytes())
    message = pattern(20_000)
    expected = [
        k.kt128(message),
        k.kt256(message, b"label"),
        k.m14(message),
        k.turboshake128(message, 0x0B),
        k.turboshake256(message),
    ]
    for hasher, fresh in zip(hashers, expected, strict=True):
        hasher.update(message[10_000:])
        assert (hasher.name, hasher.digest()) == (fresh.name, fresh.digest())


def test_the_manuals_examples_run(root, tmp_path, monkeypatch):
    assert doctest.testmod(k) == (0, 1)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "disk.img").write_bytes(bytes(100_000))
    (tmp_path / "photos").mkdir()
    (tmp_path / "photos/a.jpg").write_bytes(b"photo")
    pages = ["README.md", "docs/python.md", "crates/k12-python/README.md"]
    text = "".join((root / page).read_text() for page in pages)
    examples, names = re.findall(r"```python\n(.*?)```", text, re.DOTALL), {}
    assert len(examples) >= 4
    for example in examples:
        exec(example, names)
    assert names["files"] == {Path("photos/a.jpg"): k.kt128(b"photo").hexdigest()}
    assert names["tags"][1] == k.hopmac128(names["key"], "Zoë".encode()).digest(16)

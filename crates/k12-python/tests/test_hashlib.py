"""The hashers fit where hashlib's do."""

import array
import copy
import ctypes
import hashlib
import hmac
import io
import mmap
import pickle
import sys

import kangarootwelve as k
import numpy
import pytest

SIZES = {
    "kt128": (32, 168),
    "kt256": (64, 136),
    "m14": (64, 136),
    "turboshake128": (32, 168),
    "turboshake256": (64, 136),
}


@pytest.mark.parametrize("name", SIZES)
def test_attributes_copies_and_pickles(name, noise):
    options = {"domain": 7} if name.startswith("turbo") else {"custom": b"c", "threads": 2}
    hasher = getattr(k, name)(usedforsecurity=False, **options)
    assert (hasher.name, hasher.digest_size, hasher.block_size) == (name, *SIZES[name])
    for piece in noise(9000), noise(9000):
        assert hasher.update(piece) is None
    before = hasher.digest()
    assert (len(before), hasher.hexdigest()) == (hasher.digest_size, before.hex())

    pickles = [pickle.dumps(hasher, version) for version in range(pickle.HIGHEST_PROTOCOL + 1)]
    assert b"K12st" in pickles[-1]
    for other in hasher.copy(), copy.deepcopy(hasher), *map(pickle.loads, pickles):
        other.update(b"more")
        assert other.digest() == getattr(k, name)(2 * noise(9000) + b"more", **options).digest()
    assert hasher.digest() == before


@pytest.mark.parametrize("name", SIZES)
def test_usedforsecurity_is_any_truth_value(name):
    make = getattr(k, name)
    for value in 0, 1, None, "no", []:
        assert make(b"data", usedforsecurity=value).digest() == make(b"data").digest()
    for function in make, hashlib.sha256:
        with pytest.raises(ValueError, match="ambiguous"):
            function(usedforsecurity=numpy.zeros(2))


def test_a_mac_has_a_name_and_cannot_be_pickled():
    for make, name, size in (k.hopmac128, "hopmac128", 32), (k.hopmac256, "hopmac256", 64):
        mac = make(b"secret")
        assert (mac.name, mac.digest_size) == (name, size)
        assert repr(mac) == f"<kangarootwelve.{name} object>"
        with pytest.raises(TypeError, match="holds its key"):
            pickle.dumps(mac)


def test_any_contiguous_buffer(noise):
    data = noise(120_000)
    with mmap.mmap(-1, len(data)) as mapped:
        mapped.write(data)
        buffers = [
            bytearray(data),
            memoryview(b"xx" + data)[2:],
            memoryview(data).cast("d", (100, 150)),
            array.array("I", data),
            (ctypes.c_uint16 * 60_000).from_buffer_copy(data),
            type("Subclass", (bytes,), {})(data),
            numpy.frombuffer(data, "f4").reshape(3, -1),
            numpy.frombuffer(data, "datetime64[s]"),
            mapped,
        ]
        for buffer in buffers:
            assert k.kt128(buffer, buffer).digest() == k.kt128(data, data).digest()
    for empty in array.array("I"), (ctypes.c_char * 0).from_address(0):
        assert k.kt128(empty).digest() == k.kt128().digest()
    with pytest.raises(BufferError):
        k.kt128(memoryview(data)[::2])


def test_the_rows_of_an_array_are_a_batch(noise):
    rows = numpy.frombuffer(noise(3 * 64), "u1").reshape(3, 64)
    assert k.hash_many(rows) == [k.kt128(row.tobytes()).digest() for row in rows]


def test_a_hasher_keeps_no_buffer():
    buffer = bytearray(b"abc")
    hasher = k.hopmac128(buffer, buffer, buffer)
    buffer[:] = b"another length"
    assert hasher.digest() == k.hopmac128(b"abc", b"abc", b"abc").digest()


@pytest.mark.parametrize("key", [b"key", bytes(range(200))])
def test_hmac(key):
    block = (k.kt128(key).digest() if len(key) > 168 else key).ljust(168, b"\0")
    inner = k.kt128(bytes(byte ^ 0x36 for byte in block) + b"message").digest()
    expected = k.kt128(bytes(byte ^ 0x5C for byte in block) + inner).digest()
    assert hmac.new(key, b"message", k.kt128).copy().digest() == expected
    assert hmac.digest(key, b"message", k.kt128) == expected
    assert hmac.new(key, digestmod=k.kt128).name == "hmac-kt128"


# Older versions lack the function.
if sys.version_info >= (3, 11):

    def test_file_digest(tmp_path, noise):
        (tmp_path / "f").write_bytes(data := noise(1_000_000))
        with open(tmp_path / "f", "rb") as file:
            for source in file, io.BytesIO(data):
                assert hashlib.file_digest(source, k.kt256).digest() == k.kt256(data).digest()

"""Bad arguments raise Python's usual errors."""

import itertools
import pickle

import kangarootwelve as k
import pytest


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: k.kt128("text"), TypeError, "must be encoded"),
        (lambda: k.kt128(custom="text"), TypeError, "must be encoded"),
        (lambda: k.hopmac128("text"), TypeError, "must be encoded"),
        (lambda: k.kt128().update("text"), TypeError, "must be encoded"),
        (lambda: k.hopmac128(b"k").verify("00"), TypeError, "must be encoded"),
        (lambda: k.hash_many([b"a", "text"]), TypeError, "must be encoded"),
        (lambda: k.kt128(None), TypeError, "bytes-like"),
        (lambda: k.kt128(5), TypeError, "bytes-like"),
        (lambda: k.kt128([1, 2]), TypeError, "bytes-like"),
        (lambda: k.hash_many(b""), TypeError, "not one message"),
        (lambda: k.hash_many(memoryview(b"abc")), TypeError, "not one message"),
        (lambda: k.hash_many(1 / 0 for _ in "a"), ZeroDivisionError, None),
        (lambda: k.kt128(domain=1), TypeError, "domain"),
        (lambda: k.kt128().digest(1.5), TypeError, "integer"),
        (lambda: k.kt128().update_file(0), TypeError, "PathLike"),
        (lambda: k.Hasher(), TypeError, "cannot create"),
        (
            lambda: object.__new__(type("Subclass", (k.Hasher,), {})),
            TypeError,
            "cannot create|safe",
        ),
        (lambda: k.kt128(threads=-1), ValueError, "threads must not be negative"),
        (lambda: k.kt128().digest(-1), ValueError, "length must not be negative"),
        (lambda: k.kt128().reader().read(-1), ValueError, "length must not be negative"),
        (lambda: k.turboshake128(domain=0), ValueError, "from 0x01 to 0x7F"),
        (lambda: k.turboshake128(domain=0x11F), ValueError, "from 0x01 to 0x7F"),
        (lambda: k.hash_many([], "sha3_256"), ValueError, "unknown algorithm"),
        (lambda: k.hash_many([], "turboshake128", b"c"), ValueError, "no customization"),
        (lambda: k.hash_many([], "m14", key=b""), ValueError, "only KT128 and KT256 take a key"),
        (lambda: k.hash_many([], "turboshake128", key=b"k"), ValueError, "take a key"),
        (lambda: k.hash_many([], domain=1, key=b"k"), ValueError, "only TurboSHAKE"),
        (lambda: k.hash_many([], key="text"), TypeError, "must be encoded"),
        (lambda: k.hash_many([], domain=1), ValueError, "only TurboSHAKE"),
        (lambda: k.kt128().digest(2**64), OverflowError, None),
        (lambda: k.kt128().hexdigest(2**62), (MemoryError, OverflowError), None),
        (lambda: k.hash_many([b""], length=2**62), (MemoryError, OverflowError), None),
    ],
)
def test_the_error_names_the_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


def test_a_damaged_pickle_is_refused():
    stored = bytearray(pickle.dumps(k.kt128(b"message")))
    stored[stored.index(b"K12st") + 20] ^= 1
    with pytest.raises(ValueError, match="damaged"):
        pickle.loads(stored)


def test_no_arguments_cause_a_panic():
    """A panic is no `Exception`, so it would end this test."""
    released = memoryview(b"abc")
    released.release()
    builder = k.IndexBuilder()
    builder.update(bytes(20_000))
    stored, digest, state = builder.finish(), builder.digest(), k.kt128().__reduce__()[1][1]
    values = [
        None,
        "",
        "kt128",
        "\udc80",
        b"",
        bytes(8192),
        [b"", None],
        released,
        stored,
        digest,
        state,
    ]
    values += [-(2**63), -1, 0, 8192, 2**62, 2**63 - 1, 2**64]
    objects = [k, k.kt128(), k.hopmac256(b"k"), k.kt128().reader(), builder]
    objects.append(k.Index.open(stored, "kt128", digest))
    members = [getattr(owner, name) for owner in objects for name in dir(owner) if name[:2] != "__"]
    outcomes = set()
    for call in filter(callable, members):
        for count in range(4):
            for arguments in itertools.product(values, repeat=count):
                try:
                    call(*arguments)
                    outcomes.add(None)
                except Exception as error:
                    outcomes.add(type(error))
    assert {None, TypeError, ValueError, OverflowError, MemoryError} <= outcomes

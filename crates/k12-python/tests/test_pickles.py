"""A pickle that has changed is refused."""

import pickle

import kangarootwelve as k
import pytest


def test_no_byte_of_custom_can_change():
    stored = pickle.dumps(k.kt128(b"message", custom=b"my protocol"))
    start = stored.index(b"my protocol")
    for at in range(start, start + len(b"my protocol")):
        with pytest.raises(ValueError, match="pickle is damaged"):
            pickle.loads(stored[:at] + b"?" + stored[at + 1 :])


@pytest.mark.parametrize("custom", [b"", b"c", bytes(70_000)], ids=len)
def test_no_field_can_change_or_be_left_out(custom):
    load, fields = k.kt256(b"message", custom, threads=2).__reduce__()
    assert load(*fields).digest() == k.kt256(b"message", custom).digest()
    others = k.kt256(b"other", custom + b"\0", threads=3).__reduce__()[1]
    for at, other in enumerate(["KT256", *others[1:]]):
        with pytest.raises(ValueError, match="pickle is damaged"):
            load(*fields[:at], other, *fields[at + 1 :])
    with pytest.raises(TypeError, match="missing"):
        load(*fields[:-1])

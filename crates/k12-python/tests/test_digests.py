"""The output is right, by every way to get it."""

import random

import kangarootwelve as k
import pytest
from Crypto.Hash import KangarooTwelve, TurboSHAKE128, TurboSHAKE256


def test_vector(vector, pattern):
    def parse(cell):
        kind, _, value = cell.partition(":")
        return pattern(int(value)) if kind == "ptn" else bytes.fromhex(value)

    name, length, skip = vector["function"].lower(), int(vector["output_len"]), int(vector["skip"])
    message, extra = parse(vector["message"]), parse(vector["custom_or_domain"])
    options = {"domain": extra[0]} if name.startswith("turbo") else {"custom": extra}
    if name.startswith("hopmac"):
        options["key"] = parse(vector["key"])
    expected = bytes.fromhex(vector["expected_hex"])

    assert getattr(k, name)(data=message, **options).digest(length)[skip:] == expected
    hasher, view = getattr(k, name)(**options), memoryview(message)
    for piece in view[:1], view[1:9000], view[9000:9000], view[9000:]:
        hasher.update(piece)
    assert hasher.hexdigest(length)[2 * skip :] == vector["expected_hex"]
    reader = hasher.reader()
    assert len(reader.read(skip)) == skip
    assert reader.read(length - skip) == expected
    algorithm = name.replace("hopmac", "kt")
    digests = k.hash_many([b"other", message], algorithm, length=length, **options)
    assert digests[1][skip:] == expected


def test_pycryptodome_agrees(noise):
    data, choose = noise(200_000), random.Random(1).randrange
    edges = [chunks * 8192 + more for chunks in range(1, 19) for more in (-1, 0, 1)]
    for size in [*range(340), *edges]:
        message, custom = data[:size], data[-20:][: choose(20)]
        length, domain = choose(1, 400), choose(1, 128)
        theirs = KangarooTwelve.new(message, custom).read(length)
        assert k.kt128(message, custom).digest(length) == theirs
        for ours, peer in (k.turboshake128, TurboSHAKE128), (k.turboshake256, TurboSHAKE256):
            theirs = peer.new(data=message, domain=domain).read(length)
            assert ours(message, domain).digest(length) == theirs


def test_long_input_and_output_are_cut_without_a_seam(noise):
    message = noise(70 * 2**20 + 5)
    assert message[-100:] == TurboSHAKE128.new(data=b"noise").read(len(message))[-100:]
    expected = KangarooTwelve.new(message).read(32)
    for threads in 0, 1, 2, 10**6:
        assert k.kt128(message, threads=threads).digest() == expected
        hasher = k.kt128(message[:5], threads=threads)
        hasher.update(memoryview(message)[5:])
        assert hasher.digest() == expected
    reader = k.turboshake128(b"noise").reader()
    assert reader.read(3) + reader.read(9_000_000) + reader.read(3) == message[:9_000_006]


@pytest.mark.parametrize("threads", [1, 0])
def test_a_batch_keeps_its_order_among_short_and_long_messages(noise, threads):
    data = noise(5_000_000)
    messages = [data[start : 2 * start % 700 + start] for start in range(30_000)]
    messages[7], messages[20_000] = data, memoryview(data)[1:70_000]
    expected = [k.kt256(message, b"c").digest(20) for message in messages]
    assert k.hash_many(messages, "KT256", b"c", 20, threads) == expected
    assert k.hash_many([]) == []
    assert k.hash_many((b"a", b"b"), length=0) == [b"", b""]
    assert k.hash_many([b"a"], length=5_000_000) == [k.kt128(b"a").digest(5_000_000)]


@pytest.mark.parametrize("threads", [1, 0])
@pytest.mark.parametrize("key", [b"", b"key", bytes(20_000)], ids=len)
def test_a_keyed_batch_gives_hopmacs_tags(noise, threads, key):
    data = noise(5_000_000)
    messages = [data[start : 2 * start % 700 + start] for start in range(5000)]
    messages[7], messages[2000], messages[2001] = data, data[:3_000_000], data[:300_000]
    for algorithm, make in ("kt128", k.hopmac128), ("kt256", k.hopmac256):
        expected = [make(key, message, b"c").digest() for message in messages]
        assert k.hash_many(messages, algorithm, b"c", None, threads, key=key) == expected
    assert k.hash_many([b"a"], key=None) == [k.kt128(b"a").digest()]


def test_a_generator_cannot_change_the_key():
    def messages():
        yield bytes(2**23)
        key[0] ^= 1
        yield b"a"

    key = bytearray(b"key")
    assert k.hash_many(messages(), key=key)[1] == k.hopmac128(b"key", b"a").digest()


def test_a_generator_may_reuse_its_buffer():
    def refilled():
        buffer = bytearray()
        for size in range(100):
            buffer[:] = bytes(size)
            yield buffer

    assert k.hash_many(refilled()) == [k.kt128(bytes(size)).digest() for size in range(100)]


def test_only_the_whole_right_tag_verifies():
    for make in k.hopmac128, k.hopmac256:
        mac = make(b"key", b"message", custom=b"c")
        tag = mac.digest()
        assert mac.verify(tag) is True
        assert mac.copy().verify(bytearray(tag)) is True
        changed = tag[:-1] + bytes([tag[-1] ^ 1])
        for wrong in b"", tag[:-1], mac.digest(len(tag) + 1), changed:
            assert mac.verify(wrong) is False
        assert not make(b"key", b"message").verify(tag)
    assert not hasattr(k.kt128(), "verify")

"""Which buffers are taken, and how they are held."""

import ctypes
import io
import pickle
import types

import kangarootwelve as k
import numpy
import pytest


def ctype(base, *members, **attributes):
    fields = [(f"{base.__name__}{at}", member) for at, member in enumerate(members)]
    return type("Record", (base,), {"_fields_": fields, **attributes})


OBJECTS = numpy.array([["x", 1.5]], dtype=object)
UNION = ctype(ctypes.Union, ctypes.c_int, ctypes.py_object)
FLAGS = [(name, ctypes.c_int, 1) for name in "abcd"]
ADDRESSES = {
    "objects": OBJECTS,
    "view": memoryview(OBJECTS),
    "wrapper": pickle.PickleBuffer(UNION()),
    "strings": numpy.array(["long" * 10], dtype="T"),
    "field": numpy.zeros(2, "i4,O"),
    "one record": numpy.zeros(2, "i4,O")[0],
    "nested field": numpy.zeros(2, [("outer", [("inner", "O", (2,))])]),
    "field beside a date": numpy.zeros(2, "M8[s],O"),
    "field left out": numpy.zeros(2, "i8,O")[["f0"]],
    "left out beside an empty field": numpy.zeros(2, "(0,)f8,O")[["f0"]],
    "left out beside numbers": numpy.zeros(2, "i2,u2,i4,f4,i8,u8,f8,O")[
        [f"f{n}" for n in range(7)]
    ],
    "py_object": (ctypes.py_object * 2)("x", 1.5),
    "void pointers": (ctypes.c_void_p * 2)(),
    "C strings": (ctypes.c_char_p * 2)(b"a", b"b"),
    "wide string": ctypes.c_wchar_p("a"),
    "pointer": ctypes.pointer(ctypes.c_int()),
    "function": ctypes.CFUNCTYPE(None)(),
    "structure": ctype(ctypes.Structure, ctypes.c_wchar_p, ctypes.c_double)(),
    "unions": (UNION * 2)(),
    "view of a union": memoryview(UNION()),
    "inner union": ctype(ctypes.Structure, UNION)(),
    "union with a pointer": ctype(ctypes.Union, ctypes.POINTER(ctypes.c_int))(),
    "union with a function": ctype(ctypes.Union, ctypes.CFUNCTYPE(None))(),
    "packed": ctype(ctypes.Structure, ctypes.c_char_p, _pack_=1, _layout_="ms")(),
    "inherited field": ctype(ctype(ctypes.Structure, ctypes.py_object), ctypes.c_int)(),
    "union beside bit fields": ctype(ctypes.Structure, _fields_=[*FLAGS, ("value", UNION)])(),
    "inherited by bit fields": ctype(ctype(ctypes.Structure, ctypes.c_char_p), _fields_=FLAGS)(),
}


@pytest.mark.parametrize("name", ADDRESSES)
def test_objects_and_pointers_are_refused_wherever_bytes_are_taken(name):
    buffer, builder = ADDRESSES[name], k.IndexBuilder()
    stored, digest = builder.finish(), builder.digest()
    index = k.Index.open(stored, "kt128", digest)
    for call in [
        lambda: k.kt128(buffer),
        lambda: k.kt128(custom=buffer),
        lambda: k.turboshake128().update(buffer),
        lambda: k.hopmac128(buffer),
        lambda: k.hopmac128(b"key").verify(buffer),
        lambda: k.hash_many([buffer]),
        lambda: k.hash_many(iter([buffer])),
        lambda: k.hash_many([], custom=buffer),
        lambda: k.hash_many([], key=buffer),
        lambda: builder.update(buffer),
        lambda: builder.rewrite(0, buffer),
        lambda: builder.digest(buffer),
        lambda: k.Index.open(buffer, "kt128", digest),
        lambda: k.Index.open(stored, "kt128", buffer),
        lambda: k.Index.open(stored, "kt128", digest, buffer),
        lambda: index.verify(0, buffer),
        lambda: index.reader(0, types.SimpleNamespace(read=lambda _: buffer)).read(),
    ]:
        with pytest.raises(TypeError, match="holds objects or pointers"):
            call()


def test_a_format_alone_shows_an_object_among_named_fields():
    """A C extension's buffer has no owner that could be asked."""
    text, size, pointer = ctypes.c_char_p, ctypes.c_ssize_t, ctypes.c_void_p
    py_buffer = ctype(
        ctypes.Structure, text, pointer, size, size, *[ctypes.c_int] * 2, text, *[pointer] * 4
    )
    view = ctypes.PYFUNCTYPE(ctypes.py_object, pointer)(
        ("PyMemoryView_FromBuffer", ctypes.pythonapi)
    )
    data = bytes(16)
    plain, mixed = (
        py_buffer(data, None, 16, 16, 1, 0, fields) for fields in (b"T{q:O:q:P:}", b"T{q:a:O:b:}")
    )
    assert k.kt128(view(ctypes.byref(plain))).digest() == k.kt128(data).digest()
    with pytest.raises(TypeError, match="holds objects or pointers"):
        k.kt128(view(ctypes.byref(mixed)))


def test_an_array_of_objects_is_a_batch_only_if_they_are_messages():
    with pytest.raises(TypeError, match="holds objects or pointers"):
        k.hash_many(OBJECTS)
    assert k.hash_many(numpy.array([b"a", b"bc"], dtype=object)) == k.hash_many([b"a", b"bc"])


def test_plain_values_are_not_taken_for_pointers():
    records = [("Open", "f8"), ("PzX&", "c8"), ("Z", "u1")]
    for dtype in "c8", "c16", "G", "uintp", "U3", "V5", "M8[s],i4", records:
        array = numpy.ones(3, dtype)
        assert k.kt128(array).digest() == k.kt128(array.tobytes()).digest()
    union = ctype(ctypes.Union, ctypes.c_int, ctypes.c_char * 9)
    for value in union(7), (ctype(ctype(ctypes.Structure, union), ctypes.c_size_t) * 2)():
        assert k.kt128(value).digest() == k.kt128(bytes(value)).digest()
    for tag in 3, "Point", ctypes.c_int:
        value = ctype(ctypes.Structure, union, _type_=tag)()
        assert k.kt128(value).digest() == k.kt128(bytes(value)).digest()


def test_only_bytes_that_lie_in_order_are_taken():
    for dtype in "i8", "M8[s]":
        array = numpy.arange(24).astype(dtype).reshape(4, 6)
        for scattered in array.T, array[::-1], array[:, :3], array[0, ::2]:
            with pytest.raises(BufferError, match="not C-contiguous"):
                k.kt128(scattered)
    view = memoryview(b"abcdef")
    for whole in view[::9], view[:0:2], array[::9], array[:0, ::2], array[1, 1, ...]:
        assert k.kt128(whole).digest() == k.kt128(whole.tobytes()).digest()


def test_a_readers_source_may_give_any_buffer(noise):
    builder = k.IndexBuilder()
    builder.update(file := noise(100_000))
    index = k.Index.open(builder.finish(), "kt128", builder.digest())
    stream = io.BytesIO(file)
    source = types.SimpleNamespace(read=lambda size: numpy.frombuffer(stream.read(size), "u4"))
    assert index.reader(0, source).read() == file


def test_the_garbage_collector_gives_no_way_to_free_a_buffer_in_use(run):
    program = """
        import gc
        array = bytearray(2**23)
        expected = k.hash_many([bytes(2**23)])

        def free():
            for found in gc.get_objects():
                if isinstance(found, memoryview) and found.obj is array:
                    found.release()
            try:
                array.clear()
            except BufferError:
                print("held")

        def messages():
            # Other code runs here as another thread's would, while `custom` is in use.
            free()
            yield b""

        k.hash_many(messages(), custom=array)
        print(k.hash_many([array]) == expected)
        array.clear()
    """
    assert run(program) == "held\nTrue\n"


GRID = numpy.arange(120_000, dtype="u4").reshape(30_000, 4)
ARRAYS = {
    "whole": GRID,
    "some rows": GRID[5::7],
    "backwards": GRID[::-1],
    "some columns": GRID[:, 1:3],
    "one column": GRID[:, ::4],
    "one row again and again": numpy.broadcast_to(GRID[1], (5, 4)),
    "three dimensions": GRID.reshape(10, -1, 4)[:, 1:],
    "no row": GRID[:0],
    "empty rows": GRID[:3, :0],
    "long rows": numpy.arange(1_200_000).reshape(2, -1),
    "dates": GRID[:9].astype("M8[s]"),
    "big-endian": GRID[:9].astype(">u4"),
    "records": numpy.ones((3, 2), "i4,f8"),
}


@pytest.mark.parametrize("name", ARRAYS)
def test_a_batch_may_be_the_rows_of_an_array(name):
    array = ARRAYS[name]
    assert k.hash_many(array) == [k.kt128(row.tobytes()).digest() for row in array]


def test_other_things_with_rows(tmp_path):
    class Reversing(numpy.ndarray):
        def __iter__(self):
            return iter(numpy.asarray(self)[::-1])

    expected = k.hash_many(list(GRID))
    GRID.tofile(path := tmp_path / "grid")
    assert k.hash_many(numpy.memmap(path, "u4", "r", shape=GRID.shape)) == expected
    assert k.hash_many(memoryview(GRID.tobytes()).cast("B", (30_000, 16))) == expected
    assert k.hash_many(GRID.view(Reversing)) == expected[::-1]
    for gappy in GRID[:, ::2], numpy.asfortranarray(GRID), GRID[:, ::-1]:
        for messages in gappy, memoryview(gappy):
            with pytest.raises(BufferError, match="not C-contiguous"):
                k.hash_many(messages)


@pytest.mark.parametrize("method", ["read", "read1", "readline", "readlines"])
def test_a_reader_takes_numpys_integers_as_sizes(noise, method):
    builder = k.IndexBuilder()
    builder.update(file := noise(300_000))
    index = k.Index.open(builder.finish(), "kt128", builder.digest())
    readers = [index.reader(0, io.BytesIO(file)) for _ in range(2)]
    ours, plain = (getattr(reader, method) for reader in readers)
    while expected := plain(1000):
        assert ours(numpy.uint16(1000)) == expected

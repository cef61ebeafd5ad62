"""The package works when it is imported more than once in a process."""

import pytest

USE = """
import io, pickle
import kangarootwelve as k

builder = k.IndexBuilder(threads=2)
builder.update(file := bytes(2**21))
index = k.Index.open(builder.finish(), "kt128", pickle.loads(pickle.dumps(k.kt128(file))).digest())
reader = index.reader(0, io.BytesIO(file[:8192] + b"x" + file[8193:]))
assert reader.read(8192) == file[:8192]
for call in lambda: reader.read(1), lambda: index.verify(0, b"x" * 8192), lambda: k.kt128("text"):
    try:
        call()
    except k.DamagedError as error:
        print(pickle.loads(pickle.dumps(error)), flush=True)
    except TypeError:
        print("refused", flush=True)
"""
OUTPUT = "bytes 8192-16383 are damaged\nbytes 0-8191 are damaged\nrefused\n"


@pytest.mark.parametrize(
    "steps", ["here forget here", "here elsewhere here", "elsewhere elsewhere here"]
)
def test_each_import_catches_its_own_errors(run, steps):
    program = f"""
        import _testcapi, sys

        def here():
            exec({USE!r}, {{}})

        def elsewhere():
            assert _testcapi.run_in_subinterp({USE!r}) == 0

        def forget():
            for name in [name for name in sys.modules if name.startswith("kangarootwelve")]:
                del sys.modules[name]

        for step in {steps!r}.split():
            globals()[step]()
    """
    assert run(program, prelude="") == sum(step != "forget" for step in steps.split()) * OUTPUT

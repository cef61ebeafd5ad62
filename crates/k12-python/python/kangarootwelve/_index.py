"""What an index needs that is simpler to write in Python."""

import io
from typing import TYPE_CHECKING

from ._native import _VerifiedSource

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer


class DamagedError(ValueError):
    """Each chunk of `file[start:end]` is wrong, and all before them were right."""

    __module__ = "kangarootwelve"

    def __init__(self, start: int, end: int) -> None:
        super().__init__(start, end)
        self.start = start
        self.end = end

    def __str__(self) -> str:
        return f"bytes {self.start}-{self.end - 1} are damaged"


class _RawFile(io.RawIOBase):
    def __init__(self, source: _VerifiedSource) -> None:
        self._source = source

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        view = memoryview(buffer).cast("B")
        data = self._source.read(len(view))
        view[: len(data)] = data
        return len(data)


def open_verified(source: _VerifiedSource) -> io.BufferedReader:
    return io.BufferedReader(_RawFile(source), buffer_size=64 * 1024)

"""What an index needs that is simpler to write in Python."""

import errno
import io
import operator
import sys
from collections import deque
from typing import TYPE_CHECKING

from ._native import Index, to_bytes

if TYPE_CHECKING:
    from _typeshed import SupportsRead

CHUNK = 8192

# The source is asked for this much at least, which fills the widest SIMD kernel. For a long read it is
# asked for more, so that its bytes can be passed on without a copy.
LEAST_READ = 16 * CHUNK
MOST_READ = 16 * LEAST_READ


def _limit(size: int | None) -> int:
    # One of NumPy's integers would wrap around in our sums, so it becomes an `int`.
    return sys.maxsize if size is None or size < 0 else operator.index(size)


class DamagedError(ValueError):
    """Each chunk of `file[start:end]` is wrong, and all before them were right."""

    __module__ = "kangarootwelve"

    def __init__(self, start: int, end: int) -> None:
        super().__init__(start, end)
        self.start = start
        self.end = end

    def __str__(self) -> str:
        return f"bytes {self.start}-{self.end - 1} are damaged"


class VerifiedFile(io.BufferedIOBase):
    """What `Index.reader` returns.

    If the source raises an exception or has no bytes yet, the read takes nothing and can be tried again.
    `io.BufferedReader` would drop the bytes that it had gathered by then. After an exception from a signal's
    handler, such as `KeyboardInterrupt`, the position is unknown, so make a new reader.
    """

    def __init__(self, index: Index, offset: int, source: "SupportsRead[bytes | None]") -> None:
        # This refuses an offset that starts no chunk.
        index.verify(offset, b"")
        self._index = index
        self._read = source.read
        # The verified bytes, as the source gave them, and the sum of their lengths. While the reader is
        # open there is always a first piece, though it may be empty.
        self._pieces = deque([b""])
        self._pieces_len = 0
        # A file over the first piece, which serves short reads. Its position is that of the caller.
        self._front = io.BytesIO()
        # The bytes that follow the verified ones, and where in the file they start.
        self._unchecked = b""
        self._offset = offset

    def close(self) -> None:
        # This runs even if `__init__` has failed. With the front closed, every read raises `ValueError`.
        self._pieces, self._front = deque(), io.BytesIO()
        self._front.close()
        super().close()

    def readable(self) -> bool:
        return True

    def read(self, size: int | None = -1) -> bytes:
        if size is not None and 0 <= size <= LEAST_READ:
            if len(data := self._front.read(size)) == size:
                return data
            self._front.seek(-len(data), io.SEEK_CUR)
        limit = _limit(size)
        while self._ready() < limit and self._advance(limit - self._ready()):
            pass
        return self._take(limit)

    def read1(self, size: int = -1) -> bytes:
        while self._ready() == 0 and self._advance():
            pass
        return self._take(_limit(size))

    def readline(self, size: int | None = -1) -> bytes:
        if (line := self._front.readline(size)).endswith(b"\n"):
            return line
        self._front.seek(-len(line), io.SEEK_CUR)
        return self._take(self._verify_line(0, _limit(size)))

    def readlines(self, hint: int | None = -1) -> list[bytes]:
        # An exception would drop the lines so far. So all that is needed is verified before one is taken.
        end = self._verify_line(_limit(hint or None), sys.maxsize)
        return io.BytesIO(self._take(end)).readlines()

    def _ready(self) -> int:
        """The count of verified bytes that the caller has not had."""
        return self._pieces_len - self._front.tell()

    def _take(self, limit: int) -> bytes:
        """Give out the verified bytes, or the first `limit` of them."""
        parts: list[bytes | memoryview] = []
        start, end = self._front.tell(), self._front.tell() + min(limit, self._ready())
        used = 0
        for piece in self._pieces:
            if start < len(piece):
                # To join a lone `bytes` copies nothing.
                is_whole = start == 0 and end >= len(piece)
                parts.append(piece if is_whole else memoryview(piece)[start:end])
            if end <= len(piece):
                break
            start, end, used = 0, end - len(piece), used + 1
        # This may run out of memory, so nothing changes before it.
        data = b"".join(parts)
        for _ in range(used):
            self._pieces_len -= len(self._pieces.popleft())
        self._front = io.BytesIO(self._pieces[0])
        self._front.seek(end)
        return data

    def _verify_line(self, start: int, limit: int) -> int:
        """Verify up to the first newline from `start` on. Return its end, or else `limit`."""
        # Each piece is searched once. Its place counts from the next byte that the caller will get.
        number, place = 0, -self._front.tell()
        while place < limit and (number < len(self._pieces) or self._advance()):
            if number < len(self._pieces):
                piece = self._pieces[number]
                if (found := piece.find(b"\n", max(start - place, 0), limit - place)) >= 0:
                    return place + found + 1
                number, place = number + 1, place + len(piece)
        return limit

    def _advance(self, wanted: int = 0) -> bool:
        """Verify more bytes, or read toward the `wanted` ones. Return False at the file's end."""
        file_size, size = self._index.file_size, len(self._unchecked)
        left = file_size - self._offset
        whole = left if size >= left else size - size % CHUNK
        if whole > 0:
            try:
                self._index.verify(self._offset, self._unchecked[:whole])
            except DamagedError as error:
                # The chunks before the wrong one are given first. The next call then meets it again.
                if (whole := error.start - self._offset) == 0:
                    raise
            self._pieces.append(self._unchecked[:whole])
            self._pieces_len += whole
            self._unchecked, self._offset = self._unchecked[whole:], self._offset + whole
            return True
        if size > left:
            raise ValueError(
                f"the source goes past the end of the file, whose length is {file_size}"
            )
        groups = -(-min(wanted, MOST_READ) // LEAST_READ)
        if (data := self._read(max(groups, 1) * LEAST_READ - size)) is None:
            raise BlockingIOError(errno.EAGAIN, "the source has no bytes yet")
        self._unchecked += to_bytes(data)
        if len(self._unchecked) == size and left > 0:
            missing = f"{self._offset}-{file_size - 1}"
            raise EOFError(f"bytes {missing} are missing: the source ended early")
        return len(self._unchecked) > size

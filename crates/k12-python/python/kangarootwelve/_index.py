"""What an index needs that is simpler to write in Python."""

import errno
import io
from typing import TYPE_CHECKING

from ._native import Index, to_bytes

if TYPE_CHECKING:
    from _typeshed import SupportsRead

CHUNK = 8192

# This many chunks fill the widest SIMD kernel.
READ_SIZE = 16 * CHUNK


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
        self._verified = bytearray()
        # The bytes that follow the verified ones, and where in the file they start.
        self._unchecked = b""
        self._offset = offset

    def close(self) -> None:
        self._verified = bytearray()
        super().close()

    def readable(self) -> bool:
        return True

    def read(self, size: int | None = -1) -> bytes:
        limit = None if size is None or size < 0 else size
        while (limit is None or len(self._verified) < limit) and self._advance():
            pass
        data = bytes(memoryview(self._verified)[:limit])
        del self._verified[:limit]
        return data

    def read1(self, size: int = -1) -> bytes:
        while not self._verified and self._advance():
            pass
        ready = len(self._verified)
        return self.read(ready if size < 0 else min(size, ready))

    def readline(self, size: int | None = -1) -> bytes:
        limit = None if size is None or size < 0 else size
        searched = 0
        while (end := self._verified.find(b"\n", searched, limit)) < 0:
            searched = len(self._verified)
            if (limit is not None and searched >= limit) or not self._advance():
                return self.read(searched if limit is None else min(searched, limit))
        return self.read(end + 1)

    def readlines(self, hint: int | None = -1) -> list[bytes]:
        # An exception would drop the lines so far. So all that is needed is verified before one is taken.
        searched = self._index.file_size if hint is None or hint <= 0 else hint
        while self._verified.find(b"\n", searched) < 0:
            searched = max(searched, len(self._verified))
            if not self._advance():
                break
        return super().readlines(hint or -1)

    def _advance(self) -> bool:
        """Verify more bytes or read more. Return False at the file's end."""
        if self.closed:
            raise ValueError("read from a closed file")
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
            self._verified += self._unchecked[:whole]
            self._unchecked, self._offset = self._unchecked[whole:], self._offset + whole
            return True
        if size > left:
            raise ValueError(
                f"the source goes past the end of the file, whose length is {file_size}"
            )
        if (data := self._read(READ_SIZE - size)) is None:
            raise BlockingIOError(errno.EAGAIN, "the source has no bytes yet")
        self._unchecked += to_bytes(data)
        if len(self._unchecked) == size and left > 0:
            missing = f"{self._offset}-{file_size - 1}"
            raise EOFError(f"bytes {missing} are missing: the source ended early")
        return len(self._unchecked) > size

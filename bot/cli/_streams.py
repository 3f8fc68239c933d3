"""Standard output and error that survive a full disk and a closed pipe."""

import errno
import io
import os
import sys
from typing import TextIO

# Windows reports a pipe whose reader has gone as EINVAL.
_READER_GONE = (errno.EPIPE, errno.EINVAL, errno.ECONNRESET)


class OutputError(Exception):
    """Standard output takes no more. It is no OSError, since typer and rich turn those into exit 1."""

    def __init__(self, cause: OSError) -> None:
        super().__init__(f"Cannot write the output ({cause.strerror}); make room, or send it elsewhere.")
        self.reader_gone = cause.errno in _READER_GONE


class _Stream(io.TextIOWrapper):
    """After its first failure it discards what it is given, so that the program can end in order."""

    def write(self, text: str) -> int:
        try:
            super().write(text)
        except OSError as error:
            self._fail(error)
        return len(text)

    def flush(self) -> None:
        try:
            super().flush()
        except OSError as error:
            self._fail(error)

    def close(self) -> None:
        """The buffer is still the original stream's, so it stays open."""

    def _fail(self, error: OSError) -> None:
        os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())
        # A message that cannot be shown is no reason to stop.
        if self is sys.stdout:
            raise OutputError(error) from error


def guarded(stream: TextIO) -> TextIO:
    """A standard stream to use in place of this one."""
    if isinstance(stream, _Stream) or not isinstance(stream, io.TextIOWrapper):
        return stream
    # A pipe on Windows defaults to a code page without Polish letters or tiles.
    encoding = stream.encoding if stream.isatty() else "utf-8"
    by_line, unbuffered = stream.line_buffering, stream.write_through
    return _Stream(stream.buffer, encoding, "replace", line_buffering=by_line, write_through=unbuffered)

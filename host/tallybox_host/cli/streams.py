"""Standard output and error that no reader can break."""

import errno
import io
import os
import sys
from typing import Any, TextIO


class _Unread(io.FileIO):
    """Drops what a reader such as `head` no longer wants, so that a sync still finishes."""

    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno not in (errno.EPIPE, errno.EINVAL, errno.EBADF):  # Windows: EINVAL
                raise
            return len(data)


def prepare_streams() -> None:
    sys.stdout = _prepared(sys.stdout, sys.__stdout__)
    sys.stderr = _prepared(sys.stderr, sys.__stderr__, line_by_line=True)


def _prepared(stream: TextIO | None, original: TextIO | None, line_by_line: bool = False) -> TextIO:
    if stream is None:  # closed before the program started
        stream = open(os.devnull, "w")  # noqa: SIM115
    elif stream is original and not stream.isatty():
        stream.flush()
        at_once = line_by_line or getattr(stream, "write_through", False)
        raw = _Unread(stream.fileno(), "w", closefd=False)
        stream = io.TextIOWrapper(io.BufferedWriter(raw), line_buffering=at_once)
    if isinstance(stream, io.TextIOWrapper):  # a pipe on Windows would refuse Cyrillic
        stream.reconfigure(encoding="utf-8", errors="replace")
    return stream

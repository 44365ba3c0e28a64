"""Writes a record a few items at a time, so that a long one needs no more memory than a short."""

from binascii import crc32

from ..table import Refused
from .record import CHECKPOINT, GOES_ON, LONGEST, REDO, SECONDS, seal, to_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Any

    from .record import Log

    # Gives the rest of a body, anew at each call. Each list comes as an iterator of short lists.
    Rest = Callable[[], Sequence[Any]]

SHORT = 1024  # bytes. A longer record goes to the flash as it is made
_PART = 256  # bytes that are handled at once
_LINE_END = 32  # bytes kept for what follows a line's last list


def write_record(log: "Log", kind: str, head: "list[Any]", rest: "Rest") -> bool:
    """True if it is short. A long one is made twice, so that it fails before it is begun."""
    size, held = 0, []
    for part in _parts(kind, head, rest()):
        size += len(part)
        if size <= SHORT:
            held.append(part)
    if size <= SHORT:
        log.append(b"".join(held))
    else:
        held.clear()
        log.stream(_parts(kind, head, rest()))
    return size <= SHORT


def _parts(kind: str, head: "list[Any]", rest: "Sequence[Any]") -> "Iterator[bytes]":
    yield b"\n"  # with a line end on each side, no torn or damaged record spoils its neighbour
    text = kind.encode() + to_json(head)[:-1]
    crc = size = 0  # of the line before `text`
    for element in rest:
        if isinstance(element, int):
            text += b"," + to_json(element)
            continue
        text, comma = text + b",[", b""
        for batch in element:
            items = to_json(batch)[1:-1]
            full = size + len(text) + len(items) > LONGEST - _LINE_END
            if full and kind != CHECKPOINT and element is rest[-1]:  # only changes can go on
                yield _ended(text + b"]," + to_json(GOES_ON), crc, size) + b"\n"
                text = REDO.encode() + to_json(head[: SECONDS + 1] + [0, 0, 0, 0])[:-1] + b",["
                crc, size, comma = 0, 0, b""
            if items:
                text, comma = text + comma + items, b","
            if len(text) > _PART:
                yield text
                text, crc, size = b"", crc32(text, crc), size + len(text)
        text += b"]"
    yield _ended(text, crc, size)


def _ended(text: bytes, crc: int, size: int) -> bytes:
    text = seal(text + b"]", crc)
    if size + len(text) > LONGEST:
        raise Refused("too-large")
    return text + b"\n"

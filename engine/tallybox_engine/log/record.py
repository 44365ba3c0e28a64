"""The bytes of a log, as docs/log.md describes them."""

import json
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any, Protocol, TypeAlias

    Record: TypeAlias = tuple[str, Any]  # its kind and its body

    class Log(Protocol):
        @property
        def size(self) -> int: ...
        def read(self, offset: int, count: int) -> bytes: ...
        def append(self, data: bytes) -> None: ...
        def stream(self, parts: Iterable[bytes]) -> None: ...


FORMAT = 1
LONGEST = 8192  # bytes in a line
WHOLE = 512  # a board reads no longer line whole, since its values would take five times that
HEADER, MOVE, UNDO, REDO, CHECKPOINT = "h", "m", "u", "r", "c"

# Each body but the header's is a list that starts with SEQUENCE, POWER_UP and SECONDS.
SEQUENCE, POWER_UP, SECONDS = 0, 1, 2
BACK, NAME, ANSWERS, NOTES, CHANGES = 3, 4, 5, 6, 7  # a move
NEXT_UNDO, NEXT_REDO, TARGET, TARGET_AT = 3, 4, 5, 6  # an undo or a redo, then CHANGES
VERSION, GAME, PIECES, PLAYED = 5, 6, 7, 8  # a checkpoint, after NEXT_UNDO and NEXT_REDO
MORE = 8  # after CHANGES: GOES_ON, if the rest of them are in the next line
GOES_ON = "+"

_TURN = (int, int, int, int, int, int, int, list)
_SHAPES = {
    MOVE: (int, int, int, int, str, list, list, list),
    UNDO: _TURN,
    REDO: _TURN,
    CHECKPOINT: (int, int, int, int, int, int, str, list, int),
}
_BLOCK = 512


def seal(text: bytes, crc: int = 0) -> bytes:
    """Add a checksum. It covers bytes, since interpreters write different JSON for one value.

    `crc` is that of whatever came before `text` in its line.
    """
    return text + _checksum(crc32(text, crc))


def unseal(line: bytes) -> "bytes | None":
    text = line[:-9]
    return text if line[-9:] == _checksum(crc32(text)) else None


def _checksum(crc: int) -> bytes:
    return b"*%08x" % crc


def to_json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def encode(kind: str, body: "Any", end: bytes = b"") -> bytes:
    """In one join, since a small heap has room for few copies of an own game's header."""
    start, text = kind.encode(), to_json(body)
    return b"".join((start, text, _checksum(crc32(text, crc32(start))), end))


def decode(line: bytes) -> "Record | None":
    """None if the line is damaged."""
    line = line.rstrip().lstrip()  # MicroPython's strip() looks at every byte
    sealed = line[-9:] == _checksum(crc32(memoryview(line)[:-9]))
    return _parse(chr(line[0]), line[1:-9]) if sealed else None


def _parse(kind: str, text: bytes) -> "Record | None":
    """`text` is a line without its kind and its checksum."""
    try:
        body = json.loads(text)
    except (ValueError, RuntimeError):  # RuntimeError: nested too deeply
        return None
    if kind == HEADER:
        return (kind, body) if isinstance(body, dict) and type(body.get("format")) is int else None
    shape = _SHAPES.get(kind)
    if not shape or not isinstance(body, list) or tuple(map(type, body[: len(shape)])) != shape:
        return None
    return kind, body


def _decode_long(log: "Log", start: int, end: int) -> "Record | None":
    """As decode() does, but the body's long lists stay in the log."""
    from .long_lines import outline

    if end - start > LONGEST:
        return None
    if log.read(start, 1) == HEADER.encode():
        return decode(log.read(start, end - start))
    tail = log.read(end - 16, 16).rstrip()  # a text editor may have added a carriage return
    text, crc, lists = outline(log.read, start, end - 16 + len(tail) - 9)
    found = _parse(chr(text[0]), text[1:]) if tail[-9:] == _checksum(crc) else None
    if found:
        for at, value in enumerate(found[1]):
            if isinstance(value, (list, dict)):
                found[1][at] = lists.pop(0)
    return found


def batches(items: "Any", order: int = 1) -> "Iterable[list[Any]]":
    """A body's list as short lists that never part a change. Order -1 is last first."""
    return (items,) if isinstance(items, list) else items.batches(order)


def _lines(log: "Log", offset: int, whole: int) -> "Iterator[tuple[int, Record | None]]":
    line, start = b"", offset
    while start < log.size:
        for index, part in enumerate((log.read(offset, _BLOCK) or b"\n").split(b"\n")):
            if index:
                if offset - start > whole:
                    yield start, _decode_long(log, start, offset)
                elif line.rstrip():
                    yield start, decode(line)
                offset += 1
                line, start = b"", offset
            offset += len(part)
            line = line + part if offset - start <= whole else b""


def scan(
    log: "Log", offset: int = 0, whole: int = LONGEST
) -> "Iterator[tuple[int, Record | None]]":
    """Each record from `offset` on, with its own offset. A damaged one comes as None.

    In a line of more than `whole` bytes, the lists come as LongLists.
    """
    start = 0
    begun: Record | None = None  # a record that goes on in the next line
    for at, found in _lines(log, offset, whole):
        if found and found[0] == REDO and not found[1][TARGET]:  # the rest of such a record
            if begun:
                begun[1][CHANGES].extend(found[1][CHANGES])
            if _goes_on(found):
                continue
            at, found, begun = start if begun else at, begun, None
        else:
            if begun:
                yield start, None
            start, begun = at, found if found and _goes_on(found) else None
            if begun:
                continue
        yield at, found
    if begun:
        yield start, None


def _goes_on(found: "Record") -> bool:
    kind, body = found
    return kind in (MOVE, UNDO, REDO) and len(body) > MORE and body[MORE] == GOES_ON


def read_at(log: "Log", offset: int, whole: int = LONGEST) -> "Record | None":
    for start, record in scan(log, offset, whole):
        return record if start == offset else None
    return None


def read_header(log: "Log") -> "dict[str, Any]":
    """Empty if it is damaged or missing."""
    first = read_at(log, 0, WHOLE)
    return first[1] if first and first[0] == HEADER else {}

"""Reads the lists of a long record a few items at a time, since a board cannot hold them whole."""

import json
from binascii import crc32

from ..record import BATCH_BYTES, HEADER, LONGEST, batches, checksum_mark, decode, parse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from ..record import Log, Record

_QUOTE, _COMMA, _BACKSLASH = 34, 44, 92


class LongList:
    """A list that stays in its log. It can be iterated and indexed from its start."""

    def __init__(self, log: "Log", start: int) -> None:
        self.log = log
        self.cuts = [start]  # the offset after its "[", after a comma now and then, and after "]"
        self.more: list[Any] = []  # the lists in which it goes on

    def extend(self, more: "Any") -> None:
        self.more.append(more)

    def batches(self, order: int) -> "Iterator[list[Any]]":
        cuts, own = self.cuts, len(self.cuts) - 1
        count = own + len(self.more)
        for at in range(count) if order > 0 else range(count - 1, -1, -1):
            if at < own:
                yield json.loads(b"[" + self.log.read(cuts[at], cuts[at + 1] - cuts[at] - 1) + b"]")
            else:
                yield from batches(self.more[at - own], order)

    def __iter__(self) -> "Iterator[Any]":
        for batch in self.batches(1):
            yield from batch

    def __getitem__(self, index: int) -> "Any":
        for at, item in enumerate(self):
            if at == index:
                return item
        raise IndexError


def decode_long(log: "Log", start: int, end: int) -> "Record | None":
    """As decode() does, but the body's long lists stay in the log."""
    if end - start > LONGEST:
        return None
    if log.read(start, 1) == HEADER.encode():
        return decode(log.read(start, end - start))
    tail = log.read(end - 16, 16).rstrip()  # a text editor may have added a carriage return
    text, crc, lists = _outline(log, start, end - 16 + len(tail) - 9)
    found = parse(text) if tail[-9:] == checksum_mark(crc) else None
    if found:
        for at, value in enumerate(found[1]):
            if isinstance(value, (list, dict)):
                found[1][at] = lists.pop(0)
    return found


def _outline(log: "Log", start: int, end: int) -> "tuple[bytes, int, list[LongList]]":
    """A line's text with its inner lists emptied, the checksum of all of it, and those lists."""
    text = bytearray()
    lists: list[LongList] = []
    crc = depth = commas = 0
    quoted = escaped = False
    for offset in range(start, end, BATCH_BYTES):
        block = log.read(offset, min(BATCH_BYTES, end - offset))
        crc = crc32(block, crc)
        for byte in block:
            offset += 1
            outer = depth < 2
            if quoted:
                quoted, escaped = escaped or byte != _QUOTE, byte == _BACKSLASH and not escaped
            elif byte == _QUOTE:
                quoted = True
            elif byte == _COMMA and depth == 2:
                commas += 1  # a change is four items
                if commas % 4 == 0 and offset - lists[-1].cuts[-1] > BATCH_BYTES:
                    lists[-1].cuts.append(offset)
            elif byte in b"[{":
                depth += 1
                if depth == 2:
                    lists.append(LongList(log, offset))
                    commas = 0
            elif byte in b"]}":
                depth -= 1
                if depth == 1:
                    lists[-1].cuts.append(offset)
            if outer or depth < 2:
                text.append(byte)
    return bytes(text), crc, lists

"""Reads the lists of a long record a few items at a time, since a board cannot hold them whole."""

import json
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    Read = Callable[[int, int], bytes]  # a log's bytes, by offset and count

_PART = 200  # bytes that are handled at once. Their values then fit a list of 64
_QUOTE, _COMMA, _BACKSLASH = 34, 44, 92


class LongList:
    """A list that stays in its log. It can be iterated and indexed from its start."""

    def __init__(self, read: "Read", start: int) -> None:
        self._read = read
        self.cuts = [start]  # the offset after its "[", after a comma now and then, and after "]"
        self.more: list[Any] = []  # the lists in which it goes on

    def extend(self, more: "Any") -> None:
        self.more.append(more)

    def batches(self, order: int) -> "Iterator[list[Any]]":
        cuts, own = self.cuts, len(self.cuts) - 1
        count = own + len(self.more)
        for at in range(count) if order > 0 else range(count - 1, -1, -1):
            if at < own:
                yield json.loads(b"[" + self._read(cuts[at], cuts[at + 1] - cuts[at] - 1) + b"]")
            else:
                more = self.more[at - own]
                yield from (more,) if isinstance(more, list) else more.batches(order)

    def __iter__(self) -> "Iterator[Any]":
        for batch in self.batches(1):
            yield from batch

    def __getitem__(self, index: int) -> "Any":
        for at, item in enumerate(self):
            if at == index:
                return item
        raise IndexError


def outline(read: "Read", start: int, end: int) -> "tuple[bytes, int, list[LongList]]":
    """A line's text with its inner lists emptied, the checksum of all of it, and those lists."""
    text = bytearray()
    lists: list[LongList] = []
    crc = depth = commas = 0
    quoted = escaped = False
    for offset in range(start, end, _PART):
        block = read(offset, min(_PART, end - offset))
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
                if commas % 4 == 0 and offset - lists[-1].cuts[-1] > _PART:
                    lists[-1].cuts.append(offset)
            elif byte in b"[{":
                depth += 1
                if depth == 2:
                    lists.append(LongList(read, offset))
                    commas = 0
            elif byte in b"]}":
                depth -= 1
                if depth == 1:
                    lists[-1].cuts.append(offset)
            if outer or depth < 2:
                text.append(byte)
    return bytes(text), crc, lists

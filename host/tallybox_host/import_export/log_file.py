"""Checks a log that was copied by hand, and undoes what an editor did to it."""

import codecs
import re

from tallybox_engine.log import record

from ..archive import playback
from ..problem import Problem
from ..textfile import encodings_of

MOST_JUNK = 10_000  # lines that are no records. Damage to a flash leaves far fewer
_LINE = re.compile(rb"\S[^\n]*")


def as_on_the_device(data: bytes) -> bytes | None:
    """Without a byte-order mark, UTF-16 or other line ends. None if it holds no record.

    A Problem's text follows the file's name.
    """
    # Otherwise its bytes stay as they are, since each line has a checksum and some may be damaged.
    if (encoding := encodings_of(data[:4096])[0]).startswith(("utf-16", "utf-32")):
        data = data.decode(encoding, "replace").encode()
    data = data.removeprefix(codecs.BOM_UTF8)
    if not data.strip():
        raise Problem("is empty. Copy it again.")
    if data.count(b"\r") >= data.count(b"\n"):  # a stray one is damage, and stays
        data = data.replace(b"\r\r\n", b"\n").replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    kinds, junk = _survey(data)
    if not kinds:
        return None
    if junk > MOST_JUNK:
        raise Problem("is mostly lines that no log has. Copy it from the device again.")
    if kinds.count(record.HEADER) > 1:
        raise Problem("holds several logs joined together. Give each as a file of its own.")
    if playback.header_of(data.lstrip()):
        data = data.lstrip()
    return data.rstrip() + b"\n" if data.endswith(b"\n") else data


def _survey(data: bytes) -> tuple[list[str], int]:
    """The kinds of its records, and how many lines are junk. It stops where they are too many."""
    kinds, junk = [], 0
    for line in _LINE.finditer(data):
        found = record.decode(line[0]) if len(line[0]) <= record.LONGEST else None
        if found:
            kinds.append(found[0])
        elif (junk := junk + 1) > MOST_JUNK:
            return kinds, junk
    return kinds, max(junk, data.count(b"\n") - 4 * len(kinds))

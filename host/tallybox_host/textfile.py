"""Turns the files that users write into text, however their editor or spreadsheet saved them."""

import re
from itertools import takewhile

from .problem import Problem

# Unicode, and the code pages for the Latin and Cyrillic letters that the device can draw, the
# commonest first. With more to choose from, chardet takes a short name for Chinese or Greek.
ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1251", "cp1252", "cp1250", "cp866", "mac-roman"),
)


def encodings_of(data: bytes) -> list[str]:
    """The likeliest, or "" if it is no text. Then any commoner one that is half as likely."""
    import chardet  # it takes a twentieth of a second

    if accent := re.search(rb"[\x80-\xff]", data):  # chardet judges by the first 16 kB
        data = data[max(0, accent.start() - 200) // 4 * 4 :]
    best, *others = chardet.detect_all(
        data,
        ignore_threshold=True,
        max_bytes=len(data) or 1,
        include_encodings=ENCODINGS,
        compat_names=False,
    )
    near = {one["encoding"] for one in others if one["confidence"] >= best["confidence"] / 2}
    commoner = takewhile(lambda name: name != best["encoding"], ENCODINGS)
    return [best["encoding"] or "", *(name for name in commoner if name in near)]


def decode(data: bytes, name: str, encoding: str = "") -> str:
    """Every line then ends in a line feed. With no `name`, a Problem's text follows the file's."""
    try:
        text = data.decode(encoding or encodings_of(data)[0])
    except (LookupError, UnicodeError):
        raise Problem(f"{name} is not text. Save it as plain text, in UTF-8.".lstrip()) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")

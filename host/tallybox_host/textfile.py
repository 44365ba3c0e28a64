"""Reads text files as editors really save them."""

import codecs

from .problem import Problem


def decode(data: bytes, name: str) -> str:
    """UTF-8 or Notepad's UTF-16, with or without a byte-order mark, and with any line ends."""
    encoding = "utf-8-sig"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in data[:2]:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    try:
        return data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeError as error:
        raise Problem(f"{name} is not UTF-8 or UTF-16 text. Save it as UTF-8.") from error

"""What every verb of the serial protocol needs: its numbers, and pieces of a file."""

import re
from binascii import b2a_base64

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Parts = tuple[bytes, ...]  # of a reply
    Verbs = dict[str, tuple[Callable[..., Parts], int]]  # each with its number of arguments

MOST_READ = 3072
_NOT_TEXT = re.compile(b'[^\n -"$-}]')  # what a line cannot hold, and its own marks # and ~


def whole_number(text: str, most: int = 1 << 29) -> int:
    if not text.isdigit() or int(text) > most:
        raise ValueError
    return int(text)


def reply_piece(size: int, data: bytes) -> "Parts":
    if _NOT_TEXT.search(data):
        return f"{size} b ".encode(), b2a_base64(data[: MOST_READ * 3 // 4])[:-1]
    return f"{size} t ".encode(), data.replace(b"\n", b"~")

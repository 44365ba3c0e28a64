"""Folders and small sealed documents, on littlefs and on a PC's disk alike."""

import json
import os
import sys

from tallybox_engine.log.record import seal, unseal

from ..memory import collect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from ..boards import Board

LARGEST = 6144
_rename = getattr(os, "replace", os.rename)  # on Windows, only replace() overwrites
# MicroPython writes UTF-8 anyway. With escapes, 32 Russian names would pass LARGEST.
_UTF8: "Any" = {} if sys.implementation.name == "micropython" else {"ensure_ascii": False}


def listing(folder: str) -> "Iterator[tuple[str, int]]":
    """The names and sizes of a folder's files. It may be missing."""
    try:
        if hasattr(os, "ilistdir"):  # on littlefs a stat of each file is far slower
            for entry in os.ilistdir(folder):
                yield entry[0], entry[3]
        else:
            for name in sorted(os.listdir(folder)):
                yield name, os.stat(folder + "/" + name)[6]
    except OSError:
        pass


def make_folder(path: str) -> None:
    try:
        os.stat(path)
    except OSError:
        make_folder(path[: path.rfind("/")] or "/")
        _change(os.mkdir, path)


def rename(old: str, new: str) -> None:
    _change(_rename, old, new)


def remove(path: str) -> None:
    _change(os.remove, path)


def _change(operation: "Callable[..., None]", *paths: str) -> None:
    """littlefs notes what is open before these, and puts that back afterwards. An unfinished
    listing that the collector closed in between would return from freed memory, and hang it."""
    collect()
    operation(*paths)


class Documents:
    """JSON values under fixed names. A write is whole or absent, even across Ctrl-C."""

    def __init__(self, board: "Board") -> None:
        self._board, self._folder = board, board.root + "tallybox"

    def names(self) -> "list[str]":
        return [name for name, _ in listing(self._folder)]

    def text(self, name: str) -> bytes:
        """Empty if the document is missing or damaged."""
        try:
            with open(self._folder + "/" + name, "rb") as file:
                file.seek(0, 2)
                size = min(file.tell(), LARGEST + 9)
                file.seek(0)
                return unseal(file.read(size)) or b""
        except OSError:
            return b""

    def damaged(self, name: str) -> bool:
        return name in self.names() and not self.text(name)

    def read(self, name: str) -> "Any":
        return json.loads(self.text(name) or b"null")

    def write(self, name: str, value: object) -> None:
        self.write_text(name, json.dumps(value, separators=(",", ":"), **_UTF8).encode())

    def write_text(self, name: str, text: bytes) -> None:
        make_folder(self._folder)
        draft, path = self._folder + "/draft", self._folder + "/" + name
        with open(draft, "wb") as file:
            file.write(seal(text))
        self._board.commit(draft)
        rename(draft, path)
        self._board.commit(path)

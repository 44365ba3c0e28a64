"""Where the firmware's files can go: a board, or a folder that stands for its root."""

import hashlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol


class Fingerprint(NamedTuple):
    size: int
    sha256: str  # empty for a folder


class Target(Protocol):
    """Paths are from the root, with no slash at either end."""

    def survey(self, names: Sequence[str]) -> dict[str, Fingerprint]:
        """Those of these files and folders that exist, and everything in them."""

    def read(self, path: str) -> bytes: ...
    def write(self, path: str, data: bytes, sent: Callable[[int], None]) -> None: ...
    def make_folder(self, path: str) -> None: ...
    def rename(self, path: str, to: str) -> None: ...

    def remove(self, path: str) -> None:
        """A file, or an empty folder."""

    def free_blocks(self) -> int | None:
        """Of 4 kB, or None where that is no concern."""


def fingerprint(data: bytes) -> Fingerprint:
    return Fingerprint(len(data), hashlib.sha256(data).hexdigest())


class Folder:
    def __init__(self, root: Path) -> None:
        self._root = root

    def survey(self, names: Sequence[str]) -> dict[str, Fingerprint]:
        tops = [self._root / name for name in names if (self._root / name).exists()]
        return {
            path.relative_to(self._root).as_posix(): (
                Fingerprint(0, "") if path.is_dir() else fingerprint(path.read_bytes())
            )
            for top in tops
            for path in (top, *top.rglob("*"))
        }

    def read(self, path: str) -> bytes:
        return (self._root / path).read_bytes()

    def write(self, path: str, data: bytes, sent: Callable[[int], None]) -> None:
        self._root.mkdir(parents=True, exist_ok=True)
        sent((self._root / path).write_bytes(data))

    def make_folder(self, path: str) -> None:
        (self._root / path).mkdir()

    def rename(self, path: str, to: str) -> None:
        (self._root / path).replace(self._root / to)

    def remove(self, path: str) -> None:
        found = self._root / path
        (found.rmdir if found.is_dir() else found.unlink)()

    def free_blocks(self) -> None:
        return None

"""Makes a target hold exactly this release's files. It never looks into tallybox/, the games."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import count
from pathlib import PurePosixPath
from typing import Any

from tallybox_device.storage import pack
from tallybox_device.storage.logs import WANTED_BLOCKS

from ..build.board_files import PACKAGES, firmware
from ..problem import Problem
from . import wiring
from .target import Fingerprint, Target, fingerprint

MAIN, _DRAFT = "main.py", "tallybox.new"
# Stands in for main.py during the work, so that a half-copied firmware never touches a game.
UNFINISHED = b'print("Tallybox is half installed. Run tallybox flash again.")\n'
_OURS = (MAIN, _DRAFT, pack.NAME, wiring.FILE, *(package.name for package in PACKAGES))
_BLOCK, _INLINE = 4096, 128


@dataclass
class Plan:
    there: dict[str, Fingerprint]
    wanted: dict[str, bytes]
    main: bytes  # the one that is there

    @property
    def foreign_main(self) -> bool:
        ours = self.main == UNFINISHED or starts_tallybox(self.main)
        return bool(self.main.strip()) and not ours

    @property
    def folders(self) -> list[str]:
        return folders_of(self.wanted)

    @property
    def changed(self) -> list[str]:
        return [
            path for path, data in self.wanted.items() if self.there.get(path) != fingerprint(data)
        ]

    @property
    def stale(self) -> list[str]:
        """A stale .py would be imported in place of our .mpy."""
        folders = self.folders
        return [
            path
            for path, found in self.there.items()
            if path not in (self.wanted if found.sha256 else folders)
        ]

    @property
    def size(self) -> int:
        return sum(len(self.wanted[path]) for path in self.changed)

    @property
    def more_blocks(self) -> int:
        """Than the files that are there take."""
        wanted = sum(blocks(len(data)) for data in self.wanted.values()) + 2 * len(self.folders)
        return wanted - sum(blocks(one.size) if one.sha256 else 2 for one in self.there.values())


def folders_of(paths: Iterable[str]) -> list[str]:
    """Each after its parent."""
    return sorted({str(up) for path in paths for up in PurePosixPath(path).parents[:-1]})


def starts_tallybox(main: bytes) -> bool:
    return b"from tallybox_device.app import App" in main


def has_tallybox(target: Target) -> bool:
    """Whether it starts at power-on."""
    return bool(target.survey([MAIN])) and starts_tallybox(target.read(MAIN))


def plan(target: Target, options: Callable[[bytes], dict[str, Any]]) -> Plan:
    """`options` turns the options file that is there into the one that is wanted."""
    there = target.survey(_OURS)
    earlier, main = (target.read(name) if name in there else b"" for name in (wiring.FILE, MAIN))
    wanted = dict(firmware())
    if values := options(earlier):
        wanted[wiring.FILE] = json.dumps(values, sort_keys=True).encode()
    return Plan(there, wanted, main)


def check_room(target: Target, plan: Plan) -> None:
    free = target.free_blocks()
    needed = plan.more_blocks + (WANTED_BLOCKS if pack.NAME not in plan.there else 0)
    if free is not None and needed > free:
        raise Problem(
            f"The board has {free * 4} kB free, and needs {needed * 4} kB.\n"
            "Remove other files with `mpremote rm`, or sync and start a game, which makes room."
        )


def set_main_aside(target: Target) -> str:
    """Returns its new name."""
    names = (f"main.py.old{number or ''}" for number in count())
    name = next(name for name in names if not target.survey([name]))
    target.rename(MAIN, name)
    return name


def carry_out(target: Target, plan: Plan, sent: Callable[[int], None]) -> None:
    """Wherever this is cut short, planning again finds what is left to do."""
    changed, stale = plan.changed, plan.stale
    if not changed and not stale:
        return
    whole = (wiring.FILE, MAIN)
    replace(target, MAIN, UNFINISHED)
    # Removing first means that no file is on the flash twice.
    old = {*stale, *(path for path in changed if path in plan.there and path not in whole)}
    for path in sorted(old - {_DRAFT}, reverse=True):
        target.remove(path)
    for path in plan.folders:
        if path not in plan.there or path in stale:
            target.make_folder(path)
    for path in changed:
        if path not in whole:
            target.write(path, plan.wanted[path], sent)
    if wiring.FILE in changed:
        replace(target, wiring.FILE, plan.wanted[wiring.FILE])
    there = target.survey(_OURS)
    for path, data in plan.wanted.items():
        if path != MAIN:
            _verify(there, path, data)
    replace(target, MAIN, plan.wanted[MAIN])


def replace(target: Target, path: str, data: bytes) -> None:
    """Verified, and in one step."""
    target.write(_DRAFT, data, lambda _: None)
    _verify(target.survey([_DRAFT]), _DRAFT, data)
    target.rename(_DRAFT, path)


def _verify(there: dict[str, Fingerprint], path: str, data: bytes) -> None:
    if there.get(path) != fingerprint(data):
        raise Problem(f"{path} arrived damaged.\nRun the command again, with another cable.")


def blocks(size: int) -> int:
    return 0 if size <= _INLINE else -(-size // (_BLOCK - 8))  # each block links to earlier ones

"""Keeps a board's Tallybox data on the PC while its MicroPython is replaced.

A new image may move the storage, change its size or overwrite a part of it. The copy stays until
the board is seen to hold everything again, so any later `tallybox flash` finishes the work.
"""

import os
import zipfile
from pathlib import Path, PurePosixPath

from tallybox_device.storage.logs import FINISHED, PAUSED, WANTED_BLOCKS

from ..archive import open_archive
from ..archive.file import data_folder
from ..problem import Problem
from ..terminal import plain
from . import install, wiring
from .board import Failed, StoppedBoard
from .talk import Talk
from .target import fingerprint

Files = dict[str, bytes]
_DATA = ("tallybox", wiring.FILE)
_LISTING_BLOCKS = 4  # that a folder may grow by with one more file


def take(board: StoppedBoard, talk: Talk) -> None:
    """Tallybox then does not start until it is flashed, so nothing changes behind the copy."""
    put_back(board, talk)  # what an interrupted run took
    there = {path: found for path, found in board.survey(_DATA).items() if found.sha256}
    files = {}
    with talk.progress(sum(found.size for found in there.values()), "Saving") as received:
        for path, found in there.items():
            files[path] = board.read(path)
            if fingerprint(files[path]) != found:
                raise Problem(f"{plain(path)} arrived damaged.\nTry again, with another cable.")
            received(found.size)
    _write(_place(board), files)
    if install.has_tallybox(board):
        install.replace(board, install.MAIN, install.UNFINISHED)
    if files:
        talk.say(f"The board's games and settings are safe in {plain(str(_place(board)))}.")


def put_back(board: StoppedBoard, talk: Talk) -> None:
    """Does nothing for a board that has no copy."""
    if not (place := _place(board)).exists():
        return
    files = _read(place)
    try:
        board.free_blocks()  # for which littlefs walks through every file
        missing = _missing(board, files)
    except Failed:
        # Only a Pico's image reaches into the storage. A board that plays may hold newer games.
        if board.name != "pico" or install.has_tallybox(board):
            raise
        talk.confirm(
            "The board's storage is damaged, and has to be formatted. "
            "Tallybox's games and settings are put back, and any other files are lost."
        )
        board.format()
        missing = files
    if missing and (left := _write_back(board, missing, talk)):
        with open_archive() as archive:
            for path in left:
                archive.store(files[path], device=board.id)
        talk.say(f"The board has no room for {len(left)} older games. They are in the archive.")
    place.unlink()


def _missing(board: StoppedBoard, files: Files) -> Files:
    """Those that are absent or damaged. A board on which Tallybox has run since keeps its own."""
    there = board.survey(_DATA)
    names = {_identity(path): path for path in there}
    has_run = install.has_tallybox(board)
    missing = {}
    for path, data in files.items():
        held = names.get(_identity(path))
        if held and (
            has_run or there[held] == fingerprint(data) or board.read(held).startswith(data)
        ):
            continue
        if held:
            board.remove(held)
        missing[path] = data
    return missing


def _identity(path: str) -> str:
    """A log is renamed as it is paused, ended and synced, and keeps only its game's id."""
    parts = PurePosixPath(path).name.split(".")
    return parts[2] if len(parts) > 3 and parts[-1] == "log" else path


def _write_back(board: StoppedBoard, files: Files, talk: Talk) -> list[str]:
    """Returns the older games for which a smaller storage has no room beside the firmware."""
    there = board.survey(_DATA)
    for folder in install.folders_of(files):
        if folder not in there:
            board.make_folder(folder)
    reserve = install.plan(board, lambda earlier: {}).more_blocks + WANTED_BLOCKS + _LISTING_BLOCKS
    waiting = sorted(files, key=_worth)
    with talk.progress(sum(map(len, files.values())), "Putting back") as sent:
        while waiting:
            data = files[path := waiting[-1]]
            if _is_spare(path) and board.free_blocks() < reserve + install.blocks(len(data)):
                break
            install.replace(board, waiting.pop(), data)
            sent(len(data))
    talk.say(f"Put back and verified {len(files) - len(waiting)} files of games and settings.")
    return waiting


def _is_spare(path: str) -> bool:
    return path.endswith(".log") and PurePosixPath(path).parent.name in (PAUSED, FINISHED)


def _worth(path: str) -> tuple[bool, bool, str]:
    """A log's name starts with its number."""
    return not _is_spare(path), f"/{PAUSED}/" in path, PurePosixPath(path).name


def _place(board: StoppedBoard) -> Path:
    return data_folder() / "boards" / f"{board.id}.zip"


def _write(place: Path, files: Files) -> None:
    draft = place.with_suffix(".new")
    place.parent.mkdir(parents=True, exist_ok=True)
    with draft.open("wb") as file:
        with zipfile.ZipFile(file, "w") as packed:
            for path, data in files.items():
                packed.writestr(path, data)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(place)


def _read(place: Path) -> Files:
    try:
        with zipfile.ZipFile(place) as packed:
            return {path: packed.read(path) for path in packed.namelist()}
    except zipfile.BadZipFile as error:
        raise Problem(
            f"{plain(str(place))}, the copy of this board's games, is damaged.\n"
            "Move it elsewhere to go on without it."
        ) from error

"""Brings the archive up to date with one device, a game at a time."""

from binascii import crc32
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ..archive import LARGEST_LOG, Archive, Receipt
from .link import DeviceRefusal, Link, Listed, Lost

Progress = Callable[[int, int], None]  # the bytes done, and the bytes in all


@dataclass(frozen=True)
class Synced:
    log: Listed
    stored: Receipt | None = None  # None if nothing was fetched
    problem: str = ""


def sync(link: Link, archive: Archive, progress: Progress = lambda *_: None) -> Iterator[Synced]:
    """What became of each of the device's logs. Each is committed before the device is told."""
    hello = link.hello
    archive.saw_power_up(hello.device, hello.power_up, hello.seconds)
    sums = archive.sums()
    wanted = []
    for log in link.logs():
        if (log.size, log.synced) in sums.get(log.id, ()):
            yield Synced(log)
        elif log.size:
            wanted.append(log)
    done, total = 0, sum(log.size for log in wanted)

    def reached(offset: int) -> None:
        progress(min(total, done + offset), total)

    for log in wanted:
        reached(0)
        yield from _sync_one(link, archive, log, reached)
        done += log.size


def _sync_one(
    link: Link, archive: Archive, log: Listed, reached: Callable[[int], None]
) -> Iterator[Synced]:
    if log.size > LARGEST_LOG:
        yield Synced(log, problem=f"Game {log.id[:8]} is larger than any log, and was left there.")
        return
    try:
        data = _fetch(link, archive, log, reached)
    except DeviceRefusal as refusal:
        if refusal.reason == "game":  # it was synced before, and has just made room
            return
        if refusal.reason not in ("storage", "changed"):
            raise
        yield Synced(log, problem=f"The device cannot read game {log.id[:8]}. Sync again.")
        return
    yield Synced(log, archive.store(data, log.id, log.game, link.hello.device))
    try:
        link.keep(log.id, len(data), crc32(data))
    except DeviceRefusal as refusal:  # the game is safe here, and merely stays unsynced there
        if refusal.reason not in ("game", "storage"):
            raise


def _fetch(link: Link, archive: Archive, log: Listed, reached: Callable[[int], None]) -> bytes:
    """The whole log, of which only the part that the archive lacks crosses the line."""
    data = bytearray(_common_start(link, archive, log))
    had = len(data)
    try:
        while len(data) < log.size:  # a log only grows, and the next sync takes what is added
            piece = link.read(log.id, len(data))[1]
            if not piece:
                raise DeviceRefusal("changed")
            data += piece
            reached(len(data))
    except (Lost, KeyboardInterrupt):
        whole_lines = data[: data.rfind(b"\n") + 1]
        if len(whole_lines) > had and whole_lines.count(b"\n") > 2:  # the next sync goes on here
            archive.store(bytes(whole_lines), log.id, log.game, link.hello.device)
        raise
    return bytes(data)


def _common_start(link: Link, archive: Archive, log: Listed) -> bytes:
    for held in archive.held(log.id):
        start = held[: log.size]
        if link.sum(log.id, len(start)) == crc32(start):
            return start
    return b""

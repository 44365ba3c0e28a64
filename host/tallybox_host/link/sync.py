"""Brings the archive up to date with one device, a game at a time."""

from binascii import crc32
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from ..archive import LARGEST_LOG, Archive, Receipt
from .backing_up import back_up
from .protocol import DeviceRefusal, Link, Listed, Lost

Progress = Callable[[int, int], None]  # the bytes done, and the bytes in all
FULL_BLOCKS = 4  # with fewer free, moves may be waiting in the device's memory
SAVES_AGAIN_S = 7  # within this time the device tries again to save them


@dataclass(frozen=True)
class Synced:
    log: Listed
    stored: Receipt | None = None  # None if nothing was fetched
    problem: str = ""


def sync(
    link: Link,
    archive: Archive,
    progress: Progress = lambda *_: None,
    notify: Callable[[str], None] = lambda text: None,
) -> Iterator[Synced]:
    """What became of each of the device's logs. Each is committed before the device is told.

    `notify` gets what the user should know of the device as a whole.
    """
    hello = link.hello
    archive.dates.saw_power_up(hello.device, hello.power_up, hello.seconds)
    listing = link.logs()
    ids = {log.id for log in listing}
    maybe_wiped, whole = ids.isdisjoint(archive.logs.sums()), True
    results = _sync_logs(link, archive, listing, progress)
    try:
        if listing and hello.free < FULL_BLOCKS:
            results = _with_waiting_moves(link, archive, listing, results)
        for result in results:
            ids.add(result.log.id)
            whole = whole and not result.problem
            yield result
    finally:
        missing = archive.dates.saw_listing(hello.device, ids, maybe_wiped)
    if whole and archive.dates.newly_missing(hello.device, missing):
        notify(
            f"{missing} earlier game{' has' if missing == 1 else 's have'} left the device, "
            "most likely after a sync with another PC.\n"
            "There, run `tallybox export --format logs -o backup.zip`, and import that here."
        )
    try:
        for notice in back_up(link, archive, ids):
            notify(notice)
    except DeviceRefusal as refusal:
        notify(f"Its people, settings and own games were not backed up.\n{refusal}")


def _with_waiting_moves(
    link: Link, archive: Archive, listing: list[Listed], results: Iterator[Synced]
) -> Iterator[Synced]:
    """On a full flash, synced games make room for the moves that wait. Those are fetched too."""
    first = {result.log.id: result for result in results}
    sizes, now = {log.id: log.size for log in listing}, listing
    for _ in range(SAVES_AGAIN_S):
        link.pause(1)
        now = link.logs()
        if {log.id: log.size for log in now} != sizes:
            break
    grown = [log for log in now if log.size != sizes.get(log.id)]
    for result in _sync_logs(link, archive, grown, lambda *_: None):
        before = first[result.log.id].stored if result.log.id in first else None
        if before and result.stored and before.status != "same":
            moves = before.new_moves + result.stored.new_moves
            both = replace(result.stored, status=before.status, new_moves=moves)
            result = replace(result, stored=both)
        first[result.log.id] = result
    yield from first.values()


def _sync_logs(
    link: Link, archive: Archive, listing: list[Listed], progress: Progress
) -> Iterator[Synced]:
    sums = archive.logs.sums()
    wanted = []
    for log in listing:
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
    for held in archive.logs.held(log.id):
        start = held[: log.size]
        if link.sum(log.id, len(start)) == crc32(start):
            return start
    return b""

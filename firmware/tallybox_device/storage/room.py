"""Making room on a flash that is nearly full."""

from .logs import FINISHED, PAUSED, WANTED_BLOCKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .logs import Logs, StoredLog


def making_room(logs: "Logs") -> "Iterator[None]":
    """Remove games that the PC has: finished ones, oldest first, and only then paused ones."""
    while logs.free < WANTED_BLOCKS:
        changes = logs.changes
        oldest: list[StoredLog] = []
        for log in logs.stored((FINISHED, PAUSED)):
            if log.synced:
                oldest.append(log)
                oldest.sort(key=lambda log: (log.folder == PAUSED, log.number))
                oldest = oldest[:WANTED_BLOCKS]
            yield
        if not oldest:
            return
        for log in oldest:
            # After any other change, this game may have gone on since its sync.
            if logs.free < WANTED_BLOCKS and logs.changes == changes:
                logs.remove(log)
                changes += 1
                yield

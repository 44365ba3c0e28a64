"""A log held in memory, for the PC. It is not flashed."""

from collections.abc import Iterable
from typing import Any

from ..game import Game
from ..log import resuming
from ..log.session import Session, begin
from ..table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..log.session import Clock


class MemoryLog:
    def __init__(self, data: bytes = b"") -> None:
        self.data, self.size = data, len(data)

    def read(self, offset: int, count: int) -> bytes:
        return self.data[offset : offset + count]

    def append(self, data: bytes) -> None:
        self.data += data
        self.size += len(data)

    def stream(self, parts: Iterable[bytes]) -> None:
        self.append(b"".join(parts))

    def start(self, game: Game, table: Table, header: dict[str, Any], clock: "Clock") -> Session:
        """Begin a game here as a device does."""
        begin(self, game, table, header)
        return resuming.resume(self, lambda id: game, clock)

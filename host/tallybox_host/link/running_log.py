"""A copy of the running game's log, kept up with as little work for the device as can be."""

from ..archive.playback import read
from .protocol import Link

EVERY_S = 0.5  # between two looks
_PIECE = 512  # bytes, which a board's heap can spare in mid-game


class RunningLog:
    def __init__(self) -> None:
        self.id, self.data = "", b""  # of the latest game that was seen
        self.playback = read(self.data)
        self.running = False  # it is still the device's running game
        self._power_up = 0

    def catch_up(self, link: Link) -> None:
        """A restart may have cost the device its last moves, so the log is then read anew."""
        whose, data = (self.id, self._power_up), self.data
        while tail := link.now(len(data), _PIECE):
            if (tail.id, tail.power_up) != whose or tail.size < len(data):
                whose, data = (tail.id, tail.power_up), b""
                continue
            data += tail.data
            if len(data) >= tail.size or not tail.data:
                if data != self.data:
                    self.playback = read(data)
                (self.id, self._power_up), self.data = whose, data
                break
        self.running = tail is not None

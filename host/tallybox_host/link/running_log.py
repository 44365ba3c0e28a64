"""A copy of the running game's log, kept up with as little work for the device as can be."""

import time
from collections.abc import Callable
from functools import partial

from ..archive.playback import read
from .protocol import DeviceRefusal, Link

EVERY_S = 0.4  # between two looks
_PIECE = 512  # bytes, which a board's heap can spare in mid-game


class RunningLog:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.id, self.data = "", b""  # of the latest game that was seen
        self.playback = read(self.data)
        self.running = False  # it is still the device's running game
        self.endings = 0  # counts the games that have ended or been put aside
        self.unable = False  # the firmware is too old to be followed
        self._clock, self._due, self._power_up = clock, 0.0, 0

    def follow(self, link: Link) -> Link:
        """Look now, and between the link's other requests, so that a sync holds nothing up."""
        self.unable = False
        link.limit_pieces(_PIECE)
        self.look(link)
        link.meanwhile = partial(self._look_if_due, link)
        return link

    def look(self, link: Link) -> None:
        before, played, self._due = self.id, self._in_play(), float("inf")
        try:
            if self.unable:
                link.ask("hello")  # which shows that it is still there
            else:
                self._catch_up(link)
        except DeviceRefusal as refusal:  # any other, such as for memory, may pass
            self.unable |= refusal.reason == "verb"
        finally:
            self._due = self._clock() + EVERY_S
        if self.id == before:
            self.endings += played and not self._in_play()
        else:  # a result that is only recorded is over when it is first seen
            self.endings += played or not self._in_play()

    def _look_if_due(self, link: Link) -> None:
        if self._clock() > self._due:
            self.look(link)

    def _in_play(self) -> bool:
        return self.running and self.playback.state != "finished"

    def _catch_up(self, link: Link) -> None:
        """A restart may have cost the device its last moves, so the log is then read anew."""
        whose, data = (self.id, self._power_up), self.data
        while tail := link.now(len(data)):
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

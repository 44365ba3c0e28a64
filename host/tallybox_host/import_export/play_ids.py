"""Which play of the archive each play of a file is, or will be."""

from collections import Counter
from dataclasses import replace

from ..archive import Entry
from ..archive.added_play import AddedPlay
from ..archive.logs import ID
from .as_bgstats import source_of
from .reading import FoundPlay


class PlayIds:
    """Equal plays of a file are counted off."""

    def __init__(self, entries: list[Entry]) -> None:
        self._held = {entry.id: entry for entry in entries}
        self._exported = {source_of(id): id for id in self._held}
        self._met, self._met_by_day = Counter[str](), Counter[str]()

    def of(self, found: FoundPlay) -> str:
        play = found.play
        if found.id in self._held or ID.fullmatch(found.id):
            return found.id
        if play.source in self._exported:
            return self._exported[play.source]
        if play.source:
            return self._next(play)
        by_day = replace(play, date=play.date[:10]) if play.date[10:] else play
        nth = _count(self._met_by_day, by_day.id(0)) if self._held else 0
        if found.label or (play.estimated and play.date):
            play = replace(play, source=f"sheet:{found.label}:{play.date}:{play.id(0)}")
        id = self._next(play)
        return id if id in self._held else self._earlier(found.play, nth) or id

    def _next(self, play: AddedPlay) -> str:
        nth = _count(self._met, first := play.id(0))
        return play.id(nth) if nth else first

    def _earlier(self, play: AddedPlay, nth: int) -> str:
        """Its id in archive format 2, which knew no times. So the dates must agree as well."""
        for id in sorted(play.released_ids(nth) & self._held.keys() if self._held else ()):
            entry = self._held[id]
            if not play.date or entry.date.isoformat()[: 16 if entry.timed else 10] == play.date:
                return id
        return ""


def _count(met: Counter[str], key: str) -> int:
    """How often it was met before."""
    met[key] += 1
    return met[key] - 1

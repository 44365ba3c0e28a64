"""Takes the plays of a reading into the archive. Importing twice adds nothing."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ..archive import Archive, Entry, Receipt
from ..archive.added_play import AddedPlay
from ..archive.logs import ID
from ..problem import Problem
from .as_bgstats import source_of
from .new_play import Habits, Spellings
from .reading import FoundPlay, Reading


def store_plays(archive: Archive, reading: Reading) -> list[Receipt]:
    """All of them or none, since a mended file must not double the others."""
    if not reading.ready:
        raise Problem("is left out whole, until all that is wrong or unclear in it is settled.")
    with archive.transaction():
        entries = archive.entries()
        spellings, habits = Spellings(archive, entries), Habits(archive, entries)
        ids = _Ids(entries)
        for found in reading.plays:
            if found.replaces:
                archive.edit(found.replaces, {"hidden": True})
        return [
            archive.add(spellings.apply(habits.apply(found.play)), ids.of(found), backdated=True)
            for found in reading.plays
        ]


def ask_about_changes(archive: Archive, reading: Reading) -> Reading:
    """In a sheet that was imported before, a corrected line must not become a second play."""
    entries = archive.entries() if reading.ready and reading.columns else []
    if not any(entry.added for entry in entries):
        return reading
    ids, held = _Ids(entries), {entry.id for entry in entries}
    plays = {ids.of(found): found for found in reading.plays}
    if held.isdisjoint(plays):
        return reading
    gone: dict[object, list[Entry]] = {}
    for entry in entries:
        if entry.added and not entry.hidden and entry.id not in plays:
            names, scores = (
                [one.name for one in entry.players],
                [one.score for one in entry.players],
            )
            for key in _likenesses(entry.title, entry.date.isoformat(), names, scores):
                gone.setdefault(key, []).append(entry)
    replaced = set()
    for found in (found for id, found in plays.items() if id not in held):
        play = found.play
        keys = _likenesses(play.title, play.date, play.names, play.result.scores)
        alike = (one for key in keys for one in gone.get(key, ()) if one.id not in replaced)
        if not reading.hopeless and (old := next(alike, None)):
            about = {"line": found.where, "title": old.title, "day": old.date.date()}
            answer = reading.ask("changed", found.where, {}, **about)
            if answer != "no":
                found.replaces = old.id if answer else ""
                replaced.add(old.id)
    return reading


def _likenesses(
    title: str, date: str, names: Sequence[str], scores: Sequence[float | None]
) -> list[object]:
    """What stays of a play when its scores, title, day or names are corrected."""
    facts = (tuple(scores), title.casefold(), date[:10], frozenset(map(str.casefold, names)))
    scored = any(score is not None for score in scores)
    return [(at, facts[:at] + facts[at + 1 :]) for at in range(len(facts) if scored else 1)]


class _Ids:
    """Which play of the archive each one is, or will be. Equal plays of a file are counted off."""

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

"""The archive as the pages read it, kept until any program changes it."""

import threading
from functools import cached_property, lru_cache
from itertools import groupby
from typing import Any

from ..archive import Entry, data_folder, open_archive
from ..archive.evenings import gatherings
from ..editing.adding import new_names
from ..link.documents import Contents
from ..report.page import totals
from ..report.selection import Selection
from ..words.titles import shared_title


class Edition:
    """The book at one moment. With 10,000 games, its totals take most of a second."""

    def __init__(self) -> None:
        with open_archive(create=False) as archive:
            self.entries, self.merges = archive.entries(), archive.merges()
            devices = {state.device: state.documents for state in archive.documents.all()}
        self._on_devices = {name for one in devices.values() for name, _ in Contents.of(one).people}
        self.spellings = self.merges.people
        self.by_id = {entry.id: entry for entry in self.entries}
        self._totals, self._adding_up = lru_cache(8)(self._add_up), threading.Lock()

    def pick(self, selection: Selection, hidden: bool = False) -> list[Entry]:
        return selection.pick(self.entries, self.spellings, hidden)

    def totals(self, language: str, selection: Selection | None = None) -> dict[str, Any]:
        with self._adding_up:
            return self._totals(language, selection or Selection())

    @cached_property
    def evenings(self) -> dict[str, list[Entry]]:
        """The evening of each game that is not hidden."""
        found = gatherings(self.pick(Selection()))
        return {entry.id: games for games in found for entry in games}

    def by_evening(self, games: list[Entry]) -> list[list[Entry]]:
        """Neighbours in the list stay together if they are of one evening."""
        runs = groupby(games, lambda entry: self.evenings.get(entry.id, [entry])[0].id)
        return [list(run) for _, run in runs]

    @cached_property
    def names(self) -> list[str]:
        """Who has played, and whom a device remembered at its last sync."""
        names = {player.name for entry in self.entries for player in entry.players}
        return sorted((names | self._on_devices - set(self.spellings)) - {""}, key=str.casefold)

    def new_among(self, names: list[str]) -> dict[str, str]:
        """Each with a known name that it is like, or ""."""
        known = {name.casefold() for name in (*self.names, *self.spellings)}
        return new_names(self.entries, [name for name in names if name.casefold() not in known])

    @cached_property
    def places(self) -> list[str]:
        return sorted({entry.place for entry in self.entries} - {""}, key=str.casefold)

    def titles(self, language: str) -> list[str]:
        titles = {shared_title(entry.game, entry.title, language) for entry in self.entries}
        return sorted(titles, key=str.casefold)

    def _add_up(self, language: str, selection: Selection) -> dict[str, Any]:
        return totals(self.pick(selection), language)


class Shelf:
    def __init__(self) -> None:
        self.language = "en"  # of the latest page
        self._kept: tuple[object, Edition] | None = None
        self._reading = threading.Lock()

    def latest(self) -> Edition:
        with self._reading:
            mark = _mark()
            if not self._kept or self._kept[0] != mark:
                self._kept = mark, Edition()
            return self._kept[1]

    def forget(self) -> None:
        """After a change of our own, since a file's time may be too coarse to show it."""
        with self._reading:
            self._kept = None

    def prepare(self) -> None:
        """Work out ahead what the first page will want."""
        self.latest().totals(self.language)


def _mark() -> object:
    try:
        status = (data_folder() / "archive.sqlite").stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns

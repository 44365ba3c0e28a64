"""Picks games by their title, players, period and place, each as a user types it."""

from dataclasses import dataclass

from tallybox_engine import games

from ..archive import Entry
from ..problem import Problem
from ..terminal import plain
from ..words.titles import built_in, shared_title
from ..words.wordbook import LANGUAGES


@dataclass(frozen=True)
class Selection:
    game: str | None = None
    players: tuple[str, ...] = ()
    since: str | None = None
    until: str | None = None
    place: str | None = None

    def __bool__(self) -> bool:
        return bool(self.game or self.players or self.since or self.until or self.place)

    def pick(
        self, everything: list[Entry], spellings: dict[str, str], hidden: bool | None = False
    ) -> list[Entry]:
        """The games that pass. With `hidden` None, hidden or not."""
        found = [entry for entry in everything if hidden in (None, entry.hidden)]
        if self.since or self.until:
            found = self._in_time(found)
        if self.game:
            kinds = _kinds_named(self.game, everything)
            found = [entry for entry in found if (entry.game, entry.title) in kinds]
        if self.place:
            place = _place_named(self.place, everything)
            found = [entry for entry in found if entry.place.casefold() == place]
        for typed in self.players:
            names = _names_like(typed, everything, spellings)
            found = [one for one in found if any(player.name in names for player in one.players)]
        return found

    def _in_time(self, entries: list[Entry]) -> list[Entry]:
        from ..typed.dates import read_date

        first, last = read_date(self.since or "1971").first, read_date(self.until or "2999").last
        if first > last:
            raise Problem(f"--since is {first}, which is after --until, {last}. Swap them.")
        return [entry for entry in entries if first <= entry.date.date() <= last]


def _kinds_named(typed: str, entries: list[Entry]) -> set[tuple[str, str]]:
    kinds = {(entry.game, entry.title) for entry in entries} | {(id, "") for id in games.IDS}
    wanted = typed.strip().casefold()
    named = {
        (game, own)
        for game, own in kinds
        for name in (
            built_in(own) or (games.OWN if own else game),
            *(shared_title(game, own, one) for one in LANGUAGES),
        )
        if name.casefold() == wanted
    }
    if not named:
        known = plain(", ".join(sorted({own or game for game, own in kinds} - {""})[:20]))
        raise Problem(f"No game is called {typed!r}. Choose from: {known}.")
    return named


def _place_named(typed: str, entries: list[Entry]) -> str:
    places = {entry.place.casefold(): entry.place for entry in entries if entry.place}
    wanted = typed.strip().casefold()
    if entries and wanted not in places:
        known = plain(", ".join(sorted(places.values())[:20]))
        advice = f"Choose from: {known}." if known else "Give places with `tallybox edit --place`."
        raise Problem(f"No game was played at {typed!r}. {advice}")
    return wanted


def _names_like(typed: str, entries: list[Entry], spellings: dict[str, str]) -> set[str]:
    known = {player.name: player.name for one in entries for player in one.players} | spellings
    wanted = typed.strip().casefold()
    names = {name for spelling, name in known.items() if spelling.casefold() == wanted}
    if entries and not names:
        raise Problem(f"Nobody called {typed!r} has played. `tallybox stats` lists the players.")
    return names

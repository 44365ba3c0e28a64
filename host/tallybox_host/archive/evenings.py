"""Which games were played together."""

from datetime import date

from .entry import Entry
from .power_ups import LONGEST_PAUSE


def evenings(entries: list[Entry]) -> list[list[Entry]]:
    """The games of one power-up, or of linked ones, are an evening. Added plays join their day's.

    Each has the device's games first, in the order of play. They are in the order of their last
    games in `entries`.
    """
    firsts: dict[str, Entry] = {}
    of_day: dict[date, Entry] = {}
    played = sorted(entries, key=lambda one: (one.added, one.device, one.clock or (), one.number))
    for before, entry in zip([None, *played], played, strict=False):
        first = firsts[before.id] if before and _follows(entry, before) else entry
        if entry.added:
            first = of_day.setdefault(entry.date.date(), entry)
        elif _dates(entry, first):
            of_day[first.date.date()] = first
        firsts[entry.id] = first
    latest = {firsts[entry.id].id: at for at, entry in enumerate(entries)}
    found: dict[str, list[Entry]] = {id: [] for id in sorted(latest, key=latest.__getitem__)}
    for entry in played:
        found[firsts[entry.id].id].append(entry)
    return list(found.values())


def gatherings(entries: list[Entry]) -> list[list[Entry]]:
    """Like `evenings`, with those that are known to have begun on one day as one."""
    days: dict[str | date, list[Entry]] = {}
    for games in evenings(entries):
        key = games[0].date.date() if any(_dates(one, games[0]) for one in games) else games[0].id
        days[key] = days.pop(key, []) + games
    place = {entry.id: at for at, entry in enumerate(entries)}
    return [sorted(games, key=lambda entry: place[entry.id]) for games in days.values()]


def latest_gathering(found: list[list[Entry]]) -> list[Entry]:
    """The last that has a result, or else the last."""
    finished = [games for games in found if any(one.state == "finished" for one in games)]
    return (finished or found or [[]])[-1]


def _follows(entry: Entry, before: Entry) -> bool:
    if not (entry.clock and before.clock and entry.device == before.device):
        return False
    pause = entry.clock[1] - before.clock[1] - before.seconds
    return entry.clock[0] == before.clock[0] and pause <= LONGEST_PAUSE


def _dates(entry: Entry, first: Entry) -> bool:
    """Whether it bears out the day of its evening's first game."""
    return not entry.estimated and entry.date.date() == first.date.date()

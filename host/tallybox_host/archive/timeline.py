"""When each game began, and in what order, from what dating.py has noted.

A device's games are in the order of their numbers, whatever the PC's clock said. A noted time
that does not fit that order gives way to an estimate. Nothing here is stored, so one sync with a
wrong clock spoils nothing.
"""

import sqlite3
import time
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from .dating import SLACK

DAY = 86400
DRIFT = 3600  # seconds by which true times may be out of order, after a long power-up


class Start(NamedTuple):
    time: int  # Unix time
    estimated: bool


class _Noted(NamedTuple):
    arrival: int  # counts the games as they came into the archive
    id: str
    time: int
    estimated: bool


def timeline(db: sqlite3.Connection) -> dict[str, Start]:
    """Every game's start by its id, the earliest first. Typed dates play no part."""
    now = int(time.time())
    devices: dict[str, list[_Noted]] = defaultdict(list)
    for device, number, *noted in db.execute(
        """SELECT device, number, rowid, id, started, estimated FROM games
           ORDER BY numbering, number, rowid"""
    ):
        devices[device if device and number else noted[1]].append(_Noted(*noted))
    arrivals = sorted(game for games in devices.values() for game in games)
    placed = sorted(one for games in devices.values() for one in _placed(games, arrivals, now))
    return {id: start for _, id, start in placed}


def _placed(
    games: list[_Noted], arrivals: list[_Noted], now: int
) -> Iterator[tuple[tuple[int, int, int], str, Start]]:
    """For each game of one device: what it sorts by, its id and its start."""
    believed = _believed(games, now)
    floors, newest, floor = [], [0], 0
    for game in games:
        floor = game.time // DAY * DAY if game.id in believed else floor
        floors.append(floor)
        newest.append(max(newest[-1], game.arrival))
    ceiling = 0
    for at, game in reversed(list(enumerate(games))):
        fits = floors[at] <= game.time <= now + SLACK
        if fits:
            ceiling = min(game.time, ceiling or game.time)
        elif not ceiling:  # it came before whatever came into the archive next
            later = (one.time for one in arrivals if one.arrival > game.arrival)
            ceiling = next((time for time in later if floors[at] <= time <= now), now)
        exact = fits and not game.estimated and game.time <= ceiling + DRIFT
        start = Start(game.time if exact else ceiling, not exact)
        yield (ceiling, newest[at + 1], at), game.id, start


def _believed(games: list[_Noted], now: int) -> set[str]:
    """A game for each day of the longest run of days that only goes forward.

    Where two runs are as long, the later word stands. An estimate that came after a later game
    says nothing of the clock, since it may be an old log that was imported late.
    """
    voters, next_arrival = [], float("inf")
    for game in reversed(games):
        if game.time <= now + SLACK and (not game.estimated or game.arrival < next_arrival):
            voters.append(game)
        next_arrival = min(next_arrival, game.arrival)
    last_days: list[int] = []  # of the best run of each length
    last_games: list[str] = []
    before: dict[str, str] = {}
    for game in reversed(voters):
        length = bisect_left(last_days, game.time // DAY)
        before[game.id] = last_games[length - 1] if length else ""
        last_days[length : length + 1] = [game.time // DAY]
        last_games[length : length + 1] = [game.id]
    run, id = set(), last_games[-1] if last_games else ""
    while id:
        run.add(id)
        id = before[id]
    return run

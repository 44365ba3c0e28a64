"""When each game began, and in what order, from what dating.py has noted.

A device's games are in the order of their numbers, whatever the PC's clock said. A noted time
that does not fit that order gives way to an estimate. Nothing here is stored, so one sync with a
wrong clock spoils nothing.
"""

import math
import time
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import date, datetime, timedelta
from typing import NamedTuple

from .dating import DAY, DRIFT, EARLIEST, Dates, Noted
from .power_ups import date_by_meetings, link_power_ups


class Start(NamedTuple):
    time: int  # Unix time
    estimated: bool
    clock: tuple[int, int] | None  # see Noted
    listed: int  # the time by which lists sort it, in which a typed date counts


def timeline(dates: Dates, typed: Mapping[str, str]) -> dict[str, Start]:
    """Every game's start by its id, the earliest first. The `typed` dates leave that order."""
    noted, meetings = dates.noted(), dates.meetings()
    now = int(time.time())
    if now < EARLIEST:  # the clock is wrong at this moment
        now = max([EARLIEST, *(game.time for game in noted)])
    devices: dict[str, list[Noted]] = defaultdict(list)
    for game in noted:
        game.typed = _span(typed[game.id]) if typed.get(game.id) else None
        date_by_meetings(game, meetings, now)
        devices[game.device if game.device and game.number else game.id].append(game)
    arrivals = sorted((one.arrival, one.time) for one in noted if EARLIEST <= one.time <= now)
    placed: list[tuple[tuple[int, int, int], tuple[str, Start]]] = []
    for games in devices.values():
        link_power_ups(games, now)
        placed += zip(_placed(games, arrivals, now), _starts(games), strict=True)
    return dict(start for _, start in sorted(placed))


def start_alone(dates: Dates, id: str) -> Start:
    """A game's start without a look at the other games."""
    (game,) = dates.noted(id)
    if game.clocks:
        date_by_meetings(game, dates.meetings(next(iter(game.clocks))), int(time.time()))
    return Start(max(DAY, game.time), game.estimated, game.clock, game.time)


def _span(typed: str) -> tuple[int, int]:
    """The first and the last second that a typed date can mean."""
    first = datetime.fromisoformat(typed)
    last = first if "T" in typed else first + timedelta(1, -1)
    return int(first.timestamp()), int(last.timestamp())


def _placed(
    games: list[Noted], arrivals: list[tuple[int, int]], now: int
) -> list[tuple[int, int, int]]:
    """Mends the times of one device's games, and gives what each sorts by, the last first."""
    believed = _believed(games, now) if len(games) > 1 else set()
    floors, newest, floor = [], [0], 0
    for game in games:
        floor = game.time // DAY * DAY if game.id in believed else floor
        floors.append(floor)
        newest.append(max(newest[-1], game.arrival))
    ceiling, keys = 0, []
    for at, game in reversed(list(enumerate(games))):
        fits = game.possible(now) and floors[at] <= game.time
        if fits:
            ceiling = min(game.time, ceiling or game.time)
        elif not ceiling:  # it came before whatever came into the archive next
            after = bisect_left(arrivals, (game.arrival + 1,))
            later = (arrivals[one][1] for one in range(after, len(arrivals)))
            ceiling = next((time for time in later if floors[at] <= time), now)
        if game.estimated or not fits or game.time > ceiling + DRIFT:
            game.time, game.estimated = ceiling, True
        keys.append((ceiling, newest[at + 1], at))
    return keys


def _starts(games: list[Noted]) -> Iterator[tuple[str, Start]]:
    """The last first. A typed date also bounds the estimates before it that had the same day."""
    day, ceiling = None, math.inf
    for game in reversed(games):
        if day != (day := date.fromtimestamp(game.time)):
            ceiling = math.inf
        began = listed = int(min(game.time, ceiling)) if game.estimated else game.time
        if game.typed:
            listed = min(max(began, game.typed[0]), game.typed[1])
            # A true time on another day means that the game was entered after the fact.
            if game.estimated or date.fromtimestamp(listed) == day:
                ceiling = listed
        yield game.id, Start(began, game.estimated, game.clock, listed)


def _believed(games: list[Noted], now: int) -> set[str]:
    """A game for each day of the longest run of days that only goes forward.

    Where two runs are as long, the later word stands. An estimate that came after a later game
    says nothing of the clock, since it may be an old log that was imported late.
    """
    voters, next_arrival = [], float("inf")
    for game in reversed(games):
        if game.possible(now) and (not game.estimated or game.arrival < next_arrival):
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

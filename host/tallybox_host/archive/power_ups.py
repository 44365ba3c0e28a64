"""What a device's own clock, which starts again at each power-up, tells of its games' times."""

import math
from itertools import pairwise

from .dating import EARLIEST, SLACK, Meetings, Noted

LONGEST_PAUSE = 8 * 3600  # seconds, after which a new evening begins


def date_by_meetings(game: Noted, meetings: Meetings, now: int) -> None:
    """A game has its true time if the PC met the power-up in which it began.

    Where meetings disagree the latest counts, since a clock that fails goes back.
    """
    for nth, (power_up, clock) in enumerate(game.clocks.items()):
        times = [booted + clock for booted in meetings.get((game.device, power_up), ())]
        if possible := [time for time in times if EARLIEST <= time <= now + SLACK]:
            if nth:  # the pause before a later power-up is not known
                _no_later(game, max(possible), now)
            else:
                game.time, game.estimated = max(possible), len(possible) > 1
            return


def link_power_ups(games: list[Noted], now: int) -> None:
    """A game that was played on after a power cut puts the power-ups around it on one clock.

    `games` are one device's, in order. A true time on that clock mends the estimates on it.
    """
    played = [(game, *game.clock) for game in games if game.clock]
    links: dict[int, tuple[int, int]] = {}  # a power-up's first linked one, and its start on that
    for (before, earlier, began), (game, later, clock) in pairwise(played):
        if later != earlier and later in before.clocks:
            latest = before.typed[1] if before.typed else before.time
            first = game.typed[0] if game.typed else -math.inf if game.estimated else game.time
            pause = first - latest - (clock - before.clocks[later])
            if pause <= LONGEST_PAUSE or not (before.typed or before.possible(now)):
                root, shift = links.get(earlier, (earlier, 0))
                links[later] = root, shift + began - before.clocks[later]
    booted = {}
    for game, power_up, clock in played:
        root, shift = links.get(power_up, (power_up, 0))
        game.clock = root, shift + clock
        if not game.estimated:
            booted[root] = game.time - game.clock[1]
    for game in games:
        if game.clock and game.estimated and game.clock[0] in booted:
            _no_later(game, booted[game.clock[0]] + game.clock[1], now)


def _no_later(game: Noted, time: int, now: int) -> None:
    game.time = min(game.time, time) if game.possible(now) else time

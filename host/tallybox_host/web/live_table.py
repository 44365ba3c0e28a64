"""A game in words and numbers for the whole room, from its log and the engine's own areas."""

import time
from dataclasses import dataclass
from itertools import zip_longest

from tallybox_engine import moves
from tallybox_engine.game import Area, Counter
from tallybox_engine.table import Seat

from ..archive.entry import entry_of
from ..archive.merges import Merges
from ..archive.playback import Playback
from ..archive.summary import summarise
from ..archive.timeline import Start
from ..report.narration import Narrator

_MOST_LARGE = 3  # counters, of an area that has no main one


@dataclass
class Gauge:
    label: str
    value: str
    main: bool
    down: bool


@dataclass
class Corner:
    """One area of the table."""

    title: str
    person: str  # whose it is, where the title is that of a hero
    mark: str
    team: int
    shared: bool
    foe: bool  # it leaves the table when it falls
    gauges: list[Gauge]
    states: list[str]  # such as poisoned


@dataclass
class LiveTable:
    narrator: Narrator
    corners: list[Corner]
    headline: str
    last_move: str
    effects: str  # what else the last move did

    @property
    def digits(self) -> int:
        """Of the widest row of large numbers. All are drawn to it, or a 9 would outgrow a 10."""
        own = [corner for corner in self.corners if not corner.shared] or self.corners
        rows = [" ".join(one.value for one in corner.gauges if one.main) for corner in own]
        return max(map(len, rows), default=1)


def live_table(
    playback: Playback, running: bool, merges: Merges, language: str
) -> LiveTable | None:
    """A result stays until the next game begins. A game that was put aside does not."""
    if playback.state != "finished" and not (running and playback.state == "running"):
        return None
    entry = entry_of("", "", 0, summarise(playback), {}, Start(int(time.time()), True, None, 0))
    narrator = Narrator(merges.apply(entry), language)
    rules, made = playback.rules, playback.moves
    last_move, *effects = narrator.notes(made[-1], playback.secret) if made else [""]
    try:
        areas = moves.areas_of(rules, playback.table) if rules else []
        corners = [_corner(narrator, area, playback.seats) for area in areas if not _gone(area)]
        headline = narrator.say(rules.headline(playback.table)) if rules else ""
    except Exception:  # a damaged log may lack a piece that the game counts on
        corners, headline = [], ""
    return LiveTable(narrator, corners, headline, last_move, " · ".join(effects))


def _corner(narrator: Narrator, area: Area, seats: list[Seat]) -> Corner:
    title = narrator.say(area.title)
    players = zip(seats, narrator.entry.players, strict=False)
    person = next((one.name for seat, one in players if area.title in _roles(seat)), "")
    gauges = [_gauge(narrator, counter) for counter in area.counters]
    if not any(one.main for one in gauges):
        for one in gauges[:_MOST_LARGE]:
            one.main = True
    states = [narrator.say(name) for counter in area.counters for _, name in counter.states]
    foe = any(counter.goes for counter in area.counters)
    return Corner(title, person, area.mark, area.team, area.shared, foe, gauges, states)


def _gone(area: Area) -> bool:
    return any(counter.goes and not counter.value for counter in area.counters)


def _roles(seat: Seat) -> list[object]:
    """The phrases for whom it plays."""
    roles = zip_longest(seat.role.split(), map(int, seat.twins.split()))
    return [("twin", role, twin) if twin else role for role, twin in roles]


def _gauge(narrator: Narrator, counter: Counter) -> Gauge:
    value = counter.words[counter.value] if counter.words else counter.value
    return Gauge(narrator.say(counter.label), narrator.say(value), counter.main, counter.down)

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


@dataclass
class Reading:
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
    readings: list[Reading]


@dataclass
class LiveTable:
    narrator: Narrator
    corners: list[Corner]
    headline: str
    last_move: str


def live_table(
    playback: Playback, running: bool, merges: Merges, language: str
) -> LiveTable | None:
    """A result stays until the next game begins. A game that was put aside does not."""
    if playback.state != "finished" and not (running and playback.state == "running"):
        return None
    entry = entry_of("", "", 0, summarise(playback), {}, Start(int(time.time()), True, None, 0))
    narrator = Narrator(merges.apply(entry), language)
    rules, made = playback.rules, playback.moves
    last_move = narrator.move(made[-1], playback.secret) if made else ""
    try:
        areas = moves.areas_of(rules, playback.table) if rules else []
        corners = [_corner(narrator, area, playback.seats) for area in areas]
        headline = narrator.say(rules.headline(playback.table)) if rules else ""
    except Exception:  # a damaged log may lack a piece that the game counts on
        corners, headline = [], ""
    return LiveTable(narrator, corners, headline, last_move)


def _corner(narrator: Narrator, area: Area, seats: list[Seat]) -> Corner:
    title = narrator.say(area.title)
    players = zip(seats, narrator.entry.players, strict=False)
    person = next((one.name for seat, one in players if area.title in _roles(seat)), "")
    readings = [_reading(narrator, counter) for counter in area.counters]
    return Corner(title, person, area.mark, area.team, area.shared, readings)


def _roles(seat: Seat) -> list[object]:
    """The phrases for whom it plays."""
    roles = zip_longest(seat.role.split(), map(int, seat.twins.split()))
    return [("twin", role, twin) if twin else role for role, twin in roles]


def _reading(narrator: Narrator, counter: Counter) -> Reading:
    value = counter.words[counter.value] if counter.words else counter.value
    return Reading(narrator.say(counter.label), narrator.say(value), counter.main, counter.down)

"""Follows the counter that decides a game over its moves. The page draws the lines.

Each line gets a panel of its own, with the others faint behind it, so none can hide another.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import TYPE_CHECKING

from tallybox_engine import moves
from tallybox_engine.game import Counter
from tallybox_engine.games.stats import stats_of
from tallybox_engine.seats import unit

from ..archive.playback import Playback, whole_number
from .narration import Narrator, game_word

if TYPE_CHECKING:
    from tallybox_engine.words import Phrase

MOST_LINES, MOST_STEPS = 8, 100
CHANCE = 3  # a field may end as scores this small by mere chance
WIDTH, HEIGHT = 200, 100  # of a panel, in its own units


class Followed:
    """A counter as it first stood. It is read at once, since its piece may leave the table."""

    def __init__(self, counter: Counter, owner: "Phrase", shared: bool = False) -> None:
        self.field, self.main = counter.field, counter.main
        self.label, self.name = counter.label, counter.name or counter.label
        self.owner, self.shared = owner, shared
        self.values: dict[int, int] = {}  # by the number of moves made

    @property
    def last(self) -> int:
        return self.values[max(self.values)]


@dataclass
class Curve:
    name: str
    first: int
    last: int
    path: str  # for SVG


@dataclass
class Chart:
    title: str
    low: int
    high: int
    lines: list[Curve]
    combats: str  # an SVG path with a tick for each


def chart(narrator: Narrator, playback: Playback) -> Chart | None:
    followed = [] if playback.secret else _deciding(narrator, playback)[:MOST_LINES]
    if not followed:
        return None
    values = [value for one in followed for value in one.values.values()]
    low, high, made = min(0, *values), max(values), playback.moves
    title, names = _titles(narrator, followed)
    lines = [
        Curve(name, one.values[min(one.values)], one.last, _path(one.values, len(made), low, high))
        for name, one in zip(names, followed, strict=True)
    ]
    combats = stats_of(playback.game).combats
    ticks = {_x(at, len(made)) for at, move in enumerate(made, 1) if move.name in combats}
    return Chart(title, low, high, lines, "".join(f"M{x} {HEIGHT + 6}v8" for x in sorted(ticks)))


def _deciding(narrator: Narrator, playback: Playback) -> list[Followed]:
    """The number that ends as the scores, the winner's first.

    Or else the one that is drawn large, or else those that all the players share.
    """
    kinds: dict[str, list[Followed]] = {}
    for one in _follow(playback):
        kind = narrator.say(one.label) if one.field in ("id", "value") else one.field
        kinds.setdefault(kind, []).append(one)
    # Of heroes and their sidekicks, only the heroes.
    shown = [[one for one in alike if one.main] or alike for alike in kinds.values()]
    seats = playback.seats
    if any(seat.score for seat in seats):
        distinct = any(abs(whole_number(seat.score)) > CHANCE for seat in seats)
        for lines in chain(shown, _unshown(playback) if distinct else ()):
            if [one.last for one in lines] == [seat.score for seat in seats] and _moving(lines):
                ranked = sorted(
                    zip(seats, lines, strict=True), key=lambda pair: whole_number(pair[0].rank)
                )
                return [line for _, line in ranked]
    shared = [one for lines in shown for one in lines if one.shared and _moving([one])]
    always = [lines for lines in shown if 0 in lines[0].values]  # and not only during a combat
    large = [lines for lines in always if lines[0].main and not lines[0].shared]
    return next(filter(_moving, large), shared)


def _moving(lines: list[Followed]) -> bool:
    """Not what stands still until the end gives it its value."""
    return any(len(set(list(one.values.values())[:-1])) > 1 for one in lines)


def _unshown(playback: Playback) -> Iterator[list[Followed]]:
    """The fields that end as the scores, such as points that the table screen keeps secret."""
    scores, kinds = (
        [seat.score for seat in playback.seats],
        playback.rules.kinds if playback.rules else (),
    )
    for kind in kinds:
        pieces = playback.table.all(kind)
        for name in sorted({name for piece in pieces for name in vars(piece)} - {"id"}):
            if [getattr(piece, name, None) for piece in pieces] == scores:
                lines = [
                    Followed(Counter(piece, name, unit(playback.table), 0, 0), ("seat", at))
                    for at, piece in enumerate(pieces, 1)
                ]
                for made, table in enumerate(playback.tables()):
                    for line, piece in zip(lines, table.all(kind), strict=False):
                        line.values[made] = whole_number(getattr(piece, name))
                yield lines if all(line.values for line in lines) else []


def _follow(playback: Playback) -> list[Followed]:
    """The counters on the table screen, but for nobody's figures, such as the round."""
    found: dict[tuple[int, str, str], Followed] = {}
    length = len(playback.moves)
    stride = math.ceil(length / MOST_STEPS) or 1
    for made, table in enumerate(playback.tables()):
        if made % stride and made < length - 1:
            continue
        try:
            areas = moves.areas_of(playback.rules, table) if playback.rules else []
        except Exception:  # a damaged log may lack a piece that the game counts on
            continue
        for area in areas:
            for counter in area.counters:
                if not counter.words and not (counter.fixed and area.shared):
                    key = (counter.piece.id, counter.field, str(counter.label) * counter.fixed)
                    if key not in found:
                        found[key] = Followed(counter, area.title, area.shared)
                    found[key].values[made] = whole_number(counter.value)
    return list(found.values())


def _titles(narrator: Narrator, followed: list[Followed]) -> tuple[str, list[str]]:
    """A label that all the lines share is the title. Otherwise each goes by its full name."""
    first = followed[0]
    title = game_word(narrator.entry.game, narrator.language, first.field)
    filled_in = isinstance(first.label, tuple) and first.label[0] != "text"  # as in "of 3 coins"
    if filled_in or first.shared or any(one.label != first.label for one in followed):
        return title, [narrator.say(one.name) for one in followed]
    names, label = [narrator.say(one.owner) for one in followed], narrator.say(first.label)
    return title if names[0].startswith(label) else label, names  # twin heroes share a label too


def _x(made: int, length: int) -> int:
    return math.ceil(made * WIDTH / (length + 1))


def _path(values: dict[int, int], length: int, low: int, high: int) -> str:
    """Steps, with at most one for each unit of the width."""
    heights = {
        _x(made, length): round(HEIGHT * (high - value) / (high - low or 1))
        for made, value in values.items()
    }
    (x, y), *rest = heights.items()
    steps = [f"M{x} {y}"]
    for x, height in rest:
        if height != y:
            steps.append(f"H{x}V{height}")
            y = height
    return "".join(steps) + f"H{_x(max(values) + 1, length)}"
